#pragma once

#include "engine/experiment/plan.h"
#include "engine/experiment/results.h"
#include "engine/experiment/warmup.h"
#include "ui/charts/chart_data.h"

namespace gpss::ui {

/// The measure, and what it means if it is a plain attribute.
QString measureTitle(const QString& measure, Dialect dialect);

/// The measure against a factor: a band for each combination of the others, the theory, and the limit.
ChartData factorChart(const Plan& plan, const Results& results, const QString& measure, std::size_t factor,
                      std::optional<double> limit);
/// One measure against another: a point for each value of `factor`, and a line for each combination of the
/// other factors.
ChartData measureChart(const Plan& plan, const Results& results, const QString& measure,
                       const QString& against, std::size_t factor);
/// For an experiment of one point: how the mean and its interval settle as replications are added.
ChartData convergenceChart(const Plan& plan, const Results& results, const QString& measure);
/// The means over two factors. Any others are held as at point `held`.
ChartData heatMapChart(const Plan& plan, const Results& results, const QString& measure, std::size_t across,
                       std::size_t up, int held);
ChartData welchChart(const WarmupStudy& study, const QString& pointLabel);

} // namespace gpss::ui
