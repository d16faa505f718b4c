#include "engine/runtime/wait_graph.h"

#include "engine/runtime/peek.h"

#include <cmath>

namespace gpss::runtime {
namespace {

/// The ENTER and LEAVE blocks that a transaction in block `last` must have passed.
std::vector<int> storageBlocksBefore(const State& s, int last) {
    std::vector<int> passed;
    for (int at = last; at >= 1; --at) {
        const BlockState& block = s.blocks[at];
        if (block.verb == Verb::Enter || block.verb == Verb::Leave)
            passed.push_back(at);
        const BlockState& above = s.blocks[at - 1];
        const bool isJumpedTo = !block.instruction->label.empty() && block.entries != above.exits;
        const bool followsJump = above.verb == Verb::Transfer && above.operands[0].isEmpty();
        if (block.verb == Verb::Generate || above.verb == Verb::Terminate || isJumpedTo || followsJump)
            break;
    }
    return passed;
}

} // namespace

WaitGraph::WaitGraph(State& s, std::span<const Index> blocked) : s_(s), blocked_(blocked) {
    constexpr std::size_t kMostTraced = 100'000;
    if (s.storages.size() > 1 && blocked.size() <= kMostTraced)
        findStorageHolders();
}

// A storage does not know its holders, since any transaction may return its units. So the holders are taken
// from the blocks that each transaction has passed, and are believed only if their units add up to the
// storage's content.
void WaitGraph::findStorageHolders() {
    std::map<int, std::vector<int>> passedAt;
    std::map<Index, double> totals;
    for (const Index id : blocked_) {
        const auto [passed, isNew] = passedAt.try_emplace(s_.transactions[id].block);
        if (isNew)
            passed->second = storageBlocksBefore(s_, passed->first);
        std::map<Index, double> held;
        for (const int at : passed->second) {
            const Expr* operands = s_.blocks[at].operands;
            const double units =
                operands[1].isEmpty() ? 1 : std::trunc(steadyNumberOf(s_, operands[1], id).value_or(0));
            held[peekAtEntity(s_, operands[0], id).index] +=
                s_.blocks[at].verb == Verb::Enter ? units : -units;
        }
        for (const auto& [storage, units] : held) {
            if (units > 0) {
                totals[storage] += units;
                storageHolders_[storage].push_back(id);
            }
        }
    }
    std::erase_if(storageHolders_, [&](const auto& entry) {
        return totals[entry.first] != static_cast<double>(s_.storages[entry.first].use.content);
    });
}

Cause WaitGraph::awaitedBy(Index id) const {
    const Transaction& x = s_.transactions[id];
    const Cause holder{x.holderKind, x.holder};
    if (x.place == Place::Nowhere)
        return {};
    if (x.place == Place::Delay || x.place == Place::Pending || x.place == Place::Interrupt ||
        x.has(Flag::BlockedOnRequest))
        return holder;
    const BlockState& block = s_.blocks[x.nextBlock];
    if (x.place == Place::User || x.place == Place::Match || block.verb != Verb::Gate)
        return {};
    const Condition wanted = block.instruction->condition;
    return wanted == Condition::Nu || wanted == Condition::Snf || wanted == Condition::Se
               ? peekAtEntity(s_, block.operands[0], id)
               : Cause{};
}

std::vector<Index> WaitGraph::holdersOf(Cause entity) const {
    if (entity.kind == Kind::Facility && s_.facilities[entity.index].owner != 0)
        return {s_.facilities[entity.index].owner};
    const auto found = storageHolders_.find(entity.index);
    return entity.kind == Kind::Storage && found != storageHolders_.end() ? found->second
                                                                          : std::vector<Index>();
}

std::vector<Index> WaitGraph::findCycle() const {
    // The search goes depth first from entity to entity, through a holder of one that waits for the next.
    struct Visit {
        Cause entity;
        std::vector<Index> holders; ///< the last is the one that is being followed
    };
    std::map<std::pair<Kind, Index>, bool> isOnPath; // It holds every entity that has been reached.
    std::vector<Visit> path;
    const auto reach = [&](Cause entity) {
        if (entity.index == 0 || !isOnPath.try_emplace({entity.kind, entity.index}, true).second)
            return false;
        path.push_back({entity, holdersOf(entity)});
        std::ranges::reverse(path.back().holders);
        return true;
    };
    for (const Index start : blocked_) {
        reach(awaitedBy(start));
        while (!path.empty()) {
            if (path.back().holders.empty()) {
                isOnPath[{path.back().entity.kind, path.back().entity.index}] = false;
                path.pop_back();
                continue;
            }
            const Cause next = awaitedBy(path.back().holders.back());
            if (reach(next))
                continue;
            if (next.index == 0 || !isOnPath[{next.kind, next.index}]) {
                path.back().holders.pop_back();
                continue;
            }
            std::vector<Index> cycle;
            for (auto visit = std::ranges::find(path, next, &Visit::entity); visit != path.end(); ++visit)
                cycle.push_back(visit->holders.back());
            std::ranges::rotate(cycle, std::ranges::min_element(
                                           cycle, {}, [&](Index id) { return s_.transactions[id].number; }));
            return cycle;
        }
    }
    return {};
}

} // namespace gpss::runtime
