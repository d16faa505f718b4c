#pragma once

// What the form proposes from the model's text, so that the user only has to correct it.

#include "engine/experiment/model_terms.h"

namespace gpss::ui {

enum class Spread : std::uint8_t {
    Near, ///< five values, for a chart
    Wide, ///< up to twice the model's own value, for a search
    Ends, ///< a low value and a high one, for the effects
};

/// Values around the model's own, as the user would type them. They are whole numbers if that one is whole.
QString suggestedValues(const FactorCandidate& candidate, Spread spread);

/// Such as `V$Cost`, for each VARIABLE and FVARIABLE that no other statement reads. A model has such a
/// variable only to sum up its results, so it is the likeliest goal.
QStringList likelyGoals(const ParsedModel& model);
/// The model's variables, and then its measures.
QStringList goalCandidates(const ParsedModel& model);

} // namespace gpss::ui
