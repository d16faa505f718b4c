#include "engine/runtime/clock.h"

#include "engine/runtime/counters.h"
#include "engine/runtime/faults.h"
#include "engine/runtime/integration.h"
#include "engine/runtime/reset.h"
#include "engine/runtime/time_blocks.h"

#include <bit>
#include <map>

namespace gpss::runtime {
namespace {

constexpr std::size_t kMostTieEvents = 1000;

/// Finds the n-th of those not yet taken from a list, in logarithmic time: a Fenwick tree.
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

void shuffle(State& s, std::vector<Rank>& due) {
    constexpr std::size_t kShortTie = 64;
    const std::vector<Rank> inOrder = due.size() > kShortTie ? due : std::vector<Rank>();
    std::optional<Untaken> untaken;
    std::vector<Index> positions; // Fetched afterwards, when their cache misses can overlap.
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
                                 .count = left});
        }
    }
    std::ranges::transform(positions, due.begin(), [&](Index position) { return inOrder[position]; });
}

int blockAwaitedBy(const Transaction& x) {
    const bool waitsInside = x.place == Place::User || x.place == Place::Match || x.has(Flag::Suspended);
    return waitsInside ? x.block : x.nextBlock;
}

Message describeWait(const State& s, const Transaction& x) {
    const Cause holder{x.holderKind, x.holder};
    const std::string where = describeBlock(s, blockAwaitedBy(x));
    if (holder.kind == Kind::None || holder.kind == Kind::Block)
        return say("all-blocked", "Transaction %1 waits at block %2.").arg(x.number).arg(where);
    return say("all-blocked", "Transaction %1 waits at block %2 for %3 %4.")
        .arg(x.number)
        .arg(where)
        .arg(keywordOf(holder.kind))
        .arg(labelOf(s, holder));
}

[[noreturn]] void failWithEmptyFuture(const State& s) {
    std::map<int, const Transaction*> oldestAt;
    for (Index id = 1; id < s.transactions.end(); ++id) {
        const Transaction& x = s.transactions[id];
        if (x.place == Place::Nowhere)
            continue;
        const Transaction*& oldest = oldestAt[blockAwaitedBy(x)];
        if (oldest == nullptr || x.number < oldest->number)
            oldest = &x;
    }
    if (oldestAt.empty()) {
        fail(say("no-transactions",
                 "No transaction is left, and the termination count is still %1.\n"
                 "Check the limits of the GENERATE blocks, and that some TERMINATE has an operand.")
                 .arg(s.terminationCount));
    }
    constexpr std::size_t kMostWaitsShown = 6;
    Message message = say("all-blocked", "All transactions (%1) are blocked, and no event is scheduled.\n"
                                         "Look for what should have freed them.")
                          .arg(s.transactions.live());
    for (const auto& [block, oldest] : oldestAt) {
        if (message.sequel.size() < kMostWaitsShown)
            message.sequel.push_back(describeWait(s, *oldest));
    }
    fail(std::move(message));
}

/// Does what falls before the next event: integration, and the end of the warm-up.
void passTime(State& s) {
    if (s.future.size() == 0)
        failWithEmptyFuture(s);
    if (!std::isfinite(s.future.earliest()))
        fail(say("overflow", "%1 gives a number that is too large.").arg("AC1"));
    if (s.settings.warmup > 0 && !s.isWarm && s.future.earliest() >= s.settings.warmup) {
        integrateUntil(s, s.settings.warmup);
        if (s.future.earliest() >= s.settings.warmup) {
            s.clock = std::max(s.clock, s.settings.warmup);
            s.isWarm = true;
            resetStatistics(s);
            restartCounters(s);
            setAlarm(s);
        }
    }
    integrateUntil(s, s.future.earliest());
}

} // namespace

void setAlarm(State& s) {
    constexpr double kInfinity = std::numeric_limits<double>::infinity();
    s.alarm = s.settings.warmup > 0 && !s.isWarm ? s.settings.warmup : kInfinity;
    if (!s.integrals.empty())
        s.alarm = -kInfinity;
}

void reportPhase(State& s, StepEvent::Type type, Phase phase) {
    if (isObserved(s))
        s.events->push_back({.type = type, .time = s.clock, .phase = phase});
}

void prime(State& s) {
    s.wantsPriming = false;
    s.phase = Phase::Input;
    ++s.phasesBegun;
    reportPhase(s, StepEvent::Type::PhaseBegan, Phase::Input);
    for (; s.primedBlocks < s.blockCount(); ++s.primedBlocks) {
        s.transactions.keepSpare();
        if (s.blocks[s.primedBlocks + 1].verb == Verb::Generate)
            scheduleArrival(s, s.primedBlocks + 1);
    }
    s.isPrimed = true;
    s.stage = s.current.hasNext() ? Stage::BeforeScan : Stage::BeforeClock;
    reportPhase(s, StepEvent::Type::PhaseEnded, Phase::Input);
}

void admitDue(State& s, Index first) {
    rewindScan(s);
    std::vector<Rank>& due = s.tie;
    due.assign(1, {.transaction = first});
    while (s.future.earliest() == s.clock)
        due.push_back({.transaction = s.future.takeEarliest(s.transactions)});
    if (isObserved(s))
        s.events->back().count = std::ssize(due);
    for (Rank& rank : due)
        rank.sequence = s.transactions[rank.transaction].sequence;
    // A long tie comes off the FEC nearly backwards, which a merge sort takes in its stride.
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

void updateClock(State& s) {
    s.stage = Stage::BeforeClock;
    s.active = 0;
    s.attempted = 0;
    rewindScan(s);
    const double before = s.clock;
    if (s.future.earliest() >= s.alarm)
        passTime(s);
    s.clock = before;
    s.phase = Phase::Clock;
    reportPhase(s, StepEvent::Type::PhaseBegan, Phase::Clock);
    setClock(s, s.future.earliest());
    if (isObserved(s))
        s.events->push_back(
            {.type = StepEvent::Type::ClockAdvanced, .value = s.clock - before, .time = s.clock});
    admitDue(s, s.future.takeEarliest(s.transactions));
    s.stage = Stage::BeforeScan;
    reportPhase(s, StepEvent::Type::PhaseEnded, Phase::Clock);
}

} // namespace gpss::runtime
