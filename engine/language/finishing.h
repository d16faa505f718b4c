#pragma once

// What can be settled only when the whole model has been read.

#include "engine/language/syntax.h"

namespace gpss {

void numberBlocks(ParsedModel& model);

/// On cards `K10` is the constant 10, unless the model uses it as a name.
void resolveConstants(ParsedModel& model);

/// Refuses a GPSS World file that was written for the setting "Switch * and #", and names that setting. We do
/// not know where the file stores it, so we tell it from the way in which the model uses the two signs.
void refuseSwitchedSigns(ParsedModel& model);

} // namespace gpss
