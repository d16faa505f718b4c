// Reads a statement's operands as the table describes them.

#include "engine/language/expression_reader.h"
#include "engine/language/line.h"
#include "engine/language/words.h"

#include <QStringList>

#include <algorithm>

namespace gpss {
namespace {

QString letterOf(std::size_t index) {
    return index < 26 ? QString(QChar(static_cast<char16_t>(u'A' + index))) : QString::number(index + 1);
}

class OperandReader {
public:
    OperandReader(const Line& line, Statement& statement)
        : line_(line), statement_(statement), verb_(statement.info()), fields_(line.fields.operands),
          count_(fields_.size()) {
        while (count_ > 0 && fields_[count_ - 1].isEmpty())
            --count_;
    }

    void read() {
        line_.attempt(statement_, [this] { refuseStray(); });
        line_.attempt(statement_, [this] { refuseExtra(); });
        statement_.operands.resize(count_);
        for (std::size_t index = 0; index < count_; ++index)
            line_.attempt(statement_, [&] { readOperand(index); });
        if (statement_.isBroken)
            return;
        line_.attempt(statement_, [this] {
            refuseMissing();
            checkCombination();
        });
        warnOfBlanks();
    }

private:
    [[nodiscard]] bool is(Verb verb) const { return statement_.verb == verb; }
    [[nodiscard]] QStringView textOf(std::size_t index) const { return fields_[index].in(line_.text); }
    [[nodiscard]] const OperandInfo& infoAt(std::size_t index) const {
        return verb_.operands[std::min(index, verb_.operands.size() - 1)];
    }

    /// Whether operand `index` and the next may be one number that was typed with a decimal comma.
    [[nodiscard]] bool splitsFraction(std::size_t index) const {
        return index + 1 < count_ && isDigits(textOf(index)) && isDigits(textOf(index + 1)) &&
               fields_[index + 1].start == fields_[index].end() + 1 && !fields_[index + 1].afterBlank;
    }

    [[nodiscard]] Diagnostic decimalComma(Severity severity, std::size_t index) const {
        const Span comma = line_.origin.span(fields_[index].end(), 1);
        return {severity, comma,
                say("decimal-comma", "%1,%2 is read as two operands, not as a number with a decimal comma\n"
                                     "Write a fraction with a point: %1.%2.")
                    .arg(textOf(index).toString())
                    .arg(textOf(index + 1).toString()),
                Fix{comma, "."}};
    }

    void refuseStray() const {
        const Field& stray = line_.fields.stray;
        if (stray.isEmpty())
            return;
        const QString text = line_.typed(stray);
        if (isOneOf(text.front(), u"+#/\\@^<>=&|") && !text.startsWith("//") && !text.startsWith("/*"))
            fail(line_.span(stray),
                 say("bare-expression", "an expression in an operand must stand in parentheses\n"
                                        "Write it as in (P1 + 2)."));
        fail(line_.span(stray),
             say("comment-without-semicolon",
                 "“%1” stands after the operands\nIf it is a comment, start it with ;.")
                 .arg(text.left(40)),
             "; " + text);
    }

    void refuseExtra() {
        const std::size_t allowed = verb_.operandCount(line_.dialect);
        if (count_ <= allowed || (verb_.repeatsLast & setOf(line_.dialect)) != 0)
            return;
        const std::size_t given = count_;
        const Span span =
            line_.span({fields_[allowed].start, fields_[given - 1].end() - fields_[allowed].start});
        std::optional<Diagnostic> comma;
        for (std::size_t index = 0; index < given && !comma; ++index) {
            if (index < allowed && infoAt(index).kind == Kind::None && splitsFraction(index))
                comma = decimalComma(Severity::Error, index);
        }
        count_ = allowed;
        if (given <= verb_.operands.size() && isForeign(given - 1))
            fail(span, ofAnotherDialect(toText(verb_.name) + " " + line_.typed(line_.allOperands()),
                                        verb_.operands[given - 1].dialects, line_.dialect));
        if (comma)
            throw SyntaxError{std::move(*comma)};
        if (allowed == 0)
            fail(span, say("extra-operand", "%1 takes no operands\nIf this is a comment, start it with ;.")
                           .arg(verb_.name));
        fail(span, say("extra-operand", "%1 has no operand %2: its last is %3\nRemove the extra operands.")
                       .arg(verb_.name)
                       .arg(letterOf(allowed))
                       .arg(letterOf(allowed - 1)));
    }

