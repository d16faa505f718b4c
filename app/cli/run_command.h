#pragma once

#include "app/cli/command.h"
#include "engine/report/writers.h"

namespace gpss::cli {

struct RunArguments {
    ModelArguments model;
    ReportFormat format = ReportFormat::Text;
    std::optional<std::string> against; ///< the file of reports to compare with
};

/// `gpss run`: performs the model's commands, then each `-c`, and prints the reports or how they compare
/// with those of a file.
ExitStatus runCommand(const RunArguments& arguments);

/// `gpss check`: translates each model, and prints what is wrong with it.
ExitStatus checkCommand(ModelArguments arguments, const std::vector<std::string>& paths);

} // namespace gpss::cli
