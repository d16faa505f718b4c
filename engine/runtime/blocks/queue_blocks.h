#pragma once

// QUEUE, DEPART and TABULATE.

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

Result joinQueue(const Attempt& a);
Result departQueue(const Attempt& a);
Result tabulate(const Attempt& a);

} // namespace gpss::runtime
