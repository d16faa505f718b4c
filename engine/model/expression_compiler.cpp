#include "engine/model/expression_compiler.h"

#include "engine/language/words.h"
#include "engine/random/distributions.h"
#include "engine/source/limits.h"

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

using Form = Expression::Form;

constexpr std::array kOps{Op::Negate,    Op::Not,       Op::Power,        Op::Multiply, Op::Divide,
                          Op::Quotient,  Op::Remainder, Op::Add,          Op::Subtract, Op::Less,
                          Op::LessEqual, Op::Greater,   Op::GreaterEqual, Op::Equal,    Op::NotEqual,
                          Op::And,       Op::Or};

std::optional<Value> fold(Op op, Value left, Value right) {
    switch (op) {
    case Op::Negate: return Value{-left.number, left.type};
    case Op::Truncate: return Value::integer(std::trunc(left.number));
    case Op::Add: return Value{left.number + right.number, commonType(left, right)};
    case Op::Subtract: return Value{left.number - right.number, commonType(left, right)};
    case Op::Multiply: return Value{left.number * right.number, commonType(left, right)};
    case Op::Divide: return Value::real(left.number / right.number);
    default: return std::nullopt;
    }
}

bool mayHaveFraction(const Expression& attribute) {
    using enum Sna;
    constexpr std::array kFractional{Ac1, C1, M1, Mp, Fr, Ft, Sa, Sr, St, Qa, Qt, Qx, Ca, Ct, Tb, Td, Fn, V};
    return std::ranges::find(kFractional, attribute.sna) != kFractional.end();
}

} // namespace

Expr combine(Op op, std::vector<Expr> operands) {
    if (operands.front().op == Op::Constant && operands.back().op == Op::Constant) {
        const std::optional<Value> folded = fold(op, operands.front().constant, operands.back().constant);
        if (folded && std::isfinite(folded->number))
            return Expr::of(*folded);
    }
    Expr operation{.op = op, .arguments = std::move(operands)};
    straighten(operation);
    return operation;
}

Cell ExpressionCompiler::cellOf(Kind kind, Cell written) const {
    if (!scope_.rules().typedCells || written != Cell::Default)
        return written;
    if (kind == Kind::Parameter)
        return scope_.symbols().parameterCell;
    return kind == Kind::Savevalue || kind == Kind::Matrix ? Cell::Full : Cell::Default;
}

const Local* ExpressionCompiler::localNamed(const QString& name) const {
    if (locals_ == nullptr)
        return nullptr;
    const auto found = locals_->find(name);
    return found == locals_->end() ? nullptr : &found->second;
}

Expr ExpressionCompiler::name(const Expression& expression, Op op) {
    if (const Local* local = localNamed(expression.text)) {
        if (!local->extents.empty())
            scope_.error(expression.span,
                         say("needs-indices", "%1 is a matrix, so it needs indices.").arg(expression.text));
        return {.op = Op::Local, .index = local->slot, .text = expression.text.toStdString()};
    }
    const std::uint32_t index = scope_.intern(expression.text, expression.span);
    const NameInfo& info = scope_.symbols().names[index];
    if (info.text.starts_with('&') && info.cell == Cell::Default) {
        scope_.error(
            expression.span,
            say("undeclared", "%1 is not declared.\nDeclare it first with INTEGER or REAL.").arg(info.text));
    } else if (info.isArray) {
        scope_.error(expression.span,
                     say("needs-indices", "%1 is a matrix, so it needs indices.").arg(info.text));
    }
    if (info.block != 0)
        return Expr::of(Value::integer(info.block));
    return {.op = op, .cell = info.cell, .index = index};
}

