#pragma once

// Evaluating for the active transaction. It may make entities and parameters, so references into their
// vectors do not survive it.

#include "engine/runtime/names.h"
#include "engine/runtime/work.h"
#include "engine/source/limits.h"

namespace gpss::runtime {

/// The largest count, amount or entity number.
inline constexpr double kLargestWhole = 1e15;

Value evaluateInGeneral(State& s, const Expr& expr);

GPSS_HOT Value evaluate(State& s, const Expr& expr) {
    if (expr.op == Op::Constant)
        return expr.constant;
    if (expr.op == Op::Parameter) {
        // With no binding, no row or no transaction, this reads a cell that holds nothing.
        const Value& value = s.cells[s.transactions[s.active].row + s.bindings[expr.binding]];
        if (value.isSpecified() && !s.reads.isOn) [[likely]]
            return value;
    }
    return evaluateInGeneral(s, expr);
}

GPSS_HOT double numberOf(State& s, const Expr& expr) {
    return evaluate(s, expr).number;
}

Index resolve(State& s, const Expr& reference);

/// The position of the entity that a reference names now.
GPSS_HOT Index entityOf(State& s, const Expr& reference) {
    const Index bound = s.bindings[reference.binding];
    return bound != 0 ? bound : resolve(s, reference);
}

[[noreturn]] void failTooLarge(double number);

/// Truncated toward zero.
GPSS_HOT std::int64_t wholeOf(double number) {
    if (!(number >= -kLargestWhole && number <= kLargestWhole)) [[unlikely]]
        failTooLarge(number);
    return static_cast<std::int64_t>(number);
}
GPSS_HOT std::int64_t wholeOf(State& s, const Expr& expr) {
    return wholeOf(numberOf(s, expr));
}
GPSS_HOT std::int64_t wholeOr(State& s, const Expr& expr, std::int64_t omitted) {
    return expr.isEmpty() ? omitted : wholeOf(s, expr);
}

/// Makes another transaction, or none, the active one while it lives.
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
/// Stops the run if there is none.
const Transaction& activeTransactionOf(const State& s);

/// `a` stands on the left. MIN and MAX hold for equal values.
GPSS_HOT bool holds(Condition relation, double a, double b) {
    // Bit 0 is for "less", bit 1 for "equal" and bit 2 for "greater".
    constexpr std::array<unsigned char, 9> kTrueWhen{2, 2, 5, 4, 6, 1, 3, 2, 2};
    const int order = (a >= b ? 1 : 0) + (a > b ? 1 : 0);
    return ((kTrueWhen[static_cast<std::size_t>(relation)] >> order) & 1) != 0;
}

/// Stores in a name, a local, a parameter, a savevalue, a switch or a matrix element.
void store(State& s, const Expr& target, Value value);
/// The cell for `reference`'s indices, which follow its first argument.
Value& elementOf(State& s, const Expr& reference, Index& matrix);
Value& elementAt(State& s, Index matrix, std::span<const std::int64_t> indices);

/// Note what a blocked transaction will depend on.
void noteCause(State& s, Cause cause);
void notePersonal(State& s, std::uint64_t key, double value);

/// Counts one level of variables, functions and procedures inside one another, while it lives.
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
