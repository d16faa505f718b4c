#include "ui/diagram/block_text.h"

#include "engine/language/parser.h"
#include "engine/language/spelling.h"
#include "engine/language/words.h"
#include "engine/source/message_text.h"
#include "engine/source/number_text.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

/// Appends `field` at `column`, or after one blank if the line is past it.
void appendAt(QString& line, int column, const QString& field) {
    if (!field.isEmpty())
        line = line.leftJustified(std::max<qsizetype>(column, line.isEmpty() ? 0 : line.size() + 1)) + field;
}

} // namespace

BlockText::BlockText(const QString& text, Dialect dialect, Flowchart flow)
    : lines_(text.split(u'\n')), dialect_(dialect), flow_(std::move(flow)) {}

QString BlockText::lineOfBlock(int block) const {
    if (block < 1 || block > std::ssize(flow_) || flow_[block - 1].span.file != 0)
        return {};
    return lines_.value(flow_[block - 1].span.line - 1);
}

Fields BlockText::fieldsOf(int block) const {
    const QString line = withPlainPunctuation(lineOfBlock(block));
    Fields fields = splitFields(line, dialect_);
    // OPERCOL may have moved the operands further right.
    if (fields.verb != nullptr && fields.operands.empty() && !flow_[block - 1].operands.isEmpty())
        fields = splitFields(line, dialect_, static_cast<int>(line.size()));
    return fields;
}

bool BlockText::isHere(int block) const {
    const VerbInfo* verb = fieldsOf(block).verb;
    return verb != nullptr && verb->verb == flow_[block - 1].verb;
}

QString BlockText::numberOf(int block) const {
    return fieldsOf(block).number.in(lineOfBlock(block)).toString();
}

std::optional<BlockDraft> BlockText::draftOf(int block) const {
    if (!isHere(block))
        return std::nullopt;
    const QString line = lineOfBlock(block);
    const Fields fields = fieldsOf(block);
    BlockDraft draft{flow_[block - 1].verb, fields.label.in(line).toString(),
                     fields.condition.in(line).toString()};
    if (infoOf(draft.verb).syntax == OperandSyntax::List) {
        // The line alone cannot tell how it was read: in GPSS World's container, `10, 3` is `10,,3`.
        draft.operands = flow_[block - 1].operands;
    } else if (!fields.operands.empty()) {
        const int start = fields.operands.front().start;
        draft.operands.append(line.mid(start, fields.operands.back().end() - start));
    }
    const QStringView comment = fields.comment.in(line);
    draft.comment = (comment.startsWith(u';') ? comment.mid(1) : comment).trimmed().toString();
    return draft;
}

QString BlockText::lineOf(const BlockDraft& draft, int like, const QString& number) const {
    const bool onCards = rulesOf(dialect_).cardSyntax;
    const QString pattern = lineOfBlock(like);
    const Fields fields = isHere(like) ? fieldsOf(like) : Fields();
    const auto columnOf = [&](const Field& field, int usual) {
        return field.isEmpty() && field.start == 0 ? usual : shownColumn(pattern.left(field.start));
    };
    const int verbColumn = fields.verb != nullptr ? shownColumn(pattern.left(fields.verbWord.start)) : 8;
    int operandColumn = fields.operands.empty() ? verbColumn + 11 : columnOf(fields.operands.front(), 0);
    if (onCards)
        operandColumn = std::min(operandColumn, kDefaultOperandColumn - 1);

    QStringList operands;
    for (const QString& operand : draft.operands)
        operands.append(operand.trimmed());
    while (!operands.isEmpty() && operands.last().isEmpty())
        operands.removeLast();
    QString line = number.isEmpty() ? number : QString(columnOf(fields.number, 0), u' ') + number;
    appendAt(line, fields.label.isEmpty() ? (onCards ? 1 : 0) : columnOf(fields.label, 0),
             draft.label.trimmed());
    appendAt(line, verbColumn, (toText(infoOf(draft.verb).name) + u' ' + draft.condition).trimmed());
    appendAt(line, operandColumn, operands.join(u','));

    const QString comment = draft.comment.simplified();
    const bool isBare = onCards && !comment.contains(u'@') && !fields.comment.in(pattern).startsWith(u';');
    const int commentColumn = fields.comment.isEmpty() ? operandColumn + 15 : columnOf(fields.comment, 0);
    if (!comment.isEmpty() && isBare)
        appendAt(line,
                 operands.isEmpty() ? std::max(commentColumn, kDefaultOperandColumn + 1) : commentColumn,
                 comment);
    else if (!comment.isEmpty())
        appendAt(line, commentColumn, (comment.startsWith(u'@') ? ";" : "; ") + comment);
    return line;
}

