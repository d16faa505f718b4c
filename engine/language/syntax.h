#pragma once

// The syntax tree: a model as it is written. Names and keywords are in upper case. "On cards" means in
// GPSS/360 and GPSS/H, whose statements are laid out as on punched cards.
//
// - Operands stand at their positions A, B, C…; an omitted one is Empty, and trailing ones are left out.
// - A keyword is a Name: also `PR` in PREEMPT, ALTER, REMOVE and SCAN, a FUNCTION's `C24`, a TABLE's `IA`
//   and `RT`, and the kinds of EQU, REALLOCATE and PRINT. PRIORITY's `BUFFER` is given as `BU`.
// - The SNA class of COUNT and SELECT is an Attribute with no children. A weighted TABLE's `W10` is the
//   Attribute W.
// - On cards, a block that follows a START and repeats a block's label redefines it, and has no number.
// - A signed literal is one Number, and so is the constant `K10`. TRANSFER's `.X1` is X1.
// - A typed parameter (`1PH`, `NAME$PF`, `(NAME)PL`) is the Attribute P with that cell, and with the type
//   in `text`. It names the parameter. `PH1` stands for the parameter's value, and its `text` is empty.
// - A name declared by `CHAR*n` has n in `number`.
// - The target of INITIAL is an Attribute (X, Ls, Mx) or a Name. CLEAR lists the Attributes that it spares.
// - Macros, INCLUDE and OPERCOL leave no statement, and nothing after END is read. What a macro expands to
//   has the span of its call.

#include "engine/language/vocabulary.h"
#include "engine/source/diagnostic.h"
#include "engine/source/source_file.h"

#include <QString>

#include <algorithm>
#include <optional>
#include <vector>

namespace gpss {

// clang-format off
enum class Operator : std::uint8_t {
    Negate, Not, Power, Multiply, Divide, Quotient, Remainder, Add, Subtract,
    Less, LessEqual, Greater, GreaterEqual, Equal, NotEqual, And, Or,
};
// clang-format on

struct Expression {
    enum class Form : std::uint8_t {
        Empty,
        Number,
        String,
        Name,      ///< also a keyword, or an ampervariable with its `&`
        Attribute, ///< children: the specifier, if it has one (`Q*2` has P2), then a matrix's row and column
        Operation, ///< one or two children
        Call,      ///< `text(children)`
        Element,   ///< `text[children]`, or `&text(child)`
        Here,      ///< the `*` of the block address `*+2`
    };

    Form form = Form::Empty;
    Operator operation = Operator::Add;
    Sna sna = Sna::P;
    Cell cell = Cell::Default;
    bool isInteger = false;
    bool parenthesised = false;
    double number = 0;
    QString text;
    Span span; ///< of a Name, Call or Element: the name alone
    std::vector<Expression> children;

    [[nodiscard]] bool isEmpty() const { return form == Form::Empty; }
    [[nodiscard]] bool isName() const { return form == Form::Name; }
    [[nodiscard]] bool isNumber() const { return form == Form::Number; }
    [[nodiscard]] bool isAttribute(Sna which) const { return form == Form::Attribute && sna == which; }
    [[nodiscard]] bool isWord(const char* word) const { return isName() && text == QLatin1String(word); }
};

/// Whether `test` holds for the expression or for any part of it.
template <class Test>
bool hasPart(const Expression& expression, const Test& test) {
    return test(expression) || std::ranges::any_of(expression.children, [&](const Expression& child) {
               return hasPart(child, test);
           });
}

/// Calls `visit` for the expression, and then for each part of it.
template <class Visit>
void forEachPart(const Expression& expression, const Visit& visit) {
    visit(expression);
    for (const Expression& child : expression.children)
        forEachPart(child, visit);
}

/// Builds a vector by moving its elements, which an initializer list would copy.
template <class Item, class... Others>
std::vector<Item> listOf(Item first, Others... others) {
    std::vector<Item> list;
    list.reserve(1 + sizeof...(others));
    list.push_back(std::move(first));
    (list.push_back(std::move(others)), ...);
    return list;
}

struct Operand {
    Expression value;
    char suffix = 0; ///< `+` or `-`, as in `ASSIGN Total+,1`
    QString text;    ///< as typed
    Span span;
};

struct Word {
    QString text;
    Span span;
};

struct FunctionPoint {
    double x = 0; ///< NaN where X is computed
    Expression y;
    Span span;
    Expression computedX = {}; ///< a name or an expression; empty where X is a number
};

struct PlusStatement {
    enum class Form : std::uint8_t {
        Sequence,        ///< body
        Temporary,       ///< expressions: the names
        TemporaryMatrix, ///< expressions: one Element, whose children are the sizes
        Assignment,      ///< expressions: the target, the value
        Call,            ///< expressions: the call
        If,              ///< expressions: the condition; body: then, and perhaps else
        While,           ///< expressions: the condition; body: one statement
        Goto,            ///< expressions: the label's name
        Labelled,        ///< expressions: the label's name; body: one statement
        Return,          ///< expressions: the value, if any
    };

