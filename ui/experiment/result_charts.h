#pragma once

#include "engine/experiment/effects.h"
#include "engine/experiment/plan.h"
#include "engine/experiment/results.h"
#include "engine/experiment/warmup.h"
#include "ui/charts/chart_data.h"
#include "ui/experiment/chart_cut.h"

namespace gpss::ui {

/// The measure, and what it means if it is a plain attribute.
QString measureTitle(const QString& measure, Dialect dialect);

/// The measure against a factor, with its intervals, the theory and the limits: a chart for each facet.
std::vector<ChartData> factorCharts(const Plan& plan, const Results& results, const QString& measure,
                                    const ChartCut& cut, std::optional<double> limit);
/// One measure against another, with a point for each value of the cut's factor.
std::vector<ChartData> measureCharts(const Plan& plan, const Results& results, const QString& measure,
                                     const QString& against, const ChartCut& cut);
/// For an experiment of one point: how the mean and its interval settle as replications are added.
ChartData convergenceChart(const Plan& plan, const Results& results, const QString& measure);
/// The means over the cut's factor and `up`. The cut holds all the others.
ChartData heatMapChart(const Plan& plan, const Results& results, const QString& measure, const ChartCut& cut,
                       std::size_t up);
/// A bar for each of the largest effects, with its interval.
ChartData effectsChart(const Experiment& experiment, const EffectTable& effects);
ChartData welchChart(const WarmupStudy& study, const QString& pointLabel);

} // namespace gpss::ui
