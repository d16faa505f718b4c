#pragma once

// The search for the best point of a grid whose costs are noisy. It knows no model: an evaluator makes the
// runs.

#include "engine/experiment/search/ledger.h"
#include "engine/experiment/search/search_space.h"

#include <cstdint>
#include <functional>
#include <optional>

namespace gpss {

struct RunRequested {
    int point = 0;
    int index = 0; ///< of the seed, from 0. The indexes from the budget on are those of confirming runs.
};

/// Makes the runs, in any order or all at once, and returns their trials in the order of the requests.
/// It returns nothing to cancel the search.
using Evaluator = std::function<std::optional<std::vector<Trial>>(const std::vector<RunRequested>&)>;

struct SearchSettings {
    int budget = 0;              ///< the most runs in all
    int leastConfirmations = 10; ///< unless they would take over an eighth of the budget
    double confidence = 95;      ///< per cent
    std::uint64_t seed = 1;      ///< of the search's own choices
};

/// Returns all the runs that were made, from which judge() gives the answer. Each batch of requests follows
/// from whole earlier batches, so the timing of the runs cannot change the result.
Ledger searchFor(const SearchSpace& space, const SearchSettings& settings, const Evaluator& evaluate);

} // namespace gpss
