#pragma once

// The runs of a search, in terms that know nothing of models.

#include "engine/experiment/moments.h"

#include <limits>
#include <map>
#include <span>
#include <vector>

namespace gpss {

/// What one run gave. Its first figure is the cost, of which less is better. Then comes one for each limit:
/// by how much the run exceeds it, as a share of its bound. A figure that has no value is NaN.
/// A run that stopped abnormally has no figures.
using Trial = std::vector<double>;

struct PointRecord {
    /// With the search's first seeds, in their order. All points share these, so their runs form pairs.
    std::vector<Trial> trials;
    std::vector<Trial> confirmations; ///< with seeds that had no part in choosing the point
    bool hasFailed = false;

    [[nodiscard]] int depth() const { return static_cast<int>(trials.size()); }
    /// The first `count` trials, or all if there are fewer.
    [[nodiscard]] std::span<const Trial> first(int count) const;
    void add(Trial trial, bool isConfirmation);
};

using Ledger = std::map<int, PointRecord>;

/// The values that one figure took.
struct FigureSample : Moments {
    /// The mean of no values is infinite, so that it is worse than any other.
    FigureSample() { mean = std::numeric_limits<double>::infinity(); }

    /// Takes no notice of NaN.
    void add(double value);
    [[nodiscard]] int freedom() const { return count > 1 ? count - 1 : 0; }
    /// Of the mean; 0 with under two values.
    [[nodiscard]] double standardError() const;
};

// None of the trials may have failed.
FigureSample sampleOf(std::span<const Trial> trials, std::size_t figure);
/// `trials` minus `base`, pair by pair, as far as both go.
FigureSample differenceOf(std::span<const Trial> trials, std::span<const Trial> base, std::size_t figure);

/// One variance from several samples.
struct PooledVariance {
    double squares = 0;
    int freedom = 0;

    void add(const FigureSample& sample);
    [[nodiscard]] double value() const { return freedom > 0 ? squares / freedom : 0; }
};

} // namespace gpss
