#pragma once

#include "engine/source/number_text.h"
#include "ui/charts/chart_data.h"

#include <QGraphicsItem>
#include <QPalette>

class QChart;

namespace gpss::ui {

/// Chosen to stay apart for the colour-blind. Series also differ in their dashes or hatching.
QColor seriesColour(std::size_t index, const QPalette& palette);

/// Draws over a chart what Qt Charts has no series for: error bars, the figures above bars, a heat map.
class PlotMarks : public QGraphicsItem {
public:
    /// `data` must outlive the item.
    PlotMarks(QChart* chart, const ChartData* data);

    /// `range` is what the axes span, with its top at the lower end of the y axis.
    void refresh(const QRectF& range, const QPalette& palette, const QFont& font);

    [[nodiscard]] QRectF boundingRect() const override { return area_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

    [[nodiscard]] QPointF positionOf(QPointF value) const;
    [[nodiscard]] QPointF valueAt(QPointF position) const;

private:
    void paintHeatMap(QPainter& painter) const;
    void paintErrorBars(QPainter& painter) const;
    void paintBarFigures(QPainter& painter) const;

    QChart* chart_;
    const ChartData* data_;
    QRectF area_;
    QRectF range_;
    QPalette palette_;
    QFont font_;
};

/// The share of a category's width that its bars take.
double barsWidthOf(const ChartData& chart);

} // namespace gpss::ui
