#pragma once

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

struct Peeked {
    std::variant<Datum, Message> result; ///< the value, or why there is none
    double number = 0;                   ///< the value as arithmetic takes it
    /// The expression draws a random number or calls a procedure, so its next value may be another.
    bool isVolatile = false;
};

/// Evaluates for transaction `reader`, and does not affect the course of the run: see Simulation::peek.
Peeked peekAt(State& s, const Expr& expr, Index reader);

/// The value of an expression that gives the same one each time, or else nothing.
std::optional<double> steadyNumberOf(State& s, const Expr& expr, Index reader);

/// The entity or block that a reference names for `reader`. Its index is 0 if there is none, or if that
/// cannot be known.
Cause peekAtEntity(State& s, const Expr& reference, Index reader);

} // namespace gpss::runtime
