#pragma once

#include "engine/model/program.h"
#include "engine/random/batched_stream.h"
#include "engine/runtime/state/chain.h"
#include "engine/runtime/state/key_index.h"
#include "engine/runtime/state/key_recipe.h"
#include "engine/runtime/state/key_trees.h"

#include <map>
#include <set>
#include <unordered_map>

namespace gpss::runtime {

/// An entry of a retry chain. It becomes stale when its group wakes, since that changes the group's
/// generation.
struct RetryGroupRef {
    Index retryGroup = 0;
    std::uint32_t generation = 0;
};

struct Entity {
    std::vector<RetryGroupRef> retry;
    std::int64_t number = 0;
    Cell cell = Cell::Default;
    /// With the textbook scheduler, the numbers of transactions that this entity blocks: at a TEST or GATE,
    /// and at a SEIZE, PREEMPT or ENTER.
    Index blocked = 0;
    Index blockedOnRequest = 0;
    std::string name; ///< the first name by which the model referred to it
};

/// The content of a facility, storage, queue or user chain, with its integral over time for the averages.
struct Level {
    std::int64_t content = 0;
    std::int64_t entries = 0;
    std::int64_t maximum = 0;
    double area = 0;
    double since = 0;

    [[nodiscard]] double areaAt(double clock) const {
        return area + static_cast<double>(content) * (clock - since);
    }
    GPSS_HOT void change(std::int64_t units, double clock) {
        area = areaAt(clock);
        since = clock;
        content += units;
    }
    GPSS_HOT void admit(std::int64_t units, double clock) {
        change(units, clock);
        entries += units;
        maximum = std::max(maximum, content);
    }
    void reset(double clock) { *this = {content, content, content, 0, clock}; }
};

/// A statistic whose divisor is zero is zero.
constexpr double ratio(double dividend, auto divisor) {
    return divisor == 0 ? 0 : dividend / static_cast<double>(divisor);
}

struct Facility : Entity {
    Level use;
    Index owner = 0;
    bool isAvailable = true;
    DelayChain delayed;
    Chain pending;
    std::vector<Index> interrupted; ///< the latest is last
    /// The numbers of the transactions that FUNAVAIL with CO allows to own the facility while it is
    /// unavailable.
    std::set<std::int64_t> continuing;
};

struct Storage : Entity {
    static constexpr std::int64_t kUnlimited = 2147483647;

    Level use;
    std::int64_t capacity = kUnlimited;
    std::int64_t minimum = 0;
    bool isAvailable = true;
    DelayChain delayed;

    [[nodiscard]] std::int64_t remaining() const { return capacity - use.content; }
    GPSS_HOT void giveBack(std::int64_t units, double clock) {
        use.change(-units, clock);
        minimum = std::min(minimum, use.content);
    }
};

struct Queue : Entity {
    Level line;
    std::int64_t zeroEntries = 0;
    std::vector<Index> tables;
};

struct Table : Entity {
    std::shared_ptr<const Instruction> definition;
    double firstLimit = 0;
    double width = 1;
    /// These two are sums of weights, which may have fractions.
    std::vector<double> frequencies;
    double count = 0;
    double sum = 0;
    double squares = 0;
    /// For the modes of the older dialects. `previous` is the last value or time, for a difference or IA. The
    /// other three are for RT: the period, its end, and the entries in it so far.
    std::optional<double> previous;
    double period = 0;
    double periodEnd = 0;
    double arrivals = 0;

    void record(double value, double weight);
    /// Records the periods of an RT table that are over.
    void closePeriods(double clock);
    void reset();
    [[nodiscard]] double mean() const { return ratio(sum, count); }
    [[nodiscard]] double deviation() const;
};

struct Switch : Entity {
    bool isSet = false;
};

struct Savevalue : Entity {
    Value value = Value::integer(0);
};

struct Matrix : Entity {
    std::vector<int> extents;
    std::vector<Value> elements; ///< the last index varies fastest
};

/// A user chain has one of two forms. It begins as a linked list, and becomes an index when LINK has walked
/// far along it and it proves to be sorted. chains/membership.h hides the difference.
struct UserChain : Entity {
    /// `sortedBy` holds the slot of a parameter, or one of these.
    static constexpr Index kByPriority = std::numeric_limits<Index>::max();
    static constexpr Index kByRecipe = kByPriority - 1;

