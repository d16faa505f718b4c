#include "engine/runtime/blocks/arrivals.h"

namespace gpss::runtime {
namespace {

FoundInterval findFirstInterval(State& s, int at) {
    double offset = numberOf(s, s.blocks[at].operands[2]);
    if (offset < 0)
        failNegativeTime(s, *s.blocks[at].instruction, offset);
    if (s.rules.integerClock)
        offset = std::trunc(offset);
    FoundInterval found =
        offset == 0 ? findInterval(s, at) : FoundInterval{.value = offset, .interval = Interval::Offset};
    if (found.value == 0 && s.rules.firstArrivalAtLeastOne)
        found = {.value = 1};
    return found;
}

[[noreturn]] void failSpread(double mean, double spread) {
    fail(say("negative-time", "The spread %1 is larger than the mean %2, so the time could be negative.\n"
                              "Operand B is half the width of the range: for times from 2 to 8, write 5,3.")
             .arg(spread)
             .arg(mean));
}

double drawSpread(State& s, double mean, double spread) {
    if (s.rules.spreadMustFitMean && spread > mean)
        failSpread(mean, spread);
    if (spread == 0 && s.generator == Generator::GpssH)
        return mean;
    return timeAround(mean, spread, drawn(s, 1, streamAt(s, 1).uniform()));
}

} // namespace

FoundInterval findInterval(State& s, int at) {
    BlockState& block = s.blocks[at];
    const Instruction& instruction = *block.instruction;
    FoundInterval found;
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
            found.value = drawSpread(s, found.mean, found.spread);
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

void reportInterval(State& s, int at, const FoundInterval& found, const Transaction& x) {
    if (isObserved(s)) {
        s.events->push_back({.type = StepEvent::Type::Scheduled,
                             .transaction = x.number,
                             .block = at,
                             .value = found.value,
                             .time = s.clock + found.value,
                             .mean = found.mean,
                             .spread = found.spread,
                             .interval = found.interval});
    }
}

void scheduleArrival(State& s, int block) {
    const int attempted = std::exchange(s.attempted, block);
    const Expr* operands = s.blocks[block].operands;
    const bool isFirst = s.blocks[block].generated == 0;
    std::optional<FoundInterval> interval;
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
        reportInterval(s, block, *interval, next);
        if (interval->value > 0 || (isFirst && s.isTextbook))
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
    // A transaction that is sent to its own GENERATE merely arrives early, and schedules its successor as
    // usual.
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
    scheduleArrival(s, x.block);
}

} // namespace gpss::runtime
