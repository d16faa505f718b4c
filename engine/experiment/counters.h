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
};

Counters countersOf(const ValueFlow& flow, const QStringList& measures);

} // namespace gpss
