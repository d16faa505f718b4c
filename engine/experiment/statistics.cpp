#include "engine/experiment/statistics.h"

#include "engine/experiment/moments.h"
#include "engine/statistics/quantiles.h"

#include <boost/math/special_functions/beta.hpp>

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

/// The value that more than half of them have, if any does (Boyer and Moore's vote).
double likeliestOf(std::span<const double> values) {
    double leader = 0;
    int lead = 0;
    for (const double value : values) {
        leader = lead == 0 ? value : leader;
        lead += value == leader ? 1 : -1;
    }
    return leader;
}

} // namespace

Estimate estimateOf(std::span<const double> values, double confidence) {
    Moments moments;
    for (const double value : values)
        moments.add(value);
    Estimate estimate{.count = static_cast<int>(values.size()), .mean = moments.mean};
    if (estimate.hasInterval()) {
        estimate.deviation = std::sqrt(moments.squares / (moments.count - 1));
        estimate.halfWidth = studentQuantile(0.5 + confidence / 200, moments.count - 1) * estimate.deviation /
                             std::sqrt(moments.count);
    }
    return estimate;
}

double greatestChance(int seen, int count, double confidence) {
    return boost::math::ibeta_inv(seen + 1.0, static_cast<double>(count - seen), 0.5 + confidence / 200);
}

Estimate cautiousEstimateOf(std::span<const double> values, double confidence,
                            const std::function<double(double usual)>& sizeOfEvent) {
    // The textbooks trust the normal approximation from ten events on.
    constexpr int kEnoughEvents = 10;
    Estimate estimate = estimateOf(values, confidence);
    const double usual = likeliestOf(values);
    Moments events;
    for (const double value : values)
        if (value != usual)
            events.add(std::abs(value - usual));
    const int seen = events.count;
    if (estimate.hasInterval() && seen < kEnoughEvents && 2 * seen < estimate.count) {
        const double unseen =
            greatestChance(seen, estimate.count, confidence) - static_cast<double>(seen) / estimate.count;
        estimate.isUnvaried = seen == 0;
        estimate.halfWidth =
            std::max(estimate.halfWidth, unseen * (seen == 0 ? sizeOfEvent(usual) : events.mean));
    }
    return estimate;
}

// Two things must hold. The second halves of the runs must not differ from the first halves. That alone
// would pass a slightly overloaded queue whenever noise hides its growth. But such a queue wanders: the level
// of half a run explains over half of all its variance, however long the run is. A steady queue forgets its
// past, so that share falls towards 0 as the run grows.
bool areSteady(const std::vector<std::vector<double>>& runs) {
    constexpr double kGreatestShareOfHalves = 0.35;
    constexpr double kConfidenceOfDrift = 99.9;
    Moments all;
    Moments halves;
    std::vector<double> changes;
    for (const std::vector<double>& run : runs) {
        Moments early;
        Moments late;
        for (std::size_t at = 0; at < run.size(); ++at) {
            (2 * at < run.size() ? early : late).add(run[at]);
            all.add(run[at]);
        }
        if (late.count > 0) {
            halves.add(early.mean);
            halves.add(late.mean);
            changes.push_back(late.mean - early.mean);
        }
    }
    if (changes.empty())
        return false;
    const double variance = all.squares / all.count;
    if (variance <= 1e-18 * all.mean * all.mean)
        return true;
    const Estimate change = estimateOf(changes, kConfidenceOfDrift);
    // Runs without random numbers agree exactly and have no variance to test against, so the size of the
    // change decides.
    const bool drifts = std::abs(change.mean) > std::max(change.halfWidth, std::sqrt(variance) / 4);
    return !drifts && halves.squares / halves.count < kGreatestShareOfHalves * variance;
}

std::optional<std::size_t> truncationPoint(std::span<const double> series) {
    const std::size_t middle = series.size() / 2;
    Moments tail;
    std::optional<std::size_t> best;
    double least = 0;
    for (std::size_t dropped = series.size(); dropped-- > 0;) {
        tail.add(series[dropped]);
        const double error = tail.squares / (static_cast<double>(tail.count) * tail.count);
        if (dropped <= middle && (!best || error <= least)) {
            best = dropped;
            least = error;
        }
    }
    return best == middle ? std::nullopt : best;
}

} // namespace gpss
