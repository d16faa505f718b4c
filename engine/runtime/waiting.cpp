#include "engine/runtime/waiting.h"

#include "engine/runtime/evaluate.h"
#include "engine/runtime/faults.h"
#include "engine/runtime/movement.h"
#include "engine/runtime/work.h"

#include <ranges>

namespace gpss::runtime {
namespace {

/// How far back on a retry chain a newcomer looks for its like.
constexpr std::size_t kCrowdsSearched = 16;

Rank rankOfWaiter(const State& s, Index id) {
    return {s.transactions[id].sequence, s.transactions[id].priority, id};
}

bool isFresh(const State& s, const CrowdRef& ref) {
    return s.crowds[ref.crowd].generation == ref.generation;
}

Index makeCrowd(State& s) {
    if (s.unusedCrowds.empty()) {
        s.crowds.emplace_back();
        return static_cast<Index>(s.crowds.size() - 1);
    }
    const Index index = s.unusedCrowds.back();
    s.unusedCrowds.pop_back();
    return index;
}

void dropCrowd(State& s, Index index) {
    Crowd& crowd = s.crowds[index];
    crowd.members = {};
    crowd.isMixed = false;
    ++crowd.generation;
    s.unusedCrowds.push_back(index);
}

void relabel(State& s, const Chain& members, Index crowd) {
    for (Index id = members.first; id != 0; id = s.transactions[id].next)
        s.transactions[id].crowd = crowd;
}

/// Moves the members up to `last` into a crowd of their own, which is awake.
Index splitOff(State& s, Index index, Index last) {
    const Index part = makeCrowd(s);
    Crowd& from = s.crowds[index];
    Crowd& to = s.crowds[part];
    to.causes = from.causes;
    to.personal = from.personal;
    to.isAwake = true;
    for (Index id = 0; id != last;) {
        id = from.members.first;
        from.members.remove(s.transactions, id);
        to.members.append(s.transactions, id);
        s.transactions[id].crowd = part;
    }
    return part;
}

void addBehindPeers(State& s, Index id) {
    s.current.add({++s.lastSequence, s.transactions[id].priority, id});
}

void wakeInScan(State& s, Index index) {
    const Chain members = s.crowds[index].members;
    const auto isPassed = [&](Index id) { return !rankOfWaiter(s, id).isBehind(s.scanPosition); };
    // Those that the scan has yet to reach are tried in this pass, and the others in the next.
    if (!s.wantsRescan && isPassed(members.first) && !isPassed(members.last)) {
        Index last = members.first;
        while (isPassed(s.transactions[last].next))
            last = s.transactions[last].next;
        splitOff(s, index, last);
        addRank(s, rankOfWaiter(s, members.first));
    }
    addRank(s, rankOfWaiter(s, s.crowds[index].members.first));
}

void reportWaking(State& s, const Chain& members) {
    constexpr std::size_t kMostEvents = 1000;
    for (Index id = members.first; id != 0 && s.events->size() < kMostEvents; id = s.transactions[id].next) {
        const Transaction& x = s.transactions[id];
        reportMove(s, x, Place::Current, {x.holderKind, x.holder});
    }
}

void markAwake(State& s, Index index) {
    Crowd& crowd = s.crowds[index];
    ++crowd.generation;
    crowd.isAwake = true;
    --s.sleepingCrowds;
}

void wakeCrowdInScan(State& s, Index index) {
    markAwake(s, index);
    wakeInScan(s, index);
}

/// Gives each member but the last a crowd of its own, and calls `visit` for every member in order.
template <class Visitor>
void separateMembers(State& s, Index index, const Visitor& visit) {
    while (s.crowds[index].members.size > 1) {
        const Index first = s.crowds[index].members.first;
        splitOff(s, index, first);
        visit(first);
    }
    s.crowds[index].isMixed = false;
    visit(s.crowds[index].members.first);
}

/// Puts a retry chain on the CEC in the order of its waiters' places.
void wakeRetryChain(State& s, const Entity& entity) {
    const auto isBehind = [](const Rank& left, const Rank& right) { return left.isBehind(right); };
    std::vector<Rank>& heads = s.waking; // The next to go to the CEC is last.
    const auto addHead = [&](Index id) { heads.push_back(rankOfWaiter(s, id)); };
    for (const CrowdRef& ref : entity.retry | std::views::reverse) {
        if (!isFresh(s, ref))
            continue;
        markAwake(s, ref.crowd);
        if (s.crowds[ref.crowd].isMixed)
            separateMembers(s, ref.crowd, addHead);
        else
            addHead(s.crowds[ref.crowd].members.first);
    }
    if (!std::ranges::is_sorted(heads, isBehind))
        std::ranges::sort(heads, isBehind);
    while (!heads.empty()) {
        const Index first = heads.back().transaction;
        heads.pop_back();
        const Index index = s.transactions[first].crowd;
        if (!heads.empty() && rankOfWaiter(s, s.crowds[index].members.last).isBehind(heads.back())) {
            // The next crowd's first member came between two of this one's, so this crowd goes in parts.
            Index last = first;
            while (heads.back().isBehind(rankOfWaiter(s, s.transactions[last].next)))
                last = s.transactions[last].next;
            splitOff(s, index, last);
            const Rank rest = rankOfWaiter(s, s.crowds[index].members.first);
            heads.insert(std::ranges::upper_bound(heads, rest, isBehind), rest);
        }
        if (isObserved(s))
            reportWaking(s, s.crowds[s.transactions[first].crowd].members);
        addBehindPeers(s, first);
    }
}

/// The members of a woken crowd share one rank on the CEC. This gives each a crowd and a rank of its own.
void separateWoken(State& s) {
    const std::vector<Index> order = listCurrentChain(s);
    s.current = {};
    for (const Index id : order) {
        if (const Index crowd = s.transactions[id].crowd; crowd != 0)
            separateMembers(s, crowd, [](Index /*member*/) {});
        if (id != s.active || !s.isMoving)
            addBehindPeers(s, id);
    }
}

Retrial retrialOf(const State& s, Index id) {
    return {id, s.ticks - s.otherTicks};
}

bool isAlike(const State& s, const Crowd& crowd, const Transaction& x) {
    const Transaction& first = s.transactions[crowd.members.first];
    constexpr auto kWays = static_cast<unsigned>(Flag::Choosing) | static_cast<unsigned>(Flag::Executing) |
                           static_cast<unsigned>(Flag::BlockedAtDoor);
    return !crowd.isMixed && first.nextBlock == x.nextBlock && first.priority == x.priority &&
           ((first.flags ^ x.flags) & kWays) == 0 && crowd.causes == s.reads.causes &&
           crowd.personal == s.reads.personal;
}

/// The latest sleeping crowd on a retry chain that `matches`.
template <class Predicate>
Index findOnChain(const State& s, Cause cause, const Predicate& matches) {
    for (const CrowdRef& ref :
         entityAt(s, cause).retry | std::views::reverse | std::views::take(kCrowdsSearched)) {
        if (isFresh(s, ref) && matches(s.crowds[ref.crowd]))
            return ref.crowd;
    }
    return 0;
}

/// A sleeping crowd that `members` can join without changing anybody's order.
Index findCompany(const State& s, const Chain& members) {
    const Transaction& x = s.transactions[members.first];
    const auto fits = [&](const Crowd& crowd) {
        return isAlike(s, crowd, x) &&
               (s.transactions[crowd.members.last].sequence < x.sequence ||
                s.transactions[members.last].sequence < s.transactions[crowd.members.first].sequence);
    };
    if (s.isScan)
        return findOnChain(s, s.reads.causes.front(), fits);
    // Joining an earlier crowd than the last of its priority would only be undone at the next waking.
    const Index last = findOnChain(s, s.reads.causes.front(), [&](const Crowd& crowd) {
        return s.transactions[crowd.members.first].priority == x.priority;
    });
    return last != 0 && fits(s.crowds[last]) ? last : 0;
}

void fallAsleep(State& s, Index index) {
    Crowd& crowd = s.crowds[index];
    crowd.isAwake = false;
    ++s.sleepingCrowds;
    for (const Cause cause : crowd.causes) {
        std::vector<CrowdRef>& retry = entityAt(s, cause).retry;
        while (!retry.empty() && !isFresh(s, retry.back()))
            retry.pop_back();
        if (retry.size() > 2 * s.sleepingCrowds + kCrowdsSearched)
            std::erase_if(retry, [&](const CrowdRef& ref) { return !isFresh(s, ref); });
        retry.push_back({index, crowd.generation});
    }
}

/// Joins a crowd that is on no chain to a sleeping one. The larger keeps its label.
void mergeCrowds(State& s, Index sleeping, Index joining) {
    Chain front = s.crowds[sleeping].members;
    Chain back = s.crowds[joining].members;
    const bool keepsSleeping = front.size >= back.size;
    const Index kept = keepsSleeping ? sleeping : joining;
    relabel(s, keepsSleeping ? back : front, kept);
    if (s.transactions[back.first].sequence < s.transactions[front.first].sequence)
        std::swap(front, back);
    front.splice(s.transactions, back);
    s.crowds[kept].members = front;
    dropCrowd(s, keepsSleeping ? joining : sleeping);
    if (!keepsSleeping) {
        --s.sleepingCrowds;
        fallAsleep(s, kept);
    }
}

void markBlocked(State& s, Index id, Cause cause) {
    Transaction& x = s.transactions[id];
    if (!s.isScan) {
        setHolder(s, x, Place::Retry, cause);
        if (std::exchange(s.retrial, {}) != retrialOf(s, id))
            x.sequence = ++s.lastSequence;
        return;
    }
    x.holderKind = cause.kind;
    x.holder = cause.index;
    x.set(Flag::Blocked);
    Entity& holder = entityAt(s, cause);
    if (s.refusal.chain == Place::Retry) {
        ++holder.blocked;
    } else {
        x.set(Flag::BlockedAtDoor);
        ++holder.blockedAtDoor;
    }
}

} // namespace

void wakeWaiters(State& s, Entity& entity) {
    if (s.isScan) {
        for (const CrowdRef& ref : entity.retry) {
            if (isFresh(s, ref))
                wakeCrowdInScan(s, ref.crowd);
        }
    } else {
        wakeRetryChain(s, entity);
    }
    entity.retry.clear();
}

void wakeScan(State& s) {
    for (Index index = 1; s.isScan && s.sleepingCrowds != 0 && index < s.crowds.size(); ++index) {
        if (!s.crowds[index].members.isEmpty() && !s.crowds[index].isAwake)
            wakeCrowdInScan(s, index);
    }
}

void waitForChange(State& s, Index id, Index crowd) {
    Reads& reads = s.reads;
    if (reads.causes.empty() && !s.isScan) {
        fail(say("impossible-condition",
                 "The transaction would wait here for ever: the condition reads nothing that "
                 "can wake it.\nTest an entity, such as a savevalue, or give the block an "
                 "alternate exit. Parameters and EQU names wake nobody."));
    }
    if (reads.causes.empty())
        reads.causes.push_back(kNamesCause);
    s.isElaborate |= std::ranges::find(reads.causes, Kind::Block, &Cause::kind) != reads.causes.end();

    Transaction& x = s.transactions[id];
    markBlocked(s, id, s.refusal.chain == Place::Retry ? reads.causes.front() : s.refusal.cause);
    if (s.isScan && (reads.isVolatile || triesEveryone(s))) {
        s.current.addPassed(rankOfWaiter(s, id));
        endRetry(s, reads.isVolatile);
        return;
    }

    if (crowd != 0 && !reads.isVolatile && !triesEveryone(s) && isAlike(s, s.crowds[crowd], x) &&
        s.current.remove(s.transactions, s.crowds[crowd].members.first).transaction != 0) {
        s.crowds[crowd].members.insertAfter(s.transactions, 0, id);
    } else {
        crowd = makeCrowd(s);
        s.crowds[crowd].members.append(s.transactions, id);
        s.crowds[crowd].causes = reads.causes;
        s.crowds[crowd].personal = reads.personal;
    }
    x.crowd = crowd;
    const Index company = findCompany(s, s.crowds[crowd].members);
    if (company != 0)
        mergeCrowds(s, company, crowd);
    else
        fallAsleep(s, crowd);
    endRetry(s, company == 0 || reads.isVolatile);
}

Index takeFromCrowd(State& s, const Rank& rank) {
    Transaction& x = s.transactions[rank.transaction];
    const Index index = std::exchange(x.crowd, 0);
    x.place = Place::Current;
    s.retrial = retrialOf(s, rank.transaction);
    Chain& members = s.crowds[index].members;
    members.remove(s.transactions, rank.transaction);
    if (members.isEmpty()) {
        dropCrowd(s, index);
        return 0;
    }
    s.current.add(s.isScan ? rankOfWaiter(s, members.first)
                           : Rank{rank.sequence, rank.priority, members.first});
    return index;
}

void leaveCrowd(State& s, Index id) {
    Transaction& x = s.transactions[id];
    if (s.crowds[x.crowd].isAwake && !s.isScan) {
        separateWoken(s);
        dropCrowd(s, std::exchange(x.crowd, 0));
        x.place = Place::Current;
        return;
    }
    const Index index = x.crowd;
    Crowd& crowd = s.crowds[index];
    const bool standsForAll = crowd.isAwake && crowd.members.first == id;
    crowd.members.remove(s.transactions, id);
    x.crowd = 0;
    if (s.isScan && !standsForAll)
        addRank(s, rankOfWaiter(s, id));
    if (crowd.members.isEmpty()) {
        s.sleepingCrowds -= crowd.isAwake ? 0 : 1;
        dropCrowd(s, index);
    } else if (standsForAll) {
        addRank(s, rankOfWaiter(s, crowd.members.first));
    }
}

void noteAlteration(State& s, Index id) {
    const Index crowd = s.transactions[id].crowd;
    if (crowd == 0)
        return;
    if (s.isScan)
        leaveCrowd(s, id);
    else if (!s.crowds[crowd].isAwake)
        s.crowds[crowd].isMixed = true;
    else if (s.crowds[crowd].members.size > 1)
        separateWoken(s);
}

std::size_t currentChainSize(const State& s) {
    std::size_t size = s.current.size() + (s.isMoving ? 1 : 0);
    for (const Crowd& crowd : s.crowds) {
        if (!crowd.members.isEmpty() && (crowd.isAwake || s.isScan))
            size += crowd.members.size - (crowd.isAwake ? 1 : 0);
    }
    return size;
}

std::vector<Index> listCurrentChain(const State& s, std::size_t limit) {
    std::vector<Rank> ranks = s.current.ranks();
    if (s.isMoving && s.isScan)
        ranks.push_back(rankOfWaiter(s, s.active));
    for (const Crowd& crowd : s.crowds) {
        if (s.isScan && !crowd.members.isEmpty() && !crowd.isAwake)
            ranks.push_back(rankOfWaiter(s, crowd.members.first));
    }
    std::vector<Index> list;
    if (s.isMoving && !s.isScan && limit > 0)
        list.push_back(s.active);

    const auto isBehind = [](const Rank& left, const Rank& right) { return left.isBehind(right); };
    std::ranges::make_heap(ranks, isBehind);
    while (!ranks.empty() && list.size() < limit) {
        std::ranges::pop_heap(ranks, isBehind);
        Rank& rank = ranks.back();
        list.push_back(rank.transaction);
        const Transaction& x = s.transactions[rank.transaction];
        if (x.crowd != 0 && x.next != 0) {
            rank = s.isScan ? rankOfWaiter(s, x.next) : Rank{rank.sequence, rank.priority, x.next};
            std::ranges::push_heap(ranks, isBehind);
        } else {
            ranks.pop_back();
        }
    }
    return list;
}

std::vector<Index> listRetryChain(const State& s, const Entity& entity, std::size_t limit) {
    std::vector<Index> crowds;
    for (const CrowdRef& ref : entity.retry) {
        if (isFresh(s, ref))
            crowds.push_back(ref.crowd);
    }
    // In the order in which they would be tried: the order between priorities is not kept.
    std::vector<Index> list;
    for (const Index crowd : crowds)
        s.crowds[crowd].members.list(s.transactions, list, limit == SIZE_MAX ? limit : list.size() + limit);
    std::ranges::sort(list, [&](Index left, Index right) {
        return rankOfWaiter(s, right).isBehind(rankOfWaiter(s, left));
    });
    list.resize(std::min(list.size(), limit));
    return list;
}

RetryCounts::RetryCounts(const State& s, bool countsWoken) : s_(s) {
    for (const Crowd& crowd : s.crowds) {
        if (s.isScan || crowd.members.isEmpty() || (crowd.isAwake && !countsWoken))
            continue;
        for (const Cause cause : crowd.causes)
            counts_[{cause.kind, cause.index}] += crowd.members.size;
    }
}

std::int64_t RetryCounts::of(Cause cause) const {
    const auto found = counts_.find({cause.kind, cause.index});
    return found == counts_.end() ? entityAt(s_, cause).blocked : found->second;
}

} // namespace gpss::runtime
