#include "engine/debug/debugger_parts.h"

#include <algorithm>

namespace gpss {
namespace {

/// How much of the past is observed again, in ticks and in Recording::work.
constexpr std::uint64_t kRerecordedTicks = 8192;
constexpr std::size_t kRerecordedWork = 24'000;
constexpr std::size_t kWorkBetweenEstimates = 2000;
/// The phase table is filled in after a run only if the replay takes fewer seconds than this.
constexpr double kLongestUnaskedReplay = 0.5;

std::uint64_t ticksBefore(const Moment& moment, std::uint64_t distance) {
    return moment.ticks - std::min(moment.ticks, distance);
}

} // namespace

/// Makes `target` the present, with a recording of what led to it.
void Debugger::Parts::recordUpTo(const Moment& target) {
    recording.abandon();
    history.restore(present, history.momentAfterTick(ticksBefore(target, kRerecordedTicks)));
    history.keep(present); // The next steps back will be replayed from here.
    recording.restart(present);

    std::uint64_t firstTick = present.moment.ticks;
    std::size_t nextEstimate = kWorkBetweenEstimates;
    while (present.moment < target && history.canGoOn(present)) {
        stepOnce(true);
        if (recording.work() < nextEstimate)
            continue;
        // Where a tick takes many steps, as in the scan of a long CEC, skip to the last few ticks.
        history.pollForInterrupt(present);
        nextEstimate += kWorkBetweenEstimates;
        const std::uint64_t affordable =
            1 + (present.moment.ticks - firstTick) * kRerecordedWork / recording.work();
        if (target.ticks > present.moment.ticks + affordable * 3 / 2) {
            history.advance(present, history.momentAfterTick(target.ticks - affordable));
            recording.restart(present);
            firstTick = present.moment.ticks;
            nextEstimate = kWorkBetweenEstimates;
        }
    }
    stepsWanted_ = recording.steps().size() / 2;
}

bool Debugger::Parts::isRecordingShort() const {
    return !recording.covers({}) && (recording.isAbandoned() || recording.steps().size() <= stepsWanted_);
}

void Debugger::Parts::recordRecentPast() {
    if (!isRecordingShort())
        return;
    const Moment moment = present.moment;
    const Checkpoints& checkpoints = history.checkpoints();
    const Moment from = history.momentAfterTick(ticksBefore(moment, kRerecordedTicks));
    // Stepping does not count retries, so a replay step by step would miss the stop for endless retries.
    const std::optional<RunError>& error = present.simulation.error();
    const bool wouldPassStop = error && std::string_view(error->message.code) == "endless-retries";
    if (wouldPassStop ||
        history.secondsFor(moment.ticks - checkpoints.at(checkpoints.indexFor(from)).moment.ticks) >
            kLongestUnaskedReplay) {
        if (recording.isAbandoned())
            recording.restart(present);
        return;
    }
    try {
        recordUpTo(moment);
    } catch (const Interruption&) {
        throw Interruption{moment};
    }
    if (events.empty() && !inside)
        keepEventsOfLastStep(StepSize::Block);
}

void Debugger::Parts::goTo(const Moment& target, std::optional<StepSize> size) {
    inside.reset();
    unfinished_.reset();
    stopReasons.clear();
    const bool isRecorded = recording.covers(target) && target <= present.moment;
    if (isRecorded)
        recording.truncate(target);
    if (isRecorded && !isRecordingShort())
        history.restore(present, target);
    else
        recordUpTo(target);
    keepEventsOfLastStep(size);
}

void Debugger::Parts::keepEventsOfLastStep(std::optional<StepSize> size) {
    events.clear();
    if (!recording.steps().empty())
        keepEvents(
            recording.eventsOfLast(size.value_or(recording.steps().back().ends.value_or(StepSize::Block))));
}

void Debugger::Parts::stepBack(StepSize size) {
    if (inside) {
        // Leaving the procedure is the whole way back if a step of this size began just before the call.
        goTo(Moment(present.moment), size);
        if (recording.steps().empty() || recording.steps().back().ends >= size)
            return;
    }
    if (isRecordingShort() && !recording.beginningOfLast(size))
        recordUpTo(Moment(present.moment));
    const std::optional<Moment> recorded = recording.beginningOfLast(size);
    goTo(recorded ? *recorded : searchBoundary(size, Moment(present.moment)), size);
}

/// Finds where a step began that is longer than the recording, by replaying ever longer stretches of the
/// past.
Moment Debugger::Parts::searchBoundary(StepSize size, const Moment& before) {
    Moment end = recording.start();
    recording.abandon();
    for (std::uint64_t distance = kRerecordedTicks; end != Moment{}; distance *= 4) {
        const Moment from = history.momentAfterTick(ticksBefore(end, distance));
        history.restore(present, from);
        std::optional<Moment> found;
        while (present.moment < end && history.canGoOn(present)) {
            stepOnce(false);
            history.pollForInterrupt(present);
            if (present.moment < before &&
                (stepEndedBy(latest_) >= size || present.isAtRest() || history.bordersInput(present.moment)))
                found = present.moment;
        }
        if (found)
            return *found;
        end = from;
    }
    return {};
}

void Debugger::Parts::recover(const Moment& target) {
    inside.reset();
    history.recover(present, target);
    furthest = std::max(furthest, present.moment);
    if (recording.covers(present.moment))
        recording.truncate(present.moment);
    else
        recording.abandon();
    unfinished_.reset();
    events.clear();
    stopReasons = {
        say("stop", "Paused before a calculation that was taking long. Going on begins it again.")};
}

} // namespace gpss
