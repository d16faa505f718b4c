#pragma once

#include "engine/language/syntax.h"

#include <vector>

namespace gpss {

/// Warnings and notes on what translates but is surely wrong, in the order of the text.
std::vector<Diagnostic> findMistakes(const ParsedModel& model);
/// Only those that depend on the values of constants, such as an overload. The model must have no errors.
std::vector<Diagnostic> findMistakenValues(const ParsedModel& model);

/// `diagnostics` and the model's mistakes together, in the order of the text. A mistake is left out
/// where an error already points at the same place.
std::vector<Diagnostic> withMistakes(const ParsedModel& model, std::vector<Diagnostic> diagnostics);

} // namespace gpss
