#pragma once

// Keeps a run in the fast loop while the debugger has breakpoints.
//
// The debugger decides where to stop by looking at the events of every step, which is slow. But most of a run
// hits no breakpoint. The lookout marks only the blocks at which one could be hit, and checks there. It does
// not stop the run in the right place. It abandons the run, and the debugger then replays up to just before
// that place and steps over it. So a false alarm costs only time, whereas a missed hit would be a fault.

#include "engine/runtime/state/state.h"
#include "engine/runtime/tripwire.h"

#include <span>

namespace gpss::runtime {

/// Whether the fast loop passes through all the states in which this tripwire could be hit.
bool canLookOutFor(const State& s, const Tripwire& wire);

/// See Simulation::runPast.
Outcome drivePast(State& s, std::uint64_t end, std::span<Tripwire> wires);

} // namespace gpss::runtime
