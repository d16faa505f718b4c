#pragma once

// The times of GENERATE and ADVANCE, and the scheduling of the next arrival.

#include "engine/runtime/blocks/negative_time.h"
#include "engine/runtime/chains/movement.h"
#include "engine/runtime/expressions/draws.h"

namespace gpss::runtime {

[[noreturn]] void failSpread(double mean, double spread);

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

} // namespace gpss::runtime
