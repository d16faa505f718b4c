#pragma once

#include "engine/source/number_text.h"
#include "ui/charts/series_look.h"

#include <QGraphicsItem>
#include <QPalette>

class QChart;

namespace gpss::ui {

/// Draws over a chart what Qt Charts has no series for: markers, error bars, the figures above bars, a heat
/// map.
class PlotMarks : public QGraphicsItem {
public:
    /// `drawn` has the coordinates of the `figures`. Both must outlive the item.
    PlotMarks(QChart* chart, const ChartData* figures, const ChartData* drawn);

    /// `range` is what the axes span, with its top at the lower end of the y axis.
    void refresh(const QRectF& range, const QPalette& palette, const QFont& font);

    [[nodiscard]] QRectF boundingRect() const override { return area_.adjusted(-6, -6, 6, 6); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

    [[nodiscard]] QPointF positionOf(QPointF value) const;
    [[nodiscard]] QPointF valueAt(QPointF position) const;

private:
    void paintHeatMap(QPainter& painter) const;
    void paintErrorBars(QPainter& painter) const;
    void paintMarkers(QPainter& painter) const;
    void paintBarFigures(QPainter& painter) const;

    QChart* chart_;
    const ChartData* figures_;
    const ChartData* data_; ///< in coordinates
    QRectF area_;
    QRectF range_;
    QPalette palette_;
    QFont font_;
};

/// The share of a category's width that its bars take.
double barsWidthOf(const ChartData& chart);

} // namespace gpss::ui
