#pragma once

// GENERATE, ADVANCE and TERMINATE.

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

Result generate(const Attempt& a);
Result terminate(const Attempt& a);
Result advance(const Attempt& a);

} // namespace gpss::runtime
