#pragma once

#include "engine/experiment/plan.h"

namespace gpss {

struct TheoreticalValue {
    QString notation; ///< Kendall's: M/M/c, M/M/c/K or M/G/1
    double value = 0;
};

/// The steady state that queueing theory gives for a measure when the factors have `values`, which need not
/// be a point's. Nothing unless the model is one plain station, with perhaps a timer, that has one.
std::optional<TheoreticalValue> theoreticalValue(const Plan& plan, const std::vector<double>& values,
                                                 const QString& measure);
/// Why there is no such value, or an empty string if there is one.
QString whyNoTheory(const Plan& plan, const std::vector<double>& values, const QString& measure);

/// The load of the model's one plain station, if it is 1 or more and nobody is turned away.
std::optional<double> overloadOf(const Plan& plan, const std::vector<double>& values);

} // namespace gpss
