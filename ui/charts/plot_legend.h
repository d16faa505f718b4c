#pragma once

#include "ui/charts/series_look.h"

#include <QFont>
#include <QGraphicsItem>
#include <QPalette>

namespace gpss::ui {

/// The legend at the foot of a chart. Qt's own has one row, cuts the names short, and has no room for dashes.
class PlotLegend : public QGraphicsItem {
public:
    using QGraphicsItem::QGraphicsItem;

    /// Lays the entries out in rows at the foot of a chart of this size. With no looks, it takes no room.
    void arrange(const std::vector<SeriesLook>& looks, QSizeF chart, const QPalette& palette,
                 const QFont& font);

    [[nodiscard]] QRectF boundingRect() const override { return area_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    struct Entry {
        SeriesLook look;
        QRectF box; ///< from the legend's upper left corner
    };

    std::vector<Entry> entries_;
    QRectF area_;
    QPalette palette_;
    QFont font_;
};

} // namespace gpss::ui
