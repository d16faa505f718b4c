#pragma once

// Which points deserve more runs. These are quick guesses for steering a search; judge.h gives the answer.

#include "engine/experiment/search/ledger.h"

#include <compare>

namespace gpss {

/// The points that have `depth` runs and never stopped abnormally, ranked by those runs alone.
class Standings {
public:
    Standings(const Ledger& ledger, int depth);

    /// The best first. Where there are limits, the points that surely keep them take turns with cheaper ones
    /// that may keep them, since it is not yet known on which side of a limit the best point lies.
    [[nodiscard]] const std::vector<int>& order() const { return order_; }

    /// Whether the point's runs so far leave it a fair chance of beating the leader.
    [[nodiscard]] bool hasChance(const PointRecord& record) const;

private:
    /// Any point that keeps the limits is better than any that does not.
    struct Merit {
        double violation = 0;
        double cost = 0;

        friend auto operator<=>(const Merit&, const Merit&) = default;
    };

    struct Entry {
        int point = 0;
        const PointRecord* record = nullptr;
        std::vector<double> means;
    };

    int depth_;
    std::vector<int> order_;
    Entry leader_;
    /// For each figure, the deviation of one run: by itself, and beyond what its seed does to all points.
    /// Both are empty until two seeds show them.
    std::vector<double> noise_;
    std::vector<double> pairedNoise_;

    /// `caution` is how many standard errors a mean must stay inside a limit.
    [[nodiscard]] Merit meritOf(const std::vector<double>& means, double caution) const;
    [[nodiscard]] std::vector<const Entry*> ranked(const std::vector<Entry>& entries, double caution) const;
    void measureNoise(const std::vector<const Entry*>& ranking);
};

} // namespace gpss
