#pragma once

#include "engine/source/position.h"

#include <functional>

namespace gpss {

/// Lets the debugger look inside one step. Both functions may call `Simulation::peek`.
struct StepObserver {
    /// Is called before each statement of a PLUS procedure, and before each control statement of the model.
    /// It may throw PauseBeforeStatement.
    std::function<void(const Span&)> beforeStatement;
    /// Is called before the active transaction tries to enter a block.
    std::function<void(int block)> beforeAttempt;
};

/// Abandons a step halfway. The simulation can then be looked at, but cannot go on.
struct PauseBeforeStatement {
    Span span;
};

} // namespace gpss
