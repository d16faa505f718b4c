#pragma once

#include "engine/language/line.h"

namespace gpss {

/// Whether a line that follows a FUNCTION holds points, and not the next statement.
bool looksLikePoints(QStringView text, Dialect dialect);

/// Whether the line starts with a point whose X is a name or an expression.
bool startsWithComputedX(QStringView text);

/// The position in `text`, past any line number, at which more points of `function` start. `head` is the
/// line of the FUNCTION statement.
/// Nothing if it holds no points.
std::optional<int> startOfPoints(QStringView text, const Line& head, const Statement& function);

/// Adds the points of `line`, whose fields are not used, to `function`.
void readPoints(const Line& line, int start, Statement& function);

/// Checks the points against the type and the count in operand B.
void checkPoints(const Line& line, Statement& function);

} // namespace gpss
