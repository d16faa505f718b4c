#pragma once

#include "engine/debug/checkpoints.h"
#include "engine/debug/debugger.h"
#include "engine/debug/replay_host.h"

namespace gpss {

/// Thrown when the host has interrupted. The playhead's simulation is spoilt, and must be restored.
struct Interruption {
    Moment lastSound;
};

/// All that it takes to reach any moment of a run again: checkpoints, console commands and files read.
/// Every playhead moves through here.
class History {
public:
    History(const Playhead& beginning, const DebuggerOptions& options);

    /// The smallest step. Where a console command was once sent, the step is to send it again.
    void step(Playhead& playhead, std::vector<StepEvent>& events);
    /// Full speed, for about a millisecond and at most `ticks`.
    void run(Playhead& playhead, std::uint64_t ticks);
    /// Goes forward at full speed to a moment that has been reached before.
    void advance(Playhead& playhead, const Moment& target);
    /// Goes to such a moment from wherever is nearest.
    void restore(Playhead& playhead, const Moment& target);
    /// After an Interruption: goes to `target`, or as near to it as the host lets it.
    void recover(Playhead& playhead, const Moment& target);
    [[nodiscard]] bool canGoOn(const Playhead& playhead) const {
        return !playhead.isAtRest() || isAtInput(playhead);
    }

    /// Sends a console command. If it is accepted, it replaces the future.
    std::vector<Diagnostic> send(Playhead& playhead, const std::string& text);
    /// The command sent last has been performed at `moment`.
    void markPerformed(const Moment& moment) { inputs_.back().performed = moment; }
    /// Whether a console command was sent, or was done with, at this moment.
    [[nodiscard]] bool bordersInput(const Moment& moment) const;
    [[nodiscard]] Moment momentAfterTick(std::uint64_t tick) const;

    /// Counts time spent going forward, and takes a checkpoint when there has been enough of it.
    void account(const Playhead& playhead, double seconds);
    void keep(const Playhead& playhead);
    /// Drops checkpoints until the history is within its budget, sparing those near `present`.
    void thin(const Moment& present) { checkpoints_.thin(present, checkpointBudget()); }
    [[nodiscard]] const Checkpoints& checkpoints() const { return checkpoints_; }
    /// An estimate of what a replay of so many ticks takes.
    [[nodiscard]] double secondsFor(std::uint64_t ticks) const;
    [[nodiscard]] std::size_t bytes() const { return checkpoints_.bytes() + host_.bytes(); }
    bool wantsInterrupt();
    /// Throws Interruption if the host wants one.
    void heedHost(const Playhead& playhead);

private:
    struct Input {
        Moment sent;
        Moment performed;
        std::string text;
    };

    [[nodiscard]] bool isAtInput(const Playhead& playhead) const;
    [[nodiscard]] std::size_t checkpointBudget() const;
    static void enterInput(Playhead& playhead);
    void deliverReport(Simulation& simulation, Outcome outcome);
    void settle(Playhead& playhead, Outcome outcome, bool wasOneStep);

    const DebuggerOptions& options_;
    ReplayHost host_;
    Checkpoints checkpoints_;
    std::vector<Input> inputs_;
    std::vector<StepEvent> unheard_;
    std::size_t reportCount_ = 0;
    std::size_t reportBytes_ = 0;
    /// Past the limit on reports, the latest waits here until the run comes to rest.
    std::optional<Report> latestReport_;

    std::uint64_t chunk_ = 64; ///< the ticks of one call of `run`
    double secondsRun_ = 0;
    double nextMemoryCheck_ = 0; ///< a value of `secondsRun_`
    double ticksRun_ = 0;
    double secondsUnkept_ = 0;
    double secondsOfCopy_ = 0;
};

double secondsSince(std::chrono::steady_clock::time_point start);

} // namespace gpss
