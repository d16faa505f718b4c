#pragma once

#include "engine/runtime/events.h"
#include "engine/runtime/host.h"

#include <limits>
#include <variant>

namespace gpss {

struct Expr;
struct Program;
namespace runtime {
struct State;
} // namespace runtime

/// Takes the place of the value that the model's own EQU, INITIAL or STORAGE gives.
struct Override {
    Kind kind = Kind::None; ///< None for an EQU name, else Savevalue or Storage
    std::string name;       ///< in upper case; digits for an entity that has only a number
    double value = 0;
};

/// What the end of a warm-up does to a savevalue, a matrix or a name.
struct Counter {
    enum class Rule : std::uint8_t {
        KeptWhole,
        Restarted,            ///< it goes back to the value with which the run began
        DiscountedInMeasures, ///< the model needs it whole: see `Simulation::withWarmupDiscounted`
    };

    Kind kind = Kind::None; ///< None for a name
    std::string name;       ///< as in an Override; empty for all the others of its kind
    Rule rule = Rule::KeptWhole;
};

struct RunSettings {
    /// Other than 0, it gives every stream another sequence, whatever RMULT says.
    std::uint64_t replication = 0;
    /// Whether to use the modern generator where the model has no `;@generator`.
    bool preferModernGenerator = false;
    /// If positive, the statistics are RESET as the clock passes this time.
    double warmup = 0;
    std::vector<Override> overrides;
    /// The run stops abnormally past this many live transactions; 0 means the stated default.
    std::int64_t transactionLimit = 0;
    /// The same, past this many block entries in all; 0 means no limit.
    std::uint64_t entryLimit = 0;
    /// The same, past this many block entries at one instant, or the work that goes with so many;
    /// 0 means the stated default.
    std::uint64_t stallLimit = 0;
    std::vector<Counter> counters = {};
    /// Whether `run` also comes back at the end of a START that wants no report.
    bool pausesAfterStart = false;
};

/// Why `run` or `step` came back.
enum class Outcome : std::uint8_t {
    Paused,  ///< there is more to do
    Report,  ///< a report is due now; there may be more to do
    Printed, ///< a PRINT block or a snap interval wants part of a report now: see `printRequest`
    Halted,  ///< by STEP, STOP or HALT; CONTINUE resumes
    Idle,    ///< every command has been performed
    Failed,  ///< an abnormal stop: see `error`
    Exited,  ///< by EXIT
};

struct RunError {
    Message message;
    Span span;                    ///< of the block or command
    int block = 0;                ///< 0 if a command failed
    std::int64_t transaction = 0; ///< 0 if none was active
    double clock = 0;
};

/// What a PRINT block asked for: the entities of `kind` from `first` to `last`.
struct PrintRequest {
    Kind kind = Kind::None; ///< None: the clock, and the chain in `place` if there is one
    Place place = Place::Nowhere;
    std::int64_t first = 1;
    std::int64_t last = std::numeric_limits<std::int64_t>::max();
};

/// A value as the user sees it; the empty alternative is UNSPECIFIED.
using Datum = std::variant<std::monostate, double, std::string>;

/// An expression compiled for looking at a simulation from outside.
using Watch = std::shared_ptr<const Expr>;

/// A running model. It is a value: a copy is a checkpoint, and goes on exactly as the original would.
///
/// Progress is counted in ticks: one for each attempt that enters a block, for each command, and for each
/// slice of an experiment. `run` and `step` agree on the state right after every tick. Between two ticks
/// only `step` can stop, so a moment is named by its ticks and the number of steps since the last.
class Simulation {
public:
    /// The model's commands are queued, and none is performed yet.
    explicit Simulation(std::shared_ptr<const Program> program, RunSettings settings = {});
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(const Simulation& other);
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Goes on at full speed, for at most `ticks`. Any other outcome than Paused ends it sooner.
    Outcome run(Host& host, std::uint64_t ticks = std::numeric_limits<std::uint64_t>::max());

    /// Takes the smallest step, and appends what happened: one command, the input phase, one clock
    /// update, one attempt to enter a block, or the end of a scan.
    Outcome step(Host& host, std::vector<StepEvent>& events);

    /// Makes the next `run` or `step` fail, for a caller that sees the memory run out.
    void stopForWantOfMemory();

    /// Sends commands, blocks or procedures, as typed in a console; the next `run` or `step` performs
    /// them. A START that is under way waits for them, and goes on unless they START or CLEAR anew.
    /// If the result has an error, nothing was sent. Sending ends the Failed and Exited outcomes.
    std::vector<Diagnostic> send(Host& host, const std::string& text);
    /// Whether some of what was sent has not been taken up yet.
    [[nodiscard]] bool hasSentCommands() const;

    /// Writes the files that the run has changed and not closed. A run does so itself whenever it stops or
    /// reports, so this is for one that is given up on its way.
    void saveFiles(Host& host);

    /// Compiles an expression over the names known now. Null if it has an error.
    Watch watch(const std::string& text, std::vector<Diagnostic>& diagnostics) const;
    /// Evaluates for the active transaction, and changes nothing: it uses up no random number and
    /// creates no entity. Gives the cause instead if there is no value.
    [[nodiscard]] std::variant<Datum, Message> peek(const Watch& watch) const;

    /// A copy to take measures from, in which no counter holds the warm-up. Nothing if none does here.
    [[nodiscard]] std::optional<Simulation> withWarmupDiscounted() const;

    [[nodiscard]] std::uint64_t ticks() const;
    /// These two, like the ticks, count from the beginning, whatever CLEAR does.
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
