#pragma once

// What must be known of the whole text before any statement is compiled.

#include "engine/model/statement_compiler.h"

namespace gpss {

/// Labels the blocks, which are given in the order of their numbers.
void declareBlocks(Scope& scope, Statements blocks);
/// Procedures, EQU names, ampervariables and files.
void declareNames(Scope& scope, Statements statements);
/// In GPSS/360 and GPSS/H: how many parameters of each type a transaction has.
void declareParameters(Scope& scope, Statements blocks, Program& program);
/// The default limits of the classic dialect, and what REALLOCATE makes of them.
void declareAllocations(Scope& scope, Statements statements, Program& program);

} // namespace gpss
