#pragma once

// Runs PLUS procedures and experiments. Their frames are part of the state, and not of the C++ stack. So an
// experiment can be copied in a checkpoint, and can wait while the commands that it gives are performed.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Runs a procedure to its end.
Value callProcedure(State& s, const Expr& call);

/// Performs a DoCommand in a procedure that was called from a block or a command. That caller is waiting for
/// a result, so the command cannot be queued.
void doCommandAtOnce(State& s, const Expr& call);

void beginExperiment(State& s, const Expr& call);
/// Runs the experiment that is the topmost task for a while: until it ends, or gives a command.
void continueExperiment(State& s);

} // namespace gpss::runtime
