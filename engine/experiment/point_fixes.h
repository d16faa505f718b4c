#pragma once

#include "engine/language/syntax.h"
#include "engine/runtime/run_settings.h"

namespace gpss {

/// The edits that write a point into the model's text: each puts a value, as Plan::overridesFor() gives it,
/// in the place of the one that an EQU, INITIAL or STORAGE has. They are in the order of the text.
/// Throws ExperimentError if a value has no place of its own in the model's file.
std::vector<Fix> fixesThatWrite(const ParsedModel& model, const std::vector<Override>& values);

} // namespace gpss
