#pragma once

#include "engine/random/related_streams.h"
#include "engine/runtime/current_chain.h"
#include "engine/runtime/entities.h"
#include "engine/runtime/future_chain.h"
#include "engine/runtime/open_files.h"
#include "engine/runtime/simulation.h"
#include "engine/runtime/value_pool.h"

#include <utility>

namespace gpss::runtime {

/// Everything that an attempt's outcome depended on.
struct Reads {
    /// An attribute of the transaction that made the attempt.
    struct Personal {
        std::uint64_t key;
        double value;

        friend bool operator==(const Personal&, const Personal&) = default;
    };

    bool isOn = false;
    /// The same attempt might end otherwise though nothing has changed: it drew, or called a procedure.
    bool isVolatile = false;
    std::vector<Cause> causes;
    std::vector<Personal> personal;

    void clear() {
        isOn = false;
        isVolatile = false;
        causes.clear();
        personal.clear();
    }
};

/// Blocked transactions of one priority, which one block refused for the same reasons. When the first is
/// refused again for those reasons, so would the rest be, and they go back to sleep without being tried.
struct Crowd {
    Chain members; ///< empty if the crowd is not in use
    std::uint32_t generation = 0;
    bool isAwake = false;
    /// Some member has been altered, so the first no longer speaks for the rest.
    bool isMixed = false;
    std::vector<Cause> causes;
    std::vector<Reads::Personal> personal;
};

/// Why the attempt under way was refused, and which chain to wait on.
struct Refusal {
    Place chain = Place::Retry;
    Cause cause;
    std::int64_t demand = 0;
};

/// The waiter that was last taken from a crowd to try again. It keeps its place on the retry chains if it is
/// refused before any block is entered.
struct Retrial {
    Index transaction = 0;
    std::uint64_t blockEntries = 0;

    friend bool operator==(const Retrial&, const Retrial&) = default;
};

/// Relatives that wait in one ASSEMBLE, GATHER or MATCH.
struct Gathering {
    Chain members;
    std::int64_t missing = 0;
};

struct NameState {
    Value value;
    bool isSystemNumber = false;
    bool isBound = false; ///< some binding depends on its value
};

struct Strings {
    std::vector<std::string> texts;
    std::vector<Index> unused;
    std::size_t bytes = 0;
    std::size_t collectAt = 0;
};

struct PlusFrame {
    const Procedure* procedure = nullptr;
    std::size_t step = 0;
    std::size_t base = 0; ///< of its slots, on the stack
};

struct Integral {
    std::shared_ptr<const Instruction> definition;
    bool isOn = true;
};

struct StopCondition {
    std::int64_t transaction = 0; ///< 0: any
    int block = 0;                ///< 0: any
};

/// Something under way. Each waits for the one above it.
struct Task {
    enum class Type : std::uint8_t { Script, Run, Experiment };

    Type type = Type::Script;
    std::shared_ptr<const Script> script;
    std::size_t next = 0;
    bool isInteractive = false;
};

/// The last START or STEP.
struct RunOrder {
    std::int64_t count = 0;
    double startedAt = 0;
    bool wantsReport = true;
    std::int64_t snap = 0;
    /// TERMINATE calls for attention when the termination count comes down to this.
    std::int64_t threshold = 0;
    std::optional<std::int64_t> attemptsLeft; ///< of a STEP
    std::uint64_t finishedAt = 0;             ///< the tick at which the START ended; 0 until it has
};

/// The work done since the clock last moved: see work.h.
struct Work {
    static constexpr std::uint64_t kBetweenReviews = 1U << 16U;

    std::uint64_t done = 0;
    std::uint64_t nextReview = kBetweenReviews;
    std::uint64_t ofRetries = 0;  ///< of those that failed; it is no part of `done`
    std::int64_t lowestCount = 0; ///< the lowest termination count that a review has seen
    bool isPastHalf = false;      ///< of a limit, so that `entriesBeforeStall` is filled
};

/// The latest attempt of a transaction that was blocked.
struct RetryMark {
    Index transaction = 0;
    std::uint64_t tick = 0;
    Work workBefore;
};

enum class Stage : std::uint8_t { BeforeClock, BeforeScan, Scanning };

/// All of a simulation. It holds positions, not pointers, except into the program and the scripts it keeps.
struct State {
    // The moment
    double clock = 0;
    std::uint64_t ticks = 0;
    Index active = 0;  ///< the one that is moving, or that moved last
    int attempted = 0; ///< the block that it is trying
    bool isMoving = false;
    int rescanBlock = 0; ///< the one that made the scan want to start over, if an observer saw it
    bool isScan = false;
    bool wantsRescan = false;
    /// Something needs the general form of the loop: tracing, EXECUTE, waiting on a block, an index.
    bool isElaborate = false;
    bool isPeeking = false;
    Stage stage = Stage::BeforeClock;
    Phase phase = Phase::Start;
    Rank scanPosition{.priority = std::numeric_limits<std::int32_t>::max()};
    std::int64_t terminationCount = 0;
    std::int64_t lastNumber = 0;
    std::int64_t lastSequence = 0;
    std::uint64_t clockUpdates = 0;
    std::uint64_t phasesBegun = 0; ///< apart from the clock updates
    std::uint64_t stallStart = 0;  ///< the tick at which the clock last moved
    Work work;
    /// A clock update to this time or later has more to do than usual.
    double alarm = std::numeric_limits<double>::infinity();
    Index transactionLimit = 0;

