#pragma once

// Chains kept as doubly linked lists. The links are the fields `next` and `previous` of the transactions
// themselves, so a transaction is on one such chain at most.

#include "engine/runtime/state/transaction.h"

#include <algorithm>

namespace gpss::runtime {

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
        (last != 0 ? pool[last].next : first) = id;
        pool[id].previous = last;
        pool[id].next = 0;
        last = id;
        ++size;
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

    GPSS_HOT void add(TransactionPool& pool, Index id, std::int64_t demand) {
        const std::int32_t priority = pool[id].priority;
        auto file = files_.begin();
        while (file != files_.end() &&
               (file->priority > priority || (file->priority == priority && file->demand != demand)))
            ++file;
        if (file == files_.end() || file->priority != priority) [[unlikely]]
            file = addFile(priority, demand);
        file->members.append(pool, id);
        ++size_;
    }

    /// Takes off the first waiter whose demand is at most `supply`, if there is one.
    GPSS_HOT Waiter admit(TransactionPool& pool, std::int64_t supply) {
        File* best = nullptr;
        for (File& file : files_) {
            if (best != nullptr && file.priority != best->priority)
                break;
            if (!file.members.isEmpty() && file.demand <= supply &&
                (best == nullptr || pool[file.members.first].sequence < pool[best->members.first].sequence))
                best = &file;
        }
        if (best == nullptr)
            return {};
        const Waiter admitted{best->members.first, best->demand};
        best->members.remove(pool, admitted.transaction);
        if (files_.size() > 1) // With several files, the members of one lie far apart in the pool.
            prefetch(pool[pool[best->members.first].next]);
        --size_;
        return admitted;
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
    };

    std::vector<File>::iterator addFile(std::int32_t priority, std::int64_t demand);

    std::vector<File> files_; ///< by falling priority
    Index size_ = 0;
    bool mayWantNothing_ = false;
};

} // namespace gpss::runtime
