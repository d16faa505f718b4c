#pragma once

#include "engine/debug/goal.h"
#include "engine/debug/observations.h"
#include "engine/debug/phase_table.h"
#include "engine/debug/wait_notes.h"
#include "engine/report/report.h"

#include <chrono>
#include <functional>

namespace gpss {

struct Network;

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
    /// If false, the caller of `go` chooses when to `recordRecentPast`.
    bool recordsRecentPastItself = true;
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
    /// Returns false at the very beginning.
    bool stepBack(StepSize size);

    // These three search the past. If the host interrupts one, the present stays where it was.
    /// Takes back a Goal::statement.
    void stepBackStatement();
    /// Goes to the latest earlier moment at which a breakpoint stops the run, or else to the beginning.
    void runBack();
    /// Goes to just after the latest change of the subject; called again, to the change before that. Returns
    /// nothing if it found none. In either case `sentences` has the answer.
    std::optional<Culprit> goToChange(const Subject& subject);

    /// Goes to a moment that has been reached before.
    void seek(const Moment& moment);
    /// The same, for the moment right after a tick.
    void seekTick(std::uint64_t tick);
    /// Performs console commands, and moves no transaction unless they do. If the user has gone
    /// back, the later history is discarded. Inside a procedure, they take effect before the step that called
    /// it.
    Sent send(const std::string& text);
    /// Writes the files that the run has changed and not closed. Only a run that is abandoned needs this.
    void saveFiles();
    /// A run at full speed records no phase table, paths or stays. This fills them in by replaying its last
    /// part. `go` does so itself unless its slice ends.
    void recordRecentPast();

    [[nodiscard]] const Simulation& simulation() const;
    [[nodiscard]] Moment moment() const;
    /// Differs from `moment` when the run has stopped before a PLUS statement or a control statement.
    [[nodiscard]] ExactMoment exactMoment() const;
    /// That statement, if there is one.
    [[nodiscard]] std::optional<Span> nextStatement() const;
    /// The latest moment reached.
    [[nodiscard]] Moment furthest() const;
    /// How the simulation stands if it has stopped by itself: NeedsStart, Finished, Halted or Failed.
    [[nodiscard]] std::optional<Stop> rest() const;
    /// Since the beginning.
    [[nodiscard]] std::uint64_t clockUpdates() const;
    [[nodiscard]] std::size_t historyBytes() const;
    /// Replaces DebuggerOptions::historyBytes, and thins the history at once if it is over the new budget.
    void setHistoryBytes(std::size_t bytes);

    /// The events of the step that led here, also after going back. Of a very long step, only the last are
    /// kept.
    [[nodiscard]] const std::vector<StepEvent>& events() const;
    /// What `events` mean, and why the simulation has stopped if it has.
    [[nodiscard]] std::vector<Sentence> sentences() const;
    /// A row for each phase up to the present step; of a long run, the last thousand at most.
    [[nodiscard]] std::vector<PhaseRow> phaseRows() const;
    [[nodiscard]] StayHistory stayHistory() const;
    /// May replay a part of the run.
    Path pathOf(std::int64_t transaction);

    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    /// For each breakpoint, why it cannot work, if so.
    [[nodiscard]] std::vector<std::optional<Message>> breakpointProblems() const;
    /// Changes nothing, and uses up no random number. Inside a procedure, it sees the temporaries.
    [[nodiscard]] WatchValue watch(const std::string& expression) const;
    /// Of a row of the present `simulation`. Like `watch`, it changes nothing.
    [[nodiscard]] WaitNotes waitNotes(const TransactionRow& row) const;
    /// Whether a line typed in the console is for `watch`, and not for `send`.
    [[nodiscard]] bool isExpression(const std::string& text) const;
    /// Samples these expressions over the whole run, the part that is over too.
    void setSampled(const std::vector<std::string>& expressions);
    [[nodiscard]] std::vector<SampledSeries> series() const;
    /// Has the run followed on this network. What is over must be replayed first, by `catchUpNetwork`.
    void followNetwork(std::shared_ptr<const Network> network);
    /// Replays for about `slice`. Returns whether the network, if there is one, has reached the present.
    bool catchUpNetwork(Duration slice);

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss
