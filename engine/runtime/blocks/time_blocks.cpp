#include "engine/runtime/blocks/time_blocks.h"

#include "engine/runtime/state/faults.h"

namespace gpss::runtime {
namespace {

[[noreturn]] void failEntryIntoGenerate(const State& s, int from, int block) {
    if (from + 1 != block) {
        fail(say("enters-generate", "No transaction may enter a GENERATE, but one came to block %1.\n"
                                    "Move the label to the block after the GENERATE.")
                 .arg(describeBlock(s, block)));
    }
    fail(say("enters-generate", "No transaction may enter a GENERATE, but one came to block %1.\n"
                                "End the segment above it with TERMINATE or TRANSFER.")
             .arg(describeBlock(s, block)));
}

/// Puts the new termination count in the last Terminated event.
void amendTermination(State& s) {
    std::ranges::find(s.events->rbegin(), s.events->rend(), StepEvent::Type::Terminated, &StepEvent::type)
        ->terminationCount = s.terminationCount;
}

} // namespace

Result advance(const Attempt& a) {
    State& s = a.s;
    if (a.x.has(Flag::InGenerate))
        leaveGenerate(s, a.x);
    const FoundInterval interval = findInterval(s, a.at);
    if (interval.value > 0 && a.x.has(Flag::Preempted))
        return refuse(s, Place::Interrupt, {Kind::Facility, s.extras[a.x.extra].preemptedAt.back()});
    enter(a);
    reportInterval(s, a.at, interval, a.x);
    if (interval.value == 0)
        return Result::Go;
    schedule(s, a.x, a.id, s.clock + interval.value);
    return Result::Parked;
}

Result generate(const Attempt& a) {
    if (a.x.block != 0)
        failEntryIntoGenerate(a.s, a.x.block, a.at);
    enter(a);
    if (a.s.isTextbook)
        a.x.set(Flag::InGenerate);
    else
        scheduleArrival(a.s, a.at);
    return Result::Go;
}

Result terminate(const Attempt& a) {
    State& s = a.s;
    enter(a);
    if (a[0].isEmpty()) {
        destroy(s, a.x, a.id);
        return Result::Parked;
    }
    const std::int64_t amount = amountOf(s, a[0]);
    destroy(s, a.x, a.id);
    s.terminationCount -= amount;
    if (isObserved(s))
        amendTermination(s);
    wake(s, s.pseudoEntities[kTerminationCause.index]);
    return s.terminationCount <= s.order.threshold && amount != 0 ? Result::Ended : Result::Parked;
}

} // namespace gpss::runtime
