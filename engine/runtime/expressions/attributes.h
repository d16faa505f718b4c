#pragma once

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

Value valueOfAttribute(State& s, const Expr& attribute);
/// The SNA of the entity, block or parameter at position `index`. An SNA such as AC1 ignores the index. MX is
/// not handled here.
Value attributeAt(State& s, Sna sna, Index index);

/// A condition of GATE, COUNT or SELECT.
bool conditionHolds(State& s, Condition condition, Cause entity);

} // namespace gpss::runtime