QString BlockText::problemOf(const BlockDraft& draft) const {
    const QString label = draft.label.trimmed();
    if (!label.isEmpty() && (!isNameStart(label.front()) || !std::ranges::all_of(label, isNamePart)))
        return QCoreApplication::translate("BlockText", "A label is one word that starts with a letter.");
    const QString line = lineOf(draft, 0);
    const ParsedModel model = parse({{}, line + u'\n'}, {.dialect = dialect_});
    if (const Diagnostic* error = firstErrorOf(model.diagnostics))
        return causeOf(error->message);
    // A blank or a semicolon would quietly turn the rest of the operands into a comment.
    BlockDraft bare = draft;
    bare.comment.clear();
    if (line.contains(u'\n') || !splitFields(lineOf(bare, 0), dialect_).comment.isEmpty())
        return QCoreApplication::translate("BlockText", "A blank or a semicolon ends the operands here.");
    return {};
}

/// Whether every block has its own number before it, as textbooks print them.
bool BlockText::countsBlocks() const {
    return !flow_.empty() && !rulesOf(dialect_).lineNumbersOrderBlocks &&
           std::ranges::all_of(flow_, [this](const FlowBlock& block) {
               return numberOf(block.number) == QString::number(block.number);
           });
}

void BlockText::renumber(QStringList& lines, int from, int shift) const {
    for (int block = from; block <= std::ssize(flow_); ++block) {
        const Field field = fieldsOf(block).number;
        QString& line = lines[flow_[block - 1].span.line - 1];
        const QString number = QString::number(block + shift).leftJustified(field.length);
        const bool takesBlank = number.size() > field.length && line.mid(field.end(), 2) == "  ";
        line.replace(field.start, field.length + (takesBlank ? 1 : 0), number);
    }
}

TextEdit BlockText::editTo(const QStringList& lines) const {
    const QString before = lines_.join(u'\n');
    const QString after = lines.join(u'\n');
    const auto [head, tail] = commonEndsOf(before, after);
    const QStringView same = QStringView(before).left(head);
    const Span span{0, static_cast<int>(same.count(u'\n') + 1),
                    static_cast<int>(head - same.lastIndexOf(u'\n')),
                    static_cast<int>(before.size() - head - tail)};
    return {span, after.mid(head, after.size() - head - tail)};
}

TextEdit BlockText::changed(int block, const BlockDraft& draft) const {
    QStringList lines = lines_;
    lines[flow_[block - 1].span.line - 1] = lineOf(draft, block, numberOf(block));
    return editTo(lines);
}

TextEdit BlockText::inserted(int after, const BlockDraft& draft) const {
    if (after == 0)
        after = static_cast<int>(flow_.size());
    while (after > 0 && flow_[after - 1].span.file != 0)
        --after;
    QStringList lines = lines_;
    if (after == 0) {
        const auto start = std::ranges::find_if(lines, [this](const QString& line) {
            const VerbInfo* verb = splitFields(line, dialect_).verb;
            return verb != nullptr && (verb->verb == Verb::Start || verb->verb == Verb::End);
        });
        const bool beforeLastFeed = start == lines.end() && lines.last().isEmpty();
        lines.insert(start - lines.begin() - (beforeLastFeed ? 1 : 0), lineOf(draft, 0));
        return editTo(lines);
    }

    QString number;
    if (countsBlocks()) {
        number = QString::number(after + 1);
        renumber(lines, after + 1, 1);
    } else if (rulesOf(dialect_).lineNumbersOrderBlocks && !numberOf(after).isEmpty()) {
        const double low = numberOf(after).toDouble();
        const double high = numberOf(after + 1).isEmpty() ? low + 20 : numberOf(after + 1).toDouble();
        const double middle = (low + high) / 2;
        number = figureText(std::floor(middle) > low ? std::floor(middle) : middle, 12);
    }
    const qsizetype index = flow_[after - 1].lastLine;
    lines.insert(index, lineOf(draft, after, number));
    if (draft.verb == Verb::Generate)
        lines.insert(index, QString());
    return editTo(lines);
}

TextEdit BlockText::removed(int block) const {
    const FlowBlock& gone = flow_[block - 1];
    QStringList lines = lines_;
    std::optional<BlockDraft> next = draftOf(block + 1);
    if (!gone.label.isEmpty() && gone.goesOn && next && next->label.isEmpty()) {
        next->label = gone.label;
        lines[flow_[block].span.line - 1] = lineOf(*next, block + 1, numberOf(block + 1));
    }
    if (countsBlocks())
        renumber(lines, block + 1, -1);
    lines.remove(gone.span.line - 1, gone.lastLine - gone.span.line + 1);
    return editTo(lines);
}

} // namespace gpss::ui
