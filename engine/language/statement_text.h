#pragma once

// A statement as text, for traces, messages, listings and diagrams.

#include "engine/language/syntax.h"

#include <QStringList>

namespace gpss {

/// The block's number, or an empty string for a command.
QString numberTextOf(const Statement& statement);
/// The verb with its condition, as in `GATE NU`.
QString verbTextOf(Verb verb, Condition condition);
/// The operands as they were typed. An assignment such as `&I=&I+1` is one operand.
QStringList operandTextsOf(const Statement& statement);
/// The verb, the condition and the operands, without the label and the comment.
QString statementTextOf(const Statement& statement);

} // namespace gpss
