#pragma once

// The charts of a run as the user has arranged them, for the Charts panel and the lab report alike.

#include "ui/results/time_series.h"

namespace gpss::ui {

class RunLog;

/// `chart` is one of `chartsOf` a report, or else `plotOf` an expression. The result also has the figures of
/// the runs that `overlay` names and `log` still keeps. `name` is what the legend calls the chart's own run.
ChartData withOtherRuns(ChartData chart, const QString& expression, const ChartOverlay& overlay,
                        const RunLog& log, const QString& name);

/// Whether the run with this KeptRun::number has figures for the plot of `expression`, or, if that is empty,
/// for the chart with this title.
bool hasChart(const RunLog& log, int number, const QString& expression, const QString& title);

} // namespace gpss::ui
