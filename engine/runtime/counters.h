#pragma once

// What the end of a warm-up does to the savevalues, matrices and names that the model only adds to.

#include "engine/runtime/state.h"

namespace gpss::runtime {

/// Remembers the values with which the counters begin a run.
void noteCounterOrigins(State& s);
/// Takes what the warm-up added off the counters that restart, and remembers it for the others.
void restartCounters(State& s);
/// Takes it off those others too. The run must not go on afterwards.
void discountCounters(State& s);

} // namespace gpss::runtime
