#include "engine/debug/debugger_parts.h"

#include <algorithm>

namespace gpss {
namespace {

/// How much of the past is observed again, in ticks and in Recording::work.
constexpr std::uint64_t kRecalledTicks = 8192;
constexpr std::size_t kRecalledWork = 24'000;
constexpr std::size_t kWorkBetweenEstimates = 2000;
/// A replay that nobody has asked for takes no longer than this.
constexpr double kLongestRecollection = 0.5;

std::uint64_t ticksBefore(const Moment& moment, std::uint64_t distance) {
    return moment.ticks - std::min(moment.ticks, distance);
}

} // namespace

/// Makes `target` the present, with a recording of what led to it.
void Debugger::Parts::recordUpTo(const Moment& target) {
    recording.abandon();
    history.restore(present, history.momentAfterTick(ticksBefore(target, kRecalledTicks)));
    history.keep(present); // so that the next steps back are quick
    recording.restart(present);

    std::uint64_t firstTick = present.moment.ticks;
    std::size_t nextEstimate = kWorkBetweenEstimates;
    while (present.moment < target && history.canGoOn(present)) {
        stepOnce(true);
        if (recording.work() < nextEstimate)
            continue;
        // Where a tick takes many steps, as in the scan of a long CEC, skip to the last few ticks.
        history.heedHost(present);
        nextEstimate += kWorkBetweenEstimates;
        const std::uint64_t affordable =
            1 + (present.moment.ticks - firstTick) * kRecalledWork / recording.work();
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

void Debugger::Parts::recollect() {
    if (!isRecordingShort())
        return;
    const Moment moment = present.moment;
    const Checkpoints& checkpoints = history.checkpoints();
    const Moment from = history.momentAfterTick(ticksBefore(moment, kRecalledTicks));
    // A scan that is observed does not count its retries, so it would go past their stop.
    const std::optional<RunError>& error = present.simulation.error();
    const bool wouldPassStop = error && std::string_view(error->message.code) == "endless-retries";
    if (wouldPassStop ||
        history.secondsFor(moment.ticks - checkpoints.at(checkpoints.indexFor(from)).moment.ticks) >
            kLongestRecollection) {
        if (recording.isAbandoned())
            recording.restart(present);
        return;
    }
    try {
        recordUpTo(moment);
    } catch (const Interruption&) {
        throw Interruption{moment};
    }
    if (events.empty())
        tellLastStep(StepSize::Block);
}

void Debugger::Parts::goTo(const Moment& target, std::optional<StepSize> size) {
    unfinished_.reset();
    stopReason.reset();
    const bool isRecorded = recording.covers(target) && target <= present.moment;
    if (isRecorded)
        recording.truncate(target);
    if (isRecorded && !isRecordingShort())
        history.restore(present, target);
    else
        recordUpTo(target);
    tellLastStep(size);
}

void Debugger::Parts::tellLastStep(std::optional<StepSize> size) {
    events.clear();
    if (!recording.steps().empty())
        tell(recording.eventsOfLast(size.value_or(recording.steps().back().ends.value_or(StepSize::Block))));
}

void Debugger::Parts::stepBack(StepSize size) {
    if (isRecordingShort() && !recording.beginningOfLast(size))
        recordUpTo(Moment(present.moment));
    const std::optional<Moment> recorded = recording.beginningOfLast(size);
    goTo(recorded ? *recorded : searchBoundary(size, Moment(present.moment)), size);
}

/// For a step that is longer than the recording: looks through ever longer stretches of the past.
Moment Debugger::Parts::searchBoundary(StepSize size, const Moment& before) {
    Moment end = recording.start();
    recording.abandon();
    for (std::uint64_t distance = kRecalledTicks; end != Moment{}; distance *= 4) {
        const Moment from = history.momentAfterTick(ticksBefore(end, distance));
        history.restore(present, from);
        std::optional<Moment> found;
        while (present.moment < end && history.canGoOn(present)) {
            stepOnce(false);
            history.heedHost(present);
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
    history.recover(present, target);
    furthest = std::max(furthest, present.moment);
    if (recording.covers(present.moment))
        recording.truncate(present.moment);
    else
        recording.abandon();
    unfinished_.reset();
    events.clear();
    stopReason = say("stop", "Paused before a calculation that was taking long. Going on begins it again.");
}

} // namespace gpss
