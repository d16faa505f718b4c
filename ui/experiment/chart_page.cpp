#include "ui/experiment/chart_page.h"

#include "engine/experiment/results_text.h"
#include "ui/charts/chart_widget.h"
#include "ui/experiment/figure_box.h"
#include "ui/experiment/other_factors.h"
#include "ui/experiment/refill.h"
#include "ui/experiment/result_charts.h"
#include "ui/experiment/result_page.h"
#include "ui/experiment/result_tables.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace gpss::ui {

ChartPage::ChartPage(QWidget* parent)
    : QWidget(parent), measure_(new QComboBox), against_(new QComboBox), factor_(new QComboBox),
      extreme_(new QComboBox), hasLimit_(new QCheckBox), limit_(new FigureBox(-1e15, 1e15)),
      others_(new OtherFactors(false)), threshold_(noteLabel()), grid_(new QGridLayout),
      theory_(noteLabel()) {
    extreme_->addItems({QString(), QString()});
    auto* layout = new QVBoxLayout(this);
    addControls(layout, {measure_, against_, factor_, extreme_, hasLimit_, limit_}, [this] { refresh(); });
    layout->addWidget(others_);
    layout->addWidget(threshold_);
    layout->addLayout(grid_, 1);
    layout->addWidget(theory_);
    // The model's page looks for the charts once, to keep the user's titles, so all of them are made now.
    for (std::size_t facet = 0; facet < kMostFacets; ++facet) {
        ChartWidget* chart = charts_.emplace_back(new ChartWidget(this));
        chart->setObjectName(facet == 0 ? "chart" : "facet");
        chart->hide();
    }
    const std::initializer_list<std::pair<QWidget*, const char*>> names{
        {measure_, "measure"},   {against_, "against"}, {factor_, "factor"},       {extreme_, "extreme"},
        {hasLimit_, "hasLimit"}, {limit_, "limit"},     {threshold_, "threshold"}, {theory_, "theory"}};
    for (const auto& [control, name] : names)
        control->setObjectName(name);
    connect(hasLimit_, &QCheckBox::toggled, this, &ChartPage::refresh);
    connect(limit_, &QDoubleSpinBox::valueChanged, this, &ChartPage::refresh);
    connect(others_, &OtherFactors::changed, this, &ChartPage::refresh);
    keepTranslated(this, [this] { retranslate(); });
}

void ChartPage::begin(std::shared_ptr<const Plan> plan, std::shared_ptr<const Results> results) {
    const Experiment& experiment = plan->experiment();
    // A search is first shown by its goal, whatever was on view before.
    if (experiment.goal && (!plan_ || plan_->experiment().goal != experiment.goal)) {
        refill(measure_, {});
        refill(against_, {});
    }
    refill(factor_, experiment.factorNames(),
           experiment.goal ? static_cast<int>(longestFactor(experiment)) : 0);
    others_->setExperiment(experiment);
    plan_ = std::move(plan);
    results_ = std::move(results);
    measures_.clear();
}

bool ChartPage::marksHighest() const {
    return extreme_->currentIndex() == 1;
}

void ChartPage::listAxes() {
    QStringList axes{tr("against the factor")};
    for (const QString& measure : std::as_const(measures_))
        axes << tr("against %1").arg(measure);
    refill(against_, axes);
}

void ChartPage::refresh() {
    if (!results_)
        return;
    if (const QStringList measures = results_->measures(); measures != measures_) {
        measures_ = measures;
        refill(measure_, measures, static_cast<int>(measures.indexOf(leadingMeasure(*results_))));
        listAxes();
    }
    const Experiment& experiment = results_->experiment();
    const QString measure = measures_.isEmpty() ? QString() : measure_->currentText();
    const bool hasLine = !measure.isEmpty() && experiment.pointCount() > 1;
    const QString against = hasLine ? measures_.value(against_->currentIndex() - 1) : QString();
    // A search has limits of its own, and skips too many points to tell the smallest value that keeps one.
    const bool mayHaveLimit = hasLine && against.isEmpty() && !experiment.goal;
    const bool hasLimit = mayHaveLimit && hasLimit_->isChecked();
    measure_->setVisible(!measure.isEmpty());
    against_->setVisible(hasLine && measures_.size() > 1);
    factor_->setVisible(hasLine && factor_->count() > 1);
    extreme_->setVisible(hasLine && factor_->count() > 1 && !experiment.goal);
    hasLimit_->setVisible(mayHaveLimit);
    limit_->setVisible(mayHaveLimit);
    limit_->setEnabled(hasLimit);
    threshold_->setVisible(hasLimit);
    // The goal of a search is seldom a plain attribute, so the reason for having no theory would be noise.
    const bool isTheoryTold = !measure.isEmpty() && against.isEmpty() && !experiment.goal;
    theory_->setText(isTheoryTold ? theoryText(*plan_, *results_, measure) : QString());
    theory_->setVisible(!theory_->text().isEmpty());
    if (!hasLine) {
        others_->hide();
        showCharts(measure.isEmpty() ? std::vector<ChartData>()
                                     : std::vector{convergenceChart(*plan_, *results_, measure)});
        return;
    }
    ChartCut cut{.factor = static_cast<std::size_t>(factor_->currentIndex()),
                 .landmark = landmarkOf(*results_, measure, marksHighest())};
    others_->completeCut(cut, {cut.factor});
    threshold_->setText(hasLimit ? thresholdsText(cut, measure) : QString());
    showCharts(against.isEmpty() ? factorCharts(*plan_, *results_, measure, cut,
                                                hasLimit ? std::optional(limit_->value()) : std::nullopt)
                                 : measureCharts(*plan_, *results_, measure, against, cut));
}

void ChartPage::showCharts(std::vector<ChartData> charts) {
    const std::size_t columns = charts.size() == 4 ? 2 : 3;
    for (std::size_t index = 0; index < charts_.size(); ++index) {
        ChartWidget* widget = charts_[index];
        const bool isUsed = index < charts.size();
        grid_->removeWidget(widget);
        if (isUsed) {
            grid_->addWidget(widget, static_cast<int>(index / columns), static_cast<int>(index % columns));
            widget->setChart(std::move(charts[index]));
        }
        widget->setVisible(isUsed);
    }
}

QString ChartPage::thresholdsText(const ChartCut& cut, const QString& measure) const {
    constexpr qsizetype kMostShown = 6;
    QStringList sentences;
    for (const Threshold& threshold : results_->thresholds(cut.factor, measure, limit_->value())) {
        if (!hasValues(results_->experiment().valuesAt(threshold.line), cut.held))
            continue;
        if (sentences.size() == kMostShown) {
            sentences << "…";
            break;
        }
        sentences << thresholdText(*results_, threshold, cut.factor, measure, limit_->value());
    }
    return sentences.join('\n');
}

void ChartPage::retranslate() {
    hasLimit_->setText(tr("Keep under"));
    hasLimit_->setToolTip(
        tr("Find the smallest value of the factor for which the measure stays under a limit"));
    extreme_->setItemText(0, tr("mark the lowest"));
    extreme_->setItemText(1, tr("mark the highest"));
    nameControls({{measure_, tr("Measure")},
                  {against_, tr("Horizontal axis")},
                  {factor_, tr("Factor along the horizontal axis")},
                  {extreme_, tr("The point that the chart always shows")},
                  {limit_, tr("Limit")}});
    listAxes();
    refresh();
}

} // namespace gpss::ui
