#pragma once

// Waiting for a condition: GPSS World's retry chains, and the blocked transactions on a scan's CEC.
// Both are kept as crowds. A waiter's `sequence` is its place: on a retry chain it dates from the first
// refusal, so one that is woken and refused again stays ahead of those that came meanwhile.

#include "engine/runtime/state.h"

namespace gpss::runtime {

void wakeWaiters(State& s, Entity& entity);

/// Called whenever an entity changes.
GPSS_HOT void wake(State& s, Entity& entity) {
    if (!entity.retry.empty())
        wakeWaiters(s, entity);
}

/// In a scan, lets every blocked transaction be tried again.
void wakeScan(State& s);

/// Makes the active transaction wait for what is in `s.refusal` and `s.reads`. `crowd` is the rest of the
/// crowd that it came from, which goes back to sleep with it if it can.
void waitForChange(State& s, Index id, Index crowd);

/// Whether each attempt counts, so that none may be skipped.
inline bool triesEveryone(const State& s) {
    return s.events != nullptr || s.order.attemptsLeft || !s.stops.empty();
}

/// Takes the first member of a woken crowd, which has just come off the CEC. Gives the rest, or 0.
Index takeFromCrowd(State& s, const Rank& rank);
/// Afterwards it is on the CEC by itself if the crowd was there, and else on no chain.
void leaveCrowd(State& s, Index id);
/// Called before the priority or a parameter of a transaction is changed by another.
void noteAlteration(State& s, Index id);

/// Ends the count of a blocked transaction at the entity that refused it.
GPSS_HOT void unblock(State& s, Transaction& x) {
    if (x.has(Flag::Blocked)) {
        Entity& holder = entityAt(s, {x.holderKind, x.holder});
        --(x.has(Flag::BlockedAtDoor) ? holder.blockedAtDoor : holder.blocked);
        x.clear(Flag::Blocked);
        x.clear(Flag::BlockedAtDoor);
    }
}

std::size_t currentChainSize(const State& s);
/// The first `limit` on the CEC in order, with the one that is moving.
std::vector<Index> listCurrentChain(const State& s, std::size_t limit = SIZE_MAX);
/// Those that sleep on an entity's retry chain, in order.
std::vector<Index> listRetryChain(const State& s, const Entity& entity, std::size_t limit = SIZE_MAX);

/// For each cause, how many transactions wait for it. The woken count until they have tried again.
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
