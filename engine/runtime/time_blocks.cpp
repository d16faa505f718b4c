#include "engine/runtime/time_blocks.h"

#include "engine/runtime/faults.h"

namespace gpss::runtime {
namespace {

/// A Scheduled event with `value`, `mean`, `spread` and `interval` filled in.
StepEvent findInterval(State& s, int at) {
    BlockState& block = s.blocks[at];
    const Instruction& instruction = *block.instruction;
    StepEvent found{.type = StepEvent::Type::Scheduled, .block = at};
    if (block.timesDrawn < std::ssize(instruction.draws)) {
        found.interval = Interval::Given;
        found.value = instruction.draws[static_cast<std::size_t>(block.timesDrawn++)];
    } else {
        found.mean = numberOf(s, block.operands[0]);
        found.spread = numberOf(s, block.operands[1]);
        found.value = found.mean;
    }
    if (found.interval != Interval::Given && instruction.timing == Instruction::Timing::Modified) {
        found.interval = Interval::Modified;
        found.value = found.mean * found.spread;
    } else if (found.interval != Interval::Given && instruction.timing == Instruction::Timing::Spread) {
        found.interval = Interval::Spread;
        if (!s.rules.integerClock)
            found.value = drawSpread<GeneralLoop>(s, found.mean, found.spread);
        else if (found.spread > found.mean)
            failSpread(found.mean, found.spread);
        else
            found.value +=
                std::floor(drawn(s, 1, streamAt(s, 1).uniform()) * (2 * found.spread + 1)) - found.spread;
    }
    if (found.value < 0)
        failNegativeTime(s, instruction, found.value);
    if (s.rules.integerClock)
        found.value = std::trunc(found.value);
    return found;
}

StepEvent findFirstInterval(State& s, int at) {
    double offset = numberOf(s, s.blocks[at].operands[2]);
    if (offset < 0)
        failNegativeTime(s, *s.blocks[at].instruction, offset);
    if (s.rules.integerClock)
        offset = std::trunc(offset);
    StepEvent found = offset == 0 ? findInterval(s, at)
                                  : StepEvent{.type = StepEvent::Type::Scheduled,
                                              .block = at,
                                              .value = offset,
                                              .interval = Interval::Offset};
    if (found.value == 0 && s.rules.firstArrivalAtLeastOne)
        found.value = 1;
    return found;
}

void reportInterval(State& s, StepEvent event, const Transaction& x) {
    if (isObserved(s)) {
        event.transaction = x.number;
        event.time = s.clock + event.value;
        s.events->push_back(event);
    }
}

} // namespace

void failSpread(double mean, double spread) {
    fail(say("negative-time", "The spread %1 is larger than the mean %2, so the time could be negative.\n"
                              "Operand B is half the width of the range: for times from 2 to 8, write 5,3.")
             .arg(spread)
             .arg(mean));
}

void failEntryIntoGenerate(const State& s, int from, int block) {
    if (from + 1 != block) {
        fail(say("enters-generate", "No transaction may enter a GENERATE, but one came to block %1.\n"
                                    "Move the label to the block after the GENERATE.")
                 .arg(describeBlock(s, block)));
    }
    fail(say("enters-generate", "No transaction may enter a GENERATE, but one came to block %1.\n"
                                "End the segment above it with TERMINATE or TRANSFER.")
             .arg(describeBlock(s, block)));
}

void scheduleArrival(State& s, int block) {
    const int attempted = std::exchange(s.attempted, block);
    const Expr* operands = s.blocks[block].operands;
    const bool isFirst = s.blocks[block].generated == 0;
    std::optional<StepEvent> interval;
    std::int32_t priority = 0;
    {
        const ActingFor nobody(s, 0);
        const std::int64_t limit = wholeOr(s, operands[3], INT64_MAX);
        if (s.blocks[block].generated < limit || (limit == 0 && s.rules.zeroLimitMeansNone)) {
            priority = priorityOf(numberOf(s, operands[4]));
            interval = isFirst ? findFirstInterval(s, block) : findInterval(s, block);
        } else if (s.rules.drawsPastLimit) {
            findInterval(s, block);
        }
    }
    if (interval) {
        const Index id = create(s, block, priority);
        ++s.blocks[block].generated;
        Transaction& next = s.transactions[id];
        next.markTime = s.clock + interval->value;
        reportInterval(s, *interval, next);
        if (interval->value > 0 || (isFirst && s.isScan))
            schedule(s, next, id, next.markTime);
        else
            makeReady(s, id);
    }
    s.attempted = attempted;
}

int awaitedGenerate(const State& s, const Transaction& x) {
    return x.block == 0 && s.blocks[x.nextBlock].verb == Verb::Generate ? x.nextBlock : 0;
}

void replaceArrival(State& s, Index id, int block) {
    Transaction& x = s.transactions[id];
    // One that is sent to its own GENERATE only arrives early, and schedules its successor as usual.
    const bool arrivesEarly = x.place == Place::Current && x.nextBlock == block;
    x.markTime = s.clock;
    if (arrivesEarly)
        return;
    s.transactions.keepSpare();
    scheduleArrival(s, block);
    s.transactions.keepSpare();
}

void leaveGenerate(State& s, Transaction& x) {
    x.clear(Flag::InGenerate);
    if (s.events != nullptr || s.isElaborate || s.reads.isOn) {
        scheduleArrival(s, x.block);
    } else {
        const int attempted = std::exchange(s.attempted, x.block);
        scheduleSuccessor<ScanLoop>(s, x.block);
        s.attempted = attempted;
    }
}

void amendTermination(State& s) {
    std::ranges::find(s.events->rbegin(), s.events->rend(), StepEvent::Type::Terminated, &StepEvent::type)
        ->count = s.terminationCount;
}

Flow advanceInGeneral(const Attempt& a) {
    State& s = a.s;
    if (a.x.has(Flag::InGenerate))
        leaveGenerate(s, a.x);
    const StepEvent interval = findInterval(s, a.at);
    if (interval.value > 0 && a.x.has(Flag::Preempted))
        return refuse(s, Place::Interrupt, {Kind::Facility, s.extras[a.x.extra].preemptedAt.back()});
    enter(a);
    if (interval.value == 0)
        return Flow::Go;
    reportInterval(s, interval, a.x);
    schedule(s, a.x, a.id, s.clock + interval.value);
    return Flow::Parked;
}

} // namespace gpss::runtime
