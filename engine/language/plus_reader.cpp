#include "engine/language/plus_reader.h"

#include "engine/language/expression_reader.h"
#include "engine/language/fields.h"
#include "engine/language/words.h"
#include "engine/source/limits.h"

#include <algorithm>

namespace gpss {
namespace {

bool isLibraryName(std::string_view name) {
    return isWorldDistribution(name) ||
           std::ranges::any_of(libraryProcedures(), [&](const ProcedureInfo& each) {
               return each.name == name && (each.dialects & kWorld) != 0;
           });
}

class PlusReader {
public:
    PlusReader(Cursor& cursor, Statement& definition, std::vector<Diagnostic>& diagnostics)
        : cursor_(cursor), definition_(definition), diagnostics_(diagnostics), lastEnd_(cursor.mark()) {}

    void read() {
        try {
            readHeading();
            definition_.body.push_back(readStatement(1));
        } catch (SyntaxError& error) {
            record(std::move(error));
            skipDefinition();
        }
    }

private:
    using Form = PlusStatement::Form;

    void record(SyntaxError error) {
        definition_.isBroken = true;
        if (std::ssize(diagnostics_) <= 2 * kMaxSyntaxErrors)
            diagnostics_.push_back(std::move(error.diagnostic));
    }

    Expression readExpression() { return ExpressionReader(cursor_, Dialect::World, diagnostics_).read(); }

    Expression readName() {
        cursor_.skipBlanks();
        cursor_.countTerm();
        if (!isNameStart(cursor_.peek()))
            fail(cursor_.spanAhead(), say("missing-name", "a name was expected here"));
        const Span span = cursor_.spanAhead(cursor_.peekWord().size());
        const QStringView word = cursor_.takeWord();
        if (snaSpelledBy(Key(word), Dialect::World))
            fail(span, attributeAsName(word));
        return nameAt(span, word.toString().toUpper());
    }

    void readHeading() {
        const Expression name = readName();
        definition_.label = {name.text, name.span};
        if (isLibraryName(Key(name.text)))
            record(
                {{Severity::Error, name.span,
                  say("reserved-name", "%1 is a procedure of the library\nChoose another name, such as %1_.")
                      .arg(name.text)}});
        cursor_.expect('(');
        if (cursor_.take(')'))
            return;
        do {
            const Expression argument = readName();
            definition_.operands.push_back({argument, 0, argument.text, argument.span});
        } while (cursor_.take(','));
        cursor_.expect(')');
    }

    /// Between statements, the comments of the rest of the model are allowed too.
    void skipToStatement() {
        for (cursor_.skipBlanks();
             cursor_.peek() == ';' || (cursor_.peek() == '*' && cursor_.isFirstOnLine());
             cursor_.skipBlanks())
            cursor_.skipRestOfLine();
    }

    /// Whether the text goes on with a block or a command, which shows that an END was forgotten.
    [[nodiscard]] bool atModelStatement() const {
        if (!cursor_.isFirstOnLine())
            return false;
        const QStringView line = cursor_.rest().left(cursor_.rest().indexOf('\n'));
        const Fields fields = splitFields(line, Dialect::World);
        if (!fields.verb || !fields.verb->isIn(Dialect::World) || fields.verb->verb == Verb::Return)
            return false;
        const QStringView label = fields.label.in(line);
        if (!label.isEmpty() &&
            (!isName(label) || listed(Key(label), "TEMPORARY RETURN GOTO BEGIN ELSE THEN DO")))
            return false;
        const QStringView after = line.mid(fields.verbWord.end()).trimmed();
        const bool isProcedure = listed(fields.verb->name, "OPEN CLOSE READ WRITE SEEK EXIT");
        return after.isEmpty() || !isOneOf(after.front(), isProcedure ? u"(=[:" : u"=[:");
    }

    void skipDefinition() {
        do {
            cursor_.skipRestOfLine();
            lastEnd_ = cursor_.mark();
            try {
                cursor_.skipBlanks();
            } catch (const SyntaxError&) {
                return; // An open comment runs to the end of the file.
            }
        } while (!cursor_.atEnd() && !atModelStatement());
        cursor_.goBack(lastEnd_);
    }

    void endStatement() {
        const Cursor::Mark end = cursor_.mark();
        Span gap = cursor_.spanAhead(0);
        if (cursor_.take(';')) {
            lastEnd_ = cursor_.mark();
            return;
        }
        if (cursor_.mark().line == end.line && !cursor_.atEnd() &&
            !listed(Key(cursor_.peekWord()), "END ELSE"))
            cursor_.failOnUnexpected(";");
        record({{Severity::Error, gap, say("missing-semicolon", "a PLUS statement must end with ;"),
                 Fix{gap, ";"}}});
        cursor_.goBack(lastEnd_ = end);
    }

    void expectKeyword(std::string_view keyword) {
        if (!cursor_.takeKeyword(keyword))
            cursor_.failOnUnexpected(keyword);
    }

    /// After a fault, goes on from the next statement, or from a BEGIN, so that its END still matches.
    void skipStatement(const Cursor::Mark& start) {
        if (cursor_.mark().position == start.position && !cursor_.atEnd())
            cursor_.advance(std::max<qsizetype>(cursor_.peekWord().size(), 1));
        for (cursor_.skipBlanks(); !cursor_.atEnd() && !cursor_.take(';'); cursor_.skipBlanks()) {
            if (listed(Key(cursor_.peekWord()), "BEGIN END") || atModelStatement())
                break;
            cursor_.advance(std::max<qsizetype>(cursor_.peekWord().size(), 1));
        }
        lastEnd_ = cursor_.mark().line == start.line ? cursor_.mark() : start;
    }

