#pragma once

// On cards, the column in which a text starts decides whether it is an operand or a comment.

#include "engine/language/line.h"

namespace gpss {

/// The last column in which operands may start on the lines below `line`. It is `column`, unless `line` is
/// an OPERCOL statement, which sets another.
int operandColumnAfter(QStringView line, Dialect dialect, int column);

/// Whether the statement has no operands, but a comment that looks like them.
bool hasOperandsAsComment(QStringView line, const Fields& fields, Dialect dialect);

/// Warns where the comment of a card looks like an operand that the statement lacks.
void warnOfOperandsAsComment(const Line& line, int operandColumn);

} // namespace gpss
