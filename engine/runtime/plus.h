#pragma once

// Runs procedures and experiments. Their frames are in the state, so an experiment can be copied, and
// waits while the commands that it gives are performed.

#include "engine/runtime/state.h"

namespace gpss::runtime {

/// Runs a procedure to its end.
Value callProcedure(State& s, const Expr& call);

/// Performs a DoCommand that an experiment has reached through a block or a command, not by its own calls.
void doCommandAtOnce(State& s, const Expr& call);

void beginExperiment(State& s, const Expr& call);
/// Runs the experiment that is the topmost task for a while: until it ends, or gives a command.
void continueExperiment(State& s);

} // namespace gpss::runtime
