#include "engine/runtime/inspect.h"

#include "engine/runtime/chains/listing.h"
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
        return kClockCause;
    if (entity.kind == Kind::Block)
        return {Kind::Block, entity.number <= s.blockCount()
                                 ? static_cast<Index>(std::max<std::int64_t>(entity.number, 0))
                                 : 0};
    Index index = 0;
    for (const auto& directories : s.directories)
        index = index != 0 ? index : directories[static_cast<std::size_t>(entity.kind)].find(entity.number);
    return {entity.kind, index};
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
            .waitsFor = isHeld ? refOf(s, {x.holderKind, x.holder}) : EntityRef{}};
}

std::vector<Index> listChain(const State& s, const ChainRef& chain, std::size_t limit) {
    const Cause owner = causeOf(s, chain.owner);
    const Facility& facility = s.facilities[owner.kind == Kind::Facility ? owner.index : 0];
    std::vector<Index> list;
    switch (chain.place) {
    case Place::Current: return listCurrentChain(s, limit);
    case Place::Future: return s.future.list(s.transactions, limit);
    case Place::Retry: return s.isTextbook ? list : listRetryChain(s, entityAt(s, owner), limit);
    case Place::Delay:
        return (owner.kind == Kind::Storage ? s.storages[owner.index].delayed : facility.delayed)
            .list(s.transactions, limit);
    case Place::Pending: facility.pending.list(s.transactions, list, limit); break;
    case Place::Interrupt: list.assign(facility.interrupted.rbegin(), facility.interrupted.rend()); break;
    case Place::User:
        s.userChains[owner.kind == Kind::UserChain ? owner.index : 0].members.list(s.transactions, list,
                                                                                   limit);
        break;
    default:
        for (auto each = s.gatherings.lower_bound({static_cast<int>(owner.index), 0});
             each != s.gatherings.end() && std::cmp_equal(each->first.first, owner.index) &&
             list.size() < limit;
             ++each)
            each->second.members.list(s.transactions, list, limit);
    }
    return list;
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
    const std::vector<ChainSize> all = otherChains(simulation);
    const auto found = std::ranges::find(all, chain, &ChainSize::chain);
    return found == all.end() ? 0 : found->size;
}

std::vector<TransactionRow> chainRows(const Simulation& simulation, const ChainRef& chain, std::size_t first,
                                      std::size_t count) {
    const State& s = simulation.state();
    const std::size_t end = first + std::min(count, SIZE_MAX - first);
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
    std::vector<ChainSize> chains;
    const auto add = [&](Place place, EntityRef owner, std::size_t size) {
        if (size != 0 && !chains.empty() && chains.back().chain == ChainRef{place, owner})
            chains.back().size += size;
        else if (size != 0)
            chains.push_back({{place, owner}, size});
    };
    for (const Facility& facility : s.facilities) {
        add(Place::Delay, {Kind::Facility, facility.number}, facility.delayed.size());
        add(Place::Pending, {Kind::Facility, facility.number}, facility.pending.size);
        add(Place::Interrupt, {Kind::Facility, facility.number}, facility.interrupted.size());
    }
    for (const Storage& storage : s.storages)
        add(Place::Delay, {Kind::Storage, storage.number}, storage.delayed.size());
    for (const UserChain& chain : s.userChains)
        add(Place::User, {Kind::UserChain, chain.number}, chain.members.size);
    for (const auto& [key, gathering] : s.gatherings)
        add(Place::Match, {Kind::Block, key.first}, gathering.members.size);
    const RetryCounts retrying(s, false);
    for (const auto& [key, count] : retrying.all()) {
        if (const Cause cause{key.first, key.second}; cause != kTerminationCause)
            add(Place::Retry, refOf(s, cause), static_cast<std::size_t>(count));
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
    return simulation.state().transactions.live();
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

std::string entityName(const Simulation& simulation, const EntityRef& entity) {
    const Cause cause = causeOf(simulation.state(), entity);
    const std::string name = cause.index == 0 ? std::string() : nameOfEntity(simulation.state(), cause);
    return name.empty() ? std::to_string(entity.number) : name;
}

} // namespace gpss
