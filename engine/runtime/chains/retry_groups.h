#pragma once

// Waiting for a condition. This file serves both GPSS World's retry chains and the blocked transactions on
// the textbook scheduler's CEC.
//
// In principle, every blocked transaction tries again whenever something changes. With ten thousand
// transactions before one TEST, each change would cost ten thousand attempts, nearly all refused. Retry
// groups give the same results without those attempts.
//
// An attempt that may be refused notes what it reads: entities, and the transaction's own attributes with
// their values (see Reads). Transactions of one priority that one block has refused after the same reads must
// all get the same answer, so they form a retry group. The group sleeps on the `retry` list of each entity
// that was read. A change to any of those entities wakes the group, which then takes a single rank on the
// CEC. Its first member tries again. If that member is refused after the same reads, the others would be
// refused too, so the whole group goes back to sleep. If it gets through, the second member is next.
//
// Waiters may each wait for a value of their own, as at `TEST E X$Now,P$Ticket`, or stand at different blocks
// in turn. They are not alike, so they form an indexed group, in which each has a key: see
// blocks/awaited_value.h. A refusal shows which keys would pass that block now. The index finds the first
// member that has such a key, or whose block nobody has tried yet, and all before it go back to sleep.
//
// Nobody is skipped if the test draws a random number or calls a procedure, while the debugger or a STEP
// counts the attempts, or while a STOP names one of the waiters.
//
// A waiter's `sequence` is its place in line. On a retry chain it dates from the first refusal, so a
// transaction that is woken and refused again stays ahead of those that came later. Groups are split and
// merged only in ways that keep this order.

#include "engine/runtime/chains/listing.h"

namespace gpss::runtime {

void wakeWaiters(State& s, Entity& entity);

/// Wakes the transactions that wait for this entity. Must be called whenever an entity changes.
GPSS_HOT void wake(State& s, Entity& entity) {
    if (!entity.retry.empty()) [[unlikely]]
        wakeWaiters(s, entity);
}

/// With the textbook scheduler, lets every blocked transaction be tried again.
void wakeAllBlocked(State& s);

/// A refused transaction's key, and the keys that its block would let through now.
struct Awaited {
    WaiterKey key;
    KeyRange passing;
};

/// Makes the active transaction wait for what is in `s.refusal` and `s.reads`. `rest` is the rest of the
/// group that the transaction came from, or 0. Its first members go back to sleep too, as far as they are
/// sure to be refused.
void waitForChange(State& s, Index id, Index rest, const Awaited& awaited);

/// Whether something observes or counts the attempts, so that none may be skipped.
inline bool triesEveryone(const State& s) {
    return s.events != nullptr || s.order.attemptsLeft || s.stopWaiters != StopWaiters::None;
}

/// Takes the first member out of a woken group whose rank has just come off the CEC. Returns the rest of the
/// group, or 0.
Index takeFromRetryGroup(State& s, const Rank& rank);
/// Takes a transaction out of its retry group. If the group was on the CEC, the transaction stays there by
/// itself; otherwise it is on no chain.
void leaveRetryGroup(State& s, Index id);
/// Must be called before one transaction changes the priority or a parameter of another.
void noteAlteration(State& s, Index id);

/// Clears the Blocked mark, and lowers the count at the entity that refused the transaction.
GPSS_HOT void unblock(State& s, Transaction& x) {
    if (x.has(Flag::Blocked)) {
        Entity& holder = entityAt(s, {x.holderKind, x.holder});
        --(x.has(Flag::BlockedOnRequest) ? holder.blockedOnRequest : holder.blocked);
        x.clear(Flag::Blocked);
        x.clear(Flag::BlockedOnRequest);
    }
}

} // namespace gpss::runtime
