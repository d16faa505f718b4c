#pragma once

// Chains kept as doubly linked lists. The links are the fields `next` and `previous` of the transactions
// themselves, so a transaction is on one such chain at most.

#include "engine/runtime/state/transaction.h"

#include <algorithm>

namespace gpss::runtime {

/// Gives `id` or 0 without a branch, which would be hard to predict on a chain that is often empty. The
/// callers write only zeros into the blank transaction at position 0.
constexpr Index onlyIf(bool condition, Index id) {
    return id & (0U - static_cast<Index>(condition));
}

struct Chain {
    Index first = 0;
    Index last = 0;
    Index size = 0;

    [[nodiscard]] bool isEmpty() const { return first == 0; }

    /// If `before` is 0, the transaction becomes the head.
    GPSS_HOT void insertAfter(TransactionPool& pool, Index before, Index id) {
        insertBetween(pool, before, before != 0 ? pool[before].next : first, id);
    }
    /// The caller names both neighbours, so the processor need not wait for them to be loaded.
    GPSS_HOT void insertBetween(TransactionPool& pool, Index before, Index after, Index id) {
        (before != 0 ? pool[before].next : first) = id;
        pool[id].previous = before;
        pool[id].next = after;
        (after != 0 ? pool[after].previous : last) = id;
        ++size;
    }
    GPSS_HOT void append(TransactionPool& pool, Index id) {
        const Index before = last;
        pool[before].next = onlyIf(before != 0, id);
        first |= onlyIf(before == 0, id);
        pool[id].previous = before;
        pool[id].next = 0;
        last = id;
        ++size;
    }
    /// The chain must not be empty.
    GPSS_HOT Index takeFirst(TransactionPool& pool) {
        const Index id = first;
        const Index after = pool[id].next;
        first = after;
        pool[after].previous = 0;
        last = onlyIf(after != 0, last);
        --size;
        return id;
    }
    GPSS_HOT void remove(TransactionPool& pool, Index id) {
        const Index before = pool[id].previous;
        const Index after = pool[id].next;
        (before != 0 ? pool[before].next : first) = after;
        (after != 0 ? pool[after].previous : last) = before;
        --size;
    }
    /// Appends another chain. Neither chain may be empty.
    void splice(TransactionPool& pool, const Chain& tail) {
        pool[last].next = tail.first;
        pool[tail.first].previous = last;
        last = tail.last;
        size += tail.size;
    }

    /// Appends members to `list`, from the head, until the list has `limit` items.
    void list(const TransactionPool& pool, std::vector<Index>& list, std::size_t limit = SIZE_MAX) const {
        for (Index id = first; id != 0 && list.size() < limit; id = pool[id].next)
            list.push_back(id);
    }
};

/// The transactions that wait for a facility or a storage, by priority and then in order of arrival. Waiters
/// of one priority and one demand form a list of their own, called a file. So LEAVE finds the first waiter
/// whose demand fits by looking only at the head of each file.
class DelayChain {
public:
    struct Waiter {
        Index transaction = 0;
        std::int64_t demand = 0;
    };

    [[nodiscard]] Index size() const { return size_; }

    /// Whether any transaction has ever waited here with a demand of 0.
    [[nodiscard]] bool mayWantNothing() const { return mayWantNothing_; }

    // Which file a waiter joins or leaves is a matter of chance, and a processor loses much time on a branch
    // that it cannot predict. So the usual chain, of a few files with one demand, is searched by counting.

    GPSS_HOT void add(TransactionPool& pool, Index id, std::int64_t demand) {
        const std::int32_t priority = pool[id].priority;
        File* file = files_.data();
        for (Index other = 1; other < usualFiles_; ++other)
            file += files_[other].priority >= priority ? 1 : 0;
        if (usualFiles_ == 0 || file->priority != priority || file->demand != demand) [[unlikely]]
            file = &fileFor(priority, demand);
        file->members.append(pool, id);
        ++size_;
    }

    /// Takes off the first waiter whose demand is at most `supply`, if there is one. The chain must not be
    /// empty.
    GPSS_HOT Waiter admit(TransactionPool& pool, std::int64_t supply) {
        File* file = files_.data();
        Index waitersSoFar = 0;
        for (Index other = 1; other < usualFiles_; ++other) {
            waitersSoFar |= files_[other - 1].members.first;
            file += waitersSoFar == 0 ? 1 : 0;
        }
        if (usualFiles_ == 0) [[unlikely]]
            file = firstFitting(pool, supply);
        if (file->demand > supply)
            return {};
        --size_;
        return {file->members.takeFirst(pool), file->demand};
    }

    /// The first eligible waiter of a facility, or 0. A waiter that was not eligible is not asked again until
    /// `forgetIneligible`, which must also be called before the next `admit`.
    template <class Predicate>
    Index firstEligible(const TransactionPool& pool, const Predicate& isEligible) {
        for (File& file : files_) {
            Index id = file.lastIneligible != 0 ? pool[file.lastIneligible].next : file.members.first;
            for (; id != 0; id = pool[id].next) {
                if (isEligible(id))
                    return id;
                file.lastIneligible = id;
            }
        }
        return 0;
    }
    void forgetIneligible() {
        for (File& file : files_)
            file.lastIneligible = 0;
    }

    void remove(TransactionPool& pool, Index id);
    [[nodiscard]] std::vector<Index> list(const TransactionPool& pool, std::size_t limit = SIZE_MAX) const;
    /// The same members, each with its demand.
    [[nodiscard]] std::vector<Waiter> waiters(const TransactionPool& pool, std::size_t limit) const;

private:
    struct File {
        std::int32_t priority;
        std::int64_t demand;
        Chain members; ///< its `size` is not reliable: see `remove`
        Index lastIneligible = 0;
    };

    /// Adds the file if there is none.
    File& fileFor(std::int32_t priority, std::int64_t demand);
    /// If no demand fits, the first file that has members.
    File* firstFitting(const TransactionPool& pool, std::int64_t supply);

    std::vector<File> files_; ///< by falling priority
    Index size_ = 0;
    std::uint16_t usualFiles_ = 0; ///< the number of files if the chain is a usual one, and otherwise 0
    bool mayWantNothing_ = false;
};

} // namespace gpss::runtime
