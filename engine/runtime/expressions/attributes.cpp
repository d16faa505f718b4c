#include "engine/runtime/expressions/attributes.h"

#include "engine/runtime/expressions/draws.h"
#include "engine/runtime/expressions/functions.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/parameters.h"

namespace gpss::runtime {
namespace {

constexpr double kPerThousand = 1000;
constexpr int kFreeMemory = 2147483647;

/// Whether a blocked transaction that has read an entity of this kind waits on that entity's retry chain.
bool hasRetryChain(Kind kind) {
    return kind != Kind::Function && kind != Kind::Variable && kind != Kind::Stream &&
           kind != Kind::Parameter;
}

Value ownAttribute(State& s, Sna sna, Value value) {
    constexpr std::uint64_t kPastAllSlots = std::uint64_t{1} << 32U;
    if (s.reads.isOn)
        noteOwnAttribute(s, kPastAllSlots + static_cast<std::uint64_t>(sna), value.number);
    return value;
}

Value dependingOn(State& s, Cause cause, Value value) {
    if (s.reads.isOn)
        noteCause(s, cause);
    return value;
}

/// An average changes as the clock moves. The textbook scheduler retries a test of one after each clock
/// update, but GPSS World does not.
Value average(State& s, const Level& level, double divisor, double scale = 1) {
    if (s.reads.isOn && s.isTextbook)
        noteCause(s, kClockCause);
    return Value::real(ratio(scale * level.areaAt(s.clock), divisor));
}

Value meanContent(State& s, const Level& level, double scale = 1) {
    return average(s, level, s.clock - s.resetAt, scale);
}

Value meanStay(State& s, const Level& level) {
    return average(s, level, static_cast<double>(level.entries));
}

bool hasWaitingRelative(State& s, Index block) {
    const std::int64_t set = activeTransactionOf(s).assemblySet;
    ownAttribute(s, Sna::A1, Value::integer(set));
    return s.gatherings.contains({static_cast<int>(block), set});
}

bool holdsRelative(State& s, Index block) {
    if (hasWaitingRelative(s, block))
        return true;
    s.reads.isVolatile |= s.reads.isOn;
    const std::int64_t set = s.transactions[s.active].assemblySet;
    for (Index id = 1; s.blocks[block].current() > 0 && id < s.transactions.end(); ++id) {
        spend(s, cost::kOperation);
        const Transaction& other = s.transactions[id];
        if (other.number != 0 && id != s.active && other.assemblySet == set &&
            std::cmp_equal(other.block, block))
            return true;
    }
    return false;
}

[[noreturn]] GPSS_COLD void failVariableKind(const State& s, Sna sna, Index index) {
    fail(say("variable-kind", "%1 is defined by %2, so it is read as %3.")
             .arg(labelOf(s, {Kind::Variable, index}))
             .arg(infoOf(s.variables[index].definition->verb).name)
             .arg(sna == Sna::Bv ? "V" : "BV"));
}

GPSS_APART Value valueOfVariable(State& s, Sna sna, Index index) {
    const Instruction& definition = *s.variables[index].definition;
    if ((sna == Sna::Bv) != (definition.verb == Verb::Bvariable)) [[unlikely]]
        failVariableKind(s, sna, index);
    const Nesting nesting(s, definition.height);
    const Value value = evaluate(s, definition.operands[1]);
    const Value result = sna == Sna::Bv ? Value::integer(value.number != 0) : value;
    return result.isInteger() && s.rules.variablesAreReal ? Value::real(result.number) : result;
}

Value parameterAttribute(State& s, Sna sna, Index slot) {
    const Value value = readParameter(s, activeTransactionOf(s), slot);
    if (s.reads.isOn)
        noteOwnAttribute(s, slot, value.number);
    return sna == Sna::P ? value : dependingOn(s, kClockCause, Value::real(s.clock - value.number));
}

[[noreturn]] GPSS_COLD void failUnspecifiedIn(const State& s, const char* sna, Cause entity) {
    failUnspecified(sna + labelOf(s, entity));
}

GPSS_HOT Value savedValue(const State& s, Index index) {
    const Value value = s.savevalues[index].value;
    if (!value.isSpecified()) [[unlikely]]
        failUnspecifiedIn(s, "X$", {Kind::Savevalue, index});
    return value;
}

/// Where `sna` is a constant, the compiler keeps only its case.
GPSS_HOT Value readAttribute(State& s, Sna sna, Index index) {
    const auto facility = [&]() -> const Facility& { return s.facilities[index]; };
    const auto storage = [&]() -> const Storage& { return s.storages[index]; };
    const auto queue = [&]() -> const Queue& { return s.queues[index]; };
    const auto chain = [&]() -> const Level& { return s.userChains[index].line; };
    switch (sna) {
    case Sna::Ac1: return dependingOn(s, kClockCause, Value::real(s.clock));
    case Sna::C1: return dependingOn(s, kClockCause, Value::real(s.clock - s.resetAt));
    case Sna::Tg1: return dependingOn(s, kTerminationCause, Value::integer(s.terminationCount));
    case Sna::A1: return ownAttribute(s, sna, Value::integer(activeTransactionOf(s).assemblySet));
    case Sna::Pr: return ownAttribute(s, sna, Value::integer(activeTransactionOf(s).priority));
    case Sna::Xn1: return ownAttribute(s, sna, Value::integer(activeTransactionOf(s).number));
    case Sna::M1:
        return dependingOn(
            s, kClockCause,
            Value::real(s.clock - ownAttribute(s, sna, Value::real(activeTransactionOf(s).markTime)).number));
    case Sna::Z1: return Value::integer(kFreeMemory);
    case Sna::P:
    case Sna::Mp: return parameterAttribute(s, sna, index);
    case Sna::Mb: return Value::integer(holdsRelative(s, index));
    case Sna::N: return Value::integer(s.blocks[index].entries);
    case Sna::W: return Value::integer(s.blocks[index].current());
    case Sna::Rn: return Value::integer(drawn(s, index, static_cast<double>(streamAt(s, index).below(1000))));
    case Sna::Frn: return Value::real(drawn(s, index, streamAt(s, index).uniform()));

    case Sna::F: return Value::integer(facility().owner != 0);
    case Sna::Fnu: return Value::integer(facility().owner == 0);
    case Sna::Fi: return Value::integer(!facility().interrupted.empty());
    case Sna::Fni: return Value::integer(facility().interrupted.empty());
    case Sna::Fv: return Value::integer(facility().isAvailable);
    case Sna::Fc: return Value::integer(facility().use.entries);
    case Sna::Fr: return meanContent(s, facility().use, kPerThousand);
    case Sna::Ft: return meanStay(s, facility().use);

    case Sna::S: return Value::integer(storage().use.content);
    case Sna::R: return Value::integer(storage().remaining());
    case Sna::Se: return Value::integer(storage().use.content == 0);
    case Sna::Sne: return Value::integer(storage().use.content != 0);
    case Sna::Sf: return Value::integer(storage().remaining() <= 0);
    case Sna::Snf: return Value::integer(storage().remaining() > 0);
    case Sna::Sv: return Value::integer(storage().isAvailable);
    case Sna::Sc: return Value::integer(storage().use.entries);
    case Sna::Sm: return Value::integer(storage().use.maximum);
    case Sna::Sa: return meanContent(s, storage().use);
    case Sna::Sr:
        return average(s, storage().use, static_cast<double>(storage().capacity) * (s.clock - s.resetAt),
                       kPerThousand);
    case Sna::St: return meanStay(s, storage().use);

    case Sna::Q: return Value::integer(queue().line.content);
    case Sna::Qm: return Value::integer(queue().line.maximum);
    case Sna::Qc: return Value::integer(queue().line.entries);
    case Sna::Qz: return Value::integer(queue().zeroEntries);
    case Sna::Qa: return meanContent(s, queue().line);
    case Sna::Qt: return meanStay(s, queue().line);
    case Sna::Qx:
        return average(s, queue().line, static_cast<double>(queue().line.entries - queue().zeroEntries));

    case Sna::Ch: return Value::integer(chain().content);
    case Sna::Cm: return Value::integer(chain().maximum);
    case Sna::Cc: return Value::integer(chain().entries);
    case Sna::Ca: return meanContent(s, chain());
    case Sna::Ct: return meanStay(s, chain());

    case Sna::Tc: {
        const double count = s.tables[index].count;
        return count == std::trunc(count) ? Value::integer(count) : Value::real(count);
    }
    case Sna::Tb: return Value::real(s.tables[index].mean());
    case Sna::Td: return Value::real(s.tables[index].deviation());
    case Sna::X: return savedValue(s, index);
    case Sna::Ls: return Value::integer(s.switches[index].isSet);
    case Sna::Lr: return Value::integer(!s.switches[index].isSet);
    case Sna::Gn: return Value::integer(s.numericGroups[index].members.size());
    case Sna::Gt: return Value::integer(s.groups[index].size);
    case Sna::Fn: return valueOfFunction(s, index);
    case Sna::V:
    case Sna::Bv: return valueOfVariable(s, sna, index);
    case Sna::Mx: break; // It needs a row and a column: see valueOfAnyAttribute.
    }
    return {};
}

GPSS_APART Value valueOfAnyAttribute(State& s, const Expr& attribute) {
    if (attribute.kind == Kind::None)
        return attributeAt(s, attribute.sna, 0);
    Index index = 0;
    if (attribute.kind == Kind::Matrix) {
        const Value value = elementOf(s, attribute, index);
        if (!value.isSpecified() && !attribute.mayBeUnspecified)
            failUnspecifiedIn(s, "MX$", {Kind::Matrix, index});
        return dependingOn(s, {Kind::Matrix, index}, value);
    }
    index =
        attribute.kind == Kind::Block ? static_cast<Index>(blockOf(s, attribute)) : entityOf(s, attribute);
    if (s.reads.isOn && hasRetryChain(attribute.kind) && attribute.sna != Sna::Mb)
        noteCause(s, {attribute.kind, index});
    if (attribute.mayBeUnspecified && attribute.sna == Sna::X)
        return s.savevalues[index].value;
    return attributeAt(s, attribute.sna, index);
}

/// The quick path of an entity's attribute, for when the entity is found at once and no read is to be noted.
template <Sna kSna>
GPSS_APART Value valueOfEntityAttribute(State& s, const Expr& attribute) {
    const Index index = kSna == Sna::N || kSna == Sna::W ? attribute.index : findEntityQuickly(s, attribute);
    if (index == 0 || s.reads.isOn || (kSna == Sna::X && !s.savevalues[index].value.isSpecified()))
        return valueOfAnyAttribute(s, attribute);
    return readAttribute(s, kSna, index);
}

template <Sna kSna>
GPSS_APART Value valueOfSystemAttribute(State& s, const Expr& attribute) {
    return s.reads.isOn ? valueOfAnyAttribute(s, attribute) : readAttribute(s, kSna, 0);
}

} // namespace

GPSS_APART Value attributeAt(State& s, Sna sna, Index index) {
    return readAttribute(s, sna, index);
}

GPSS_APART Value valueOfAttribute(State& s, const Expr& attribute) {
    // An expression with many attributes has operators between them, which check the limit on work.
    owe(s, cost::kOperation);
    switch (attribute.sna) {
    case Sna::Ac1: return valueOfSystemAttribute<Sna::Ac1>(s, attribute);
    case Sna::C1: return valueOfSystemAttribute<Sna::C1>(s, attribute);
    case Sna::M1: return valueOfSystemAttribute<Sna::M1>(s, attribute);
    case Sna::Pr: return valueOfSystemAttribute<Sna::Pr>(s, attribute);
    case Sna::Xn1: return valueOfSystemAttribute<Sna::Xn1>(s, attribute);
    case Sna::X: return valueOfEntityAttribute<Sna::X>(s, attribute);
    case Sna::Q: return valueOfEntityAttribute<Sna::Q>(s, attribute);
    case Sna::S: return valueOfEntityAttribute<Sna::S>(s, attribute);
    case Sna::R: return valueOfEntityAttribute<Sna::R>(s, attribute);
    case Sna::F: return valueOfEntityAttribute<Sna::F>(s, attribute);
    case Sna::Ch: return valueOfEntityAttribute<Sna::Ch>(s, attribute);
    case Sna::Ls: return valueOfEntityAttribute<Sna::Ls>(s, attribute);
    case Sna::N: return valueOfEntityAttribute<Sna::N>(s, attribute);
    case Sna::W: return valueOfEntityAttribute<Sna::W>(s, attribute);
    case Sna::V: return valueOfEntityAttribute<Sna::V>(s, attribute);
    case Sna::Bv: return valueOfEntityAttribute<Sna::Bv>(s, attribute);
    default: return valueOfAnyAttribute(s, attribute);
    }
}

bool conditionHolds(State& s, Condition condition, Cause entity) {
    const Index index = entity.index;
    switch (condition) {
    case Condition::U: return s.facilities[index].owner != 0;
    case Condition::Nu: return s.facilities[index].owner == 0;
    case Condition::I: return !s.facilities[index].interrupted.empty();
    case Condition::Ni: return s.facilities[index].interrupted.empty();
    case Condition::Fv: return s.facilities[index].isAvailable;
    case Condition::Fnv: return !s.facilities[index].isAvailable;
    case Condition::Se: return s.storages[index].use.content == 0;
    case Condition::Sne: return s.storages[index].use.content != 0;
    case Condition::Sf: return s.storages[index].remaining() <= 0;
    case Condition::Snf: return s.storages[index].remaining() > 0;
    case Condition::Sv: return s.storages[index].isAvailable;
    case Condition::Snv: return !s.storages[index].isAvailable;
    case Condition::Ls: return s.switches[index].isSet;
    case Condition::Lr: return !s.switches[index].isSet;
    case Condition::M: return hasWaitingRelative(s, index);
    default: return !hasWaitingRelative(s, index);
    }
}

} // namespace gpss::runtime
