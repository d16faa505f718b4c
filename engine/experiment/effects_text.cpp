#include "engine/experiment/effects.h"
#include "engine/experiment/results_text.h"
#include "engine/report/csv.h"
#include "engine/source/message_text.h"

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

QStringList variationCells(const Variation& variation) {
    const auto optionalText = [](const std::optional<double>& value) {
        return value ? figureText(*value) : QString();
    };
    return {QString::number(variation.freedom), figureText(variation.squares),
            figureText(variation.meanSquare()), optionalText(variation.ratio),
            optionalText(variation.chance)};
}

QString effectRows(const EffectTable& found) {
    const auto row = [&](const QString& term, QStringList estimate, QStringList variation,
                         const QStringList& aliases = {}) {
        estimate.resize(3);
        variation.resize(5);
        return csvLine(QStringList{found.measure, term} + estimate + variation +
                       QStringList{aliases.join(' ')});
    };
    // The parentheses keep these rows apart from any factor's name.
    QString text = row("(mean)", {figureText(found.mean)}, {});
    for (const Effect& effect : found.effects) {
        QStringList estimate{figureText(effect.size)};
        if (effect.halfWidth)
            estimate << figureText(effect.size - *effect.halfWidth)
                     << figureText(effect.size + *effect.halfWidth);
        text += row(effect.name, estimate, variationCells(effect.variation), effect.aliases);
    }
    if (found.lackOfFit.freedom > 0)
        text += row("(lack of fit)", {}, variationCells(found.lackOfFit));
    if (found.error.freedom > 0)
        text += row("(error)", {}, variationCells(found.error));
    return text + row("(total)", {}, variationCells(found.total).first(2));
}

} // namespace

QString equationText(const Experiment& experiment, const EffectTable& effects) {
    constexpr int kDigits = 7;
    QString sum;
    for (const auto& [term, value] : effects.equation) {
        if (sum.isEmpty())
            sum = figureText(value, kDigits);
        else
            sum += (value < 0 ? " - " : " + ") + figureText(std::abs(value), kDigits);
        if (!term.empty())
            sum += '*' + termText(experiment, term);
    }
    return effects.measure + " = " + (sum.isEmpty() ? QString("0") : sum);
}

QStringList effectsSentences(const Experiment& experiment, const EffectTable& effects) {
    constexpr qsizetype kMostEffects = 8;
    constexpr qsizetype kMostAliases = 3;
    const std::vector<Effect> bySize = effectsBySize(effects);
    QStringList significant;
    QStringList aliased;
    for (const Effect& effect : bySize) {
        if (!effect.isSignificant())
            continue;
        significant << effect.name + " (" + estimateText(effect.size, *effect.halfWidth) + ')';
        if (!effect.aliases.isEmpty())
            aliased << effect.name + " = " + shortList(effect.aliases, kMostAliases, ", ");
    }
    QStringList sentences;
    if (!significant.isEmpty()) {
        sentences << causeOf(say("experiment", "These matter for %1, the largest effect first: %2.")
                                 .arg(effects.measure)
                                 .arg(shortList(significant, kMostEffects, ", ")));
    } else if (!bySize.empty() && bySize.front().halfWidth) {
        sentences << causeOf(say("experiment", "No effect on %1 is shown at %2 % confidence.")
                                 .arg(effects.measure)
                                 .arg(experiment.confidence));
    }
    if (!aliased.isEmpty()) {
        sentences << causeOf(say("experiment", "The design cannot tell these effects from their aliases: %1.")
                                 .arg(shortList(aliased, kMostEffects, "; ")));
    }
    if (!bySize.empty()) {
        sentences << causeOf(say("experiment", "The regression explains %1 % of the variance: %2")
                                 .arg(figureText(100 * effects.explainedShare, 3))
                                 .arg(equationText(experiment, effects)));
    }
    for (const QString& note : effects.notes)
        sentences << effects.measure + ": " + note;
    return sentences;
}

QString effectsCsv(const std::vector<EffectTable>& measures) {
    QString text =
        csvLine({"measure", "term", "effect", "low", "high", "df", "ss", "ms", "f", "p", "aliases"});
    for (const EffectTable& found : measures)
        if (!found.effects.empty())
            text += effectRows(found);
    return text;
}

} // namespace gpss
