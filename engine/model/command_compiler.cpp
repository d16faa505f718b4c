#include "engine/model/statement_compiler.h"

#include <algorithm>

namespace gpss {
namespace {

/// Commands with a lower value are performed first. GPSS World registers its procedures and then performs its
/// immediate commands, such as SHOW. In GPSS/360 and GPSS/H, names and arrays exist as soon as the model is
/// translated.
int precedenceOf(const Scope& scope, const Statement& statement) {
    switch (statement.verb) {
    case Verb::Procedure:
    case Verb::Experiment:
    case Verb::Integer:
    case Verb::Real:
    case Verb::Char:
    case Verb::Vchar: return 0;
    case Verb::Equ: return scope.rules().equAppliesAtTranslation ? 0 : 2;
    case Verb::Show:
    case Verb::Halt: return scope.rules().hasImmediateCommands ? 1 : 2;
    default: return 2;
    }
}

/// DO stops at its test, so once in each round, and ENDDO as it moves the counter on.
bool isControlStatement(Verb written, Verb compiled) {
    if (written == Verb::Procedure || written == Verb::Experiment)
        return false;
    return compiled == written || compiled == Verb::If || (written == Verb::Enddo && compiled == Verb::Let);
}

class CommandCompiler {
public:
    explicit CommandCompiler(Scope& scope) : scope_(scope), expressions_(scope) {}

    std::vector<std::shared_ptr<const Instruction>> compile(Statements statements) {
        std::vector<const Statement*> ordered(statements.begin(), statements.end());
        std::ranges::stable_sort(ordered, {},
                                 [&](const Statement* each) { return precedenceOf(scope_, *each); });
        for (const Statement* statement : ordered)
            add(*statement);
        for (const Construct& open : open_)
            failNesting(*open.opener);
        for (const auto& [command, label] : jumps_) {
            if (const auto found = labels_.find(label->text); found != labels_.end())
                commands_[command].jump = found->second;
            else
                scope_.reportUnknown(label->text, label->span, {});
        }
        std::vector<std::shared_ptr<const Instruction>> shared;
        shared.reserve(commands_.size());
        for (Instruction& command : commands_)
            shared.push_back(std::make_shared<const Instruction>(std::move(command)));
        return shared;
    }

private:
    /// A DO or an IF that has not ended yet.
    struct Construct {
        const Statement* opener;
        std::optional<std::size_t> test; ///< the test whose jump is still to be set
        std::vector<std::size_t> exits;
    };

    std::size_t addAs(Verb verb, const Statement& statement, std::vector<Expr> operands = {}) {
        Instruction& command = commands_.emplace_back(outlineOf(statement));
        command.verb = verb;
        command.isControlStatement = isControlStatement(statement.verb, verb);
        command.operands = std::move(operands);
        return commands_.size() - 1;
    }

    void failNesting(const Statement& statement) {
        scope_.error(statement.span,
                     say("unmatched", "%1 has no partner: each DO needs an ENDDO, and each IF an ENDIF.")
                         .arg(statement.info().name));
    }

    Expr stepOf(const Statement& loop) {
        return loop.operand(3).isEmpty() ? Expr::of(Value::integer(1)) : expressions_.term(loop.operand(3));
    }

    void beginLoop(const Statement& loop) {
        addAs(Verb::Let, loop,
              listOf(expressions_.target(loop.operand(0)), expressions_.term(loop.operand(1))));
        Expr distance = combine(
            Op::Subtract, listOf(expressions_.term(loop.operand(2)), expressions_.term(loop.operand(0))));
        Expr isWithin =
            combine(Op::GreaterEqual, listOf(combine(Op::Multiply, listOf(std::move(distance), stepOf(loop))),
                                             Expr::of(Value::integer(0))));
        open_.push_back({&loop, addAs(Verb::If, loop, listOf(std::move(isWithin))), {}});
    }

    void continueConstruct(const Statement& statement) {
        const Verb verb = statement.verb;
        if (open_.empty() || (open_.back().opener->verb == Verb::Do) != (verb == Verb::Enddo) ||
            (!open_.back().test && verb != Verb::Endif)) {
            failNesting(statement);
            return;
        }
        Construct& construct = open_.back();
        if (verb == Verb::Enddo) {
            const Statement& loop = *construct.opener;
            addAs(Verb::Let, statement,
                  listOf(expressions_.term(loop.operand(0)),
                         combine(Op::Add, listOf(expressions_.term(loop.operand(0)), stepOf(loop)))));
            commands_[addAs(Verb::Goto, statement)].jump = *construct.test;
        } else if (verb != Verb::Endif) {
            construct.exits.push_back(addAs(Verb::Goto, statement));
        }
        if (const std::optional<std::size_t> test = std::exchange(construct.test, std::nullopt))
            commands_[*test].jump = commands_.size();
        if (verb == Verb::Elseif)
            construct.test = addAs(Verb::If, statement, listOf(expressions_.term(statement.operand(0))));
        if (verb == Verb::Enddo || verb == Verb::Endif) {
            for (const std::size_t exit : construct.exits)
                commands_[exit].jump = commands_.size();
            open_.pop_back();
        }
    }

