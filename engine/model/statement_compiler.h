#pragma once

#include "engine/model/expression_compiler.h"
#include "engine/model/program.h"

namespace gpss {

/// `number` is 0 for a block that is typed in the console.
Instruction compileBlock(Scope& scope, const Statement& statement, int number);
Instruction compileDefinition(Scope& scope, const Statement& statement);
std::shared_ptr<const Procedure> compileProcedure(Scope& scope, const Statement& statement);

using Statements = std::span<const Statement* const>;
/// Everything but the model's own blocks, in the order in which it is performed.
std::vector<std::shared_ptr<const Instruction>> compileCommands(Scope& scope, Statements statements);

/// The verb, span and text, with no operands.
Instruction outlineOf(const Statement& statement);
/// Op::Keyword for an operand that is one of the verb's words.
Expr keywordOf(const Expression& word);
/// The cell that a word such as `H`, `XL` or `PF` picks.
Cell cellNamed(const Expression& word);
/// The operands of PUTPIC and GETLIST, blocks or not. A command's END label is left to the caller.
void compileListOperands(Scope& scope, const Statement& statement, Instruction& instruction);

} // namespace gpss