    [[nodiscard]] bool isForeign(std::size_t index) const {
        return !verb_.operands[index].onlyKeywords ||
               listed(Key(textOf(index)), verb_.operands[index].keywords);
    }

    void refuseMissing() const {
        for (std::size_t index = 0; index < verb_.operands.size(); ++index) {
            if (verb_.operands[index].required)
                require(index);
        }
    }

    void require(std::size_t index) const {
        if (statement_.operand(index).isEmpty())
            fail(statement_.span, say("missing-operand", "%1 needs operand %2\nIts operands are: %3.")
                                      .arg(verb_.name)
                                      .arg(letterOf(index))
                                      .arg(pattern()));
    }

    /// Such as `A,B,[C]`.
    [[nodiscard]] QString pattern() const {
        QStringList letters;
        for (std::size_t index = 0; index < verb_.operandCount(line_.dialect); ++index)
            letters << (verb_.operands[index].required ? letterOf(index) : '[' + letterOf(index) + ']');
        return letters.join(',');
    }

    void checkCombination() const {
        const Expression& first = statement_.operand(0);
        if (is(Verb::Generate) && !line_.isCard() && first.isEmpty() && statement_.operand(3).isEmpty())
            fail(statement_.span,
                 say("missing-operand", "GENERATE needs a mean interval (A) or a limit (D)"));
        if (is(Verb::Transfer))
            checkTransfer();
        if ((is(Verb::Advance) || is(Verb::Generate)) && splitsFraction(0) && first.number == 0 &&
            statement_.operand(1).number > 0)
            line_.diagnostics.push_back(decimalComma(Severity::Warning, 0));
        if ((is(Verb::Count) || is(Verb::Select)) && infoOf(statement_.condition).kind == Kind::None) {
            if (statement_.condition != Condition::Min && statement_.condition != Condition::Max)
                require(3);
            require(4);
        }
        if (is(Verb::Reallocate))
            checkLimits();
        if (is(Verb::Initial))
            checkInitialTarget(statement_.operands[0]);
    }

    /// GPSS World accepts `TRANSFER Next` and `TRANSFER 0,3,Next`, but it does not jump as their author
    /// expects.
    void checkTransfer() const {
        const Expression& first = statement_.operand(0);
        if (count_ < 2) {
            Message message = say("missing-operand", "TRANSFER needs a destination\n"
                                                     "To jump always, put a comma first: TRANSFER ,Label.");
            if (first.isEmpty() || statement_.isKeyword(0))
                fail(statement_.span, std::move(message));
            const Operand& operand = statement_.operands.front();
            line_.diagnostics.push_back(
                {Severity::Warning, operand.span, std::move(message),
                 first.isName() ? std::optional(Fix{operand.span, ',' + operand.text.toStdString()})
                                : std::nullopt});
        }
        if (splitsFraction(0) && count_ > 3)
            throw SyntaxError{decimalComma(Severity::Error, 0)};
        if (splitsFraction(0) && first.number == 0)
            line_.diagnostics.push_back(decimalComma(Severity::Warning, 0));
    }

    void checkLimits() const {
        constexpr std::string_view kKinds =
            "XAC FAC STO QUE LOG TAB FUN VAR HSV FSV BLO CHA GRP BVR FMS HMS COM";
        for (std::size_t index = 0; index < count_; index += 2) {
            if (!line_.rules().reallocatesAnyKind && !listed(Key(textOf(index)), kKinds))
                refuseKeyword(index, kKinds);
            if (!statement_.operand(index + 1).isNumber())
                fail(line_.span(fields_[index]),
                     say("missing-operand", "%1 must be followed by its limit, as in %1,200")
                         .arg(textOf(index).toString()));
        }
    }

