// The terms of an expression: literals, names, calls and attributes.

#include "engine/language/expression_reader.h"
#include "engine/language/fields.h"
#include "engine/language/words.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gpss {
namespace {

constexpr std::string_view kParameterTypes = "PH PF PB PL";

Expression attributeAt(const Span& span, Sna sna, Cell cell = Cell::Default) {
    return {.form = Expression::Form::Attribute, .sna = sna, .cell = cell, .span = span};
}

Expression parameterOf(const Span& span, Expression specifier) {
    Expression parameter = attributeAt(span, Sna::P);
    parameter.children.push_back(std::move(specifier));
    return parameter;
}

qsizetype countLetters(QStringView word) {
    return std::ranges::find_if(word, isDigit) - word.begin();
}

} // namespace

Expression ExpressionReader::readTerm() {
    cursor_.skipBlanks();
    cursor_.countTerm();
    const Level level(*this);
    height_ = 1;
    const QChar first = cursor_.peek();
    if (isDigit(first) || (first == '.' && isDigit(cursor_.peek(1))))
        return readNumber();
    if (isNameStart(first))
        return readWord();
    if (first == '(')
        return readGroup();
    if (first == '"' || (first == '\'' && rulesOf(dialect_).singleQuotesMakeStrings))
        return readString();
    if (first == '*')
        return readStar();
    if (first == '&' && isNameStart(cursor_.peek(1)))
        return readAmpervariable();
    cursor_.failOnUnexpected();
}

Expression ExpressionReader::readGroup() {
    const bool staysBoolean = mode_ == Mode::Boolean && !groupIsCompared();
    cursor_.advance();
    Expression inner = read(staysBoolean ? Mode::Boolean : Mode::Arithmetic);
    cursor_.expect(')');
    inner.parenthesised = true;
    return inner;
}

Expression ExpressionReader::readSignedNumber() {
    cursor_.skipBlanks();
    const Cursor::Mark start = cursor_.mark();
    const bool isNegative = cursor_.peek() == '-';
    if (isNegative || cursor_.peek() == '+')
        cursor_.advance();
    if (!isDigit(cursor_.peek(cursor_.peek() == '.' ? 1 : 0)))
        cursor_.failOnUnexpected();
    Expression number = readNumber();
    if (isNegative)
        number.number = 0 - number.number;
    number.span = cursor_.spanFrom(start);
    return number;
}

Expression ExpressionReader::readNumber() {
    const Cursor::Mark start = cursor_.mark();
    const auto skipDigits = [this] {
        while (isDigit(cursor_.peek()))
            cursor_.advance();
    };
    skipDigits();
    if (cursor_.peek() == '.') {
        cursor_.advance();
        skipDigits();
    }
    if (const int sign = isOneOf(cursor_.peek(1), u"+-") ? 1 : 0;
        isOneOf(cursor_.peek(), u"eE") && isDigit(cursor_.peek(1 + sign))) {
        cursor_.advance(1 + sign);
        skipDigits();
    }
    const QStringView text = cursor_.textFrom(start);
    if (isNamePart(cursor_.peek()) &&
        !(rulesOf(dialect_).hasWordOperators && listed(Key(cursor_.peekWord()), "AND OR"))) {
        cursor_.takeWord();
        fail(cursor_.spanFrom(start),
             say("bad-number", "%1 is neither a number nor a name\nA name starts with a letter.")
                 .arg(cursor_.textFrom(start).toString()));
    }
    const double value = text.toDouble();
    if (!std::isfinite(value))
        fail(cursor_.spanFrom(start),
             say("bad-number", "the number %1 is too large").arg(text.left(40).toString()));
    // GPSS/PC's integers have no limit; a double holds them exactly up to 2^53.
    const double largest =
        rulesOf(dialect_).hasLongIntegers ? 0x1p53 : std::numeric_limits<std::int32_t>::max();
    height_ = 1;
    return numberAt(cursor_.spanFrom(start), value, isDigits(text) && value <= largest);
}

Expression ExpressionReader::readString() {
    const Cursor::Mark start = cursor_.mark();
    const QChar quote = cursor_.peek();
    Expression string{.form = Expression::Form::String};
    for (cursor_.advance(); cursor_.peek() != quote || cursor_.peek(1) == quote; cursor_.advance()) {
        if (cursor_.atEnd() || cursor_.peek() == '\n')
            fail(cursor_.spanFrom(start),
                 say("unclosed-string", "this string is never closed\nEnd it with %1 on the same line.")
                     .arg(QString(quote)));
        if (cursor_.peek() == QChar::ReplacementCharacter)
            cursor_.failOnUnexpected();
        if (cursor_.peek() == quote)
            cursor_.advance();
        string.text += cursor_.peek();
    }
    cursor_.advance();
    string.span = cursor_.spanFrom(start);
    if (!rulesOf(dialect_).hasStrings)
        fail(string.span, ofAnotherDialect(cursor_.textFrom(start).toString(), kWorld, dialect_));
    return string;
}

