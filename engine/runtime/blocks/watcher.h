#pragma once

// How a STOP or a breakpoint looks at a run that stays in the fast loop. The blocks that matter to it are
// marked, and the loop hands it only the attempts at those. All other blocks cost what they always do.

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

/// Changes nothing in the run, but may end the fast loop by throwing.
class Watcher {
public:
    Watcher() = default;
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;
    virtual ~Watcher() = default;

    /// Is called in place of the action of a marked block, and must have `attemptBlock` perform that action.
    virtual Result attempt(State& s, Index id, int at) = 0;
    /// Is called for the entries that take the general form: see `enterBlock`.
    virtual void entered(Index /*id*/, int /*block*/) {}
    /// The clock is about to move to `time`, which reaches `State::alarm`. Returns true if that alarm was
    /// only the watcher's own, so that the clock may move in the quick way.
    virtual bool answersAlarm(State& /*s*/, double /*time*/) { return false; }
    /// The clock has moved in the scheduler's way, which may also integrate, or end the warm-up.
    virtual void clockUpdated(State& /*s*/) {}
};

} // namespace gpss::runtime
