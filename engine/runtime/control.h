#pragma once

// Decides what a simulation does next, keeps it within its limits, and turns faults into error stops.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Runs until tick `end`, or until there is an outcome. An observed state takes one step only, and one with a
/// watcher goes only as far as the fast loop takes it.
Outcome drive(State& s, std::uint64_t end);

/// Whether an unobserved `drive` would go straight into the fast loop, with no STOP to look for.
bool isInFastLoop(const State& s);

/// Stops the run as a failed allocation does.
void stopForWantOfMemory(State& s);

/// The message for the exception that is being handled. Any exception that a run does not expect is thrown
/// on.
Message causeOfException();

} // namespace gpss::runtime
