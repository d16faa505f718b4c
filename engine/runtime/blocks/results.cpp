#include "engine/runtime/blocks/results.h"

#include "engine/runtime/state/entity_names.h"
#include "engine/runtime/state/strings.h"
#include "engine/runtime/state/value_text.h"

#include <fmt/format.h>

namespace gpss::runtime {
namespace {

StepEvent& addResult(State& s, double value, Cause entity = {}) {
    return s.events->emplace_back(StepEvent{.type = StepEvent::Type::Resulted,
                                            .transaction = s.transactions[s.active].number,
                                            .block = s.attempted,
                                            .entity = refOf(s, entity),
                                            .value = value});
}

/// The attribute that reads a cell, such as `P2`, `XH1` or `X$TOTAL`.
std::string attributeTextOf(const State& s, Cause cell) {
    const Entity& entity = entityAt(s, cell);
    const Cell usual = cell.kind == Kind::Parameter ? s.symbols->parameterCell : Cell::Full;
    const bool isUsual = entity.cell == Cell::Default || entity.cell == usual;
    std::string text = "LS";
    if (cell.kind == Kind::Matrix)
        text = isUsual ? "MX" : "M";
    else if (cell.kind != Kind::Switch)
        text = cell.kind == Kind::Parameter ? "P" : "X";
    if (!isUsual)
        text += std::string_view(" FHBL")[static_cast<std::size_t>(entity.cell)];
    const std::string name = nameOfEntity(s, cell);
    return text + (name.empty() ? std::to_string(entity.number) : '$' + name);
}

Obstacle obstacleAt(const State& s, const Facility& facility) {
    const BlockState& block = s.blocks[s.attempted];
    if (!facility.isAvailable)
        return Obstacle::Unavailable;
    if (s.refusal.chain == Place::Pending)
        return Obstacle::AlreadyPreempted;
    if (block.verb == Verb::Preempt && block.operands[1].is(Keyword::Pr))
        return Obstacle::LowPriority;
    return s.transactions[facility.owner].place == Place::Nowhere ? Obstacle::HeldForEver : Obstacle::Held;
}

} // namespace

StepEvent gateEventOf(const State& s, int at, Cause entity, bool isOpen) {
    StepEvent event{.type = StepEvent::Type::Tested,
                    .transaction = s.transactions[s.active].number,
                    .block = at,
                    .entity = refOf(s, entity),
                    .isTrue = isOpen,
                    .text = labelOf(s, entity)};
    if (entity.kind == Kind::Facility)
        event.other = s.transactions[s.facilities[entity.index].owner].number;
    if (entity.kind == Kind::Storage) {
        event.value = static_cast<double>(s.storages[entity.index].use.content);
        event.capacity = s.storages[entity.index].capacity;
    }
    return event;
}

void reportGate(State& s, int at, Cause entity, bool isOpen) {
    s.events->push_back(gateEventOf(s, at, entity, isOpen));
}

void reportTest(State& s, int at, double left, double right, bool isTrue) {
    s.events->push_back({.type = StepEvent::Type::Tested,
                         .transaction = s.transactions[s.active].number,
                         .block = at,
                         .value = left,
                         .comparedWith = right,
                         .isTrue = isTrue});
}

void reportRefusal(State& s, const Transaction& x, StepEvent::Type type) {
    const Refusal& refusal = s.refusal;
    const Cause cause =
        refusal.cause.index != 0 || s.reads.causes.empty() ? refusal.cause : s.reads.causes.front();
    StepEvent event{.type = type, .transaction = x.number, .block = s.attempted, .entity = refOf(s, cause)};
    if (refusal.chain == Place::Retry) {
        event.obstacle = x.has(Flag::Choosing) ? Obstacle::NoExit : Obstacle::Condition;
    } else if (refusal.chain == Place::Interrupt) {
        event.obstacle = Obstacle::Preempted;
    } else if (cause.kind == Kind::Facility) {
        const Facility& facility = s.facilities[cause.index];
        event.obstacle = obstacleAt(s, facility);
        event.other = s.transactions[facility.owner].number;
        event.value = x.priority;
        event.comparedWith = s.transactions[facility.owner].priority;
    } else {
        const Storage& storage = s.storages[cause.index];
        event.obstacle = storage.isAvailable ? Obstacle::TooFewUnits : Obstacle::Unavailable;
        event.demand = refusal.demand;
        event.value = static_cast<double>(storage.remaining());
    }
    s.events->push_back(std::move(event));
}

void reportNextBlock(State& s, std::size_t first) {
    const Transaction& x = s.transactions[s.active];
    for (StepEvent& event : std::span(*s.events).subspan(first)) {
        if (event.type == StepEvent::Type::Entered && event.transaction == x.number &&
            x.place == Place::Current)
            event.toBlock = x.nextBlock;
    }
}

void reportAssigned(State& s, std::string_view target, Value value) {
    const std::string shown = value.isString() ? '"' + textOf(s, value) + '"' : valueText(value.number);
    addResult(s, value.number).text =
        fmt::format("{} = {}", target, value.isSpecified() ? shown : "UNSPECIFIED");
}

void reportStored(State& s, Cause cell, Value value) {
    reportAssigned(s, attributeTextOf(s, cell), value);
    s.events->back().entity = refOf(s, cell);
}

void reportStoredElement(State& s, Index matrix, std::int64_t row, std::int64_t column, Value value) {
    reportAssigned(s, fmt::format("{}({},{})", attributeTextOf(s, {Kind::Matrix, matrix}), row, column),
                   value);
}

void reportUnits(State& s, const Transaction& x, int at, Index storage, std::int64_t units) {
    StepEvent& event =
        addResult(s, static_cast<double>(s.storages[storage].use.content), {Kind::Storage, storage});
    event.transaction = x.number;
    event.block = at;
    event.demand = units;
    event.capacity = s.storages[storage].capacity;
}

void reportQueue(State& s, Index queue, double wait) {
    addResult(s, static_cast<double>(s.queues[queue].line.content), {Kind::Queue, queue}).time = wait;
}

void reportResult(State& s, double value) {
    addResult(s, value);
}

void reportChance(State& s, double drawn, double share) {
    StepEvent& event = addResult(s, drawn);
    event.comparedWith = share;
    event.isTrue = drawn < share;
}

} // namespace gpss::runtime
