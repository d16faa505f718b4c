#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace gpss {

/// How a point stands to the limits of a goal, from best to worst. With no limits, they are Met.
enum class Compliance : std::uint8_t { Met, ProbablyMet, ProbablyMissed, Missed };

/// What the runs of a search show.
struct SearchVerdict {
    /// The best point or, if none meets the limits, the nearest. Nothing if no point ran soundly.
    std::optional<int> point;
    Compliance compliance = Compliance::Met;
    /// Whether the point has had runs with fresh seeds, so that its interval is honest.
    bool isConfirmed = false;
    /// The points that could not be told from it, the most promising first.
    std::vector<int> rivals = {};
    /// The runs were too few to confirm the point, to settle its limits or to try the points next to it.
    bool lacksRuns = false;

    [[nodiscard]] bool meetsLimits() const { return point && compliance <= Compliance::ProbablyMet; }
};

} // namespace gpss
