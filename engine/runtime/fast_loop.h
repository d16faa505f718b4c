#pragma once

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Takes the steps of scheduler.cpp, unobserved, until tick `end` or an outcome. A scan must be under way.
void runFastLoop(State& s, std::uint64_t end);

} // namespace gpss::runtime
