#pragma once

// The blocks and statements that read or write.

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

/// OPEN, CLOSE, READ, WRITE and SEEK.
Result useDataStream(const Attempt& a);
void putPicture(State& s, const Instruction& statement);
/// Returns false at the end of the file. If the statement has no END label, that stops the run.
bool getList(State& s, const Instruction& statement);

Result print(const Attempt& a);

} // namespace gpss::runtime
