#include "engine/debug/history.h"

#include "engine/debug/recording.h"
#include "engine/driver/collect_report.h"
#include "engine/driver/later_commands.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace gpss {
namespace {

constexpr double kChunkSeconds = 0.001;
constexpr std::uint64_t kLargestChunk = 1U << 15U;
constexpr double kSecondsBetweenCheckpoints = 0.015;
/// A run spends this many times as long on going forward as on copying.
constexpr double kRunToCopyRatio = 25;
/// A larger copy, taken in the middle of a run, would keep Pause waiting.
constexpr std::size_t kLargestCopyWhileRunning = std::size_t{40} << 20U;

/// The window's own thread cannot survive a failed allocation, so a run must leave it this much.
bool hasMemoryToSpare() {
    constexpr std::size_t kSpareBytes = std::size_t{160} << 20U;
    void* volatile probe = std::malloc(kSpareBytes); // A compiler may drop an allocation that nothing uses.
    const bool hasMemory = probe != nullptr;
    std::free(probe);
    return hasMemory;
}

} // namespace

double secondsSince(std::chrono::steady_clock::time_point start) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

History::History(const Playhead& beginning, const DebuggerOptions& options)
    : options_(options), host_(options.host), checkpoints_(beginning) {}

void History::step(Playhead& playhead, std::vector<StepEvent>& events, const StepObserver* observer) {
    host_.countIn(playhead.effects);
    if (isAtInput(playhead)) {
        playhead.simulation.send(host_, inputs_[playhead.moment.inputs].text);
        enterInput(playhead);
    } else {
        settle(playhead, playhead.simulation.step(host_, events, observer), true);
    }
}

std::uint64_t History::ticksBeforeInput(const Playhead& playhead) const {
    const Moment& moment = playhead.moment;
    return moment.inputs < inputs_.size() ? inputs_[moment.inputs].sent.ticks - moment.ticks : UINT64_MAX;
}

bool History::canRunPast(const Playhead& playhead) const {
    return !playhead.isAtRest() && playhead.simulation.isInFastLoop() && ticksBeforeInput(playhead) != 0;
}

void History::run(Playhead& playhead, std::uint64_t ticks, std::span<Tripwire> wires) {
    const std::uint64_t before = playhead.moment.ticks;
    ticks = std::min(ticks, ticksBeforeInput(playhead));
    if (ticks == 0 || playhead.isAtRest()) {
        unusedEvents_.clear();
        step(playhead, unusedEvents_);
        return;
    }

    const auto start = std::chrono::steady_clock::now();
    const std::uint64_t end = before + std::min(ticks, chunk_);
    if (secondsRun_ >= nextMemoryCheck_) {
        nextMemoryCheck_ = secondsRun_ + kSecondsBetweenCheckpoints;
        if (playhead.simulation.bytes() > kLargestCopyWhileRunning && !hasMemoryToSpare())
            playhead.simulation.stopForWantOfMemory();
    }
    host_.countIn(playhead.effects);
    if (!wires.empty())
        settle(playhead, playhead.simulation.runPast(host_, end - before, wires), false);
    while (wires.empty() && playhead.moment.ticks < end && !playhead.isAtRest())
        settle(playhead, playhead.simulation.run(host_, end - playhead.moment.ticks), false);

    const double seconds = secondsSince(start);
    if (seconds > 2 * kChunkSeconds)
        chunk_ = std::max<std::uint64_t>(1, chunk_ / 4);
    else if (seconds < kChunkSeconds / 2 && ticks >= chunk_)
        chunk_ = std::min(kLargestChunk, chunk_ * 2);
    secondsRun_ += seconds;
    ticksRun_ += static_cast<double>(playhead.moment.ticks - before);
    account(playhead, seconds);
}

void History::settle(Playhead& playhead, Outcome outcome, bool wasOneStep) {
    Moment& moment = playhead.moment;
    const std::uint64_t ticks = playhead.simulation.ticks();
    if (host_.takeInterrupt()) {
        // The step that was cut short may have been counted already.
        throw Interruption{ticks > moment.ticks + 1 ? Moment{moment.inputs, ticks - 1, 0} : moment};
    }
    moment.steps = ticks != moment.ticks ? 0 : moment.steps + (wasOneStep ? 1 : 0);
    moment.ticks = ticks;

    switch (outcome) {
    case Outcome::Paused: return;
    case Outcome::Report:
    case Outcome::Printed:
        if (host_.isNewEffect() && options_.reportMade)
            deliverReport(playhead.simulation, outcome);
        return;
    case Outcome::Idle:
    case Outcome::Halted:
        if (const auto faults = sendLaterCommand(playhead.simulation, host_, outcome, options_.commands,
                                                 playhead.commandsSent)) {
            for (const Diagnostic& fault : *faults)
                host_.warn(fault);
            return;
        }
        break;
    case Outcome::Failed:
    case Outcome::Exited: break;
    }
    if (latestReport_)
        options_.reportMade(*std::exchange(latestReport_, std::nullopt));
    playhead.outcome = outcome;
    moment.steps = Moment::kAtRest;
}

