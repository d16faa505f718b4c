#include "engine/runtime/state/current_chain.h"

#include <utility>

namespace gpss::runtime {

void CurrentChain::addToSeveral(Rank rank) {
    if (next_.isBehind(rank))
        std::swap(next_, rank);
    ++laterCount_;
    if (line_.empty() || rank.isBehind(line_.back())) {
        line_.push_back(rank);
    } else {
        heap_.push_back(rank);
        std::ranges::push_heap(heap_, kIsBehind);
    }
}

void CurrentChain::promote(const TransactionPool& pool) {
    constexpr std::size_t kLookAhead = 12;
    --laterCount_;
    if (line_.empty() || (!heap_.empty() && line_[firstInLine_].isBehind(heap_.front()))) {
        next_ = heap_.front();
        std::ranges::pop_heap(heap_, kIsBehind);
        heap_.pop_back();
        return;
    }
    next_ = line_[firstInLine_++];
    if (firstInLine_ + kLookAhead < line_.size())
        prefetch(pool[line_[firstInLine_ + kLookAhead].transaction]);
    if (2 * firstInLine_ >= line_.size())
        dropTaken();
}

void CurrentChain::dropTaken() {
    line_.erase(line_.begin(), line_.begin() + static_cast<std::ptrdiff_t>(std::exchange(firstInLine_, 0)));
}

std::vector<Rank> CurrentChain::ranks() const {
    std::vector<Rank> all(line_.begin() + static_cast<std::ptrdiff_t>(firstInLine_), line_.end());
    all.insert(all.end(), heap_.begin(), heap_.end());
    all.insert(all.end(), passed_.begin(), passed_.end());
    if (hasNext_)
        all.push_back(next_);
    return all;
}

Rank CurrentChain::remove(const TransactionPool& pool, Index id) {
    if (hasNext_ && next_.transaction == id)
        return takeNext(pool);
    dropTaken();
    Rank removed;
    for (std::vector<Rank>* ranks : {&line_, &heap_, &passed_}) {
        if (const auto found = std::ranges::find(*ranks, id, &Rank::transaction); found != ranks->end()) {
            removed = *found;
            ranks->erase(found);
        }
    }
    std::ranges::make_heap(heap_, kIsBehind);
    laterCount_ = line_.size() + heap_.size();
    return removed;
}

} // namespace gpss::runtime
