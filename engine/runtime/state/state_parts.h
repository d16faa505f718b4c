#pragma once

// The small records that a State is made of.

#include "engine/runtime/state/entities.h"

namespace gpss::runtime {

/// Everything that the outcome of an attempt depended on: see chains/retry_groups.h.
struct Reads {
    /// An attribute of the transaction that made the attempt.
    struct OwnAttribute {
        std::uint64_t key;
        double value;

        friend bool operator==(const OwnAttribute&, const OwnAttribute&) = default;
    };

    bool isOn = false;
    /// The attempt drew a random number or called a procedure, so it might end otherwise though nothing has
    /// changed.
    bool isVolatile = false;
    std::vector<Cause> causes;
    std::vector<OwnAttribute> ownAttributes;

    void clear() {
        isOn = false;
        isVolatile = false;
        causes.clear();
        ownAttributes.clear();
    }
};

/// Blocked transactions of one priority that wait for the same entities: see chains/retry_groups.h.
struct RetryGroup {
    /// The members of an indexed group that belong to one line.
    struct Tree {
        std::uint64_t line = 0;
        Index root = 0;
        /// At the tick `triedAt`, the members whose places are below this are sure to be refused.
        std::int64_t refusedBelow = 0;
    };

    Chain members; ///< empty if the retry group is not in use
    std::uint32_t generation = 0;
    bool isAwake = false;
    /// Another transaction has altered a member, so the members may no longer all get the same answer.
    bool isMixed = false;
    std::vector<Cause> causes;
    /// A plain group's members have all read these attributes, and all have this key.
    std::vector<Reads::OwnAttribute> ownAttributes;
    WaiterKey key;
    /// An indexed group's members have keys of their own.
    std::vector<Tree> trees;
    std::optional<std::uint64_t> triedAt;

    [[nodiscard]] bool isIndexed() const { return !trees.empty(); }
};

/// How the keys of the waiters at one TEST or GATE are computed: see blocks/awaited_value.h.
struct BlockKeys {
    const Instruction* block = nullptr;
    std::uint64_t line = 0; ///< 0 if the block's waiters can have no keys
    Condition relation = Condition::None;
    KeyRecipe recipe;
    // These two bound the rounding error of all the keys of the line.
    double magnitude = 0;
    bool hasFractions = false;
};

/// Why the attempt under way was refused, and which chain to wait on.
struct Refusal {
    Place chain = Place::Retry;
    Cause cause;
    std::int64_t demand = 0;
};

/// The waiter that was last taken from a retry group to try again. If it is refused before any block is
/// entered, it keeps its place on the retry chains.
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

/// Whether a transaction that a STOP names is in a retry group. A run must not skip the retries of such a
/// one, because each of them halts it.
enum class StopWaiters : std::uint8_t { None, Some, Unknown };

/// A script of commands, a run or an experiment that is under way. The tasks form a stack, and only the
/// topmost makes progress.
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
    /// When the termination count comes down to this, the run ends, or reports at a snap interval.
    std::int64_t threshold = 0;
    std::optional<std::int64_t> attemptsLeft; ///< of a STEP
    std::uint64_t finishedAt = 0;             ///< the tick at which the START ended; 0 until it has
};

/// The work done since the clock last moved: see work.h.
struct Work {
    static constexpr std::uint64_t kBetweenReviews = 1U << 16U;

    std::uint64_t done = 0;
    std::uint64_t nextReview = kBetweenReviews;
    std::uint64_t ofRetries = 0;  ///< the work of failed retries, which is no part of `done`
    std::int64_t lowestCount = 0; ///< the lowest termination count that a review has seen
    bool isPastHalf = false;      ///< half of a limit is used up, and `entriesBeforeStall` is filled
};

/// The latest attempt of a transaction that was blocked.
struct RetryMark {
    Index transaction = 0;
    std::uint64_t tick = 0;
    Work workBefore;
};

} // namespace gpss::runtime
