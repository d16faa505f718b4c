#pragma once

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

Result link(const Attempt& a);
Result unlink(const Attempt& a);

/// Whether an operand names the same parameter for every transaction.
inline bool isFixedParameter(const Expr& operand) {
    return operand.op == Op::Parameter &&
           (operand.arguments[0].op == Op::Constant || operand.arguments[0].op == Op::NumberedName);
}

} // namespace gpss::runtime
