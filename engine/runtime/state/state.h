#pragma once

#include "engine/random/related_streams.h"
#include "engine/runtime/host.h"
#include "engine/runtime/outcome.h"
#include "engine/runtime/run_settings.h"
#include "engine/runtime/state/current_chain.h"
#include "engine/runtime/state/file_state.h"
#include "engine/runtime/state/follower.h"
#include "engine/runtime/state/future_chain.h"
#include "engine/runtime/state/state_parts.h"
#include "engine/runtime/state/value_pool.h"
#include "engine/runtime/step_observer.h"

#include <utility>

namespace gpss::runtime {

class Watcher;

/// How far the run has come through its phases, which decides the scheduler's next step: see scheduler.cpp.
enum class Stage : std::uint8_t {
    BeforeInput, ///< the input phase comes as soon as a run needs it
    InputAtOnce, ///< the input phase comes before any further command
    Input,
    AfterInput,
    AfterClockUpdate,
    Scan,
    AfterScan,
    ScanAgain, ///< a command, or the end of a run, calls for another scan before the clock moves
};

/// Where the run stands.
struct Standing {
    double clock = 0;
    Stage stage = Stage::BeforeInput;
    bool wantsRescan = false; ///< the textbook's status change flag: the scan must start over
    Rank scanPosition{.priority = std::numeric_limits<std::int32_t>::max()};
    std::int64_t terminationCount = 0;
    std::int64_t lastSequence = 0;
    double resetAt = 0; ///< the clock at the last RESET
};

/// The transactions, and the chains that belong to no entity. CLEAR replaces all of it by an empty one.
struct Population {
    Index active = 0; ///< the transaction that is moving, or that moved last
    bool isMoving = false;
    std::int64_t lastNumber = 0;
    TransactionPool transactions;
    CurrentChain current;
    FutureChain future;
    ValuePool cells{1}; ///< rows of parameters. Row 0, and slot 0 of each row, hold nothing.
    std::vector<Index> unusedRows;
    std::vector<Extra> extras{1};
    std::vector<Index> unusedExtras;
    std::size_t extraParameters = 0; ///< the number of parameters in all the extras
    std::vector<RetryGroup> retryGroups{1};
    std::vector<Index> unusedRetryGroups;
    Index sleepingRetryGroups = 0;
    KeyTrees keyTrees;                ///< of the indexed retry groups, and of the user chains
    std::vector<BlockKeys> blockKeys; ///< by block
    std::map<std::pair<int, std::int64_t>, Gathering> gatherings; ///< by block and assembly set
    std::map<int, Index> matchChainSizes;             ///< by block: the members of all its gatherings
    std::unordered_map<std::int64_t, Index> byNumber; ///< kept only if Symbols::findsTransactions
};

/// The blocks and the entities, with their statistics.
struct Entities {
    /// Blocks count from 1. Two extra ones follow: the end of the model, and the block that was typed last.
    std::vector<BlockState> blocks;
    std::vector<Entity> blockEntities;
    std::vector<Facility> facilities{1};
    std::vector<Storage> storages{1};
    std::vector<Queue> queues{1};
    std::vector<Table> tables{1};
    std::vector<Switch> switches{1};
    std::vector<Savevalue> savevalues{1};
    std::vector<Matrix> matrices{1};
    std::vector<UserChain> userChains{1};
    std::vector<Group> groups{1};
    std::vector<NumericGroup> numericGroups{1};
    std::vector<Formula> functions{1};
    std::vector<Formula> variables{1};
    std::vector<RandomStream> streams{1};                         ///< stream 1 is at position 1
    std::vector<Entity> parameters{1};                            ///< a position here is a slot
    std::array<Entity, 4> pseudoEntities;                         ///< for the causes of kind None
    std::array<std::array<Directory, kKindCount>, 5> directories; ///< by cell, then by kind
    std::int64_t matrixElements = 0;
    Index spareNormalStream = 0; ///< the stream that holds the second of a pair of Normal values
};

/// The values that belong to no entity and no transaction.
struct Values {
    std::vector<NameState> names;
    std::int64_t nextSystemNumber = 10000;
    Strings strings;
    std::vector<Value> stack; ///< the arguments and local variables of procedures
    std::vector<PlusFrame> frames;
    std::size_t base = 0; ///< where the running procedure's slots begin on the stack
    OpenFiles files;
    std::vector<Integral> integrals;
};

/// Counts from the very beginning, which CLEAR and JOB leave alone.
struct Progress {
    std::uint64_t ticks = 0;
    std::uint64_t otherTicks = 0; ///< the ticks that entered no block
    std::uint64_t clockUpdates = 0;
    std::uint64_t phasesBegun = 0; ///< apart from the clock updates
};

/// The program, the commands that wait, and the limits.
struct Control {
    bool isTextbook = false;
    /// Set by what the short cuts leave out: TRACE, EXECUTE, waiting on a block's counts,
    /// finding a transaction by its number, and a follower.
    bool needsGeneralLoop = false;
    Index transactionLimit = 0;
    Index rowWidth = 1;
    /// A clock update that reaches this time must first integrate, or end the warm-up.
    double alarm = std::numeric_limits<double>::infinity();
    std::uint64_t stallStart = 0; ///< the tick at which the clock last moved
    Work work;
    std::vector<Index> bindings; ///< see expressions/names.h
    Retrial retrial;
    int rescanBlock = 0; ///< the block that made the scan start over, if an observer saw it

