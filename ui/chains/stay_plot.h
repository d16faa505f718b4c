#pragma once

#include "engine/debug/observations.h"

#include <QCoreApplication>
#include <QFont>
#include <QPalette>
#include <QRectF>

class QPainter;

namespace gpss::ui {

/// Bars over a time axis. A facility has a lane of its holders, and a small storage one for each unit; below
/// them are those who waited. A queue or a large storage has the outline of its content.
class StayPlot {
    Q_DECLARE_TR_FUNCTIONS(StayPlot)

public:
    struct Bar {
        Stay stay;
        int band = 0;
        int lane = 0;
        int lanes = 1;
    };

    StayPlot() = default;
    /// Lays out the stays between two times.
    StayPlot(const StayHistory& history, double from, double to, const QFont& font);

    [[nodiscard]] bool isEmpty() const { return bands_.empty(); }
    [[nodiscard]] int height() const;
    [[nodiscard]] const std::vector<Bar>& bars() const { return bars_; }
    [[nodiscard]] const Bar* barAt(const QPointF& point, int width) const;
    [[nodiscard]] QString describe(const Bar& bar) const;
    /// As in the legend, such as "waits".
    [[nodiscard]] static QString wordOf(Stay::Type type);
    /// The bars of transaction `selected` stand out.
    void paint(QPainter& painter, int width, const QPalette& palette, std::int64_t selected = 0) const;

private:
    struct Band {
        QString name;
        Kind kind = Kind::Facility;
        int firstLane = 0;
        std::int64_t highest = 0; ///< the content at the top of its outline, if it has one
    };

    void addBand(const EntityStays& entity, double present);
    [[nodiscard]] double xOf(double time, int width) const;
    [[nodiscard]] QRectF rectangleOf(const Bar& bar, int width) const;
    void paintAxis(QPainter& painter, int width, const QPalette& palette) const;
    void paintContents(QPainter& painter, int width, const QPalette& palette) const;
    void paintBar(QPainter& painter, const QRectF& rectangle, Stay::Type type, const QString& text,
                  const QPalette& palette, bool isSelected) const;
    void paintLegend(QPainter& painter, const QPalette& palette) const;

    QFont font_;
    double from_ = 0;
    double to_ = 1;
    int laneHeight_ = 0;
    int lanes_ = 0;
    int left_ = 0;
    std::vector<Bar> bars_;
    std::vector<Band> bands_;
};

} // namespace gpss::ui
