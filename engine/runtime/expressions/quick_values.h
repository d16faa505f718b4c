#pragma once

// The quick way to the values of the commonest operands.
//
// Evaluating in general walks a tree, and allows at each node for errors, for entities that have yet to be
// created and for reads that must be noted. The functions here allow for none of that. Where anything is out
// of the ordinary they give an unspecified value, having changed nothing, and the caller evaluates in
// general. They may be called only while `s.reads` is off. `row` is that of the active transaction's
// parameters.

#include "engine/runtime/expressions/evaluate.h"

namespace gpss::runtime {

/// The value of a function that picks a number from a list by a parameter.
GPSS_HOT Value listedValue(const State& s, Index row, std::uint32_t binding) {
    const Index function = s.bindings[binding];
    if (function == 0) [[unlikely]]
        return {};
    const FunctionTable& table = *s.functions[function].table;
    const double argument = s.cells[boundCell(s, row, table.listBinding)].number;
    // Any other function has a `listEnd` of 0.
    if (!(argument >= 1 && argument <= table.listEnd))
        return {};
    const auto point = static_cast<std::int64_t>(argument);
    if (static_cast<double>(point) != argument) [[unlikely]]
        return {};
    return Value::real(table.levels[static_cast<std::size_t>(point - 1)]);
}

/// The value of a number, a parameter, a list function or a name. `Operand` is Expr or StraightStep.
template <class Operand>
GPSS_HOT Value plainValue(const State& s, Index row, const Operand& operand) {
    if (operand.op == Op::Constant)
        return operand.constant;
    if (operand.op == Op::Parameter)
        return s.cells[boundCell(s, row, operand.binding)];
    if (operand.op == Op::Function)
        return listedValue(s, row, operand.binding);
    if (operand.op == Op::Name && isPlainValue(s, s.names[operand.index]))
        return s.names[operand.index].value;
    return {};
}

/// The value of an expression that has `steps`. This counts the same work as the walk through its tree would.
Value straightValue(State& s, Index row, const Expr& expr);

GPSS_HOT Value quickValue(State& s, Index row, const Expr& expr) {
    return expr.steps.empty() ? plainValue(s, row, expr) : straightValue(s, row, expr);
}

} // namespace gpss::runtime
