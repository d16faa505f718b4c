#pragma once

// An experiment's results for paper and spreadsheets. The lab report knows nothing else of experiments.

#include "engine/report/lab_document.h"
#include "ui/model/chart_choices.h"

namespace gpss {
class Plan;
class Results;
struct Estimate;
} // namespace gpss

namespace gpss::ui {

/// The factors, the measure, and its estimate.
QStringList estimateHeadings(const Results& results);
/// The number of replications, the mean, the deviation, and the ends of the interval.
DataRow estimateCells(const Estimate& estimate);
DataRow estimateRow(const Plan& plan, const Results& results, int point, const QString& measure);

/// How the experiment was run, its charts with the user's `setups`, its table, and what the means do not
/// show. The `warnings` stand at its head, and under the table.
std::vector<LabPart> experimentSectionOf(const Plan& plan, const Results& results, const ChartSetups& setups,
                                         const QStringList& warnings = {});

} // namespace gpss::ui
