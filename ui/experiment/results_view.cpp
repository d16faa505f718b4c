#include "ui/experiment/results_view.h"

#include "engine/experiment/results_text.h"
#include "ui/charts/chart_widget.h"
#include "ui/experiment/cell_table.h"
#include "ui/experiment/experiment_section.h"
#include "ui/experiment/figure_box.h"
#include "ui/experiment/refill.h"
#include "ui/experiment/result_charts.h"
#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

namespace gpss::ui {
namespace {

constexpr std::size_t kMostThresholdsShown = 6;

std::size_t chosenIn(const QComboBox* box) {
    return static_cast<std::size_t>(box->currentIndex());
}

void addNote(QLabel* note, QLayout* layout) {
    note->setWordWrap(true);
    note->setTextFormat(Qt::PlainText);
    note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout->addWidget(note);
}

} // namespace

ResultsView::ResultsView(QWidget* warmupPage, const std::function<QStringList()>& remarks, QWidget* parent)
    : QTabWidget(parent), chartMeasure_(new QComboBox), chartFactor_(new QComboBox),
      chartAgainst_(new QComboBox), hasLimit_(new QCheckBox), limit_(new FigureBox(-1e15, 1e15)),
      threshold_(new QLabel), chart_(new ChartWidget), mapMeasure_(new QComboBox), mapAcross_(new QComboBox),
      mapUp_(new QComboBox), mapHeld_(new QComboBox), map_(new ChartWidget), table_(new CellTable(remarks)),
      listedPoint_(new QComboBox), debug_(new QPushButton), replications_(new CellTable(remarks)),
      firstPoint_(new QComboBox), secondPoint_(new QComboBox), differences_(new CellTable(remarks)),
      verdict_(new QLabel), theory_(new QLabel) {
    addPage({chartMeasure_, chartAgainst_, chartFactor_, hasLimit_, limit_}, chart_, threshold_);
    addNote(theory_, widget(ChartPage)->layout());
    addPage({mapMeasure_, mapAcross_, mapUp_, mapHeld_}, map_);
    addPage({}, table_);
    addPage({listedPoint_, debug_}, replications_);
    addPage({firstPoint_, secondPoint_}, differences_, verdict_);
    addTab(warmupPage, {});

    const std::initializer_list<std::pair<QWidget*, const char*>> names{
        {chart_, "chart"},         {map_, "heatMap"},          {table_, "table"},
        {replications_, "runs"},   {debug_, "debug"},          {hasLimit_, "hasLimit"},
        {limit_, "limit"},         {threshold_, "threshold"},  {verdict_, "verdict"},
        {listedPoint_, "point"},   {chartMeasure_, "measure"}, {theory_, "theory"},
        {chartAgainst_, "against"}};
    for (const auto& [widget, name] : names)
        widget->setObjectName(name);
    connect(this, &QTabWidget::currentChanged, this, &ResultsView::refresh);
    connect(hasLimit_, &QCheckBox::toggled, this, &ResultsView::refresh);
    connect(limit_, &QDoubleSpinBox::valueChanged, this, &ResultsView::refresh);
    connect(debug_, &QPushButton::clicked, this, &ResultsView::chooseReplication);
    connect(replications_, &QTableView::activated, this, &ResultsView::chooseReplication);
    connect(differences_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ResultsView::showVerdict);
    connect(table_, &QTableView::activated, this, [this](const QModelIndex& index) {
        listedPoint_->setCurrentIndex(index.row() / static_cast<int>(measures_.size()));
        setCurrentIndex(ReplicationsPage);
        replications_->setFocus();
    });
    setTabVisible(HeatMapPage, false);
    setTabVisible(ComparisonPage, false);
    keepTranslated(this, [this] { retranslate(); });
}

void ResultsView::addPage(std::initializer_list<QWidget*> controls, QWidget* body, QLabel* note) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    if (controls.size() > 0) {
        auto* row = new QHBoxLayout;
        layout->addLayout(row);
        for (QWidget* control : controls) {
            row->addWidget(control);
            if (auto* box = qobject_cast<QComboBox*>(control)) {
                box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
                box->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 8);
                connect(box, &QComboBox::currentIndexChanged, this, &ResultsView::refresh);
            }
        }
        row->addStretch();
    }
    if (note != nullptr)
        addNote(note, layout);
    layout->addWidget(body, 1);
    addTab(page, {});
}

