#include "engine/runtime/chains/listing.h"

namespace gpss::runtime {

std::size_t currentChainSize(const State& s) {
    std::size_t size = s.current.size() + (s.isMoving ? 1 : 0);
    for (const RetryGroup& group : s.retryGroups) {
        if (!group.members.isEmpty() && (group.isAwake || s.isTextbook))
            size += group.members.size - (group.isAwake ? 1 : 0);
    }
    return size;
}

std::vector<Index> listCurrentChain(const State& s, std::size_t limit) {
    std::vector<Rank> ranks = s.current.ranks();
    if (s.isMoving && s.isTextbook)
        ranks.push_back(rankOfWaiter(s, s.active));
    for (const RetryGroup& group : s.retryGroups) {
        if (s.isTextbook && !group.members.isEmpty() && !group.isAwake)
            ranks.push_back(rankOfWaiter(s, group.members.first));
    }
    std::vector<Index> list;
    if (s.isMoving && !s.isTextbook && limit > 0)
        list.push_back(s.active);

    std::ranges::make_heap(ranks, kIsBehind);
    while (!ranks.empty() && list.size() < limit) {
        std::ranges::pop_heap(ranks, kIsBehind);
        Rank& rank = ranks.back();
        list.push_back(rank.transaction);
        const Transaction& x = s.transactions[rank.transaction];
        if (x.retryGroup != 0 && x.next != 0) {
            rank = s.isTextbook ? rankOfWaiter(s, x.next) : Rank{rank.sequence, rank.priority, x.next};
            std::ranges::push_heap(ranks, kIsBehind);
        } else {
            ranks.pop_back();
        }
    }
    return list;
}

std::vector<Index> listRetryChain(const State& s, const Entity& entity, std::size_t limit) {
    std::vector<Index> retryGroups;
    for (const RetryGroupRef& ref : entity.retry) {
        if (isFresh(s, ref))
            retryGroups.push_back(ref.retryGroup);
    }
    // The list is in the order in which the waiters would be tried: by priority, and then by their places.
    std::vector<Index> list;
    for (const Index group : retryGroups)
        s.retryGroups[group].members.list(s.transactions, list,
                                          limit == SIZE_MAX ? limit : list.size() + limit);
    std::ranges::sort(list, [&](Index left, Index right) {
        return rankOfWaiter(s, right).isBehind(rankOfWaiter(s, left));
    });
    list.resize(std::min(list.size(), limit));
    return list;
}

RetryCounts::RetryCounts(const State& s, bool countsWoken) : s_(s) {
    for (const RetryGroup& group : s.retryGroups) {
        if (s.isTextbook || group.members.isEmpty() || (group.isAwake && !countsWoken))
            continue;
        for (const Cause cause : group.causes)
            counts_[{cause.kind, cause.index}] += group.members.size;
    }
}

std::int64_t RetryCounts::of(Cause cause) const {
    const auto found = counts_.find({cause.kind, cause.index});
    return found == counts_.end() ? entityAt(s_, cause).blocked : found->second;
}

} // namespace gpss::runtime
