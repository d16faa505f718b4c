#pragma once

#include "engine/runtime/state.h"

namespace gpss::runtime {

/// Sets up a state for a program, with its commands queued.
void loadProgram(State& s, std::shared_ptr<const Program> program, RunSettings settings);

/// Performs the next command of the script that is the topmost task.
void performNextCommand(State& s);

/// Performs the commands that a procedure gives while a block or another command is waiting for its result.
void performAtOnce(State& s, const Script& script);

/// Drops every command that is waiting, and any experiment.
void dropTasks(State& s);
void reseedStreams(State& s, const Instruction& statement);

} // namespace gpss::runtime
