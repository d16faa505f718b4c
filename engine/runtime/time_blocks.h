#pragma once

// GENERATE, ADVANCE and TERMINATE.

#include "engine/runtime/attempt.h"
#include "engine/runtime/draws.h"
#include "engine/runtime/negative_time.h"

namespace gpss::runtime {

[[noreturn]] void failSpread(double mean, double spread);
[[noreturn]] void failEntryIntoGenerate(const State& s, int from, int block);

/// Schedules a GENERATE's next transaction, unless it has made its last.
void scheduleArrival(State& s, int block);
/// The GENERATE that a transaction has yet to arrive at, or 0.
int awaitedGenerate(const State& s, const Transaction& x);
/// Keeps a GENERATE going whose next transaction has been sent elsewhere, or destroyed, before it arrived.
/// It may move the pool of transactions.
void replaceArrival(State& s, Index id, int block);
Flow advanceInGeneral(const Attempt& a);
/// Puts the new termination count in the last Terminated event.
void amendTermination(State& s);

template <class Loop>
GPSS_HOT double drawSpread(State& s, double mean, double spread) {
    if (s.rules.spreadMustFitMean && spread > mean) [[unlikely]]
        failSpread(mean, spread);
    if (spread == 0 && s.generator == Generator::GpssH) [[unlikely]]
        return mean;
    return (mean - spread) + 2 * spread * drawn<Loop>(s, 1, streamAt<Loop>(s, 1).uniform());
}

/// The time of a plain GENERATE or ADVANCE.
template <class Loop>
GPSS_HOT double plainInterval(State& s, const BlockState& block) {
    const Expr& mean = block.operands[0];
    double time = mean.op == Op::Exponential ? drawExponential<Loop>(s, mean) : numberOf(s, mean);
    if (const Expr& second = block.operands[1]; !second.isEmpty()) {
        const double value = numberOf(s, second);
        time = block.instruction->timing == Instruction::Timing::Spread ? drawSpread<Loop>(s, time, value)
                                                                        : time * value;
    }
    if (time < 0) [[unlikely]]
        failNegativeTime(s, *block.instruction, time);
    return time;
}

template <class Loop>
GPSS_HOT void scheduleSuccessor(State& s, int at) {
    BlockState& block = s.blocks[at];
    if (Loop::kIsGeneral || !block.isPlain) {
        scheduleArrival(s, at);
        return;
    }
    const ActingFor nobody(s, 0);
    const double time = plainInterval<Loop>(s, block);
    const Index id = create<Loop>(s, at, static_cast<std::int32_t>(block.priority));
    ++block.generated;
    Transaction& next = s.transactions[id];
    next.markTime = s.clock + time;
    if (time > 0) [[likely]]
        schedule<Loop>(s, next, id, next.markTime);
    else
        makeReady<Loop>(s, id);
}

template <class Loop>
GPSS_HOT Flow generate(const Attempt& a) {
    if (a.x.block != 0) [[unlikely]]
        failEntryIntoGenerate(a.s, a.x.block, a.at);
    enter<Loop>(a);
    if (Loop::isScan(a.s))
        a.x.set(Flag::InGenerate);
    else
        scheduleSuccessor<Loop>(a.s, a.at);
    return Flow::Go;
}

template <class Loop>
GPSS_HOT Flow advance(const Attempt& a) {
    if (Loop::kIsGeneral || !a.block.isPlain || a.x.has(Flag::Preempted))
        return advanceInGeneral(attemptAt(a.s, a.id, a.at));
    if (Loop::isScan(a.s) && a.x.has(Flag::InGenerate))
        leaveGenerate(a.s, a.x);
    const double time = plainInterval<Loop>(a.s, a.block);
    enter<Loop>(a);
    if (time == 0) [[unlikely]]
        return Flow::Go;
    schedule<Loop>(a.s, a.x, a.id, a.s.clock + time);
    return Flow::Parked;
}

template <class Loop>
GPSS_HOT Flow terminate(const Attempt& a) {
    State& s = a.s;
    enter<Loop>(a);
    if (a[0].isEmpty()) {
        destroy<Loop>(s, a.x, a.id);
        return Flow::Parked;
    }
    const std::int64_t amount = amountOf(s, a[0]);
    destroy<Loop>(s, a.x, a.id);
    s.terminationCount -= amount;
    if (isObserved<Loop>(s))
        amendTermination(s);
    wake(s, s.pseudoEntities[kTerminationCause.index]);
    return s.terminationCount <= s.order.threshold && amount != 0 ? Flow::Ended : Flow::Parked;
}

} // namespace gpss::runtime
