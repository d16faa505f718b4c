#pragma once

// A counter is a savevalue, a matrix or a name that the model only adds to. RESET leaves such values alone,
// so without these functions they would include the warm-up.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Remembers the values with which the counters begin a run.
void noteCounterOrigins(State& s);
/// At the end of the warm-up, gives the Restarted counters their first values again. For the other counters
/// it remembers how much the warm-up added.
void restartCounters(State& s);
/// Does that again if the model's own RESET has just restarted the block counts, after the warm-up. A run
/// calls this as it begins, so that the commands below a closing RESET still see what was counted.
void restartCountersAfterReset(State& s);
/// Subtracts what the warm-up added from the counters that were not restarted. The run must not go on
/// afterwards.
void discountCounters(State& s);

} // namespace gpss::runtime
