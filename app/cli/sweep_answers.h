#pragma once

// What `gpss sweep` and `gpss merge` print about their results.

#include "app/cli/command.h"

#include <optional>

namespace gpss {
struct Experiment;
class Results;
} // namespace gpss

namespace gpss::cli {

/// At most one of these questions is asked. If none is, the whole table is printed, or a search's best point.
struct SweepQuestions {
    std::vector<std::string> compared; ///< `--compare`: two points
    std::optional<double> limit;       ///< `--smallest-under`: on the first measure, along the first factor
    bool wantsReplications = false;    ///< `--raw`
    bool wantsEffects = false;         ///< `--effects`
    bool wantsWideTable = false;       ///< `--wide`
};

/// Throws ExperimentError if the experiment cannot answer them.
void checkQuestions(const SweepQuestions& questions, const Experiment& experiment);
/// CSV goes to standard output, and sentences to standard error.
ExitStatus printAnswers(const SweepQuestions& questions, const Results& results);

} // namespace gpss::cli
