#include "engine/language/finishing.h"

#include "engine/language/words.h"

#include <QSet>

#include <algorithm>

namespace gpss {
namespace {

void numberByLineNumbers(std::vector<Statement>& statements) {
    std::vector<std::pair<double, Statement*>> blocks;
    double place = 0;
    for (Statement& statement : statements) {
        place = statement.lineNumber.value_or(place);
        if (statement.info().isBlock())
            blocks.emplace_back(place, &statement);
    }
    std::ranges::stable_sort(blocks, {}, [](const auto& block) { return block.first; });
    int number = 0;
    Statement* lastNumbered = nullptr;
    for (const auto& [line, block] : blocks) {
        const bool replaces = lastNumbered && block->lineNumber == lastNumbered->lineNumber;
        block->blockNumber = replaces ? std::exchange(lastNumbered->blockNumber, 0) : ++number;
        if (block->lineNumber)
            lastNumbered = block;
    }
}

template <class Visit>
void visitTree(Expression& expression, const Visit& visit) {
    visit(expression);
    for (Expression& child : expression.children)
        visitTree(child, visit);
}

template <class Visit>
void visitExpressions(ParsedModel& model, const Visit& visit) {
    for (Statement& statement : model.statements) {
        for (Operand& operand : statement.operands)
            visitTree(operand.value, visit);
        for (FunctionPoint& point : statement.points) {
            visitTree(point.computedX, visit);
            visitTree(point.y, visit);
        }
    }
}

bool spellsConstant(const QString& name) {
    return name.startsWith('K') && isDigits(QStringView(name).mid(1));
}

} // namespace

void numberBlocks(ParsedModel& model) {
    const Rules& rules = rulesOf(model.dialect);
    if (rules.lineNumbersOrderBlocks) {
        numberByLineNumbers(model.statements);
        return;
    }
    int number = 0;
    QSet<QString> labels;
    QSet<QString> labelsBeforeStart;
    for (Statement& statement : model.statements) {
        if (statement.verb == Verb::Job) {
            labels.clear();
            labelsBeforeStart.clear();
        } else if (statement.verb == Verb::Start) {
            labelsBeforeStart.unite(std::exchange(labels, {}));
        } else if (statement.info().isBlock() && !labelsBeforeStart.contains(statement.label.text)) {
            statement.blockNumber = ++number;
            if (rules.labelRedefinesBlock && !statement.label.text.isEmpty())
                labels.insert(statement.label.text);
        }
    }
}

void refuseSwitchedSigns(ParsedModel& model) {
    const auto refusal = [] {
        return say("switched-signs",
                   "this is written for GPSS World's setting “Switch * and #”, which is left out\n"
                   "Write # to multiply, as in (2#P1), and * to address indirectly, as in Q*1.");
    };
    // GPSS World itself takes * for multiplication only under that setting.
    for (Diagnostic& each : model.diagnostics) {
        if (model.files[static_cast<std::size_t>(each.span.file)].fromContainer &&
            std::string_view(each.message.code) == "multiplication-sign")
            each.message = refusal();
    }
    QSet<QString> defined;
    for (const Statement& statement : model.statements)
        defined.insert(statement.label.text);
    visitExpressions(model, [&](const Expression& product) {
        if (product.form != Expression::Form::Operation || product.operation != Operator::Multiply)
            return;
        const Expression& left = product.children.front();
        const SnaInfo* sna = left.isName() ? snaNamed(Key(left.text), model.dialect) : nullptr;
        if (sna != nullptr && !defined.contains(left.text) &&
            model.files[static_cast<std::size_t>(left.span.file)].fromContainer)
            model.diagnostics.push_back({Severity::Error, left.span, refusal()});
    });
}

void resolveConstants(ParsedModel& model) {
    QSet<QString> names;
    for (const Statement& statement : model.statements) {
        if (spellsConstant(statement.label.text))
            names.insert(statement.label.text);
    }
    visitExpressions(model, [&](const Expression& expression) {
        if (expression.form == Expression::Form::Attribute && !expression.children.empty() &&
            spellsConstant(expression.children.front().text))
            names.insert(expression.children.front().text);
    });
    visitExpressions(model, [&](Expression& expression) {
        if (!expression.isName() || !spellsConstant(expression.text) || names.contains(expression.text))
            return;
        expression.form = Expression::Form::Number;
        expression.isInteger = true;
        expression.number = std::exchange(expression.text, {}).mid(1).toDouble();
    });
}

} // namespace gpss
