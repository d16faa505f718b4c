#include "engine/model/expr.h"

#include <algorithm>

namespace gpss {
namespace {

bool isPlainOperand(const Expr& operand) {
    const bool isRead = operand.op == Op::Parameter || operand.op == Op::Function ||
                        (operand.op == Op::Attribute && operand.sna == Sna::X);
    return operand.op == Op::Constant || operand.op == Op::Name || (isRead && operand.binding != 0);
}

StraightStep stepOf(Op operation, const Expr& operand) {
    return {operation, operand.op, operand.index, operand.binding, operand.constant};
}

/// Makes `operation` go on from the value of `start`. Does nothing if `start` is not straight.
void continueFrom(Expr& operation, Expr& start, const StraightStep& step) {
    if (isPlainOperand(start)) {
        operation.steps = {stepOf(Op::Empty, start), step};
    } else if (!start.steps.empty()) {
        operation.steps.swap(start.steps);
        operation.steps.push_back(step);
    }
}

} // namespace

int heightOf(const Expr& expr) {
    int below = 0;
    for (const Expr& argument : expr.arguments)
        below = std::max(below, heightOf(argument));
    return below + 1;
}

void straighten(Expr& operation) {
    const Op op = operation.op;
    Expr& left = operation.arguments.front();
    Expr& right = operation.arguments.back();
    const bool mayBeSwapped = op == Op::Add || op == Op::Multiply;
    const bool divides =
        op == Op::Divide || op == Op::DivideByType || op == Op::Quotient || op == Op::Remainder;
    if (op == Op::Truncate)
        continueFrom(operation, left, {.operation = op});
    else if ((mayBeSwapped || divides || op == Op::Subtract) && isPlainOperand(right))
        continueFrom(operation, left, stepOf(op, right));
    else if (mayBeSwapped && isPlainOperand(left))
        continueFrom(operation, right, stepOf(op, left));
}

} // namespace gpss
