#pragma once

// The answer to "which point is best?". All of it follows from the results, which must have a goal.

#include "engine/experiment/results.h"
#include "engine/experiment/verdict.h"

namespace gpss {

/// While the search is under way, it is the verdict so far.
SearchVerdict verdictOf(const Results& results);

/// A few sentences: the best point and its value, how it stands to the limits, the points that could not be
/// told from it, and whether the budget was too small.
QStringList answerSentences(const Results& results, const SearchVerdict& verdict);

} // namespace gpss
