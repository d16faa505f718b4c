#pragma once

#include "engine/runtime/state.h"

namespace gpss::runtime {

/// The parameters that a model uses first get slots in a row, below this one. Others go to the Extra.
inline constexpr Index kRowSlots = 24;

/// Gives every row a slot for the parameter that is about to be made.
void widenRows(State& s);

/// Makes it if the transaction has none.
Extra& extraOf(State& s, Transaction& x);
Value& addParameter(State& s, Transaction& x, Index slot);

/// The cell to write to. It is unspecified if the transaction had no such parameter.
GPSS_HOT Value& parameterCell(State& s, Transaction& x, Index slot) {
    return x.row != 0 && slot < kRowSlots ? s.cells[x.row + slot] : addParameter(s, x, slot);
}

/// Unspecified if it has none.
Value findParameter(const State& s, const Transaction& x, Index slot);
/// A missing one is 0 or an error stop, as the dialect has it.
Value readParameter(const State& s, const Transaction& x, Index slot);
/// Stores what fits the parameter's cell.
void writeParameter(State& s, Index id, Index slot, Value value);
void copyParameters(State& s, const Transaction& from, Transaction& to);
/// By rising number.
std::vector<Extra::Parameter> parametersOf(const State& s, const Transaction& x);

/// What a parameter, savevalue or matrix element keeps of a value, in the dialects with integer cells.
Value fitCell(State& s, Cell cell, Value value);

} // namespace gpss::runtime
