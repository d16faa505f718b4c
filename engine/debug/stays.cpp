#include "engine/debug/stays.h"

#include "engine/runtime/inspect.h"
#include "engine/runtime/state/state.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace gpss {
namespace {

constexpr std::ptrdiff_t kMostAtOneEntity = 200;
constexpr std::size_t kMostOpenStays = 1000;
constexpr std::size_t kMostClosedStays = 8000;

bool isStation(const EntityRef& entity) {
    return entity.kind == Kind::Facility || entity.kind == Kind::Storage;
}

runtime::Index positionOf(const runtime::State& s, const EntityRef& entity) {
    return s.directory(entity.kind, Cell::Default).find(entity.number);
}

std::int64_t placesOf(const runtime::State& s, const EntityRef& entity) {
    if (entity.kind != Kind::Storage)
        return entity.kind == Kind::Facility ? 1 : 0;
    const std::int64_t capacity = s.storages[positionOf(s, entity)].capacity;
    return capacity <= EntityStays::kMostUnits ? capacity : 0;
}

} // namespace

void StayLog::open(Stay::Type type, const EntityRef& entity, std::int64_t transaction, std::int64_t content) {
    const auto isAlike = [&](const Entry& entry) {
        return entry.entity == entity && entry.stay.type == type;
    };
    // One long line must not crowd out the waiters of the other stations.
    if (open_.size() >= kMostOpenStays || std::ranges::count_if(open_, isAlike) >= kMostAtOneEntity)
        return;
    const bool isUnit = type == Stay::Type::Holds && entity.kind == Kind::Storage;
    const bool isOpen = std::ranges::any_of(
        open_, [&](const Entry& entry) { return isAlike(entry) && entry.stay.transaction == transaction; });
    if (isUnit || !isOpen)
        open_.push_back({entity, {type, transaction, clock_, clock_, content}, now_, std::nullopt});
}

template <class Predicate>
void StayLog::closeIf(Predicate isOver) {
    std::erase_if(open_, [&](const Entry& entry) {
        if (!isOver(entry))
            return false;
        closed_.push_back(entry);
        closed_.back().stay.to = clock_;
        closed_.back().ended = now_;
        return true;
    });
}

void StayLog::restart(const Simulation& simulation, const Moment& moment) {
    open_.clear();
    closed_.clear();
    now_ = moment;
    clock_ = simulation.clock();
    eras_ = {{moment, clock_}};
    const runtime::State& s = simulation.state();
    for (const runtime::Facility& each : std::span(s.facilities).subspan(1)) {
        if (each.owner != 0)
            open(Stay::Type::Holds, {Kind::Facility, each.number}, s.transactions[each.owner].number);
        if (!each.isAvailable)
            open(Stay::Type::Unavailable, {Kind::Facility, each.number}, 0);
    }
    for (const runtime::Storage& each : std::span(s.storages).subspan(1)) {
        const EntityRef storage{Kind::Storage, each.number};
        if (each.use.content != 0)
            open(Stay::Type::Content, storage, 0, each.use.content);
        if (each.use.content != 0 && each.capacity <= EntityStays::kMostUnits)
            setUnits(storage, each.use.content, 0);
        if (!each.isAvailable)
            open(Stay::Type::Unavailable, storage, 0);
    }
    for (const runtime::Queue& each : std::span(s.queues).subspan(1)) {
        if (each.line.content != 0)
            open(Stay::Type::Content, {Kind::Queue, each.number}, 0, each.line.content);
    }
    for (const TransactionRow& row : chainRows(simulation, {}, 0, kMostAtOneEntity)) {
        if (row.isBlocked && isStation(row.waitsFor))
            open(Stay::Type::Waits, row.waitsFor, row.number);
    }
    for (const auto& [chain, size] : otherChains(simulation)) {
        if (!isStation(chain.owner))
            continue;
        const auto type = chain.place == Place::Interrupt ? Stay::Type::Preempted : Stay::Type::Waits;
        for (const TransactionRow& row : chainRows(simulation, chain, 0, kMostAtOneEntity))
            open(type, chain.owner, row.number);
    }
}

void StayLog::add(std::span<const StepEvent> events, const Simulation& simulation, const Moment& moment) {
    const bool wasCleared =
        simulation.clock() < clock_ ||
        std::ranges::any_of(
            events,
            [](const auto& event) {
                return event.type == StepEvent::Type::Command && event.verb == Verb::Clear;
            });
    now_ = moment;
    if (wasCleared) {
        closeIf([](const Entry&) { return true; });
        eras_.push_back({moment, simulation.clock()});
    }
    clock_ = simulation.clock();

    for (const StepEvent& event : events) {
        const Kind kind = event.entity.kind;
        if (event.type == StepEvent::Type::Refused && isStation(event.entity)) {
            open(Stay::Type::Waits, event.entity, event.transaction);
        } else if (event.type == StepEvent::Type::Preempted && kind == Kind::Facility) {
            open(Stay::Type::Preempted, event.entity, event.transaction);
        } else if (event.type == StepEvent::Type::Entered) {
            closeIf([&](const Entry& entry) {
                return entry.stay.transaction == event.transaction && entry.stay.type == Stay::Type::Waits;
            });
        } else if (event.type == StepEvent::Type::Resulted &&
                   (kind == Kind::Storage || kind == Kind::Queue)) {
            const auto content = static_cast<std::int64_t>(event.value);
            setContent(event.entity, content);
            if (placesOf(simulation.state(), event.entity) != 0)
                setUnits(event.entity, content, event.transaction);
        }
    }
    for (const StepEvent& event : events) {
        if (event.type != StepEvent::Type::Entered || !isStation(event.entity))
            continue;
        reviewAvailability(event.entity, simulation);
        if (event.entity.kind == Kind::Facility)
            reviewOwners(event.entity, simulation);
    }
    if (closed_.size() > kMostClosedStays)
        forgetOldest();
}

