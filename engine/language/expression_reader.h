#pragma once

#include "engine/language/cursor.h"
#include "engine/language/syntax.h"

namespace gpss {

Expression numberAt(const Span& span, double value, bool isInteger = true);
Expression nameAt(const Span& span, QString upperCase);

/// Reads expressions at a cursor, and throws SyntaxError at the first fault.
class ExpressionReader {
public:
    enum class Mode : std::uint8_t {
        Arithmetic,
        Boolean,  ///< a BVARIABLE on cards: `+` is "or", `*` is "and"
        ListItem, ///< a `/` outside parentheses ends the expression
    };

    /// Warnings go to `diagnostics`.
    ExpressionReader(Cursor& cursor, Dialect dialect, std::vector<Diagnostic>& diagnostics)
        : cursor_(cursor), dialect_(dialect), cards_(rulesOf(dialect).cardSyntax), diagnostics_(diagnostics) {
    }

    Expression read(Mode mode = Mode::Arithmetic);
    /// A value with no operator outside its parentheses.
    Expression readTerm();
    /// A number with an optional sign.
    Expression readSignedNumber();
    /// `1PH`, `NAME$PF` or `(NAME)PL`, if that is all there is to read.
    std::optional<Expression> readTypedParameter();

private:
    struct Binary {
        Operator operation = Operator::Add;
        int level = 0; ///< higher binds tighter; 0: no operator
        int length = 1;
    };

    /// Guards the reader's own recursion.
    class Level {
    public:
        explicit Level(ExpressionReader& reader);
        ~Level() { --reader_.depth_; }
        Q_DISABLE_COPY_MOVE(Level)

    private:
        ExpressionReader& reader_;
    };

    [[nodiscard]] Binary peekBinary() const;
    [[nodiscard]] Binary peekSymbol() const;
    [[nodiscard]] bool groupIsCompared() const;
    Expression readBinary(int lowestLevel);
    Expression readNot();
    Expression readPower();
    Expression readSigned();
    Expression operation(Operator which, const Span& span, std::vector<Expression> operands, int height);
    void warnOfPrecedence(const Expression& result);
    void rise(int height, const Span& span);

    // In terms.cpp
    Expression readGroup();
    Expression readNumber();
    Expression readString();
    Expression readAmpervariable();
    Expression readStar();
    Expression readWord();
    Expression readCall(Expression name);
    Expression readDollarName();
    Expression readIndirection();
    void readArguments(Expression& owner, char closing);
    void readSubscripts(Expression& matrix);
    bool readSpecifier(Expression& attribute);
    std::optional<Expression> readAttribute();
    void refuseUnknownClass(QStringView word) const;

    Cursor& cursor_;
    Dialect dialect_;
    bool cards_;
    std::vector<Diagnostic>& diagnostics_;
    Mode mode_ = Mode::Arithmetic;
    bool inComparand_ = false;
    int depth_ = 0;
    int height_ = 0; ///< the height of the expression tree that was read last
};

} // namespace gpss
