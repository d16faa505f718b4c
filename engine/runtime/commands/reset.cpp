#include "engine/runtime/commands/reset.h"

#include "engine/runtime/chains/placing.h"
#include "engine/runtime/chains/retry_groups.h"
#include "engine/runtime/commands/report_cost.h"
#include "engine/runtime/expressions/evaluate.h"

namespace gpss::runtime {
namespace {

/// Returns each entity to its initial state. It keeps its number, its name, and whatever `keep` copies.
template <class Kind, class Keep>
void renew(std::vector<Kind>& entities, const Keep& keep) {
    for (Kind& entity : entities) {
        Kind fresh;
        fresh.number = entity.number;
        fresh.cell = entity.cell;
        fresh.name = std::move(entity.name);
        keep(fresh, entity);
        entity = std::move(fresh);
    }
}

void destroyAllTransactions(State& s) {
    static_cast<Population&>(s) = {.cells = ValuePool(s.rowWidth)};
    rewindScan(s);

    const auto forgetWaiters = [](auto& entities) {
        for (Entity& entity : entities) {
            entity.retry.clear();
            entity.blocked = 0;
            entity.blockedOnRequest = 0;
        }
    };
    for (std::size_t kind = 0; kind < kKindCount; ++kind)
        withEntities(s, static_cast<Kind>(kind), forgetWaiters);
    forgetWaiters(s.pseudoEntities);
    if (s.follower)
        s.follower->cleared();
}

void clearValues(State& s, const std::vector<Cause>& spared) {
    const auto isCleared = [&](Kind kind, Index index) {
        return std::ranges::find(spared, Cause{kind, index}) == spared.end();
    };
    for (Index index = 1; index < s.savevalues.size(); ++index) {
        if (isCleared(Kind::Savevalue, index))
            s.savevalues[index].value = Value::integer(0);
    }
    for (Index index = 1; index < s.switches.size(); ++index)
        s.switches[index].isSet &= !isCleared(Kind::Switch, index);
    for (Index index = 1; index < s.matrices.size(); ++index) {
        if (isCleared(Kind::Matrix, index) && !s.matrices[index].name.starts_with('&'))
            std::ranges::fill(s.matrices[index].elements, Value::integer(0));
    }
}

} // namespace

void resetStatistics(State& s) {
    oweForAllEntities(s);
    s.resetAt = s.clock;
    for (BlockState& block : s.blocks)
        block.entries -= std::exchange(block.exits, 0);
    for (Facility& facility : s.facilities)
        facility.use.reset(s.clock);
    for (Storage& storage : s.storages) {
        storage.use.reset(s.clock);
        storage.minimum = storage.use.content;
    }
    for (Queue& queue : s.queues) {
        queue.line.reset(s.clock);
        queue.zeroEntries = 0;
    }
    for (UserChain& chain : s.userChains)
        chain.line.reset(s.clock);
    for (Table& table : s.tables) {
        table.closePeriods(s.clock);
        table.reset();
    }
    if (s.follower)
        s.follower->statisticsReset(s);
    // A waiter may be testing one of the statistics that have just changed.
    for (const Kind kind :
         {Kind::Facility, Kind::Storage, Kind::Queue, Kind::Table, Kind::UserChain, Kind::Block}) {
        withEntities(s, kind, [&](auto& entities) {
            for (Entity& entity : entities)
                wake(s, entity);
        });
    }
    wake(s, entityAt(s, kClockCause));
    wakeAllBlocked(s);
}

void clearModel(State& s, const Instruction& command) {
    std::vector<Cause> spared;
    for (const Expr& operand : command.operands) {
        if (operand.kind != Kind::None && operand.kind != Kind::Block)
            spared.push_back({operand.kind, entityOf(s, operand)});
    }
    if (!command.operands[0].is(Keyword::Off))
        clearValues(s, spared);

    destroyAllTransactions(s);
    const auto nothing = [](auto& /*fresh*/, const auto& /*old*/) {};
    renew(s.facilities, nothing);
    renew(s.userChains, nothing);
    renew(s.groups, nothing);
    renew(s.numericGroups, nothing);
    renew(s.storages, [](Storage& fresh, const Storage& old) { fresh.capacity = old.capacity; });
    renew(s.queues, [](Queue& fresh, const Queue& old) { fresh.tables = old.tables; });
    for (Table& table : s.tables) {
        table.previous.reset();
        table.arrivals = 0;
        table.periodEnd = table.period;
    }
    // A CLEAR counts as progress only after a run. Otherwise an endless loop of CLEAR commands would never be
    // stopped.
    if (s.clock != 0 || std::ranges::any_of(s.blocks, &BlockState::entries)) {
        s.stallStart = s.ticks;
        s.work = {};
    }
    for (BlockState& block : s.blocks) {
        block.entries = 0;
        block.exits = 0;
        block.generated = 0;
    }
    s.clock = 0;
    resetStatistics(s);
    s.terminationCount = 0;
    s.stage = s.rules.eagerInputPhase ? Stage::InputAtOnce : Stage::BeforeInput;
    s.isWarm = false;
    s.setAlarm();
}

} // namespace gpss::runtime