Expression ExpressionReader::readAmpervariable() {
    const Cursor::Mark start = cursor_.mark();
    cursor_.advance();
    cursor_.takeWord();
    Expression name = nameAt(cursor_.spanFrom(start), cursor_.textFrom(start).toString().toUpper());
    if (!rulesOf(dialect_).hasControlLanguage)
        fail(name.span, ofAnotherDialect(name.text, kH, dialect_));
    if (cursor_.peek() == '(') {
        name.form = Expression::Form::Element;
        readArguments(name, ')');
    }
    return name;
}

Expression ExpressionReader::readStar() {
    const QChar next = cursor_.peek(1);
    if (isNamePart(next) || next == '$')
        return readIndirection();
    if (!cards_)
        cursor_.failOnUnexpected();
    Expression here{.form = Expression::Form::Here, .span = cursor_.spanAhead()};
    cursor_.advance();
    return here;
}

/// What follows the `*` of `Q*2`, `Q*Name`, `Q*$Name` or `Q*P2`.
Expression ExpressionReader::readIndirection() {
    const Level level(*this);
    const Cursor::Mark start = cursor_.mark();
    cursor_.advance();
    Expression specifier;
    if (cursor_.peek() == '$') {
        specifier = readDollarName();
    } else if (isDigit(cursor_.peek())) {
        specifier = readNumber();
    } else if (std::optional<Expression> attribute = readAttribute()) {
        if (!cards_ && attribute->sna != Sna::P)
            fail(attribute->span, say("bad-indirection",
                                      "only a parameter can follow *, and %1 is not a parameter\n"
                                      "Put the value in a parameter with ASSIGN first. To multiply, write #.")
                                      .arg(cursor_.textFrom(start).mid(1).toString()));
        return std::move(*attribute);
    } else if (isNameStart(cursor_.peek())) {
        const Span span = cursor_.spanAhead(cursor_.peekWord().size());
        specifier = nameAt(span, cursor_.takeWord().toString().toUpper());
    } else {
        cursor_.failOnUnexpected();
    }
    height_ = 2;
    return parameterOf(cursor_.spanFrom(start), std::move(specifier));
}

Expression ExpressionReader::readDollarName() {
    cursor_.advance();
    if (isDigit(cursor_.peek()))
        return readNumber();
    if (!isNameStart(cursor_.peek()))
        cursor_.failOnUnexpected();
    const Span span = cursor_.spanAhead(cursor_.peekWord().size());
    const QStringView word = cursor_.takeWord();
    if (snaSpelledBy(Key(word), dialect_))
        fail(span, attributeAsName(word));
    height_ = 1;
    return nameAt(span, word.toString().toUpper());
}

void ExpressionReader::readArguments(Expression& owner, char closing) {
    int height = owner.children.empty() ? 0 : height_;
    cursor_.advance();
    if (!cursor_.take(closing)) {
        do {
            owner.children.push_back(read());
            height = std::max(height, height_);
        } while (cursor_.take(','));
        cursor_.expect(closing);
    }
    rise(height, owner.span);
}

bool ExpressionReader::readSpecifier(Expression& attribute) {
    const QChar next = cursor_.peek();
    if (next == '(' && cards_) {
        readArguments(attribute, ')');
        return true;
    }
    if (next == '$')
        attribute.children.push_back(readDollarName());
    else if (next == '*' && (isNamePart(cursor_.peek(1)) || cursor_.peek(1) == '$'))
        attribute.children.push_back(readIndirection());
    else
        return false;
    rise(height_, attribute.span);
    return true;
}

void ExpressionReader::readSubscripts(Expression& matrix) {
    if (matrix.children.size() == 1 && cursor_.peek() == '(')
        readArguments(matrix, ')');
    if (matrix.children.size() != 3)
        fail(matrix.span, say("matrix-subscripts", "a matrix element needs a row and a column\n"
                                                   "Write them as in MX$Cost(1,2)."));
}

std::optional<Expression> ExpressionReader::readAttribute() {
    const Cursor::Mark start = cursor_.mark();
    QStringView word = cursor_.peekWord();
    // `MP1PL` is the time since the mark in the floating parameter 1.
    if (cards_ && word.size() > 4 && Key(word.first(2)) == "MP" && listed(Key(word.last(2)), kParameterTypes))
        word.chop(2);
    const Key key(word);
    const SnaInfo* spelled = snaSpelledBy(key, dialect_);
    const SnaInfo* sna = spelled ? spelled : snaNamed(key, dialect_);
    if (!sna)
        return std::nullopt;
    Expression attribute = attributeAt(cursor_.spanAhead(word.size()), sna->sna, sna->cell);
    height_ = 1;
    if (sna->kind == Kind::None) {
        cursor_.advance(word.size());
        return attribute;
    }
    cursor_.advance(static_cast<qsizetype>(sna->name.size()));
    if (spelled) {
        const QStringView digits = word.mid(countLetters(word));
        attribute.children.push_back(numberAt(cursor_.spanAhead(digits.size()), digits.toDouble()));
        cursor_.advance(digits.size());
        height_ = 2;
    } else if (!readSpecifier(attribute)) {
        cursor_.goBack(start);
        return std::nullopt;
    }
    if (sna->sna == Sna::Mx)
        readSubscripts(attribute);
    else if (attribute.children.size() != 1)
        fail(attribute.span,
             say("attribute-index", "%1 takes one number or name in its parentheses").arg(sna->name));
    if (const int dollar = cursor_.peek() == '$' ? 1 : 0;
        cards_ && sna->sna == Sna::Mp && listed(Key(cursor_.peekWord(dollar)), kParameterTypes)) {
        cursor_.advance(dollar);
        attribute.cell = snaNamed(Key(cursor_.takeWord()), dialect_)->cell;
    }
    attribute.span = cursor_.spanFrom(start);
    return attribute;
}

