#pragma once

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Sets up a state for a program, with its commands queued.
void loadProgram(State& s, std::shared_ptr<const Program> program, RunSettings settings);

/// Whether the input phase must come first. GPSS World holds it at any typed command, which decides whether a
/// typed RMULT affects the first arrivals.
bool nextCommandNeedsInputPhase(const State& s);
/// Performs the next command of the script that is the topmost task.
void performNextCommand(State& s);

/// Performs the commands of a DoCommand without queueing them, because a block or another command is waiting
/// for the procedure's result.
void performAtOnce(State& s, const Script& script);

/// Drops every command that is waiting, and any experiment.
void dropTasks(State& s);

/// Reports or ends the run, when the termination count has come down to a snap interval or to 0.
void reachThreshold(State& s);
/// Halts the run before the next attempt, if a STEP is used up or a STOP matches.
bool halts(State& s);
/// Whether some STOP names the transaction and its next block.
bool isNamedByStop(const State& s, const Transaction& x);

} // namespace gpss::runtime
