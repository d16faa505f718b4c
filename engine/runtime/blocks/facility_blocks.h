#pragma once

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

Result seize(const Attempt& a);
Result release(const Attempt& a);
Result preempt(const Attempt& a);
Result makeFacilityUnavailable(const Attempt& a);
Result makeFacilityAvailable(const Attempt& a);

/// Whether the facility accepts the transaction. Unlike the quick test in `seize`, this allows for an
/// unavailable facility, and for a transaction that owns it or is preempted.
bool admitsInRareCase(const Attempt& a, Index facility);
void releaseWithoutOwning(State& s, Index id, Index facility);
/// Gives an idle facility to the first eligible transaction of its pending, interrupt or delay chain, in that
/// order.
void chooseOwner(State& s, Index facility);

GPSS_HOT void occupy(State& s, Facility& facility, Index id) {
    facility.owner = id;
    ++s.transactions[id].ownedCount;
    facility.use.admit(1, s.clock);
}

GPSS_HOT void vacate(State& s, Facility& facility) {
    --s.transactions[facility.owner].ownedCount;
    facility.owner = 0;
    facility.use.change(-1, s.clock);
}

} // namespace gpss::runtime
