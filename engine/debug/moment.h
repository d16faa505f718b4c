#pragma once

#include <compare>
#include <cstdint>
#include <limits>

namespace gpss {

/// Names a state of a run. A later state has a greater moment.
struct Moment {
    /// In `steps`: the simulation has stopped by itself, however many steps that took.
    static constexpr std::uint64_t kAtRest = std::numeric_limits<std::uint64_t>::max();

    std::uint64_t inputs = 0; ///< console commands sent so far
    std::uint64_t ticks = 0;
    std::uint64_t steps = 0; ///< since the last tick or console command

    friend auto operator<=>(const Moment&, const Moment&) = default;
};

/// Also names the states in the middle of a step.
struct ExactMoment {
    Moment moment;
    /// If this is n > 0, the step that follows `moment` is about to perform its n-th statement.
    std::uint64_t statement = 0;

    friend auto operator<=>(const ExactMoment&, const ExactMoment&) = default;
};

} // namespace gpss