    // Transactions
    TransactionPool transactions;
    CurrentChain current;
    FutureChain future;
    ValuePool cells{1}; ///< rows of parameters. Row 0, and slot 0 of each, hold nothing.
    std::vector<Index> unusedRows;
    Index rowWidth = 1;
    std::vector<Extra> extras{1};
    std::vector<Index> unusedExtras;
    std::size_t extraParameters = 0; ///< in all the extras
    std::vector<Crowd> crowds{1};
    std::vector<Index> unusedCrowds;
    Index sleepingCrowds = 0;
    std::map<std::pair<int, std::int64_t>, Gathering> gatherings; ///< by block and assembly set
    std::unordered_map<std::int64_t, Index> byNumber;             ///< if Symbols::findsTransactions
    Reads reads;
    Refusal refusal;
    RetryMark retry;
    Retrial retrial;
    std::vector<Rank> tie;    ///< only during a clock update
    std::vector<Rank> waking; ///< only while a retry chain wakes

    // Entities
    std::vector<Index> bindings;
    /// Blocks count from 1. Then come one that stands for the end of the model, and one for manual use.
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
    Index spareNormalStream = 0; ///< the one that holds the unused half of a pair of Normal values

    // Names and PLUS
    std::vector<NameState> names;
    std::int64_t nextSystemNumber = 10000;
    Strings strings;
    std::vector<const Procedure*> procedures; ///< by name
    std::vector<Value> stack;
    std::vector<PlusFrame> frames;
    std::size_t base = 0;
    int depth = 0;
    int height = 0;
    int plusCalls = 0;           ///< from expressions, under way
    std::uint64_t plusSteps = 0; ///< of the outermost call under way
    OpenFiles files;
    std::vector<Integral> integrals;

    // Control
    std::shared_ptr<const Program> program;
    std::shared_ptr<const Symbols> symbols;
    std::vector<std::shared_ptr<const Instruction>> kept; ///< what `blocks` and `procedures` point into
    std::shared_ptr<const Instruction> manual;            ///< the block that was typed last
    Span commandSpan;                                     ///< of the command under way
    Rules rules;
    RunSettings settings;
    Generator generator = Generator::World;
    StreamSeeds seeds;
    std::vector<Task> tasks;
    std::vector<std::shared_ptr<const Script>> sent;
    RunOrder order;
    std::vector<StopCondition> stops;
    bool skipsStop = false;
    int primedBlocks = 0; ///< how far the input phase has got
    bool isPrimed = false;
    bool wantsPriming = false;
    bool hasStarted = false;
    bool isWarm = false;
    bool hasExited = false;
    double resetAt = 0;
    /// By counter. During the warm-up, the values that it began with; afterwards, what it holds of the
    /// warm-up.
    std::map<std::pair<Kind, Index>, std::vector<double>> counterAmounts;
    std::uint64_t otherTicks = 0; ///< those that entered no block
    int manualResume = 0;
    std::vector<std::uint64_t> entriesBeforeStall;
    std::set<std::string> warned;
    std::optional<Outcome> outcome; ///< what the last tick wants the caller to know
    std::optional<RunError> error;
    PrintRequest printRequest;

    // Only during a call
    Host* host = nullptr;
    std::vector<StepEvent>* events = nullptr;

    [[nodiscard]] int blockCount() const { return static_cast<int>(blocks.size()) - 3; }
    [[nodiscard]] int manualBlock() const { return blockCount() + 2; }
    [[nodiscard]] Directory& directory(Kind kind, Cell cell) {
        return directories[static_cast<std::size_t>(cell)][static_cast<std::size_t>(kind)];
    }
    [[nodiscard]] const Directory& directory(Kind kind, Cell cell) const {
        return directories[static_cast<std::size_t>(cell)][static_cast<std::size_t>(kind)];
    }
    [[nodiscard]] Stream& defaultStream() { return streams[1].stream; }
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

// The loop and the commonest blocks are compiled three times. The general form does all that the other two
// do, and alone knows of observers.
struct GeneralLoop {
    static constexpr bool kIsGeneral = true;
    static bool isScan(const State& s) { return s.isScan; }
};
struct ChainsLoop {
    static constexpr bool kIsGeneral = false;
    static constexpr bool isScan(const State& /*s*/) { return false; }
};
struct ScanLoop {
    static constexpr bool kIsGeneral = false;
    static constexpr bool isScan(const State& /*s*/) { return true; }
};

template <class Loop = GeneralLoop>
GPSS_HOT bool isObserved(const State& s) {
    return Loop::kIsGeneral && s.events != nullptr;
}

} // namespace gpss::runtime
