#pragma once

#include "engine/runtime/state/radix_heap.h"

#include <limits>

namespace gpss::runtime {

/// The future events chain. Most models have few events pending, and for them it is a short sorted array.
/// When the array is full it becomes a binary heap, and when that grows long, all but the nearest events move
/// to a RadixHeap. The chain orders by time alone: the clock update sorts a time tie by the transactions'
/// sequence.
class FutureChain {
public:
    FutureChain();

    [[nodiscard]] std::size_t size() const { return count_ + distant_.size() - cancelled_; }
    /// The time of the next event, or infinity if the chain is empty.
    [[nodiscard]] double earliest() const { return near_[head_].time; }

    GPSS_HOT void add(const TransactionPool& pool, FutureEntry entry) {
        if (entry.time > horizon_) [[unlikely]] {
            addDistant(entry);
        } else if (count_ < sortedRoom_) [[likely]] {
            insertSorted(entry);
        } else {
            addToHeap(pool, entry);
        }
    }

    /// The chain must not be empty.
    GPSS_HOT Index takeEarliest(const TransactionPool& pool) {
        const Index id = near_[head_].transaction;
        if (count_ > simplyTakenAbove_) [[likely]]
            head_ = --count_;
        else
            removeEarliest(pool);
        return id;
    }

    /// The earliest entry, if no other has its time and `dropLoneEarliest` can take it off. Otherwise null.
    [[nodiscard]] GPSS_HOT const FutureEntry* loneEarliest() const {
        if (count_ <= simplyTakenAbove_) [[unlikely]]
            return nullptr;
        const FutureEntry* entry = &near_[count_];
        return entry[-1].time > entry->time ? entry : nullptr;
    }
    GPSS_HOT void dropLoneEarliest() { head_ = --count_; }

    /// The caller must first give the transaction a new sequence, which is what marks its entry as cancelled.
    void cancel(const TransactionPool& pool, Index id);
    /// Drops every entry that was cancelled.
    void purge(const TransactionPool& pool);
    /// The first `limit` members in order, without the first `skipped` of them.
    [[nodiscard]] std::vector<Index> list(const TransactionPool& pool, std::size_t limit,
                                          std::size_t skipped = 0) const;
    [[nodiscard]] std::size_t bytes() const { return (near_.size() + distant_.size()) * sizeof(FutureEntry); }

private:
    static constexpr std::size_t kLongestSorted = 96;

    GPSS_HOT void insertSorted(FutureEntry entry) {
        FutureEntry* hole = &near_[head_ = ++count_];
        for (; hole[-1].time < entry.time; --hole)
            hole[0] = hole[-1];
        *hole = entry;
    }

    [[nodiscard]] bool isHeap() const { return sortedRoom_ == 0; }
    void addDistant(FutureEntry entry);
    void addToHeap(const TransactionPool& pool, FutureEntry entry);
    void removeEarliest(const TransactionPool& pool);
    void removeHead();
    /// Makes the head the earliest entry that is not cancelled.
    void restoreHead(const TransactionPool& pool);
    void refill(const TransactionPool& pool);
    void rebuild(const TransactionPool& pool);

    /// The near events. Entry 0 is a sentinel with an infinite time. The sorted array has its earliest entry
    /// last.
    std::vector<FutureEntry> near_;
    std::size_t count_ = 0;
    std::size_t head_ = 0;
    std::size_t sortedRoom_ = kLongestSorted; ///< 0 for a heap
    /// While `count_` is above this, taking the earliest entry only shortens the sorted array.
    std::size_t simplyTakenAbove_ = 0;
    double horizon_ = std::numeric_limits<double>::infinity(); ///< later events go to `distant_`
    std::size_t largestHeap_ = 0;
    std::size_t cancelled_ = 0;
    RadixHeap distant_;
    std::vector<FutureEntry> batch_;
};

} // namespace gpss::runtime
