#include "engine/debug/stays.h"

#include "engine/driver/collect_report.h"
#include "engine/runtime/inspect.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace gpss {
namespace {

constexpr std::size_t kMostOpenWaits = 200;
constexpr std::size_t kMostOpenStays = 400;
constexpr std::size_t kMostClosedStays = 4000;

} // namespace

void StayLog::open(Stay::Type type, std::int64_t facility, std::int64_t transaction) {
    if (open_.size() >= (type == Stay::Type::Waits ? kMostOpenWaits : kMostOpenStays))
        return;
    const bool isOpen = std::ranges::any_of(open_, [&](const Entry& entry) {
        return entry.stay.transaction == transaction && entry.facility == facility && entry.stay.type == type;
    });
    if (!isOpen)
        open_.push_back({facility, {type, transaction, clock_, clock_}, now_, std::nullopt});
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
    for (const FacilityRow& facility : collectReport(simulation, kLiveReport).facilities) {
        if (facility.owner != 0)
            open(Stay::Type::Holds, facility.entity.number, facility.owner);
    }
    for (const TransactionRow& row : chainRows(simulation, {}, 0, kMostOpenWaits)) {
        if (row.isBlocked && row.waitsFor.kind == Kind::Facility)
            open(Stay::Type::Waits, row.waitsFor.number, row.number);
    }
    for (const auto& [chain, size] : otherChains(simulation)) {
        if (chain.owner.kind != Kind::Facility)
            continue;
        const auto type = chain.place == Place::Interrupt ? Stay::Type::Preempted : Stay::Type::Waits;
        for (const TransactionRow& row : chainRows(simulation, chain, 0, kMostOpenWaits))
            open(type, chain.owner.number, row.number);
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
        const bool isOfFacility = event.entity.kind == Kind::Facility;
        if (event.type == StepEvent::Type::Refused && isOfFacility) {
            open(Stay::Type::Waits, event.entity.number, event.transaction);
        } else if (event.type == StepEvent::Type::Preempted && isOfFacility) {
            open(Stay::Type::Preempted, event.entity.number, event.transaction);
        } else if (event.type == StepEvent::Type::Entered) {
            closeIf([&](const Entry& entry) {
                return entry.stay.transaction == event.transaction && entry.stay.type == Stay::Type::Waits;
            });
        }
    }
    for (const StepEvent& event : events) {
        if (event.type == StepEvent::Type::Entered && event.entity.kind == Kind::Facility)
            review(event.entity.number, simulation);
    }
    if (closed_.size() > kMostClosedStays)
        forgetOldest();
}

void StayLog::review(std::int64_t facility, const Simulation& simulation) {
    const std::int64_t owner = facilityOwner(simulation, facility);
    const ChainRef interrupted{Place::Interrupt, {Kind::Facility, facility}};
    const std::vector<TransactionRow> preempted = chainRows(simulation, interrupted, 0, kMostOpenStays);
    closeIf([&](const Entry& entry) {
        if (entry.facility != facility || entry.stay.type == Stay::Type::Waits)
            return false;
        if (entry.stay.type == Stay::Type::Holds)
            return entry.stay.transaction != owner;
        return std::ranges::find(preempted, entry.stay.transaction, &TransactionRow::number) ==
               preempted.end();
    });
    if (owner != 0)
        open(Stay::Type::Holds, facility, owner);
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

FacilityHistory StayLog::history(const Simulation& simulation) const {
    const double clock = simulation.clock();
    FacilityHistory history{.from = std::min(eras_.back().from, clock), .to = clock};
    std::map<std::int64_t, std::vector<Stay>> stays;
    for (const auto* entries : {&closed_, &open_}) {
        for (const Entry& entry : *entries) {
            if (entry.began < eras_.back().began)
                continue;
            Stay& stay = stays[entry.facility].emplace_back(entry.stay);
            if (!entry.ended)
                stay.to = clock;
        }
    }
    for (auto& [facility, list] : stays) {
        std::ranges::sort(
            list, {}, [](const Stay& stay) { return std::tuple(stay.from, stay.transaction, stay.type); });
        history.facilities.push_back(
            {facility, entityName(simulation, {Kind::Facility, facility}), std::move(list)});
    }
    return history;
}

} // namespace gpss
