#include "engine/runtime/inspect.h"

#include "engine/runtime/chains/listing.h"
#include "engine/runtime/chains/membership.h"
#include "engine/runtime/chains/movement.h"
#include "engine/runtime/state/entity_names.h"
#include "engine/runtime/state/parameters.h"
#include "engine/runtime/state/strings.h"

namespace gpss {

using namespace runtime;

namespace {

/// The result has index 0 if there is no such entity.
Cause causeOf(const State& s, const EntityRef& entity) {
    if (entity.kind == Kind::None)
        return entity == kTerminationOwner ? kTerminationCause : kClockCause;
    if (entity.kind == Kind::Block)
        return {Kind::Block, entity.number <= s.blockCount()
                                 ? static_cast<Index>(std::max<std::int64_t>(entity.number, 0))
                                 : 0};
    Index index = 0;
    for (const auto& directories : s.directories)
        index = index != 0 ? index : directories[static_cast<std::size_t>(entity.kind)].find(entity.number);
    return {entity.kind, index};
}

EntityRef ownerOf(const State& s, Cause cause) {
    return cause == kTerminationCause ? kTerminationOwner : refOf(s, cause);
}

std::int64_t missingRelatives(const State& s, const Transaction& x) {
    const auto gathering = s.gatherings.find({static_cast<int>(x.holder), x.assemblySet});
    return gathering == s.gatherings.end() ? 0 : gathering->second.missing;
}

TransactionRow rowOf(const State& s, Index id) {
    const Transaction& x = s.transactions[id];
    const Place place = placeOf(s, x);
    const bool isBlocked =
        x.has(Flag::Blocked) || place == Place::Delay || place == Place::Pending || place == Place::Retry;
    const bool isHeld = isBlocked || (place != Place::Current && place != Place::Future);
    return {.number = x.number,
            .priority = x.priority,
            .currentBlock = x.block,
            .nextBlock = x.nextBlock,
            .moveTime = place == Place::Future ? x.moveTime : s.clock,
            .markTime = x.markTime,
            .assemblySet = x.assemblySet,
            .place = place,
            .isBlocked = isBlocked,
            .waitsFor = isHeld ? ownerOf(s, {x.holderKind, x.holder}) : EntityRef{},
            .timeLeft = x.has(Flag::Suspended) ? x.moveTime : 0,
            .wanted = place == Place::Match ? missingRelatives(s, x) : 0,
            .reader = id};
}

bool sleepsOnRetryChain(const State& s, const RetryGroup& group) {
    return !s.isTextbook && !group.members.isEmpty() && !group.isAwake;
}

/// The members of a retry chain that are at home there.
std::vector<Index> listOwnRetriers(const State& s, const EntityRef& owner, std::size_t limit) {
    const auto isAhead = [&](Index left, Index right) {
        return rankOfWaiter(s, right).isBehind(rankOfWaiter(s, left));
    };
    std::vector<Index> list;
    for (const RetryGroup& group : s.retryGroups) {
        if (sleepsOnRetryChain(s, group) && ownerOf(s, group.causes.front()) == owner)
            group.members.list(s.transactions, list,
                               list.size() + std::min(limit, std::size_t{group.members.size}));
    }
    const auto end = list.begin() + static_cast<std::ptrdiff_t>(std::min(limit, list.size()));
    if (!std::ranges::is_sorted(list, isAhead))
        std::ranges::partial_sort(list, end, isAhead);
    list.erase(end, list.end());
    return list;
}

std::vector<Index> listInterrupted(const State& s, const Facility& facility, bool omitsGuests,
                                   std::size_t limit) {
    std::vector<Index> list;
    for (auto id = facility.interrupted.rbegin(); id != facility.interrupted.rend() && list.size() < limit;
         ++id) {
        const Transaction& x = s.transactions[*id];
        if (!omitsGuests || (x.place == Place::Interrupt && &s.facilities[x.holder] == &facility))
            list.push_back(*id);
    }
    return list;
}

std::vector<Index> listChain(const State& s, const ChainRef& chain, std::size_t limit) {
    const Cause owner = causeOf(s, chain.owner);
    const Facility& facility = s.facilities[owner.kind == Kind::Facility ? owner.index : 0];
    std::vector<Index> list;
    switch (chain.place) {
    case Place::Current: return listCurrentChain(s, limit);
    case Place::Future: return s.future.list(s.transactions, limit);
    case Place::Retry:
        if (chain.omitsGuests)
            return listOwnRetriers(s, chain.owner, limit);
        return s.isTextbook ? list : listRetryChain(s, entityAt(s, owner), limit);
    case Place::Delay: return facility.delayed.list(s.transactions, limit);
    case Place::Pending: facility.pending.list(s.transactions, list, limit); break;
    case Place::Interrupt: return listInterrupted(s, facility, chain.omitsGuests, limit);
    case Place::User:
        return listUserChain(s, s.userChains[owner.kind == Kind::UserChain ? owner.index : 0], limit);
    default:
        for (auto each = s.gatherings.lower_bound({static_cast<int>(owner.index), 0});
             each != s.gatherings.end() && std::cmp_equal(each->first.first, owner.index) &&
             list.size() < limit;
             ++each)
            each->second.members.list(s.transactions, list, limit);
    }
    return list;
}

std::vector<TransactionRow> storageWaiters(const State& s, const EntityRef& storage, std::size_t first,
                                           std::size_t end) {
    const auto waiters = s.storages[causeOf(s, storage).index].delayed.waiters(s.transactions, end);
    std::vector<TransactionRow> rows;
    for (std::size_t position = first; position < waiters.size(); ++position)
        rows.emplace_back(rowOf(s, waiters[position].transaction)).wanted = waiters[position].demand;
    return rows;
}

/// The chains that have members, but for the retry chains.
std::vector<ChainSize> chainsOfEntities(const State& s, bool omitsGuests) {
    std::vector<ChainSize> chains;
    const auto add = [&](const ChainRef& chain, std::size_t size) {
        if (size != 0)
            chains.push_back({chain, size});
    };
    for (const Facility& facility : s.facilities) {
        const EntityRef owner{Kind::Facility, facility.number};
        add({Place::Interrupt, owner, omitsGuests},
            listInterrupted(s, facility, omitsGuests, SIZE_MAX).size());
        add({Place::Pending, owner}, facility.pending.size);
        add({Place::Delay, owner}, facility.delayed.size());
    }
    for (const Storage& storage : s.storages)
        add({Place::Delay, {Kind::Storage, storage.number}}, storage.delayed.size());
    for (const UserChain& chain : s.userChains)
        add({Place::User, {Kind::UserChain, chain.number}}, chain.size());
    for (const auto& [block, size] : s.matchChainSizes)
        add({Place::Match, {Kind::Block, block}}, size);
    return chains;
}

/// The entity that a fixed operand names, if it has come into being.
EntityRef subjectOf(const State& s, const BlockState& block) {
    if (block.instruction->operands.empty() || block.operands[0].op != Op::Entity ||
        block.operands[0].binding == 0)
        return {};
    const Expr& reference = block.operands[0];
    const Expr& number = reference.arguments[0];
    const double value =
        number.op == Op::Constant ? number.constant.number : s.names[number.index].value.number;
    const Index index = s.bindings[reference.binding] != 0
                            ? s.bindings[reference.binding]
                            : s.directory(reference.kind, reference.cell).findQuickly(value);
    return index == 0 ? EntityRef{} : refOf(s, {reference.kind, index});
}

} // namespace

std::size_t chainSize(const Simulation& simulation, const ChainRef& chain) {
    if (chain.place == Place::Current)
        return currentChainSize(simulation.state());
    if (chain.place == Place::Future)
        return simulation.state().future.size();
    const std::vector<ChainSize> all =
        chain.omitsGuests ? waitingChains(simulation) : otherChains(simulation);
    const auto found = std::ranges::find(all, chain, &ChainSize::chain);
    return found == all.end() ? 0 : found->size;
}

std::vector<TransactionRow> chainRows(const Simulation& simulation, const ChainRef& chain, std::size_t first,
                                      std::size_t count) {
    const State& s = simulation.state();
    const std::size_t end = first + std::min(count, SIZE_MAX - first);
    if (chain.place == Place::Delay && chain.owner.kind == Kind::Storage)
        return storageWaiters(s, chain.owner, first, end);
    const bool isFuture = chain.place == Place::Future;
    const std::vector<Index> list =
        isFuture ? s.future.list(s.transactions, end, first) : listChain(s, chain, end);
    const std::size_t skipped = isFuture ? first : 0;
    std::vector<TransactionRow> rows;
    for (std::size_t position = first - skipped; position < std::min(list.size(), end - skipped); ++position)
        rows.push_back(rowOf(s, list[position]));
    return rows;
}

std::vector<ChainSize> otherChains(const Simulation& simulation) {
    const State& s = simulation.state();
    std::vector<ChainSize> chains = chainsOfEntities(s, false);
    const RetryCounts retrying(s, false);
    for (const auto& [key, count] : retrying.all()) {
        if (const Cause cause{key.first, key.second}; cause != kTerminationCause)
            chains.push_back({{Place::Retry, refOf(s, cause)}, static_cast<std::size_t>(count)});
    }
    return chains;
}

std::vector<ChainSize> waitingChains(const Simulation& simulation) {
    const State& s = simulation.state();
    std::vector<ChainSize> chains = chainsOfEntities(s, true);
    std::map<std::pair<Kind, std::int64_t>, std::size_t> retrying;
    for (const RetryGroup& group : s.retryGroups) {
        if (sleepsOnRetryChain(s, group)) {
            const EntityRef owner = ownerOf(s, group.causes.front());
            retrying[{owner.kind, owner.number}] += group.members.size;
        }
    }
    for (const auto& [owner, size] : retrying)
        chains.push_back({{Place::Retry, {owner.first, owner.second}, true}, size});
    std::ranges::stable_sort(chains, {}, [](const ChainSize& each) {
        return std::pair(each.chain.owner.kind, each.chain.owner.number);
    });
    return chains;
}

std::vector<ChainRef> guestChains(const Simulation& simulation, const TransactionRow& row) {
    const State& s = simulation.state();
    const Transaction& x = s.transactions[row.reader];
    std::vector<ChainRef> chains;
    const auto add = [&](Place place, Cause cause) {
        if (const EntityRef owner = ownerOf(s, cause); place != row.place || owner != row.waitsFor)
            chains.push_back({place, owner});
    };
    for (const Index facility : s.extras[x.extra].preemptedAt)
        add(Place::Interrupt, {Kind::Facility, facility});
    if (row.place == Place::Retry) {
        for (const Cause cause : s.retryGroups[retryGroupOf(s, row.reader)].causes)
            add(Place::Retry, cause);
    }
    return chains;
}

std::optional<TransactionRow> activeTransaction(const Simulation& simulation) {
    const State& s = simulation.state();
    return s.active == 0 ? std::nullopt : std::optional(rowOf(s, s.active));
}

std::optional<double> nextEventTime(const Simulation& simulation) {
    const FutureChain& future = simulation.state().future;
    return future.size() == 0 ? std::nullopt : std::optional(future.earliest());
}

std::size_t liveTransactions(const Simulation& simulation) {
    const State& s = simulation.state();
    // The older dialects let a transaction end while it claims a facility. Its record stays in the pool.
    std::set<Index> ended;
    const auto examine = [&](Index id) {
        if (id != 0 && s.transactions[id].place == Place::Nowhere)
            ended.insert(id);
    };
    for (const Facility& facility : s.facilities) {
        examine(facility.owner);
        std::ranges::for_each(facility.interrupted, examine);
    }
    return s.transactions.live() - ended.size();
}

std::optional<TransactionDetails> transactionDetails(const Simulation& simulation, std::int64_t number) {
    const State& s = simulation.state();
    const Index id = findTransaction(s, number);
    if (id == 0)
        return std::nullopt;
    const Transaction& x = s.transactions[id];
    const Extra& extra = s.extras[x.extra];
    TransactionDetails details{.row = rowOf(s, id)};
    const EntityNames names(s);
    for (const auto& [slot, value] : parametersOf(s, x))
        details.parameters.push_back(
            {s.parameters[slot].number, names.inReport({Kind::Parameter, slot}), datumOf(s, value)});
    for (const Facility& facility : s.facilities) {
        if (facility.owner == id)
            details.holds.push_back({Kind::Facility, facility.number});
    }
    if (x.queue != 0)
        details.holds.push_back(refOf(s, {Kind::Queue, x.queue}));
    for (const Extra::Stamp& stamp : extra.stamps)
        details.holds.push_back(refOf(s, {Kind::Queue, stamp.queue}));
    for (const Extra::Membership& membership : extra.groups)
        details.holds.push_back(refOf(s, {Kind::Group, membership.group}));
    for (const Index facility : extra.preemptedAt)
        details.preemptedAt.push_back(refOf(s, {Kind::Facility, facility}));
    constexpr std::size_t kMostRelatives = 100;
    for (Index other = 1; other < s.transactions.end() && details.relatives.size() < kMostRelatives;
         ++other) {
        const Transaction& relative = s.transactions[other];
        if (other != id && relative.assemblySet == x.assemblySet && relative.place != Place::Nowhere)
            details.relatives.push_back(relative.number);
    }
    std::ranges::sort(details.relatives);
    return details;
}

std::int64_t facilityOwner(const Simulation& simulation, std::int64_t facility) {
    const State& s = simulation.state();
    return s.transactions[s.facilities[causeOf(s, {Kind::Facility, facility}).index].owner].number;
}

std::size_t blockCount(const Simulation& simulation) {
    return static_cast<std::size_t>(simulation.state().blockCount());
}

BlockRow blockRow(const Simulation& simulation, int number) {
    const State& s = simulation.state();
    if (number < 1 || number >= std::ssize(s.blocks) || s.blocks[number].instruction == nullptr)
        return {};
    const BlockState& block = s.blocks[number];
    return {.verb = block.verb,
            .label = block.instruction->label,
            .text = block.instruction->text,
            .span = block.instruction->span,
            .entries = block.entries,
            .current = block.current(),
            .entity = subjectOf(s, block)};
}

std::vector<BlockWaiters> blockWaiters(const Simulation& simulation) {
    constexpr Index kMostExamined = 100'000;
    const State& s = simulation.state();
    if (s.transactions.end() > kMostExamined + 1)
        return {};
    std::vector<BlockWaiters> blocks(blockCount(simulation));
    for (Index id = 1; id < s.transactions.end(); ++id) {
        const Transaction& x = s.transactions[id];
        if (x.place == Place::Nowhere || x.place == Place::Future || x.block < 1 || x.block > s.blockCount())
            continue;
        if (x.place == Place::Interrupt)
            ++blocks[x.block - 1].interrupted;
        else if (placeOf(s, x) != Place::Current || x.has(Flag::Blocked))
            ++blocks[x.block - 1].waiting;
    }
    return blocks;
}

std::string entityName(const Simulation& simulation, const EntityRef& entity) {
    const Cause cause = causeOf(simulation.state(), entity);
    const std::string name = cause.index == 0 ? std::string() : nameOfEntity(simulation.state(), cause);
    return name.empty() ? std::to_string(entity.number) : name;
}

std::string ownerName(const Simulation& simulation, const EntityRef& owner) {
    if (owner.kind == Kind::None)
        return owner == kTerminationOwner ? "TG1" : "C1";
    if (owner.kind != Kind::Block)
        return entityName(simulation, owner);
    const std::string label = blockRow(simulation, static_cast<int>(owner.number)).label;
    return label.empty() ? std::to_string(owner.number) : label;
}

} // namespace gpss
