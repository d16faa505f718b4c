#pragma once

#include "engine/experiment/results.h"
#include "engine/experiment/sweep.h"

namespace gpss {

/// The factors, then `measure,n,mean,sd,low,high`: a row for each point and measure.
QString resultsCsv(const Results& results);
/// The same for some points only.
QString resultsCsv(const Results& results, const std::vector<int>& points);
/// `measure,n,mean,sd,low,high` of the paired differences, `second` less `first`.
QString differencesCsv(const Results& results, int first, int second);
/// The factors, then `seed,measure,value,failure`: every replication's own figures.
QString replicationsCsv(const Results& results);

/// What the means do not show: the replications that stopped abnormally, with their seeds.
QStringList failureNotes(const Results& results);
/// What else the means do not show: nothing to measure, a factor that was undone or had no effect, and
/// results that were all equal.
QStringList measureNotes(const Results& results);
/// The points that did not reach the precision asked for.
QStringList precisionNotes(const Results& results);

/// Such as "24.86 ± 0.12", or the mean alone if it is exact.
QString estimateText(double mean, double halfWidth);
/// The first `most` items, and how many more there are.
QString shortList(const QStringList& items, qsizetype most, const QString& separator);

/// Sentences for people, in their language.
QString thresholdText(const Results& results, const Threshold& threshold, std::size_t factor,
                      const QString& measure, double limit);
QString differenceText(const Results& results, int first, int second, const QString& measure);
/// How queueing theory bears on a measure: that it is the steady state, or why it is withheld.
QString theoryText(const Plan& plan, const Results& results, const QString& measure);
QString progressText(const SweepProgress& progress);

} // namespace gpss
