#pragma once

// GENERATE, ADVANCE and TERMINATE.

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

[[noreturn]] void failEntryIntoGenerate(const State& s, int from, int block);

Result advanceInGeneral(const Attempt& a);
/// Puts the new termination count in the last Terminated event.
void amendTermination(State& s);

template <class Loop>
GPSS_HOT Result generate(const Attempt& a) {
    if (a.x.block != 0) [[unlikely]]
        failEntryIntoGenerate(a.s, a.x.block, a.at);
    enter<Loop>(a);
    if (Loop::isTextbook(a.s))
        a.x.set(Flag::InGenerate);
    else
        scheduleSuccessor<Loop>(a.s, a.at);
    return Result::Go;
}

template <class Loop>
GPSS_HOT Result advance(const Attempt& a) {
    if (Loop::kIsGeneral || !a.block.isPlain || a.x.has(Flag::Preempted))
        return advanceInGeneral(attemptAt(a.s, a.id, a.at));
    if (Loop::isTextbook(a.s) && a.x.has(Flag::InGenerate))
        leaveGenerate(a.s, a.x);
    const double time = plainInterval<Loop>(a.s, a.block);
    enter<Loop>(a);
    if (time == 0) [[unlikely]]
        return Result::Go;
    schedule<Loop>(a.s, a.x, a.id, a.s.clock + time);
    return Result::Parked;
}

template <class Loop>
GPSS_HOT Result terminate(const Attempt& a) {
    State& s = a.s;
    enter<Loop>(a);
    if (a[0].isEmpty()) {
        destroy<Loop>(s, a.x, a.id);
        return Result::Parked;
    }
    const std::int64_t amount = amountOf(s, a[0]);
    destroy<Loop>(s, a.x, a.id);
    s.terminationCount -= amount;
    if (isObserved<Loop>(s))
        amendTermination(s);
    wake(s, s.pseudoEntities[kTerminationCause.index]);
    return s.terminationCount <= s.order.threshold && amount != 0 ? Result::Ended : Result::Parked;
}

} // namespace gpss::runtime
