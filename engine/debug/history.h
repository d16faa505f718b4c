#pragma once

#include "engine/debug/checkpoints.h"
#include "engine/debug/debugger.h"
#include "engine/debug/replay_host.h"

namespace gpss {

/// Thrown when the host has interrupted. The playhead may have stopped in the middle of a step, so it must be
/// restored.
struct Interruption {
    Moment lastIntact;
};

/// Lets a playhead reach any moment of a run again.
///
/// The debugger never undoes a step. A simulation is a value, and it is deterministic: a copy, given the same
/// input, goes through exactly the same states. So the history keeps a copy (a checkpoint) every few
/// milliseconds of running. To go back to a moment, it takes the last checkpoint before that moment and runs
/// it forward at full speed. This is called a replay. Only two things reach a run from outside, and both are
/// kept so that a replay meets them again: the console's commands are kept here, and the contents of data
/// files in ReplayHost. That host also sees to it that a replay prints and writes nothing a second time. When
/// the checkpoints outgrow their memory, some are dropped, which makes a replay longer but never changes its
/// result.
///
/// Every playhead must be moved through this class, so that its moment and its effects are counted.
class History {
public:
    History(const Playhead& beginning, const DebuggerOptions& options);

    /// Takes the smallest step. At a moment at which a console command was sent, the step sends it again.
    void step(Playhead& playhead, std::vector<StepEvent>& events, const StepObserver* observer = nullptr);
    /// Runs at full speed, for about a millisecond and at most `ticks`.
    /// With `wires`, it is a Simulation::runPast, which `canRunPast` must allow.
    void run(Playhead& playhead, std::uint64_t ticks, std::span<Tripwire> wires = {});
    [[nodiscard]] bool canRunPast(const Playhead& playhead) const;
    /// Goes forward at full speed to a moment that has been reached before.
    void advance(Playhead& playhead, const Moment& target);
    /// Goes to such a moment from wherever is nearest.
    void restore(Playhead& playhead, const Moment& target);
    /// The same for a playhead whose step was abandoned halfway, and which therefore cannot go on.
    void reload(Playhead& playhead, const Moment& target);
    /// After an Interruption: goes to `target`, or as near to it as the host lets it.
    void recover(Playhead& playhead, const Moment& target);
    [[nodiscard]] bool canGoOn(const Playhead& playhead) const {
        return !playhead.isAtRest() || isAtInput(playhead);
    }

    /// Sends a console command. If it is accepted, the history after this moment is discarded.
    std::vector<Diagnostic> send(Playhead& playhead, const std::string& text);
    /// The command sent last has been performed at `moment`.
    void markPerformed(const Moment& moment) { inputs_.back().performed = moment; }
    /// Whether a console command was sent, or had just been performed, at this moment.
    [[nodiscard]] bool bordersInput(const Moment& moment) const;
    [[nodiscard]] Moment momentAfterTick(std::uint64_t tick) const;

    /// Counts time spent going forward, and takes a checkpoint when there has been enough of it.
    void account(const Playhead& playhead, double seconds);
    void keep(const Playhead& playhead);
    /// Drops checkpoints until the history is within its budget, sparing those near `present`.
    void thin(const Moment& present) { checkpoints_.thin(present, checkpointBudget()); }
    void keepOnlyFollowed(const Playhead& beginning) { checkpoints_.keepOnlyFollowed(beginning); }
    [[nodiscard]] const Checkpoints& checkpoints() const { return checkpoints_; }
    /// The ticks from the last checkpoint before a moment to that moment.
    [[nodiscard]] std::uint64_t ticksToReplay(const Moment& moment) const;
    /// An estimate of what a replay of so many ticks takes.
    [[nodiscard]] double secondsFor(std::uint64_t ticks) const;
    [[nodiscard]] std::size_t bytes() const { return checkpoints_.bytes() + host_.bytes(); }
    bool wantsInterrupt();
    /// Throws Interruption if the host wants one.
    void pollForInterrupt(const Playhead& playhead);

private:
    struct Input {
        Moment sent;
        Moment performed;
        std::string text;
    };

    [[nodiscard]] bool isAtInput(const Playhead& playhead) const;
    [[nodiscard]] std::uint64_t ticksBeforeInput(const Playhead& playhead) const;
    [[nodiscard]] std::size_t checkpointBudget() const;
    static void enterInput(Playhead& playhead);
    void deliverReport(Simulation& simulation, Outcome outcome);
    void settle(Playhead& playhead, Outcome outcome, bool wasOneStep);

    const DebuggerOptions& options_;
    ReplayHost host_;
    Checkpoints checkpoints_;
    std::vector<Input> inputs_;
    std::vector<StepEvent> unusedEvents_;
    std::size_t reportCount_ = 0;
    std::size_t reportBytes_ = 0;
    /// Past the limit on reports, the latest waits here until the run comes to rest.
    std::optional<Report> latestReport_;

    std::uint64_t chunk_ = 64; ///< the ticks of one call of `run`
    double secondsRun_ = 0;
    double nextMemoryCheck_ = 0; ///< a value of `secondsRun_`
    double ticksRun_ = 0;
    double secondsSinceCheckpoint_ = 0;
    double secondsOfCopy_ = 0;
};

double secondsSince(std::chrono::steady_clock::time_point start);

} // namespace gpss
