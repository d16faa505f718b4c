#include "ui/charts/chart_data.h"

#include "engine/source/number_text.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace gpss::ui {
namespace {

DataCell chartCell(double value) {
    return figureCell(value, figureText(value, 15));
}

DataTable heatMapTable(const ChartData& chart) {
    const HeatMap& map = *chart.heatMap;
    DataTable table{chart.title, {chart.xTitle, chart.yTitle, map.name}};
    for (qsizetype row = 0; row < map.rows.size(); ++row)
        for (qsizetype column = 0; column < map.columns.size(); ++column)
            table.rows.push_back({cellOfText(map.columns[column]), cellOfText(map.rows[row]),
                                  chartCell(map.values.value(row * map.columns.size() + column, NAN))});
    return table;
}

DataTable seriesTable(const ChartData& chart) {
    const bool isNamed = chart.series.size() > 1;
    const bool hasLimits =
        std::ranges::any_of(chart.series, [](const auto& series) { return !series.low.isEmpty(); });
    DataTable table{chart.title, {chart.xTitle, chart.yTitle}};
    if (isNamed)
        table.headings.prepend(QCoreApplication::translate("ChartData", "Series"));
    if (hasLimits)
        table.headings << QCoreApplication::translate("ChartData", "Low")
                       << QCoreApplication::translate("ChartData", "High");
    for (const ChartSeries& series : chart.series) {
        for (qsizetype i = 0; i < series.points.size(); ++i) {
            const QPointF point = series.points[i];
            DataRow& row = table.rows.emplace_back();
            if (isNamed)
                row.push_back({series.name});
            row.push_back(chart.categories.isEmpty() ? chartCell(point.x())
                                                     : DataCell{chart.categories.value(qRound(point.x()))});
            row.push_back(chartCell(point.y()));
            if (hasLimits)
                row.insert(row.end(),
                           {chartCell(series.low.value(i, NAN)), chartCell(series.high.value(i, NAN))});
        }
    }
    return table;
}

/// What `withRemark` has added to the title.
QString remarkInTitle(const ChartData& chart) {
    const QString ending = " (" + chart.remark + ')';
    return chart.title.endsWith(ending) ? ending : QString();
}

/// Adds the names that `all` lacks, each before the next one that both lists have, so that both keep their
/// order.
void mergeCategories(QStringList& all, const QStringList& more) {
    qsizetype place = all.size();
    for (const QString& name : std::views::reverse(more)) {
        if (const qsizetype known = all.indexOf(name); known >= 0)
            place = known;
        else
            all.insert(place, name);
    }
}

} // namespace

DataTable tableOf(const ChartData& chart) {
    DataTable table = chart.heatMap ? heatMapTable(chart) : seriesTable(chart);
    if (!chart.remark.isEmpty())
        table.remarks << chart.remark;
    return table;
}

QByteArray csvOf(const ChartData& chart) {
    return gpss::csvOf(tableOf(chart)).toUtf8();
}

ChartData withRemark(ChartData chart, const QString& remark) {
    chart.remark = remark;
    if (!remark.isEmpty())
        chart.title += " (" + remark + ')';
    return chart;
}

QString setupKeyOf(const ChartData& chart) {
    // The title of a histogram's axis gives the mean, which changes as the model runs.
    return chart.title.chopped(remarkInTitle(chart).size()) + u'\n' +
           (chart.categories.isEmpty() ? chart.xTitle + u'\n' + chart.yTitle : QString());
}

ChartData withSetup(ChartData chart, const ChartSetups& setups) {
    const ChartSetup setup = setups.value(setupKeyOf(chart));
    if (!setup.title.isEmpty())
        chart.title = setup.title + remarkInTitle(chart);
    if (!setup.xTitle.isEmpty())
        chart.xTitle = setup.xTitle;
    if (!setup.yTitle.isEmpty())
        chart.yTitle = setup.yTitle;
    if (setup.xScale != AxisScale())
        chart.xScale = setup.xScale;
    if (setup.yScale != AxisScale())
        chart.yScale = setup.yScale;
    return chart;
}

ChartData overlaid(const std::vector<NamedChart>& charts) {
    ChartData all = charts.front().chart;
    all.series.clear();
    for (const NamedChart& named : charts)
        mergeCategories(all.categories, named.chart.categories);
    for (const auto& [name, chart] : charts) {
        for (ChartSeries series : chart.series) {
            series.name = chart.series.size() > 1 ? series.name + ", " + name : name;
            for (qsizetype i = 0; i < series.points.size() && !chart.categories.isEmpty(); ++i) {
                QPointF& bar = series.points[i];
                bar.setX(
                    static_cast<double>(all.categories.indexOf(chart.categories.value(qRound(bar.x())))));
            }
            all.series.push_back(std::move(series));
        }
    }
    return all;
}

} // namespace gpss::ui