    Level line;
    bool isLinkOn = false;

    Index sortedBy = 0; ///< 0 while the chain is a list
    Chain list;
    KeyIndex sorted; ///< A member has no move time, so it also keeps its key in `moveTime`.
    KeyRecipe recipe;
    double keyMagnitude = 0; ///< the largest of any member's own terms, which bounds their rounding
    std::size_t stepsOfLink = 0;

    /// A list that UNLINK has often searched by one parameter has a tree of that parameter's values.
    Index searchedBy = 0;
    Index searchTree = 0;
    std::uint64_t searchLine = 0;
    std::size_t stepsOfUnlink = 0;

    [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(line.content); }
};

struct Group : Entity {
    std::vector<Index> members; ///< in the order of joining, with 0 for each that has left
    std::size_t firstMember = 0;
    std::size_t size = 0;
};

struct NumericGroup : Entity {
    std::set<double> members;
};

/// A function or a variable.
struct Formula : Entity {
    std::shared_ptr<const Instruction> definition;
    const FunctionTable* table = nullptr;
};

struct RandomStream : Entity {
    bool isSeedChecked = false; ///< A draw has compared its seed with those of the other streams.
    BatchedStream stream;
};

/// The short cut that the fast loop may take through a block: see blocks/short_cuts.h.
// clang-format off
enum class ShortCut : std::uint8_t {
    None, Generate, Queue, Seize, Enter, Depart, Advance, Release, Leave, Terminate, Assign, Test, Loop, Transfer,
    Action,
};
// clang-format on

/// How the time of a GENERATE or ADVANCE is written. The last three have numbers that are known to be valid,
/// and so has VaryingExponential but for its scale.
enum class TimeForm : std::uint8_t { Any, OperandA, VaryingExponential, Constant, Uniform, Exponential };

/// A block during a run. All that a block entry reads or writes fits one line of the processor's cache.
struct BlockState {
    std::uint64_t entries = 0;
    std::uint64_t exits = 0;
    const Expr* operands = nullptr;
    const Instruction* instruction = nullptr;
    Verb verb = Verb::End;
    bool isWatched = false; ///< the fast loop leaves the attempts here to `State::watcher`
    ShortCut shortCut = ShortCut::None;
    TimeForm timeForm = TimeForm::Any;
    int number = 0;
    std::uint32_t binding = 0; ///< of operand A
    /// For the short cut: a count of units, GENERATE's priority, or the number of the block to go to.
    std::int32_t constant = 0;
    std::int64_t timesDrawn = 0; ///< how many times of its `;@draws` have been used
    std::int64_t generated = 0;

    [[nodiscard]] std::int64_t current() const { return static_cast<std::int64_t>(entries - exits); }
};

/// Finds an entity by its number.
class Directory {
public:
    static constexpr std::int64_t kDenseNumbers = 1 << 17;

    /// Returns 0 if there is no such entity, and also for any number from kDenseNumbers on.
    [[nodiscard]] GPSS_HOT Index findQuickly(double number) const {
        if (!(number >= 1 && number < denseEnd_)) [[unlikely]]
            return 0;
        return dense_[static_cast<std::size_t>(static_cast<std::int64_t>(number))];
    }
    [[nodiscard]] Index find(std::int64_t number) const;
    void add(std::int64_t number, Index index);
    [[nodiscard]] std::size_t bytes() const { return dense_.size() * sizeof(Index) + sparse_.size() * 48; }

private:
    std::vector<Index> dense_;
    double denseEnd_ = 0; ///< the size of `dense_`
    std::map<std::int64_t, Index> sparse_;
};

} // namespace gpss::runtime
