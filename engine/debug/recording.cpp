#include "engine/debug/recording.h"

#include <algorithm>
#include <chrono>

namespace gpss {
namespace {

constexpr std::size_t kMostRecorded = 60'000; // steps, and events too
constexpr std::size_t kMostPhaseRows = 1000;
constexpr std::size_t kWorkOfRow = 20;
constexpr std::size_t kWorkOfSlowRow = 8000;
constexpr std::chrono::milliseconds kSlowRow{1};

} // namespace

std::optional<StepSize> stepEndedBy(std::span<const StepEvent> events) {
    std::optional<StepSize> size;
    for (const StepEvent& event : events) {
        switch (event.type) {
        case StepEvent::Type::PhaseEnded: return StepSize::Phase;
        case StepEvent::Type::MoveEnded: size = StepSize::Move; break;
        case StepEvent::Type::Entered:
        case StepEvent::Type::Refused: size = size.value_or(StepSize::Block); break;
        default: break;
        }
    }
    return size;
}

void Recording::restart(const Playhead& playhead) {
    abandon();
    isAbandoned_ = false;
    start_ = playhead.moment;
    stays_.restart(playhead.simulation, playhead.moment);
    if (playhead.simulation.phasesBegun() == 0)
        rows_.push_back(rowAt(playhead));
}

void Recording::abandon() {
    isAbandoned_ = true;
    steps_.clear();
    events_.clear();
    rows_.clear();
    work_ = 0;
}

void Recording::add(std::span<const StepEvent> events, const Playhead& playhead, bool bordersInput) {
    if (steps_.size() >= kMostRecorded || events_.size() + events.size() > kMostRecorded)
        forgetOlderHalf();
    const auto kept = events.last(std::min(events.size(), kMostRecorded / 2));
    events_.insert(events_.end(), kept.begin(), kept.end());
    const std::optional<StepSize> ends = stepEndedBy(events);
    steps_.push_back({playhead.moment, playhead.simulation.clock(), events_.size(),
                      playhead.isAtRest() || bordersInput ? StepSize::Phase : ends});
    stays_.add(kept, playhead.simulation, playhead.moment);
    ++work_;
    if (ends == StepSize::Phase) {
        if (rows_.size() == kMostPhaseRows)
            rows_.pop_front();
        addRow(playhead);
    }
}

void Recording::addRow(const Playhead& playhead) {
    const auto start = std::chrono::steady_clock::now();
    rows_.push_back(rowAt(playhead));
    // Listing the head of a chain is slow if very many transactions have the same time. One slow row may only
    // mean that the computer was busy, so it takes several.
    slowRows_ = std::chrono::steady_clock::now() - start > kSlowRow ? slowRows_ + 1 : 0;
    work_ += slowRows_ > 3 ? kWorkOfSlowRow : kWorkOfRow;
}

void Recording::markBoundary() {
    if (!steps_.empty())
        steps_.back().ends = StepSize::Phase;
}

void Recording::forgetOlderHalf() {
    auto last = std::ranges::lower_bound(steps_, events_.size() / 2, {}, &Step::eventsEnd);
    if (last == steps_.end())
        return;
    last = std::max(last, steps_.begin() + static_cast<std::ptrdiff_t>(steps_.size() / 2));
    const std::size_t dropped = last->eventsEnd;
    start_ = last->moment;
    steps_.erase(steps_.begin(), last + 1);
    events_.erase(events_.begin(), events_.begin() + static_cast<std::ptrdiff_t>(dropped));
    for (Step& step : steps_)
        step.eventsEnd -= dropped;
}

void Recording::truncate(const Moment& moment) {
    steps_.erase(std::ranges::upper_bound(steps_, moment, {}, &Step::moment), steps_.end());
    events_.resize(steps_.empty() ? 0 : steps_.back().eventsEnd);
    while (!rows_.empty() && rows_.back().moment > moment)
        rows_.pop_back();
    stays_.truncate(moment);
}

std::span<const StepEvent> Recording::eventsOf(std::size_t step) const {
    const std::size_t first = step == 0 ? 0 : steps_[step - 1].eventsEnd;
    return std::span(events_).subspan(first, steps_[step].eventsEnd - first);
}

std::size_t Recording::firstStepOfLast(StepSize size) const {
    std::size_t first = steps_.size();
    // A step that only finds that the run is over has no event, and counts as part of the step before it.
    for (; first > 0; --first) {
        const Step& before = steps_[first - 1];
        const bool hasContent =
            before.eventsEnd < events_.size() || before.moment.inputs < steps_.back().moment.inputs;
        if (hasContent && before.ends >= size)
            break;
    }
    return first;
}

std::optional<Moment> Recording::beginningOfLast(StepSize size) const {
    if (const std::size_t first = firstStepOfLast(size); first > 0)
        return steps_[first - 1].moment;
    return covers({}) ? std::optional(start_) : std::nullopt;
}

std::span<const StepEvent> Recording::eventsOfLast(StepSize size) const {
    const std::size_t first = firstStepOfLast(size);
    return std::span(events_).subspan(first == 0 ? 0 : steps_[first - 1].eventsEnd);
}

PhaseRow Recording::rowAt(const Playhead& playhead) const {
    PhaseRow row = phaseRowOf(playhead.simulation, chainLimit_, 2 * chainLimit_);
    row.moment = playhead.moment;
    return row;
}

std::vector<PhaseRow> Recording::phaseRows(const Playhead& present) const {
    std::vector<PhaseRow> rows(rows_.begin(), rows_.end());
    if (rows.empty() || rows.back().number <= present.simulation.phasesBegun()) {
        PhaseRow& row = rows.emplace_back(rowAt(present));
        row.isComplete = row.phase != Phase::Scan || present.outcome == Outcome::Idle;
    }
    return rows;
}

std::size_t Recording::bytes() const {
    std::size_t bytes = steps_.capacity() * sizeof(Step) + events_.capacity() * sizeof(StepEvent);
    for (const PhaseRow& row : rows_) {
        bytes += sizeof(row) + (row.current.rows.size() + row.future.rows.size()) * sizeof(TransactionRow);
        for (const WaitingHead& waiting : row.waiting)
            bytes += sizeof(waiting) + waiting.head.rows.size() * sizeof(TransactionRow);
    }
    return bytes;
}

} // namespace gpss
