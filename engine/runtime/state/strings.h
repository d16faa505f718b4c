#pragma once

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// This may free any string that the state does not refer to. So while you make a second string, keep the
/// first on `State::stack`.
Value makeString(State& s, std::string text);
/// Stops the run if a string of this size is past the limit.
void checkStringSize(double bytes);

/// A string as it is, and a number as PLUS writes it.
std::string textOf(const State& s, Value value);
Datum datumOf(const State& s, Value value);

/// The number that the text begins with, or 0.
double numericPrefix(std::string_view text);

} // namespace gpss::runtime
