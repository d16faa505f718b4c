#pragma once

// Evaluates operands and expressions for the active transaction. Evaluating may create entities and
// parameters, so do not keep a reference into their vectors across it.

#include "engine/runtime/expressions/names.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/work.h"
#include "engine/source/limits.h"

namespace gpss::runtime {

Value evaluateInGeneral(State& s, const Expr& expr);

/// The cell of a row of parameters that has this binding. No test is needed: without a binding or a row, this
/// is a cell that is always unspecified, and so has the number 0.
GPSS_HOT Index boundCell(const State& s, Index row, std::uint32_t binding) {
    return row + s.bindings[binding];
}

/// The active transaction's parameter with this binding, which is unspecified if no transaction is active.
/// The read is not noted, so the caller may use the value only if `s.reads` is off.
GPSS_HOT const Value& boundParameter(const State& s, std::uint32_t binding) {
    return s.cells[boundCell(s, s.transactions[s.active].row, binding)];
}

GPSS_HOT Value evaluate(State& s, const Expr& expr) {
    if (expr.op == Op::Constant)
        return expr.constant;
    if (expr.op == Op::Parameter) {
        const Value& value = boundParameter(s, expr.binding);
        if (value.isSpecified() && !s.reads.isOn) [[likely]]
            return value;
    }
    return evaluateInGeneral(s, expr);
}

GPSS_HOT double numberOf(State& s, const Expr& expr) {
    return evaluate(s, expr).number;
}

/// The position of an entity that exists and is named outright or by a parameter. It is 0 in any other case.
GPSS_HOT Index findEntityQuickly(const State& s, const Expr& reference) {
    if (const Index bound = s.bindings[reference.binding]; bound != 0 || s.reads.isOn)
        return bound;
    const double number = boundParameter(s, reference.numberBinding).number;
    return s.directory(reference.kind, reference.cell).findQuickly(number);
}

Index resolve(State& s, const Expr& reference);

/// The position of the entity that a reference names now.
GPSS_HOT Index entityOf(State& s, const Expr& reference) {
    if (const Index found = findEntityQuickly(s, reference); found != 0) [[likely]]
        return found;
    return resolve(s, reference);
}

/// Whether the model has given the name a value, which can be used with no more ado.
GPSS_HOT bool isPlainValue(const State& s, const NameState& name) {
    return name.value.isSpecified() && !name.isSystemNumber && !s.reads.isOn;
}

GPSS_HOT std::int64_t wholeOf(State& s, const Expr& expr) {
    return wholeOf(numberOf(s, expr));
}
GPSS_HOT std::int64_t wholeOr(State& s, const Expr& expr, std::int64_t omitted) {
    return expr.isEmpty() ? omitted : wholeOf(s, expr);
}

/// An operand of a command that must be at least 1.
std::int64_t positiveOperand(State& s, const Instruction& command, const Expr& operand);

/// While this object lives, another transaction (or none) is the active one.
class ActingFor {
public:
    GPSS_HOT ActingFor(State& s, Index id) : s_(s), saved_(std::exchange(s.active, id)) {}
    ActingFor(const ActingFor&) = delete;
    ActingFor& operator=(const ActingFor&) = delete;
    GPSS_HOT ~ActingFor() { s_.active = saved_; }

private:
    State& s_;
    Index saved_;
};

/// Evaluates as if another transaction were the active one.
Value evaluateFor(State& s, Index id, const Expr& expr);
/// Stops the run if no transaction is active.
const Transaction& activeTransactionOf(const State& s);

/// Whether `a relation b` is true. No relation at all means E, and MIN and MAX hold for equal values.
GPSS_HOT bool holds(Condition relation, double a, double b) {
    // A mask of the outcomes that satisfy the relation spares the processor a branch on the values.
    constexpr unsigned kLess = 1;
    constexpr unsigned kEqual = 2;
    constexpr unsigned kGreater = 4;
    unsigned trueWhen = kEqual;
    switch (relation) {
    case Condition::Ne: trueWhen = kLess | kGreater; break;
    case Condition::G: trueWhen = kGreater; break;
    case Condition::Ge: trueWhen = kGreater | kEqual; break;
    case Condition::L: trueWhen = kLess; break;
    case Condition::Le: trueWhen = kLess | kEqual; break;
    default: break;
    }
    return ((trueWhen >> ((a >= b ? 1 : 0) + (a > b ? 1 : 0))) & 1) != 0;
}

/// Stores in a name, a local, a parameter, a savevalue, a switch or a matrix element.
void store(State& s, const Expr& target, Value value);
/// The matrix element that `reference` names. `matrix` receives the position of the matrix.
Value& elementOf(State& s, const Expr& reference, Index& matrix);
Value& elementAt(State& s, Index matrix, std::span<const std::int64_t> indices);

/// Notes an attribute of the transaction on which the outcome of the attempt depends.
void noteOwnAttribute(State& s, std::uint64_t key, double value);

/// While this object lives, it counts one level of variables, functions and procedures inside one another.
class Nesting {
public:
    GPSS_HOT Nesting(State& s, int height) : s_(s), height_(height) {
        if (s.depth >= kDeepest || s.height >= kTallest) [[unlikely]]
            failTooDeep();
        spend(s, cost::kCall);
        ++s.depth;
        s.height += height;
    }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    GPSS_HOT ~Nesting() {
        --s_.depth;
        s_.height -= height_;
    }

    [[noreturn]] static void failTooDeep();

private:
    static constexpr int kDeepest = kMaxEvaluationDepth;
    /// Keeps the recursion within a thread's stack, however tall each expression is.
    static constexpr int kTallest = 4 * kMaxEvaluationDepth;

    State& s_;
    int height_;
};

} // namespace gpss::runtime
