#include "engine/model/plus_code.h"
#include "engine/model/statement_compiler.h"
#include "engine/source/limits.h"

#include <algorithm>
#include <ranges>

namespace gpss {
namespace {

bool isDoCommand(const Expr& expr) {
    return expr.op == Op::Library && static_cast<Library>(expr.index) == Library::DoCommand;
}

bool needsSteps(const Expr& expr) {
    return expr.op == Op::Call || isDoCommand(expr) || std::ranges::any_of(expr.arguments, needsSteps);
}

class ProcedureCompiler {
public:
    ProcedureCompiler(Scope& scope, const Statement& statement)
        : scope_(scope), statement_(statement), expressions_(scope, &locals_) {}

    std::shared_ptr<const Procedure> compile() {
        procedure_.name = scope_.intern(statement_.label.text, statement_.label.span);
        procedure_.isExperiment = statement_.verb == Verb::Experiment;
        procedure_.argumentCount = statement_.operands.size();
        for (const Operand& argument : statement_.operands)
            declare(argument.value, {});
        for (const PlusStatement& each : statement_.body)
            declareTemporaries(each);
        variableCount_ = procedure_.slotCount;
        for (const PlusStatement& each : statement_.body)
            add(each);
        const Span end{.file = statement_.span.file, .line = statement_.lastLine};
        emitStep({.type = PlusStep::Type::Return, .span = statement_.span, .statement = end});
        for (const auto& [name, local] : locals_)
            procedure_.temporaries.push_back({name.toStdString(), local.slot, local.extents});
        std::ranges::sort(procedure_.temporaries, {}, &Temporary::slot);

        for (const auto& [step, label] : jumps_) {
            if (const auto found = labels_.find(label->text); found != labels_.end())
                procedure_.steps[step].jump = found->second;
            else
                scope_.reportUnknown(label->text, label->span, {});
        }
        auto procedure = std::make_shared<Procedure>(std::move(procedure_));
        procedure->code = compileSteps(*procedure, variableCount_);
        return procedure;
    }

private:
    using Form = PlusStatement::Form;

    void declare(const Expression& name, std::vector<std::int64_t> extents) {
        double size = 1;
        for (const std::int64_t extent : extents)
            size *= static_cast<double>(extent);
        if (size < 1 || size + static_cast<double>(procedure_.slotCount) > kMaxMatrixElements) {
            scope_.error(name.span,
                         say("bad-size", "The sizes of a temporary matrix are whole numbers from 1, with "
                                         "at most %1 elements in all.")
                             .arg(kMaxMatrixElements));
            size = 1;
        }
        scope_.intern(name.text, name.span); // The report lists this name too.
        const auto [local, isNew] = locals_.try_emplace(
            name.text, Local{static_cast<std::uint32_t>(procedure_.slotCount), std::move(extents)});
        if (isNew)
            procedure_.slotCount += static_cast<std::size_t>(size);
        else if (local->second.slot < procedure_.argumentCount)
            scope_.error(name.span, say("declared-twice", "%1 is defined twice.").arg(name.text));
    }

    void declareTemporaries(const PlusStatement& statement) {
        for (const Expression& name : statement.expressions) {
            if (statement.form != Form::Temporary && statement.form != Form::TemporaryMatrix)
                break;
            std::vector<std::int64_t> extents;
            extents.reserve(name.children.size());
            for (const Expression& extent : name.children)
                extents.push_back(
                    static_cast<std::int64_t>(std::clamp<double>(extent.number, 0, kMaxMatrixElements + 1)));
            declare(name, std::move(extents));
        }
        for (const PlusStatement& inner : statement.body)
            declareTemporaries(inner);
    }

    std::size_t emitStep(PlusStep step) {
        procedure_.height =
            std::max({procedure_.height, heightOf(step.value) + 2, heightOf(step.target) + 2});
        procedure_.steps.push_back(std::move(step));
        return procedure_.steps.size() - 1;
    }

    Expr newTemporary() {
        return {.op = Op::Local, .index = static_cast<std::uint32_t>(procedure_.slotCount++)};
    }

    /// Adds a step that evaluates the expression now. A later call is about to become a step of its own, and
    /// must not run before this expression.
    void evaluateEarly(Expr& expr, const Span& span) {
        const bool isEvaluated = expr.op == Op::Local && expr.index >= variableCount_;
        if (expr.op == Op::Constant || expr.op == Op::Entity || expr.op == Op::NumberedName || isEvaluated)
            return;
        Expr temporary = newTemporary();
        temporary.mayBeUnspecified = expr.mayBeUnspecified;
        emitStep({PlusStep::Type::Assign, span, std::move(expr), temporary});
        expr = std::move(temporary);
    }