Expr ExpressionCompiler::term(const Expression& expression) {
    switch (expression.form) {
    case Form::Empty: return {};
    case Form::Number:
        return Expr::of(expression.isInteger ? Value::integer(expression.number)
                                             : Value::real(expression.number));
    case Form::String: return {.op = Op::Text, .text = expression.text.toStdString()};
    case Form::Name: return name(expression, Op::Name);
    case Form::Operation: return operation(expression);
    case Form::Call: return call(expression);
    case Form::Element: return element(expression);
    case Form::Here: return Expr::of(Value::integer(block_));
    case Form::Attribute: break;
    }
    Expr read = attribute(expression);
    if (read.kind != Kind::None && read.arguments.empty()) {
        scope_.error(expression.span,
                     say("needs-specifier", "The attribute %1 needs a number or a name after it.")
                         .arg(infoOf(expression.sna).name));
    }
    if (scope_.rules().truncatesAttributes && arithmetic_ != Arithmetic::Untouched &&
        mayHaveFraction(expression))
        return combine(Op::Truncate, listOf(std::move(read)));
    return read;
}

Expr ExpressionCompiler::datum(const Expression& expression) {
    return expression.isName() ? name(expression, Op::NumberedName) : term(expression);
}

Expr ExpressionCompiler::copied(const Expression& expression) {
    Expr value = expression.isName() ? name(expression, Op::CopiedName) : term(expression);
    value.mayBeUnspecified = value.op != Op::CopiedName;
    return value;
}

Expr ExpressionCompiler::reference(Kind kind, const Expression& number, Cell cell) {
    if (number.isEmpty())
        return {};
    if (kind == Kind::Parameter && number.isAttribute(Sna::P) && !number.text.isEmpty() &&
        !number.children.empty())
        return reference(kind, number.children.front(), number.cell);

    Expr result{
        .op = kind == Kind::Parameter ? Op::Parameter : Op::Entity, .kind = kind, .cell = cellOf(kind, cell)};
    const bool isPlainName =
        number.isName() && localNamed(number.text) == nullptr && !number.text.startsWith(u'&');
    const bool isNumberedHere = isPlainName && scope_.rules().namesNumberedByKind && kind != Kind::Block &&
                                !scope_.isEquated(number.text, kind);
    Expr value = isNumberedHere
                     ? Expr::of(Value::integer(scope_.numberOf(kind, result.cell, number.text, number.span)))
                     : datum(number);
    if (isPlainName && (isNumberedHere || value.op != Op::Constant))
        result.text = number.text.toStdString();

    const double constant = value.op == Op::Constant ? value.constant.number : 0;
    if (kind == Kind::Block) {
        result.index = constant >= 1 && constant <= scope_.symbols().blockCount
                           ? static_cast<std::uint32_t>(constant)
                           : 0;
        if (isPlainName && value.op == Op::NumberedName && scope_.rules().namesNumberedByKind &&
            !scope_.find(number.text)->isEquated)
            value = Expr::of(Value::integer(0)); // Another kind's number must not pass for a block's.
    } else if (value.op == Op::Constant || value.op == Op::NumberedName) {
        result.binding = isPlainName || value.op == Op::Constant ? scope_.newBinding() : 0;
        if (scope_.rules().namesNumberedByKind && !isNumberedHere && constant >= 1 && constant <= INT32_MAX)
            scope_.noteNumber(kind, result.cell, static_cast<std::int64_t>(constant));
    }
    if (value.op == Op::Parameter)
        result.numberBinding = value.binding;
    result.arguments.push_back(std::move(value));
    return result;
}

Expr ExpressionCompiler::attribute(const Expression& expression) {
    const Sna sna = expression.sna;
    const Kind kind = infoOf(sna).kind;
    // In GPSS/360 and GPSS/H, V1 and BV1 are different entities.
    const Cell cell = sna == Sna::Bv && scope_.rules().namesNumberedByKind ? Cell::Byte : expression.cell;
    Expr result = kind == Kind::None || expression.children.empty()
                      ? Expr{.kind = kind, .cell = cellOf(kind, cell)}
                      : reference(kind, expression.children.front(), cell);
    result.sna = sna;
    result.op = sna == Sna::P ? Op::Parameter : (sna == Sna::Fn ? Op::Function : Op::Attribute);
    for (std::size_t index = 1; index < expression.children.size() && index <= 2; ++index)
        result.arguments.push_back(term(expression.children[index]));
    return result;
}

