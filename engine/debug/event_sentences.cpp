#include "engine/debug/event_sentences.h"

#include "engine/debug/phase_table.h"

namespace gpss {
namespace {

/// A block typed in the console has no number.
BlockRow blockOrNone(const Simulation& simulation, int block) {
    return block >= 1 && block <= static_cast<int>(blockCount(simulation)) ? blockRow(simulation, block)
                                                                           : BlockRow();
}

std::string statementOf(const BlockRow& block) {
    return QString::fromStdString(block.text).simplified().toStdString();
}

std::string addressOf(const Simulation& simulation, int block) {
    const std::string label = blockOrNone(simulation, block).label;
    return std::to_string(block) + (label.empty() ? "" : " (" + label + ")");
}

/// Its arguments are the transaction and the entity.
std::optional<Message> sentenceOfUse(Verb verb, bool isBrief) {
    switch (verb) {
    case Verb::Seize:
    case Verb::Preempt: return say("step", "Transaction %1 seizes facility %2.");
    case Verb::Release:
    case Verb::Return: return say("step", "Transaction %1 releases facility %2.");
    case Verb::Enter: return say("step", "Transaction %1 enters storage %2.");
    case Verb::Leave: return say("step", "Transaction %1 leaves storage %2.");
    case Verb::Favail: return say("step", "Transaction %1 makes facility %2 available.");
    case Verb::Funavail: return say("step", "Transaction %1 makes facility %2 unavailable.");
    default: break;
    }
    if (!isBrief && verb == Verb::Queue)
        return say("step", "Transaction %1 joins queue %2, which times its wait.");
    if (!isBrief && verb == Verb::Depart)
        return say("step", "Transaction %1 departs from queue %2: its wait is recorded.");
    return std::nullopt;
}

std::optional<Message> sentenceOfBranch(const StepEvent& event, const BlockRow& block, int nextBlock,
                                        const Simulation& simulation) {
    if (nextBlock == 0)
        return std::nullopt;
    const bool goesStraight = nextBlock == event.block + 1;
    if (block.verb == Verb::Test || block.verb == Verb::Gate) {
        if (goesStraight)
            return say("step", "%2 holds, so transaction %1 goes straight on.")
                .arg(event.transaction)
                .arg(statementOf(block));
        return say("step", "%2 does not hold, so transaction %1 is sent to block %3.")
            .arg(event.transaction)
            .arg(statementOf(block))
            .arg(addressOf(simulation, nextBlock));
    }
    if (block.verb != Verb::Transfer && (goesStraight || block.verb != Verb::Loop))
        return std::nullopt;
    return say("step", "%2 sends transaction %1 to block %3.")
        .arg(event.transaction)
        .arg(statementOf(block))
        .arg(addressOf(simulation, nextBlock));
}

/// Its arguments are the transaction, the sum and the interval, and then the two that made the interval.
Message sentenceOfArrival(Interval interval, bool wasDrawn) {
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
    return say("step", "Transaction %1 is put on the FEC to arrive at %2.");
}

Message sentenceOfDelay(Interval interval, bool wasDrawn) {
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
    return say("step", "Transaction %1 goes to the FEC until %2.");
}

} // namespace

std::string verbAt(const Simulation& simulation, int block) {
    const BlockRow row = blockOrNone(simulation, block);
    return row.text.empty() ? "?" : std::string(infoOf(row.verb).name);
}

std::optional<Message> sentenceOfEntry(const StepEvent& event, int nextBlock, bool isBrief,
                                       const Simulation& simulation) {
    const BlockRow block = blockOrNone(simulation, event.block);
    if (event.entity.kind != Kind::None) {
        const std::string entity = entityName(simulation, event.entity);
        if (event.other != 0) {
            return say("step", "%2 is handed at once to transaction %1, which was waiting for it and now "
                               "returns to the CEC.")
                .arg(event.transaction)
                .arg(entity);
        }
        if (auto use = sentenceOfUse(block.verb, isBrief))
            return std::move(*use).arg(event.transaction).arg(entity);
    }
    if (auto branch = sentenceOfBranch(event, block, nextBlock, simulation))
        return branch;
    switch (block.verb) {
    case Verb::Generate: return say("step", "Transaction %1 enters the model.").arg(event.transaction);
    case Verb::Buffer:
        return say("step", "Transaction %1 stops at BUFFER to let the others on the CEC move.")
            .arg(event.transaction);
    case Verb::Terminate: return std::nullopt;
    case Verb::Priority:
    case Verb::Logic: isBrief = false; break;
    default: break;
    }
    if (isBrief || block.text.empty())
        return std::nullopt;
    return say("step", "Transaction %1 enters block %2, %3.")
        .arg(event.transaction)
        .arg(event.block)
        .arg(statementOf(block));
}

Message sentenceOfScheduling(const StepEvent& event, const StepEvent* draw, const Simulation& simulation) {
    const bool isArrival = blockOrNone(simulation, event.block).verb == Verb::Generate;
    if (event.value == 0) {
        return (isArrival
                    ? say("step", "Transaction %1 is to arrive after an interval of 0, that is, at once.")
                    : say("step", "Transaction %1 is delayed by 0, so it can move on at once."))
            .arg(event.transaction);
    }
    // Subtracting the interval may leave a rounding error where the clock was 0.
    const double from = event.time == event.value ? 0 : event.time - event.value;
    const QString sum = clockText(from) + " + " + clockText(event.value) + " = " + clockText(event.time);
    Message sentence = (isArrival ? sentenceOfArrival : sentenceOfDelay)(event.interval, draw != nullptr)
                           .arg(event.transaction)
                           .arg(sum)
                           .arg(clockText(event.value));
    if (event.interval == Interval::Spread || event.interval == Interval::Modified)
        return std::move(sentence).arg(clockText(event.mean)).arg(clockText(event.spread));
    if (draw != nullptr)
        return std::move(sentence).arg(draw->stream);
    return sentence;
}

Message sentenceOfRefusal(const StepEvent& event, const Simulation& simulation) {
    const BlockRow block = blockOrNone(simulation, event.block);
    const auto about = [&](Message sentence) {
        return std::move(sentence)
            .arg(event.transaction)
            .arg(verbAt(simulation, event.block))
            .arg(entityName(simulation, event.entity));
    };
    const bool takes = block.verb == Verb::Seize || block.verb == Verb::Preempt || block.verb == Verb::Enter;
    if (event.entity.kind == Kind::Facility && event.other != 0)
        return about(say("step", "Transaction %1 cannot enter %2: %3 is held by transaction %4."))
            .arg(event.other);
    if (takes && event.entity.kind == Kind::Storage && static_cast<double>(event.demand) > event.value) {
        return about(say("step", "Transaction %1 cannot enter %2: it needs %4 of %3, which has %5 free."))
            .arg(event.demand)
            .arg(event.value);
    }
    if (takes)
        return about(say("step", "Transaction %1 cannot enter %2: %3 is unavailable."));
    Message sentence = say("step", "Transaction %1 cannot enter %2 while it is preempted.");
    if (block.verb == Verb::Test || block.verb == Verb::Gate)
        sentence = say("step", "Transaction %1 cannot enter %2: the condition does not hold.");
    else if (block.verb != Verb::Advance)
        sentence = say("step", "Transaction %1 cannot get past %2: no way out of it is open.");
    return std::move(sentence).arg(event.transaction).arg(statementOf(block));
}

std::optional<Message> sentenceOfMove(const StepEvent& event, const Simulation& simulation) {
    const auto about = [&](Message sentence) {
        return std::move(sentence).arg(event.transaction).arg(entityName(simulation, event.entity));
    };
    switch (event.to) {
    case Place::Delay: return about(say("step", "Transaction %1 leaves the CEC for the delay chain of %2."));
    case Place::Pending:
        return about(say("step", "Transaction %1 leaves the CEC for the pending chain of %2."));
    case Place::Retry:
        return about(
            say("step", "Transaction %1 leaves the CEC for a retry chain, until what it tested changes."));
    case Place::User: return about(say("step", "Transaction %1 leaves the CEC for user chain %2."));
    case Place::Match:
        return about(say("step", "Transaction %1 leaves the CEC to wait for its relatives in block %2."));
    case Place::Current: break;
    default: return std::nullopt;
    }
    switch (event.from) {
    case Place::User:
        return about(say("step", "Transaction %1 is taken off user chain %2, and returns to the CEC."));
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

Message sentenceOfTermination(const StepEvent& event, const Simulation& simulation) {
    const BlockRow block = blockOrNone(simulation, event.block);
    if (block.verb == Verb::Assemble)
        return say("step", "Transaction %1 is assembled into its relative, and is destroyed.")
            .arg(event.transaction);
    if (statementOf(block).find(' ') == std::string::npos)
        return say("step", "Transaction %1 leaves the model.").arg(event.transaction);
    return say("step", "Transaction %1 leaves the model; the termination count is now %2.")
        .arg(event.transaction)
        .arg(event.terminationCount);
}

} // namespace gpss
