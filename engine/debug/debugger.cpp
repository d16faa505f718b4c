#include "engine/debug/debugger.h"

#include "engine/debug/debugger_parts.h"
#include "engine/debug/sentences.h"
#include "engine/debug/statements.h"

#include <algorithm>

namespace gpss {

Debugger::Parts::Parts(std::shared_ptr<const Program> program, DebuggerOptions given)
    : options(std::move(given)), present{Simulation(std::move(program), options.settings)},
      history(present, options), recording(options.chainLimit) {
    recording.restart(present);
}

std::optional<Stop> Debugger::Parts::rest() const {
    const Simulation& simulation = present.simulation;
    switch (present.outcome) {
    case Outcome::Idle:
        if (simulation.terminationCount() > 0) // a console command has followed a halt
            return Stop::Halted;
        if (simulation.startCount() == 0 && simulation.clockUpdates() == 0 && !simulation.startsItself())
            return Stop::NeedsStart;
        return Stop::Finished;
    case Outcome::Exited: return Stop::Finished;
    case Outcome::Halted: return Stop::Halted;
    case Outcome::Failed: return Stop::Failed;
    default: return std::nullopt;
    }
}

Probe Debugger::Parts::probeOf(const std::string& expression) {
    return {expression, shown(), inside ? runningProcedure(shown()) : nullptr};
}

Debugger::Debugger(std::shared_ptr<const Program> program, DebuggerOptions options)
    : parts_(std::make_unique<Parts>(std::move(program), std::move(options))) {}

Debugger::~Debugger() = default;

Stop Debugger::go(const Goal& goal, Duration slice) {
    try {
        return parts_->go(goal, slice);
    } catch (const Interruption& interruption) {
        parts_->recover(interruption.lastIntact);
        return Stop::Interrupted;
    }
}

bool Debugger::stepBack(StepSize size) {
    const Moment from = moment();
    if (exactMoment() == ExactMoment{})
        return false;
    try {
        parts_->stepBack(size);
    } catch (const Interruption&) {
        parts_->recording.abandon();
        parts_->recover(from);
    }
    return true;
}

void Debugger::stepBackStatement() {
    parts_->search([this] { parts_->stepBackStatement(); });
}

void Debugger::runBack() {
    parts_->search([this] { parts_->runBack(); });
}

std::optional<Culprit> Debugger::goToChange(const Subject& subject) {
    std::optional<Culprit> culprit;
    parts_->search([&] { culprit = parts_->goToChange(subject); });
    return culprit;
}

void Debugger::seek(const Moment& moment) {
    try {
        parts_->goTo(Moment(std::min(moment, parts_->furthest)), std::nullopt);
    } catch (const Interruption& interruption) {
        parts_->recording.abandon();
        parts_->recover(interruption.lastIntact);
    }
}

void Debugger::seekTick(std::uint64_t tick) {
    seek(parts_->history.momentAfterTick(tick));
}

Sent Debugger::send(const std::string& text) {
    try {
        return parts_->send(text);
    } catch (const Interruption& interruption) {
        parts_->recover(interruption.lastIntact);
        return {};
    }
}

void Debugger::saveFiles() {
    // In the past, the files already hold more than the simulation knows.
    if (parts_->options.host != nullptr && moment() == furthest())
        parts_->shown().saveFiles(*parts_->options.host);
}

void Debugger::recordRecentPast() {
    try {
        parts_->recordRecentPast();
    } catch (const Interruption& interruption) {
        parts_->recording.abandon();
        parts_->recover(interruption.lastIntact);
    }
}

const Simulation& Debugger::simulation() const {
    return parts_->shown();
}

Moment Debugger::moment() const {
    return parts_->present.moment;
}

ExactMoment Debugger::exactMoment() const {
    return parts_->exactMoment();
}

std::optional<Span> Debugger::nextStatement() const {
    return parts_->inside ? std::optional(parts_->inside->span) : std::nullopt;
}

Moment Debugger::furthest() const {
    return parts_->furthest;
}

std::optional<Stop> Debugger::rest() const {
    return parts_->rest();
}

void Debugger::setHistoryBytes(std::size_t bytes) {
    parts_->options.historyBytes = bytes;
    parts_->history.thin(parts_->present.moment);
}

std::uint64_t Debugger::clockUpdates() const {
    return simulation().clockUpdates();
}

std::size_t Debugger::historyBytes() const {
    return parts_->history.bytes() + parts_->recording.bytes();
}

const std::vector<StepEvent>& Debugger::events() const {
    return parts_->events;
}

std::vector<Sentence> Debugger::sentences() const {
    std::vector<Sentence> sentences;
    const auto append = [&](const auto& more) {
        for (const auto& each : more)
            sentences.push_back({each});
    };
    append(parts_->stopReasons);
    if (parts_->inside)
        append(explainPause(parts_->inside->span, simulation()));
    else
        append(explain(events(), simulation()));
    if (exactMoment() == ExactMoment{})
        sentences.push_back(
            {say("stop", "The clock is at 0 and both chains are empty. The input phase comes first.")});
    if (const std::optional<Stop> stop = rest())
        append(explainRest(*stop, simulation()));
    return sentences;
}

std::vector<PhaseRow> Debugger::phaseRows() const {
    return parts_->recording.phaseRows(parts_->present);
}

StayHistory Debugger::stayHistory() const {
    if (parts_->recording.isAbandoned())
        return {simulation().clock(), simulation().clock(), {}};
    return parts_->recording.stays().history(parts_->present.simulation);
}

Path Debugger::pathOf(std::int64_t transaction) {
    recordRecentPast();
    if (parts_->recording.isAbandoned())
        return {};
    try {
        return parts_->paths.find(transaction, parts_->recording, parts_->history);
    } catch (const Interruption&) {
        return {};
    }
}

void Debugger::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    parts_->triggers.set(std::move(breakpoints), simulation());
}

std::vector<std::optional<Message>> Debugger::breakpointProblems() const {
    return parts_->triggers.problems();
}

WatchValue Debugger::watch(const std::string& expression) const {
    return {expression, parts_->probeOf(expression).valueIn(parts_->shown())};
}

WaitNotes Debugger::waitNotes(const TransactionRow& row) const {
    return waitNotesOf(parts_->shown(), row);
}

bool Debugger::isExpression(const std::string& text) const {
    return isBareExpression(text, parts_->probeOf(text));
}

void Debugger::setSampled(const std::vector<std::string>& expressions) {
    if (expressions == parts_->sampler.expressions())
        return;
    try {
        parts_->sampler.set(expressions, parts_->present, parts_->history);
    } catch (const Interruption&) {
        return; // Only a copy was interrupted. The series will have a gap.
    }
}

std::vector<SampledSeries> Debugger::series() const {
    return parts_->sampler.series(parts_->present);
}

} // namespace gpss
