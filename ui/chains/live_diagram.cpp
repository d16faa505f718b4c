#include "ui/chains/live_diagram.h"

#include "engine/report/report.h"
#include "ui/session/frame.h"

namespace gpss::ui {
namespace {

std::vector<EntityLevel> levelsOf(const Report& report) {
    std::vector<EntityLevel> levels;
    const auto add = [&](Kind kind, const ReportEntity& entity, std::int64_t content, std::int64_t capacity,
                         double mean) {
        levels.push_back({kind, QString::fromStdString(entity.name), entity.number, content, capacity, mean});
    };
    for (const FacilityRow& row : report.facilities)
        add(Kind::Facility, row.entity, row.owner != 0 ? 1 : 0, 1, row.utilisation);
    for (const StorageRow& row : report.storages)
        add(Kind::Storage, row.entity, row.capacity - row.remaining, row.capacity, row.averageContent);
    for (const QueueRow& row : report.queues)
        add(Kind::Queue, row.entity, row.content, 1, row.averageContent);
    for (const UserChainRow& row : report.userChains)
        add(Kind::UserChain, row.entity, row.size, 1, row.averageContent);
    return levels;
}

} // namespace

LiveState liveStateOf(const Frame& frame) {
    LiveState state;
    for (const BlockRow& block : frame.blocks)
        state.blocks.push_back({block.current, static_cast<std::int64_t>(block.entries)});
    state.tellsWaiters = !frame.blockWaiters.empty();
    for (std::size_t index = 0; index < frame.blockWaiters.size(); ++index) {
        state.blocks[index].waiting = frame.blockWaiters[index].waiting;
        state.blocks[index].interrupted = frame.blockWaiters[index].interrupted;
    }
    if (frame.report)
        state.entities = levelsOf(*frame.report);
    if (frame.active && frame.phase == Phase::Scan && frame.status != Status::Running) {
        state.activeTransaction = frame.active->number;
        state.activeBlock = frame.active->currentBlock;
    }
    for (const StepEvent& event : frame.events) {
        const bool hasEntered = event.type == StepEvent::Type::Entered;
        if (hasEntered && frame.hasStepped)
            state.moves.push_back({event.transaction, event.fromBlock, event.block});
        if (event.transaction == state.activeTransaction &&
            (hasEntered || event.type == StepEvent::Type::Refused))
            state.refusingBlock = hasEntered ? 0 : event.block;
    }
    return state;
}

} // namespace gpss::ui
