#pragma once

// Whether a factor's value reaches the run that is measured.

#include "engine/experiment/model_terms.h"
#include "engine/experiment/value_flow.h"

namespace gpss {

/// A way in which the model may undo a factor. It is reported only if a run ends with another value.
struct FactorThreat {
    std::size_t factor = 0;
    QString expression; ///< that reads the factor's value
    QString note;
};

/// Throws ExperimentError if neither the model, nor a command, nor a measure reads the factor.
void checkFactorIsRead(const ValueFlow& flow, const FactorCandidate& factor);
/// The statement that wipes or overwrites the factor, if there is one.
std::optional<FactorThreat> threatTo(const ValueFlow& flow, const FactorCandidate& factor, std::size_t index);
/// That the factor also takes the place of a second, different definition; or an empty string.
QString redefinitionNote(const ValueFlow& flow, const FactorCandidate& factor);
/// The CLEAR that leaves a savevalue at 0 for the last START. `isFactor`: the first START sets it again.
const Statement* clearThatWipes(const ValueFlow& flow, const Holder& savevalue, bool isFactor);

} // namespace gpss
