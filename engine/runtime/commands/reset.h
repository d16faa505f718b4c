#pragma once

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// RESET.
void resetStatistics(State& s);
void clearModel(State& s, const Instruction& command);

} // namespace gpss::runtime
