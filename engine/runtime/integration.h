#pragma once

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Moves the continuous variables and the clock on to `time`. If a variable crosses a threshold on the way,
/// the integration stops there, and puts the threshold's transaction on the FEC.
void integrateUntil(State& s, double time);

} // namespace gpss::runtime
