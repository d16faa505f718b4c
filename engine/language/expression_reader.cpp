// Operators and their precedence.

#include "engine/language/expression_reader.h"

#include "engine/language/words.h"
#include "engine/source/limits.h"

#include <algorithm>
#include <utility>

namespace gpss {
namespace {

constexpr int kOrLevel = 1;
constexpr int kAndLevel = 2;
constexpr int kEqualityLevel = 3;
constexpr int kOrderLevel = 4;
constexpr int kSumLevel = 5;
constexpr int kProductLevel = 6;

struct NamedOperator {
    std::string_view name;
    Operator operation;
    int level;
};

constexpr std::array<NamedOperator, 8> kNamedOperators{{
    {"OR", Operator::Or, kOrLevel},
    {"AND", Operator::And, kAndLevel},
    {"E", Operator::Equal, kEqualityLevel},
    {"NE", Operator::NotEqual, kEqualityLevel},
    {"L", Operator::Less, kOrderLevel},
    {"LE", Operator::LessEqual, kOrderLevel},
    {"G", Operator::Greater, kOrderLevel},
    {"GE", Operator::GreaterEqual, kOrderLevel},
}};

enum class Family : std::uint8_t { Arithmetic, Comparison, Logic };

Family familyOf(Operator operation) {
    if (operation == Operator::And || operation == Operator::Or)
        return Family::Logic;
    return operation >= Operator::Less ? Family::Comparison : Family::Arithmetic;
}

} // namespace

Expression numberAt(const Span& span, double value, bool isInteger) {
    return {.form = Expression::Form::Number, .isInteger = isInteger, .number = value, .span = span};
}

Expression nameAt(const Span& span, QString upperCase) {
    return {.form = Expression::Form::Name, .text = std::move(upperCase), .span = span};
}

ExpressionReader::Level::Level(ExpressionReader& reader) : reader_(reader) {
    if (reader.depth_ >= kMaxNesting)
        fail(reader.cursor_.spanAhead(), nestedTooDeeply());
    ++reader.depth_;
}

Expression ExpressionReader::read(Mode mode) {
    const Mode outerMode = std::exchange(mode_, mode);
    const bool outerComparand = std::exchange(inComparand_, false);
    Expression result = readBinary(kOrLevel);
    mode_ = outerMode;
    inComparand_ = outerComparand;
    return result;
}

void ExpressionReader::rise(int height, const Span& span) {
    height_ = height + 1;
    if (height_ > kMaxNesting)
        fail(span, nestedTooDeeply());
}

Expression ExpressionReader::operation(Operator which, const Span& span, std::vector<Expression> operands,
                                       int height) {
    cursor_.countTerm();
    rise(height, span);
    return {.form = Expression::Form::Operation,
            .operation = which,
            .span = span,
            .children = std::move(operands)};
}

ExpressionReader::Binary ExpressionReader::peekSymbol() const {
    const bool equalsNext = cursor_.peek(1) == '=';
    const bool isBoolean = mode_ == Mode::Boolean;
    switch (cursor_.peek().unicode()) {
    case '+': return isBoolean ? Binary{Operator::Or, kOrLevel} : Binary{Operator::Add, kSumLevel};
    case '-': return {Operator::Subtract, kSumLevel};
    case '*':
        if (!cards_)
            fail(cursor_.spanAhead(),
                 say("multiplication-sign", "in %1 the sign of multiplication is #, not *\n"
                                            "Write #, or add the line ;@dialect classic.")
                     .arg(rulesOf(dialect_).title),
                 "#");
        return isBoolean ? Binary{Operator::And, kAndLevel} : Binary{Operator::Multiply, kProductLevel};
    case '#':
        if (cards_)
            fail(cursor_.spanAhead(),
                 say("multiplication-sign", "in %1 the sign of multiplication is *, not #\n"
                                            "Write *, or add the line ;@dialect world.")
                     .arg(rulesOf(dialect_).title),
                 "*");
        return {Operator::Multiply, kProductLevel};
    case '/':
        if (equalsNext)
            return {Operator::NotEqual, kEqualityLevel, 2};
        return mode_ == Mode::ListItem ? Binary{} : Binary{Operator::Divide, kProductLevel};
    case '\\': return {Operator::Quotient, kProductLevel};
    case '@': return {Operator::Remainder, kProductLevel};
    case '<':
        return equalsNext ? Binary{Operator::LessEqual, kOrderLevel, 2} : Binary{Operator::Less, kOrderLevel};
    case '>':
        return equalsNext ? Binary{Operator::GreaterEqual, kOrderLevel, 2}
                          : Binary{Operator::Greater, kOrderLevel};
    case '=': return {Operator::Equal, kEqualityLevel};
    case '!': return equalsNext ? Binary{Operator::NotEqual, kEqualityLevel, 2} : Binary{};
    case '&': return rulesOf(dialect_).hasControlLanguage ? Binary{} : Binary{Operator::And, kAndLevel};
    case '|': return {Operator::Or, kOrLevel};
    default: return {};
    }
}

ExpressionReader::Binary ExpressionReader::peekBinary() const {
    const bool isQuoted = cursor_.peek() == '\'';
    if (!isQuoted && !(rulesOf(dialect_).hasWordOperators && cursor_.peek().isLetter()))
        return peekSymbol();
    const QStringView word = cursor_.peekWord(isQuoted ? 1 : 0);
    const auto length = static_cast<int>(word.size());
    const auto named = std::ranges::find(kNamedOperators, Key(word).view(), &NamedOperator::name);
    if (named == kNamedOperators.end() ||
        (isQuoted ? cursor_.peek(length + 1) != '\'' : named->level > kAndLevel))
        return {};
    return {named->operation, named->level, length + (isQuoted ? 2 : 0)};
}

/// In `(Q1+Q2)'G'5` the parentheses hold arithmetic, even in a Boolean variable.
bool ExpressionReader::groupIsCompared() const {
    int depth = 0;
    int ahead = 0;
    do {
        const QChar character = cursor_.peek(ahead++);
        depth += character == '(' ? 1 : character == ')' ? -1 : 0;
    } while (depth > 0 && ahead < cursor_.rest().size());
    return inComparand_ ||
           (isOneOf(cursor_.peek(ahead), u"'<>=") && !listed(Key(cursor_.peekWord(ahead + 1)), "AND OR"));
}

Expression ExpressionReader::readBinary(int lowestLevel) {
    Expression left = readNot();
    while (true) {
        const Cursor::Mark afterLeft = cursor_.mark();
        cursor_.skipBlanks();
        const Binary binary = peekBinary();
        if (binary.level < lowestLevel) {
            cursor_.goBack(afterLeft);
            return left;
        }
        const Span span = cursor_.spanAhead(binary.length);
        const int leftHeight = height_;
        cursor_.advance(binary.length);
        const bool wasComparand = std::exchange(inComparand_, binary.level > kAndLevel);
        Expression right = readBinary(binary.level + 1);
        inComparand_ = wasComparand;
        left = operation(binary.operation, span, listOf(std::move(left), std::move(right)),
                         std::max(leftHeight, height_));
        if (rulesOf(dialect_).warnsOfPrecedence)
            warnOfPrecedence(left);
    }
}

void ExpressionReader::warnOfPrecedence(const Expression& result) {
    const bool mixes = std::ranges::any_of(result.children, [&](const Expression& child) {
        return child.children.size() == 2 && child.form == Expression::Form::Operation &&
               !child.parenthesised && familyOf(child.operation) != familyOf(result.operation);
    });
    if (mixes)
        diagnostics_.push_back(
            {Severity::Warning, result.span,
             say("pc-precedence", "GPSS/PC may have applied these operators in another order\n"
                                  "Add parentheses to show which comes first.")});
}

Expression ExpressionReader::readNot() {
    cursor_.skipBlanks();
    int length = 0;
    if (cursor_.peek() == '~')
        length = 1;
    else if (cursor_.rest().startsWith(u"'NOT'", Qt::CaseInsensitive))
        length = 5;
    else if (rulesOf(dialect_).hasWordOperators && Key(cursor_.peekWord()) == "NOT")
        length = 3;
    if (length == 0)
        return readPower();
    const Level level(*this);
    const Span span = cursor_.spanAhead(length);
    cursor_.advance(length);
    auto operands = listOf(readNot());
    return operation(Operator::Not, span, std::move(operands), height_);
}

Expression ExpressionReader::readPower() {
    Expression base = readSigned();
    const Cursor::Mark afterBase = cursor_.mark();
    cursor_.skipBlanks();
    if (cursor_.peek() != '^') {
        cursor_.goBack(afterBase);
        return base;
    }
    const Level level(*this);
    const Span span = cursor_.spanAhead();
    const int baseHeight = height_;
    cursor_.advance();
    Expression exponent = readPower();
    return operation(Operator::Power, span, listOf(std::move(base), std::move(exponent)),
                     std::max(baseHeight, height_));
}

Expression ExpressionReader::readSigned() {
    cursor_.skipBlanks();
    const QChar sign = cursor_.peek();
    if (sign != '-' && sign != '+')
        return readTerm();
    if (isDigit(cursor_.peek(1)) || cursor_.peek(1) == '.')
        return readSignedNumber();
    const Level level(*this);
    const Span span = cursor_.spanAhead();
    cursor_.advance();
    Expression operand = readSigned();
    if (sign == '+')
        return operand;
    return operation(Operator::Negate, span, listOf(std::move(operand)), height_);
}

} // namespace gpss
