#pragma once

// An experiment's results for paper and spreadsheets. The lab report knows nothing else of experiments.

#include "engine/report/lab_document.h"
#include "ui/model/chart_choices.h"

namespace gpss {
class Plan;
class Results;
} // namespace gpss

namespace gpss::ui {

/// The answer of a search, how the experiment was run, its charts with the user's `setups`, its tables, its
/// effects, and what the means do not show. The `warnings` stand at its head, and under the table.
std::vector<LabPart> experimentSectionOf(const Plan& plan, const Results& results, const ChartSetups& setups,
                                         const QStringList& warnings = {});

} // namespace gpss::ui
