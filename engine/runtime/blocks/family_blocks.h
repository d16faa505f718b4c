#pragma once

// The blocks of assembly sets.

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

/// SPLIT may grow the pool, which invalidates references to transactions.
Result split(const Attempt& a);
Result adopt(const Attempt& a);
Result assemble(const Attempt& a);
Result gather(const Attempt& a);
Result match(const Attempt& a);

} // namespace gpss::runtime
