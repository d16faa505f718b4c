#include "engine/runtime/clock.h"

#include "engine/runtime/chains/placing.h"
#include "engine/runtime/chains/retry_groups.h"
#include "engine/runtime/commands/counters.h"
#include "engine/runtime/commands/reset.h"
#include "engine/runtime/integration.h"
#include "engine/runtime/standstill.h"
#include "engine/runtime/state/faults.h"

#include <bit>

namespace gpss::runtime {
namespace {

constexpr std::size_t kMostTieEvents = 1000;

/// Picks the n-th item among those of a list that have not been picked yet. A Fenwick tree of counts makes
/// each pick take logarithmic time.
class Untaken {
public:
    explicit Untaken(std::size_t size) : counts_(size + 1) {
        for (std::size_t node = 1; node <= size; ++node)
            counts_[node] = static_cast<Index>(node & (~node + 1));
    }

    std::size_t take(Index rank) {
        std::size_t position = 0;
        for (std::size_t step = std::bit_floor(counts_.size()); step != 0; step /= 2) {
            if (position + step >= counts_.size())
                continue;
            Index& count = counts_[position + step];
            const Index skips = count <= rank ? 1 : 0;
            rank -= count * skips;
            count -= 1 - skips;
            position += step * skips;
        }
        return position;
    }

private:
    std::vector<Index> counts_;
};

/// Puts transactions that are due at the same time in random order, with the same draws as GPSS World.
void shuffle(State& s, std::vector<Rank>& due) {
    constexpr std::size_t kShortTie = 64;
    const std::vector<Rank> inOrder = due.size() > kShortTie ? due : std::vector<Rank>();
    std::optional<Untaken> untaken;
    // The transactions are fetched afterwards, so that the cache misses overlap.
    std::vector<Index> positions;
    if (!inOrder.empty())
        untaken.emplace(due.size());
    for (auto next = due.begin(); next != due.end(); ++next) {
        const std::int64_t left = due.end() - next;
        const std::int64_t rank = s.defaultStream().below(left);
        if (untaken)
            positions.push_back(static_cast<Index>(untaken->take(static_cast<Index>(rank))));
        else
            std::rotate(next, next + rank, next + rank + 1);
        if (isObserved(s) && left > 1 && s.events->size() < kMostTieEvents) {
            const Rank& chosen = untaken ? inOrder[positions.back()] : *next;
            s.events->push_back({.type = StepEvent::Type::TieDrawn,
                                 .transaction = s.transactions[chosen.transaction].number,
                                 .dueCount = left});
        }
    }
    std::ranges::transform(positions, due.begin(), [&](Index position) { return inOrder[position]; });
}

void endWarmup(State& s) {
    s.isWarm = true;
    resetStatistics(s);
    restartCounters(s);
    s.setAlarm();
}

} // namespace

void admitDue(State& s, Index first) {
    rewindScan(s);
    std::vector<Rank>& due = s.tie;
    due.assign(1, {.transaction = first});
    while (s.future.earliest() == s.clock)
        due.push_back({.transaction = s.future.takeEarliest(s.transactions)});
    if (isObserved(s))
        s.events->back().dueCount = std::ssize(due);
    for (Rank& rank : due)
        rank.sequence = s.transactions[rank.transaction].sequence;
    // A long tie comes off the FEC in nearly reverse order, and a merge sort is quick on nearly sorted input.
    constexpr std::size_t kLongTie = 16;
    if (due.size() > kLongTie) {
        std::ranges::reverse(due);
        std::ranges::stable_sort(due, {}, &Rank::sequence);
    } else {
        std::ranges::sort(due, {}, &Rank::sequence);
    }
    if (s.program->shufflesTies)
        shuffle(s, due);
    constexpr std::size_t kLookAhead = 16;
    for (std::size_t at = 0; at < due.size(); ++at) {
        if (at + kLookAhead < due.size())
            prefetch(s.transactions[due[at + kLookAhead].transaction]);
        makeReady(s, due[at].transaction);
    }
    due.clear();
    wake(s, s.pseudoEntities[kClockCause.index]);
}

void passTime(State& s) {
    if (s.future.size() == 0)
        failWithEmptyFuture(s);
    if (!std::isfinite(s.future.earliest()))
        failOverflowIn("AC1");
    if (s.settings.warmup > 0 && !s.isWarm && s.future.earliest() >= s.settings.warmup) {
        integrateUntil(s, s.settings.warmup);
        if (s.future.earliest() >= s.settings.warmup) {
            s.clock = std::max(s.clock, s.settings.warmup);
            endWarmup(s);
        }
    }
    if (s.settings.warmupCount > 0 && !s.isWarm &&
        s.order.count - s.terminationCount >= s.settings.warmupCount)
        endWarmup(s);
    integrateUntil(s, s.future.earliest());
}

} // namespace gpss::runtime
