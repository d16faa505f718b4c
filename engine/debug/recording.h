#pragma once

#include "engine/debug/checkpoints.h"
#include "engine/debug/goal.h"
#include "engine/debug/phase_table.h"
#include "engine/debug/stays.h"

#include <deque>

namespace gpss {

/// The largest step that ends with these events, if any does.
std::optional<StepSize> stepEndedBy(std::span<const StepEvent> events);

/// The latest stretch of a run, observed step by step. It ends at the present.
class Recording {
public:
    /// The memory that a full recording takes.
    static constexpr std::size_t kMostBytes = std::size_t{24} << 20U;

    struct Step {
        Moment moment; ///< after it
        double clock = 0;
        std::size_t eventsEnd = 0;
        std::optional<StepSize> ends;
    };

    explicit Recording(std::size_t chainLimit) : chainLimit_(chainLimit) {}

    /// Starts an empty recording at this playhead.
    void restart(const Playhead& playhead);
    /// Drops everything. `restart` must come before the next `add`.
    void abandon();
    [[nodiscard]] bool isAbandoned() const { return isAbandoned_; }
    /// Records the step that has led to `playhead`.
    void add(std::span<const StepEvent> events, const Playhead& playhead, bool bordersInput);
    /// Makes the present a place at which every step stops.
    void markBoundary();
    void truncate(const Moment& moment);

    [[nodiscard]] const Moment& start() const { return start_; }
    [[nodiscard]] bool covers(const Moment& moment) const { return !isAbandoned_ && moment >= start_; }
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    [[nodiscard]] std::span<const StepEvent> eventsOf(std::size_t step) const;
    /// Where the step of `size` that led to the present began, if that is recorded.
    [[nodiscard]] std::optional<Moment> beginningOfLast(StepSize size) const;
    /// The events of that step, as far as they are recorded.
    [[nodiscard]] std::span<const StepEvent> eventsOfLast(StepSize size) const;

    [[nodiscard]] std::vector<PhaseRow> phaseRows(const Playhead& present) const;
    [[nodiscard]] const StayLog& stays() const { return stays_; }
    /// A measure of the time spent on it since `restart`, in steps.
    [[nodiscard]] std::size_t work() const { return work_; }
    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] std::size_t firstStepOfLast(StepSize size) const;
    [[nodiscard]] PhaseRow rowAt(const Playhead& playhead) const;
    void addRow(const Playhead& playhead);
    void forgetOlderHalf();

    std::size_t chainLimit_;
    bool isAbandoned_ = true;
    Moment start_;
    std::vector<Step> steps_;
    std::vector<StepEvent> events_;
    std::deque<PhaseRow> rows_;
    StayLog stays_;
    std::size_t work_ = 0;
    int slowRows_ = 0; ///< in a row
};

} // namespace gpss
