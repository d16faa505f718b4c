#include "engine/experiment/late_measures.h"

#include "engine/language/parser.h"
#include "engine/runtime/state/state.h"

#include <ranges>
#include <utility>

namespace gpss {
namespace {

bool standsInsideIf(const ValueFlow& flow, const Span& span) {
    int depth = 0;
    for (const Statement& statement : flow.statements()) {
        if (statement.span == span)
            return depth > 0;
        depth += (statement.verb == Verb::If ? 1 : 0) - (statement.verb == Verb::Endif ? 1 : 0);
    }
    return false;
}

CommandEffect effectOf(const Instruction& command, const ValueFlow& flow) {
    const Verb verb = command.verb;
    if (verb == Verb::Clear || verb == Verb::Reset || verb == Verb::Start || verb == Verb::Job)
        return CommandEffect::Wipes;
    if (verb != Verb::Let && verb != Verb::Equ && verb != Verb::Initial)
        return CommandEffect::Computes;
    const Op value = command.operands[1].op;
    const bool isConstant = value == Op::Constant || value == Op::Empty || value == Op::Keyword;
    if (!isConstant || standsInsideIf(flow, command.span))
        return CommandEffect::Computes;
    return CommandEffect::SetsConstant;
}

bool readsStatistics(const ValueFlow& flow, const Expression& expression, std::set<const Expression*>& seen) {
    return hasPart(expression, [&](const Expression& part) {
        if (const Expression* formula = flow.formulaOf(part))
            return seen.insert(formula).second && readsStatistics(flow, *formula, seen);
        return part.form == Expression::Form::Attribute && part.sna != Sna::X && part.sna != Sna::Mx;
    });
}

} // namespace

QStringList measuresComputedAfterRun(const ValueFlow& flow, const QStringList& measures) {
    const auto isComputedLater = [&](const Holder& holder) {
        return std::ranges::any_of(flow.accessesOf(holder), [&](const Access& access) {
            return access.type != Access::Type::Read && flow.isAfterRuns(access);
        });
    };
    QStringList later;
    for (const QString& measure : measures)
        if (std::ranges::any_of(flow.readBy(measure), isComputedLater))
            later << measure;
    return later;
}

std::optional<CommandEffect> effectOfNextCommand(const Simulation& simulation, const ValueFlow& flow) {
    const std::vector<runtime::Task>& tasks = simulation.state().tasks;
    for (const runtime::Task& task : std::views::reverse(tasks)) {
        if (task.type == runtime::Task::Type::Run)
            return {};
        if (task.script && task.next < task.script->commands.size())
            return effectOf(*task.script->commands[task.next], flow);
    }
    return CommandEffect::Computes;
}

LateMeasure::LateMeasure(const ValueFlow& flow, const QString& measure, Reading now) : last_(std::move(now)) {
    for (const Holder& holder : flow.readBy(measure)) {
        isComputed_ = isComputed_ || std::ranges::any_of(flow.accessesOf(holder), [&](const Access& access) {
                          return access.isWrite() && !flow.isBeforeRuns(access) && !flow.isAfterRuns(access);
                      });
    }
}

bool LateMeasure::noteCommand(CommandEffect effect, const Reading& now) {
    if (std::exchange(last_, now) == now || effect == CommandEffect::Wipes)
        return false;
    if (effect == CommandEffect::Computes) {
        isComputed_ = true;
        return true;
    }
    return !isComputed_;
}

bool readsStatistics(const ValueFlow& flow, const QString& measure) {
    std::vector<Diagnostic> diagnostics;
    std::set<const Expression*> seen;
    return readsStatistics(flow, parseExpression(measure, flow.dialect(), diagnostics), seen);
}

} // namespace gpss
