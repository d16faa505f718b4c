#include "ui/experiment/suggestions.h"

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

QString wideRange(double own) {
    const bool isWhole = own == std::floor(own);
    if (own == 0)
        return "0:10";
    const double step = isWhole ? std::max(1.0, std::round(std::abs(own) / 10)) : std::abs(own) / 10;
    // A fraction may be a probability, which cannot pass 1.
    const double far = own > 0 && own < 1 ? std::min(1.0, 2 * own) : 2 * std::abs(own);
    const double last = step * std::floor(far / step + 1e-9);
    const QString range =
        own > 0 ? figureText(step) + ':' + figureText(last) : figureText(-last) + ':' + figureText(-step);
    return step == 1 ? range : range + ':' + figureText(step);
}

QStringList variablesOf(const ParsedModel& model, bool onlyUnread) {
    const std::vector<Reference> references = referencesOf(model);
    const TypedText text(model);
    QStringList variables;
    for (const Statement& statement : model.statements) {
        const QString& label = statement.label.text;
        if ((statement.verb != Verb::Variable && statement.verb != Verb::Fvariable) || label.isEmpty())
            continue;
        const auto readsIt = [&](const Reference& each) {
            return each.kind == Kind::Variable && !each.givesValue() &&
                   (each.number ? QString::number(*each.number) : each.name) == label;
        };
        if (!onlyUnread || std::ranges::none_of(references, readsIt))
            variables << attributeText("V", text.spellingOf(statement.label.span, label));
    }
    variables.removeDuplicates();
    return variables;
}

} // namespace

QString suggestedValues(const FactorCandidate& candidate, Spread spread) {
    const double own = candidate.value.value_or(1);
    if (spread == Spread::Wide)
        return wideRange(own);
    double step = own == 0 ? 1 : std::abs(own) / 5;
    const int below = spread == Spread::Near ? 2 : 1;
    double first = own - below * step;
    if (own == std::floor(own)) {
        step = std::max(1.0, std::round(step));
        first = own < 0 ? own - below * step : std::max(std::min(own, 1.0), own - below * step);
    }
    if (spread == Spread::Ends)
        return figureText(first) + ", " + figureText(own + step);
    QStringList words;
    for (int index = 0; index < 5; ++index)
        words << figureText(first + index * step);
    return words.join(", ");
}

QStringList likelyGoals(const ParsedModel& model) {
    return variablesOf(model, true);
}

QStringList goalCandidates(const ParsedModel& model) {
    QStringList candidates = likelyGoals(model) + variablesOf(model, false) + measureCandidates(model);
    candidates.removeDuplicates();
    return candidates;
}

} // namespace gpss::ui
