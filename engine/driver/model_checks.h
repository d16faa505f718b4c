#pragma once

#include "engine/driver/model_host.h"

namespace gpss {

/// All that the user is told about a model, in the order of the text: the diagnostics of its translation and
/// its likely mistakes. With ModelOptions::isStrict, also what GPSS World would refuse or run otherwise.
std::vector<Diagnostic> diagnosticsOf(const Translation& translation, const ModelOptions& options);

} // namespace gpss
