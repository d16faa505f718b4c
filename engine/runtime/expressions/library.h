#pragma once

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Any procedure of the library but a distribution.
Value callLibrary(State& s, const Expr& call);
Value callStringProcedure(State& s, Library procedure, std::span<const Value> arguments);
Value fitSurfaceToData(State& s, const Expr& call);

} // namespace gpss::runtime
