#pragma once

// The beginning and the end of a move, which the scheduler and the fast loop share. In a move, the active
// transaction enters block after block until one refuses it, puts it on a chain or destroys it.

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

template <class Loop = GeneralLoop>
GPSS_HOT void activate(State& s, Rank rank) {
    s.active = rank.transaction;
    s.isMoving = true;
    if (Loop::isTextbook(s))
        s.scanPosition = rank;
}

/// Makes the CEC's next transaction the active one. Returns the rest of its retry group, or 0.
Index beginMove(State& s);

template <class Loop = GeneralLoop>
GPSS_HOT void endMove(State& s) {
    s.isMoving = false;
    if (Loop::isTextbook(s) && s.wantsRescan)
        rewindScan(s);
}

/// Puts a refused transaction to wait, or an overtaken one back on the CEC. Returns true if the move is over.
bool finishAttempt(State& s, Index id, Result result, Index retryGroup);

} // namespace gpss::runtime
