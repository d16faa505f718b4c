#include "engine/debug/triggers.h"

#include "engine/debug/statements.h"
#include "engine/runtime/chains/movement.h"
#include "engine/runtime/inspect.h"

#include <algorithm>

namespace gpss {
namespace {

bool isTrue(const Probe& condition, Simulation& simulation, std::optional<std::uint32_t> reader = {}) {
    return condition.numberIn(simulation, reader).value_or(0) != 0;
}

} // namespace

bool Triggers::Armed::stopsOn(std::int64_t newHits, const ExactMoment& moment) {
    if (newHits == 0 || breakpoint.hitCount <= 1)
        return newHits != 0;
    if (isCounting() && moment > lastCounted) {
        hits += newHits;
        lastCounted = moment;
    }
    return !isCounting() && moment >= lastCounted;
}

bool Triggers::Armed::isHitBy(const StepEvent& event, Simulation& simulation) const {
    if (breakpoint.type == Breakpoint::Type::Tie)
        return event.type == StepEvent::Type::ClockAdvanced && event.dueCount > 1;
    const bool isWanted = breakpoint.type == Breakpoint::Type::Transaction
                              ? event.transaction == breakpoint.number
                              : block != 0 && event.block == block;
    if (event.type != StepEvent::Type::Entered || !isWanted)
        return false;
    if (!condition || isTestedBeforeEntry)
        return !condition || held;
    // A waiter that is handed a facility or a storage enters its block without being the active transaction.
    const runtime::State& s = simulation.state();
    const bool isActive = s.transactions[s.active].number == event.transaction;
    return isTrue(*condition, simulation,
                  isActive ? s.active : runtime::findTransaction(s, event.transaction));
}

Message Triggers::Armed::sentence() const {
    switch (breakpoint.type) {
    case Breakpoint::Type::Transaction:
        return say("breakpoint", "Stopped at the breakpoint on transaction %1.").arg(breakpoint.number);
    case Breakpoint::Type::Condition:
        return say("breakpoint", "Stopped because %1 has become true.").arg(breakpoint.condition);
    case Breakpoint::Type::Tie: return say("breakpoint", "Stopped at a time tie.");
    case Breakpoint::Type::Block:
    case Breakpoint::Type::Line: break;
    }
    return block != 0 ? say("breakpoint", "Stopped at the breakpoint on block %1.").arg(block)
                      : say("breakpoint", "Stopped at the breakpoint on line %1.").arg(breakpoint.number);
}

void Triggers::set(std::vector<Breakpoint> breakpoints, const Simulation& simulation) {
    breakpoints_ = std::move(breakpoints);
    refresh(simulation);
}

/// Finds the breakpoint's block or statement, and reads its condition. Returns why it cannot work, if so.
std::optional<Message> Triggers::locate(Armed& armed, const Simulation& simulation) {
    const Breakpoint& breakpoint = armed.breakpoint;
    LineTarget target;
    if (breakpoint.type == Breakpoint::Type::Line) {
        target = targetAtLine(simulation, breakpoint.number);
        if (!target.exists())
            return say("breakpoint", "There is no block or statement at or below line %1.")
                .arg(breakpoint.number);
    } else if (breakpoint.type == Breakpoint::Type::Block) {
        if (breakpoint.number < 1 || breakpoint.number > static_cast<std::int64_t>(blockCount(simulation)))
            return say("breakpoint", "The model has no block %1.").arg(breakpoint.number);
        target.block = static_cast<int>(breakpoint.number);
    }
    armed.block = target.block;
    armed.statement = target.statement;
    armed.procedure = target.procedure;
    if (breakpoint.condition.empty() && breakpoint.type != Breakpoint::Type::Condition)
        return std::nullopt;
    const Verb verb = blockRow(simulation, target.block).verb;
    armed.isTestedBeforeEntry = verb == Verb::Terminate || verb == Verb::Assemble;
    return armed.condition.emplace(breakpoint.condition, simulation, target.procedure).problem();
}

void Triggers::refresh(const Simulation& simulation) {
    const std::vector<Armed> before = std::exchange(armed_, {});
    problems_.clear();
    for (const Breakpoint& breakpoint : breakpoints_) {
        Armed armed{.breakpoint = breakpoint};
        if (problems_.emplace_back(locate(armed, simulation)) || !breakpoint.isEnabled)
            continue;
        if (const auto same = std::ranges::find(before, breakpoint, &Armed::breakpoint);
            same != before.end()) {
            armed.hits = same->hits;
            armed.lastCounted = same->lastCounted;
        } else if (armed.isCounting()) {
            countedTo_ = {};
        }
        armed_.push_back(std::move(armed));
    }
}

void Triggers::arm(Simulation& simulation) {
    for (Armed& armed : armed_)
        armed.held =
            armed.breakpoint.type == Breakpoint::Type::Condition && isTrue(*armed.condition, simulation);
}

bool Triggers::stopsAtStatements() const {
    return std::ranges::any_of(armed_, [](const Armed& armed) { return armed.statement.line != 0; });
}

std::optional<ExactMoment> Triggers::uncountedFrom() const {
    return std::ranges::any_of(armed_, &Armed::isCounting) ? std::optional(countedTo_) : std::nullopt;
}

void Triggers::forgetAfter(const ExactMoment& moment) {
    countedTo_ = std::min(countedTo_, moment);
    for (Armed& armed : armed_) {
        if (armed.lastCounted > moment) {
            armed.hits = 0;
            armed.lastCounted = {};
            countedTo_ = {};
        }
    }
}

void Triggers::beforeAttempt(int block, Simulation& simulation) {
    for (Armed& armed : armed_) {
        if (armed.isTestedBeforeEntry && armed.block == block)
            armed.held = isTrue(*armed.condition, simulation);
    }
}

std::optional<Message> Triggers::checkStatement(const ExactMoment& moment, const Span& statement,
                                                Simulation& simulation) {
    countedTo_ = std::max(countedTo_, moment);
    std::optional<Message> sentence;
    for (Armed& armed : armed_) {
        // A procedure that was typed in the console may have a statement at the same line and column.
        if (armed.statement != statement || armed.procedure != runningProcedure(simulation))
            continue;
        if (armed.stopsOn(!armed.condition || isTrue(*armed.condition, simulation) ? 1 : 0, moment))
            sentence = armed.sentence();
    }
    return sentence;
}

std::optional<Message> Triggers::checkStep(const ExactMoment& moment, std::span<const StepEvent> events,
                                           Simulation& simulation) {
    countedTo_ = std::max(countedTo_, moment);
    std::optional<Message> sentence;
    for (Armed& armed : armed_) {
        std::int64_t hits = 0;
        if (armed.breakpoint.type == Breakpoint::Type::Condition) {
            const bool hadHeld = std::exchange(armed.held, isTrue(*armed.condition, simulation));
            hits = armed.held && !hadHeld ? 1 : 0;
        } else {
            hits = std::ranges::count_if(
                events, [&](const StepEvent& event) { return armed.isHitBy(event, simulation); });
        }
        if (armed.stopsOn(hits, moment) && !sentence)
            sentence = armed.sentence();
    }
    return sentence;
}

std::optional<std::vector<Tripwire>> Triggers::tripwires(const Moment& moment,
                                                         const Simulation& simulation) const {
    std::vector<Tripwire> wires;
    for (const Armed& armed : armed_) {
        const Breakpoint& breakpoint = armed.breakpoint;
        Tripwire wire{.block = armed.block,
                      .statement = armed.statement,
                      .procedure = armed.procedure,
                      .condition = armed.condition ? armed.condition->compiledFor(simulation) : nullptr,
                      .isTestedBeforeEntry = armed.isTestedBeforeEntry};
        if (breakpoint.type == Breakpoint::Type::Tie || (armed.condition && !wire.condition))
            return std::nullopt;
        if (breakpoint.type == Breakpoint::Type::Transaction) {
            wire.type = Tripwire::Type::Transaction;
            wire.transaction = breakpoint.number;
        } else if (breakpoint.type == Breakpoint::Type::Condition) {
            wire.type = Tripwire::Type::Condition;
        } else if (armed.block == 0) {
            wire.type = Tripwire::Type::Statement;
        }
        if (!simulation.canLookOutFor(wire))
            return std::nullopt;
        // After going back, the hits that come next may have been counted already.
        if (armed.isCounting() && ExactMoment{moment} >= armed.lastCounted)
            wire.hitsToPass = breakpoint.hitCount - armed.hits - 1;
        wires.push_back(std::move(wire));
    }
    return wires;
}

void Triggers::countPassed(std::span<Tripwire> wires, const Moment& moment) {
    countedTo_ = std::max(countedTo_, ExactMoment{moment});
    for (std::size_t index = 0; index < wires.size(); ++index) {
        if (const std::int64_t hits = std::exchange(wires[index].hits, 0); hits != 0) {
            wires[index].hitsToPass -= hits;
            armed_[index].hits += hits;
            armed_[index].lastCounted = {moment};
        }
    }
}

} // namespace gpss