    void warnOfBlanks() const {
        const auto parted = std::ranges::find_if(fields_, &Field::afterBlank);
        if (parted != fields_.end() && !statement_.isBroken)
            line_.diagnostics.push_back(
                {Severity::Warning, line_.span(*parted),
                 say("blank-for-comma", "%1 is read as operand %2, though no comma stands before it\n"
                                        "Put a comma there, or ; if this is a comment.")
                     .arg(line_.typed(*parted))
                     .arg(letterOf(static_cast<std::size_t>(parted - fields_.begin())))});
        const Field& comment = line_.fields.comment;
        if (line_.isCard() && count_ < fields_.size() && !comment.isEmpty() &&
            isNamePart(line_.text[comment.start]))
            line_.diagnostics.push_back(
                {Severity::Warning, line_.span(comment),
                 say("blank-ends-operands", "in %1 a blank ends the operands, so this is read as a comment\n"
                                            "Remove the blank after the comma.")
                     .arg(rulesOf(line_.dialect).title)});
    }

    [[noreturn]] void refuseKeyword(std::size_t index, std::string_view keywords) const {
        const Span span = line_.span(fields_[index]);
        if (const QString latin = withLatinLookalikes(textOf(index).toString().toUpper());
            listed(Key(latin), keywords))
            fail(span, cyrillicInKeyword(textOf(index), latin), latin);
        if (index > 0 && splitsFraction(index - 1) && !is(Verb::Start) &&
            infoAt(index - 1).kind == Kind::None)
            throw SyntaxError{decimalComma(Severity::Error, index - 1)};
        fail(span, say("bad-keyword", "%1 cannot be operand %2 of %3\nWrite one of: %4.")
                       .arg(textOf(index).toString())
                       .arg(letterOf(index))
                       .arg(verb_.name)
                       .arg(keywords));
    }

    [[nodiscard]] bool isKeywordAt(std::size_t index, const Key& word) const {
        if (listed(word, infoAt(index).keywords))
            return true;
        if (is(Verb::Function))
            return index == 1;
        if (!line_.isCard())
            return false;
        const bool takesType = (is(Verb::Assign) && index == 2) || (is(Verb::Transfer) && index == 0);
        return (takesType && listed(word, "PH PF PB PL")) || (is(Verb::Equ) && index > 0) ||
               (is(Verb::Reallocate) && index % 2 == 0);
    }

    [[nodiscard]] bool takesSuffix(std::size_t index) const {
        return index == 0 && (is(Verb::Assign) || is(Verb::Savevalue) || is(Verb::Msavevalue) ||
                              (is(Verb::Table) && line_.isCard()));
    }

    [[nodiscard]] Expression readClass(std::size_t index) const {
        const Span span = line_.span(fields_[index]);
        const SnaInfo* sna = snaNamed(Key(textOf(index)), line_.dialect);
        if (!sna || sna->kind == Kind::None || sna->sna == Sna::Mx)
            fail(span, say("bad-class", "operand E of %1 must be an SNA without its number or name\n"
                                        "Write it as in Q, F, S or X.")
                           .arg(verb_.name));
        return {.form = Expression::Form::Attribute, .sna = sna->sna, .cell = sna->cell, .span = span};
    }

    void readOperand(std::size_t index) {
        Field field = fields_[index];
        Operand& operand = statement_.operands[index];
        operand.span = line_.span(field);
        if (field.isEmpty())
            return;
        operand.text = line_.typed(field);
        const Key word(textOf(index));
        if (isKeywordAt(index, word)) {
            operand.value = nameAt(operand.span, word == "BUFFER" ? QString("BU") : operand.text.toUpper());
            return;
        }
        if (infoAt(index).onlyKeywords)
            refuseKeyword(index, infoAt(index).keywords);
        if (is(Verb::Clear))
            refuseKeyword(index, "ON OFF");
        if (index == 4 && (is(Verb::Count) || is(Verb::Select))) {
            operand.value = readClass(index);
            return;
        }
        if (takesSuffix(index) && isOneOf(operand.text.back(), u"+-")) {
            operand.suffix = operand.text.back().toLatin1();
            --field.length;
        }
        // `.X1` and `.*2` give parts per thousand. So does any integer here, so the point can be dropped.
        if (is(Verb::Transfer) && index == 0 && line_.rules().pointMayPrecedeShare && field.length > 1 &&
            operand.text.front() == '.' && !isDigit(operand.text.at(1)))
            field = {field.start + 1, field.length - 1};
        operand.value = readValue(field, index);
        checkValue(index);
    }

