#pragma once

// From a verb to its action.

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

Result performAction(const Attempt& a);

/// Tries any block by its full action, whether or not it is watched.
GPSS_HOT Result attemptBlock(State& s, Index id, int at) {
    s.attempted = at;
    return performAction(attemptAt(s, id, at));
}

/// Makes `instruction` the block at a position. The counts stay.
void installBlock(State& s, int at, const Instruction& instruction);

} // namespace gpss::runtime