Expr ExpressionCompiler::element(const Expression& expression) {
    const Local* local = localNamed(expression.text);
    Expr result;
    if (local != nullptr) {
        result = {.op = Op::LocalElement, .index = local->slot, .text = expression.text.toStdString()};
    } else if (const NameInfo* info = scope_.find(expression.text); expression.text.startsWith(u'&')) {
        if (info == nullptr || !info->isArray)
            scope_.error(expression.span,
                         say("undeclared", "%1 is not declared as an array.").arg(expression.text));
        const Cell cell = info != nullptr ? info->cell : Cell::Full;
        const std::int64_t number = scope_.numberOf(Kind::Matrix, cell, expression.text, expression.span);
        result = reference(Kind::Matrix, {.form = Form::Number, .number = 0}, cell);
        result.arguments.front() = Expr::of(Value::integer(number));
        result.text = expression.text.toStdString();
        result.op = Op::Element;
    } else {
        result =
            reference(Kind::Matrix, {.form = Form::Name, .text = expression.text, .span = expression.span});
        result.op = Op::Element;
    }
    const std::size_t count = expression.children.size();
    if (count == 0 || count > kMaxDimensions || (local != nullptr && count != local->extents.size()))
        scope_.error(expression.span,
                     say("index-count", "%1 cannot have %2 indices.").arg(expression.text).arg(count));
    for (const Expression& index : expression.children)
        result.arguments.push_back(term(index));
    for (std::size_t dimension = 0; local != nullptr && dimension < local->extents.size(); ++dimension)
        result.arguments.push_back(Expr::of(Value::integer(local->extents[dimension])));
    return result;
}

Expr ExpressionCompiler::operation(const Expression& expression) {
    Op op = kOps[static_cast<std::size_t>(expression.operation)];
    if (op == Op::Divide && scope_.rules().integerQuotients && arithmetic_ != Arithmetic::Real)
        op = Op::DivideByType;
    std::vector<Expr> operands;
    operands.reserve(expression.children.size());
    for (const Expression& child : expression.children)
        operands.push_back(term(child));
    Expr result = combine(op, std::move(operands));
    return arithmetic_ == Arithmetic::Whole ? combine(Op::Truncate, listOf(std::move(result))) : result;
}

Expr ExpressionCompiler::target(const Expression& expression) {
    Expr result = expression.form == Form::Attribute ? attribute(expression) : term(expression);
    const bool isCell = result.op == Op::Attribute && (result.sna == Sna::X || result.sna == Sna::Mx ||
                                                       result.sna == Sna::Ls || result.sna == Sna::Pr);
    const bool isVariable = result.op == Op::Name || result.op == Op::Local ||
                            result.op == Op::LocalElement || result.op == Op::Element ||
                            result.op == Op::Parameter;
    if ((!isCell && !isVariable) || (result.kind != Kind::None && result.arguments.empty())) {
        scope_.error(expression.span,
                     expression.isName()
                         ? say("label-assigned", "%1 labels a block, so it cannot be given a value.")
                               .arg(expression.text)
                         : say("not-assignable", "A value cannot be stored in this operand."));
    }
    return result;
}

bool ExpressionCompiler::hasArguments(const Expression& call, int count) {
    if (count < 0 || count == NameInfo::kAnyCount || std::ssize(call.children) == count)
        return true;
    scope_.error(call.span, say("argument-count", "The number of arguments of %1 must be %2, not %3.")
                                .arg(call.text)
                                .arg(count)
                                .arg(call.children.size()));
    return false;
}

