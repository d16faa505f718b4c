#include "engine/runtime/chains/retry_groups.h"

#include "engine/runtime/chains/placing.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/work.h"

#include <ranges>

namespace gpss::runtime {
namespace {

/// How many of a retry chain's latest groups are searched for a matching one.
constexpr std::size_t kGroupsSearched = 16;

void addBehindPeers(State& s, Index id) {
    s.current.add({++s.lastSequence, s.transactions[id].priority, id});
}

void rankOnCurrentChain(State& s, Index index) {
    const Chain members = s.retryGroups[index].members;
    const auto isPassed = [&](Index id) { return !rankOfWaiter(s, id).isBehind(s.scanPosition); };
    // Members that the scan has yet to reach are tried in this pass, and the others in the next.
    if (!s.wantsRescan && isPassed(members.first) && !isPassed(members.last)) {
        splitOff(s, index, s.scanPosition.sequence + 1);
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
    group.triedAt.reset();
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
        splitOff(s, index, s.transactions[first].sequence + 1);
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
        const Index index = retryGroupOf(s, first);
        if (!heads.empty() && rankOfWaiter(s, s.retryGroups[index].members.last).isBehind(heads.back())) {
            // The next retry group's first member came between two of this one's, so this retry group goes in
            // parts.
            splitOff(s, index, heads.back().sequence);
            const Rank rest = rankOfWaiter(s, s.retryGroups[index].members.first);
            heads.insert(std::ranges::upper_bound(heads, rest, kIsBehind), rest);
        }
        if (isObserved(s))
            reportWaking(s, s.retryGroups[retryGroupOf(s, first)].members);
        addBehindPeers(s, first);
    }
}

/// The members of a woken group share one rank on the CEC. This gives each of them a group and a rank of its
/// own.
void separateWoken(State& s) {
    const std::vector<Index> order = listCurrentChain(s);
    s.current = {};
    for (const Index id : order) {
        if (const Index group = retryGroupOf(s, id); group != 0)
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
    return !group.isMixed && !group.isIndexed() && first.nextBlock == x.nextBlock &&
           first.priority == x.priority && ((first.flags ^ x.flags) & kWays) == 0 &&
           group.causes == s.reads.causes && group.ownAttributes == s.reads.ownAttributes;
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

/// Whether a sleeping group and one that has just been refused can be merged with no index.
bool makePlainGroup(const State& s, const RetryGroup& sleeping, const RetryGroup& refused) {
    return !refused.isIndexed() && isAlike(s, sleeping, s.transactions[refused.members.first]) &&
           areApart(s, sleeping, refused);
}

/// Finds a sleeping group that the refused group can join. Returns 0 if there is none.
Index findMatchingGroup(const State& s, const RetryGroup& refused) {
    const Transaction& x = s.transactions[refused.members.first];
    const auto fits = [&](const RetryGroup& group) {
        return makePlainGroup(s, group, refused) || canShareIndex(s, group, refused);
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

/// Joins a group that is on no chain to a sleeping one.
void joinSleepingGroup(State& s, Index sleeping, Index joining) {
    if (!makePlainGroup(s, s.retryGroups[sleeping], s.retryGroups[joining])) {
        mergeIndexed(s, sleeping, joining);
    } else if (s.retryGroups[sleeping].members.size >= s.retryGroups[joining].members.size) {
        mergeAlike(s, sleeping, joining);
    } else {
        // The larger group stays, so that fewer members need updating.
        mergeAlike(s, joining, sleeping);
        --s.sleepingRetryGroups;
        fallAsleep(s, joining);
    }
}

/// Gives a woken group's rank on the CEC to its new first member.
void passRankOn(State& s, const Rank& rank, Index index) {
    const Index first = s.retryGroups[index].members.first;
    s.current.add(s.isTextbook ? rankOfWaiter(s, first) : Rank{rank.sequence, rank.priority, first});
}

/// The place of the first member of an indexed group that is worth trying.
std::int64_t firstHopefulPlace(State& s, RetryGroup& group, const Awaited& awaited) {
    const bool hasChanged = std::exchange(group.triedAt, s.ticks) != s.ticks;
    std::int64_t place = INT64_MAX;
    for (RetryGroup::Tree& tree : group.trees) {
        if (tree.line == awaited.key.line) {
            const Index hopeful = s.keyTrees.firstPassing(tree.root, awaited.passing);
            tree.refusedBelow = hopeful != 0 ? s.keyTrees.placeOf(hopeful) : INT64_MAX;
        } else if (hasChanged) {
            tree.refusedBelow = INT64_MIN;
        }
        const std::int64_t first = s.keyTrees.placeOf(s.keyTrees.firstOf(tree.root));
        place = std::min(place, std::max(first, tree.refusedBelow));
    }
    return place;
}

/// `x` was the first of the woken group `rest`, and has been refused. This takes off the CEC the members
/// behind it that would be refused too, and returns their group, or 0.
Index takeHopeless(State& s, const Transaction& x, Index rest, const Awaited& awaited) {
    RetryGroup& group = s.retryGroups[rest];
    const Chain members = group.members;
    const bool canSkip =
        !s.reads.isVolatile && !triesEveryone(s) &&
        (group.isIndexed() ? awaited.key.line != 0 && group.causes == s.reads.causes : isAlike(s, group, x));
    if (!canSkip) {
        group.triedAt.reset();
        return 0;
    }
    const std::int64_t hopeful = group.isIndexed() ? firstHopefulPlace(s, group, awaited) : INT64_MAX;
    if (hopeful <= s.transactions[members.first].sequence)
        return 0;
    const Rank rank = s.current.remove(s.transactions, members.first);
    if (rank.transaction == 0)
        return 0;
    if (hopeful > s.transactions[members.last].sequence)
        return rest;
    const Index hopeless = splitOff(s, rest, hopeful);
    passRankOn(s, rank, rest);
    return hopeless;
}

/// Puts a refused transaction at the head of the group `hopeless`, or in a new group if that is 0.
Index groupOfRefused(State& s, Index id, Index hopeless, const WaiterKey& key) {
    const bool isPlain = hopeless != 0 && !s.retryGroups[hopeless].isIndexed();
    const Index index = isPlain ? hopeless : takeUnused(s.retryGroups, s.unusedRetryGroups);
    RetryGroup& group = s.retryGroups[index];
    group.members.insertAfter(s.transactions, 0, id);
    group.key = key;
    s.transactions[id].retryGroup = index;
    if (isPlain)
        return index;
    group.causes = s.reads.causes;
    group.ownAttributes = s.reads.ownAttributes;
    if (hopeless == 0)
        return index;
    mergeIndexed(s, hopeless, index);
    return hopeless;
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

void waitForChange(State& s, Index id, Index rest, const Awaited& awaited) {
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

    // A name may be read on the way to an entity, but it is the entity that the report counts the waiter at.
    const bool skipsName = reads.causes.front() == kNamesCause && reads.causes.size() > 1;
    markBlocked(s, id, s.refusal.chain == Place::Retry ? reads.causes[skipsName ? 1 : 0] : s.refusal.cause);
    if (s.isTextbook && (reads.isVolatile || triesEveryone(s))) {
        s.current.addPassed(rankOfWaiter(s, id));
        endRetry(s, reads.isVolatile);
        return;
    }

    const Index hopeless = rest != 0 ? takeHopeless(s, s.transactions[id], rest, awaited) : 0;
    const Index group = groupOfRefused(s, id, hopeless, awaited.key);
    const Index matching = findMatchingGroup(s, s.retryGroups[group]);
    if (matching != 0)
        joinSleepingGroup(s, matching, group);
    else
        fallAsleep(s, group);
    endRetry(s, matching == 0 || reads.isVolatile);
}

Index takeFromRetryGroup(State& s, const Rank& rank) {
    const Index index = retryGroupOf(s, rank.transaction);
    s.transactions[rank.transaction].place = Place::Current;
    s.retrial = retrialOf(s, rank.transaction);
    removeMember(s, index, rank.transaction);
    if (s.retryGroups[index].members.isEmpty()) {
        dropRetryGroup(s, index);
        return 0;
    }
    passRankOn(s, rank, index);
    return index;
}

void leaveRetryGroup(State& s, Index id) {
    if (s.retryGroups[retryGroupOf(s, id)].isAwake && !s.isTextbook) {
        separateWoken(s);
        const Index own = retryGroupOf(s, id);
        removeMember(s, own, id);
        dropRetryGroup(s, own);
        s.transactions[id].place = Place::Current;
        return;
    }
    const Index index = retryGroupOf(s, id);
    const RetryGroup& group = s.retryGroups[index];
    const bool standsForAll = group.isAwake && group.members.first == id;
    removeMember(s, index, id);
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
    const Index group = retryGroupOf(s, id);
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
