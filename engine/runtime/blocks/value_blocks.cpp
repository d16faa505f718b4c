#include "engine/runtime/blocks/value_blocks.h"

#include "engine/runtime/expressions/draws.h"
#include "engine/runtime/expressions/functions.h"
#include "engine/runtime/state/faults.h"

namespace gpss::runtime {
namespace {

/// What a cell holds after `Name+`, `Name-` or a plain store.
Value updated(const Attempt& a, Value old, Value value) {
    const char suffix = a.instruction().suffix;
    if (suffix != 0) {
        if (!old.isSpecified())
            failUnspecified(a.instruction().text);
        value = {suffix == '+' ? old.number + value.number : old.number - value.number,
                 commonType(old, value)};
    }
    if (!std::isfinite(value.number))
        failOverflowIn(a.instruction().text);
    return a.s.rules.storesValuesUnchanged ? value : fitCell(a.s, a[0].cell, value);
}

/// With the textbook scheduler, a new priority puts the moving transaction behind the others of that
/// priority.
void rankAnew(State& s, Transaction& x) {
    x.sequence = ++s.lastSequence;
    announceChange(s, s.pseudoEntities[kNamesCause.index]);
}

Result yieldToPeers(const Attempt& a) {
    if (a.s.isTextbook) {
        a.s.wantsRescan = true;
        a.s.current.addPassed({a.x.sequence, a.x.priority, a.id});
    } else {
        makeReady(a.s, a.id);
    }
    return Result::Parked;
}

} // namespace

Result assign(const Attempt& a) {
    State& s = a.s;
    const Index slot = enterFor(a);
    Value value = evaluate(s, a[1]);
    if (!a[2].isEmpty())
        value = Value::real(value.number * valueOfFunction(s, entityOf(s, a[2])).number);
    const Value old = findParameter(s, a.x, slot);
    value = updated(a, old.isSpecified() ? old : Value::integer(0), value);
    parameterCell(s, a.x, slot) = value;
    if (isObserved(s))
        reportStored(s, {Kind::Parameter, slot}, value);
    return Result::Go;
}

Result saveValue(const Attempt& a) {
    const Index index = enterFor(a);
    const Value value = evaluate(a.s, a[1]);
    Savevalue& savevalue = a.s.savevalues[index];
    savevalue.value = updated(a, savevalue.value, value);
    if (isObserved(a.s))
        reportStored(a.s, {Kind::Savevalue, index}, savevalue.value);
    wake(a.s, savevalue);
    return Result::Go;
}

Result saveElement(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    const std::array indices{wholeOf(s, a[1]), wholeOf(s, a[2])};
    const Value value = evaluate(s, a[3]);
    Value& element = elementAt(s, index, indices);
    element = updated(a, element, value);
    if (isObserved(s))
        reportStoredElement(s, index, indices[0], indices[1], element);
    wake(s, s.matrices[index]);
    return Result::Go;
}

Result setSwitch(const Attempt& a) {
    const Index index = enterFor(a);
    Switch& found = a.s.switches[index];
    const Condition action = a.instruction().condition;
    found.isSet = action == Condition::Invert ? !found.isSet : action == Condition::Set;
    if (isObserved(a.s))
        reportStored(a.s, {Kind::Switch, index}, Value::integer(found.isSet));
    announceChange(a.s, found);
    return Result::Go;
}

Result mark(const Attempt& a) {
    enter(a);
    if (a[0].isEmpty()) {
        a.x.markTime = a.s.clock;
        return Result::Go;
    }
    const Index slot = entityOf(a.s, a[0]);
    writeParameter(a.s, a.id, slot, Value::real(a.s.clock));
    if (isObserved(a.s))
        reportStored(a.s, {Kind::Parameter, slot}, findParameter(a.s, a.x, slot));
    return Result::Go;
}

Result addToParameter(const Attempt& a) {
    State& s = a.s;
    enter(a);
    const Value base = evaluate(s, a[0]);
    const Value addend = evaluate(s, a[1]);
    writeParameter(s, a.id, entityNumbered(s, a[0], 1),
                   {base.number + addend.number, commonType(base, addend)});
    return Result::Go;
}

Result evaluatePlus(const Attempt& a) {
    enter(a);
    const Value value = evaluate(a.s, a[0]);
    if (!a[1].isEmpty())
        store(a.s, a[1], value);
    return Result::Go;
}

Result letInBlock(const Attempt& a) {
    enter(a);
    const Value value = evaluate(a.s, a[1]);
    if (a[0].op == Op::Attribute && a[0].sna == Sna::Pr) {
        a.x.priority = priorityOf(value.number);
        rankAnew(a.s, a.x);
    } else {
        store(a.s, a[0], value);
        if (isObserved(a.s) && a[0].kind == Kind::None)
            reportAssigned(a.s, a.s.symbols->names[a[0].index].text, a.s.names[a[0].index].value);
    }
    return Result::Go;
}

Result setTracing(const Attempt& a, bool isOn) {
    enter(a);
    if (isOn)
        a.x.set(Flag::Traced);
    else
        a.x.clear(Flag::Traced);
    return Result::Go;
}

Result buffer(const Attempt& a) {
    enter(a);
    return yieldToPeers(a);
}

Result switchIntegration(const Attempt& a) {
    enter(a);
    const auto integral = std::ranges::find(
        a.s.integrals, a[0].index, [](const Integral& each) { return each.definition->operands[0].index; });
    if (integral == a.s.integrals.end())
        fail(say("undefined-entity", "%1 %2 is not defined.")
                 .arg("INTEGRATE")
                 .arg(a.s.symbols->names[a[0].index].text));
    integral->isOn = !a[1].is(Keyword::Off);
    return Result::Go;
}

Result setPriority(const Attempt& a) {
    enter(a);
    a.x.priority = priorityOf(numberOf(a.s, a[0]));
    if (isObserved(a.s))
        reportResult(a.s, a.x.priority);
    if (a.s.isTextbook)
        rankAnew(a.s, a.x);
    return a[1].isEmpty() ? Result::Go : yieldToPeers(a);
}

Result loop(const Attempt& a) {
    const Index slot = enterFor(a);
    Value& cell = parameterCell(a.s, a.x, slot);
    const Value count = cell.isSpecified() ? cell : readParameter(a.s, a.x, slot);
    cell = {count.number - 1, commonType(count, count)};
    if (isObserved(a.s))
        reportStored(a.s, {Kind::Parameter, slot}, cell);
    return count.number > 1 ? jumpTo(a, a[1]) : Result::Go;
}

} // namespace gpss::runtime
