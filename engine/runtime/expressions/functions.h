#pragma once

// The value of a FUNCTION.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

Value valueOfFunction(State& s, Index function);
/// The value of the function that an FN names.
Value lookUpFunction(State& s, const Expr& reference);

} // namespace gpss::runtime
