#pragma once

// The input phase and the clock update.

#include "engine/runtime/state.h"

namespace gpss::runtime {

/// Lets each GENERATE schedule its first transaction.
void prime(State& s);

/// Sets the clock to the earliest time on the FEC, and moves those due then to the CEC.
void updateClock(State& s);
/// The second half of that, when the first of those due is already off the FEC.
void admitDue(State& s, Index first);

GPSS_HOT void setClock(State& s, double time) {
    if (time != s.clock) [[likely]] {
        s.stallStart = s.ticks;
        s.work = {};
    }
    s.clock = time;
    ++s.clockUpdates;
}

/// Called when the warm-up or the integrated variables have changed.
void setAlarm(State& s);
void reportPhase(State& s, StepEvent::Type type, Phase phase);

/// Starts the scan over from the head of the CEC.
GPSS_HOT void rewindScan(State& s) {
    s.wantsRescan = false;
    s.scanPosition = {.priority = std::numeric_limits<std::int32_t>::max()};
    s.current.rewind();
}

} // namespace gpss::runtime
