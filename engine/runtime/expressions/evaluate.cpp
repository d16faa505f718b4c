#include "engine/runtime/expressions/evaluate.h"

#include "engine/runtime/chains/retry_groups.h"
#include "engine/runtime/expressions/arithmetic.h"
#include "engine/runtime/expressions/attributes.h"
#include "engine/runtime/expressions/draws.h"
#include "engine/runtime/expressions/functions.h"
#include "engine/runtime/expressions/library.h"
#include "engine/runtime/expressions/plus.h"
#include "engine/runtime/expressions/quick_values.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/parameters.h"
#include "engine/runtime/state/strings.h"

#include <array>

namespace gpss::runtime {
namespace {

template <Op kOp>
GPSS_APART Value operate(State& s, const Expr& expr) {
    spend(s, cost::kOperation);
    const Expr* operands = expr.arguments.data();
    const Value left = evaluate(s, operands[0]);
    return compute<kOp>(s, left, evaluate(s, operands[1]));
}

template <Op kOp>
GPSS_APART Value operateOnOne(State& s, const Expr& expr) {
    spend(s, cost::kOperation);
    return compute<kOp>(evaluate(s, expr.arguments[0]));
}

[[noreturn]] GPSS_COLD void failWithoutTransaction(const State& s) {
    fail(s.blocks[s.attempted].verb == Verb::Generate
             ? say("no-active-transaction",
                   "The expression reads an attribute of a transaction, but no transaction is active.\n"
                   "GENERATE evaluates its operands before the transaction exists. Use a savevalue or an"
                   " EQU name.")
             : say("no-active-transaction",
                   "The expression reads an attribute of a transaction, but no transaction is active.\n"
                   "Copy the attribute to a savevalue with a SAVEVALUE block, and read that savevalue "
                   "here."));
}

/// Whether a name is spelt like PH1 or XF2, which other dialects read as a parameter or a savevalue.
bool isTypedCell(std::string_view name) {
    return name.size() > 2 && (name[0] == 'P' || name[0] == 'X') &&
           std::string_view("HFBL").find(name[1]) != std::string_view::npos &&
           name.find_first_not_of("0123456789", 2) == std::string_view::npos;
}

[[noreturn]] GPSS_COLD void failValueless(const std::string& name) {
    if (isTypedCell(name)) {
        fail(say("name-without-value", "The name %1 has not been given a value.\n"
                                       "Parameters and savevalues have no types in this dialect: write %2.")
                 .arg(name)
                 .arg(name[0] + name.substr(2)));
    }
    fail(say("name-without-value",
             "The name %1 has not been given a value.\n"
             "Give it one with EQU, or write the attribute that you mean, such as X$%1 or P$%1.")
             .arg(name));
}

GPSS_APART Value valueOfAnyName(State& s, const Expr& expr) {
    if (s.reads.isOn && s.isTextbook)
        noteCause(s, kNamesCause);
    const NameState& name = s.names[expr.index];
    if (name.value.isSpecified() && (!name.isSystemNumber || expr.op != Op::Name)) [[likely]]
        return name.value;
    if (expr.op == Op::NumberedName)
        return numberName(s, expr.index);
    if (!expr.mayBeUnspecified)
        failValueless(s.symbols->names[expr.index].text);
    return {};
}

GPSS_APART Value valueOfName(State& s, const Expr& expr) {
    const NameState& name = s.names[expr.index];
    return isPlainValue(s, name) ? name.value : valueOfAnyName(s, expr);
}

GPSS_APART Value valueOfParameter(State& s, const Expr& expr) {
    const Transaction& x = activeTransactionOf(s);
    const Index slot = entityOf(s, expr);
    const Value value = readParameter(s, x, slot);
    if (s.reads.isOn)
        noteOwnAttribute(s, slot, value.number);
    return value;
}

Value specified(const Expr& expr, Value value) {
    if (!value.isSpecified() && !expr.mayBeUnspecified) [[unlikely]]
        failUnspecified(expr.text);
    return value;
}

GPSS_APART Value valueOfLocal(State& s, const Expr& expr) {
    return specified(expr, s.stack[s.base + expr.index]);
}

[[noreturn]] GPSS_COLD void failIndex(const std::string& matrix, std::size_t dimension, std::int64_t index,
                                      std::int64_t extent) {
    fail(say("matrix-index", "Index %1 of matrix %2 is %3, but it must be from 1 to %4.")
             .arg(dimension + 1)
             .arg(matrix)
             .arg(index)
             .arg(extent));
}

[[noreturn]] GPSS_COLD void failIndexOf(const State& s, Index matrix, std::size_t dimension,
                                        std::int64_t index) {
    failIndex(labelOf(s, {Kind::Matrix, matrix}), dimension, index, s.matrices[matrix].extents[dimension]);
}

[[noreturn]] GPSS_COLD void failIndexCount(const State& s, Index matrix, std::size_t count) {
    fail(say("matrix-index", "Matrix %1 has %2 dimensions, but the number of indices is %3.")
             .arg(labelOf(s, {Kind::Matrix, matrix}))
             .arg(s.matrices[matrix].extents.size())
             .arg(count));
}

Value& localElementOf(State& s, const Expr& expr) {
    const std::size_t dimensions = expr.arguments.size() / 2;
    std::int64_t offset = 0;
    for (std::size_t dimension = 0; dimension < dimensions; ++dimension) {
        const std::int64_t index = wholeOf(s, expr.arguments[dimension]);
        const auto extent = static_cast<std::int64_t>(expr.arguments[dimensions + dimension].constant.number);
        if (index < 1 || index > extent)
            failIndex(expr.text, dimension, index, extent);
        offset = offset * extent + index - 1;
    }
    return s.stack[s.base + expr.index + static_cast<std::size_t>(offset)];
}

GPSS_APART Value valueOfElement(State& s, const Expr& expr) {
    spend(s, cost::kCall);
    if (expr.op == Op::LocalElement)
        return specified(expr, localElementOf(s, expr));
    Index matrix = 0;
    const Value value = elementOf(s, expr, matrix);
    if (s.reads.isOn)
        noteCause(s, {Kind::Matrix, matrix});
    return specified(expr, value);
}

GPSS_APART Value valueOfText(State& s, const Expr& expr) {
    return makeString(s, expr.text);
}

GPSS_APART Value valueOfExponential(State& s, const Expr& expr) {
    return Value::real(drawExponential(s, expr));
}

void storeInEntity(State& s, const Expr& target, Value value) {
    Index index = 0;
    if (target.kind == Kind::Matrix) {
        Value& element = elementOf(s, target, index);
        element = fitCell(s, target.cell, value);
    } else {
        index = entityOf(s, target);
    }
    if (target.kind == Kind::Savevalue)
        s.savevalues[index].value = fitCell(s, target.cell, value);
    else if (target.kind == Kind::Switch)
        s.switches[index].isSet = value.number != 0;
    wake(s, entityAt(s, {target.kind, index}));
}

Value walkTree(State& s, const Expr& expr) {
    switch (expr.op) {
    case Op::Empty:
    case Op::Keyword:
    case Op::Entity: break;
    case Op::Constant: return expr.constant;
    case Op::Text: return valueOfText(s, expr);
    case Op::Name:
    case Op::CopiedName:
    case Op::NumberedName: return valueOfName(s, expr);
    case Op::Local: return valueOfLocal(s, expr);
    case Op::LocalElement:
    case Op::Element: return valueOfElement(s, expr);
    case Op::Parameter: return valueOfParameter(s, expr);
    case Op::Attribute: return valueOfAttribute(s, expr);
    case Op::Function: return lookUpFunction(s, expr);
    case Op::Distribution: return drawFromDistribution(s, expr);
    case Op::Exponential: return valueOfExponential(s, expr);
    case Op::Negate: return operateOnOne<Op::Negate>(s, expr);
    case Op::Not: return operateOnOne<Op::Not>(s, expr);
    case Op::Truncate: return operateOnOne<Op::Truncate>(s, expr);
    case Op::Power: return operate<Op::Power>(s, expr);
    case Op::Multiply: return operate<Op::Multiply>(s, expr);
    case Op::Divide: return operate<Op::Divide>(s, expr);
    case Op::DivideByType: return operate<Op::DivideByType>(s, expr);
    case Op::Quotient: return operate<Op::Quotient>(s, expr);
    case Op::Remainder: return operate<Op::Remainder>(s, expr);
    case Op::Add: return operate<Op::Add>(s, expr);
    case Op::Subtract: return operate<Op::Subtract>(s, expr);
    case Op::Less: return operate<Op::Less>(s, expr);
    case Op::LessEqual: return operate<Op::LessEqual>(s, expr);
    case Op::Greater: return operate<Op::Greater>(s, expr);
    case Op::GreaterEqual: return operate<Op::GreaterEqual>(s, expr);
    case Op::Equal: return operate<Op::Equal>(s, expr);
    case Op::NotEqual: return operate<Op::NotEqual>(s, expr);
    case Op::And: return operate<Op::And>(s, expr);
    case Op::Or: return operate<Op::Or>(s, expr);
    case Op::Library: return callLibrary(s, expr);
    case Op::Call: return callProcedure(s, expr);
    }
    return Value::integer(0);
}

GPSS_APART Value evaluateStraight(State& s, const Expr& expr) {
    const Value value = s.reads.isOn ? Value{} : straightValue(s, s.transactions[s.active].row, expr);
    return value.isSpecified() ? value : walkTree(s, expr);
}

} // namespace

Value evaluateInGeneral(State& s, const Expr& expr) {
    return expr.steps.empty() ? walkTree(s, expr) : evaluateStraight(s, expr);
}

GPSS_APART Index resolve(State& s, const Expr& reference) {
    const double number = numberOf(s, reference.arguments[0]);
    const bool isComputed = reference.binding == 0 && reference.text.empty();
    const Index found = isComputed ? s.directory(reference.kind, reference.cell).findQuickly(number) : 0;
    return found != 0 ? found : bind(s, reference, number);
}

void Nesting::failTooDeep() {
    fail(say("too-deep",
             "Variables, functions or procedures refer to one another too deeply: the limit is %1 "
             "levels.\nLook for one that refers to itself.")
             .arg(kMaxEvaluationDepth));
}

Value evaluateFor(State& s, Index id, const Expr& expr) {
    const ActingFor acting(s, id);
    return evaluate(s, expr);
}

const Transaction& activeTransactionOf(const State& s) {
    if (s.active == 0) [[unlikely]]
        failWithoutTransaction(s);
    return s.transactions[s.active];
}

Value& elementAt(State& s, Index matrix, std::span<const std::int64_t> indices) {
    Matrix& found = s.matrices[matrix];
    std::int64_t offset = 0;
    for (std::size_t dimension = 0; dimension < found.extents.size(); ++dimension) {
        const std::int64_t index = dimension < indices.size() ? indices[dimension] : 1;
        if (index < 1 || index > found.extents[dimension])
            failIndexOf(s, matrix, dimension, index);
        offset = offset * found.extents[dimension] + index - 1;
    }
    return found.elements[static_cast<std::size_t>(offset)];
}

Value& elementOf(State& s, const Expr& reference, Index& matrix) {
    matrix = entityOf(s, reference);
    const std::size_t count = reference.arguments.size() - 1;
    if (reference.op == Op::Element && count != s.matrices[matrix].extents.size())
        failIndexCount(s, matrix, count);
    std::array<std::int64_t, 6> indices{};
    for (std::size_t dimension = 0; dimension < count; ++dimension)
        indices.at(dimension) = wholeOf(s, reference.arguments[dimension + 1]);
    return elementAt(s, matrix, {indices.data(), count});
}

void store(State& s, const Expr& target, Value value) {
    if (target.op == Op::Local) {
        s.stack[s.base + target.index] = value;
        return;
    }
    if (target.op != Op::LocalElement)
        refuseWhilePeeking(s);
    s.stack.push_back(value); // Finding the target may make strings, which could free this one.
    if (target.op == Op::LocalElement) {
        localElementOf(s, target) = value;
    } else if (target.op == Op::Parameter) {
        activeTransactionOf(s);
        writeParameter(s, s.active, entityOf(s, target), value);
    } else if (target.kind != Kind::None) {
        storeInEntity(s, target, value);
    } else {
        assignName(s, target.index, target.cell == Cell::Default ? value : fitCell(s, target.cell, value));
    }
    s.stack.pop_back();
}

void noteOwnAttribute(State& s, std::uint64_t key, double value) {
    constexpr std::size_t kMostNoted = 16;
    if (s.reads.ownAttributes.size() < kMostNoted)
        s.reads.ownAttributes.push_back({key, value});
    else
        s.reads.isVolatile = true;
}

std::int64_t positiveOperand(State& s, const Instruction& command, const Expr& operand) {
    const std::int64_t value = wholeOf(s, operand);
    if (value < 1)
        fail(say("not-positive", "\"%1\" needs a number that is at least 1, not %2.")
                 .arg(command.text)
                 .arg(value));
    return value;
}

} // namespace gpss::runtime
