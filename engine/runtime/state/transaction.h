#pragma once

#include "engine/model/value.h"
#include "engine/runtime/events.h"

#include <cstddef>
#include <vector>

// A GPSS_HOT function is always inlined. A GPSS_APART function never is, so that its callers stay small. A
// GPSS_COLD function is seldom called.
#if defined(__GNUC__)
#define GPSS_HOT [[gnu::always_inline]] inline
#define GPSS_APART [[gnu::noinline]]
#define GPSS_COLD [[gnu::cold]]
#else
#define GPSS_HOT inline
#define GPSS_APART
#define GPSS_COLD
#endif

namespace gpss::runtime {

/// A position in one of the state's pools. Position 0 is a blank that stands for "none".
using Index = std::uint32_t;

/// An entity or a block, by its position in the state. It is called a cause because its main use is to say
/// why a transaction is blocked. The three constants below stand for causes that are not entities.
struct Cause {
    Kind kind = Kind::None;
    Index index = 0;

    friend bool operator==(const Cause&, const Cause&) = default;
};
inline constexpr Cause kClockCause{Kind::None, 1};
inline constexpr Cause kTerminationCause{Kind::None, 2};
/// Stands for all names and priorities. GPSS World has no retry chain for them, but with the textbook
/// scheduler a change to one can unblock a transaction.
inline constexpr Cause kNamesCause{Kind::None, 3};

enum class Flag : std::uint16_t { // NOLINT(performance-enum-size): the last needs the ninth bit
    Delayed = 1,                  ///< the delay indicator
    Traced = 2,
    Blocked = 4,          ///< it was refused, and waits on the textbook scheduler's CEC
    BlockedOnRequest = 8, ///< it was refused by a facility or a storage, and not by a test
    Choosing = 16,        ///< it has entered a TRANSFER BOTH or ALL, and none of its exits yet
    Executing = 32,       ///< it performs its next block without leaving the one that it is in
    Preempted = 64,
    Suspended = 128,  ///< `moveTime` is what was left of its ADVANCE
    InGenerate = 256, ///< textbook scheduler: the next arrival is not scheduled yet
};

struct Transaction {
    double moveTime = 0;
    /// A rising number that orders transactions of equal time on the FEC, and those of equal priority on
    /// other chains.
    std::int64_t sequence = 0;
    std::int32_t priority = 0;
    std::int32_t block = 0;
    std::int32_t nextBlock = 0;
    Place place = Place::Nowhere;
    Kind holderKind = Kind::None;
    std::uint16_t flags = 0;

    Index next = 0;
    Index previous = 0;
    Index retryGroup = 0;
    Index holder = 0; ///< the entity whose chain it is on, or that refused it
    Index row = 0;    ///< where its parameters start
    Index extra = 0;
    std::int32_t ownedCount = 0;
    Index queue = 0; ///< the queue that it joined at `queuedAt`; any further queues are in its Extra
    double queuedAt = 0;

    double markTime = 0;
    std::int64_t number = 0; ///< 0 once it is destroyed
    std::int64_t assemblySet = 0;

    [[nodiscard]] bool has(Flag flag) const { return (flags & static_cast<std::uint16_t>(flag)) != 0; }
    void set(Flag flag) { flags |= static_cast<std::uint16_t>(flag); }
    void clear(Flag flag) { flags &= static_cast<std::uint16_t>(~static_cast<unsigned>(flag)); }
};

GPSS_HOT void prefetchLine([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address);
#endif
}

/// Starts to load a transaction that is about to move.
GPSS_HOT void prefetch(const Transaction& x) {
    prefetchLine(&x);
    prefetchLine(&x.holder);
}

/// The data that few transactions need. Keeping it apart keeps a Transaction small.
struct Extra {
    struct Stamp {
        Index queue;
        double time;
    };
    struct Membership {
        Index group;
        std::size_t position;
    };
    struct Parameter {
        Index slot;
        Value value;
    };

    std::vector<Stamp> stamps;
    std::vector<Index> preemptedAt;
    std::vector<Membership> groups;
    std::vector<Parameter> parameters; ///< those that do not fit the row, by rising slot
};

/// All the transactions, in one array. The array grows by realloc, which remaps large blocks and does not
/// copy them, so ten million transactions never need twice their memory. Growing invalidates references to
/// transactions. Therefore an attempt begins with `keepSpare`, and can then create one transaction safely.
class TransactionPool {
public:
    TransactionPool();
    TransactionPool(const TransactionPool& other);
    TransactionPool& operator=(const TransactionPool& other);
    ~TransactionPool();

    Transaction& operator[](Index id) { return items_[id]; }
    const Transaction& operator[](Index id) const { return items_[id]; }

    [[nodiscard]] Index positionOf(const Transaction& x) const { return static_cast<Index>(&x - items_); }

    /// Makes room for one more transaction.
    GPSS_HOT void keepSpare() {
        if (live_ + 2 > capacity_) [[unlikely]]
            grow();
    }
    /// Whether a destroyed transaction has left a position, so that `take` needs no `keepSpare`.
    [[nodiscard]] bool hasFreePosition() const { return firstFree_ != 0; }
    /// Takes an unused position. `keepSpare` must have been called, and the caller must set every field.
    GPSS_HOT Index take() {
        ++live_;
        if (firstFree_ == 0) [[unlikely]]
            return end_++;
        const Index id = firstFree_;
        firstFree_ = items_[id].next;
        return id;
    }
    GPSS_HOT void release(Index id) {
        items_[id].number = 0;
        items_[id].place = Place::Nowhere;
        items_[id].next = firstFree_;
        firstFree_ = id;
        --live_;
    }

    [[nodiscard]] Index live() const { return live_; }
    /// Every transaction has a position that is at least 1 and less than this.
    [[nodiscard]] Index end() const { return end_; }

private:
    void grow();
    void reallocate(Index capacity);

    Transaction* items_ = nullptr;
    Index capacity_ = 0;
    Index end_ = 1;
    Index live_ = 0;
    Index firstFree_ = 0;
};

/// Gives an unused position of a vector that serves as a pool, and adds an item if there is none.
template <class Item>
Index takeUnused(std::vector<Item>& pool, std::vector<Index>& unused) {
    if (unused.empty()) {
        pool.emplace_back();
        return static_cast<Index>(pool.size() - 1);
    }
    const Index index = unused.back();
    unused.pop_back();
    return index;
}

} // namespace gpss::runtime
