#pragma once

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Each parameter that the model uses gets a slot number, in the order of first use. A transaction keeps the
/// slots below this limit in its row of `State::cells`, and the rest in its Extra.
inline constexpr Index kRowSlots = 24;

/// Gives every row a slot for the parameter that is about to be made.
void widenRows(State& s);

/// The transaction's Extra, which is created if it has none.
Extra& extraOf(State& s, Transaction& x);
Value& addParameter(State& s, Transaction& x, Index slot);

/// The cell to write to. It is unspecified if the transaction had no such parameter.
GPSS_HOT Value& parameterCell(State& s, Transaction& x, Index slot) {
    if (x.row != 0 && slot < kRowSlots) [[likely]]
        return s.cells[x.row + slot];
    return addParameter(s, x, slot);
}

/// The value is unspecified if the transaction has no such parameter.
Value findParameter(const State& s, const Transaction& x, Index slot);
/// A missing parameter is 0 or an error stop, depending on the dialect.
Value readParameter(const State& s, const Transaction& x, Index slot);
/// Stores the value, cut to the parameter's type by `fitCell`.
void writeParameter(State& s, Index id, Index slot, Value value);
void copyParameters(State& s, const Transaction& from, Transaction& to);
/// The transaction's parameters, by rising number.
std::vector<Extra::Parameter> parametersOf(const State& s, const Transaction& x);

/// What a parameter, savevalue or matrix element keeps of a value, in the dialects with integer cells.
Value fitCell(State& s, Cell cell, Value value);

} // namespace gpss::runtime