    void readSequence(PlusStatement& sequence, int depth) {
        lastEnd_ = cursor_.mark();
        for (skipToStatement(); !cursor_.takeKeyword("END"); skipToStatement()) {
            if (hasRunOut_ || cursor_.atEnd() || atModelStatement()) {
                if (!std::exchange(hasRunOut_, true))
                    record({{Severity::Error, sequence.span,
                             say("missing-end", "this BEGIN has no END\nClose it with END; before the next "
                                                "block or command.")}});
                cursor_.goBack(lastEnd_);
                return;
            }
            const Cursor::Mark start = cursor_.mark();
            try {
                sequence.body.push_back(readStatement(depth + 1));
            } catch (SyntaxError& error) {
                if (isTooDeep_ || cursor_.isExhausted() || std::ssize(diagnostics_) >= kMaxSyntaxErrors)
                    throw;
                record(std::move(error));
                skipStatement(start);
            }
            if (hasRunOut_)
                return;
        }
        endStatement();
    }

    void readTemporary(PlusStatement& statement) {
        if (!cursor_.takeKeyword("MATRIX")) {
            statement.form = Form::Temporary;
            do {
                statement.expressions.push_back(readName());
            } while (cursor_.take(','));
            return;
        }
        statement.form = Form::TemporaryMatrix;
        Expression& matrix = statement.expressions.emplace_back(readName());
        matrix.form = Expression::Form::Element;
        cursor_.expect('[');
        do {
            matrix.children.push_back(readExpression());
        } while (cursor_.take(','));
        cursor_.expect(']');
    }

    void readControlled(PlusStatement& statement, std::string_view keyword, int depth) {
        statement.expressions.push_back(readExpression());
        expectKeyword(keyword);
        statement.body.push_back(readStatement(depth + 1));
    }

    void readElse(PlusStatement& statement, int depth) {
        const Cursor::Mark end = cursor_.mark();
        skipToStatement();
        if (cursor_.takeKeyword("ELSE"))
            statement.body.push_back(readStatement(depth + 1));
        else
            cursor_.goBack(end);
    }

    void readAssignmentOrCall(PlusStatement& statement) {
        if (!isNameStart(cursor_.peek()) || listed(Key(cursor_.peekWord()), "END ELSE THEN DO"))
            cursor_.failOnUnexpected();
        const Expression& target = statement.expressions.emplace_back(
            ExpressionReader(cursor_, Dialect::World, diagnostics_).readTerm());
        if (target.form == Expression::Form::Attribute)
            fail(target.span,
                 say("read-only-attribute", "PLUS cannot assign to an attribute\n"
                                            "Return the value, and store it with SAVEVALUE or ASSIGN."));
        statement.form = target.form == Expression::Form::Call ? Form::Call : Form::Assignment;
        if (statement.form == Form::Assignment) {
            cursor_.expect('=');
            statement.expressions.push_back(readExpression());
        }
    }

    [[nodiscard]] bool atLabel() const {
        const QStringView word = cursor_.peekWord();
        int ahead = static_cast<int>(word.size());
        while (isOneOf(cursor_.peek(ahead), u" \t"))
            ++ahead;
        return !word.isEmpty() && cursor_.peek(ahead) == ':';
    }

    void readSimpleStatement(PlusStatement& statement) {
        if (cursor_.takeKeyword("TEMPORARY")) {
            readTemporary(statement);
        } else if (cursor_.takeKeyword("GOTO")) {
            statement.form = Form::Goto;
            statement.expressions.push_back(readName());
        } else if (cursor_.takeKeyword("RETURN")) {
            statement.form = Form::Return;
            cursor_.skipBlanks();
            if (cursor_.peek() != ';')
                statement.expressions.push_back(readExpression());
        } else {
            readAssignmentOrCall(statement);
        }
        endStatement();
    }

    PlusStatement readStatement(int depth) {
        skipToStatement();
        cursor_.countTerm();
        PlusStatement statement{.span = cursor_.spanAhead(cursor_.peekWord().size())};
        if (depth > kMaxNesting) {
            isTooDeep_ = true;
            fail(statement.span, nestedTooDeeply());
        }
        if (cursor_.takeKeyword("BEGIN")) {
            readSequence(statement, depth);
        } else if (cursor_.takeKeyword("IF")) {
            statement.form = Form::If;
            readControlled(statement, "THEN", depth);
            readElse(statement, depth);
        } else if (cursor_.takeKeyword("WHILE")) {
            statement.form = Form::While;
            readControlled(statement, "DO", depth);
        } else if (atLabel()) {
            statement.form = Form::Labelled;
            statement.expressions.push_back(readName());
            cursor_.expect(':');
            statement.body.push_back(readStatement(depth + 1));
        } else {
            readSimpleStatement(statement);
        }
        return statement;
    }

    Cursor& cursor_;
    Statement& definition_;
    std::vector<Diagnostic>& diagnostics_;
    Cursor::Mark lastEnd_; ///< the end of the last statement that was surely PLUS
    bool hasRunOut_ = false;
    bool isTooDeep_ = false;
};

} // namespace

void readPlusDefinition(Cursor& cursor, Statement& definition, std::vector<Diagnostic>& diagnostics) {
    PlusReader(cursor, definition, diagnostics).read();
}

} // namespace gpss
