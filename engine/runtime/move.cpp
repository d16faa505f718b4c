#include "engine/runtime/move.h"

#include "engine/runtime/blocks/awaited_value.h"

namespace gpss::runtime {
namespace {

void wait(State& s, Transaction& x, Index id, Index retryGroup) {
    x.set(Flag::Delayed);
    if (s.follower)
        s.follower->refused(s, id, s.attempted);
    if (isObserved(s))
        reportRefusal(s, x, StepEvent::Type::Refused);
    const Refusal& refusal = s.refusal;
    if (refusal.chain == Place::Retry) {
        waitForChange(s, id, retryGroup, awaitedValueOf(s));
    } else if (refusal.chain == Place::Interrupt) {
        setHolder(s, x, Place::Interrupt, refusal.cause);
    } else if (s.isTextbook) {
        noteCause(s, refusal.cause);
        waitForChange(s, id, retryGroup, {});
    } else if (refusal.chain == Place::Pending) {
        setHolder(s, x, Place::Pending, refusal.cause);
        s.facilities[x.holder].pending.append(s.transactions, id);
    } else {
        joinDelayChain(s, x, id, refusal.cause, refusal.demand);
    }
    s.reads.clear();
}

} // namespace

Index beginMove(State& s) {
    const Rank rank = s.current.takeNext(s.transactions);
    activate(s, rank);
    Transaction& x = s.transactions[rank.transaction];
    if (x.retryGroup != 0 || x.has(Flag::Blocked))
        beginRetry(s, rank.transaction);
    unblock(s, x);
    return x.retryGroup != 0 ? takeFromRetryGroup(s, rank) : 0;
}

bool finishAttempt(State& s, Index id, Result result, Index retryGroup) {
    if (result == Result::Refused) {
        wait(s, s.transactions[id], id, retryGroup);
    } else if (result == Result::Go || result == Result::Pause) {
        if (!isOvertaken(s, s.transactions[id]))
            return false;
        // It goes ahead of the others of its priority.
        s.current.add({-++s.lastSequence, s.transactions[id].priority, id});
    }
    endMove(s);
    return true;
}

} // namespace gpss::runtime
