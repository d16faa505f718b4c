#pragma once

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

Result link(const Attempt& a);
Result unlink(const Attempt& a);

} // namespace gpss::runtime
