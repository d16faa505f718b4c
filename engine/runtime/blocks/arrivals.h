#pragma once

// The times of GENERATE and ADVANCE, and the scheduling of the next arrival.

#include "engine/runtime/blocks/negative_time.h"
#include "engine/runtime/chains/movement.h"
#include "engine/runtime/expressions/draws.h"

namespace gpss::runtime {

/// Schedules a GENERATE's next transaction, unless it has made its last.
void scheduleArrival(State& s, int block);

/// The GENERATE at which a transaction has yet to arrive, or 0 if it has arrived.
int awaitedGenerate(const State& s, const Transaction& x);

/// Schedules a new arrival when a GENERATE's next transaction has been sent elsewhere, or destroyed, before
/// it arrived. This may invalidate references to transactions.
void replaceArrival(State& s, Index id, int block);
/// With the textbook scheduler, a GENERATE schedules its next arrival only when the following block accepts
/// the last one.
void leaveGenerate(State& s, Transaction& x);

/// The time of a GENERATE or ADVANCE, and how it came about: see Interval.
struct FoundInterval {
    double value = 0;
    double mean = 0;
    double spread = 0;
    Interval interval = Interval::Plain;
};

FoundInterval findInterval(State& s, int at);
void reportInterval(State& s, int at, const FoundInterval& found, const Transaction& x);

/// The time `mean` plus or minus `spread`, for a random number from 0 to 1.
inline double timeAround(double mean, double spread, double chance) {
    return (mean - spread) + 2 * spread * chance;
}

} // namespace gpss::runtime
