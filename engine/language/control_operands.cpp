// The operands of GPSS/H's LET, DO, PUTPIC and GETLIST.

#include "engine/language/expression_reader.h"
#include "engine/language/line.h"
#include "engine/language/words.h"
#include "engine/source/limits.h"

#include <cmath>

namespace gpss {
namespace {

class ControlReader {
public:
    ControlReader(const Line& line, Statement& statement)
        : statement_(statement), cursor_(line.cursor(line.allOperands())),
          reader_(cursor_, line.dialect, line.diagnostics) {}

    [[nodiscard]] int pictureLines() const { return pictureLines_; }

    void read() {
        switch (statement_.verb) {
        case Verb::Let:
        case Verb::Blet: readAssignment(); break;
        case Verb::Do: readLoop(); break;
        case Verb::Putpic:
        case Verb::Bputpic:
            pictureLines_ = 1;
            readTransfer(false);
            break;
        default: readTransfer(true);
        }
        cursor_.expectEnd();
    }

private:
    void readValue() {
        cursor_.skipBlanks();
        const Cursor::Mark start = cursor_.mark();
        statement_.operands.push_back(operandFrom(reader_.read(), cursor_, start));
    }

    void readTarget() {
        cursor_.skipBlanks();
        const Cursor::Mark start = cursor_.mark();
        const Operand& target =
            statement_.operands.emplace_back(operandFrom(reader_.readTerm(), cursor_, start));
        const Expression& value = target.value;
        const bool isCell =
            value.isAttribute(Sna::X) || value.isAttribute(Sna::Mx) ||
            (statement_.info().isBlock() && (value.isAttribute(Sna::P) || value.isAttribute(Sna::Pr)));
        if (!target.text.startsWith('&') && (!isCell || statement_.verb == Verb::Do))
            fail(target.span,
                 say("bad-ampervariable", "an ampervariable was expected here\nIts name starts with &."));
    }

    void readAssignment() {
        readTarget();
        cursor_.expect('=');
        readValue();
    }

    void readLoop() {
        readAssignment();
        cursor_.expect(',');
        readValue();
        if (cursor_.take(','))
            readValue();
    }

    void readOption(bool isInput) {
        const Span span = cursor_.spanAhead(cursor_.peekWord().size());
        const QString option = cursor_.takeWord().toString().toUpper();
        cursor_.expect('=');
        const Cursor::Mark start = cursor_.mark();
        if (option == "LINES" && !isInput) {
            const Expression count = reader_.readSignedNumber();
            if (!count.isInteger || count.number < 0)
                fail(count.span, say("bad-number", "a whole number was expected here"));
            pictureLines_ = static_cast<int>(count.number);
        } else if (option == "FILE" || (option == "END" && isInput)) {
            const QString name = cursor_.takeWord().toString().toUpper();
            if (name.isEmpty())
                fail(cursor_.spanAhead(), say("missing-name", "a name was expected here"));
            statement_.operands[option == "FILE" ? 0 : 1] =
                operandFrom(nameAt(cursor_.spanFrom(start), name), cursor_, start);
        } else {
            fail(span, leftOut(toText(statement_.info().name) + ' ' + option + '='));
        }
    }

    [[nodiscard]] bool atOption() const {
        const QStringView word = cursor_.peekWord();
        return !word.isEmpty() && cursor_.peek(static_cast<int>(word.size())) == '=';
    }

    /// Whether `(items,&I=from,to)` starts here.
    [[nodiscard]] bool atImpliedLoop() const {
        if (cursor_.peek() != '(')
            return false;
        for (int ahead = 1, depth = 1; depth > 0 && ahead < cursor_.rest().size(); ++ahead) {
            const QChar character = cursor_.peek(ahead);
            depth += character == '(' ? 1 : character == ')' ? -1 : 0;
            if (depth == 1 && character == ',' && atCounter(ahead + 1))
                return true;
        }
        return false;
    }

    [[nodiscard]] bool atCounter(int ahead = 0) const {
        return cursor_.peek(ahead) == '&' &&
               cursor_.peek(ahead + 1 + static_cast<int>(cursor_.peekWord(ahead + 1).size())) == '=';
    }

    static void substitute(Expression& expression, const QString& counter, double value) {
        if (expression.isName() && expression.text == counter)
            expression = numberAt(expression.span, value);
        for (Expression& child : expression.children)
            substitute(child, counter, value);
    }

    /// An implied loop such as `(&A(&I),&I=1,3)` is written out item by item, so its bounds must be numbers.
    void readItem(bool isInput) {
        if (!atImpliedLoop()) {
            isInput ? readTarget() : readValue();
            return;
        }
        std::vector<Operand> before = std::exchange(statement_.operands, {});
        const Cursor::Mark start = cursor_.mark();
        cursor_.advance();
        do {
            isInput ? readTarget() : readValue();
            cursor_.expect(',');
        } while (!atCounter());
        const std::vector<Operand> items = std::exchange(statement_.operands, {});
        readLoop();
        cursor_.expect(')');
        const std::vector<Operand> loop = std::exchange(statement_.operands, std::move(before));
        const double step = loop.size() > 3 ? loop[3].value.number : 1;
        if (!loop[1].value.isInteger || !loop[2].value.isInteger || step < 1)
            fail(cursor_.spanFrom(start), leftOut(cursor_.textFrom(start).toString()));
        const double passes = std::floor((loop[2].value.number - loop[1].value.number) / step) + 1;
        unrolled_ += std::max(passes, 0.0) * static_cast<double>(cursor_.textFrom(start).size());
        if (unrolled_ > kMaxStatements)
            fail(cursor_.spanFrom(start), tooManyStatements());
        for (int pass = 0; pass < passes; ++pass) {
            for (const Operand& item : items)
                substitute(statement_.operands.emplace_back(item).value, loop[0].value.text,
                           loop[1].value.number + pass * step);
        }
    }

    void readTransfer(bool isInput) {
        statement_.operands.resize(2);
        while (atOption()) {
            readOption(isInput);
            if (!cursor_.take(','))
                break;
        }
        if (cursor_.atEnd() && !isInput)
            return;
        const bool inParentheses = !atImpliedLoop() && cursor_.take('(');
        do {
            readItem(isInput);
        } while (cursor_.take(','));
        if (inParentheses)
            cursor_.expect(')');
    }

    Statement& statement_;
    Cursor cursor_;
    ExpressionReader reader_;
    int pictureLines_ = 0;
    double unrolled_ = 0; ///< characters of text that the implied loops stand for
};

} // namespace

int readControlOperands(const Line& line, Statement& statement) {
    ControlReader reader(line, statement);
    line.attempt(statement, [&] { reader.read(); });
    return reader.pictureLines();
}

} // namespace gpss
