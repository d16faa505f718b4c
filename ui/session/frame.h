#pragma once

#include "engine/debug/goal.h"
#include "engine/debug/observations.h"
#include "engine/debug/phase_table.h"
#include "engine/debug/wait_notes.h"

#include <QString>

#include <map>

namespace gpss {
struct NetworkState;
struct Report;
} // namespace gpss

namespace gpss::ui {

enum class Status : std::uint8_t {
    Empty, ///< no model is loaded
    Paused,
    Running,
    NeedsStart, ///< it has performed its commands, and none was a START
    Finished,
    Failed,
};

/// The part of a chain that is in view.
struct ChainWindow {
    ChainRef chain;
    std::size_t first = 0;
    std::vector<TransactionRow> rows;
    std::vector<WaitNotes> notes = {}; ///< one for each row
};

struct JournalLine {
    enum class Type : std::uint8_t { Command, Output, Warning, Error };

    Type type = Type::Output;
    QString text;
};

/// A console command that a run has accepted.
struct SentCommand {
    double clock = 0;
    QString text;
};

struct MadeReport {
    std::shared_ptr<const Report> report; ///< it has no title yet
    std::vector<SentCommand> commands;    ///< those that were in force when it was made
};

/// The selected transaction.
struct Inspection {
    std::int64_t transaction = 0;              ///< 0 if none is selected
    std::optional<TransactionDetails> details; ///< none if it does not exist now
    Path path;                                 ///< empty while running
};

/// All that the window knows about a run at one moment. It never changes.
struct Frame {
    /// Every frame has this many rows from the head of each chain, so that a new chain is never shown blank.
    static constexpr std::size_t kHeadRows = 48;
    static constexpr std::size_t kChainsWithHeads = 64; ///< of `otherChains`, and of `waitingChains`

    std::uint64_t generation = 0; ///< counts loads and restarts
    std::uint64_t answered = 0;   ///< the last command that has been carried out
    /// The run has stopped, and the next frame will add what led there: the phase table, paths and stays.
    bool lacksPast = false;

    Status status = Status::Empty;
    std::optional<Stop> stop; ///< why it last stopped going forward; none after any other command
    std::optional<RunError> error;
    Dialect dialect = Dialect::World;
    Scheduler scheduler = Scheduler::Chains;
    double clock = 0;
    Phase phase = Phase::Start;
    std::int64_t terminationCount = 0;
    Moment moment;
    /// See ExactMoment. If it is not 0, the run stands before `nextStatement`.
    std::uint64_t statement = 0;
    std::optional<Span> nextStatement;
    Moment furthest; ///< the end of the timeline

    double progress = 0;               ///< of the last START, from 0 to 1
    double rate = 0;                   ///< block entries a second, while running
    std::optional<double> secondsLeft; ///< while running

    /// The explanation of the step that led here, or of the stop.
    std::vector<Sentence> sentences;
    /// Of the step that led here; none while running.
    std::vector<StepEvent> events;
    /// Whether a step forward has led here since the last frame, so that `events` may be animated.
    bool hasStepped = false;

    std::optional<TransactionRow> active;
    std::vector<BlockRow> blocks;           ///< block n is at n - 1
    std::vector<BlockWaiters> blockWaiters; ///< the same, or empty if there are too many to tell apart
    std::size_t liveTransactions = 0;
    std::size_t currentSize = 0;
    std::size_t futureSize = 0;
    std::vector<ChainSize> otherChains;
    std::vector<ChainSize> waitingChains; ///< the same without guests: see ChainRef
    std::vector<ChainWindow> windows;
    /// The entities and their statistics now, with no chains. Null only in an Empty frame.
    std::shared_ptr<const Report> report;

    std::vector<PhaseRow> phaseRows;             ///< none while running
    StayHistory stayHistory;                     ///< empty while running
    std::shared_ptr<const NetworkState> network; ///< null unless a view watches it
    Inspection inspection;
    std::vector<WatchValue> watches;
    std::vector<NamedValue> namedValues;
    std::vector<ProcedureCall> calls; ///< the innermost first
    std::vector<std::optional<Message>> breakpointProblems;
    std::vector<SampledSeries> series;
    std::vector<SentCommand> commands; ///< all that the history holds

    // What is new since the last frame.
    std::vector<MadeReport> newReports;
    std::vector<JournalLine> newLines;
    std::vector<WatchValue> newValues; ///< answers to Session::evaluate
    std::optional<Culprit> culprit;    ///< the answer to Session::goToChange

    /// Of every entity that the chains, the events and the inspection mention.
    std::map<std::pair<Kind, std::int64_t>, std::string> names;

    [[nodiscard]] QString nameOf(const EntityRef& entity) const;
    [[nodiscard]] std::size_t sizeOf(const ChainRef& chain) const;
    /// Null if that position is not in view.
    [[nodiscard]] const TransactionRow* rowAt(const ChainRef& chain, std::size_t position) const;
    [[nodiscard]] const WaitNotes* notesAt(const ChainRef& chain, std::size_t position) const;
    /// Null if there is no such block.
    [[nodiscard]] const BlockRow* block(int number) const;
};

using FramePtr = std::shared_ptr<const Frame>;

} // namespace gpss::ui
