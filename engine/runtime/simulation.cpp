#include "engine/runtime/simulation.h"

#include "engine/model/watch.h"
#include "engine/runtime/commands/commands.h"
#include "engine/runtime/commands/counters.h"
#include "engine/runtime/conditions.h"
#include "engine/runtime/control.h"
#include "engine/runtime/expressions/names.h"
#include "engine/runtime/files/open_files.h"
#include "engine/runtime/fingerprint.h"
#include "engine/runtime/lookout.h"
#include "engine/runtime/peek.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace gpss {

using namespace runtime;

namespace {

/// Lends a state its host and observer for one call.
class Connection {
public:
    Connection(State& s, Host& host, std::vector<StepEvent>* events, const StepObserver* observer = nullptr)
        : s_(s) {
        s.host = &host;
        s.events = events;
        s.observer = observer;
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() {
        s_.host = nullptr;
        s_.events = nullptr;
        s_.observer = nullptr;
    }

private:
    State& s_;
};

Outcome afterTellingHost(Host& host, Outcome outcome) {
    if (outcome == Outcome::Paused || outcome == Outcome::Report || outcome == Outcome::Printed)
        host.pollData();
    else
        host.flushData();
    return outcome;
}

std::uint64_t tickAfter(const State& s, std::uint64_t ticks) {
    return s.ticks + std::min(ticks, UINT64_MAX - s.ticks);
}

/// Typed commands usually wait for the model's next START. But a user who has stopped at a control statement
/// wants them performed there.
bool isBeforeControlStatement(const State& s) {
    const auto latestFirst = std::views::reverse(s.tasks);
    const auto task = std::ranges::find_if(latestFirst, [](const Task& each) {
        return !each.script || each.next < each.script->commands.size();
    });
    return s.ticks != 0 && task != latestFirst.end() && task->script && !task->isInteractive &&
           task->script->commands[task->next]->isControlStatement;
}

/// How long the last START lasts if a timer segment ends it, and otherwise 0.
double timerDuration(const State& s) {
    const auto fixedValue = [&](const Expr& operand) {
        return operand.op == Op::Name ? s.names[operand.index].value.number : operand.constant.number;
    };
    double period = 0;
    for (const BlockState& block : s.blocks) {
        if (block.verb == Verb::Generate)
            period = block.operands[1].isEmpty()
                         ? std::max(fixedValue(block.operands[0]), fixedValue(block.operands[2]))
                         : 0;
        else if (block.verb == Verb::Terminate && period > 0 && fixedValue(block.operands[0]) >= 1)
            return period * std::ceil(static_cast<double>(s.order.count) / fixedValue(block.operands[0]));
        else if (block.verb == Verb::Advance || block.verb == Verb::Transfer || block.verb == Verb::Terminate)
            period = 0;
    }
    return 0;
}

} // namespace

Simulation::Simulation(std::shared_ptr<const Program> program, RunSettings settings)
    : state_(std::make_unique<State>()) {
    loadProgram(*state_, std::move(program), std::move(settings));
}

Simulation::Simulation(const Simulation& other) : state_(std::make_unique<State>(*other.state_)) {}
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

Simulation& Simulation::operator=(const Simulation& other) {
    if (this != &other)
        state_ = std::make_unique<State>(*other.state_);
    return *this;
}

Outcome Simulation::run(Host& host, std::uint64_t ticks) {
    const Connection connection(*state_, host, nullptr);
    return afterTellingHost(host, drive(*state_, tickAfter(*state_, ticks)));
}

Outcome Simulation::step(Host& host, std::vector<StepEvent>& events, const StepObserver* observer) {
    const Connection connection(*state_, host, &events, observer);
    return afterTellingHost(host, drive(*state_, UINT64_MAX));
}

bool Simulation::isInFastLoop() const {
    return runtime::isInFastLoop(*state_);
}

bool Simulation::canLookOutFor(const Tripwire& wire) const {
    return runtime::canLookOutFor(*state_, wire);
}

Outcome Simulation::runPast(Host& host, std::uint64_t ticks, std::span<Tripwire> wires) {
    const Connection connection(*state_, host, nullptr);
    return drivePast(*state_, tickAfter(*state_, ticks), wires);
}

void Simulation::setFollower(std::unique_ptr<Follower> follower) {
    state_->follower.reset(follower.release());
    state_->needsGeneralLoop = true;
}

void Simulation::stopForWantOfMemory() {
    runtime::stopForWantOfMemory(*state_);
}

std::vector<Diagnostic> Simulation::send(Host& host, const std::string& text) {
    std::vector<Diagnostic> diagnostics;
    if (std::shared_ptr<const Script> script = host.translate(text, state_->symbols, diagnostics)) {
        adoptSymbols(*state_, script->symbols);
        if (state_->sent.empty() && isBeforeControlStatement(*state_))
            state_->tasks.push_back({.script = std::move(script), .isInteractive = true});
        else
            state_->sent.push_back(std::move(script));
        state_->error.reset();
        state_->hasExited = false;
    }
    return diagnostics;
}

void Simulation::saveFiles(Host& host) {
    const Connection connection(*state_, host, nullptr);
    try {
        saveOpenFiles(*state_);
    } catch (const Fault& fault) {
        host.warn({Severity::Error, {}, fault.message});
    }
    host.flushData();
}

bool Simulation::hasSentCommands() const {
    const std::vector<Task>& tasks = state_->tasks;
    const bool isInExperiment = std::ranges::count(tasks, Task::Type::Experiment, &Task::type) != 0;
    return !state_->sent.empty() || (!tasks.empty() && !isInExperiment && tasks.back().isInteractive &&
                                     tasks.back().next < tasks.back().script->commands.size());
}

Watch Simulation::watch(const std::string& text, std::vector<Diagnostic>& diagnostics,
                        const Procedure* procedure) const {
    return compileWatch(text, state_->symbols, diagnostics, procedure);
}

std::variant<Datum, Message> Simulation::peek(const Watch& watch, std::optional<std::uint32_t> reader) {
    return peekAt(*state_, *watch, reader.value_or(state_->active)).result;
}

std::optional<Message> Simulation::awaitedCondition(std::uint32_t position) {
    return runtime::awaitedCondition(*state_, position);
}

std::optional<double> Simulation::steadyValue(const Expr& operand, std::uint32_t position) {
    return runtime::steadyNumberOf(*state_, operand, position);
}

std::optional<Simulation> Simulation::withWarmupDiscounted() const {
    if (!state_->isWarm || state_->counterAmounts.empty())
        return {};
    Simulation copy = *this;
    discountCounters(*copy.state_);
    return copy;
}

std::uint64_t Simulation::ticks() const {
    return state_->ticks;
}
std::uint64_t Simulation::clockUpdates() const {
    return state_->clockUpdates;
}
std::uint64_t Simulation::phasesBegun() const {
    return state_->phasesBegun + state_->clockUpdates;
}
double Simulation::clock() const {
    return state_->clock;
}
Phase Simulation::phase() const {
    switch (state_->stage) {
    case Stage::BeforeInput:
    case Stage::InputAtOnce: return Phase::Start;
    case Stage::Input:
    case Stage::AfterInput: return Phase::Input;
    case Stage::AfterClockUpdate: return Phase::ClockUpdate;
    case Stage::Scan:
    case Stage::AfterScan:
    case Stage::ScanAgain: break;
    }
    return Phase::Scan;
}
std::int64_t Simulation::terminationCount() const {
    return state_->terminationCount;
}
std::int64_t Simulation::startCount() const {
    return state_->order.count;
}
Dialect Simulation::dialect() const {
    return state_->symbols->dialect;
}
Scheduler Simulation::scheduler() const {
    return state_->program->scheduler;
}
const std::optional<RunError>& Simulation::error() const {
    return state_->error;
}
const PrintRequest& Simulation::printRequest() const {
    return state_->printRequest;
}
std::uint64_t Simulation::fingerprint() const {
    return fingerprintOf(*state_);
}
std::size_t Simulation::bytes() const {
    return bytesOf(*state_) + (state_->follower ? state_->follower->bytes() : 0);
}

double Simulation::progress() const {
    const State& s = *state_;
    const double counted = ratio(static_cast<double>(s.order.count - s.terminationCount), s.order.count);
    return std::clamp(std::max(counted, ratio(s.clock - s.order.startedAt, timerDuration(s))), 0.0, 1.0);
}

bool Simulation::startsItself() const {
    return std::ranges::any_of(state_->program->script->commands, [](const auto& command) {
        return command->verb == Verb::Start || command->verb == Verb::Step || command->verb == Verb::Conduct;
    });
}

Diagnostic diagnosticOf(const RunError& error) {
    Message message = error.message;
    const Message context = error.transaction != 0
                                ? say("stop", "The run stopped at clock %1, with transaction %2 at block %3.")
                                      .arg(error.clock)
                                      .arg(error.transaction)
                                      .arg(error.block)
                                : say("stop", "The run stopped at clock %1.").arg(error.clock);
    message.sequel.push_back(context);
    return {Severity::Error, error.span, std::move(message)};
}

std::string toText(const Datum& datum) {
    if (const auto* number = std::get_if<double>(&datum))
        return shortNumber(*number);
    const auto* text = std::get_if<std::string>(&datum);
    return text != nullptr ? '"' + *text + '"' : "UNSPECIFIED";
}

} // namespace gpss
