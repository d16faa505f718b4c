#include "engine/runtime/sensed_condition.h"

#include "engine/runtime/expressions/attributes.h"
#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/peek.h"
#include "engine/runtime/state/parameters.h"

#include <algorithm>
#include <limits>
#include <span>

namespace gpss::runtime {
namespace {

/// Variables are followed into their definitions only so far, because one may refer to itself.
constexpr int kDeepestSensedVariable = 3;

bool namesOneEntity(const Expr& reference) {
    if (reference.kind == Kind::Block)
        return reference.index != 0;
    return reference.kind == Kind::None || reference.arguments[0].op == Op::Constant ||
           reference.arguments[0].op == Op::NumberedName;
}

/// The position of the one entity that a reference names, or 0 if it does not exist yet.
Index positionNamedBy(const State& s, const Expr& reference) {
    if (reference.kind == Kind::Block)
        return reference.index;
    const Expr& written = reference.arguments[0];
    const Value value = written.op == Op::Constant ? written.constant : s.names[written.index].value;
    const double number = value.isSpecified() ? value.number : static_cast<double>(s.nextSystemNumber);
    const Directory& directory = s.directory(reference.kind, reference.cell);
    if (number < Directory::kDenseNumbers)
        return directory.findQuickly(number);
    return number <= kLargestWhole ? directory.find(static_cast<std::int64_t>(number)) : 0;
}

/// The value for the active transaction. Where evaluating would fail, the result is unspecified.
Value readSource(State& s, const Expr& source) {
    if (source.op != Op::Attribute && source.op != Op::Parameter)
        return s.names[source.index].value;
    if (source.kind == Kind::None)
        return attributeAt(s, source.sna, 0);
    const Index index = positionNamedBy(s, source);
    if (index == 0)
        return {};
    if (source.kind == Kind::Parameter)
        return findParameter(s, s.transactions[s.active], index);
    return source.sna == Sna::X ? s.savevalues[index].value : attributeAt(s, source.sna, index);
}

} // namespace

bool hasProcedures(const State& s) {
    return std::ranges::any_of(s.procedures, [](const Procedure* each) { return each != nullptr; });
}

SensedCondition::SensedCondition(const State& s, const Expr& condition) : condition_(&condition) {
    addSensors(s, condition, {}, 0);
    isFullySensed_ = isFullySensed_ && !dependence_.isUnknown;
}

void SensedCondition::addSensors(const State& s, const Expr& expr, std::optional<double> threshold,
                                 int depth) {
    using enum Op;
    switch (expr.op) {
    case Constant:
    case Text: return;
    case Name:
    case CopiedName:
    case NumberedName:
        // The first block that uses a name without a value gives it a number.
        if (!s.names[expr.index].value.isSpecified())
            dependence_.isUnknown = true;
        sensors_.push_back({&expr, threshold, {}});
        return;
    case Parameter:
    case Attribute:
    case Element:
        return addAttribute(s, expr, threshold, depth);
        // clang-format off
    case Less: case LessEqual: case Greater: case GreaterEqual: case Equal: case NotEqual:
        // clang-format on
        for (const std::size_t side : {0U, 1U}) {
            const Expr& other = expr.arguments[1 - side];
            addSensors(s, expr.arguments[side],
                       other.op == Constant ? std::optional(other.constant.number) : std::nullopt, depth);
        }
        return;
        // clang-format off
    case Negate: case Not: case Truncate: case Power: case Multiply: case Divide: case DivideByType:
    case Quotient: case Remainder: case Add: case Subtract: case And: case Or:
        // clang-format on
        for (const Expr& argument : expr.arguments)
            addSensors(s, argument, {}, depth);
        return;
    default: dependence_.isUnknown = true;
    }
}

void SensedCondition::addAttribute(const State& s, const Expr& attribute, std::optional<double> threshold,
                                   int depth) {
    using enum Sna;
    const bool isFixed = namesOneEntity(attribute);
    bool hasSensor = isFixed;
    switch (attribute.op == Op::Attribute ? attribute.sna : attribute.op == Op::Element ? Mx : P) {
    case V:
    case Bv:
        if (const Index index = isFixed ? positionNamedBy(s, attribute) : 0;
            index != 0 && depth < kDeepestSensedVariable && !hasProcedures(s))
            return addSensors(s, s.variables[index].definition->operands[1], {}, depth + 1);
        [[fallthrough]];
        // clang-format off
    case Fn: case Rn: case Frn: case Mb: dependence_.isUnknown = true; return;
    case Fr: case Ft: case Sa: case Sr: case St: case Qa: case Qt: case Qx: case Ca: case Ct:
        dependence_.isOnTime = true;
        break;
    case A1: case Pr: case Xn1: case M1: case P: dependence_.isOnTransaction = true; break;
    case Ac1: case C1: dependence_.isOnTime |= !threshold; break;
        // clang-format on
    case Mp:
        dependence_.isOnTransaction = true;
        hasSensor = false;
        break;
    case Mx: hasSensor = false; break;
    case Tg1: dependence_.isOnTerminationCount = true; break;
    case W: dependence_.isOnAnyBlock = true; break;
    case N:
        dependence_.isOnAnyBlock |= !isFixed;
        if (isFixed)
            dependence_.enteredBlocks.push_back(static_cast<int>(attribute.index));
        break;
    default: break;
    }
    if (attribute.kind != Kind::None && attribute.kind != Kind::Block)
        dependence_.kinds.set(static_cast<std::size_t>(attribute.kind));
    if (hasSensor) {
        sensors_.push_back({&attribute, threshold, {}});
        return;
    }
    isFullySensed_ = false;
    for (const Expr& argument : std::span(attribute.arguments).subspan(isFixed ? 1 : 0))
        addSensors(s, argument, {}, depth);
}

bool SensedCondition::isTrueFor(State& s, Index reader) {
    // While an attempt notes what it reads, the sensors must not add to those notes.
    const bool maySense = isFullySensed_ && !s.reads.isOn && (reader != 0 || !dependence_.isOnTransaction);
    bool stands = maySense && answer_.has_value();
    if (maySense) {
        const ActingFor acting(s, reader);
        for (Sensor& sensor : sensors_) {
            Value now = readSource(s, *sensor.source);
            if (sensor.threshold && now.isSpecified())
                now =
                    Value::integer(int{now.number > *sensor.threshold} - int{now.number < *sensor.threshold});
            if (now.number != sensor.last.number || now.type != sensor.last.type) {
                sensor.last = now;
                stands = false;
            }
        }
    }
    if (stands)
        return *answer_;
    const Peeked peeked = peekAt(s, *condition_, reader);
    const double* number = std::get_if<double>(std::get_if<Datum>(&peeked.result));
    const bool isTrue = number != nullptr && *number != 0;
    answer_ = maySense ? std::optional(isTrue) : std::nullopt;
    return isTrue;
}

double SensedCondition::steadyUntil(const State& s) const {
    constexpr double kInfinity = std::numeric_limits<double>::infinity();
    if (dependence_.isOnTime)
        return -kInfinity;
    double until = kInfinity;
    for (const Sensor& sensor : sensors_) {
        const Expr& source = *sensor.source;
        if (source.op != Op::Attribute || (source.sna != Sna::Ac1 && source.sna != Sna::C1))
            continue;
        // Adding the origin and taking it off again may round, so the time is taken a little early.
        constexpr double kRounding = 1e-12;
        const double origin = source.sna == Sna::C1 ? s.resetAt : 0;
        if (s.clock - origin <= *sensor.threshold)
            until = std::min(until, (origin + *sensor.threshold) * (1 - kRounding));
    }
    return until;
}

} // namespace gpss::runtime
