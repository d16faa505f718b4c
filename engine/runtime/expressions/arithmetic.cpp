#include "engine/runtime/expressions/arithmetic.h"

namespace gpss::runtime {

void failOverflow(char sign, double left, double right) {
    fail(say("overflow", "The result of %1 %2 %3 is too large, or is not a real number.")
             .arg(left)
             .arg(std::string(1, sign))
             .arg(right));
}

Value divideByZero(State& s, double dividend) {
    if (!s.rules.divisionByZeroGivesZero)
        fail(say("division-by-zero", "%1 is divided by zero.").arg(dividend));
    if (s.rules.warnsOfDivisionByZero)
        warnOnce(s, say("division-by-zero", "%1 is divided by zero, which gives 0.").arg(dividend));
    return Value::integer(0);
}

Value divideAnyWholes(State& s, Op op, double left, double right) {
    const double dividend = std::trunc(left);
    const double divisor = std::trunc(right);
    if (divisor == 0)
        return divideByZero(s, left);
    if (op == Op::Remainder && divisor < 0 && !s.rules.allowsNegativeModulus)
        fail(say("negative-modulus", "The modulus in %1 @ %2 is negative.").arg(left).arg(right));
    return Value::integer(op == Op::Remainder ? std::fmod(dividend, divisor)
                                              : std::trunc(dividend / divisor));
}

} // namespace gpss::runtime