    /// Turns every procedure call in the expression into a step, keeping the order of evaluation.
    void hoistCalls(Expr& expr, const Span& span) {
        std::vector<Expr>& arguments = expr.arguments;
        const auto last = std::ranges::find_if(std::views::reverse(arguments), needsSteps).base();
        for (auto argument = arguments.begin(); argument != last; ++argument) {
            hoistCalls(*argument, span);
            if (argument + 1 != last)
                evaluateEarly(*argument, span);
        }
        if (last != arguments.begin())
            expr.numberBinding = 0; // The entity's number is in a temporary by now.
        if (isDoCommand(expr) && !arguments.empty()) {
            emitStep({PlusStep::Type::DoCommand, span, std::move(expr)});
            expr = Expr::of(Value::integer(0));
        } else if (expr.op == Op::Call) {
            Expr result = newTemporary();
            result.mayBeUnspecified = expr.mayBeUnspecified;
            result.text = scope_.symbols().names[expr.index].text;
            emitStep({PlusStep::Type::Call, span, std::move(expr), result});
            expr = std::move(result);
        }
    }

    std::size_t emitWith(PlusStep::Type type, const Span& span, Expr value, Expr target = {}) {
        hoistCalls(value, span);
        if (needsSteps(target)) {
            evaluateEarly(value, span);
            hoistCalls(target, span);
        }
        return emitStep({type, span, std::move(value), std::move(target)});
    }

    void addBody(const PlusStatement& statement, std::size_t index) {
        if (index < statement.body.size())
            add(statement.body[index]);
    }

    void landHere(std::size_t jump) { procedure_.steps[jump].jump = procedure_.steps.size(); }

    void add(const PlusStatement& statement) {
        using Type = PlusStep::Type;
        static const Expression kNone;
        const Span& span = statement.span;
        const std::size_t firstStep = procedure_.steps.size();
        const Expression& first = statement.expressions.empty() ? kNone : statement.expressions.front();
        switch (statement.form) {
        case Form::Sequence:
            for (const PlusStatement& inner : statement.body)
                add(inner);
            break;
        case Form::Assignment:
            emitWith(Type::Assign, span, expressions_.copied(statement.expressions.back()),
                     expressions_.target(first));
            break;
        case Form::Call: emitWith(Type::Evaluate, span, expressions_.copied(first)); break;
        case Form::Return: emitWith(Type::Return, span, expressions_.datum(first)); break;
        case Form::If: {
            const std::size_t test = emitWith(Type::JumpUnless, span, expressions_.term(first));
            addBody(statement, 0);
            const std::size_t skip = statement.body.size() > 1 ? emitStep({Type::Jump, span}) : test;
            landHere(test);
            addBody(statement, 1);
            landHere(skip);
            break;
        }
        case Form::While: {
            const std::size_t head = procedure_.steps.size();
            const std::size_t test = emitWith(Type::JumpUnless, span, expressions_.term(first));
            addBody(statement, 0);
            // A test of one step is repeated at the end, which saves each turn a jump.
            if (test == head)
                emitStep({Type::JumpIf, span, procedure_.steps[test].value, {}, test + 1, span});
            else
                emitStep({.type = Type::Jump, .span = span, .jump = head});
            landHere(test);
            break;
        }
        case Form::Goto: jumps_.emplace_back(emitStep({Type::Jump, span}), &first); break;
        case Form::Labelled:
            if (!labels_.try_emplace(first.text, procedure_.steps.size()).second)
                scope_.error(first.span, say("declared-twice", "%1 is defined twice.").arg(first.text));
            addBody(statement, 0);
            break;
        default: break;
        }
        if (statement.form != Form::Sequence && statement.form != Form::Labelled &&
            firstStep < procedure_.steps.size())
            procedure_.steps[firstStep].statement = span;
    }

    Scope& scope_;
    const Statement& statement_;
    Locals locals_;
    ExpressionCompiler expressions_;
    Procedure procedure_;
    std::size_t variableCount_ = 0; ///< the slots that are declared; those of newTemporary follow
    std::map<QString, std::size_t> labels_;
    std::vector<std::pair<std::size_t, const Expression*>> jumps_;
};

} // namespace

std::shared_ptr<const Procedure> compileProcedure(Scope& scope, const Statement& statement) {
    return ProcedureCompiler(scope, statement).compile();
}

} // namespace gpss
