#include "engine/runtime/standstill.h"

#include "engine/runtime/conditions.h"
#include "engine/runtime/peek.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/wait_graph.h"

#include <cmath>

namespace gpss::runtime {
namespace {

constexpr std::size_t kMostWaitsTold = 30;

int blockAwaitedBy(const Transaction& x) {
    const bool waitsInside = x.place == Place::User || x.place == Place::Match || x.has(Flag::Suspended);
    return waitsInside ? x.block : x.nextBlock;
}

std::string numbersOf(const State& s, std::span<const Index> ids) {
    constexpr std::size_t kMostListed = 10;
    std::string list;
    for (const Index id : ids.first(std::min(ids.size(), kMostListed)))
        list += (list.empty() ? "" : ", ") + std::to_string(s.transactions[id].number);
    return ids.size() > kMostListed ? list + " (+" + std::to_string(ids.size() - kMostListed) + ")" : list;
}

Message facilityClauseOf(const State& s, Cause entity) {
    const Facility& facility = s.facilities[entity.index];
    const Transaction& owner = s.transactions[facility.owner];
    Message clause = say("condition", "facility %1 is held by transaction %2");
    if (facility.owner == 0)
        clause = say("condition", "facility %1 is unavailable");
    else if (owner.place == Place::Nowhere)
        clause = say("condition", "facility %1 is held by transaction %2, which has left the model");
    return std::move(clause).arg(labelOf(s, entity)).arg(owner.number);
}

Message storageClauseOf(State& s, Index id, Cause entity) {
    const Expr& amount = s.blocks[s.transactions[id].nextBlock].operands[1];
    const std::optional<double> demand = amount.isEmpty() ? 1 : steadyNumberOf(s, amount, id);
    const Storage& storage = s.storages[entity.index];
    if (!storage.isAvailable)
        return say("condition", "storage %1 is unavailable").arg(labelOf(s, entity));
    return say("condition", "it needs %2 of storage %1, which has %3 of %4 free")
        .arg(labelOf(s, entity))
        .arg(demand ? shortNumber(std::trunc(*demand))
                    : operandTextOf(*s.blocks[s.transactions[id].nextBlock].instruction, 1))
        .arg(storage.remaining())
        .arg(storage.capacity);
}

std::optional<Message> clauseOfWait(State& s, Index id, Cause awaited) {
    const Transaction& x = s.transactions[id];
    if (x.place == Place::User)
        return say("condition", "it is on user chain %1").arg(labelOf(s, {Kind::UserChain, x.holder}));
    if (x.place == Place::Match) {
        const BlockState& block = s.blocks[x.holder];
        if (block.verb == Verb::Match)
            return say("condition", "no relative waits in block %1")
                .arg(labelOf(s, peekAtEntity(s, block.operands[0], id)));
        return say("condition", "relatives still missing: %1")
            .arg(s.gatherings.at({static_cast<int>(x.holder), x.assemblySet}).missing);
    }
    if (awaited.kind == Kind::Facility && awaited.index != 0)
        return facilityClauseOf(s, awaited);
    if (awaited.kind == Kind::Storage && s.blocks[x.nextBlock].verb == Verb::Enter)
        return storageClauseOf(s, id, awaited);
    return awaitedCondition(s, id);
}

/// `others` wait at the same block for the same thing.
Sentence describeWait(State& s, const WaitGraph& graph, Index id, std::span<const Index> others) {
    const Transaction& x = s.transactions[id];
    const Cause awaited = graph.awaitedBy(id);
    std::optional<Message> clause = clauseOfWait(s, id, awaited);
    Message message = (clause ? say("all-blocked", "Transaction %1 waits at block %2:")
                              : say("all-blocked", "Transaction %1 waits at block %2."))
                          .arg(x.number)
                          .arg(describeBlock(s, blockAwaitedBy(x)));
    if (clause)
        message.sequel.push_back(std::move(*clause));
    if (const std::vector<Index> holders = graph.holdersOf(awaited);
        awaited.kind == Kind::Storage && !holders.empty()) {
        message.sequel.push_back((holders.size() == 1 ? say("all-blocked", "Transaction %1 holds its units.")
                                                      : say("all-blocked", "Transactions %1 hold its units."))
                                     .arg(numbersOf(s, holders)));
    }
    if (!others.empty())
        message.sequel.push_back(say("all-blocked", "Also waiting there: %1.").arg(numbersOf(s, others)));
    return {std::move(message), x.number, blockAwaitedBy(x)};
}

Sentence describeCycle(const State& s, const WaitGraph& graph, const std::vector<Index>& cycle) {
    Sentence sentence{
        (cycle.size() == 1
             ? say("all-blocked", "This is a deadlock: transaction %1 waits for what it holds itself.")
             : say("all-blocked", "This is a deadlock: transactions %1 wait for one another in a cycle."))
            .arg(numbersOf(s, cycle))};
    for (const Index id : cycle) {
        const Transaction& x = s.transactions[id];
        sentence.cycle.push_back({x.number, blockAwaitedBy(x), labelOf(s, graph.awaitedBy(id))});
    }
    sentence.transaction = sentence.cycle.front().transaction;
    sentence.block = sentence.cycle.front().block;
    return sentence;
}

/// The cycle and its members come first. Then each group that waits at one block for one thing has a line.
std::vector<Sentence> describeWaits(State& s, const std::vector<Index>& blocked) {
    const WaitGraph graph(s, blocked);
    const std::vector<Index> cycle = graph.findCycle();
    const std::set<Index> inCycle(cycle.begin(), cycle.end());
    std::map<std::tuple<int, Kind, Index>, std::vector<Index>> groups;
    for (const Index id : blocked) {
        const Transaction& x = s.transactions[id];
        if (!inCycle.contains(id))
            groups[{blockAwaitedBy(x), x.holderKind, x.holder}].push_back(id);
    }
    std::vector<Sentence> waits;
    if (!cycle.empty())
        waits.push_back(describeCycle(s, graph, cycle));
    std::size_t untold = 0;
    const auto tell = [&](std::span<const Index> group) {
        if (waits.size() < kMostWaitsTold)
            waits.push_back(describeWait(s, graph, group.front(), group.subspan(1)));
        else
            untold += group.size();
    };
    for (const Index& id : cycle)
        tell({&id, 1});
    for (const auto& [place, group] : groups)
        tell(group);
    if (untold != 0)
        waits.push_back({say("all-blocked", "Other waiting transactions: %1.").arg(untold)});
    return waits;
}

} // namespace

void failWithEmptyFuture(State& s) {
    // A transaction that has ended as a facility's owner keeps its position, but is on no chain.
    std::vector<Index> blocked;
    for (Index id = 1; id < s.transactions.end(); ++id) {
        if (s.transactions[id].place != Place::Nowhere)
            blocked.push_back(id);
    }
    if (blocked.empty()) {
        fail(say("no-transactions",
                 "No transaction is left, and the termination count is still %1.\n"
                 "Check the limits of the GENERATE blocks, and that some TERMINATE has an operand.")
                 .arg(s.terminationCount));
    }
    std::ranges::sort(blocked, {}, [&](Index id) { return s.transactions[id].number; });
    std::vector<Sentence> waits = describeWaits(s, blocked);
    Message message =
        (waits.front().cycle.empty()
             ? say("all-blocked",
                   "All transactions (%1) are blocked, and no event is scheduled.\n"
                   "Look for a missing RELEASE, LEAVE or UNLINK, or for a condition that never becomes "
                   "true.")
             : say("all-blocked",
                   "All transactions (%1) are blocked, and no event is scheduled.\n"
                   "Make all transactions take facilities and storages in the same order, or give one up "
                   "before asking for the next."))
            .arg(blocked.size());
    for (const Sentence& wait : waits)
        message.sequel.push_back(wait.message);
    throw AllBlocked{{std::move(message)}, std::move(waits)};
}

} // namespace gpss::runtime
