#pragma once

#include "ui/charts/chart_data.h"

namespace gpss {
struct Report;
}

namespace gpss::ui {

/// A histogram of each table that has entries, then the utilisation of facilities and storages, then
/// the mean lengths of the queues.
std::vector<ChartData> chartsOf(const Report& report);

QString utilisationChartTitle();
QString histogramTitle(const QString& table);

} // namespace gpss::ui
