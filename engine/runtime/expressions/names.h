#pragma once

// The values of names, and the entities that numbers stand for.
//
// In GPSS, `SEIZE Desk` takes two look-ups: the name Desk has a number, and that number selects a facility,
// which is created at its first use. Repeating both at every block entry would be slow. So the compiler gives
// each fixed reference a binding, which is a cell of `State::bindings`. The first use stores the entity's
// position there, and every later use is one array read. The cells are in the state, and not in the program,
// because all the copies of a simulation share one program. When an EQU changes a name on which some binding
// depends, all bindings are cleared, and fill again as they are used.
//
// A computed reference, such as `SEIZE P1`, has binding 0, which always stays empty. Its number is evaluated
// each time, and looked up in a Directory.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Takes over the symbols of a script, which extend those that the simulation had.
void adoptSymbols(State& s, const std::shared_ptr<const Symbols>& symbols);

/// The name's value. A name that has none is first given the next system number.
Value numberName(State& s, Index name);
void assignName(State& s, Index name, Value value);

/// The entity with this number. It is created if it does not exist and its kind needs no definition.
Index entityNumbered(State& s, const Expr& reference, double number);
/// The entity that a definition names. It is created if it does not exist, whatever its kind.
Index defineEntity(State& s, const Expr& reference);
/// Finds or creates the entity, and stores its position in the binding if the reference is fixed.
Index bind(State& s, const Expr& reference, double number);

int checkedBlock(const State& s, double number, const std::string& name = {});
int computeBlock(State& s, const Expr& reference);
GPSS_HOT int blockOf(State& s, const Expr& reference) {
    return reference.index != 0 ? static_cast<int>(reference.index) : computeBlock(s, reference);
}

} // namespace gpss::runtime
