#pragma once

// Fractional factorial designs of factors with two values.

#include "engine/experiment/experiment.h"

namespace gpss {

inline constexpr int kMaxFractionFactors = 20;

/// Throws ExperimentError unless the experiment's factors allow its fraction.
void checkFraction(const Experiment& experiment);

// The rest are of an experiment that passes that check.
int fractionSize(const Experiment& experiment);
std::vector<double> fractionValuesAt(const Experiment& experiment, int point);
/// A sentence with the design's size, its resolution and its generators, such as `E = A*B*C*D`.
QString fractionText(const Experiment& experiment);

} // namespace gpss
