#include "engine/runtime/expressions/quick_values.h"

#include "engine/runtime/expressions/arithmetic.h"

namespace gpss::runtime {
namespace {

GPSS_HOT Value operandOfStep(const State& s, Index row, const StraightStep& step, std::uint64_t& workDone) {
    if (step.op == Op::Constant)
        return step.constant;
    if (step.op != Op::Attribute)
        return plainValue(s, row, step);
    workDone += cost::kOperation;
    const Index savevalue = s.bindings[step.binding];
    return savevalue != 0 ? s.savevalues[savevalue].value : Value{};
}

/// Does what `compute` does, but leaves an overflow or a division by zero as an infinity or a NaN. No later
/// step can make a finite number of those, so one check at the end is enough.
GPSS_HOT Value computeUnchecked(Op operation, Value left, Value right) {
    if (operation == Op::Add)
        return {left.number + right.number, commonType(left, right)};
    if (operation == Op::Subtract)
        return {left.number - right.number, commonType(left, right)};
    if (operation == Op::Multiply)
        return {left.number * right.number, commonType(left, right)};
    if (operation == Op::Divide || (operation == Op::DivideByType && commonType(left, right) == Value::kReal))
        return Value::real(left.number / right.number);
    if (operation == Op::Truncate)
        return compute<Op::Truncate>(left);
    if (!areOrdinaryWholes(left.number, right.number)) [[unlikely]]
        return Value::real(std::numeric_limits<double>::quiet_NaN());
    return divideOrdinaryWholes(operation, left.number, right.number);
}

} // namespace

GPSS_APART Value straightValue(State& s, Index row, const Expr& expr) {
    std::uint64_t workDone = s.work.done;
    Value value = operandOfStep(s, row, expr.steps.front(), workDone);
    if (!value.isSpecified())
        return {};
    for (auto step = expr.steps.begin() + 1; step != expr.steps.end(); ++step) {
        const Value operand = operandOfStep(s, row, *step, workDone);
        if (!operand.isSpecified())
            return {};
        value = computeUnchecked(step->operation, value, operand);
        workDone += cost::kOperation;
    }
    if (!std::isfinite(value.number) || workDone >= s.work.nextReview) [[unlikely]]
        return {};
    s.work.done = workDone;
    return value;
}

} // namespace gpss::runtime
