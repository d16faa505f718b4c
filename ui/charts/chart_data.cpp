#include "ui/charts/chart_data.h"

#include "engine/report/csv.h"
#include "engine/source/number_text.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

QString csvFigure(double value) {
    return std::isfinite(value) ? figureText(value, 15) : QString();
}

QString heatMapCsv(const ChartData& chart) {
    const HeatMap& map = *chart.heatMap;
    QString text = csvLine({chart.xTitle, chart.yTitle, map.name});
    for (qsizetype row = 0; row < map.rows.size(); ++row)
        for (qsizetype column = 0; column < map.columns.size(); ++column)
            text += csvLine({map.columns[column], map.rows[row],
                             csvFigure(map.values.value(row * map.columns.size() + column, NAN))});
    return text;
}

QString seriesCsv(const ChartData& chart) {
    const bool isNamed = chart.series.size() > 1;
    const bool hasLimits =
        std::ranges::any_of(chart.series, [](const auto& series) { return !series.low.isEmpty(); });
    QStringList heading{chart.xTitle, chart.yTitle};
    if (isNamed)
        heading.prepend(QCoreApplication::translate("ChartData", "Series"));
    if (hasLimits)
        heading << QCoreApplication::translate("ChartData", "Low")
                << QCoreApplication::translate("ChartData", "High");
    QString text = csvLine(heading);
    for (const ChartSeries& series : chart.series) {
        for (qsizetype i = 0; i < series.points.size(); ++i) {
            const QPointF point = series.points[i];
            QStringList cells{chart.categories.isEmpty() ? csvFigure(point.x())
                                                         : chart.categories.value(qRound(point.x())),
                              csvFigure(point.y())};
            if (isNamed)
                cells.prepend(series.name);
            if (hasLimits)
                cells << csvFigure(series.low.value(i, NAN)) << csvFigure(series.high.value(i, NAN));
            text += csvLine(cells);
        }
    }
    return text;
}

} // namespace

QByteArray csvOf(const ChartData& chart) {
    const QString figures = chart.heatMap ? heatMapCsv(chart) : seriesCsv(chart);
    return (chart.remark.isEmpty() ? figures : figures + csvLine({chart.remark})).toUtf8();
}

} // namespace gpss::ui
