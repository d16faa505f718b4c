#pragma once

// Blocks that decide where a transaction goes.

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

Result transferInGeneral(const Attempt& a);
Result gate(const Attempt& a);
Result execute(const Attempt& a);
Result displaceOther(const Attempt& a);
/// COUNT and SELECT.
Result search(const Attempt& a);

template <class Loop>
GPSS_HOT Result transfer(const Attempt& a) {
    if (!a.block.isPlain)
        return transferInGeneral(attemptAt(a.s, a.id, a.at));
    enter<Loop>(a);
    return jumpTo(a, a[1]);
}

template <class Loop>
GPSS_HOT Result test(const Attempt& a) {
    State& s = a.s;
    const bool canRefuse = a[2].isEmpty();
    if (Loop::isTextbook(s) && !canRefuse && a.x.has(Flag::InGenerate))
        leaveGenerate(s, a.x);
    const NotingReads noting(s, canRefuse);
    const double left = numberOf(s, a[0]);
    const double right = numberOf(s, a[1]);
    const bool isTrue = holds(a.instruction().condition, left, right);
    if (isObserved<Loop>(s))
        reportTest(s, a.at, left, right, isTrue);
    if (canRefuse && !isTrue)
        return refuse(s, Place::Retry, {});
    noting.forget();
    enter<Loop>(a);
    return isTrue ? Result::Go : jumpTo(a, a[2]);
}

} // namespace gpss::runtime
