#pragma once

#include "engine/analysis/stations.h"

namespace gpss {

/// Finds the load on each station. It follows only the times and shares that the operands fix, and counts
/// everything else as no work at all, so each load that it finds is a lower bound.
class Loads {
public:
    explicit Loads(const ModelAnalysis& analysis);

    /// Finds the rate at which transactions enter each block, by repeating the sums until they settle.
    /// False if they never do, or if the model has a form for which they would be wrong.
    bool findRates();
    [[nodiscard]] double loadOf(const Station& station) const;
    /// Whether nothing that the sums leave out can add to the station's load.
    [[nodiscard]] bool isExact(const Station& station) const;
    /// Lets an overloaded station pass on only what it can serve. The rates must then be found anew.
    void limitThroughput(const Station& station);

private:
    [[nodiscard]] double rateInto(int index) const;
    [[nodiscard]] bool isFedExactly(const Station& station) const;
    [[nodiscard]] bool isHeldExactly(const Station& station) const;

    const ModelAnalysis& analysis_;
    const FlowGraph& flow_;
    std::vector<double> passes_;   ///< the share of each block's arrivals that surely goes on
    std::vector<double> arrivals_; ///< the rate at which each block creates transactions
    std::vector<double> rates_;
};

} // namespace gpss
