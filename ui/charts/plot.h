#pragma once

#include "ui/charts/chart_layout.h"

#include <QChart>

class QAreaSeries;
class QLineSeries;

namespace gpss::ui {

class PlotLegend;
class PlotMarks;

/// Chart data shown by Qt Charts.
class Plot : public QChart {
public:
    Plot();

    void setContent(ChartData content);
    [[nodiscard]] const ChartData& content() const { return content_; }
    void setLook(const QPalette& palette, const QFont& font);

    /// What the axes span, in the coordinates of ChartLayout. Category n is at n.
    [[nodiscard]] QRectF range() const { return range_; }
    /// With no range, everything is shown.
    void zoomTo(std::optional<QRectF> range);
    [[nodiscard]] bool hasZoom() const { return zoom_.has_value(); }

    [[nodiscard]] QPointF valueAt(QPointF position) const;
    /// The figures of the point, bar or cell nearest to a position, in words.
    [[nodiscard]] QString describeAt(QPointF position) const;

protected:
    void resizeEvent(QGraphicsSceneResizeEvent* event) override;

private:
    void rebuild();
    void addLines();
    void addBars();
    void fillSeries();
    void applyRange();
    void fitAxes();
    void placeLegend();
    [[nodiscard]] const QStringList& xCategories() const;

    ChartData content_;
    ChartLayout layout_ = layoutOf({});
    QPalette look_;
    QFont font_;
    QRectF range_;
    std::optional<QRectF> zoom_;
    QAbstractAxis* xAxis_ = nullptr;
    QAbstractAxis* yAxis_ = nullptr;
    QList<QLineSeries*> lines_; ///< one for each series, unless they are bars
    QList<QAreaSeries*> bands_; ///< the same; null for a series with no band
    PlotMarks* marks_;
    PlotLegend* legend_;
};

} // namespace gpss::ui
