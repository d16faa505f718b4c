#pragma once

// One run with other values of a model's factors, such as a student's variant.

#include "engine/driver/model_host.h"

namespace gpss {

/// The model as if each `NAME=VALUE` were written in its EQU, INITIAL or STORAGE. `commands` are those that
/// follow the model's own. Throws ExperimentError for a name that is no factor or would change nothing.
Translation withGivenValues(ParsedModel model, const QStringList& settings, const QStringList& commands);

} // namespace gpss
