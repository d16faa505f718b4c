#pragma once

#include "ui/charts/chart_data.h"
#include "ui/session/frame.h"

#include <vector>

namespace gpss {
struct ParsedModel;
struct Report;
} // namespace gpss

namespace gpss::ui {

/// What shaped a run, apart from the model's text.
struct RunConditions {
    QString remark; ///< see Session::remark
    std::vector<SentCommand> commands;
};

/// Writes the model's text, its diagram, the charts and the report as one PDF or HTML file, as the
/// file's name asks. `report` is null if the model has not been run.
/// Returns what went wrong, in the user's language, or an empty string.
[[nodiscard]] QString exportLabReport(const ParsedModel& model, const Report* report,
                                      const std::vector<ChartData>& charts, const QString& path,
                                      const RunConditions& conditions = {});

} // namespace gpss::ui
