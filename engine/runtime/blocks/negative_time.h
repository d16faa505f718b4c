#pragma once

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Stops the run because a GENERATE or ADVANCE has found a negative time. The message gives the values that
/// the time was made of, and advice that fits them.
[[noreturn]] GPSS_COLD void failNegativeTime(State& s, const Instruction& block, double time);

} // namespace gpss::runtime
