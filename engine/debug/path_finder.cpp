#include "engine/debug/path_finder.h"

#include <algorithm>

namespace gpss {
namespace {

constexpr std::size_t kMostVisits = 1000;
/// These are seconds at full speed. Replaying step by step takes several times as long.
constexpr double kLongestPathReplay = 0.03;
constexpr std::size_t kMostPathSteps = 3'000'000;

void follow(Path& path, std::int64_t transaction, std::span<const StepEvent> events, double clock) {
    for (const StepEvent& event : events) {
        if (event.transaction != transaction)
            continue;
        std::vector<Visit>& visits = path.visits;
        if (event.type == StepEvent::Type::Created) {
            path = {{}, true};
        } else if (event.type == StepEvent::Type::Entered) {
            visits.push_back({clock, event.block, false});
        } else if (event.type == StepEvent::Type::Refused) {
            if (visits.empty() || !visits.back().wasRefused || visits.back().block != event.block)
                visits.push_back({clock, event.block, true});
        }
        if (visits.size() > kMostVisits) {
            visits.erase(visits.begin(), visits.begin() + kMostVisits / 2);
            path.isWhole = false;
        }
    }
}

} // namespace

Path PathFinder::find(std::int64_t transaction, const Recording& recording, History& history) {
    const auto& steps = recording.steps();
    bool isBornInRecording = recording.covers({});
    for (std::size_t step = 0; step < steps.size() && !isBornInRecording; ++step) {
        isBornInRecording = std::ranges::any_of(recording.eventsOf(step), [&](const StepEvent& event) {
            return event.type == StepEvent::Type::Created && event.transaction == transaction;
        });
    }
    Path path;
    if (!isBornInRecording) {
        if (transaction != transaction_ || recording.start() != end_)
            replayUpTo(recording.start(), transaction, history);
        path = early_;
    }
    for (std::size_t step = 0; step < steps.size(); ++step)
        follow(path, transaction, recording.eventsOf(step), steps[step].clock);
    return path;
}

void PathFinder::replayUpTo(const Moment& end, std::int64_t transaction, History& history) {
    transaction_ = transaction;
    end_ = end;
    early_ = {};
    const Checkpoints& checkpoints = history.checkpoints();
    const auto isAffordable = [&](std::size_t index) {
        return history.secondsFor(end.ticks - checkpoints.at(index).moment.ticks) < kLongestPathReplay;
    };
    std::size_t first = checkpoints.indexFor(end);
    if (!isAffordable(first))
        return;
    while (first > 0 && isAffordable(first - 1) &&
           transactionDetails(checkpoints.at(first).simulation, transaction))
        --first;

    Path path;
    std::vector<StepEvent> events;
    std::size_t steps = 0;
    for (Playhead playhead = checkpoints.at(first); playhead.moment < end && history.canGoOn(playhead);) {
        if (++steps > kMostPathSteps)
            return;
        events.clear();
        history.step(playhead, events);
        follow(path, transaction, events, playhead.simulation.clock());
    }
    early_ = std::move(path);
}

} // namespace gpss
