#pragma once

#include "engine/random/distributions.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gpss {

/// A matrix of results: the last index varies fastest, and NaN is a run that was not made.
struct ResultMatrix {
    std::span<const double> values;
    std::span<const int> extents;
};

struct VarianceAnalysis {
    double standardError = 0;       ///< what the procedure returns; 0 if there is no error term
    std::vector<std::string> lines; ///< for the journal; in GPSS World's words, like the text report
    std::vector<double> residuals;  ///< for the table MATRIX_Residuals
};

/// PLUS's ANOVA. Dimensions count from 1, and 0 means no replicates. Throws BadArgument.
VarianceAnalysis anova(const ResultMatrix& matrix, int replicateDimension, int interactionLevel);

/// PLUS's EFFECTS, of a two-level design with a defining relation such as "I=ABCDE". Throws BadArgument.
VarianceAnalysis effects(const ResultMatrix& matrix, std::string_view definingRelation);

} // namespace gpss
