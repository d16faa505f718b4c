#pragma once

// Edits of whole lines: those that the selection touches. Each is one step of the undo history.

#include <QTextCursor>

namespace gpss::ui {

/// Lines count from 1.
struct LineRange {
    int first = 0;
    int last = 0;
};

/// A selection that ends at the start of a line leaves that line out.
LineRange lineRangeOf(const QTextCursor& selection);
/// Each with its line feed.
QString textOfLines(const QTextCursor& selection);

/// Returns the selection in its new place, or a null cursor if the lines are at that end of the text.
QTextCursor moveLines(const QTextCursor& selection, bool up);
/// Returns the same selection within the copy.
QTextCursor duplicateLines(const QTextCursor& selection);
void deleteLines(const QTextCursor& selection);

} // namespace gpss::ui
