#include "engine/experiment/answer.h"

#include "engine/experiment/goal.h"
#include "engine/experiment/results_text.h"
#include "engine/experiment/search/judge.h"
#include "engine/source/message_text.h"

namespace gpss {
namespace {

QString valueAt(const Results& results, int point, const QString& expression) {
    const Estimate found = results.estimate(point, expression);
    if (!found.hasMean())
        return expression;
    return expression + " = " +
           (found.hasInterval() ? estimateText(found.mean, found.halfWidth) : roundedText(found.mean));
}

QString winnerSentence(const Results& results, const SearchVerdict& verdict) {
    const Experiment& experiment = results.experiment();
    const Objective& goal = *experiment.goal;
    QStringList expressions = expressionsOf(goal);
    expressions.removeDuplicates();
    QStringList values;
    for (const QString& expression : expressions)
        values << valueAt(results, *verdict.point, expression);
    QStringList limits;
    for (const Limit& limit : goal.limits)
        limits << limit.text();
    Message sentence = say("experiment", "The best point is %1, where %2.");
    if (!verdict.meetsLimits()) {
        sentence =
            say("experiment", "No point that was tried meets the limits (%1). The nearest is %2, where %3.")
                .arg(limits.join(", "));
    }
    return causeOf(std::move(sentence).arg(experiment.labelOf(*verdict.point)).arg(values.join(", ")));
}

QString rivalsSentence(const Experiment& experiment, const SearchVerdict& verdict) {
    constexpr qsizetype kMostNamed = 5;
    QStringList labels;
    for (const int rival : verdict.rivals)
        labels << experiment.labelOf(rival);
    Message sentence =
        verdict.meetsLimits()
            ? say("experiment", "These points could not be told from it within the budget: %1.")
            : say("experiment", "More runs might show that these points meet the limits: %1.");
    return causeOf(std::move(sentence).arg(shortList(labels, kMostNamed, "; ")));
}

} // namespace

SearchVerdict verdictOf(const Results& results) {
    return judge(ledgerOf(results), spaceOf(results.experiment()), results.experiment().confidence);
}

QStringList answerSentences(const Results& results, const SearchVerdict& verdict) {
    const Experiment& experiment = results.experiment();
    QStringList sentences;
    if (!verdict.point) {
        sentences << causeOf(say("experiment", "There is no best point: each one that was tried stopped "
                                               "abnormally, or gave the goal or a limit no value."));
    } else {
        sentences << winnerSentence(results, verdict);
        if (verdict.isConfirmed) {
            sentences << causeOf(
                say("experiment", "These figures are from runs with fresh seeds (%1), at %2 % confidence.")
                    .arg(results.valuesOf(*verdict.point, experiment.goal->expression).size())
                    .arg(experiment.confidence));
        } else {
            sentences << causeOf(say("experiment", "The point was not confirmed with fresh seeds, so its "
                                                   "figures may look better than they are."));
        }
        if (verdict.compliance == Compliance::ProbablyMet)
            sentences << causeOf(
                say("experiment", "It seems to meet the limits, but the runs do not prove it."));
        if (!verdict.rivals.empty())
            sentences << rivalsSentence(experiment, verdict);
    }
    sentences << causeOf(say("experiment", "Points tried: %1 of %2. Runs made: %3 of a budget of %4.")
                             .arg(results.points().size())
                             .arg(experiment.pointCount())
                             .arg(results.count())
                             .arg(experiment.goal->budget));
    if (verdict.lacksRuns) {
        sentences << causeOf(
            results.count() < experiment.goal->budget
                ? say("experiment", "These runs are too few to decide.")
                : say("experiment", "The budget is too small to decide. Raise it, or take fewer values."));
    }
    return sentences;
}

} // namespace gpss
