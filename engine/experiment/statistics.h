#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace gpss {

/// A mean with its Student interval.
struct Estimate {
    int count = 0;
    double mean = 0;      ///< needs one value
    double deviation = 0; ///< this and the interval need two
    double halfWidth = 0;
    /// All the values are equal, though chance could have made them differ.
    bool isUnvaried = false;

    [[nodiscard]] bool hasMean() const { return count > 0; }
    [[nodiscard]] bool hasInterval() const { return count > 1; }
    [[nodiscard]] double low() const { return mean - halfWidth; }
    [[nodiscard]] double high() const { return mean + halfWidth; }
};

/// Student's interval. `confidence` is in per cent.
Estimate estimateOf(std::span<const double> values, double confidence);

/// The greatest chance of an event that agrees with seeing it in `seen` of `count` runs (Clopper and
/// Pearson).
double greatestChance(int seen, int count, double confidence);

/// Student's interval, widened where nearly all values are the same: a few runs cannot show how often a rare
/// event happens. If all are the same, `sizeOfEvent` is asked how far from that value another would lie.
Estimate cautiousEstimateOf(std::span<const double> values, double confidence,
                            const std::function<double(double usual)>& sizeOfEvent);

/// How many leading values to drop so that the mean of the rest has the least standard error (MSER).
/// Nothing if the series is still drifting at its middle.
std::optional<std::size_t> truncationPoint(std::span<const double> series);

/// Whether independent runs, each a series over time, show that they keep to one level. It takes evidence:
/// runs that are too short to tell are not steady.
bool areSteady(const std::vector<std::vector<double>>& runs);

} // namespace gpss
