#pragma once

// Input and output in the older dialects: PUTPIC, GETLIST and PRINT.

#include "engine/runtime/attempt.h"

namespace gpss::runtime {

void putPicture(State& s, const Instruction& statement);
/// False at the end of the file, if the statement has a label to go to then.
bool getList(State& s, const Instruction& statement);

Flow print(const Attempt& a);

} // namespace gpss::runtime
