#pragma once

// The beginning and the end of a move, which the scheduler and the fast loop share. In a move, the active
// transaction enters block after block until one refuses it, puts it on a chain or destroys it.

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

/// Makes a refused transaction wait anywhere but on a delay chain.
void waitElsewhere(State& s, Index id, Index retryGroup);

template <class Loop>
GPSS_HOT void activate(State& s, Rank rank) {
    s.transactions.keepSpare();
    s.active = rank.transaction;
    s.isMoving = true;
    if (Loop::isTextbook(s))
        s.scanPosition = rank;
}

/// Makes the CEC's next transaction the active one. Returns the rest of its retry group, or 0.
template <class Loop = GeneralLoop>
GPSS_HOT Index beginMove(State& s) {
    const Rank rank = s.current.takeNext(s.transactions);
    activate<Loop>(s, rank);
    Transaction& x = s.transactions[rank.transaction];
    if (x.retryGroup != 0 || (Loop::isTextbook(s) && x.has(Flag::Blocked)))
        beginRetry(s, rank.transaction);
    if (Loop::isTextbook(s))
        unblock(s, x);
    return x.retryGroup != 0 ? takeFromRetryGroup(s, rank) : 0;
}

template <class Loop>
GPSS_HOT void wait(State& s, Index id, Index retryGroup) {
    Transaction& x = s.transactions[id];
    x.set(Flag::Delayed);
    if (Loop::kIsGeneral && s.follower)
        s.follower->refused(s, id, s.attempted);
    if (isObserved<Loop>(s))
        reportRefusal(s, x, StepEvent::Type::Refused);
    const Refusal& refusal = s.refusal;
    if (Loop::isTextbook(s) || refusal.chain != Place::Delay) {
        waitElsewhere(s, id, retryGroup);
        return;
    }
    setHolder<Loop>(s, x, Place::Delay, refusal.cause);
    x.sequence = ++s.lastSequence;
    DelayChain& chain =
        x.holderKind == Kind::Facility ? s.facilities[x.holder].delayed : s.storages[x.holder].delayed;
    chain.add(s.transactions, id, refusal.demand);
}

/// With delay chains, a transaction of higher priority takes over as soon as it is on the CEC.
template <class Loop>
GPSS_HOT bool isOvertaken(const State& s, Index id) {
    return !Loop::isTextbook(s) && s.current.nextPriority() > s.transactions[id].priority;
}

/// Puts a refused transaction to wait, or an overtaken one back on the CEC. Returns true if the move is over.
template <class Loop = GeneralLoop>
GPSS_HOT bool finishAttempt(State& s, Index id, Result result, Index retryGroup) {
    if (result == Result::Refused) {
        wait<Loop>(s, id, retryGroup);
    } else if (result == Result::Go || result == Result::Pause) {
        if (!isOvertaken<Loop>(s, id))
            return false;
        // It goes ahead of the others of its priority.
        s.current.add({-++s.lastSequence, s.transactions[id].priority, id});
    }
    s.isMoving = false;
    if (Loop::isTextbook(s) && s.wantsRescan)
        rewindScan(s);
    return true;
}

} // namespace gpss::runtime
