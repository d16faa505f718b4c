#pragma once

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Any procedure of the library but a distribution.
Value callLibrary(State& s, const Expr& call);
/// A mathematical procedure, whose argument has been evaluated.
Value calculate(const State& s, const Expr& call, Value argument);
Value callStringProcedure(State& s, Library procedure, std::span<const Value> arguments);
Value fitSurfaceToData(State& s, const Expr& call);

} // namespace gpss::runtime
