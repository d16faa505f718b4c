#pragma once

// A transaction is lost if it finds a queue, a user chain or a station full, and therefore leaves the model
// at once. Other ways to a TERMINATE, such as a timer's or that of a scrapped part, are not losses.

#include "engine/report/observed_flow.h"

namespace gpss {

/// The losses among the transactions of some GENERATE blocks.
struct Loss {
    std::set<int> sources;  ///< the GENERATE blocks
    std::set<int> refusals; ///< the TEST, GATE and TRANSFER blocks that turn transactions away
    int exit = 0;           ///< the first block of a way out
    std::int64_t arrivals = 0;
    std::int64_t lost = 0;
};

/// One for each part of the model that has sources of its own. A loss that the blocks' counts do not give
/// exactly is left out.
std::vector<Loss> lossesOf(const ModelAnalysis& analysis, const ObservedFlow& flow, const Report& report);

} // namespace gpss