    void addDeclaration(const Statement& statement) {
        for (const Operand& operand : statement.operands) {
            if (operand.value.form != Expression::Form::Element) {
                if (statement.verb == Verb::Char || statement.verb == Verb::Vchar)
                    addAs(Verb::Let, statement,
                          listOf(expressions_.target(operand.value), Expr{.op = Op::Text}));
                else if (statement.verb == Verb::Real)
                    addAs(Verb::Let, statement,
                          listOf(expressions_.target(operand.value), Expr::of(Value::real(0))));
                continue;
            }
            Expr array = expressions_.term(operand.value);
            Expr size = std::move(array.arguments.back());
            array.arguments.resize(1);
            addAs(Verb::Matrix, statement, listOf(std::move(array), std::move(size)));
        }
    }

    void addBlock(const Statement& statement) {
        const NameInfo* label = scope_.find(statement.label.text);
        const bool isInModel = scope_.purpose() == Scope::Purpose::Model;
        if (isInModel && (!scope_.rules().labelRedefinesBlock || label == nullptr || label->block == 0))
            return; // A later line with its number has replaced it.
        const int replaces = isInModel ? label->block : 0;
        if (!isInModel && statement.verb == Verb::Generate)
            scope_.error(
                statement.span,
                say("typed-generate",
                    "GENERATE cannot be typed as a command.\nTo create a transaction, type SPLIT instead."));
        commands_.push_back(compileBlock(scope_, statement, replaces));
        commands_.back().replaces = replaces;
    }

    /// A command whose operands are plain values and keywords.
    void addPlain(const Statement& statement) {
        std::vector<Expr> operands;
        for (std::size_t index = 0;
             index < std::max(statement.info().operands.size(), statement.operands.size()); ++index) {
            const Expression& written = statement.operand(index);
            if (statement.isKeyword(index))
                operands.push_back(keywordOf(written));
            else if (statement.kindOfOperand(index) == Kind::Block)
                operands.push_back(expressions_.reference(Kind::Block, written));
            else
                operands.push_back(expressions_.term(written));
        }
        addAs(statement.verb, statement, std::move(operands));
    }

    void addConduct(const Statement& statement) {
        const Expression& call = statement.operand(0);
        addAs(Verb::Conduct, statement, listOf(call.isEmpty() ? Expr{} : expressions_.call(call, true)));
    }

    void addShow(const Statement& statement) {
        Expr value = ExpressionCompiler(scope_, nullptr, ExpressionCompiler::Arithmetic::Untouched)
                         .copied(statement.operand(0));
        value.mayBeUnspecified = false;
        addAs(Verb::Show, statement, listOf(std::move(value)));
    }

    void add(const Statement& statement) {
        const VerbInfo& info = statement.info();
        if (info.isBlock()) {
            addBlock(statement);
            return;
        }
        if (info.label == LabelUse::Optional && !statement.label.text.isEmpty())
            labels_[statement.label.text] = commands_.size();
        switch (statement.verb) {
        case Verb::Simulate:
        case Verb::Reallocate:
        case Verb::End:
        case Verb::Here:
        case Verb::Filedef: break;
        case Verb::Report:
        case Verb::Exit:
        case Verb::Job:
            // In GPSS/PC, REPORT with a name only names the report's file.
            if (statement.verb != Verb::Report || statement.operand(0).isEmpty() || statement.isKeyword(1))
                addAs(statement.verb, statement);
            break;
        case Verb::Procedure:
        case Verb::Experiment:
            commands_[addAs(statement.verb, statement)].procedure = compileProcedure(scope_, statement);
            break;
        case Verb::Conduct: addConduct(statement); break;
        case Verb::Show: addShow(statement); break;
        case Verb::Integer:
        case Verb::Real:
        case Verb::Char:
        case Verb::Vchar: addDeclaration(statement); break;
        case Verb::Let:
            addAs(Verb::Let, statement,
                  listOf(expressions_.target(statement.operand(0)), expressions_.term(statement.operand(1))));
            if (const Expr& target = commands_.back().operands.front();
                target.op == Op::Attribute && target.sna == Sna::Pr)
                scope_.error(statement.operand(0).span,
                             say("not-assignable", "A value cannot be stored in this operand."));
            break;
        case Verb::Do: beginLoop(statement); break;
        case Verb::If:
            open_.push_back({&statement,
                             addAs(Verb::If, statement, listOf(expressions_.term(statement.operand(0)))),
                             {}});
            break;
        case Verb::Elseif:
        case Verb::Else:
        case Verb::Endif:
        case Verb::Enddo: continueConstruct(statement); break;
        case Verb::Goto: jumps_.emplace_back(addAs(Verb::Goto, statement), &statement.operand(0)); break;
        case Verb::Getlist:
        case Verb::Putpic:
            compileListOperands(scope_, statement, commands_[addAs(statement.verb, statement)]);
            if (!statement.operand(1).isEmpty())
                jumps_.emplace_back(commands_.size() - 1, &statement.operand(1));
            break;
        default:
            if (info.label == LabelUse::Required || statement.verb == Verb::Initial)
                commands_.push_back(compileDefinition(scope_, statement));
            else
                addPlain(statement);
        }
    }

    Scope& scope_;
    ExpressionCompiler expressions_;
    std::vector<Instruction> commands_;
    std::vector<Construct> open_;
    std::map<QString, std::size_t> labels_;
    std::vector<std::pair<std::size_t, const Expression*>> jumps_;
};

} // namespace

std::vector<std::shared_ptr<const Instruction>> compileCommands(Scope& scope, Statements statements) {
    return CommandCompiler(scope).compile(statements);
}

} // namespace gpss
