#include "app/cli/sweep_answers.h"

#include "engine/experiment/results_text.h"

namespace gpss::cli {

void checkQuestions(const SweepQuestions& questions, const Experiment& experiment) {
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
    } else {
        printOutput(questions.wantsReplications ? replicationsCsv(results) : resultsCsv(results));
    }
    for (const QString& sentence :
         sentences + measureNotes(results) + precisionNotes(results) + failureNotes(results)) {
        printError(sentence);
    }
    return results.failureCount() > 0 ? ExitStatus::Stopped : ExitStatus::Done;
}

} // namespace gpss::cli
