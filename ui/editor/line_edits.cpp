#include "ui/editor/line_edits.h"

#include <QTextBlock>
#include <QTextDocument>

#include <algorithm>

namespace gpss::ui {
namespace {

/// From the start of the first line to the end of the last, without its line feed.
QTextCursor wholeLines(const QTextCursor& selection) {
    const LineRange range = lineRangeOf(selection);
    const QTextBlock last = selection.document()->findBlockByNumber(range.last - 1);
    QTextCursor lines(selection.document()->findBlockByNumber(range.first - 1));
    lines.setPosition(last.position() + last.length() - 1, QTextCursor::KeepAnchor);
    return lines;
}

QTextCursor selectionBetween(QTextDocument* document, int anchor, int position) {
    const int end = document->characterCount() - 1;
    QTextCursor selection(document);
    selection.setPosition(std::min(anchor, end));
    selection.setPosition(std::min(position, end), QTextCursor::KeepAnchor);
    return selection;
}

} // namespace

LineRange lineRangeOf(const QTextCursor& selection) {
    const QTextDocument& document = *selection.document();
    const int end = selection.selectionEnd() - (selection.hasSelection() ? 1 : 0);
    return {document.findBlock(selection.selectionStart()).blockNumber() + 1,
            document.findBlock(end).blockNumber() + 1};
}

QString textOfLines(const QTextCursor& selection) {
    return wholeLines(selection).selectedText().replace(QChar::ParagraphSeparator, '\n') + '\n';
}

// The neighbouring line jumps over the selected ones, so that the marks on those stay where they are.
QTextCursor moveLines(const QTextCursor& selection, bool up) {
    QTextDocument* document = selection.document();
    const LineRange range = lineRangeOf(selection);
    if (up ? range.first == 1 : range.last == document->blockCount())
        return {};
    const int anchor = selection.anchor();
    const int position = selection.position();
    const int start = wholeLines(selection).selectionStart();
    const int end = wholeLines(selection).selectionEnd();
    const QString neighbour = document->findBlockByNumber(up ? range.first - 2 : range.last).text();
    const int shift = (static_cast<int>(neighbour.size()) + 1) * (up ? -1 : 1);

    QTextCursor step = selection;
    step.beginEditBlock();
    const int edge = up ? start : end;
    selectionBetween(document, edge, edge + shift).removeSelectedText();
    const int target = up ? end + shift : start;
    selectionBetween(document, target, target).insertText(up ? '\n' + neighbour : neighbour + '\n');
    step.endEditBlock();
    return selectionBetween(document, anchor + shift, position + shift);
}

QTextCursor duplicateLines(const QTextCursor& selection) {
    const QString copy = '\n' + textOfLines(selection).chopped(1);
    const int anchor = selection.anchor() + static_cast<int>(copy.size());
    const int position = selection.position() + static_cast<int>(copy.size());
    QTextCursor end = wholeLines(selection);
    end.clearSelection();
    end.beginEditBlock();
    end.insertText(copy);
    end.endEditBlock();
    return selectionBetween(selection.document(), anchor, position);
}

void deleteLines(const QTextCursor& selection) {
    QTextCursor lines = wholeLines(selection);
    lines.beginEditBlock();
    lines.removeSelectedText();
    // The last line of a text has no line feed of its own.
    if (lines.atEnd())
        lines.deletePreviousChar();
    else
        lines.deleteChar();
    lines.endEditBlock();
}

} // namespace gpss::ui
