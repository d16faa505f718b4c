#pragma once

#include "app/cli/command.h"
#include "engine/debug/phase_table.h"

namespace gpss::cli {

struct TraceArguments {
    ModelArguments model;
    std::uint64_t rows = 0;                 ///< `--rows`; 0 means until the model stops
    TableFormat format = TableFormat::Text; ///< `--format text|csv|json|md`
    bool showsWaiting = false;              ///< `--waiting`
};

/// `gpss trace`: prints the chains after each phase.
ExitStatus traceCommand(const TraceArguments& arguments);

} // namespace gpss::cli