/// `word` is no attribute here, yet `$` follows it.
void ExpressionReader::refuseUnknownClass(QStringView word) const {
    const Span span = cursor_.spanAhead(word.size());
    const QString upper = word.toString().toUpper();
    for (const Dialect other : kDialects) {
        if (const SnaInfo* sna = snaNamed(Key(word), other); sna && sna->kind != Kind::None)
            fail(span, ofAnotherDialect(upper, sna->dialects, dialect_));
    }
    if (const QString latin = withLatinLookalikes(upper); latin != upper && snaNamed(Key(latin), dialect_))
        fail(span, cyrillicInKeyword(word, latin), latin);
    fail(span, say("unknown-attribute", "%1 is not a class of attributes\n"
                                        "Only a class such as Q, X or FN can stand before $.")
                   .arg(upper));
}

Expression ExpressionReader::readWord() {
    if (std::optional<Expression> attribute = readAttribute())
        return std::move(*attribute);
    const QStringView word = cursor_.peekWord();
    if (cursor_.peek(static_cast<int>(word.size())) == '$')
        refuseUnknownClass(word);
    Expression name = nameAt(cursor_.spanAhead(word.size()), word.toString().toUpper());
    cursor_.advance(word.size());
    height_ = 1;
    const Cursor::Mark afterName = cursor_.mark();
    if (!cards_)
        cursor_.skipBlanks();
    if (cursor_.peek() == '(')
        return readCall(std::move(name));
    if (cursor_.peek() != '[') {
        cursor_.goBack(afterName);
        return name;
    }
    if (!rulesOf(dialect_).hasPlus)
        fail(name.span, ofAnotherDialect(name.text + "[…]", kWorld, dialect_));
    name.form = Expression::Form::Element;
    readArguments(name, ']');
    return name;
}

Expression ExpressionReader::readCall(Expression name) {
    const Key key(name.text);
    if (listed(key, "CALL CALL_INTEGER CALL_REAL CALL_STRING"))
        fail(name.span, say("native-code", "%1 calls native code, which a model is never allowed to load\n"
                                           "Write the function as a PLUS procedure.")
                            .arg(name.text));
    const bool isGpssHVariate = listed(key, "RVEXPO RVNORM RVTRI");
    if (rulesOf(dialect_).hasGpssHStreams && key.view().starts_with("RV") && !isGpssHVariate)
        fail(name.span, leftOut(name.text));
    if (!rulesOf(dialect_).hasGpssHStreams && isGpssHVariate)
        fail(name.span, ofAnotherDialect(name.text, kH, dialect_));
    if (!rulesOf(dialect_).hasPlus && isWorldDistribution(key))
        fail(name.span, ofAnotherDialect(name.text, kWorld, dialect_));
    if (const SnaInfo* sna = snaNamed(key, dialect_); sna && sna->kind != Kind::None)
        fail(name.span, ofAnotherDialect(name.text + "(…)", kH, dialect_));
    name.form = Expression::Form::Call;
    readArguments(name, ')');
    return name;
}

std::optional<Expression> ExpressionReader::readTypedParameter() {
    const QStringView text = cursor_.rest();
    if (text.size() < 3 || !listed(Key(text.last(2)), kParameterTypes))
        return std::nullopt;
    const Cursor::Mark start = cursor_.mark();
    const QStringView before = text.chopped(2);
    Expression specifier;
    if (isDigits(before)) {
        specifier = numberAt(cursor_.spanAhead(before.size()), before.toDouble());
        cursor_.advance(before.size());
    } else if (before.endsWith('$') && isName(before.chopped(1))) {
        specifier = nameAt(cursor_.spanAhead(before.size() - 1), before.chopped(1).toString().toUpper());
        cursor_.advance(before.size());
    } else if (before.startsWith('(') && before.endsWith(')')) {
        specifier = readTerm();
        specifier.parenthesised = false;
    } else {
        return std::nullopt;
    }
    if (cursor_.rest().size() != 2)
        cursor_.failOnUnexpected();
    const QString type = cursor_.takeWord().toString().toUpper();
    Expression parameter = parameterOf(cursor_.spanFrom(start), std::move(specifier));
    parameter.cell = snaNamed(Key(type), dialect_)->cell;
    parameter.text = type;
    return parameter;
}

} // namespace gpss
