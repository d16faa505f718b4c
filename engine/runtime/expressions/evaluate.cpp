#include "engine/runtime/expressions/evaluate.h"

#include "engine/runtime/chains/retry_groups.h"
#include "engine/runtime/expressions/arithmetic.h"
#include "engine/runtime/expressions/attributes.h"
#include "engine/runtime/expressions/draws.h"
#include "engine/runtime/expressions/functions.h"
#include "engine/runtime/expressions/library.h"
#include "engine/runtime/expressions/plus.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/parameters.h"
#include "engine/runtime/state/strings.h"

namespace gpss::runtime {
namespace {

template <Op kOp>
Value operate(State& s, const Expr& expr) {
    spend(s, cost::kOperation);
    const Expr* operands = expr.arguments.data();
    const Value left = evaluate(s, operands[0]);
    return compute<kOp>(s, left, evaluate(s, operands[1]));
}

template <Op kOp>
Value operateOnOne(State& s, const Expr& expr) {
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

Value valueOfName(State& s, const Expr& expr) {
    const NameState& name = s.names[expr.index];
    return isPlainValue(s, name) ? name.value : valueOfAnyName(s, expr);
}

Value valueOfParameter(State& s, const Expr& expr) {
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

Value valueOfLocal(State& s, const Expr& expr) {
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

Value valueOfElement(State& s, const Expr& expr) {
    spend(s, cost::kCall);
    if (expr.op == Op::LocalElement)
        return specified(expr, localElementOf(s, expr));
    Index matrix = 0;
    const Value value = elementOf(s, expr, matrix);
    if (s.reads.isOn)
        noteCause(s, {Kind::Matrix, matrix});
    return specified(expr, value);
}

Value valueOfText(State& s, const Expr& expr) {
    return makeString(s, expr.text);
}

Value valueOfExponential(State& s, const Expr& expr) {
    return Value::real(drawExponential<GeneralLoop>(s, expr));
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

Value valueOfConstant(State& /*s*/, const Expr& expr) {
    return expr.constant;
}

Value valueOfNothing(State& /*s*/, const Expr& /*expr*/) {
    return Value::integer(0);
}

constexpr Evaluator evaluatorOf(Op op) {
    switch (op) {
    case Op::Empty:
    case Op::Keyword:
    case Op::Entity: break;
    case Op::Constant: return valueOfConstant;
    case Op::Text: return valueOfText;
    case Op::Name:
    case Op::CopiedName:
    case Op::NumberedName: return valueOfName;
    case Op::Local: return valueOfLocal;
    case Op::LocalElement:
    case Op::Element: return valueOfElement;
    case Op::Parameter: return valueOfParameter;
    case Op::Attribute: return valueOfAttribute;
    case Op::Function: return lookUpFunction;
    case Op::Distribution: return drawFromDistribution;
    case Op::Exponential: return valueOfExponential;
    case Op::Negate: return operateOnOne<Op::Negate>;
    case Op::Not: return operateOnOne<Op::Not>;
    case Op::Truncate: return operateOnOne<Op::Truncate>;
    case Op::Power: return operate<Op::Power>;
    case Op::Multiply: return operate<Op::Multiply>;
    case Op::Divide: return operate<Op::Divide>;
    case Op::DivideByType: return operate<Op::DivideByType>;
    case Op::Quotient: return operate<Op::Quotient>;
    case Op::Remainder: return operate<Op::Remainder>;
    case Op::Add: return operate<Op::Add>;
    case Op::Subtract: return operate<Op::Subtract>;
    case Op::Less: return operate<Op::Less>;
    case Op::LessEqual: return operate<Op::LessEqual>;
    case Op::Greater: return operate<Op::Greater>;
    case Op::GreaterEqual: return operate<Op::GreaterEqual>;
    case Op::Equal: return operate<Op::Equal>;
    case Op::NotEqual: return operate<Op::NotEqual>;
    case Op::And: return operate<Op::And>;
    case Op::Or: return operate<Op::Or>;
    case Op::Library: return callLibrary;
    case Op::Call: return callProcedure;
    }
    return valueOfNothing;
}

} // namespace

constinit const Evaluators kEvaluators = [] {
    Evaluators all{};
    for (std::size_t op = 0; op < all.size(); ++op)
        all[op] = evaluatorOf(static_cast<Op>(op));
    return all;
}();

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
