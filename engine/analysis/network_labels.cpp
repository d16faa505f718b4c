#include "engine/analysis/network_labels.h"

#include "engine/analysis/stream_checks.h"
#include "engine/language/statement_text.h"
#include "engine/source/message_text.h"

#include <QRegularExpression>

namespace gpss {
namespace {

QString bareTextOf(const Statement& block, std::size_t index) {
    if (block.operand(index).isEmpty())
        return {};
    const QString text = block.operands[index].text.simplified();
    const bool isWrapped = block.operand(index).parenthesised && text.startsWith('(') && text.endsWith(')');
    return isWrapped ? text.mid(1, text.size() - 2).trimmed() : text;
}

/// A reader of the picture has no use for a distribution's stream.
QString withoutStream(const Expression& time, QString text) {
    static const QRegularExpression kExponential(
        R"(^(?:Exponential\s*\([^,()]+,\s*0\.?0*\s*|RVEXPO\s*\([^,()]+),\s*)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kStream(R"(^(\w+)\s*\([^,()]+,\s*)");
    if (time.form != Expression::Form::Call || !isDraw(time))
        return text;
    return text.contains(kExponential) ? text.replace(kExponential, "Exp(") : text.replace(kStream, "\\1(");
}

QString signOf(Condition relation, bool holds) {
    switch (relation) {
    case Condition::E: return holds ? "=" : "≠";
    case Condition::Ne: return holds ? "≠" : "=";
    case Condition::G: return holds ? ">" : "≤";
    case Condition::Ge: return holds ? "≥" : "<";
    case Condition::L: return holds ? "<" : "≥";
    default: return holds ? "≤" : ">";
    }
}

std::optional<Message> gateStateOf(Condition condition, bool holds) {
    using enum Condition;
    const auto either = [&](bool isFirst, const Message& first, const Message& second) {
        return isFirst == holds ? first : second;
    };
    switch (condition) {
    case U:
    case Nu: return either(condition == U, say("network", "%1 busy"), say("network", "%1 free"));
    case Sf:
    case Snf: return either(condition == Sf, say("network", "%1 full"), say("network", "%1 has room"));
    case Se:
    case Sne: return either(condition == Se, say("network", "%1 empty"), say("network", "%1 in use"));
    case Ls:
    case Lr: return either(condition == Ls, say("network", "%1 on"), say("network", "%1 off"));
    case Fv:
    case Sv:
    case Fnv:
    case Snv:
        return either(condition == Fv || condition == Sv, say("network", "%1 available"),
                      say("network", "%1 unavailable"));
    default: return std::nullopt;
    }
}

} // namespace

QString lawOf(const Statement& block) {
    QString mean = withoutStream(block.operand(0), bareTextOf(block, 0));
    const Expression& modifier = block.operand(1);
    if (mean.isEmpty() || modifier.isEmpty() || (modifier.isNumber() && modifier.number == 0))
        return mean == "0" ? QString() : mean;
    const bool isFactor = modifier.isAttribute(Sna::Fn) && !modifier.parenthesised;
    return mean + (isFactor ? " × " : " ± ") + block.operands[1].text;
}

void addLaw(QString& laws, const QString& law) {
    if (!law.isEmpty() && !laws.split("; ").contains(law, Qt::CaseInsensitive))
        laws += (laws.isEmpty() ? "" : "; ") + law;
}

QString conditionOf(const Statement& block, const BlockExit& way) {
    const bool holds = way.operand == nullptr;
    if (way.choice == Choice::Always)
        return {};
    if (block.verb == Verb::Test)
        return bareTextOf(block, 0) + ' ' + signOf(block.condition, holds) + ' ' + bareTextOf(block, 1);
    if (block.verb == Verb::Gate) {
        if (std::optional<Message> state = gateStateOf(block.condition, holds))
            return causeOf(std::move(*state).arg(bareTextOf(block, 0)));
    }
    if (block.verb == Verb::Transfer && block.operand(0).isWord("ALL"))
        return causeOf(say("network", "first free"));
    return way.caption.isEmpty() ? way.address : way.caption;
}

std::vector<double> sharesOf(const ModelAnalysis& analysis, const Statement& block, const BlockExit& way) {
    if (way.choice == Choice::Always || way.choice == Choice::Chance)
        return std::vector<double>(way.targets.size(), way.probability);
    const Expression& target = block.operand(1);
    const bool isByMode = block.operand(0).isWord("FN");
    const bool isByValue =
        block.operand(0).isEmpty() && target.isAttribute(Sna::Fn) && !target.children.empty();
    if (block.verb != Verb::Transfer || way.isComputed || (!isByMode && !isByValue))
        return {};
    const Constants& constants = analysis.constants;
    const Statement* function =
        constants.definitionOf(Kind::Function, constants.keyOf(isByMode ? target : target.children.front()));
    if (function == nullptr || !function->operand(0).isAttribute(Sna::Rn))
        return {};
    std::vector<double> shares;
    double below = 0;
    for (const FunctionPoint& point : function->points) {
        if (!point.computedX.isEmpty() || point.x < below || point.x > 1)
            return {};
        shares.push_back(point.x - below);
        below = point.x;
    }
    // A draw beyond the last point gives the last value too.
    if (!shares.empty())
        shares.back() += 1 - below;
    return shares;
}

} // namespace gpss
