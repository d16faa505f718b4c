#pragma once

// A counter is a savevalue, a matrix or a name that the model only adds to. A warm-up leaves out what was
// added during it, as it does with the block counts.

#include "engine/experiment/value_flow.h"
#include "engine/runtime/simulation.h"

namespace gpss {

struct Counters {
    std::vector<Counter> all;
    /// About the measures that still hold some of the warm-up.
    QStringList notes;
    /// The measures that divide a count by AC1. They take C1 for it, which restarts as the count does.
    QStringList rates;
};

/// Whether the runs only add to it. What commands do before and after them does not matter.
bool isCounter(const ValueFlow& flow, const Holder& holder);

Counters countersOf(const ValueFlow& flow, const QStringList& measures);

} // namespace gpss
