#pragma once

// Decides what a simulation does next, keeps it within its limits, and turns faults into error stops.

#include "engine/runtime/state.h"

namespace gpss::runtime {

/// Goes on until tick `end` or an outcome. An observed state takes one step only.
Outcome drive(State& s, std::uint64_t end);

/// Stops the run as a failed allocation does.
void stopForWantOfMemory(State& s);

/// The cause of the exception that is being handled, which must be one that evaluating can throw.
Message causeOfException();

} // namespace gpss::runtime
