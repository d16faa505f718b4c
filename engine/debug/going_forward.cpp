#include "engine/debug/debugger_parts.h"
#include "engine/debug/network_tracker.h"
#include "engine/debug/statements.h"

#include <algorithm>

namespace gpss {
namespace {

constexpr std::size_t kMostEventsKept = 4000;
constexpr unsigned kStepsBetweenClockReadings = 32;
/// Stepping begins this many ticks before a possible hit, so that it sees the whole of the move.
constexpr std::uint64_t kTicksSteppedBeforeHit = 64;
/// About so many ticks are replayed in the time in which one is stepped. Each alarm costs a replay. So before
/// it risks one, a run steps for as long as that replay would take, and frequent alarms do little harm.
constexpr std::uint64_t kTicksReplayedPerStep = 16;
constexpr std::uint64_t kTicksBetweenAskingForTripwires = 4096;

bool startsRun(std::span<const StepEvent> events) {
    return std::ranges::any_of(events, [](const StepEvent& event) {
        return event.type == StepEvent::Type::Command &&
               (event.verb == Verb::Start || event.verb == Verb::Continue || event.verb == Verb::Step ||
                event.verb == Verb::Conduct);
    });
}

bool reaches(const Goal& goal, std::span<const StepEvent> events, const Simulation& simulation) {
    switch (goal.type) {
    case Goal::Type::End: return false;
    case Goal::Type::Statement:
    case Goal::Type::Step: return stepEndedBy(events) >= goal.size;
    case Goal::Type::Time: return simulation.clock() >= goal.time;
    case Goal::Type::Through:
        return nextMoveTime(simulation.state()) > goal.time ||
               std::ranges::find(events, Verb::Clear, &StepEvent::verb) != events.end();
    default:
        return std::ranges::any_of(events, [&](const StepEvent& event) {
            return event.type == StepEvent::Type::Entered &&
                   (goal.type == Goal::Type::Transaction ? event.transaction : event.block) == goal.number;
        });
    }
}

} // namespace

Stop Debugger::Parts::go(const Goal& goal, Duration slice) {
    const auto now = std::chrono::steady_clock::now();
    const Deadline deadline = slice < Deadline::max() - now ? now + slice : Deadline::max();
    if (!history.canGoOn(present) && (rest() != Stop::Halted || !send("CONTINUE").wasAccepted))
        return *rest();
    if ((goal.type == Goal::Type::Time || goal.type == Goal::Type::Through) &&
        reaches(goal, {}, present.simulation))
        return Stop::Reached;
    try {
        countHitsSoFar();
    } catch (const Interruption&) {
        return Stop::Interrupted; // Only a copy has moved.
    }
    if (unfinished_ != goal) {
        events.clear();
        stepped_ = {0, present.moment.ticks + history.ticksToReplay(present.moment) / kTicksReplayedPerStep};
    }
    lastChange_.reset();
    unfinished_.reset();
    stopReasons.clear();

    if (!goal.isStep()) {
        recording.abandon();
        stepsWanted_ = std::numeric_limits<std::size_t>::max();
    }
    const bool isFree = goal.type == Goal::Type::End && triggers.isEmpty();
    const Stop stop = isFree ? runFreely(deadline) : observe(goal, deadline);
    furthest = std::max(furthest, present.moment);
    if (stop == Stop::SliceEnded)
        unfinished_ = goal;
    else if (options.recordsRecentPastItself && !goal.isStep() && stop != Stop::Interrupted)
        recordRecentPast();
    return stop;
}

Stop Debugger::Parts::runFreely(Deadline deadline) {
    inside.reset();
    while (history.canGoOn(present)) {
        history.run(present, sampler.ticksAllowed(present.moment.ticks));
        sampler.offer(present);
        if (present.isAtRest())
            break;
        if (history.wantsInterrupt())
            return Stop::Interrupted;
        if (std::chrono::steady_clock::now() >= deadline)
            return Stop::SliceEnded;
    }
    return *rest();
}

bool Debugger::Parts::mayRunPastBreakpoints() const {
    const std::uint64_t tick = present.moment.ticks;
    return (tick < stepped_.first || tick >= stepped_.end) && !inside && history.canRunPast(present);
}

std::optional<Stop> Debugger::Parts::runPastBreakpoints(Deadline deadline) {
    std::optional<std::vector<Tripwire>> wires = triggers.tripwires(present.moment, present.simulation);
    if (!wires) {
        stepped_ = {0, present.moment.ticks + kTicksBetweenAskingForTripwires};
        return std::nullopt;
    }
    latest_.clear();
    while (mayRunPastBreakpoints()) {
        const Moment from = present.moment;
        const std::uint64_t ticks = from.ticks < stepped_.first ? stepped_.first - from.ticks : UINT64_MAX;
        try {
            history.run(present, std::min(ticks, sampler.ticksAllowed(from.ticks)), *wires);
        } catch (const Tripped& tripped) {
            stepped_ = {tripped.tick - std::min(tripped.tick, kTicksSteppedBeforeHit),
                        tripped.tick + 1 + history.ticksToReplay(from) / kTicksReplayedPerStep};
            history.reload(present, std::min(from, history.momentAfterTick(stepped_.first)));
            while (present.moment < from && history.canGoOn(present))
                stepOnce(false);
            break;
        }
        triggers.countPassed(*wires, present.moment);
        sampler.offer(present);
        if (present.isAtRest())
            return rest();
        if (history.wantsInterrupt())
            return Stop::Interrupted;
        if (std::chrono::steady_clock::now() >= deadline)
            return Stop::SliceEnded;
    }
    triggers.arm(present.simulation);
    return std::nullopt;
}

Stop Debugger::Parts::observe(const Goal& given, Deadline deadline) {
    const LineTarget target =
        given.type == Goal::Type::Line ? targetAtLine(present.simulation, given.number) : LineTarget();
    const Goal goal = given.type == Goal::Type::Line ? Goal::toBlock(target.block) : given;
    const bool isStep = goal.isStep();
    triggers.arm(present.simulation);
    auto start = std::chrono::steady_clock::now();
    std::optional<Stop> stop;
    for (unsigned steps = 1; !stop && history.canGoOn(present); ++steps) {
        while (goal.type == Goal::Type::End && mayRunPastBreakpoints()) {
            history.account(present, secondsSince(start));
            if (const std::optional<Stop> ended = runPastBreakpoints(deadline))
                return *ended;
            start = std::chrono::steady_clock::now();
        }
        stepOrPause(goal, target.statement);
        if (inside)
            return stopReasons.empty() ? Stop::Reached : Stop::Breakpoint;
        if (isStep)
            keepEvents(latest_);
        if (std::optional<Message> hit = triggers.checkStep({present.moment}, latest_, present.simulation))
            stopReasons = {std::move(*hit)};
        if (present.isAtRest()) {
            stop = rest();
        } else if (!stopReasons.empty()) {
            stop = Stop::Breakpoint;
        } else if (reaches(goal, latest_, present.simulation) ||
                   (isStep && history.bordersInput(present.moment))) {
            stop = Stop::Reached;
        } else if (steps % kStepsBetweenClockReadings == 0) {
            history.account(present, secondsSince(start));
            if (history.wantsInterrupt())
                return Stop::Interrupted;
            start = std::chrono::steady_clock::now();
            if (start >= deadline)
                return Stop::SliceEnded;
        }
    }
    history.account(present, secondsSince(start));
    // The rest of an experiment has no events, but the user may want to stop at its statements.
    const bool mayStopInExperiment = runningProcedure(present.simulation) != nullptr &&
                                     (goal.type == Goal::Type::Statement || triggers.stopsAtStatements());
    if (!isStep)
        keepEvents(latest_);
    else if (stop == Stop::Reached && !mayStopInExperiment)
        finishIfNothingFollows();
    return stop.value_or(Stop::Reached) == Stop::Reached ? rest().value_or(Stop::Reached) : *stop;
}

void Debugger::Parts::stepOrPause(const Goal& goal, const Span& wanted) {
    const std::uint64_t passed = exactMoment().statement;
    inside.reset();
    ExactMoment now{present.moment};
    const auto pauseIfWanted = [&](const Span& statement) {
        if (++now.statement <= passed)
            return;
        if (std::optional<Message> hit = triggers.checkStatement(now, statement, present.simulation))
            stopReasons = {std::move(*hit)};
        if (!stopReasons.empty() || goal.type == Goal::Type::Statement || statement == wanted)
            throw PauseBeforeStatement{statement};
    };
    const StepObserver observer{std::cref(pauseIfWanted),
                                [this](int block) { triggers.beforeAttempt(block, present.simulation); }};
    try {
        stepOnce(goal.isStep(), &observer);
    } catch (const PauseBeforeStatement& pause) {
        Simulation halfway = std::move(present.simulation);
        history.reload(present, now.moment);
        history.keep(present); // The next statement will be reached from here.
        inside = InsideStep{now.statement, pause.span, std::move(halfway)};
        events.clear();
    }
}

void Debugger::Parts::stepOnce(bool isRecorded, const StepObserver* observer) {
    if (isRecorded && recording.isAbandoned())
        recording.restart(present);
    latest_.clear();
    history.step(present, latest_, observer);
    sampler.offer(present);
    if (isRecorded)
        recording.add(latest_, present, history.bordersInput(present.moment));
}

/// The step that ends the run should also bring its report, so that no empty step is left to take.
void Debugger::Parts::finishIfNothingFollows() {
    if (std::ranges::find(events, StepEvent::Type::RunEnded, &StepEvent::type) == events.end() ||
        history.bordersInput(present.moment))
        return;
    const Moment end = present.moment;
    do {
        stepOnce(true);
    } while (latest_.empty() && !present.isAtRest() && !history.bordersInput(present.moment));
    if (!latest_.empty()) {
        history.restore(present, end);
        recording.truncate(end);
    }
}

void Debugger::Parts::keepEvents(std::span<const StepEvent> latest) {
    events.insert(events.end(), latest.begin(), latest.end());
    if (events.size() > kMostEventsKept) {
        events.erase(events.begin(), events.end() - kMostEventsKept / 2);
        events.front() = {.type = StepEvent::Type::Omitted};
    }
}

/// Performs the model's definitions, because a console command may rely on them.
void Debugger::Parts::performOpeningCommands() {
    latest_.clear();
    while (present.moment.inputs == 0 && present.simulation.startCount() == 0 &&
           present.simulation.phasesBegun() == 0 && !present.isAtRest() && !startsRun(latest_)) {
        stepOnce(true);
        history.pollForInterrupt(present);
    }
    furthest = std::max(furthest, present.moment);
}

Sent Debugger::Parts::send(const std::string& text) {
    // The user who has stopped at a control statement wants the command performed there.
    if (!inside)
        performOpeningCommands();
    const ExactMoment sentAt{present.moment};
    if (recording.isAbandoned())
        recording.restart(present);
    if (catchUp && catchUp->playhead.moment > present.moment)
        catchUp->playhead = catchUp->beginning; // The history that it has seen is about to be discarded.
    const bool wasAtRest = present.isAtRest();
    Sent sent{.diagnostics = history.send(present, text)};
    sent.wasAccepted = !hasErrors(sent.diagnostics);
    if (!sent.wasAccepted)
        return sent;

    inside.reset();
    lastChange_.reset();
    triggers.forgetAfter(sentAt);
    furthest = present.moment;
    unfinished_.reset();
    stopReasons.clear();
    events.clear();
    paths.forget();
    sampler.dropAfter(present.moment.ticks);
    recording.markBoundary();
    recording.add({}, present, false);
    while (!sent.wantsToRun && !present.isAtRest() && present.simulation.hasSentCommands()) {
        stepOnce(true);
        keepEvents(latest_);
        sent.wantsToRun = startsRun(latest_);
        history.pollForInterrupt(present);
    }
    // A simulation that had stopped must try to go on, to find out that it still has nothing to do.
    if (wasAtRest && !sent.wantsToRun && !present.isAtRest()) {
        do {
            stepOnce(true);
            keepEvents(latest_);
        } while (!present.isAtRest() && (latest_.empty() || present.simulation.phase() == Phase::Input) &&
                 !startsRun(latest_));
    }
    // A command that starts a run counts as part of that run's first step.
    if (!sent.wantsToRun) {
        history.markPerformed(present.moment);
        recording.markBoundary();
    }
    furthest = present.moment;
    triggers.refresh(present.simulation);
    sampler.refresh(present.simulation);
    return sent;
}

} // namespace gpss