void StayLog::reviewOwners(const EntityRef& facility, const Simulation& simulation) {
    const std::int64_t owner = facilityOwner(simulation, facility.number);
    const std::vector<TransactionRow> preempted =
        chainRows(simulation, {Place::Interrupt, facility}, 0, kMostOpenStays);
    closeIf([&](const Entry& entry) {
        if (entry.entity != facility)
            return false;
        if (entry.stay.type == Stay::Type::Holds)
            return entry.stay.transaction != owner;
        return entry.stay.type == Stay::Type::Preempted &&
               std::ranges::find(preempted, entry.stay.transaction, &TransactionRow::number) ==
                   preempted.end();
    });
    if (owner != 0)
        open(Stay::Type::Holds, facility, owner);
}

void StayLog::reviewAvailability(const EntityRef& entity, const Simulation& simulation) {
    const runtime::State& s = simulation.state();
    const runtime::Index position = positionOf(s, entity);
    if (entity.kind == Kind::Facility ? s.facilities[position].isAvailable : s.storages[position].isAvailable)
        closeIf([&](const Entry& entry) {
            return entry.entity == entity && entry.stay.type == Stay::Type::Unavailable;
        });
    else
        open(Stay::Type::Unavailable, entity, 0);
}

void StayLog::setContent(const EntityRef& entity, std::int64_t content) {
    closeIf(
        [&](const Entry& entry) { return entry.entity == entity && entry.stay.type == Stay::Type::Content; });
    if (content != 0)
        open(Stay::Type::Content, entity, 0, content);
}

void StayLog::setUnits(const EntityRef& storage, std::int64_t used, std::int64_t mover) {
    const auto isUnit = [&](const Entry& entry) {
        return entry.entity == storage && entry.stay.type == Stay::Type::Holds;
    };
    std::int64_t known = std::ranges::count_if(open_, isUnit);
    for (; known < used; ++known)
        open(Stay::Type::Holds, storage, mover);
    // A storage does not know its holders. One who gives back units that are not its own frees the oldest.
    for (const bool isOwnOnly : {true, false}) {
        closeIf([&](const Entry& entry) {
            const bool isFreed =
                known > used && isUnit(entry) && (!isOwnOnly || entry.stay.transaction == mover);
            known -= isFreed ? 1 : 0;
            return isFreed;
        });
    }
}

void StayLog::forgetOldest() {
    const auto kept = closed_.begin() + kMostClosedStays / 2;
    const Entry& last = *std::prev(kept);
    while (eras_.size() > 1 && eras_[1].began <= *last.ended)
        eras_.erase(eras_.begin());
    if (last.began >= eras_.front().began)
        eras_.front().from = last.stay.to;
    closed_.erase(closed_.begin(), kept);
}

void StayLog::truncate(const Moment& moment) {
    for (; !closed_.empty() && *closed_.back().ended > moment; closed_.pop_back()) {
        open_.push_back(closed_.back());
        open_.back().ended.reset();
    }
    std::erase_if(open_, [&](const Entry& entry) { return entry.began > moment; });
    while (eras_.size() > 1 && eras_.back().began > moment)
        eras_.pop_back();
    clock_ = 0; // so that the next step is not taken for a CLEAR
}

StayHistory StayLog::history(const Simulation& simulation) const {
    const double clock = simulation.clock();
    StayHistory history{.from = std::min(eras_.back().from, clock), .to = clock};
    std::map<std::pair<Kind, std::int64_t>, std::vector<Stay>> stays;
    for (const auto* entries : {&closed_, &open_}) {
        for (const Entry& entry : *entries) {
            if (entry.began < eras_.back().began)
                continue;
            Stay& stay = stays[{entry.entity.kind, entry.entity.number}].emplace_back(entry.stay);
            if (!entry.ended)
                stay.to = clock;
        }
    }
    for (auto& [key, list] : stays) {
        std::ranges::sort(
            list, {}, [](const Stay& stay) { return std::tuple(stay.from, stay.transaction, stay.type); });
        const EntityRef entity{key.first, key.second};
        history.entities.push_back(
            {entity, entityName(simulation, entity), placesOf(simulation.state(), entity), std::move(list)});
    }
    return history;
}

} // namespace gpss
