#pragma once

#include "engine/experiment/plan.h"

#include <atomic>

namespace gpss {

/// Welch's plot: a quantity over model time, averaged across replications.
struct WarmupStudy {
    QString expression;
    int replications = 0;      ///< those that ended normally
    QString failure;           ///< why the first of the others stopped
    std::vector<double> times; ///< the middles of equal stretches of the run
    std::vector<double> means;
    std::vector<double> smoothed; ///< Welch's moving average; it ends a window sooner than the others
    /// Nothing unless the runs show that the quantity, and the number of transactions, settle in their first
    /// half.
    std::optional<double> suggestion;
    bool onlyTransactionsDrift = false;
    std::optional<double> overload; ///< the load, if theory shows that the queue grows for ever
};

/// The momentary quantity behind a measure, such as `Q$LINE` for `QT$LINE`. For an empty measure, that of
/// the model's first queue or server. Throws ExperimentError if there is none.
QString momentaryQuantity(const Plan& plan, const QString& measure);

/// Runs the plan's replications at one point with no warm-up. Nothing if it was cancelled.
std::optional<WarmupStudy> studyWarmup(const Plan& plan, int point, const QString& expression,
                                       const std::atomic<bool>& isCancelled, int jobs = 0);

/// `time,mean,smoothed`
QString warmupCsv(const WarmupStudy& study);
/// The suggestion, or why there is none.
QString warmupText(const WarmupStudy& study);

} // namespace gpss
