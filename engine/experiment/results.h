#pragma once

#include "engine/experiment/certainty.h"
#include "engine/experiment/experiment.h"
#include "engine/experiment/replication.h"
#include "engine/experiment/statistics.h"

#include <map>
#include <set>

namespace gpss {

/// The answer to "what is the smallest value of this factor that keeps the measure under this limit?"
struct Threshold {
    int line = 0; ///< the first point of those that differ only in that factor
    /// The smallest value whose whole interval lies under the limit.
    std::optional<int> point;
    /// A still smaller value whose interval contains the limit, so that more replications might admit it.
    std::optional<int> undecided;
};

/// The replications of an experiment so far. No figure depends on the order in which they were added.
class Results {
public:
    /// With no `certainty`, as in a shard of version 1, the intervals are Student's alone.
    Results(Experiment experiment, std::optional<Certainty> certainty);

    void add(Replication replication);

    [[nodiscard]] const Experiment& experiment() const { return experiment_; }
    /// The measures of the experiment, or else the standard measures of every entity that some run has used.
    [[nodiscard]] QStringList measures() const;
    /// All the points of the design or, of a search, those that it has tried; by their rising numbers.
    [[nodiscard]] std::vector<int> points() const;
    /// In the order of their seeds.
    [[nodiscard]] const std::map<int, Replication>& at(int point) const;
    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] int failureCount() const { return failureCount_; }

    /// What all the replications have reported, without repeats.
    [[nodiscard]] QStringList notes() const {
        return QStringList(notes_.begin(), notes_.end()) + warnings_.values();
    }
    /// Whether some seed gave another value of some measure when only this factor changed. Nothing if no
    /// two runs can be paired so.
    [[nodiscard]] std::optional<bool> hasEffect(std::size_t factor) const;

    /// Nothing if the replication failed, or if the measure needs a mean over entries and there were none.
    [[nodiscard]] std::optional<double> valueOf(const Replication& replication, const QString& measure) const;
    /// How many runs the point's figures rest on. If a search has confirmed the point, they are the
    /// confirming runs alone, since the others chose it.
    [[nodiscard]] int countedRuns(int point) const;
    /// The values of those runs that have one, in the order of their seeds.
    [[nodiscard]] std::vector<double> valuesOf(int point, const QString& measure) const;
    /// The mean and interval of some values of a measure.
    [[nodiscard]] Estimate estimateFrom(std::span<const double> values, const QString& measure) const;
    /// The estimate from the replications that have a value.
    [[nodiscard]] Estimate estimate(int point, const QString& measure) const;
    /// The estimate of `second` minus `first`, from pairs of runs with the same seed.
    [[nodiscard]] Estimate difference(int first, int second, const QString& measure) const;
    /// The estimate that an answer rests on. It is cautious even where the table has Student's intervals.
    [[nodiscard]] Estimate cautiousEstimate(std::span<const double> values, const QString& measure) const;
    /// `second` minus `first`, for each seed whose runs have a value at both points.
    [[nodiscard]] std::vector<double> differencesOf(int first, int second, const QString& measure) const;
    /// One for each combination of the other factors.
    [[nodiscard]] std::vector<Threshold> thresholds(std::size_t factor, const QString& measure,
                                                    double limit) const;

    /// About how many replications the experiment's precision asks of this point, judging by those so far.
    [[nodiscard]] int replicationsWanted(int point) const;

private:
    Experiment experiment_;
    std::map<int, std::map<int, Replication>> points_; ///< only those that have a run
    std::set<QString> measured_;
    int count_ = 0;
    int failureCount_ = 0;
    std::optional<Certainty> certainty_;
    std::set<QString> notes_;
    Warnings warnings_;
    /// What `sizeOfEvent` has found since the last `add`.
    mutable std::map<std::pair<QString, double>, double> eventSizes_;

    /// The points of each line along the factor, by its rising value.
    [[nodiscard]] std::vector<std::vector<int>> linesAlong(std::size_t factor) const;
    [[nodiscard]] std::map<int, Replication>::const_iterator firstCountedRun(int point) const;
    [[nodiscard]] bool isCertain(const QString& measure) const;
    [[nodiscard]] double sizeOfEvent(const QString& measure, double usual) const;
};

} // namespace gpss
