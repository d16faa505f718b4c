#include "engine/runtime/value_blocks.h"

#include "engine/runtime/draws.h"
#include "engine/runtime/faults.h"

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
        fail(say("overflow", "%1 gives a number that is too large.").arg(a.instruction().text));
    return a.s.rules.storesValuesUnchanged ? value : fitCell(a.s, a[0].cell, value);
}

} // namespace

Flow assignInGeneral(const Attempt& a) {
    State& s = a.s;
    const Index slot = enterFor(a);
    Value value = evaluate(s, a[1]);
    if (!a[2].isEmpty())
        value = Value::real(value.number * valueOfFunction(s, entityOf(s, a[2])).number);
    const Value old = findParameter(s, a.x, slot);
    value = updated(a, old.isSpecified() ? old : Value::integer(0), value);
    parameterCell(s, a.x, slot) = value;
    return Flow::Go;
}

Flow saveValue(const Attempt& a) {
    const Index index = enterFor(a);
    const Value value = evaluate(a.s, a[1]);
    Savevalue& savevalue = a.s.savevalues[index];
    savevalue.value = updated(a, savevalue.value, value);
    wake(a.s, savevalue);
    return Flow::Go;
}

Flow saveElement(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    const std::array indices{wholeOf(s, a[1]), wholeOf(s, a[2])};
    const Value value = evaluate(s, a[3]);
    Value& element = elementAt(s, index, indices);
    element = updated(a, element, value);
    wake(s, s.matrices[index]);
    return Flow::Go;
}

Flow setSwitch(const Attempt& a) {
    const Index index = enterFor(a);
    Switch& found = a.s.switches[index];
    const Condition action = a.instruction().condition;
    found.isSet = action == Condition::Invert ? !found.isSet : action == Condition::Set;
    announceChange(a.s, found);
    return Flow::Go;
}

Flow mark(const Attempt& a) {
    enter(a);
    if (a[0].isEmpty())
        a.x.markTime = a.s.clock;
    else
        writeParameter(a.s, a.id, entityOf(a.s, a[0]), Value::real(a.s.clock));
    return Flow::Go;
}

Flow addToParameter(const Attempt& a) {
    State& s = a.s;
    enter(a);
    const Value base = evaluate(s, a[0]);
    const Value addend = evaluate(s, a[1]);
    writeParameter(s, a.id, entityNumbered(s, a[0], 1),
                   {base.number + addend.number, commonType(base, addend)});
    return Flow::Go;
}

Flow evaluatePlus(const Attempt& a) {
    enter(a);
    const Value value = evaluate(a.s, a[0]);
    if (!a[1].isEmpty())
        store(a.s, a[1], value);
    return Flow::Go;
}

Flow letInBlock(const Attempt& a) {
    enter(a);
    const Value value = evaluate(a.s, a[1]);
    if (a[0].op == Op::Attribute && a[0].sna == Sna::Pr) {
        a.x.priority = priorityOf(value.number);
        rankAnew(a.s, a.x);
    } else {
        store(a.s, a[0], value);
    }
    return Flow::Go;
}

Flow setTracing(const Attempt& a, bool isOn) {
    enter(a);
    if (isOn)
        a.x.set(Flag::Traced);
    else
        a.x.clear(Flag::Traced);
    return Flow::Go;
}

void rankAnew(State& s, Transaction& x) {
    x.sequence = ++s.lastSequence;
    announceChange(s, s.pseudoEntities[kNamesCause.index]);
}

Flow yieldToPeers(const Attempt& a) {
    if (a.s.isScan) {
        a.s.wantsRescan = true;
        a.s.current.addPassed({a.x.sequence, a.x.priority, a.id});
    } else {
        makeReady(a.s, a.id);
    }
    return Flow::Parked;
}

Flow buffer(const Attempt& a) {
    enter(a);
    return yieldToPeers(a);
}

} // namespace gpss::runtime
