#include "engine/experiment/certainty.h"

#include "engine/analysis/references.h"
#include "engine/analysis/stream_checks.h"
#include "engine/experiment/value_flow.h"
#include "engine/language/parser.h"

namespace gpss {
namespace {

bool isZeroOrOmitted(const Expression& operand) {
    return operand.isEmpty() || (operand.isNumber() && operand.number == 0);
}

bool drawsIn(const Statement& statement) {
    const Expression& spread = statement.operand(1);
    if ((statement.verb == Verb::Generate || statement.verb == Verb::Advance) && !isZeroOrOmitted(spread) &&
        !spread.isAttribute(Sna::Fn)) {
        return true;
    }
    const Expression& mode = statement.operand(0);
    if (statement.verb == Verb::Transfer &&
        (statement.isKeyword(0) ? mode.isWord("PICK") : !isZeroOrOmitted(mode))) {
        return true;
    }
    bool draws = false;
    forEachPartOf(statement, [&](const Expression& part) { draws = draws || isDraw(part); });
    return draws;
}

/// A storage's units in use and its free ones add up to its capacity, whatever the run does.
bool isCapacity(const Expression& sum) {
    if (sum.form != Expression::Form::Operation || sum.operation != Operator::Add)
        return false;
    const auto storageIn = [&](Sna sna) {
        for (const Expression& part : sum.children)
            if (part.isAttribute(sna) && !part.children.empty())
                return entityWord(part.children.front());
        return QString();
    };
    return !storageIn(Sna::S).isEmpty() && storageIn(Sna::S) == storageIn(Sna::R);
}

bool isFixed(const ValueFlow& flow, const Expression& expression, int depth);

/// Whether only transactions that come at fixed times lower the termination count.
bool endsByTimer(const ValueFlow& flow, int depth) {
    return std::ranges::all_of(flow.statements(), [&](const Statement& last) {
        if (last.verb == Verb::Start)
            return isFixed(flow, last.operand(0), depth);
        if (last.verb != Verb::Terminate || isZeroOrOmitted(last.operand(0)))
            return true;
        const Statement* first = flow.startOfInstant(last);
        return first->verb == Verb::Generate && isZeroOrOmitted(first->operand(1)) &&
               isFixed(flow, last.operand(0), depth) &&
               std::ranges::all_of(first->operands,
                                   [&](const Operand& each) { return isFixed(flow, each.value, depth); }) &&
               std::all_of(first + 1, &last + 1, [](const Statement& each) {
                   return !each.info().isBlock() || (each.label.text.isEmpty() && each.verb != Verb::Test);
               });
    });
}

bool isFixed(const ValueFlow& flow, const Expression& expression, int depth) {
    constexpr int kDeepest = 6;
    if (expression.isEmpty() || expression.isNumber() || isCapacity(expression))
        return true;
    if (expression.form == Expression::Form::Operation) {
        return std::ranges::all_of(expression.children,
                                   [&](const Expression& child) { return isFixed(flow, child, depth); });
    }
    if (expression.isAttribute(Sna::Ac1) || expression.isAttribute(Sna::C1))
        return depth == 0 && endsByTimer(flow, 1);
    const std::optional<Holder> holder = flow.holderOf(expression);
    if (!holder || holder->name.isEmpty() || depth > kDeepest ||
        !(expression.isName() || expression.isAttribute(Sna::X) || expression.isAttribute(Sna::V))) {
        return false;
    }
    return std::ranges::all_of(flow.accessesOf(*holder), [&](const Access& access) {
        return access.type == Access::Type::Read ||
               (access.type == Access::Type::Define && isFixed(flow, *access.value, depth + 1));
    });
}

} // namespace

Certainty certaintyOf(const ValueFlow& flow, const QStringList& measures) {
    Certainty certainty;
    if (flow.hasUnknownCommands())
        return certainty;
    certainty.isTotal = std::ranges::none_of(flow.statements(), drawsIn);
    for (const QString& measure : measures) {
        std::vector<Diagnostic> diagnostics;
        const Expression expression = parseExpression(measure, flow.dialect(), diagnostics);
        certainty.isTotal = certainty.isTotal && !hasPart(expression, isDraw);
        if (isFixed(flow, expression, 0))
            certainty.measures << measure;
    }
    return certainty;
}

} // namespace gpss