    [[nodiscard]] Expression readValue(const Field& field, std::size_t index) const {
        Cursor cursor = line_.cursor(field);
        ExpressionReader reader(cursor, line_.dialect, line_.diagnostics);
        if (line_.isCard()) {
            if (std::optional<Expression> typed =
                    takesTypedParameter(index) ? reader.readTypedParameter() : std::nullopt)
                return std::move(*typed);
        }
        const bool isBoolean = is(Verb::Bvariable) && line_.isCard();
        Expression value =
            reader.read(isBoolean ? ExpressionReader::Mode::Boolean : ExpressionReader::Mode::Arithmetic);
        const bool isWholeLine = verb_.syntax == OperandSyntax::Expression;
        if (isWholeLine && cursor.peek().isSpace() && isNameStart(cursor.rest().trimmed().front())) {
            cursor.skipBlanks();
            const QString text = cursor.rest().toString();
            fail(cursor.spanAhead(text.size()),
                 say("comment-without-semicolon",
                     "“%1” stands after the operands\nIf it is a comment, start it with ;.")
                     .arg(text.left(40)),
                 "; " + text);
        }
        cursor.expectEnd();
        using enum Expression::Form;
        const bool isCompound = value.form == Operation || value.form == Call || value.form == Element;
        if (isCompound && !value.parenthesised && !isWholeLine && line_.rules().expressionsNeedParentheses &&
            !is(Verb::Initial))
            fail(line_.span(field),
                 say("bare-expression", "an expression in an operand must stand in parentheses\nWrite (%1).")
                     .arg(line_.typed(field)),
                 '(' + line_.typed(field) + ')');
        return value;
    }

    [[nodiscard]] bool takesTypedParameter(std::size_t index) const {
        return infoAt(index).kind == Kind::Parameter || (is(Verb::Generate) && index >= 5) ||
               (is(Verb::Split) && index >= 3) || (is(Verb::Link) && index == 1) ||
               (is(Verb::Transfer) && index > 0);
    }

    void checkValue(std::size_t index) const {
        const Operand& operand = statement_.operands[index];
        const Expression& value = operand.value;
        if (value.isNumber() && !value.parenthesised && statement_.kindOfOperand(index) != Kind::None &&
            (value.number < 0 || !value.isInteger))
            fail(operand.span, say("bad-entity-number",
                                   "%1 cannot be operand %2 of %3\nWrite a name or a positive whole number.")
                                   .arg(operand.text)
                                   .arg(letterOf(index))
                                   .arg(verb_.name));
        const bool isDeclaration = is(Verb::Integer) || is(Verb::Real) || is(Verb::Char) || is(Verb::Vchar);
        if (isDeclaration && (!value.text.startsWith('&') || value.form == Expression::Form::String))
            fail(operand.span,
                 say("bad-ampervariable", "an ampervariable was expected here\nIts name starts with &."));
        if (is(Verb::Char) || is(Verb::Vchar))
            statement_.operands[index].value.number =
                line_.typed(line_.fields.verbWord).section('*', 1).toDouble();
        if (!value.isName() || value.text.front().unicode() < 128 || infoAt(index).keywords.size() < 4)
            return;
        if (const QString latin = withLatinLookalikes(value.text);
            latin.size() > 2 && listed(Key(latin), infoAt(index).keywords))
            fail(operand.span, cyrillicInKeyword(operand.text, latin), latin);
    }

    const Line& line_;
    Statement& statement_;
    const VerbInfo& verb_;
    const std::vector<Field>& fields_;
    std::size_t count_;
};

} // namespace

void checkInitialTarget(const Operand& target) {
    const Expression& value = target.value;
    if (!value.isName() && !value.isAttribute(Sna::X) && !value.isAttribute(Sna::Ls) &&
        !value.isAttribute(Sna::Mx))
        fail(target.span,
             say("bad-initial", "INITIAL cannot set %1\n"
                                "It sets a savevalue (X$Name), a logic switch (LS$Name) or a matrix.")
                 .arg(target.text));
}

void readOperands(const Line& line, Statement& statement) {
    OperandReader(line, statement).read();
}

} // namespace gpss
