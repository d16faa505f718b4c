#include "engine/language/function_points.h"

#include "engine/language/expression_reader.h"
#include "engine/language/words.h"

#include <QRegularExpression>

#include <limits>

namespace gpss {
namespace {

QChar typeOf(const Statement& function) {
    const QString& word = function.operand(1).text;
    return word.isEmpty() ? QChar() : word.front();
}

bool isList(const Statement& function) {
    return isOneOf(typeOf(function), u"LM");
}

bool isComplete(const Statement& function) {
    return std::ssize(function.points) >= QStringView(function.operand(1).text).mid(1).toInt();
}

void readX(Cursor& cursor, ExpressionReader& reader, FunctionPoint& point) {
    const Cursor::Mark start = cursor.mark();
    if (!isNameStart(cursor.peek()) && !isOneOf(cursor.peek(), u"(&")) {
        point.x = reader.readSignedNumber().number;
        if (!isOneOf(cursor.peek(), u"+-#*^"))
            return;
        cursor.goBack(start);
    }
    point.x = std::numeric_limits<double>::quiet_NaN();
    point.computedX = reader.read(ExpressionReader::Mode::ListItem);
}

FunctionPoint readPoint(const Line& line, Cursor& cursor, const Statement& function) {
    ExpressionReader reader(cursor, line.dialect, line.diagnostics);
    cursor.skipBlanks();
    const Cursor::Mark start = cursor.mark();
    FunctionPoint point;
    const bool omitsX = cursor.peek() == ',' && isList(function);
    if (omitsX)
        point.x = static_cast<double>(function.points.size() + 1);
    else
        readX(cursor, reader, point);
    if (!cursor.peek().isSpace() || cursor.rest().trimmed().startsWith(','))
        cursor.expect(',');
    cursor.skipBlanks();
    point.y = isOneOf(cursor.peek(), u"+-") ? reader.readSignedNumber() : reader.readTerm();
    point.span = cursor.spanFrom(start);
    if (cursor.peek() == ',' && isDigit(cursor.peek(1)))
        fail(point.span,
             say("decimal-comma",
                 "a point of a function is two numbers, but more follow here\n"
                 "Write fractions with a decimal point, and separate the pairs with /: 0.5,1/1,2."));
    return point;
}

void checkY(const Statement& function, const Expression& y, bool isCard) {
    const QChar type = typeOf(function);
    if (y.isNumber() || isOneOf(type, u"EM") || (y.isName() && (type != 'C' || isCard)))
        return;
    fail(y.span,
         say("function-value", "a function of type %1 cannot have this value\n"
                               "Type C takes numbers, D and L take names too, and E and M take anything.")
             .arg(QString(type)));
}

void checkOrder(const Statement& function) {
    const std::vector<FunctionPoint>& points = function.points;
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (isList(function) && points[index].computedX.isEmpty() &&
            points[index].x != static_cast<double>(index + 1))
            fail(points[index].span,
                 say("function-order", "the points of the list function %1 must be numbered 1, 2, 3…\n"
                                       "Write %2 here, or use type D.")
                     .arg(function.label.text)
                     .arg(index + 1));
        if (index > 0 && points[index].x < points[index - 1].x)
            fail(points[index].span,
                 say("function-order",
                     "the X values of %1 must not decrease, but %2 follows %3\n"
                     "Put the points in order. With a random argument, X is the cumulative probability.")
                     .arg(function.label.text)
                     .arg(points[index].x)
                     .arg(points[index - 1].x));
    }
}

void checkProbabilities(const Line& line, const Statement& function) {
    const Operand& argument = function.operands.front();
    if (!argument.value.isAttribute(Sna::Rn) || argument.value.parenthesised)
        return;
    if (isList(function))
        fail(argument.span,
             say("function-argument", "a list function cannot have a random argument\nUse type D or E."));
    const FunctionPoint& first = function.points.front();
    const FunctionPoint& last = function.points.back();
    const bool isContinuous = typeOf(function) == 'C';
    const bool startsWell = !first.computedX.isEmpty() || (isContinuous ? first.x == 0 : first.x >= 0);
    const bool endsWell = !last.computedX.isEmpty() || (isContinuous ? last.x <= 1 : last.x == 1);
    if (startsWell && endsWell)
        return;
    line.diagnostics.push_back(
        {Severity::Warning, startsWell ? last.span : first.span,
         say("function-probabilities",
             "%1 has a random argument, so its X values are cumulative probabilities\n"
             "They lie between 0 and 1. Type C must start at 0; types D and E must end at 1.")
             .arg(function.label.text)});
}

} // namespace

