#include "ui/editor/text_edits.h"

#include "engine/analysis/formatter.h"
#include "engine/language/card_columns.h"
#include "engine/language/fields.h"
#include "engine/language/spelling.h"
#include "ui/editor/line_edits.h"
#include "ui/model/model_text.h"

#include <QTextBlock>
#include <QTextDocument>

#include <algorithm>
#include <ranges>

namespace gpss::ui {
namespace {

constexpr int kShiftWidth = 4;
/// On cards, the operands of a verb that starts further right would be read as a comment.
constexpr int kLastCardVerbColumn = kDefaultOperandColumn - 1 - (kOperandColumn - kVerbColumn);

QList<QTextBlock> linesOf(const QTextCursor& selection) {
    const LineRange range = lineRangeOf(selection);
    QList<QTextBlock> lines;
    for (int line = range.first; line <= range.last; ++line)
        lines << selection.document()->findBlockByNumber(line - 1);
    return lines;
}

int indentOf(const QString& text) {
    return static_cast<int>(std::ranges::find_if_not(text, [](QChar each) { return each.isSpace(); }) -
                            text.begin());
}

/// Replaces only the part that differs, so that marks and cursors in the common start and end stay put.
void replaceMiddle(QTextCursor& cursor, int position, QStringView before, QStringView after) {
    auto [head, tail] = commonEndsOf(before, after);
    if (head > 0 && before[head - 1].isHighSurrogate())
        --head;
    if (tail > 0 && before[before.size() - tail].isLowSurrogate())
        --tail;
    if (before != after)
        replaceRange(cursor, position + head, before.size() - head - tail,
                     after.mid(head).chopped(tail).toString());
}

int operandColumnAt(const QTextBlock& line, Dialect dialect) {
    int column = kDefaultOperandColumn;
    for (QTextBlock above = line.document()->begin(); rulesOf(dialect).cardSyntax && above != line;
         above = above.next())
        column = operandColumnAfter(above.text(), dialect, column);
    return column;
}

/// Moves a card's fields to the left if indents have pushed its operands into the comment.
void pullOperandsBack(QTextCursor& cursor, Dialect dialect, int operandColumn) {
    const QString text = cursor.block().text();
    const Fields fields = splitFields(text, dialect, operandColumn);
    if (!hasOperandsAsComment(text, fields, dialect) || !fields.number.isEmpty() ||
        shownColumn(QStringView(text).first(fields.verbWord.start)) <= kLastCardVerbColumn)
        return;
    const QString label = ' ' + fields.label.in(text).toString() + ' ';
    const QString verb = label.leftJustified(kVerbColumn) + fields.verbWord.in(text).toString() + ' ';
    replaceRange(cursor, cursor.block().position(), fields.comment.start, verb.leftJustified(kOperandColumn));
    cursor.movePosition(QTextCursor::EndOfBlock);
}

/// The columns of the verb, the operands and the comment in the nearest statement above.
std::array<int, 3> fieldColumnsNear(const QTextBlock& start, Dialect dialect) {
    const int operandColumn = operandColumnAt(start, dialect);
    constexpr int kLinesSearched = 20;
    QTextBlock line = start.previous();
    for (int searched = 0; line.isValid() && searched < kLinesSearched; line = line.previous(), ++searched) {
        const QString text = line.text();
        const Fields fields = splitFields(text, Dialect::World);
        if (fields.verb == nullptr || fields.operands.empty() || fields.verbWord.start < 2)
            continue;
        const int operands = shownColumn(QStringView(text).first(fields.operands.front().start));
        if (rulesOf(dialect).cardSyntax && operands >= operandColumn)
            continue;
        if (fields.operands.front().start > std::max(fields.verbWord.end(), fields.condition.end()) + 1)
            return {shownColumn(QStringView(text).first(fields.verbWord.start)), operands,
                    operands + kCommentColumn - kOperandColumn};
    }
    return {kVerbColumn, kOperandColumn, kCommentColumn};
}

} // namespace

QTextCursor cursorOver(QTextDocument& document, const Span& span) {
    const int last = document.characterCount() - 1;
    const QTextBlock line = document.findBlockByNumber(std::max(0, span.line - 1));
    const int start =
        line.isValid() ? line.position() + std::clamp(span.column - 1, 0, line.length() - 1) : last;
    QTextCursor cursor(&document);
    cursor.setPosition(start);
    cursor.setPosition(start + std::clamp(span.length, 0, last - start), QTextCursor::KeepAnchor);
    return cursor;
}

void replaceRange(QTextCursor& cursor, qsizetype position, qsizetype length, const QString& text) {
    cursor.setPosition(static_cast<int>(position));
    cursor.setPosition(static_cast<int>(position + length), QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

void applyEdits(QTextDocument& document, const std::vector<Fix>& edits) {
    if (edits.empty())
        return;
    QTextCursor step = cursorOver(document, edits.back().span);
    step.beginEditBlock();
    for (const Fix& edit : std::views::reverse(edits))
        cursorOver(document, edit.span).insertText(QString::fromStdString(edit.replacement));
    step.endEditBlock();
}

void replaceDifferences(QTextDocument& document, const QString& text) {
    const QList<QStringView> lines = QStringView(text).split(u'\n');
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    if (lines.size() == document.blockCount()) {
        QTextBlock line = document.begin();
        for (const QStringView wanted : lines) {
            replaceMiddle(cursor, line.position(), line.text(), wanted);
            line = line.next();
        }
    } else {
        replaceMiddle(cursor, 0, exactText(document), text);
    }
    cursor.endEditBlock();
}

void toggleComments(const QTextCursor& selection, Dialect dialect) {
    QList<QTextBlock> lines = linesOf(selection);
    if (lines.size() > 1)
        lines.removeIf([](const QTextBlock& line) { return line.text().trimmed().isEmpty(); });
    const bool areComments = std::ranges::all_of(lines, [](const QTextBlock& line) {
        const QString text = line.text().trimmed();
        return text.startsWith(';') || text.startsWith('*');
    });
    QTextCursor cursor = selection;
    cursor.beginEditBlock();
    for (const QTextBlock& line : std::as_const(lines)) {
        if (areComments)
            replaceRange(cursor, line.position() + indentOf(line.text()), 1, {});
        else
            replaceRange(cursor, line.position(), 0, rulesOf(dialect).cardSyntax ? "*" : ";");
    }
    cursor.endEditBlock();
}

void shiftLines(const QTextCursor& selection, bool toTheRight) {
    QTextCursor cursor = selection;
    cursor.beginEditBlock();
    for (const QTextBlock& line : linesOf(selection)) {
        const QString text = line.text();
        if (!toTheRight)
            replaceRange(cursor, line.position(),
                         text.startsWith('\t') ? 1 : std::min(kShiftWidth, indentOf(text)), {});
        else if (!text.isEmpty())
            replaceRange(cursor, line.position(), 0, QString(kShiftWidth, ' '));
    }
    cursor.endEditBlock();
}

void tabToNextField(QTextCursor cursor, Dialect dialect) {
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString head = cursor.block().text().first(cursor.positionInBlock());
    const auto stops = fieldColumnsNear(cursor.block(), dialect);
    const QString word = head.trimmed();
    // A label typed after the automatic indent belongs at the start of the line.
    const bool isLabel = !word.isEmpty() && head.front().isSpace() && cursor.atBlockEnd() &&
                         std::ranges::all_of(word, isNamePart) &&
                         verbNamed(word.toUpper().toStdString()) == nullptr;
    if (isLabel)
        replaceRange(cursor, cursor.block().position(), head.size(), word);
    const int column = shownColumn(isLabel ? word : head);
    const auto* stop = isLabel ? stops.begin() : std::ranges::upper_bound(stops, column);
    cursor.insertText(QString(stop != stops.end() ? std::max(1, *stop - column) : kShiftWidth, ' '));
    cursor.endEditBlock();
}

void breakLine(QTextCursor cursor, Dialect dialect) {
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const int operandColumn = operandColumnAt(cursor.block(), dialect);
    if (cursor.atBlockEnd())
        pullOperandsBack(cursor, dialect, operandColumn);
    const QString text = cursor.block().text();
    const Fields fields = splitFields(text, dialect);
    int indent = shownColumn(QStringView(text).first(indentOf(text)));
    if (fields.verb != nullptr) {
        // Points and pictures start at the margin, and so do line numbers.
        const bool isFollowedByData = listed(fields.verb->name, "FUNCTION PUTPIC BPUTPIC");
        indent = isFollowedByData || (fields.verb->isBlock() && !fields.number.isEmpty())
                     ? 0
                     : shownColumn(QStringView(text).first(fields.verbWord.start));
        // A label that was typed after the automatic indent must not push the next line further right.
        if (indent > 0 && !fields.label.isEmpty() && fields.number.isEmpty() &&
            fields.label.start > kShiftWidth)
            indent = shownColumn(QStringView(text).first(fields.label.start));
    }
    if (rulesOf(dialect).cardSyntax &&
        indent > kLastCardVerbColumn + std::max(0, operandColumn - kDefaultOperandColumn))
        indent = kVerbColumn;
    const bool keepsRest = !cursor.atBlockEnd();
    if (text.trimmed().isEmpty())
        replaceRange(cursor, cursor.block().position(), text.size(), {});
    cursor.insertText('\n' + QString(keepsRest ? 0 : indent, ' '));
    cursor.endEditBlock();
}

} // namespace gpss::ui
