#include "engine/runtime/chains/retry_groups.h"

#include "engine/runtime/chains/placing.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/work.h"

#include <ranges>

namespace gpss::runtime {
namespace {

/// How many of a retry chain's latest groups are searched for a matching one.
constexpr std::size_t kGroupsSearched = 16;

void dropRetryGroup(State& s, Index index) {
    RetryGroup& group = s.retryGroups[index];
    group.members = {};
    group.isMixed = false;
    ++group.generation;
    s.unusedRetryGroups.push_back(index);
}

void relabel(State& s, const Chain& members, Index group) {
    for (Index id = members.first; id != 0; id = s.transactions[id].next)
        s.transactions[id].retryGroup = group;
}

/// Moves the members up to `last` into a retry group of their own, which is awake.
Index splitOff(State& s, Index index, Index last) {
    const Index part = takeUnused(s.retryGroups, s.unusedRetryGroups);
    RetryGroup& from = s.retryGroups[index];
    RetryGroup& to = s.retryGroups[part];
    to.causes = from.causes;
    to.ownAttributes = from.ownAttributes;
    to.isAwake = true;
    for (Index id = 0; id != last;) {
        id = from.members.first;
        from.members.remove(s.transactions, id);
        to.members.append(s.transactions, id);
        s.transactions[id].retryGroup = part;
    }
    return part;
}

void addBehindPeers(State& s, Index id) {
    s.current.add({++s.lastSequence, s.transactions[id].priority, id});
}

void rankOnCurrentChain(State& s, Index index) {
    const Chain members = s.retryGroups[index].members;
    const auto isPassed = [&](Index id) { return !rankOfWaiter(s, id).isBehind(s.scanPosition); };
    // Members that the scan has yet to reach are tried in this pass, and the others in the next.
    if (!s.wantsRescan && isPassed(members.first) && !isPassed(members.last)) {
        Index last = members.first;
        while (isPassed(s.transactions[last].next))
            last = s.transactions[last].next;
        splitOff(s, index, last);
        addRank(s, rankOfWaiter(s, members.first));
    }
    addRank(s, rankOfWaiter(s, s.retryGroups[index].members.first));
}

void reportWaking(State& s, const Chain& members) {
    constexpr std::size_t kMostEvents = 1000;
    Index id = members.first;
    for (; id != 0 && s.events->size() < kMostEvents; id = s.transactions[id].next) {
        const Transaction& x = s.transactions[id];
        reportMove(s, x, Place::Current, {x.holderKind, x.holder});
    }
    if (id != 0 && s.events->back().type != StepEvent::Type::Omitted)
        s.events->push_back({.type = StepEvent::Type::Omitted});
}

void markAwake(State& s, Index index) {
    RetryGroup& group = s.retryGroups[index];
    ++group.generation;
    group.isAwake = true;
    --s.sleepingRetryGroups;
}

void wakeOnCurrentChain(State& s, Index index) {
    markAwake(s, index);
    rankOnCurrentChain(s, index);
}

/// Splits a group into groups of one, and calls `visit` for every member in order.
template <class Visitor>
void separateMembers(State& s, Index index, const Visitor& visit) {
    while (s.retryGroups[index].members.size > 1) {
        const Index first = s.retryGroups[index].members.first;
        splitOff(s, index, first);
        visit(first);
    }
    s.retryGroups[index].isMixed = false;
    visit(s.retryGroups[index].members.first);
}

/// Puts a retry chain on the CEC in the order of its waiters' places.
void wakeRetryChain(State& s, const Entity& entity) {
    std::vector<Rank>& heads = s.waking; // The head that goes to the CEC next is the last item.
    const auto addHead = [&](Index id) { heads.push_back(rankOfWaiter(s, id)); };
    for (const RetryGroupRef& ref : entity.retry | std::views::reverse) {
        if (!isFresh(s, ref))
            continue;
        markAwake(s, ref.retryGroup);
        if (s.retryGroups[ref.retryGroup].isMixed)
            separateMembers(s, ref.retryGroup, addHead);
        else
            addHead(s.retryGroups[ref.retryGroup].members.first);
    }
    if (!std::ranges::is_sorted(heads, kIsBehind))
        std::ranges::sort(heads, kIsBehind);
    while (!heads.empty()) {
        const Index first = heads.back().transaction;
        heads.pop_back();
        const Index index = s.transactions[first].retryGroup;
        if (!heads.empty() && rankOfWaiter(s, s.retryGroups[index].members.last).isBehind(heads.back())) {
            // The next retry group's first member came between two of this one's, so this retry group goes in
            // parts.
            Index last = first;
            while (heads.back().isBehind(rankOfWaiter(s, s.transactions[last].next)))
                last = s.transactions[last].next;
            splitOff(s, index, last);
            const Rank rest = rankOfWaiter(s, s.retryGroups[index].members.first);
            heads.insert(std::ranges::upper_bound(heads, rest, kIsBehind), rest);
        }
        if (isObserved(s))
            reportWaking(s, s.retryGroups[s.transactions[first].retryGroup].members);
        addBehindPeers(s, first);
    }
}

/// The members of a woken group share one rank on the CEC. This gives each of them a group and a rank of its
/// own.
void separateWoken(State& s) {
    const std::vector<Index> order = listCurrentChain(s);
    s.current = {};
    for (const Index id : order) {
        if (const Index group = s.transactions[id].retryGroup; group != 0)
            separateMembers(s, group, [](Index /*member*/) {});
        if (id != s.active || !s.isMoving)
            addBehindPeers(s, id);
    }
}

Retrial retrialOf(const State& s, Index id) {
    return {id, s.ticks - s.otherTicks};
}

/// Whether the group's members were refused for the same reasons as `x` has just been.
bool isAlike(const State& s, const RetryGroup& group, const Transaction& x) {
    const Transaction& first = s.transactions[group.members.first];
    constexpr auto kWays = static_cast<unsigned>(Flag::Choosing) | static_cast<unsigned>(Flag::Executing) |
                           static_cast<unsigned>(Flag::BlockedOnRequest);
    return !group.isMixed && first.nextBlock == x.nextBlock && first.priority == x.priority &&
           ((first.flags ^ x.flags) & kWays) == 0 && group.causes == s.reads.causes &&
           group.ownAttributes == s.reads.ownAttributes;
}

/// The latest sleeping retry group on a retry chain that `matches`.
template <class Predicate>
Index findOnChain(const State& s, Cause cause, const Predicate& matches) {
    for (const RetryGroupRef& ref :
         entityAt(s, cause).retry | std::views::reverse | std::views::take(kGroupsSearched)) {
        if (isFresh(s, ref) && matches(s.retryGroups[ref.retryGroup]))
            return ref.retryGroup;
    }
    return 0;
}

/// Finds a sleeping group that was refused alike, and that `members` can join without overtaking anybody.
/// Returns 0 if there is none.
Index findMatchingGroup(const State& s, const Chain& members) {
    const Transaction& x = s.transactions[members.first];
    const auto fits = [&](const RetryGroup& group) {
        return isAlike(s, group, x) &&
               (s.transactions[group.members.last].sequence < x.sequence ||
                s.transactions[members.last].sequence < s.transactions[group.members.first].sequence);
    };
    if (s.isTextbook)
        return findOnChain(s, s.reads.causes.front(), fits);
    // Only the latest group of this priority is considered. Joining an earlier one would be undone at the
    // next waking.
    const Index last = findOnChain(s, s.reads.causes.front(), [&](const RetryGroup& group) {
        return s.transactions[group.members.first].priority == x.priority;
    });
    return last != 0 && fits(s.retryGroups[last]) ? last : 0;
}

void fallAsleep(State& s, Index index) {
    RetryGroup& group = s.retryGroups[index];
    group.isAwake = false;
    ++s.sleepingRetryGroups;
    for (const Cause cause : group.causes) {
        std::vector<RetryGroupRef>& retry = entityAt(s, cause).retry;
        while (!retry.empty() && !isFresh(s, retry.back()))
            retry.pop_back();
        if (retry.size() > 2 * s.sleepingRetryGroups + kGroupsSearched)
            std::erase_if(retry, [&](const RetryGroupRef& ref) { return !isFresh(s, ref); });
        retry.push_back({index, group.generation});
    }
}

/// Joins a group that is on no chain to a sleeping one. The larger group keeps its index, so that fewer
/// members need updating.
void mergeRetryGroups(State& s, Index sleeping, Index joining) {
    Chain front = s.retryGroups[sleeping].members;
    Chain back = s.retryGroups[joining].members;
    const bool keepsSleeping = front.size >= back.size;
    const Index kept = keepsSleeping ? sleeping : joining;
    relabel(s, keepsSleeping ? back : front, kept);
    if (s.transactions[back.first].sequence < s.transactions[front.first].sequence)
        std::swap(front, back);
    front.splice(s.transactions, back);
    s.retryGroups[kept].members = front;
    dropRetryGroup(s, keepsSleeping ? joining : sleeping);
    if (!keepsSleeping) {
        --s.sleepingRetryGroups;
        fallAsleep(s, kept);
    }
}

void markBlocked(State& s, Index id, Cause cause) {
    Transaction& x = s.transactions[id];
    if (!s.isTextbook) {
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
        x.set(Flag::BlockedOnRequest);
        ++holder.blockedOnRequest;
    }
}

} // namespace

void wakeWaiters(State& s, Entity& entity) {
    if (s.isTextbook) {
        for (const RetryGroupRef& ref : entity.retry) {
            if (isFresh(s, ref))
                wakeOnCurrentChain(s, ref.retryGroup);
        }
    } else {
        wakeRetryChain(s, entity);
    }
    entity.retry.clear();
}

void wakeAllBlocked(State& s) {
    for (Index index = 1; s.isTextbook && s.sleepingRetryGroups != 0 && index < s.retryGroups.size();
         ++index) {
        if (!s.retryGroups[index].members.isEmpty() && !s.retryGroups[index].isAwake)
            wakeOnCurrentChain(s, index);
    }
}

void waitForChange(State& s, Index id, Index group) {
    Reads& reads = s.reads;
    if (reads.causes.empty() && !s.isTextbook) {
        fail(say("impossible-condition",
                 "The transaction would wait here for ever. A blocked transaction tries again only "
                 "when an entity changes, and this condition reads no entity.\n"
                 "Test a savevalue in place of a parameter or an EQU name, or give the block an "
                 "alternate exit."));
    }
    if (reads.causes.empty())
        reads.causes.push_back(kNamesCause);
    s.needsGeneralLoop |= std::ranges::find(reads.causes, Kind::Block, &Cause::kind) != reads.causes.end();

    Transaction& x = s.transactions[id];
    markBlocked(s, id, s.refusal.chain == Place::Retry ? reads.causes.front() : s.refusal.cause);
    if (s.isTextbook && (reads.isVolatile || triesEveryone(s))) {
        s.current.addPassed(rankOfWaiter(s, id));
        endRetry(s, reads.isVolatile);
        return;
    }

    if (group != 0 && !reads.isVolatile && !triesEveryone(s) && isAlike(s, s.retryGroups[group], x) &&
        s.current.remove(s.transactions, s.retryGroups[group].members.first).transaction != 0) {
        s.retryGroups[group].members.insertAfter(s.transactions, 0, id);
    } else {
        group = takeUnused(s.retryGroups, s.unusedRetryGroups);
        s.retryGroups[group].members.append(s.transactions, id);
        s.retryGroups[group].causes = reads.causes;
        s.retryGroups[group].ownAttributes = reads.ownAttributes;
    }
    x.retryGroup = group;
    const Index matching = findMatchingGroup(s, s.retryGroups[group].members);
    if (matching != 0)
        mergeRetryGroups(s, matching, group);
    else
        fallAsleep(s, group);
    endRetry(s, matching == 0 || reads.isVolatile);
}

Index takeFromRetryGroup(State& s, const Rank& rank) {
    Transaction& x = s.transactions[rank.transaction];
    const Index index = std::exchange(x.retryGroup, 0);
    x.place = Place::Current;
    s.retrial = retrialOf(s, rank.transaction);
    Chain& members = s.retryGroups[index].members;
    members.remove(s.transactions, rank.transaction);
    if (members.isEmpty()) {
        dropRetryGroup(s, index);
        return 0;
    }
    s.current.add(s.isTextbook ? rankOfWaiter(s, members.first)
                               : Rank{rank.sequence, rank.priority, members.first});
    return index;
}

void leaveRetryGroup(State& s, Index id) {
    Transaction& x = s.transactions[id];
    if (s.retryGroups[x.retryGroup].isAwake && !s.isTextbook) {
        separateWoken(s);
        dropRetryGroup(s, std::exchange(x.retryGroup, 0));
        x.place = Place::Current;
        return;
    }
    const Index index = x.retryGroup;
    RetryGroup& group = s.retryGroups[index];
    const bool standsForAll = group.isAwake && group.members.first == id;
    group.members.remove(s.transactions, id);
    x.retryGroup = 0;
    if (s.isTextbook && !standsForAll)
        addRank(s, rankOfWaiter(s, id));
    if (group.members.isEmpty()) {
        s.sleepingRetryGroups -= group.isAwake ? 0 : 1;
        dropRetryGroup(s, index);
    } else if (standsForAll) {
        addRank(s, rankOfWaiter(s, group.members.first));
    }
}

void noteAlteration(State& s, Index id) {
    const Index group = s.transactions[id].retryGroup;
    if (group == 0)
        return;
    if (s.isTextbook)
        leaveRetryGroup(s, id);
    else if (!s.retryGroups[group].isAwake)
        s.retryGroups[group].isMixed = true;
    else if (s.retryGroups[group].members.size > 1)
        separateWoken(s);
}

} // namespace gpss::runtime
