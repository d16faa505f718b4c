#include "ui/experiment/experiment_section.h"

#include "engine/experiment/answer.h"
#include "engine/experiment/results_text.h"
#include "engine/experiment/theory.h"
#include "ui/charts/chart_export.h"
#include "ui/experiment/result_charts.h"

#include <QCoreApplication>

#include <algorithm>

namespace gpss::ui {
namespace {

/// A large model has dozens of standard measures. The table has them all.
constexpr qsizetype kMostChartedMeasures = 6;

struct SectionWords {
    Q_DECLARE_TR_FUNCTIONS(ExperimentSection)
};

QString methodText(const Results& results) {
    const Experiment& experiment = results.experiment();
    QStringList sentences;
    for (const Factor& factor : experiment.factors)
        sentences << SectionWords::tr("Values of the factor %1: %2.")
                         .arg(factor.name, valuesText(factor.values).replace(u',', ", ").simplified());
    sentences << SectionWords::tr("Replications in all: %1, with seeds from %2.")
                     .arg(results.count())
                     .arg(experiment.seed);
    if (experiment.warmup > 0)
        sentences
            << SectionWords::tr("The statistics are reset at time %1.").arg(figureText(experiment.warmup));
    if (experiment.warmupCount > 0)
        sentences << SectionWords::tr("The statistics are reset after this many terminations: %1.")
                         .arg(experiment.warmupCount);
    if (!experiment.commands.isEmpty())
        sentences
            << SectionWords::tr("Commands after the model's own: %1.").arg(experiment.commands.join("; "));
    sentences << SectionWords::tr("The intervals have a confidence of %1 %.")
                     .arg(figureText(experiment.confidence));
    return sentences.join(u' ');
}

/// The factor with the most values gives the fullest curve.
ChartData chartOfMeasure(const Plan& plan, const Results& results, const QString& measure) {
    const std::vector<Factor>& factors = results.experiment().factors;
    if (results.experiment().pointCount() == 1)
        return convergenceChart(plan, results, measure);
    const auto longest =
        std::ranges::max_element(factors, {}, [](const Factor& factor) { return factor.values.size(); });
    return factorChart(plan, results, measure, static_cast<std::size_t>(longest - factors.begin()),
                       std::nullopt);
}

} // namespace

QStringList estimateHeadings(const Results& results) {
    QStringList headings;
    for (const Factor& factor : results.experiment().factors)
        headings << factor.name;
    return headings << SectionWords::tr("Measure") << "n" << SectionWords::tr("Mean")
                    << SectionWords::tr("Std. dev.") << SectionWords::tr("Low") << SectionWords::tr("High")
                    << SectionWords::tr("Steady-state theory") << SectionWords::tr("Stopped");
}

DataRow estimateCells(const Estimate& estimate) {
    const auto cell = [](bool isKnown, double value) {
        return isKnown ? figureCell(value, roundedText(value)) : DataCell();
    };
    return {cellOfText(QString::number(estimate.count)), cell(estimate.hasMean(), estimate.mean),
            cell(estimate.hasInterval(), estimate.deviation), cell(estimate.hasInterval(), estimate.low()),
            cell(estimate.hasInterval(), estimate.high())};
}

DataRow estimateRow(const Plan& plan, const Results& results, int point, const QString& measure) {
    const std::vector<double> values = results.experiment().valuesAt(point);
    const Estimate estimate = results.estimate(point, measure);
    const auto theory = theoreticalValue(plan, values, measure);
    DataRow row;
    for (const double value : values)
        row.push_back(figureCell(value, figureText(value)));
    row.push_back({measure});
    std::ranges::move(estimateCells(estimate), std::back_inserter(row));
    row.push_back(theory ? figureCell(theory->value, roundedText(theory->value)) : DataCell());
    row.push_back(cellOfText(QString::number(std::ssize(results.at(point)) - estimate.count)));
    return row;
}

std::vector<LabPart> experimentSectionOf(const Plan& plan, const Results& results, const ChartSetups& setups,
                                         const QStringList& warnings) {
    const QStringList measures = results.measures();
    std::vector<LabPart> parts;
    for (const QString& warning : warnings)
        parts.emplace_back(LabParagraph{warning, true});
    parts.emplace_back(LabParagraph{methodText(results)});
    if (results.experiment().goal)
        parts.emplace_back(LabParagraph{answerSentences(results, verdictOf(results)).join(u' ')});
    DataTable table{SectionWords::tr("Results of the experiment"), estimateHeadings(results)};
    table.remarks = warnings + failureNotes(results) + measureNotes(results) + precisionNotes(results) +
                    plan.notes() + results.notes();
    table.remarks.removeDuplicates();
    for (const int point : results.points()) {
        for (const QString& measure : measures)
            table.rows.push_back(estimateRow(plan, results, point, measure));
    }
    for (const QString& measure : measures.mid(0, kMostChartedMeasures))
        parts.emplace_back(labPictureOf(withSetup(chartOfMeasure(plan, results, measure), setups)));
    parts.emplace_back(std::move(table));
    return parts;
}

} // namespace gpss::ui
