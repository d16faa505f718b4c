#include "engine/debug/event_sentences.h"

#include "engine/debug/block_words.h"
#include "engine/runtime/conditions.h"
#include "engine/runtime/inspect.h"
#include "engine/source/number_text.h"

namespace gpss {
namespace {

/// Its arguments are the transaction, the sum and the interval, and then the two that made the interval.
Message sentenceOfArrival(Interval interval, bool wasDrawn, bool isComputed) {
    switch (interval) {
    case Interval::Spread:
        return say("step", "Transaction %1 is put on the FEC to arrive at %2 (%3 is drawn from %4 ± %5).");
    case Interval::Modified:
        return say("step",
                   "Transaction %1 is put on the FEC to arrive at %2 (%3 is %4 times the function's %5).");
    case Interval::Given:
        return say("step", "Transaction %1 is put on the FEC to arrive at %2 (the draw is %3).");
    case Interval::Offset:
        return say("step",
                   "Transaction %1 is put on the FEC to arrive at %2 (%3 is the offset in operand C).");
    default: break;
    }
    if (wasDrawn)
        return say("step", "Transaction %1 is put on the FEC to arrive at %2 (%3 is drawn with RN%4).");
    if (isComputed)
        return say("step", "Transaction %1 is put on the FEC to arrive at %2 (%3 is the value of %4).");
    return say("step", "Transaction %1 is put on the FEC to arrive at %2.");
}

Message sentenceOfDelay(Interval interval, bool wasDrawn, bool isComputed) {
    switch (interval) {
    case Interval::Spread:
        return say("step", "Transaction %1 goes to the FEC until %2 (%3 is drawn from %4 ± %5).");
    case Interval::Modified:
        return say("step", "Transaction %1 goes to the FEC until %2 (%3 is %4 times the function's %5).");
    case Interval::Given: return say("step", "Transaction %1 goes to the FEC until %2 (the draw is %3).");
    case Interval::Resumed:
        return say(
            "step",
            "Transaction %1 is no longer preempted, and returns to the FEC until %2 (it had %3 left).");
    default: break;
    }
    if (wasDrawn)
        return say("step", "Transaction %1 goes to the FEC until %2 (%3 is drawn with RN%4).");
    if (isComputed)
        return say("step", "Transaction %1 goes to the FEC until %2 (%3 is the value of %4).");
    return say("step", "Transaction %1 goes to the FEC until %2.");
}

Message sentenceOfWaitForRelatives(const StepEvent& event, const StepEvent& result,
                                   const Simulation& simulation) {
    const auto about = [&](Message sentence) {
        return std::move(sentence).arg(event.transaction).arg(addressOf(simulation, result.block));
    };
    if (instructionAt(simulation, result.block).verb == Verb::Match) {
        return about(say("step", "Transaction %1 leaves the CEC to wait in block %2 until a relative reaches "
                                 "block %3."))
            .arg(addressOf(simulation, static_cast<int>(result.value)));
    }
    if (result.value == 0)
        return about(say("step", "Transaction %1 is the last of the relatives that block %2 gathers."));
    return about(say("step", "Transaction %1 leaves the CEC to wait for its relatives in block %2; still "
                             "missing: %3."))
        .arg(result.value);
}

} // namespace

Message sentenceOfScheduling(const StepEvent& event, const StepEvent* draw, const Simulation& simulation) {
    const Instruction& block = instructionAt(simulation, event.block);
    const bool isArrival = block.verb == Verb::Generate && event.interval != Interval::Resumed;
    if (event.value == 0) {
        return (isArrival
                    ? say("step", "Transaction %1 is to arrive after an interval of 0, that is, at once.")
                    : say("step", "Transaction %1 is delayed by 0, so it can move on at once."))
            .arg(event.transaction);
    }
    const bool isComputed = event.interval == Interval::Plain && event.mean != 0 && !block.operands.empty() &&
                            block.operands[0].op != Op::Constant;
    const bool wasDrawn = isComputed && draw != nullptr;
    // Subtracting the interval may leave a rounding error where the clock was 0.
    const double from = event.time == event.value ? 0 : event.time - event.value;
    // The rounded terms may not add up to the rounded sum.
    const bool addsUp =
        clockText(clockText(from).toDouble() + clockText(event.value).toDouble()) == clockText(event.time);
    const QString sum =
        clockText(from) + " + " + clockText(event.value) + (addsUp ? " = " : " ≈ ") + clockText(event.time);
    const bool isModified = event.interval == Interval::Modified;
    const double exact = isModified ? event.mean * event.spread : isComputed ? event.mean : event.value;
    Message sentence = (isArrival ? sentenceOfArrival : sentenceOfDelay)(event.interval, wasDrawn, isComputed)
                           .arg(event.transaction)
                           .arg(sum)
                           .arg(clockText(exact));
    if (exact != event.value)
        sentence.sequel.push_back(say("step", "The clock is an integer, so the fraction is dropped."));
    if (event.interval == Interval::Spread || isModified)
        return std::move(sentence).arg(clockText(event.mean)).arg(clockText(event.spread));
    if (wasDrawn)
        return std::move(sentence).arg(draw->stream);
    return isComputed ? std::move(sentence).arg(runtime::operandTextOf(block, 0)) : std::move(sentence);
}

Message sentenceOfRefusal(const StepEvent& event, const StepEvent* test, const Simulation& simulation) {
    const auto about = [&](Message sentence) {
        return std::move(sentence)
            .arg(event.transaction)
            .arg(verbAt(simulation, event.block))
            .arg(entityName(simulation, event.entity));
    };
    switch (event.obstacle) {
    case Obstacle::Held:
        return about(say("step", "Transaction %1 cannot enter %2: %3 is held by transaction %4."))
            .arg(event.other);
    case Obstacle::HeldForEver:
        return about(say("step",
                         "Transaction %1 cannot enter %2: %3 is held by transaction %4, which has left "
                         "the model."))
            .arg(event.other);
    case Obstacle::LowPriority:
        return about(say("step", "Transaction %1 cannot enter %2: %3 is held by transaction %4, and priority "
                                 "%5 is not > %6."))
            .arg(event.other)
            .arg(event.value)
            .arg(event.comparedWith);
    case Obstacle::AlreadyPreempted:
        return about(say("step",
                         "Transaction %1 cannot enter %2: %3 is preempted already, and transaction %4 "
                         "holds it."))
            .arg(event.other);
    case Obstacle::Unavailable:
        return about(say("step", "Transaction %1 cannot enter %2: %3 is unavailable."));
    case Obstacle::TooFewUnits:
        return about(say("step", "Transaction %1 cannot enter %2: it needs %4 of %3, which has %5 free."))
            .arg(event.demand)
            .arg(event.value);
    case Obstacle::Preempted:
        return about(say("step", "Transaction %1 cannot enter %2 while it is preempted."));
    case Obstacle::NoExit:
        return about(say("step", "Transaction %1 cannot get past %2: no way out of it is open."));
    case Obstacle::Condition:
    case Obstacle::None: break;
    }
    if (test == nullptr)
        return about(say("step", "Transaction %1 cannot enter %2: the condition does not hold."));
    Message sentence = about(say("step", "Transaction %1 cannot enter %2:"));
    sentence.sequel.push_back(runtime::conditionOf(simulation.state(), *test));
    return sentence;
}

std::optional<Message> sentenceOfMove(const StepEvent& event, const StepEvent* result,
                                      const Simulation& simulation) {
    const auto about = [&](Message sentence) {
        return std::move(sentence)
            .arg(event.transaction)
            .arg(entityName(simulation, event.entity))
            .arg(addressOf(simulation, event.toBlock));
    };
    switch (event.to) {
    case Place::Delay: return about(say("step", "Transaction %1 leaves the CEC for the delay chain of %2."));
    case Place::Pending:
        return about(say("step", "Transaction %1 leaves the CEC for the pending chain of %2."));
    case Place::Interrupt: return about(say("step", "Transaction %1 waits on the interrupt chain of %2."));
    case Place::Retry:
        return about(
            say("step", "Transaction %1 leaves the CEC for a retry chain, until what it tested changes."));
    case Place::User: return about(say("step", "Transaction %1 leaves the CEC for user chain %2."));
    case Place::Match:
        return result != nullptr ? std::optional(sentenceOfWaitForRelatives(event, *result, simulation))
                                 : std::nullopt;
    case Place::Current: break;
    case Place::Future:
    case Place::Nowhere: return std::nullopt;
    }
    switch (event.from) {
    case Place::Retry:
        return about(say("step",
                         "What transaction %1 waits for may have changed, so it returns to the CEC and "
                         "will retry block %3."));
    case Place::User:
        return about(say("step",
                         "Transaction %1 is taken off user chain %2, and returns to the CEC, bound for "
                         "block %3."));
    case Place::Match:
        return about(say("step", "The relatives of transaction %1 have come, so it returns to the CEC."));
    case Place::Interrupt:
        return about(say("step", "Transaction %1 returns from its preemption to the CEC."));
    default: return std::nullopt;
    }
}

Message sentenceOfPreemption(const StepEvent& event, const Simulation& simulation) {
    Message sentence =
        event.value > 0
            ? say("step", "Transaction %1 is preempted at %2 by transaction %3, with %4 of its time left.")
            : say("step", "Transaction %1 is preempted at %2 by transaction %3.");
    return std::move(sentence)
        .arg(event.transaction)
        .arg(entityName(simulation, event.entity))
        .arg(event.other)
        .arg(clockText(event.value));
}

Message sentenceOfTermination(const StepEvent& event, const StepEvent* result, const Simulation& simulation) {
    const Instruction& block = instructionAt(simulation, event.block);
    if (block.verb == Verb::Assemble && result != nullptr) {
        return (result->value == 0
                    ? say("step", "Transaction %1 is assembled into its relative, and is destroyed.")
                    : say("step", "Transaction %1 is assembled into its relative, and is destroyed; still "
                                  "missing: %2."))
            .arg(event.transaction)
            .arg(result->value);
    }
    if (block.verb != Verb::Terminate || block.operands[0].isEmpty())
        return say("step", "Transaction %1 leaves the model.").arg(event.transaction);
    return say("step", "Transaction %1 leaves the model; the termination count is now %2.")
        .arg(event.transaction)
        .arg(event.terminationCount);
}

} // namespace gpss
