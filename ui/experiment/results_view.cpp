#include "ui/experiment/results_view.h"

#include "engine/experiment/answer.h"
#include "engine/experiment/results_text.h"
#include "ui/charts/chart_widget.h"
#include "ui/experiment/cell_table.h"
#include "ui/experiment/chart_page.h"
#include "ui/experiment/effects_page.h"
#include "ui/experiment/other_factors.h"
#include "ui/experiment/refill.h"
#include "ui/experiment/result_charts.h"
#include "ui/experiment/result_page.h"
#include "ui/experiment/result_tables.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace gpss::ui {
namespace {

/// A low and a high value of several factors are how the textbooks ask for effects.
bool isTwoLevelDesign(const Experiment& experiment) {
    const auto countOf = [](const Factor& factor) { return factor.values.size(); };
    return hasEffects(experiment) && std::ranges::count(experiment.factors, std::size_t{2}, countOf) > 1 &&
           countOf(experiment.factors[longestFactor(experiment)]) == 2;
}

} // namespace

ResultsView::ResultsView(QWidget* questionsPage, QWidget* warmupPage,
                         const std::function<QStringList()>& remarks, QWidget* parent)
    : QTabWidget(parent), chart_(new ChartPage), mapMeasure_(new QComboBox), mapAcross_(new QComboBox),
      mapUp_(new QComboBox), mapHeld_(new OtherFactors(true)), map_(new ChartWidget),
      table_(new CellTable(remarks)), listedPoint_(new QComboBox), debug_(new QPushButton),
      replications_(new CellTable(remarks)), firstPoint_(new QComboBox), secondPoint_(new QComboBox),
      differences_(new CellTable(remarks)), verdict_(noteLabel()), effects_(new EffectsPage(remarks)) {
    addTab(chart_, {});
    addPage({mapMeasure_, mapAcross_, mapUp_}, map_, mapHeld_);
    addPage({}, table_);
    addPage({listedPoint_, debug_}, replications_);
    addPage({firstPoint_, secondPoint_}, differences_, verdict_);
    for (QWidget* page : std::initializer_list<QWidget*>{effects_, questionsPage, warmupPage})
        addTab(page, {});
    setCurrentIndex(QuestionsTab);
    for (int tab = 0; tab < QuestionsTab; ++tab)
        setTabVisible(tab, false);

    const std::initializer_list<std::pair<QWidget*, const char*>> names{
        {map_, "heatMap"}, {table_, "table"},     {replications_, "runs"},
        {debug_, "debug"}, {verdict_, "verdict"}, {listedPoint_, "point"}};
    for (const auto& [part, name] : names)
        part->setObjectName(name);
    connect(this, &QTabWidget::currentChanged, this, &ResultsView::refresh);
    connect(mapHeld_, &OtherFactors::changed, this, &ResultsView::refresh);
    connect(debug_, &QPushButton::clicked, this, &ResultsView::chooseReplication);
    connect(replications_, &QTableView::activated, this, &ResultsView::chooseReplication);
    connect(differences_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ResultsView::showVerdict);
    connect(table_, &QTableView::activated, this,
            [this] { listReplicationsOf(rows_->pointOf(table_->currentRow())); });
    keepTranslated(this, [this] { retranslate(); });
}

void ResultsView::addPage(const QList<QWidget*>& controls, QWidget* body, QWidget* above) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    if (!controls.isEmpty())
        addControls(layout, controls, [this] { refresh(); });
    if (above != nullptr)
        layout->addWidget(above);
    layout->addWidget(body, 1);
    addTab(page, {});
}

void ResultsView::begin(std::shared_ptr<const Plan> plan, std::shared_ptr<const Results> results) {
    for (CellTable* table : {table_, replications_, differences_})
        table->setRows({}, 0, {});
    plan_ = std::move(plan);
    results_ = std::move(results);
    points_.clear();
    const Experiment& experiment = plan_->experiment();
    const QStringList factors = experiment.factorNames();
    chart_->begin(plan_, results_);
    effects_->setResults({});
    // A search has long ranges, and the map is wider than it is high.
    const int across = experiment.goal ? static_cast<int>(longestFactor(experiment)) : 0;
    refill(mapAcross_, factors, across);
    refill(mapUp_, factors, across == 0 ? 1 : 0);
    mapHeld_->setExperiment(experiment);
    listedPoint_->setVisible(!factors.isEmpty());

    QList<int> offered{ChartTab, TableTab, ReplicationsTab};
    if (factors.size() > 1)
        offered << HeatMapTab;
    if (experiment.pointCount() > 1)
        offered << ComparisonTab;
    if (hasEffects(experiment))
        offered << EffectsTab;
    const int first = isTwoLevelDesign(experiment) ? EffectsTab : ChartTab;
    const int wanted = offered.contains(currentIndex()) ? currentIndex() : first;
    for (int tab = 0; tab < WarmupTab; ++tab)
        setTabVisible(tab, offered.contains(tab));
    setCurrentIndex(wanted);
    refresh();
}

void ResultsView::finish() {
    if (hasEffects(results_->experiment()))
        effects_->setResults(results_);
    refresh();
}

