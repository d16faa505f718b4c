#include "engine/runtime/expressions/functions.h"

#include "engine/runtime/expressions/draws.h"
#include "engine/runtime/expressions/quick_values.h"
#include "engine/runtime/state/faults.h"

namespace gpss::runtime {
namespace {

GPSS_HOT Value pointOf(State& s, const FunctionTable& table, std::size_t point) {
    return table.levels.empty() ? evaluate(s, table.ys[point]) : Value::real(table.levels[point]);
}

GPSS_APART Value lookUp(State& s, const FunctionTable& table, const std::vector<double>& xs,
                        double argument) {
    const auto right = static_cast<std::size_t>(std::ranges::lower_bound(xs, argument) - xs.begin());
    if (right == xs.size())
        return pointOf(s, table, right - 1);
    if (table.type == FunctionTable::Type::Discrete || right == 0)
        return pointOf(s, table, right);
    const double low = table.levels[right - 1];
    return Value::real(low + (table.levels[right] - low) * (argument - xs[right - 1]) /
                                 (xs[right] - xs[right - 1]));
}

GPSS_APART Value drawFromFunction(State& s, const FunctionTable& table, const std::vector<double>& xs) {
    const Index index = entityOf(s, table.argument);
    Stream& stream = streamAt(s, index);
    Value value;
    if (!table.alias || s.generator != Generator::World)
        value = lookUp(s, table, xs, stream.uniform());
    else if (table.type == FunctionTable::Type::Continuous)
        value = Value::real(table.alias->interpolate(stream, table.levels));
    else
        value = pointOf(s, table, table.alias->pick(stream));
    drawn(s, index, value.number);
    return value;
}

[[noreturn]] GPSS_COLD void failListArgument(const State& s, Index function, double argument) {
    fail(say("list-function", "The argument of list function %1 is %2, but it must be from 1 to %3.")
             .arg(labelOf(s, {Kind::Function, function}))
             .arg(argument)
             .arg(s.functions[function].table->xs.size()));
}

inline Value valueAtArgument(State& s, Index function, const FunctionTable& table,
                             const std::vector<double>& xs) {
    if (table.isRandom)
        return drawFromFunction(s, table, xs);
    const double argument = numberOf(s, table.argument);
    if (table.type != FunctionTable::Type::List)
        return lookUp(s, table, xs, argument);
    if (!(argument >= 1 && argument < table.xs.back() + 1))
        failListArgument(s, function, argument);
    return pointOf(s, table, static_cast<std::size_t>(static_cast<int>(argument) - 1));
}

/// An X is computed at each use, as a Y is, so it follows an EQU that comes later or changes between runs.
GPSS_COLD Value valueWithComputedXs(State& s, Index function, const FunctionTable& table) {
    std::vector<double> xs;
    for (const Expr& written : table.computedXs) {
        const double x = numberOf(s, written);
        const bool isInOrder =
            table.type == FunctionTable::Type::List ? x == table.xs[xs.size()] : xs.empty() || x >= xs.back();
        if (!isInOrder)
            fail(say("function-order",
                     "The X of point %2 of function %1 is %3, which is out of order.\n"
                     "The X values must not decrease, and those of a list function are 1, 2, 3…")
                     .arg(labelOf(s, {Kind::Function, function}))
                     .arg(xs.size() + 1)
                     .arg(x));
        xs.push_back(x);
    }
    return valueAtArgument(s, function, table, xs);
}

GPSS_APART Value valueOfNamedFunction(State& s, const Expr& reference) {
    return valueOfFunction(s, entityOf(s, reference));
}

} // namespace

Value valueOfFunction(State& s, Index function) {
    const FunctionTable& table = *s.functions[function].table;
    const Nesting nesting(s, table.height);
    if (!table.computedXs.empty()) [[unlikely]]
        return valueWithComputedXs(s, function, table);
    return valueAtArgument(s, function, table, table.xs);
}

GPSS_APART Value lookUpFunction(State& s, const Expr& reference) {
    if (!s.reads.isOn) {
        if (const Value value = listedValue(s, s.transactions[s.active].row, reference.binding);
            value.isSpecified())
            return value;
    }
    return valueOfNamedFunction(s, reference);
}

} // namespace gpss::runtime