void ResultsView::begin(std::shared_ptr<const Plan> plan, std::shared_ptr<const Results> results) {
    for (CellTable* table : {table_, replications_, differences_})
        table->setRows({}, 0, {});
    plan_ = std::move(plan);
    const Experiment& experiment = plan_->experiment();
    results_ = std::move(results);
    measures_.clear();
    QStringList factors;
    for (const Factor& factor : experiment.factors)
        factors << factor.name;
    QStringList points;
    for (int point = 0; point < experiment.pointCount(); ++point)
        points << experiment.labelOf(point);
    refill(chartFactor_, factors);
    refill(mapAcross_, factors);
    refill(mapUp_, factors, 1);
    refill(mapHeld_, points);
    refill(listedPoint_, points);
    refill(firstPoint_, points);
    refill(secondPoint_, points, 1);
    mapHeld_->setVisible(factors.size() > 2);
    listedPoint_->setVisible(!factors.isEmpty());
    setTabVisible(HeatMapPage, factors.size() > 1);
    setTabVisible(ComparisonPage, points.size() > 1);
    if (currentIndex() == WarmupTab)
        setCurrentIndex(ChartPage);
    showNewResults();
}

void ResultsView::showNewResults() {
    if (const QStringList measures = results_->measures(); measures != measures_ && !measures.isEmpty()) {
        measures_ = measures;
        // Of the standard measures, a wait is the one that most assignments ask about.
        const auto wait =
            plan_->experiment().measures.isEmpty() ? measures.indexOf(QRegularExpression("QT.*")) : 0;
        for (QComboBox* box : {chartMeasure_, mapMeasure_})
            refill(box, measures, std::max(0, static_cast<int>(wait)));
        listAxes();
    }
    refresh();
}

void ResultsView::listAxes() {
    QStringList axes{tr("against the factor")};
    for (const QString& measure : std::as_const(measures_))
        axes << tr("against %1").arg(measure);
    refill(chartAgainst_, axes);
}

void ResultsView::chooseReplication() {
    if (const int row = replications_->currentIndex().row(); row >= 0)
        emit replicationChosen(listedPoint_->currentIndex(), listedIndices_[static_cast<std::size_t>(row)]);
}

void ResultsView::refresh() {
    const bool hasLine = results_ && results_->experiment().pointCount() > 1;
    chartMeasure_->setVisible(!measures_.isEmpty());
    chartFactor_->setVisible(chartFactor_->count() > 1);
    chartAgainst_->setVisible(hasLine && measures_.size() > 1);
    const bool mayHaveLimit = hasLine && chartAgainst_->currentIndex() <= 0;
    hasLimit_->setVisible(mayHaveLimit);
    limit_->setVisible(mayHaveLimit);
    limit_->setEnabled(hasLimit_->isChecked());
    threshold_->setVisible(!results_ || (mayHaveLimit && hasLimit_->isChecked()));
    if (!results_) {
        threshold_->setText(
            tr("Add a factor and press Run. With no factor, the model is replicated as it is."));
        debug_->setEnabled(false);
        return;
    }
    switch (currentIndex()) {
    case ChartPage: showChart(); break;
    case HeatMapPage: showHeatMap(); break;
    case TablePage: showTable(); break;
    case ReplicationsPage: showReplications(); break;
    case ComparisonPage: showComparison(); break;
    default: break;
    }
}

void ResultsView::showChart() {
    const QString measure = chartMeasure_->currentText();
    threshold_->clear();
    theory_->setText(measures_.isEmpty() ? QString() : theoryText(*plan_, *results_, measure));
    if (measures_.isEmpty()) {
        chart_->setChart({});
        return;
    }
    if (results_->experiment().pointCount() == 1) {
        chart_->setChart(convergenceChart(*plan_, *results_, measure));
        return;
    }
    const std::size_t factor = chosenIn(chartFactor_);
    if (const QString against = measures_.value(chartAgainst_->currentIndex() - 1); !against.isEmpty()) {
        theory_->clear();
        chart_->setChart(measureChart(*plan_, *results_, measure, against, factor));
        return;
    }
    const auto limit = hasLimit_->isChecked() ? std::optional(limit_->value()) : std::nullopt;
    chart_->setChart(factorChart(*plan_, *results_, measure, factor, limit));
    if (limit) {
        const std::vector<Threshold> thresholds = results_->thresholds(factor, measure, *limit);
        QStringList sentences;
        for (std::size_t line = 0; line < std::min(thresholds.size(), kMostThresholdsShown); ++line)
            sentences << thresholdText(*results_, thresholds[line], factor, measure, *limit);
        threshold_->setText(sentences.join('\n') + (thresholds.size() > kMostThresholdsShown ? "\n…" : ""));
    }
}

