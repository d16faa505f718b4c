#pragma once

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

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

/// Makes a waiter the owner. The waiter enters its SEIZE or PREEMPT at once, in the middle of the releasing
/// transaction's move.
template <class Loop = GeneralLoop>
GPSS_HOT void handOver(State& s, Index facility, Index waiter) {
    Transaction& x = s.transactions[waiter];
    enterBlock<Loop>(s, x, x.nextBlock, {Kind::Facility, facility});
    occupy(s, s.facilities[facility], waiter);
    makeReady<Loop>(s, waiter, {Kind::Facility, facility});
}

/// The facility that a SEIZE or PREEMPT asks for.
template <class Loop = GeneralLoop>
GPSS_HOT Index requestedFacility(const Attempt& a) {
    const NotingReads noting(a.s, Loop::isTextbook(a.s) && !a.instruction().isFixed);
    return entityOf(a.s, a[0]);
}

template <class Loop = GeneralLoop>
GPSS_HOT Result takeFacility(const Attempt& a, Index index) {
    if (Loop::isTextbook(a.s))
        a.s.reads.clear();
    enter<Loop>(a, {Kind::Facility, index});
    Facility& facility = a.s.facilities[index];
    occupy(a.s, facility, a.id);
    announceChange<Loop>(a.s, facility);
    return Result::Go;
}

template <class Loop>
GPSS_HOT Result seize(const Attempt& a) {
    const Index index = requestedFacility<Loop>(a);
    const Facility& facility = a.s.facilities[index];
    const bool isCommonCase = facility.isAvailable && facility.owner != a.id && !a.x.has(Flag::Preempted);
    if (isCommonCase ? facility.owner != 0 : !admitsInRareCase(attemptAt(a.s, a.id, a.at), index))
        return refuse(a.s, Place::Delay, {Kind::Facility, index});
    return takeFacility<Loop>(a, index);
}

template <class Loop>
GPSS_HOT Result release(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor<Loop>(a);
    Facility& facility = s.facilities[index];
    if (facility.owner != a.id) [[unlikely]] {
        releaseWithoutOwning(s, a.id, index);
    } else {
        vacate(s, facility);
        if (!facility.isAvailable || !facility.pending.isEmpty() || !facility.interrupted.empty())
            [[unlikely]]
            chooseOwner(s, index);
        else if (!Loop::isTextbook(s) && facility.delayed.size() != 0)
            handOver<Loop>(s, index, facility.delayed.admit(s.transactions, 0).transaction);
    }
    announceChange<Loop>(s, facility);
    return Result::Go;
}

} // namespace gpss::runtime
