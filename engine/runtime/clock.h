#pragma once

// The parts of the clock update phase.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Does what falls before the next event: the integration of continuous variables, and the end of the
/// warm-up. It moves the clock along, and stops the run if the FEC is empty.
void passTime(State& s);
/// Moves all the transactions that are due now to the CEC. The caller has taken `first` off the FEC already.
void admitDue(State& s, Index first);

/// When the clock really moves, the limit on standing still starts to count again.
GPSS_HOT void setClock(State& s, double time) {
    if (time > s.clock) [[likely]] {
        s.stallStart = s.ticks;
        s.work = {};
    }
    s.clock = time;
    ++s.clockUpdates;
}

} // namespace gpss::runtime