bool ResultsView::listPoints() {
    std::vector<int> points = results_->points();
    // A search lists its best point first, and then those that the user will want to compare with it.
    if (results_->experiment().goal) {
        const SearchVerdict verdict = verdictOf(*results_);
        const std::set<int> rivals(verdict.rivals.begin(), verdict.rivals.end());
        std::ranges::stable_sort(points, {}, [&](int point) {
            return std::pair(point != verdict.point, !rivals.contains(point));
        });
    }
    if (points != points_) {
        points_ = std::move(points);
        QStringList labels;
        for (const int point : points_)
            labels << results_->experiment().labelOf(point);
        refill(listedPoint_, labels);
        refill(firstPoint_, labels);
        refill(secondPoint_, labels, 1);
    }
    return !points_.empty();
}

int ResultsView::pointIn(const QComboBox* box) const {
    return points_.at(static_cast<std::size_t>(box->currentIndex()));
}

void ResultsView::listReplicationsOf(int point) {
    setCurrentIndex(ReplicationsTab);
    listedPoint_->setCurrentIndex(static_cast<int>(std::ranges::find(points_, point) - points_.begin()));
    replications_->setFocus();
}

void ResultsView::chooseReplication() {
    if (const int row = replications_->currentRow(); row >= 0)
        emit replicationChosen(pointIn(listedPoint_), listedIndices_[static_cast<std::size_t>(row)]);
}

void ResultsView::refresh() {
    if (!results_)
        return;
    switch (currentIndex()) {
    case ChartTab: chart_->refresh(); break;
    case HeatMapTab: showHeatMap(); break;
    case TableTab: showTable(); break;
    case ReplicationsTab: showReplications(); break;
    case ComparisonTab: showComparison(); break;
    case EffectsTab: effects_->refresh(); break;
    default: break;
    }
}

void ResultsView::showHeatMap() {
    const QStringList measures = results_->measures();
    refill(mapMeasure_, measures, static_cast<int>(measures.indexOf(leadingMeasure(*results_))));
    if (measures.isEmpty() || mapUp_->count() < 2) {
        map_->setChart({});
        return;
    }
    if (mapUp_->currentIndex() == mapAcross_->currentIndex()) {
        QComboBox* other = mapUp_->hasFocus() ? mapAcross_ : mapUp_;
        const QSignalBlocker blocker(other);
        other->setCurrentIndex((other->currentIndex() + 1) % other->count());
    }
    const QString measure = mapMeasure_->currentText();
    const auto up = static_cast<std::size_t>(mapUp_->currentIndex());
    ChartCut cut{.factor = static_cast<std::size_t>(mapAcross_->currentIndex()),
                 .landmark = landmarkOf(*results_, measure, chart_->marksHighest())};
    mapHeld_->completeCut(cut, {cut.factor, up});
    map_->setChart(heatMapChart(*plan_, *results_, measure, cut, up));
}

void ResultsView::showTable() {
    rows_ = std::make_shared<const PointRows>(*plan_, *results_);
    table_->setRows(
        rows_->headings(), rows_->count(), [rows = rows_](int row) { return rows->cellsOf(row); },
        rows_->markedRows());
}

void ResultsView::showReplications() {
    listedIndices_.clear();
    debug_->setEnabled(false);
    if (!listPoints())
        return;
    const int point = pointIn(listedPoint_);
    for (const auto& [index, replication] : results_->at(point))
        listedIndices_.push_back(index);
    const QStringList measures = results_->measures();
    const QStringList headings = QStringList{tr("Seed")} << measures << tr("Abnormal stop");
    replications_->setRows(
        headings, static_cast<int>(listedIndices_.size()),
        [this, point, indices = listedIndices_, measures](int row) {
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
    if (!listPoints())
        return;
    const QStringList measures = results_->measures();
    differences_->setRows(
        {tr("Measure"), "n", tr("Second less first"), tr("Std. dev."), tr("Low"), tr("High")},
        static_cast<int>(measures.size()),
        [this, first = pointIn(firstPoint_), second = pointIn(secondPoint_), measures](int row) {
            DataRow cells = estimateCells(results_->difference(first, second, measures[row]));
            cells.insert(cells.begin(), DataCell{measures[row]});
            return cells;
        });
    showVerdict();
}

void ResultsView::showVerdict() {
    const QString measure =
        points_.empty() ? QString() : results_->measures().value(differences_->currentRow());
    verdict_->setText(measure.isEmpty()
                          ? QString()
                          : differenceText(*results_, pointIn(firstPoint_), pointIn(secondPoint_), measure));
}

void ResultsView::retranslate() {
    const QStringList titles{tr("Chart"),      tr("Heat map"), tr("Table"),           tr("Replications"),
                             tr("Comparison"), tr("Effects"),  tr("Getting started"), tr("Warm-up")};
    for (int tab = 0; tab < titles.size(); ++tab)
        setTabText(tab, titles[tab]);
    debug_->setText(tr("Open in the debugger"));
    nameControls({{mapMeasure_, tr("Measure")},
                  {mapAcross_, tr("Factor along the horizontal axis")},
                  {mapUp_, tr("Factor along the vertical axis")},
                  {listedPoint_, tr("Point")},
                  {firstPoint_, tr("First point")},
                  {secondPoint_, tr("Second point")}});
    setAccessibleName(tr("Results of the experiment"));
    table_->setAccessibleName(titles[TableTab]);
    replications_->setAccessibleName(titles[ReplicationsTab]);
    differences_->setAccessibleName(titles[ComparisonTab]);
    refresh();
}

} // namespace gpss::ui