    Form form = Form::Sequence;
    Span span;
    std::vector<Expression> expressions;
    std::vector<PlusStatement> body;
};

template <class Visit>
void forEachPart(const std::vector<PlusStatement>& body, const Visit& visit) {
    for (const PlusStatement& statement : body) {
        for (const Expression& expression : statement.expressions)
            forEachPart(expression, visit);
        forEachPart(statement.body, visit);
    }
}

/// A block, a command or a PLUS definition. Statements that define or set several things at once
/// (`STORAGE S1,2/S2,3`, `INITIAL X1-X3,5`) are given as one statement for each.
struct Statement {
    Verb verb = Verb::Simulate;
    Span span;  ///< of the verb
    Word label; ///< of a procedure: its name; digits where a number labels a definition
    Condition condition = Condition::None;
    /// Of a procedure: its arguments. Of LET, BLET and DO: the target, then the values. Of PUTPIC and
    /// GETLIST: the file, the END label, then the list.
    std::vector<Operand> operands;
    QString comment;                   ///< without its marker and directives
    std::optional<double> lineNumber;  ///< the leading number, unless it is the label
    int blockNumber = 0;               ///< from 1; 0 if it is no block, or a later one replaces it
    int lastLine = 0;                  ///< past `span.line` if points, pictures or PLUS text follow
    bool isBroken = false;             ///< it has a syntax error, so parts of it may be missing
    std::vector<double> draws;         ///< `;@draws`
    std::vector<FunctionPoint> points; ///< FUNCTION
    std::vector<QString> picture;      ///< PUTPIC and BPUTPIC
    std::vector<PlusStatement> body;   ///< PROCEDURE and EXPERIMENT

    [[nodiscard]] const VerbInfo& info() const { return infoOf(verb); }
    /// The value of operand `index`, or an empty expression.
    [[nodiscard]] const Expression& operand(std::size_t index) const;
    /// What operand `index` names here, given the condition and the mode (of GATE, TRANSFER, JOIN…).
    /// None for a plain value or a keyword.
    [[nodiscard]] Kind kindOfOperand(std::size_t index) const;
    [[nodiscard]] bool isKeyword(std::size_t index) const;
    /// Whether it is a PROCEDURE or an EXPERIMENT.
    [[nodiscard]] bool isPlus() const { return verb == Verb::Procedure || verb == Verb::Experiment; }
};

enum class LineKind : std::uint8_t { Blank, Comment, Statement, FunctionPoints, Plus, Verbatim };

/// The settings that a model gives in comments which start with `;@`.
struct Directives {
    std::optional<Dialect> dialect;
    std::optional<Scheduler> scheduler;
    std::optional<bool> modernGenerator;
    std::optional<bool> readsDataAsWorld;
    bool fifoTies = false;
};

struct ParsedModel {
    std::vector<SourceFile> files; ///< indexed by `Span::file`
    Dialect dialect = Dialect::World;
    Scheduler scheduler = Scheduler::Chains;
    std::optional<bool> modernGenerator; ///< as an option or a directive says
    Directives directives;
    std::vector<Statement> statements; ///< in the order of the text, with INCLUDEs and macros expanded
    std::vector<LineKind> lineKinds;   ///< of file 0; line n is at n - 1
    std::vector<Diagnostic> diagnostics;

    /// The blocks in the order of their numbers.
    [[nodiscard]] std::vector<const Statement*> blocks() const;
    [[nodiscard]] bool readsDataAsWorld() const {
        return directives.readsDataAsWorld.value_or(files.front().fromContainer);
    }
};

/// The fix that puts a line above all the others of the model.
inline Fix lineAtTop(const std::string& line) {
    return {{0, 1, 1, 0}, line + '\n'};
}

std::vector<const Statement*> pointersTo(const std::vector<Statement>& statements);

/// Puts diagnostics in the order of the text.
void sortByPlace(std::vector<Diagnostic>& diagnostics);
/// Null if there is no error.
const Diagnostic* firstErrorOf(const std::vector<Diagnostic>& diagnostics);
bool hasErrors(const std::vector<Diagnostic>& diagnostics);

} // namespace gpss
