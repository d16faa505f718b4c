#pragma once

// GPSS World takes a comma and a blank for two delimiters, so it reads `GENERATE 10, 3` as `GENERATE 10,,3`.
// Authors hardly ever mean that.

#include "engine/language/line.h"

#include <string_view>

namespace gpss {

/// The code of the warning for a line that GPSS World is known to read otherwise than its author.
inline constexpr std::string_view kBlankSkipsOperandCode = "blank-after-comma";

/// Reads the operands as GPSS World does if the line is from its container, and else as the author means
/// them. Either way a blank after a comma gets a warning, whose fix gives the other reading.
void readOperandsMindingBlanks(const Line& line, Statement& statement, bool isFromContainer);

} // namespace gpss