    std::shared_ptr<const Program> program;
    std::shared_ptr<const Symbols> symbols;
    std::vector<const Procedure*> procedures;             ///< by name
    std::vector<std::shared_ptr<const Instruction>> kept; ///< what `blocks` and `procedures` point into
    std::shared_ptr<const Instruction> manual;            ///< the block that was typed last
    Rules rules;
    RunSettings settings;
    Generator generator = Generator::World;
    StreamSeeds seeds;
    std::vector<Task> tasks;
    std::vector<std::shared_ptr<const Script>> sent; ///< typed commands that have not become tasks yet
    RunOrder order;
    std::vector<StopCondition> stops;
    bool skipsStop = false; ///< so that CONTINUE gets past the STOP that halted the run
    StopWaiters stopWaiters = StopWaiters::None;
    std::vector<int> watchedBlocks; ///< those with `isWatched`, in order
    bool hasStarted = false;
    bool isWarm = false; ///< whether the warm-up is over
    bool hasExited = false;
    /// For each counter, the values that it began the run with.
    std::map<std::pair<Kind, Index>, std::vector<double>> counterOrigins;
    /// For each counter that is not restarted, what the warm-up added to it.
    std::map<std::pair<Kind, Index>, std::vector<double>> counterAmounts;
    std::vector<std::uint64_t> entriesBeforeStall;
    std::set<std::string> warned;
    HeldFollower follower; ///< null unless somebody watches the network

    // What the caller is told.
    std::optional<Outcome> outcome;
    std::optional<RunError> error;
    PrintRequest printRequest;
};

/// What one step leaves for its own later use. An error stop replaces all of it.
struct Scratch {
    Reads reads;
    Refusal refusal;
    RetryMark retry;
    std::vector<Rank> tie;       ///< during a clock update
    std::vector<Rank> waking;    ///< while a retry chain wakes
    bool isPeeking = false;      ///< an expression is being evaluated without side effects
    int depth = 0;               ///< of variables, functions and procedures inside one another
    int height = 0;              ///< the sum of their expressions' heights
    int plusCalls = 0;           ///< the procedures that expressions are waiting for
    std::uint64_t plusSteps = 0; ///< taken by the outermost of those
    int manualResume = 0;        ///< the block at which a transaction goes on after a typed block
    Span commandSpan;            ///< of the command under way
};

/// All of a simulation. It holds positions, not pointers, so a copy is a checkpoint; the only pointers lead
/// into the program and the scripts, which never change. Put a new field into the part whose lifetime it has.
struct State : Standing, Progress, Population, Entities, Scratch, Values, Control {
    int attempted = 0; ///< the block that the active transaction is trying to enter
    // The caller lends these for one call. A run with `events` is said to be observed.
    Host* host = nullptr;
    std::vector<StepEvent>* events = nullptr;
    const StepObserver* observer = nullptr;
    Watcher* watcher = nullptr; ///< see blocks/watcher.h

