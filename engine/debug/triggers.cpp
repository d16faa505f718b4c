#include "engine/debug/triggers.h"

#include "engine/runtime/inspect.h"

#include <algorithm>

namespace gpss {
namespace {

std::optional<Message> hitBy(const StepEvent& event, const Breakpoint& breakpoint) {
    const bool hasEntered = event.type == StepEvent::Type::Entered;
    if (breakpoint.type == Breakpoint::Type::Block && hasEntered && event.block == breakpoint.number)
        return say("breakpoint", "Stopped at the breakpoint on block %1.").arg(event.block);
    if (breakpoint.type == Breakpoint::Type::Transaction && hasEntered &&
        event.transaction == breakpoint.number)
        return say("breakpoint", "Stopped at the breakpoint on transaction %1.").arg(event.transaction);
    if (breakpoint.type == Breakpoint::Type::Tie && event.type == StepEvent::Type::ClockAdvanced &&
        event.dueCount > 1)
        return say("breakpoint", "Stopped at a time tie.");
    return std::nullopt;
}

} // namespace

Probe::Probe(const std::string& text, const Simulation& simulation) {
    std::vector<Diagnostic> diagnostics;
    watch = simulation.watch(text, diagnostics);
    if (watch)
        return;
    const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    problem = error != diagnostics.end() ? error->message : say("watch", "This is not an expression.");
}

std::variant<Datum, Message> Probe::valueIn(Simulation& simulation) const {
    if (problem)
        return *problem;
    return simulation.peek(watch);
}

std::optional<double> Probe::numberIn(Simulation& simulation) const {
    const auto value = valueIn(simulation);
    const double* number = std::get_if<double>(std::get_if<Datum>(&value));
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

int blockAtLine(const Simulation& simulation, std::int64_t line) {
    // The line numbers of GPSS/PC may order the blocks otherwise than the text does.
    int nearest = 0;
    int nearestLine = std::numeric_limits<int>::max();
    for (int block = 1; block <= static_cast<int>(blockCount(simulation)); ++block) {
        const Span span = blockRow(simulation, block).span;
        if (span.file == 0 && span.line >= line && span.line < nearestLine) {
            nearest = block;
            nearestLine = span.line;
        }
    }
    return nearest;
}

void Triggers::set(std::vector<Breakpoint> breakpoints, const Simulation& simulation) {
    breakpoints_ = std::move(breakpoints);
    refresh(simulation);
}

void Triggers::refresh(const Simulation& simulation) {
    armed_.clear();
    problems_.clear();
    for (const Breakpoint& breakpoint : breakpoints_) {
        Armed armed{breakpoint, std::nullopt};
        std::optional<Message>& problem = problems_.emplace_back();
        if (breakpoint.type == Breakpoint::Type::Line) {
            armed.breakpoint = {Breakpoint::Type::Block, blockAtLine(simulation, breakpoint.number)};
            if (armed.breakpoint.number == 0)
                problem = say("breakpoint", "There is no block at or below line %1.").arg(breakpoint.number);
        } else if (breakpoint.type == Breakpoint::Type::Block) {
            if (breakpoint.number < 1 ||
                breakpoint.number > static_cast<std::int64_t>(blockCount(simulation)))
                problem = say("breakpoint", "The model has no block %1.").arg(breakpoint.number);
        } else if (breakpoint.type == Breakpoint::Type::Condition) {
            problem = armed.probe.emplace(breakpoint.condition, simulation).problem;
        }
        if (breakpoint.isEnabled && !problem)
            armed_.push_back(std::move(armed));
    }
}

void Triggers::arm(Simulation& simulation) {
    for (Armed& armed : armed_)
        armed.held = armed.probe && armed.probe->numberIn(simulation).value_or(0) != 0;
}

std::optional<Message> Triggers::check(std::span<const StepEvent> events, Simulation& simulation) {
    for (Armed& armed : armed_) {
        if (armed.probe) {
            const bool hadHeld = armed.held;
            armed.held = armed.probe->numberIn(simulation).value_or(0) != 0;
            if (armed.held && !hadHeld)
                return say("breakpoint", "Stopped because %1 has become true.")
                    .arg(armed.breakpoint.condition);
            continue;
        }
        for (const StepEvent& event : events) {
            if (auto message = hitBy(event, armed.breakpoint))
                return message;
        }
    }
    return std::nullopt;
}

} // namespace gpss
