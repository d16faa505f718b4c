#pragma once

#include "engine/runtime/events.h"
#include "engine/runtime/host.h"
#include "engine/runtime/outcome.h"
#include "engine/runtime/run_settings.h"
#include "engine/runtime/step_observer.h"
#include "engine/runtime/tripwire.h"

#include <limits>
#include <span>
#include <variant>

namespace gpss {

struct Program;
namespace runtime {
class Follower;
struct State;
} // namespace runtime

/// An expression compiled for looking at a simulation from outside.
using Watch = std::shared_ptr<const Expr>;

/// A running model. It is a value: a copy is a checkpoint, and goes on exactly as the original would.
///
/// Progress is counted in ticks. There is one tick for each block that a transaction enters on its own move,
/// for each command, and for each slice of an experiment. `run` and `step` reach the same state right after
/// every tick. Only `step` can stop between two ticks, so any moment of a run is identified by its tick and
/// by the number of steps since that tick.
class Simulation {
public:
    /// The model's commands are queued, and none is performed yet.
    explicit Simulation(std::shared_ptr<const Program> program, RunSettings settings = {});
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(const Simulation& other);
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Runs at full speed for at most `ticks`. Any outcome but Paused ends the call sooner.
    Outcome run(Host& host, std::uint64_t ticks = std::numeric_limits<std::uint64_t>::max());

    /// Takes the smallest step, and appends what happened: one command, the input phase, one clock
    /// update, one attempt to enter a block, or the end of a scan.
    Outcome step(Host& host, std::vector<StepEvent>& events, const StepObserver* observer = nullptr);

    /// Whether `runPast` can go on from here. It cannot perform a command, or a run under STEP or STOP.
    [[nodiscard]] bool isInFastLoop() const;
    /// Whether `runPast` would notice every hit of this tripwire.
    [[nodiscard]] bool canLookOutFor(const Tripwire& wire) const;
    /// Like `run`, but only for as long as `isInFastLoop`. It counts the hits of the tripwires, and throws
    /// Tripped where one of them may stop the run.
    Outcome runPast(Host& host, std::uint64_t ticks, std::span<Tripwire> wires);

    /// Has the follower told of every move. It must be set before the first `run` or `step`.
    void setFollower(std::unique_ptr<runtime::Follower> follower);

    /// Makes the next `run` or `step` fail, for a caller that sees the memory run out.
    void stopForWantOfMemory();

    /// Sends commands, blocks or procedures, as typed in a console; the next `run` or `step` performs them. A
    /// START that is under way waits for them, and then goes on unless they include a START or a CLEAR. If
    /// the result has an error, nothing was sent. After a successful call, a simulation that has failed or
    /// exited can run again.
    std::vector<Diagnostic> send(Host& host, const std::string& text);
    /// Whether some of what was sent has not been taken up yet.
    [[nodiscard]] bool hasSentCommands() const;

    /// Writes the files that the run has changed and not closed. A run does so itself whenever it stops or
    /// reports, so only a caller that abandons a run needs this.
    void saveFiles(Host& host);

    /// Compiles an expression with the names that are known now. Returns null if it has an error.
    /// With `procedure`, the expression may name its temporaries, and has a meaning only while that one runs.
    Watch watch(const std::string& text, std::vector<Diagnostic>& diagnostics,
                const Procedure* procedure = nullptr) const;
    /// Evaluates for the active transaction, or says why there is no value. The course of the run is not
    /// affected: no random number is used up, and no entity is created. The call is not const, because it
    /// borrows the state's stack and strings.
    /// `reader` is the position in the state of a transaction that is to stand in for the active one.
    [[nodiscard]] std::variant<Datum, Message> peek(const Watch& watch,
                                                    std::optional<std::uint32_t> reader = {});
    /// The condition for which the transaction at `position` waits, with its present values, as in
    /// `Q$Line = 3 is not < 2`. It changes as little as `peek` does. Only a TEST, a GATE and a TRANSFER BOTH
    /// or ALL have one.
    [[nodiscard]] std::optional<Message> awaitedCondition(std::uint32_t position);
    /// An operand's present value for that transaction. A random one has none.
    [[nodiscard]] std::optional<double> steadyValue(const Expr& operand, std::uint32_t position);

    /// A copy to take measures from, in which the warm-up's share has been taken off every counter. Returns
    /// nothing if no counter holds such a share.
    [[nodiscard]] std::optional<Simulation> withWarmupDiscounted() const;

    [[nodiscard]] std::uint64_t ticks() const;
    /// Like the ticks, these two count from the very beginning, and CLEAR does not reset them.
    [[nodiscard]] std::uint64_t clockUpdates() const;
    [[nodiscard]] std::uint64_t phasesBegun() const;
    [[nodiscard]] double clock() const;
    /// The phase that is under way, or else the one that ended last.
    [[nodiscard]] Phase phase() const;
    [[nodiscard]] std::int64_t terminationCount() const;
    /// Operand A of the last START; 0 before the first.
    [[nodiscard]] std::int64_t startCount() const;
    /// The share of the last START that is done, from the termination count or from a timer segment.
    [[nodiscard]] double progress() const;
    /// Whether the model's own commands include a START, STEP or CONDUCT.
    [[nodiscard]] bool startsItself() const;
    [[nodiscard]] Dialect dialect() const;
    [[nodiscard]] Scheduler scheduler() const;
    [[nodiscard]] const std::optional<RunError>& error() const;
    [[nodiscard]] const PrintRequest& printRequest() const;

    /// A hash of all that decides the future and the report.
    [[nodiscard]] std::uint64_t fingerprint() const;
    /// About how much memory a copy takes.
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] const runtime::State& state() const { return *state_; }

private:
    std::unique_ptr<runtime::State> state_;
};

/// The stop as a diagnostic that names the transaction and the clock.
Diagnostic diagnosticOf(const RunError& error);

/// A datum as SHOW and the panels print it.
std::string toText(const Datum& datum);

} // namespace gpss
