#pragma once

// One run of a noisy point says little, but the runs of many points around it together show a trend.

#include "engine/experiment/search/ledger.h"
#include "engine/experiment/search/search_space.h"

namespace gpss {

/// The best points of quadratic surfaces that are fitted around the first of the `leaders`, over stretches of
/// several widths. They are only guesses, which runs must bear out.
std::vector<int> pointsByTrend(const SearchSpace& space, const Ledger& ledger,
                               const std::vector<int>& leaders);

} // namespace gpss
