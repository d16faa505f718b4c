#pragma once

// The CEC and the retry chains as the user sees them: one transaction after another, with no retry groups.

#include "engine/runtime/chains/group_members.h"

namespace gpss::runtime {

/// The chain that a transaction is on. The members of a woken retry group are on the CEC, though their
/// `place` still says Retry.
inline Place placeOf(const State& s, const Transaction& x) {
    const bool isWoken =
        x.retryGroup != 0 && s.retryGroups[retryGroupOf(s, s.transactions.positionOf(x))].isAwake;
    return isWoken ? Place::Current : x.place;
}

inline Rank rankOfWaiter(const State& s, Index id) {
    return {s.transactions[id].sequence, s.transactions[id].priority, id};
}

inline bool isFresh(const State& s, const RetryGroupRef& ref) {
    return s.retryGroups[ref.retryGroup].generation == ref.generation;
}

std::size_t currentChainSize(const State& s);

/// The first `limit` members of the CEC in order, including the moving transaction.
std::vector<Index> listCurrentChain(const State& s, std::size_t limit = SIZE_MAX);

/// The transactions that wait on an entity's retry chain, in order.
std::vector<Index> listRetryChain(const State& s, const Entity& entity, std::size_t limit = SIZE_MAX);

/// How many transactions wait for each cause. With `countsWoken`, a woken transaction counts until it has
/// tried again, as in GPSS World's report.
class RetryCounts {
public:
    explicit RetryCounts(const State& s, bool countsWoken = true);
    [[nodiscard]] std::int64_t of(Cause cause) const;
    [[nodiscard]] const auto& all() const { return counts_; }

private:
    const State& s_;
    std::map<std::pair<Kind, Index>, std::int64_t> counts_;
};

} // namespace gpss::runtime