Expr ExpressionCompiler::libraryCall(const Expression& expression, std::size_t index) {
    Expr result{.op = Op::Library, .index = static_cast<std::uint32_t>(index)};
    if (!hasArguments(expression, libraryProcedures()[index].argumentCount))
        return result;
    const auto procedure = static_cast<Library>(index);
    if (procedure >= Library::QueryXnExist && procedure <= Library::QueryXnM1 &&
        !scope_.symbols().findsTransactions)
        scope_.edit().findsTransactions = true;
    for (const Expression& argument : expression.children) {
        const std::size_t position = result.arguments.size();
        if (procedure == Library::FitSurface ? position != 4 : procedure >= Library::Anova && position == 0) {
            result.arguments.push_back(reference(Kind::Matrix, argument));
        } else if (procedure == Library::QueryXnParameter && position == 1) {
            result.arguments.push_back(reference(Kind::Parameter, argument));
            result.arguments.back().op = Op::Entity;
        } else {
            result.arguments.push_back(procedure <= Library::Flt ? term(argument) : copied(argument));
            result.arguments.back().mayBeUnspecified = procedure == Library::DataType;
        }
    }
    return result;
}

Expr ExpressionCompiler::distributionCall(const Expression& expression, std::size_t index) {
    const Distribution& distribution = distributions()[index];
    if (!hasArguments(expression, distribution.argumentCount + 1))
        return {};
    const Expression& stream = expression.children.front();
    Expr result = reference(Kind::Stream, stream);
    if (result.arguments.empty())
        result.arguments.emplace_back();
    result.op = distribution.name == "EXPONENTIAL" ? Op::Exponential : Op::Distribution;
    result.index = static_cast<std::uint32_t>(index);
    for (const Expression& argument : std::span(expression.children).subspan(1))
        result.arguments.push_back(term(argument));
    return result;
}

Expr ExpressionCompiler::procedureCall(const Expression& expression, bool isExperiment) {
    const NameInfo* info = scope_.find(expression.text);
    if (info == nullptr || info->argumentCount < 0) {
        QStringList candidates;
        for (const Distribution& each : distributions())
            candidates.append(toText(each.name));
        for (const ProcedureInfo& each : libraryProcedures())
            candidates.append(toText(each.name));
        for (const NameInfo& each : scope_.symbols().names) {
            if (each.argumentCount >= 0)
                candidates.append(QString::fromStdString(each.text));
        }
        scope_.reportUnknown(expression.text, expression.span, candidates);
        return {};
    }
    if (info->isExperiment != isExperiment) {
        scope_.error(expression.span,
                     say("experiment-call",
                         "%1 cannot be used here: CONDUCT starts an EXPERIMENT, and an expression "
                         "calls a PROCEDURE.")
                         .arg(expression.text));
    }
    hasArguments(expression, info->argumentCount);
    Expr result{.op = Op::Call, .index = scope_.intern(expression.text, expression.span)};
    for (const Expression& argument : expression.children)
        result.arguments.push_back(argument.isName() ? datum(argument) : copied(argument));
    return result;
}

Expr ExpressionCompiler::call(const Expression& expression, bool isExperiment) {
    const std::string name = expression.text.toStdString();
    if (const Distribution* distribution = isExperiment ? nullptr : findDistribution(name))
        return distributionCall(expression, static_cast<std::size_t>(distribution - distributions().data()));
    const auto library = libraryProcedures();
    const auto found = std::ranges::find(library, name, &ProcedureInfo::name);
    if (isExperiment || found == library.end())
        return procedureCall(expression, isExperiment);
    if ((found->dialects & setOf(scope_.symbols().dialect)) != 0)
        return libraryCall(expression, static_cast<std::size_t>(found - library.begin()));
    if (const NameInfo* own = scope_.find(expression.text); own != nullptr && own->argumentCount >= 0)
        return procedureCall(expression, false);
    const Rules& other = rulesOf((found->dialects & kWorld) != 0 ? Dialect::World : Dialect::H);
    scope_.error(expression.span, say("other-dialect", "%1 is a procedure of %2, not of %3.\n"
                                                       "To switch, put this line at the top: ;@dialect %4")
                                      .arg(name)
                                      .arg(other.title)
                                      .arg(scope_.rules().title)
                                      .arg(other.name));
    return {};
}

} // namespace gpss