void ResultsView::showHeatMap() {
    if (measures_.isEmpty() || mapUp_->count() < 2) {
        map_->setChart({});
        return;
    }
    if (mapUp_->currentIndex() == mapAcross_->currentIndex()) {
        QComboBox* other = mapUp_->hasFocus() ? mapAcross_ : mapUp_;
        const QSignalBlocker blocker(other);
        other->setCurrentIndex((other->currentIndex() + 1) % other->count());
    }
    map_->setChart(heatMapChart(*plan_, *results_, mapMeasure_->currentText(), chosenIn(mapAcross_),
                                chosenIn(mapUp_), mapHeld_->currentIndex()));
}

void ResultsView::showTable() {
    const int rows = results_->experiment().pointCount() * static_cast<int>(measures_.size());
    table_->setRows(estimateHeadings(*results_), rows, [this, measures = measures_](int row) {
        return estimateRow(*plan_, *results_, row / static_cast<int>(measures.size()),
                           measures[row % measures.size()]);
    });
}

void ResultsView::showReplications() {
    const int point = listedPoint_->currentIndex();
    listedIndices_.clear();
    for (const auto& [index, replication] : results_->at(point))
        listedIndices_.push_back(index);
    const QStringList headings = QStringList{tr("Seed")} << measures_ << tr("Abnormal stop");
    replications_->setRows(
        headings, static_cast<int>(listedIndices_.size()),
        [this, point, indices = listedIndices_, measures = measures_](int row) {
            const Replication& run = results_->at(point).at(indices[static_cast<std::size_t>(row)]);
            DataRow cells{cellOfText(QString::number(results_->experiment().seed + run.index))};
            for (const QString& measure : measures) {
                const std::optional<double> value = results_->valueOf(run, measure);
                cells.push_back(value ? figureCell(*value, figureText(*value)) : DataCell());
            }
            cells.push_back({run.failure});
            return cells;
        });
    debug_->setEnabled(!listedIndices_.empty());
}

void ResultsView::showComparison() {
    const int first = firstPoint_->currentIndex();
    const int second = secondPoint_->currentIndex();
    differences_->setRows(
        {tr("Measure"), "n", tr("Second less first"), tr("Std. dev."), tr("Low"), tr("High")},
        static_cast<int>(measures_.size()), [this, first, second, measures = measures_](int row) {
            DataRow cells = estimateCells(results_->difference(first, second, measures[row]));
            cells.insert(cells.begin(), DataCell{measures[row]});
            return cells;
        });
    showVerdict();
}

void ResultsView::showVerdict() {
    const QString measure = measures_.value(differences_->currentIndex().row());
    verdict_->setText(measure.isEmpty() ? QString()
                                        : differenceText(*results_, firstPoint_->currentIndex(),
                                                         secondPoint_->currentIndex(), measure));
}

void ResultsView::retranslate() {
    const QStringList titles{tr("Chart"),        tr("Heat map"),   tr("Table"),
                             tr("Replications"), tr("Comparison"), tr("Warm-up")};
    for (int page = 0; page < titles.size(); ++page)
        setTabText(page, titles[page]);
    hasLimit_->setText(tr("Keep under"));
    hasLimit_->setToolTip(
        tr("Find the smallest value of the factor for which the measure stays under a limit"));
    debug_->setText(tr("Open in the debugger"));
    const std::initializer_list<std::pair<QWidget*, QString>> names{
        {chartMeasure_, tr("Measure")},
        {chartFactor_, tr("Factor along the horizontal axis")},
        {chartAgainst_, tr("Horizontal axis")},
        {limit_, tr("Limit")},
        {mapMeasure_, tr("Measure")},
        {mapAcross_, tr("Factor along the horizontal axis")},
        {mapUp_, tr("Factor along the vertical axis")},
        {mapHeld_, tr("Point at which the other factors are held")},
        {listedPoint_, tr("Point")},
        {firstPoint_, tr("First point")},
        {secondPoint_, tr("Second point")}};
    for (const auto& [widget, name] : names) {
        widget->setAccessibleName(name);
        widget->setToolTip(name);
    }
    setAccessibleName(tr("Results of the experiment"));
    table_->setAccessibleName(titles[TablePage]);
    replications_->setAccessibleName(titles[ReplicationsPage]);
    differences_->setAccessibleName(titles[ComparisonPage]);
    listAxes();
    refresh();
}

} // namespace gpss::ui
