#pragma once

#include "engine/report/data_table.h"
#include "ui/model/chart_choices.h"

#include <QList>
#include <QPointF>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace gpss::ui {

struct ChartSeries {
    enum class Style : std::uint8_t {
        Line,
        Steps,   ///< each value holds until the next point
        Markers, ///< a line with its points marked
        Dashed,  ///< for a curve from theory, or a limit
        Points,  ///< markers with no line between them
        Ringed,  ///< a ring around each point, to single it out
    };

    QString name;
    Style style = Style::Line;
    QList<QPointF> points; ///< in the order of the line; in a bar chart, x is the index of the category
    /// If not empty, one for each point: the ends of an error bar.
    QList<double> low;
    QList<double> high;
    bool band = false; ///< `low` and `high` are drawn as a band instead

    [[nodiscard]] bool marksEachPoint() const {
        return style == Style::Markers || style == Style::Points || points.size() == 1;
    }
};

/// A grid of figures, each written in its cell and shown by the cell's shade.
struct HeatMap {
    QString name;         ///< of the quantity
    QStringList columns;  ///< along x
    QStringList rows;     ///< along y, from the bottom
    QList<double> values; ///< row after row; NaN where there is none yet
};

/// A chart as plain data. All its texts are shown as they are, never as markup.
struct ChartData {
    QString title;
    QString xTitle;
    QString yTitle;
    QStringList categories;    ///< if there are any, the series are drawn as bars
    bool barsTouch = false;    ///< as in a histogram
    std::optional<double> top; ///< a fixed upper end of the y axis
    std::vector<ChartSeries> series;
    std::optional<HeatMap> heatMap; ///< drawn instead of the series
    QString remark = {};   ///< a warning about the figures, which becomes the last row of their table
    AxisScale xScale = {}; ///< ignored along categories
    AxisScale yScale = {};
};

/// The chart's figures, a row for each point or category.
DataTable tableOf(const ChartData& chart);
QByteArray csvOf(const ChartData& chart);

/// The remark goes in the title too, so that it stays with a chart that is copied or exported.
ChartData withRemark(ChartData chart, const QString& remark);

/// What tells a chart from the others while its figures change.
QString setupKeyOf(const ChartData& chart);
/// The chart with the titles and the scales that the user has set for it, if any.
ChartData withSetup(ChartData chart, const ChartSetups& setups);

struct NamedChart {
    QString name; ///< for the legend
    ChartData chart;
};

/// The series of several charts on one, which has the titles of the first. Bars are grouped by category.
ChartData overlaid(const std::vector<NamedChart>& charts);

} // namespace gpss::ui
