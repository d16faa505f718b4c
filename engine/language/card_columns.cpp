#include "engine/language/card_columns.h"

#include "engine/language/words.h"

#include <algorithm>
#include <array>

namespace gpss {
namespace {

QStringView firstWordOf(QStringView text) {
    return text.first(std::ranges::find_if(text, [](QChar each) { return each.isSpace() || each == ';'; }) -
                      text.begin());
}

/// Whether the word looks like an operand, and not like the first word of a comment.
bool looksLikeOperand(QStringView word, Dialect dialect) {
    if (isDigit(word.front()) || word.front() == '&' || word.contains('$'))
        return true;
    if (word.size() > 1 && isOneOf(word.front(), u".,("))
        return word.front() == ',' || isDigit(word[1]) || word[1] == '&';
    const QStringView name = word.first(std::ranges::find_if_not(word, isNamePart) - word.begin());
    const QStringView after = word.mid(name.size());
    return snaSpelledBy(Key(name), dialect) != nullptr ||
           (after.size() > 1 && isOneOf(after.front(), u"(,*"));
}

/// How many characters of the text's beginning spell an operator.
qsizetype lengthOfOperator(QStringView text) {
    if (text.startsWith('\'')) {
        const qsizetype end = text.indexOf('\'', 1);
        constexpr std::array<QStringView, 6> kRelations{u"G", u"GE", u"L", u"LE", u"E", u"NE"};
        const auto isSpelled = [&](QStringView each) {
            return text.sliced(1, end - 1).compare(each, Qt::CaseInsensitive) == 0;
        };
        return end > 0 && std::ranges::any_of(kRelations, isSpelled) ? end + 1 : 0;
    }
    return !text.isEmpty() && isOneOf(text.front(), u"+-*/@") ? 1 : 0;
}

/// Whether the comment reads as the rest of an expression. People also begin a remark with * or -, so after
/// those a value must not be followed by words, as it is in "- 5 minutes".
bool continuesExpression(QStringView comment, Dialect dialect) {
    const qsizetype length = lengthOfOperator(comment);
    const QStringView rest = comment.sliced(length).trimmed();
    const QStringView term = firstWordOf(rest);
    if (length == 0 || term.isEmpty())
        return false;
    const QStringView after = rest.sliced(term.size());
    const bool isClosed = after.isEmpty() || after.trimmed().startsWith(';') || after.startsWith(u"  ") ||
                          after.startsWith('\t') || lengthOfOperator(after.trimmed()) > 0;
    const bool isValue = looksLikeOperand(term, dialect) || (term.size() > 1 && term.front() == '(' &&
                                                             looksLikeOperand(term.sliced(1), dialect));
    if (isOneOf(comment.front(), u"*-"))
        return isValue && isClosed;
    return isValue || (isClosed && std::ranges::all_of(term, isNamePart));
}

} // namespace

int operandColumnAfter(QStringView line, Dialect dialect, int column) {
    if (!rulesOf(dialect).cardSyntax || !line.contains(u"OPER", Qt::CaseInsensitive))
        return column;
    const Fields fields = splitFields(line, dialect, column);
    if (fields.verb == nullptr || fields.verb->verb != Verb::Opercol || fields.operands.empty())
        return column;
    return std::clamp(fields.operands.front().in(line).toInt(), 10, 1000);
}

bool hasOperandsAsComment(QStringView line, const Fields& fields, Dialect dialect) {
    const QStringView word = firstWordOf(fields.comment.in(line));
    if (!rulesOf(dialect).cardSyntax || fields.verb == nullptr || fields.verb->operandCount(dialect) == 0 ||
        !fields.operands.empty() || word.isEmpty() || (word.front() == '*' && !isDigits(word.mid(1))))
        return false;
    // Columns 73 to 80 of a card hold its serial number.
    constexpr int kSerialColumn = 72;
    const bool followsVerb = fields.comment.start == fields.verbWord.end() + 1 &&
                             word.size() == fields.comment.length && line[fields.verbWord.end()] == ' ';
    return fields.comment.start < kSerialColumn &&
           (followsVerb || word.front() == '*' || looksLikeOperand(word, dialect));
}

void warnOfOperandsAsComment(const Line& line, int operandColumn) {
    const Fields& fields = line.fields;
    const QStringView word = firstWordOf(fields.comment.in(line.text));
    const Span span = line.span({fields.comment.start, static_cast<int>(word.size())});
    if (hasOperandsAsComment(line.text, fields, line.dialect)) {
        line.diagnostics.push_back(
            {Severity::Warning, span,
             say("operand-as-comment",
                 "%1 starts after column %2, so it is read as a comment, and %3 has no operand\n"
                 "Move it to the left. If it is a comment, start it with ;.")
                 .arg(word.toString())
                 .arg(operandColumn)
                 .arg(fields.verb->name)});
        return;
    }
    if (!line.isCard() || word.isEmpty() || fields.operands.empty() || fields.operands.back().isEmpty())
        return;
    // A comment that stands further off has been put in a column of its own.
    constexpr int kWidestGap = 3;
    if (const QStringView tail = QStringView(line.text).mid(fields.operands.back().end());
        fields.comment.start <= fields.operands.back().end() + kWidestGap &&
        continuesExpression(tail.trimmed(), line.dialect)) {
        line.diagnostics.push_back(
            {Severity::Warning, line.span(fields.comment),
             say("operand-as-comment",
                 "in %1 a blank ends the operands, so %2 is read as a comment\n"
                 "Write the expression with no blanks. If it is a comment, start it with ;.")
                 .arg(rulesOf(line.dialect).title)
                 .arg(tail.trimmed().toString())});
        return;
    }
    if (fields.verb->syntax != OperandSyntax::List ||
        fields.operands.size() >= fields.verb->operandCount(line.dialect))
        return;
    const bool isLoneValue = fields.comment.start == fields.operands.back().end() + 1 &&
                             word.size() == fields.comment.length && looksLikeOperand(word, line.dialect);
    if (word.front() == ',' || isLoneValue)
        line.diagnostics.push_back(
            {Severity::Warning, span,
             say("operand-as-comment",
                 "in %1 a blank ends the operands, so %2 is read as a comment\n"
                 "Join operands with commas and no blanks. If it is a comment, start it with ;.")
                 .arg(rulesOf(line.dialect).title)
                 .arg(word.toString())});
}

} // namespace gpss
