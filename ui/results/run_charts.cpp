#include "ui/results/run_charts.h"

#include "ui/model/run_log.h"
#include "ui/results/report_charts.h"

#include <QCoreApplication>

#include <algorithm>

namespace gpss::ui {
namespace {

std::optional<ChartData> chartOfKeptRun(const RunLog& log, const KeptRun& run, const QString& expression,
                                        const QString& title, const ChartOverlay& overlay) {
    if (!expression.isEmpty()) {
        ChartData plot = plotOf(expression, overlay, timeSeriesOf(log.plotsOf(run)));
        return plot.series.front().points.isEmpty() ? std::nullopt : std::optional(std::move(plot));
    }
    const std::vector<ChartData> charts = chartsOf(run.report);
    const auto same = std::ranges::find(charts, title, &ChartData::title);
    return same == charts.end() ? std::nullopt : std::optional(*same);
}

} // namespace

ChartData withOtherRuns(ChartData chart, const QString& expression, const ChartOverlay& overlay,
                        const RunLog& log, const QString& name) {
    std::vector<NamedChart> charts{{name, chart}};
    for (const int number : overlay.reports) {
        const KeptRun* run = log.reportNumbered(number);
        if (run == nullptr || run->name() == name)
            continue;
        if (std::optional<ChartData> other = chartOfKeptRun(log, *run, expression, chart.title, overlay))
            charts.push_back(
                {run->replication.isEmpty() ? run->name() : run->name() + " (" + run->replication + ')',
                 *std::move(other)});
    }
    if (charts.size() == 1)
        return chart;
    chart = overlaid(charts);
    // The axis of a single histogram gives that run's mean.
    if (chart.barsTouch)
        chart.xTitle = QCoreApplication::translate("TimeSeries", "Value");
    chart.barsTouch = false;
    return chart;
}

bool hasChart(const RunLog& log, int number, const QString& expression, const QString& title) {
    const KeptRun* run = log.reportNumbered(number);
    return run != nullptr && chartOfKeptRun(log, *run, expression, title, {});
}

} // namespace gpss::ui
