#pragma once

// How sentences name a block.

#include "engine/model/program.h"
#include "engine/runtime/simulation.h"

namespace gpss {

/// The result is a blank instruction, with no text and no operands, if there is no such block.
const Instruction& instructionAt(const Simulation& simulation, int block);
/// Such as `SEIZE` or `GATE NU`.
std::string verbAt(const Simulation& simulation, int block);
/// Such as `SEIZE Desk`.
std::string statementAt(const Simulation& simulation, int block);
/// Such as `4` or `4 (AWAY)`.
std::string addressOf(const Simulation& simulation, int block);

} // namespace gpss
