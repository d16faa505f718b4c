#pragma once

// What the debugger knows about PLUS statements and control statements, and about their variables.

#include "engine/debug/observations.h"

namespace gpss {

/// A place in the model at which a run can stop: a block, or else a statement.
struct LineTarget {
    int block = 0;
    Span statement;
    const Procedure* procedure = nullptr; ///< the one that holds the statement, if any

    [[nodiscard]] bool exists() const { return block != 0 || statement.line != 0; }
};

/// The first block or statement at or below a line of the model's own file.
LineTarget targetAtLine(const Simulation& simulation, std::int64_t line);

/// The innermost procedure or experiment that is under way, or null.
const Procedure* runningProcedure(const Simulation& simulation);
/// The procedures and the experiment that are under way, with the innermost first.
std::vector<ProcedureCall> callsUnderWay(const Simulation& simulation);
/// The ampervariables of GPSS/H, or the names to which EQU or PLUS has given a value, in alphabetical order.
std::vector<NamedValue> namedValues(const Simulation& simulation);

/// Says which statement comes next, who called its procedure, and what the variables hold.
std::vector<Message> explainPause(const Span& statement, const Simulation& simulation);

} // namespace gpss
