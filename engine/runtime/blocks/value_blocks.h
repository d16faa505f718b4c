#pragma once

// Blocks that change an attribute of the transaction, a savevalue, a matrix or a switch.

#include "engine/runtime/blocks/attempt.h"
#include "engine/runtime/state/parameters.h"

#include <cmath>

namespace gpss::runtime {

Result assign(const Attempt& a);
Result setPriority(const Attempt& a);
Result loop(const Attempt& a);
Result saveValue(const Attempt& a);
Result saveElement(const Attempt& a);
Result setSwitch(const Attempt& a);
Result mark(const Attempt& a);
Result addToParameter(const Attempt& a);
Result evaluatePlus(const Attempt& a);
Result letInBlock(const Attempt& a);
Result setTracing(const Attempt& a, bool isOn);
Result switchIntegration(const Attempt& a);
Result buffer(const Attempt& a);

} // namespace gpss::runtime
