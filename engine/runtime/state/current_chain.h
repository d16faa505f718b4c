#pragma once

#include "engine/runtime/state/transaction.h"

#include <algorithm>
#include <limits>

namespace gpss::runtime {

/// A position on the CEC: higher priority goes first, and then lower sequence.
struct Rank {
    std::int64_t sequence = 0;
    std::int32_t priority = 0;
    /// If this transaction is in a retry group, it is the group's first member, and the rank stands for the
    /// whole group.
    Index transaction = 0;

    [[nodiscard]] bool isBehind(const Rank& other) const {
        return priority != other.priority ? priority < other.priority : sequence > other.sequence;
    }
};

inline constexpr auto kIsBehind = [](const Rank& left, const Rank& right) { return left.isBehind(right); };

/// The transactions of the CEC that are worth trying. The moving transaction is not among them, and neither
/// are the sleeping retry groups of the textbook scheduler. chains/listing.h gives the whole CEC.
class CurrentChain {
public:
    static constexpr std::int32_t kNoPriority = std::numeric_limits<std::int32_t>::min();

    [[nodiscard]] bool hasNext() const { return hasNext_; }
    [[nodiscard]] std::int32_t nextPriority() const { return next_.priority; }
    [[nodiscard]] Index nextTransaction() const { return next_.transaction; }
    [[nodiscard]] bool hasPassed() const { return !passed_.empty(); }
    [[nodiscard]] std::size_t size() const { return (hasNext_ ? 1 : 0) + laterCount_ + passed_.size(); }

    GPSS_HOT void add(Rank rank) {
        if (hasNext_) [[unlikely]] {
            addToSeveral(rank);
        } else {
            next_ = rank;
            hasNext_ = true;
        }
    }
    /// Adds a transaction that the scan has passed already. It is tried again after `rewind`.
    void addPassed(Rank rank) { passed_.push_back(rank); }

    GPSS_HOT Rank takeNext(const TransactionPool& pool) {
        const Rank taken = next_;
        if (laterCount_ == 0) [[likely]] {
            hasNext_ = false;
            next_.priority = kNoPriority;
        } else {
            promote(pool);
        }
        return taken;
    }

    GPSS_HOT void rewind() {
        for (const Rank& rank : passed_)
            add(rank);
        passed_.clear();
    }

    /// All the ranks, in no particular order.
    [[nodiscard]] std::vector<Rank> ranks() const;
    /// Returns the rank that the transaction had.
    Rank remove(const TransactionPool& pool, Index id);

private:
    void addToSeveral(Rank rank);
    void promote(const TransactionPool& pool);
    void dropTaken();

    /// The CEC usually has a single member, so the first one is kept apart from the rest.
    Rank next_{.priority = kNoPriority};
    bool hasNext_ = false;
    std::size_t laterCount_ = 0;
    /// The other members. Those that came in their proper order, as in a time tie, are in `line_` from
    /// `firstInLine_` on. Those that came out of order are in `heap_`.
    std::vector<Rank> line_;
    std::size_t firstInLine_ = 0;
    std::vector<Rank> heap_;
    std::vector<Rank> passed_;
};

} // namespace gpss::runtime