bool looksLikePoints(QStringView text, Dialect dialect) {
    const QStringView trimmed = text.trimmed();
    if (trimmed.isEmpty() || !(isDigit(trimmed.front()) || isOneOf(trimmed.front(), u".-+,/")) ||
        trimmed.startsWith(u"/*"))
        return false;
    const Fields fields = splitFields(text, dialect);
    if (fields.number.isEmpty())
        return true;
    return !fields.verb && !fields.verbWord.isEmpty() && !isNameStart(text[fields.verbWord.start]);
}

bool startsWithComputedX(QStringView text) {
    static const QRegularExpression kStart(
        R"(^\s*+(?:\(|(&?\p{L}[\p{L}\d_]*+)(?:\s*+[-+#]\s*+|[^\s,;])*+\s*+,\s*+[^\s,;]))");
    const QRegularExpressionMatch match = kStart.match(text.toString());
    return match.hasMatch() && verbNamed(Key(match.captured(1))) == nullptr;
}

std::optional<int> startOfPoints(QStringView text, const Line& head, const Statement& function) {
    // The points of a numbered FUNCTION may have line numbers too. `4 5/6 7` has no line number: each
    // blank there stands for a comma.
    static const QRegularExpression kNumbered(
        R"(^\s*+(\d[\d.]*+)\s++(?=\(|/[^*]|[^\s,/;]++(?:\s*+,|\s++[-.\d][^\s,/;]*+\s*+(?:/|$))|(,)))");
    int start = 0;
    if (!head.fields.number.isEmpty()) {
        const QRegularExpressionMatch match = kNumbered.match(text.toString());
        if (match.hasMatch() && match.captured(1).toDouble() > head.typed(head.fields.number).toDouble() &&
            (match.captured(2).isEmpty() || isList(function)))
            start = static_cast<int>(match.capturedEnd());
    }
    const QStringView rest = text.mid(start);
    const bool holdsPoints =
        looksLikePoints(rest, head.dialect) || (!isComplete(function) && startsWithComputedX(rest));
    return holdsPoints ? std::optional(start) : std::nullopt;
}

void readPoints(const Line& line, int start, Statement& function) {
    const qsizetype semicolon = line.text.indexOf(';');
    Cursor cursor =
        line.cursor({start, static_cast<int>(semicolon < 0 ? line.text.size() : semicolon) - start});
    line.attempt(function, [&] {
        cursor.take('/');
        while (true) {
            function.points.push_back(readPoint(line, cursor, function));
            const bool afterBlank = cursor.peek().isSpace();
            const bool afterSlash = cursor.take('/');
            const bool blankAfterSlash = afterSlash && cursor.peek().isSpace();
            cursor.skipBlanks();
            const bool numberFollows = isDigit(cursor.peek()) || isOneOf(cursor.peek(), u".-");
            if (cursor.atEnd() || (line.isCard() && (afterSlash ? blankAfterSlash : afterBlank) &&
                                   (!numberFollows || isComplete(function))))
                return;
            if (!afterSlash && !(afterBlank && numberFollows))
                cursor.failOnUnexpected("/");
        }
    });
}

void checkPoints(const Line& line, Statement& function) {
    if (function.isBroken)
        return;
    line.attempt(function, [&] {
        const Operand& shape = function.operands[1];
        const QString latin = withLatinLookalikes(shape.value.text);
        const QStringView digits = QStringView(latin).mid(1);
        if (!isOneOf(latin.front(), u"CDELM") || !isDigits(digits) || digits.toInt() < 1)
            fail(shape.span, say("function-type", "%1 is not a type and a number of points\n"
                                                  "Write C, D, E, L or M and then the number, as in D3.")
                                 .arg(shape.text));
        if (latin != shape.value.text)
            fail(shape.span, cyrillicInKeyword(shape.text, latin), latin);
        if (digits.toInt() != std::ssize(function.points))
            fail(shape.span,
                 say("function-points", "the number of points of %1 is declared as %2, but is %3\n"
                                        "Make them agree. Points follow on the next lines, as x,y/x,y.")
                     .arg(line.fields.label.isEmpty() ? function.label.text : line.typed(line.fields.label))
                     .arg(digits.toInt())
                     .arg(function.points.size()));
        for (const FunctionPoint& point : function.points)
            checkY(function, point.y, line.isCard());
        checkOrder(function);
        checkProbabilities(line, function);
    });
}

} // namespace gpss
