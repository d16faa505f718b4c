#pragma once

// The stop when no event is scheduled: who holds what, and who waits for it.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

struct AllBlocked : Fault {
    std::vector<Sentence> waits; ///< see RunError
};

/// Throws AllBlocked, or a plain Fault if no transaction is left.
[[noreturn]] void failWithEmptyFuture(State& s);

} // namespace gpss::runtime
