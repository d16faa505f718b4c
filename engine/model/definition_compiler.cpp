#include "engine/model/statement_compiler.h"

#include <algorithm>

namespace gpss {
namespace {

using Arithmetic = ExpressionCompiler::Arithmetic;

/// The label as an operand would name it.
Expression labelOf(const Statement& statement) {
    bool isNumber = false;
    const double number = statement.label.text.toUInt(&isNumber);
    return {.form = isNumber ? Expression::Form::Number : Expression::Form::Name,
            .isInteger = true,
            .number = number,
            .text = statement.label.text,
            .span = statement.label.span};
}

/// Whether the function has a number for each of the values 1, 2, 3… of a parameter.
bool isListOfNumbers(const FunctionTable& table) {
    double expected = 0;
    return table.argument.op == Op::Parameter && table.type != FunctionTable::Type::Continuous &&
           !table.levels.empty() && table.computedXs.empty() &&
           std::ranges::all_of(table.xs, [&](double x) { return x == ++expected; });
}

std::shared_ptr<const FunctionTable> compileFunction(Scope& scope, const Statement& statement) {
    ExpressionCompiler expressions(scope);
    auto table = std::make_shared<FunctionTable>();
    const QString& type = statement.operand(1).text;
    if (type.startsWith(u'C'))
        table->type = FunctionTable::Type::Continuous;
    else if (type.startsWith(u'L') || type.startsWith(u'M'))
        table->type = FunctionTable::Type::List;

    const Expression& argument = statement.operand(0);
    table->isRandom = argument.isAttribute(Sna::Rn) && !argument.parenthesised &&
                      !argument.children.empty() && table->type != FunctionTable::Type::List;
    table->argument = table->isRandom ? expressions.attribute(argument) : expressions.datum(argument);
    table->height = heightOf(table->argument) + 1;
    for (const FunctionPoint& point : statement.points) {
        table->xs.push_back(
            table->type == FunctionTable::Type::List ? static_cast<double>(table->xs.size() + 1) : point.x);
        table->ys.push_back(expressions.datum(point.y));
        table->height = std::max(table->height, heightOf(table->ys.back()) + 1);
    }
    if (table->xs.empty())
        return table;
    if (std::ranges::any_of(statement.points,
                            [](const FunctionPoint& each) { return !each.computedX.isEmpty(); })) {
        for (const FunctionPoint& point : statement.points) {
            table->computedXs.push_back(point.computedX.isEmpty() ? Expr::of(Value::real(point.x))
                                                                  : expressions.datum(point.computedX));
            table->height = std::max(table->height, heightOf(table->computedXs.back()) + 1);
        }
        if (table->type == FunctionTable::Type::List)
            return table;
    }
    if (table->type == FunctionTable::Type::Continuous ||
        std::ranges::all_of(table->ys, [](const Expr& y) { return y.op == Op::Constant; })) {
        for (const Expr& y : table->ys)
            table->levels.push_back(y.constant.number);
    }
    if (isListOfNumbers(*table)) {
        table->listBinding = table->argument.binding;
        table->listEnd = table->xs.back();
    }
    if (table->isRandom && scope.rules().drawsByAliasTable && !statement.isBroken &&
        table->computedXs.empty()) {
        table->alias = table->type == FunctionTable::Type::Continuous ? AliasTable::ofSegments(table->xs)
                                                                      : AliasTable::ofPoints(table->xs);
    }
    return table;
}

Expr compileFormula(Scope& scope, const Statement& statement) {
    Arithmetic arithmetic = Arithmetic::Real;
    if (statement.verb != Verb::Fvariable)
        arithmetic = scope.rules().integerArithmetic ? Arithmetic::Whole : Arithmetic::Usual;
    Expr formula = ExpressionCompiler(scope, nullptr, arithmetic).term(statement.operand(0));
    if (arithmetic == Arithmetic::Whole && formula.op != Op::Truncate && statement.verb == Verb::Variable)
        return combine(Op::Truncate, listOf(std::move(formula)));
    return formula;
}

void addTableOperands(ExpressionCompiler& expressions, const Statement& statement,
                      std::vector<Expr>& operands) {
    const Expression& argument = statement.operand(0);
    if (statement.verb == Verb::Qtable)
        operands.push_back(expressions.reference(Kind::Queue, argument));
    else
        operands.push_back(statement.isKeyword(0) ? keywordOf(argument) : expressions.datum(argument));
    const Expression& classes = statement.operand(3);
    const bool isWeighted = classes.isAttribute(Sna::W) && !classes.children.empty();
    for (const Expression* each : {&statement.operand(1), &statement.operand(2),
                                   isWeighted ? &classes.children.front() : &classes, &statement.operand(4)})
        operands.push_back(expressions.term(*each));
}

std::vector<Expr> initialOperands(Scope& scope, ExpressionCompiler& expressions, const Statement& statement) {
    const Expression& written = statement.operand(0);
    Expr target =
        written.isName() ? expressions.reference(Kind::Matrix, written) : expressions.target(written);
    const bool isUnspecified = statement.isKeyword(1);
    if (target.kind != Kind::Savevalue && target.kind != Kind::Matrix &&
        (target.kind != Kind::Switch || isUnspecified))
        scope.error(written.span, say("not-assignable", "A value cannot be stored in this operand."));
    const Expression& value = statement.operand(1);
    if (value.isEmpty())
        return listOf(std::move(target), Expr::of(Value::integer(1)));
    return listOf(std::move(target), isUnspecified ? keywordOf(value) : expressions.datum(value));
}

} // namespace

Instruction compileDefinition(Scope& scope, const Statement& statement) {
    ExpressionCompiler expressions(scope);
    Instruction command = outlineOf(statement);
    std::vector<Expr>& operands = command.operands;
    const Verb verb = statement.verb;
    if (verb == Verb::Initial) {
        operands = initialOperands(scope, expressions, statement);
        return command;
    }

    const Expression label = labelOf(statement);
    if (verb == Verb::Equ || verb == Verb::Integrate) {
        operands.push_back(expressions.target(label));
    } else {
        if (const NameInfo* name = scope.find(label.text);
            name != nullptr && name->block != 0 && !scope.rules().namesNumberedByKind) {
            scope.error(label.span,
                        say("label-reused",
                            "%1 labels a block, so it cannot name anything else.\nRename one of the two.")
                            .arg(label.text));
        }
        Cell cell = verb == Verb::Matrix && scope.rules().typedCells ? cellNamed(statement.operand(0))
                                                                     : Cell::Default;
        if (verb == Verb::Bvariable && scope.rules().namesNumberedByKind)
            cell = Cell::Byte;
        operands.push_back(expressions.reference(statement.info().defines, label, cell));
    }

    switch (verb) {
    case Verb::Equ:
        operands.push_back(expressions.copied(statement.operand(0)));
        operands.back().mayBeUnspecified = false;
        break;
    case Verb::Storage: operands.push_back(expressions.term(statement.operand(0))); break;
    case Verb::Function: command.function = compileFunction(scope, statement); break;
    case Verb::Table:
    case Verb::Qtable: addTableOperands(expressions, statement, operands); break;
    case Verb::Matrix:
        for (std::size_t index = 1; index < statement.operands.size(); ++index)
            operands.push_back(expressions.term(statement.operand(index)));
        break;
    case Verb::Integrate:
        operands.push_back(expressions.term(statement.operand(0)));
        for (const std::size_t threshold : {1, 3}) {
            operands.push_back(expressions.term(statement.operand(threshold)));
            operands.push_back(expressions.reference(Kind::Block, statement.operand(threshold + 1)));
            if (statement.operand(threshold).isEmpty() != statement.operand(threshold + 1).isEmpty())
                scope.error(statement.span,
                            say("threshold-pair", "Each threshold of INTEGRATE needs both a value and a "
                                                  "block.\nWrite both operands, or leave both out."));
        }
        break;
    default:
        operands.push_back(compileFormula(scope, statement));
        command.height = heightOf(operands.back()) + 2;
    }
    return command;
}

} // namespace gpss
