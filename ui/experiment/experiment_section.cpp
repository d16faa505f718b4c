#include "ui/experiment/experiment_section.h"

#include "engine/experiment/answer.h"
#include "engine/experiment/fraction.h"
#include "engine/experiment/results_text.h"
#include "ui/charts/chart_export.h"
#include "ui/experiment/result_charts.h"
#include "ui/experiment/result_tables.h"

#include <QCoreApplication>

#include <algorithm>

namespace gpss::ui {
namespace {

/// A large model has dozens of standard measures. The table has them all.
constexpr qsizetype kMostChartedMeasures = 6;
/// More would not fit across a page.
constexpr qsizetype kMeasuresInATable = 2;
/// A search tries hundreds of points, and most of them only once.
constexpr int kMostSearchedRows = 20;

struct SectionWords {
    Q_DECLARE_TR_FUNCTIONS(ExperimentSection)
};

QString methodText(const Results& results) {
    const Experiment& experiment = results.experiment();
    QStringList sentences;
    for (const Factor& factor : experiment.factors)
        sentences << SectionWords::tr("Values of the factor %1: %2.")
                         .arg(factor.name, valuesText(factor.values).replace(u',', ", ").simplified());
    if (experiment.design.type == Design::Type::Fraction)
        sentences << fractionText(experiment);
    if (experiment.design.type == Design::Type::Listed)
        sentences << SectionWords::tr("Points taken from a list: %1.").arg(experiment.design.rows.size());
    if (experiment.goal) {
        sentences << (experiment.goal->isMaximum ? SectionWords::tr("The goal is to maximise %1.")
                                                 : SectionWords::tr("The goal is to minimise %1."))
                         .arg(experiment.goal->expression);
        for (const Limit& limit : experiment.goal->limits)
            sentences << SectionWords::tr("Limit: %1.").arg(limit.text());
    }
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

/// The chart that the window shows at first, but along the longest factor.
ChartData chartOfMeasure(const Plan& plan, const Results& results, const QString& measure) {
    const Experiment& experiment = results.experiment();
    if (experiment.pointCount() == 1)
        return convergenceChart(plan, results, measure);
    ChartCut cut{.factor = longestFactor(experiment), .landmark = landmarkOf(results, measure, false)};
    const std::vector<double> marked = experiment.valuesAt(cut.landmark ? cut.landmark->point : 0);
    for (std::size_t factor = 0; factor < marked.size(); ++factor)
        if (factor != cut.factor && isHeldAtFirst(experiment, factor, cut.factor))
            cut.held[factor] = marked[factor];
    return factorCharts(plan, results, measure, cut, std::nullopt).front();
}

DataTable tableOfPoints(const Plan& plan, const Results& results, const QStringList& measures) {
    const PointRows rows(plan, results, measures);
    DataTable table{SectionWords::tr("Results of the experiment"), rows.headings()};
    const int count = results.experiment().goal ? std::min(rows.count(), kMostSearchedRows) : rows.count();
    for (int row = 0; row < count; ++row)
        table.rows.push_back(rows.cellsOf(row));
    if (count < rows.count())
        table.remarks
            << SectionWords::tr("Only the best points are listed: %1 of %2.").arg(count).arg(rows.count());
    return table;
}

/// The effects of a single factor say no more than its chart does.
void addEffects(std::vector<LabPart>& parts, const Results& results, const ChartSetups& setups,
                const QStringList& warnings) {
    const Experiment& experiment = results.experiment();
    if (experiment.factors.size() < 2 || !hasEffects(experiment))
        return;
    const QStringList measures = experiment.measures.isEmpty()
                                     ? QStringList{leadingMeasure(results)}
                                     : experiment.measures.mid(0, kMostChartedMeasures);
    for (const QString& measure : measures) {
        const EffectTable effects = measure.isEmpty() ? EffectTable() : effectsOf(results, measure);
        if (effects.effects.empty())
            continue;
        for (const QString& sentence : effectsSentences(experiment, effects))
            parts.emplace_back(LabParagraph{sentence});
        parts.emplace_back(labPictureOf(withSetup(effectsChart(experiment, effects), setups)));
        DataTable table = varianceTable(effects);
        table.remarks = warnings;
        parts.emplace_back(std::move(table));
    }
}

} // namespace

std::vector<LabPart> experimentSectionOf(const Plan& plan, const Results& results, const ChartSetups& setups,
                                         const QStringList& warnings) {
    const QStringList measures = results.measures();
    std::vector<LabPart> parts;
    for (const QString& warning : warnings)
        parts.emplace_back(LabParagraph{warning, true});
    if (results.experiment().goal && results.count() > 0)
        parts.emplace_back(LabParagraph{answerSentences(results, verdictOf(results)).join(u' ')});
    parts.emplace_back(LabParagraph{methodText(results)});
    for (const QString& measure : measures.mid(0, kMostChartedMeasures))
        parts.emplace_back(labPictureOf(withSetup(chartOfMeasure(plan, results, measure), setups)));
    // With nothing to measure there is still one table, since its remarks say why.
    for (qsizetype first = 0; first == 0 || first < measures.size(); first += kMeasuresInATable) {
        DataTable table = tableOfPoints(plan, results, measures.mid(first, kMeasuresInATable));
        table.remarks += warnings;
        if (first + kMeasuresInATable >= measures.size())
            table.remarks += failureNotes(results) + measureNotes(results) + precisionNotes(results) +
                             plan.notes() + results.notes();
        table.remarks.removeDuplicates();
        parts.emplace_back(std::move(table));
    }
    addEffects(parts, results, setups, warnings);
    return parts;
}

} // namespace gpss::ui
