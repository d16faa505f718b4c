#include "app/cli/sweep_answers.h"

#include "engine/experiment/answer.h"
#include "engine/experiment/effects.h"
#include "engine/experiment/fraction.h"
#include "engine/experiment/point_table.h"
#include "engine/experiment/results_text.h"

namespace gpss::cli {

void checkQuestions(const SweepQuestions& questions, const Experiment& experiment) {
    if (questions.wantsEffects)
        checkHasEffects(experiment);
    if (experiment.goal && (!questions.compared.empty() || questions.limit)) {
        throw ExperimentError{say("experiment",
                                  "A search tries only the points that it needs, so it cannot answer "
                                  "this.\nRemove the goal.")};
    }
    for (const std::string& point : questions.compared)
        static_cast<void>(experiment.pointNamed(QString::fromStdString(point)));
    if (questions.limit && (experiment.factors.empty() || experiment.measures.isEmpty())) {
        throw ExperimentError{say("experiment",
                                  "--smallest-under needs a factor and a measure.\nIt takes the "
                                  "first --set and the first --measure.")};
    }
}

ExitStatus printAnswers(const SweepQuestions& questions, const Results& results) {
    const Experiment& experiment = results.experiment();
    QStringList sentences;
    if (experiment.design.type == Design::Type::Fraction)
        sentences << fractionText(experiment);
    const SearchVerdict verdict = experiment.goal ? verdictOf(results) : SearchVerdict();
    if (experiment.goal)
        sentences += answerSentences(results, verdict);
    if (!questions.compared.empty()) {
        const int first = experiment.pointNamed(QString::fromStdString(questions.compared.front()));
        const int second = experiment.pointNamed(QString::fromStdString(questions.compared.back()));
        printOutput(differencesCsv(results, first, second));
        for (const QString& measure : results.measures())
            sentences << differenceText(results, first, second, measure);
    } else if (questions.limit) {
        const QString& measure = experiment.measures.first();
        std::vector<int> points;
        for (const Threshold& threshold : results.thresholds(0, measure, *questions.limit)) {
            sentences << thresholdText(results, threshold, 0, measure, *questions.limit);
            if (threshold.point)
                points.push_back(*threshold.point);
        }
        printOutput(resultsCsv(results, points));
    } else if (questions.wantsEffects) {
        std::vector<EffectTable> measures;
        for (const QString& measure : results.measures())
            sentences += effectsSentences(experiment, measures.emplace_back(effectsOf(results, measure)));
        printOutput(effectsCsv(measures));
    } else if (questions.wantsWideTable) {
        printOutput(pointTableCsv(pointTableOf(results)));
    } else if (questions.wantsReplications) {
        printOutput(replicationsCsv(results));
    } else if (experiment.goal) {
        printOutput(resultsCsv(results, verdict.point ? std::vector{*verdict.point} : std::vector<int>()));
    } else {
        printOutput(resultsCsv(results));
    }
    for (const QString& sentence :
         sentences + measureNotes(results) + precisionNotes(results) + failureNotes(results)) {
        printError(sentence);
    }
    if (results.failureCount() > 0)
        return ExitStatus::Stopped;
    // A script must not take the nearest point for one that meets the limits.
    return experiment.goal && !verdict.meetsLimits() ? ExitStatus::Differs : ExitStatus::Done;
}

} // namespace gpss::cli