    [[nodiscard]] bool awaitsInputPhase() const {
        return stage == Stage::BeforeInput || stage == Stage::InputAtOnce || stage == Stage::Input;
    }
    /// The place in the model's text of the block or command that is being performed.
    [[nodiscard]] Span spanUnderWay() const {
        return attempted != 0 && attempted <= blockCount() ? blocks[attempted].instruction->span
                                                           : commandSpan;
    }
    /// Must be called when the warm-up or the integrated variables have changed.
    void setAlarm() {
        constexpr double kInfinity = std::numeric_limits<double>::infinity();
        alarm = settings.warmup > 0 && !isWarm ? settings.warmup : kInfinity;
        if (!integrals.empty() || (settings.warmupCount > 0 && !isWarm))
            alarm = -kInfinity;
    }
    [[nodiscard]] int blockCount() const { return static_cast<int>(blocks.size()) - 3; }
    [[nodiscard]] int manualBlock() const { return blockCount() + 2; }
    [[nodiscard]] Directory& directory(Kind kind, Cell cell) {
        return directories[static_cast<std::size_t>(cell)][static_cast<std::size_t>(kind)];
    }
    [[nodiscard]] const Directory& directory(Kind kind, Cell cell) const {
        return directories[static_cast<std::size_t>(cell)][static_cast<std::size_t>(kind)];
    }
    [[nodiscard]] Stream& defaultStream() { return streams[1].stream.plain(); }
};

/// Calls `visit` with the state's vector of entities of a kind, which must not be None.
template <class AnyState, class Visitor>
decltype(auto) withEntities(AnyState& s, Kind kind, const Visitor& visit) {
    switch (kind) {
    case Kind::Facility: return visit(s.facilities);
    case Kind::Storage: return visit(s.storages);
    case Kind::Queue: return visit(s.queues);
    case Kind::Table: return visit(s.tables);
    case Kind::Switch: return visit(s.switches);
    case Kind::Savevalue: return visit(s.savevalues);
    case Kind::Matrix: return visit(s.matrices);
    case Kind::UserChain: return visit(s.userChains);
    case Kind::Group: return visit(s.groups);
    case Kind::NumericGroup: return visit(s.numericGroups);
    case Kind::Function: return visit(s.functions);
    case Kind::Variable: return visit(s.variables);
    case Kind::Stream: return visit(s.streams);
    case Kind::Parameter: return visit(s.parameters);
    default: return visit(s.blockEntities);
    }
}

inline const Entity& entityAt(const State& s, Cause cause) {
    if (cause.kind == Kind::None)
        return s.pseudoEntities[cause.index];
    return withEntities(s, cause.kind, [&](const auto& all) -> const Entity& { return all[cause.index]; });
}

inline Entity& entityAt(State& s, Cause cause) {
    return const_cast<Entity&>(entityAt(std::as_const(s), cause));
}

inline EntityRef refOf(const State& s, Cause cause) {
    return {cause.kind, entityAt(s, cause).number};
}

// The short cuts and the helpers that they call are templates, and take one of these three types. In
// ChainsLoop and TextbookLoop the scheduler is a constant and there is no observer, so the compiler removes
// the code for the other cases. GeneralLoop decides at run time, and serves the blocks' full actions.
struct GeneralLoop {
    static constexpr bool kIsGeneral = true;
    static bool isTextbook(const State& s) { return s.isTextbook; }
};
struct ChainsLoop {
    static constexpr bool kIsGeneral = false;
    static constexpr bool isTextbook(const State& /*s*/) { return false; }
};
struct TextbookLoop {
    static constexpr bool kIsGeneral = false;
    static constexpr bool isTextbook(const State& /*s*/) { return true; }
};

template <class Loop = GeneralLoop>
GPSS_HOT bool isObserved(const State& s) {
    return Loop::kIsGeneral && s.events != nullptr;
}

/// Tells an observer, if there is one.
inline void observe(State& s, const StepEvent& event) {
    if (isObserved(s))
        s.events->push_back(event);
}

/// Notes an entity on which the outcome of the attempt depends.
inline void noteCause(State& s, Cause cause) {
    if (std::ranges::find(s.reads.causes, cause) == s.reads.causes.end())
        s.reads.causes.push_back(cause);
}

} // namespace gpss::runtime
