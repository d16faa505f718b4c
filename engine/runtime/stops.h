#pragma once

// Keeps a run in the fast loop while a STOP is set. The blocks that a STOP names are marked, and an attempt
// at one of them goes back to the scheduler, which halts the run.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Leaves a mark on exactly these blocks, which must be in rising order: see blocks/watcher.h.
void markBlocks(State& s, const std::vector<int>& blocks);

/// Must be called after a command, which may have set a STOP or changed who waits.
void forgetStopWaiters(State& s);
/// Settles `State::stopWaiters`, if that is possible yet.
void findStopWaiters(State& s);

/// Runs the fast loop until tick `end` or an outcome, such as the halt of a STOP.
void runUpToStop(State& s, std::uint64_t end);

} // namespace gpss::runtime
