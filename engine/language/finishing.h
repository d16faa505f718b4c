#pragma once

// What can be settled only when the whole model has been read.

#include "engine/language/syntax.h"

namespace gpss {

void numberBlocks(ParsedModel& model);

/// On cards `K10` is the constant 10, unless the model uses it as a name.
void resolveConstants(ParsedModel& model);

/// Names the setting "Switch * and #" where a file of GPSS World was written for it. Its place among the
/// file's settings is not known, so the text has to show it.
void refuseSwitchedSigns(ParsedModel& model);

} // namespace gpss
