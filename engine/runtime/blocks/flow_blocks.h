#pragma once

// Blocks that decide where a transaction goes.

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

Result transfer(const Attempt& a);
Result test(const Attempt& a);
Result gate(const Attempt& a);
Result execute(const Attempt& a);
Result displaceOther(const Attempt& a);
/// COUNT and SELECT.
Result search(const Attempt& a);

} // namespace gpss::runtime
