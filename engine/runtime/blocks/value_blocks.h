#pragma once

// Blocks that change an attribute of the transaction, a savevalue, a matrix or a switch.

#include "engine/runtime/blocks/attempt.h"
#include "engine/runtime/state/parameters.h"

#include <cmath>

namespace gpss::runtime {

Result assignInGeneral(const Attempt& a);
Result saveValue(const Attempt& a);
Result saveElement(const Attempt& a);
Result setSwitch(const Attempt& a);
Result mark(const Attempt& a);
Result addToParameter(const Attempt& a);
Result evaluatePlus(const Attempt& a);
Result letInBlock(const Attempt& a);
Result setTracing(const Attempt& a, bool isOn);
Result switchIntegration(const Attempt& a);
Result buffer(const Attempt& a);
/// With the textbook scheduler, a new priority puts the moving transaction behind the others of that
/// priority.
void rankAnew(State& s, Transaction& x);
Result yieldToPeers(const Attempt& a);

template <class Loop>
GPSS_HOT Result assign(const Attempt& a) {
    if (!a.block.isPlain)
        return assignInGeneral(attemptAt(a.s, a.id, a.at));
    const Index slot = enterFor<Loop>(a);
    const Value value = evaluate(a.s, a[1]);
    parameterCell(a.s, a.x, slot) = value;
    if (isObserved<Loop>(a.s))
        reportStored(a.s, {Kind::Parameter, slot}, value);
    return Result::Go;
}

template <class Loop>
GPSS_HOT Result setPriority(const Attempt& a) {
    enter<Loop>(a);
    a.x.priority = priorityOf(numberOf(a.s, a[0]));
    if (isObserved<Loop>(a.s))
        reportResult(a.s, a.x.priority);
    if (Loop::isTextbook(a.s))
        rankAnew(a.s, a.x);
    return a[1].isEmpty() ? Result::Go : yieldToPeers(attemptAt(a.s, a.id, a.at));
}

template <class Loop>
GPSS_HOT Result loop(const Attempt& a) {
    const Index slot = enterFor<Loop>(a);
    Value& cell = parameterCell(a.s, a.x, slot);
    const Value count = cell.isSpecified() ? cell : readParameter(a.s, a.x, slot);
    cell = {count.number - 1, commonType(count, count)};
    if (isObserved<Loop>(a.s))
        reportStored(a.s, {Kind::Parameter, slot}, cell);
    return count.number > 1 ? jumpTo(a, a[1]) : Result::Go;
}

} // namespace gpss::runtime
