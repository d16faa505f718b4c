#pragma once

#include "engine/model/expr.h"
#include "engine/model/scope.h"

namespace gpss {

/// An argument or a temporary of a procedure.
struct Local {
    std::uint32_t slot = 0;
    std::vector<std::int64_t> extents; ///< if it is a matrix
};
using Locals = std::map<QString, Local>;

class ExpressionCompiler {
public:
    /// What becomes of fractions.
    enum class Arithmetic : std::uint8_t {
        Usual,     ///< the dialect's
        Whole,     ///< a VARIABLE of the older dialects truncates after each operation
        Real,      ///< an FVARIABLE never does
        Untouched, ///< not even attributes are truncated
    };

    explicit ExpressionCompiler(Scope& scope, const Locals* locals = nullptr,
                                Arithmetic arithmetic = Arithmetic::Usual)
        : scope_(scope), locals_(locals), arithmetic_(arithmetic) {}

    /// A number for arithmetic or a time: a bare name must have been given a value.
    Expr term(const Expression& expression);
    /// A value that is only passed on: a bare name may stand for an entity.
    Expr datum(const Expression& expression);
    /// A value that PLUS copies, which may even be UNSPECIFIED.
    Expr copied(const Expression& expression);
    /// A reference to the entity of this kind that `number` names.
    Expr reference(Kind kind, const Expression& number, Cell cell = Cell::Default);
    /// The place in which an assignment or an INITIAL stores its value.
    Expr target(const Expression& expression);
    /// An SNA with its fraction, even in a dialect that truncates. The entity's number or name may be
    /// missing, as in operand E of SELECT.
    Expr attribute(const Expression& expression);
    Expr call(const Expression& expression, bool isExperiment = false);

    /// The block that `*` stands for.
    void setBlock(int block) { block_ = block; }
    /// The type of cell for an entity of this kind: the `written` one, or else the dialect's default.
    [[nodiscard]] Cell cellOf(Kind kind, Cell written) const;

private:
    Expr name(const Expression& expression, Op op);
    Expr operation(const Expression& expression);
    Expr element(const Expression& expression);
    Expr libraryCall(const Expression& expression, std::size_t index);
    Expr distributionCall(const Expression& expression, std::size_t index);
    Expr procedureCall(const Expression& expression, bool isExperiment);
    bool hasArguments(const Expression& call, int count);
    [[nodiscard]] const Local* localNamed(const QString& name) const;

    Scope& scope_;
    const Locals* locals_;
    Arithmetic arithmetic_;
    int block_ = 0;
};

/// An operation on one or two operands. Constants are folded.
Expr combine(Op op, std::vector<Expr> operands);

} // namespace gpss
