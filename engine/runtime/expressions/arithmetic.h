#pragma once

// What each operator gives. The operands of blocks and the code of procedures both compute with these.

#include "engine/runtime/state/faults.h"

#include <cmath>

namespace gpss::runtime {

[[noreturn]] GPSS_COLD void failOverflow(char sign, double left, double right);
GPSS_COLD Value divideByZero(State& s, double dividend);
/// The quotient or the remainder of any two numbers, each without its fraction.
Value divideAnyWholes(State& s, Op op, double left, double right);

GPSS_HOT double finite(double result, char sign, double left, double right) {
    if (!std::isfinite(result)) [[unlikely]]
        failOverflow(sign, left, right);
    return result;
}

GPSS_HOT bool areOrdinaryWholes(double left, double right) {
    return right >= 1 && right <= kLargestWhole && left >= 0 && left <= kLargestWhole;
}

GPSS_HOT Value divideOrdinaryWholes(Op op, double left, double right) {
    const auto dividend = static_cast<std::int64_t>(left);
    const auto divisor = static_cast<std::int64_t>(right);
    return Value::integer(op == Op::Remainder ? dividend % divisor : dividend / divisor);
}

GPSS_HOT Value divideWholes(State& s, Op op, double left, double right) {
    if (!areOrdinaryWholes(left, right)) [[unlikely]]
        return divideAnyWholes(s, op, left, right);
    return divideOrdinaryWholes(op, left, right);
}

/// Whether a comparison, an AND or an OR is true.
template <Op kOp>
GPSS_HOT bool isTrue(double a, double b) {
    switch (kOp) {
    case Op::Less: return a < b;
    case Op::LessEqual: return a <= b;
    case Op::Greater: return a > b;
    case Op::GreaterEqual: return a >= b;
    case Op::Equal: return a == b;
    case Op::NotEqual: return a != b;
    case Op::And: return a != 0 && b != 0;
    default: return a != 0 || b != 0;
    }
}

template <Op kOp>
GPSS_HOT Value compute(State& s, Value left, Value right) {
    const double a = left.number;
    const double b = right.number;
    if constexpr (kOp == Op::Add)
        return {finite(a + b, '+', a, b), commonType(left, right)};
    else if constexpr (kOp == Op::Subtract)
        return {finite(a - b, '-', a, b), commonType(left, right)};
    else if constexpr (kOp == Op::Multiply)
        return {finite(a * b, '#', a, b), commonType(left, right)};
    else if constexpr (kOp == Op::Power)
        return Value::real(finite(std::pow(a, b), '^', a, b));
    else if constexpr (kOp == Op::Divide)
        return b == 0 ? divideByZero(s, a) : Value::real(finite(a / b, '/', a, b));
    else if constexpr (kOp == Op::DivideByType)
        return commonType(left, right) == Value::kInteger ? divideWholes(s, Op::Quotient, a, b)
                                                          : compute<Op::Divide>(s, left, right);
    else if constexpr (kOp == Op::Quotient || kOp == Op::Remainder)
        return divideWholes(s, kOp, a, b);
    else
        return Value::integer(isTrue<kOp>(a, b));
}

template <Op kOp>
GPSS_HOT Value compute(Value value) {
    if constexpr (kOp == Op::Negate)
        return {-value.number, commonType(value, value)};
    else if constexpr (kOp == Op::Not)
        return Value::integer(value.number == 0);
    else
        return Value::integer(std::trunc(value.number));
}

} // namespace gpss::runtime
