#pragma once

// Edits of a model's text. Each is one step of the undo history.

#include "engine/language/dialect.h"
#include "engine/source/diagnostic.h"

#include <QTextCursor>

#include <vector>

namespace gpss::ui {

/// Selects the span, as far as the document reaches.
QTextCursor cursorOver(QTextDocument& document, const Span& span);

/// Leaves the cursor after the new text.
void replaceRange(QTextCursor& cursor, qsizetype position, qsizetype length, const QString& text);
/// `edits` must be in the order of the text.
void applyEdits(QTextDocument& document, const std::vector<Fix>& edits);
void replaceDifferences(QTextDocument& document, const QString& text);

void toggleComments(const QTextCursor& selection, Dialect dialect);
void shiftLines(const QTextCursor& selection, bool toTheRight);

/// Inserts blanks up to the column of the next field.
void tabToNextField(QTextCursor cursor, Dialect dialect);
/// Starts a new line at the column of this one's verb, but on cards never so far right that operands would
/// become comments.
void breakLine(QTextCursor cursor, Dialect dialect);

} // namespace gpss::ui
