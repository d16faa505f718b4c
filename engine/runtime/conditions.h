#pragma once

// The condition of a TEST or a GATE with its values, as a clause: `Q$Line = 3 is not < 2`.

#include "engine/runtime/state/state.h"
#include "engine/runtime/state/value_text.h"

namespace gpss::runtime {

/// The clause for what a Tested event found.
Message conditionOf(const State& s, const StepEvent& tested);

/// See Simulation::awaitedCondition.
std::optional<Message> awaitedCondition(State& s, Index id);

/// Operand A (0), B (1) and so on of a block, as it was typed.
std::string operandTextOf(const Instruction& block, std::size_t operand);

} // namespace gpss::runtime
