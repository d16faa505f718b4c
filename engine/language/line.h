#pragma once

#include "engine/language/cursor.h"
#include "engine/language/fields.h"
#include "engine/language/syntax.h"

namespace gpss {

/// A line that holds a statement, with all that the readers of its parts need.
struct Line {
    QStringView text;
    Origin origin;
    Fields fields;
    Dialect dialect;
    std::vector<Diagnostic>& diagnostics;

    [[nodiscard]] const Rules& rules() const { return rulesOf(dialect); }
    [[nodiscard]] bool isCard() const { return rules().cardSyntax; }
    [[nodiscard]] Span span(const Field& field) const { return origin.span(field.start, field.length); }
    [[nodiscard]] QString typed(const Field& field) const { return field.in(text).toString(); }
    [[nodiscard]] Cursor cursor(const Field& field) const { return {text, field.start, field.end(), origin}; }

    /// From the first operand to the last.
    [[nodiscard]] Field allOperands() const {
        if (fields.operands.empty())
            return {fields.verbWord.end(), 0};
        const int start = fields.operands.front().start;
        return {start, fields.operands.back().end() - start};
    }

    /// Runs one part of the reading of `statement`. After a syntax error in it, the other parts are still
    /// read.
    template <class Part>
    void attempt(Statement& statement, const Part& part) const {
        try {
            part();
        } catch (SyntaxError& error) {
            statement.isBroken = true;
            diagnostics.push_back(std::move(error.diagnostic));
        }
    }
};

/// Makes an operand of `value`, which was read from `start` up to the cursor.
inline Operand operandFrom(Expression value, const Cursor& cursor, const Cursor::Mark& start) {
    return {std::move(value), 0, cursor.textFrom(start).toString(), cursor.spanFrom(start)};
}

/// Reads the verb, the label and the condition. Nothing if the line has no verb of the dialect.
std::optional<Statement> readHead(const Line& line);

/// Reads operands that the table describes.
void readOperands(const Line& line, Statement& statement);
void checkInitialTarget(const Operand& target);

/// Whether the line is a STORAGE, INITIAL or CLEAR that lists its targets, as cards do.
bool listsTargets(const Line& line, const Statement& head);
/// Gives a statement for each target; CLEAR stays one.
std::vector<Statement> readTargetList(const Line& line, const Statement& head);

/// Reads the operands of LET, DO, PUTPIC, GETLIST and their blocks. Gives the number of picture lines.
int readControlOperands(const Line& line, Statement& statement);

} // namespace gpss