void History::deliverReport(Simulation& simulation, Outcome outcome) {
    try {
        Report report = outcome == Outcome::Report ? collectReport(simulation, kKeptReport)
                                                   : collectPrinted(simulation, kKeptReport);
        if (reportCount_ < kMaxKeptReports && reportBytes_ < kMaxKeptReportBytes) {
            ++reportCount_;
            reportBytes_ += bytesOf(report);
            options_.reportMade(std::move(report));
            return;
        }
        if (!latestReport_ && options_.host != nullptr) {
            options_.host->warn(
                {Severity::Warning,
                 {},
                 say("too-many-reports", "The window keeps %1 reports of this run, and then only the one "
                                         "before each stop.\nThe command \"gpss run\" prints them all.")
                     .arg(reportCount_)});
        }
        latestReport_ = std::move(report);
    } catch (const std::bad_alloc&) {
        simulation.stopForWantOfMemory();
    }
}

void History::advance(Playhead& playhead, const Moment& target) {
    while (playhead.moment < target && canGoOn(playhead)) {
        run(playhead, target.ticks - std::min(target.ticks, playhead.moment.ticks));
        pollForInterrupt(playhead);
    }
}

void History::restore(Playhead& playhead, const Moment& target) {
    const Playhead& nearest = checkpoints_.at(checkpoints_.indexFor(target));
    if (playhead.moment > target || playhead.moment < nearest.moment) {
        playhead = nearest;
        secondsSinceCheckpoint_ = 0;
    }
    advance(playhead, target);
}

void History::reload(Playhead& playhead, const Moment& target) {
    playhead = checkpoints_.at(checkpoints_.indexFor(target));
    advance(playhead, target);
}

void History::recover(Playhead& playhead, const Moment& target) {
    try {
        reload(playhead, target);
    } catch (const Interruption&) {
        playhead = checkpoints_.at(checkpoints_.indexFor(target));
    }
}

bool History::wantsInterrupt() {
    host_.wantsInterrupt();
    return host_.takeInterrupt();
}

void History::pollForInterrupt(const Playhead& playhead) {
    if (wantsInterrupt())
        throw Interruption{playhead.moment};
}

std::vector<Diagnostic> History::send(Playhead& playhead, const std::string& text) {
    host_.countIn(playhead.effects);
    std::vector<Diagnostic> diagnostics = playhead.simulation.send(host_, text);
    if (hasErrors(diagnostics))
        return diagnostics;
    inputs_.resize(playhead.moment.inputs);
    checkpoints_.dropAfter(playhead.moment);
    host_.takeBackTo(playhead.effects);
    inputs_.push_back({playhead.moment, playhead.moment, text});
    enterInput(playhead);
    return diagnostics;
}

bool History::isAtInput(const Playhead& playhead) const {
    return playhead.moment.inputs < inputs_.size() && playhead.moment >= inputs_[playhead.moment.inputs].sent;
}

void History::enterInput(Playhead& playhead) {
    playhead.outcome = Outcome::Paused;
    playhead.moment = {playhead.moment.inputs + 1, playhead.moment.ticks, 0};
}

bool History::bordersInput(const Moment& moment) const {
    return (moment.inputs < inputs_.size() && inputs_[moment.inputs].sent == moment) ||
           (moment.inputs > 0 && inputs_[moment.inputs - 1].performed == moment);
}

Moment History::momentAfterTick(std::uint64_t tick) const {
    const auto later =
        std::ranges::lower_bound(inputs_, tick, {}, [](const Input& input) { return input.sent.ticks; });
    return {static_cast<std::uint64_t>(later - inputs_.begin()), tick, 0};
}

void History::account(const Playhead& playhead, double seconds) {
    secondsSinceCheckpoint_ += seconds;
    if (secondsSinceCheckpoint_ < std::max(kSecondsBetweenCheckpoints, kRunToCopyRatio * secondsOfCopy_))
        return;
    secondsSinceCheckpoint_ = 0;
    if (playhead.simulation.bytes() <= kLargestCopyWhileRunning)
        keep(playhead);
}

std::size_t History::checkpointBudget() const {
    const std::size_t taken = host_.bytes() + Recording::kMostBytes;
    return options_.historyBytes - std::min(options_.historyBytes / 2, taken);
}

void History::keep(const Playhead& playhead) {
    const auto start = std::chrono::steady_clock::now();
    checkpoints_.keep(playhead, checkpointBudget());
    // A copy may seem slow only because the computer was busy. That must not delay the next checkpoint for
    // long.
    constexpr double kSlowestBytesPerSecond = 2e8;
    secondsOfCopy_ =
        std::min(secondsSince(start), static_cast<double>(playhead.bytes()) / kSlowestBytesPerSecond);
    secondsSinceCheckpoint_ = 0;
}

std::uint64_t History::ticksToReplay(const Moment& moment) const {
    return moment.ticks - checkpoints_.at(checkpoints_.indexFor(moment)).moment.ticks;
}

double History::secondsFor(std::uint64_t ticks) const {
    constexpr double kUsualSeconds = 1e-7;
    constexpr double kFewTicks = 1000;
    return static_cast<double>(ticks) * (secondsRun_ + kFewTicks * kUsualSeconds) / (ticksRun_ + kFewTicks);
}

} // namespace gpss
