#pragma once

// The commands that define or set something.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

void define(State& s, const std::shared_ptr<const Instruction>& command);
/// Gives their values to the overridden savevalues for which the model has no INITIAL.
void applyRemainingOverrides(State& s);

} // namespace gpss::runtime
