#pragma once

#include "engine/course/time_advance.h"

#include <QVariantAnimation>
#include <QWidget>

namespace gpss::ui {

class Session;

/// The stretch of model time that a time axis shows.
struct AxisRange {
    double from = 0;
    double to = 1;
};

/// Chooses round ends that take in the latest jumps of the clock and the events that are due soon.
/// `scheduled` holds the times on the FEC, rising.
AxisRange axisRangeOf(const ClockJumps& jumps, double clock, const std::vector<double>& scheduled,
                      std::size_t mostJumps);

/// Model time as a line. It has a dot for each past event, a ring for each time on the FEC, an arc for each
/// jump of the clock, and a triangle for the clock itself.
class TimeAxis : public QWidget {
    Q_OBJECT

public:
    explicit TimeAxis(Session* session, QWidget* parent = nullptr);

    /// Above 0, a second row shows how a clock with this fixed step would cover the same run.
    void setFixedStep(double step);
    /// Makes the axis hide itself while `room` is lower than this many lines of text.
    void showOnlyWithRoom(QWidget* room, int lines);
    /// While a lesson's page is about the axis, it is shown even without room.
    void setDemanded(bool isDemanded);

    /// All that it shows, in words.
    [[nodiscard]] QString text() const;

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showFrame();
    [[nodiscard]] double xOf(double time) const;
    [[nodiscard]] QString jumpsCaption() const;
    [[nodiscard]] QString stepsCaption() const;
    void paintEvents(QPainter& painter, double y) const;
    void paintTimes(QPainter& painter, double top) const;
    void paintFixedSteps(QPainter& painter, double y) const;

    Session* session_;
    ClockJumps jumps_;
    std::vector<double> scheduled_;
    double clock_ = 0;
    double step_ = 0;
    AxisRange range_;
    bool hasRoom_ = true;
    bool isDemanded_ = false;
    QVariantAnimation jump_; ///< of the triangle, from the earlier time to the present one
};

} // namespace gpss::ui
