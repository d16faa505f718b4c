#include "engine/runtime/state/future_chain.h"

#include <algorithm>
#include <span>
#include <utility>

#include <ranges>

namespace gpss::runtime {
namespace {

constexpr FutureEntry kNever{std::numeric_limits<double>::infinity(), 0, 0};
constexpr auto kIsLater = [](const FutureEntry& left, const FutureEntry& right) {
    return left.time > right.time;
};

} // namespace

FutureChain::FutureChain() : near_(1 + kLongestSorted, kNever) {}

void FutureChain::addDistant(FutureEntry entry) {
    distant_.add(entry);
}

void FutureChain::addToHeap(const TransactionPool& pool, FutureEntry entry) {
    if (!isHeap()) {
        std::reverse(near_.begin() + 1, near_.end());
        sortedRoom_ = 0;
        head_ = 1;
    }
    near_.push_back(entry);
    ++count_;
    std::push_heap(near_.begin() + 1, near_.end(), kIsLater);
    // Rebuilding moves every entry, so it is put off until the binary heap holds a fair share of them.
    if (count_ > largestHeap_ && count_ > distant_.size() / 4)
        rebuild(pool);
    restoreHead(pool);
}

void FutureChain::removeHead() {
    --count_;
    if (!isHeap()) {
        head_ = count_;
        return;
    }
    // Tied entries are interchangeable; moving the last avoids a sift-down.
    if (near_.back().time == near_[1].time)
        near_[1] = near_.back();
    else
        std::pop_heap(near_.begin() + 1, near_.end(), kIsLater);
    near_.pop_back();
    if (count_ <= kLongestSorted / 4) {
        std::sort(near_.begin() + 1, near_.end(), kIsLater);
        near_.resize(1 + kLongestSorted, kNever);
        sortedRoom_ = kLongestSorted;
        head_ = count_;
    }
}

void FutureChain::removeEarliest(const TransactionPool& pool) {
    removeHead();
    restoreHead(pool);
}

void FutureChain::restoreHead(const TransactionPool& pool) {
    for (;; --cancelled_) {
        if (count_ == 0 && distant_.size() != 0)
            refill(pool);
        if (cancelled_ == 0 || !near_[head_].isCancelled(pool))
            break;
        removeHead();
    }
    simplyTakenAbove_ = isHeap() || cancelled_ != 0 ? SIZE_MAX : std::min<std::size_t>(distant_.size(), 1);
}

void FutureChain::refill(const TransactionPool& pool) {
    batch_.clear();
    horizon_ = distant_.takeBatch(batch_);
    if (batch_.size() <= kLongestSorted) {
        for (const FutureEntry& entry : std::views::reverse(batch_)) {
            prefetch(pool[entry.transaction]);
            insertSorted(entry);
        }
        largestHeap_ = 2 * kLongestSorted;
        return;
    }
    // So large a batch is a single time tie, which is a valid heap in any order.
    near_.resize(1);
    near_.insert(near_.end(), batch_.begin(), batch_.end());
    count_ = batch_.size();
    head_ = 1;
    sortedRoom_ = 0;
    largestHeap_ = 2 * count_;
    batch_ = std::vector<FutureEntry>();
}

void FutureChain::rebuild(const TransactionPool& pool) {
    const std::vector<FutureEntry> near = std::exchange(near_, std::vector(1 + kLongestSorted, kNever));
    const RadixHeap distant = std::move(distant_);
    distant_.restart(near[head_].time);
    const auto keep = [&](std::span<const FutureEntry> entries) {
        for (const FutureEntry& entry : entries) {
            if (cancelled_ == 0 || !entry.isCancelled(pool))
                distant_.add(entry);
        }
        return true;
    };
    keep({near.data() + 1, count_});
    distant.forEachBucket(keep);
    count_ = 0;
    head_ = 0;
    cancelled_ = 0;
    sortedRoom_ = kLongestSorted;
    horizon_ = kNever.time;
}

void FutureChain::purge(const TransactionPool& pool) {
    if (cancelled_ != 0) {
        rebuild(pool);
        restoreHead(pool);
    }
}

void FutureChain::cancel(const TransactionPool& pool, Index id) {
    if (isHeap() || pool[id].moveTime > horizon_ || cancelled_ != 0) {
        ++cancelled_;
    } else {
        const auto end = near_.begin() + static_cast<std::ptrdiff_t>(count_) + 1;
        const auto entry = std::ranges::find(near_.begin() + 1, end, id, &FutureEntry::transaction);
        std::copy(entry + 1, end, entry);
        head_ = --count_;
    }
    if (cancelled_ > size() + kLongestSorted)
        rebuild(pool);
    restoreHead(pool);
}

std::vector<Index> FutureChain::list(const TransactionPool& pool, std::size_t limit,
                                     std::size_t skipped) const {
    std::vector<FutureEntry> found;
    std::size_t before = 0; // The number of entries that were skipped ahead of `found`.
    const auto gather = [&](std::span<const FutureEntry> group) {
        if (cancelled_ == 0 && found.empty() && before + group.size() <= skipped) {
            before += group.size();
            return true;
        }
        std::ranges::copy_if(group, std::back_inserter(found), [&](const FutureEntry& entry) {
            return cancelled_ == 0 || !entry.isCancelled(pool);
        });
        return before + found.size() < limit;
    };
    if (limit > skipped && gather({near_.data() + 1, count_}))
        distant_.forEachBucket(gather);

    const auto isBefore = [&](const FutureEntry& left, const FutureEntry& right) {
        return left.time != right.time ? left.time < right.time
                                       : pool[left.transaction].sequence < pool[right.transaction].sequence;
    };
    const auto at = [&](std::size_t position) {
        return found.begin() + static_cast<std::ptrdiff_t>(std::min(position - before, found.size()));
    };
    const auto first = at(skipped);
    const auto end = at(std::max(limit, skipped));
    std::nth_element(found.begin(), end, found.end(), isBefore);
    std::nth_element(found.begin(), first, end, isBefore);
    std::sort(first, end, isBefore);
    std::vector<Index> ids;
    ids.reserve(static_cast<std::size_t>(end - first));
    for (auto entry = first; entry != end; ++entry)
        ids.push_back(entry->transaction);
    return ids;
}

} // namespace gpss::runtime
