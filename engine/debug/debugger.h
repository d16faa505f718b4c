#pragma once

#include "engine/debug/goal.h"
#include "engine/debug/observations.h"
#include "engine/debug/phase_table.h"
#include "engine/report/report.h"

#include <chrono>
#include <functional>

namespace gpss {

struct DebuggerOptions {
    RunSettings settings;
    /// Sent one by one, whenever the model has nothing left to do.
    std::vector<std::string> commands;
    /// Gets each line and each file once, however often the run is replayed; its `wantsInterrupt` ends any
    /// long call of the debugger. With none, the journal is dropped and no file is read or written.
    Host* host = nullptr;
    /// Gets each report once.
    std::function<void(Report)> reportMade;
    /// How many transactions of each chain a row of the phase table lists.
    std::size_t chainLimit = 40;
    std::size_t historyBytes = std::size_t{240} << 20U;
    /// If false, the caller of `go` chooses when to `recollect`.
    bool recollectsItself = true;
};

/// What came of a console command.
struct Sent {
    std::vector<Diagnostic> diagnostics;
    bool wasAccepted = false;
    bool wantsToRun = false; ///< it was a START, CONTINUE, STEP or CONDUCT, which is now under way
};

/// Steps a simulation forwards and backwards. Every call is synchronous.
class Debugger {
public:
    using Duration = std::chrono::steady_clock::duration;

    explicit Debugger(std::shared_ptr<const Program> program, DebuggerOptions options = {});
    Debugger(const Debugger&) = delete;
    Debugger& operator=(const Debugger&) = delete;
    ~Debugger();

    /// Goes forward for at most about `slice`. A model may never end, nor even finish a phase.
    Stop go(const Goal& goal, Duration slice = Duration::max());
    Stop step(StepSize size) { return go(Goal::step(size)); }
    Stop run() { return go({}); }
    /// False at the very beginning.
    bool stepBack(StepSize size);
    /// Goes to a moment that has been reached before.
    void seek(const Moment& moment);
    /// The same, for the moment right after a tick.
    void seekTick(std::uint64_t tick);
    /// Performs console commands, and moves no transaction unless they do. Sent in the past, they
    /// replace the future.
    Sent send(const std::string& text);
    /// For a run that is given up on its way: writes the files that it has changed and not closed.
    void saveFiles();
    /// Fills the phase table, paths and stays, which a fast run leaves behind, by replaying its end.
    /// `go` does so itself unless its slice ends.
    void recollect();

    [[nodiscard]] const Simulation& simulation() const;
    [[nodiscard]] Moment moment() const;
    /// The latest moment reached.
    [[nodiscard]] Moment furthest() const;
    /// How the simulation stands if it has stopped by itself: NeedsStart, Finished, Halted or Failed.
    [[nodiscard]] std::optional<Stop> rest() const;
    /// Since the beginning.
    [[nodiscard]] std::uint64_t clockUpdates() const;
    [[nodiscard]] std::size_t historyBytes() const;
    /// Replaces DebuggerOptions::historyBytes, and thins the history at once if it is over the new budget.
    void setHistoryBytes(std::size_t bytes);

    /// Those of the step that led here, also after going back; of a very long step, the last ones.
    [[nodiscard]] const std::vector<StepEvent>& events() const;
    /// What `events` mean, and why the simulation has stopped if it has.
    [[nodiscard]] std::vector<Message> sentences() const;
    /// A row for each phase up to the present step; of a long run, the last thousand at most.
    [[nodiscard]] std::vector<PhaseRow> phaseRows() const;
    [[nodiscard]] FacilityHistory facilityHistory() const;
    /// May replay a part of the run.
    Path pathOf(std::int64_t transaction);

    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    /// For each breakpoint, why it cannot work, if so.
    [[nodiscard]] std::vector<std::optional<Message>> breakpointProblems() const;
    /// Changes nothing, and uses up no random number.
    [[nodiscard]] WatchValue watch(const std::string& expression) const;
    /// Samples these expressions over the whole run, the part that is over too.
    void setSampled(const std::vector<std::string>& expressions);
    [[nodiscard]] std::vector<SampledSeries> series() const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss
