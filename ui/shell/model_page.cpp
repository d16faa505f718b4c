#include "ui/shell/model_page.h"

#include "ui/chains/breakpoint_panel.h"
#include "ui/chains/chains_panel.h"
#include "ui/chains/console_panel.h"
#include "ui/chains/entities_panel.h"
#include "ui/chains/facility_chart.h"
#include "ui/chains/inspector_panel.h"
#include "ui/chains/look.h"
#include "ui/chains/phase_table_panel.h"
#include "ui/chains/play_control.h"
#include "ui/chains/sentence_bar.h"
#include "ui/chains/timeline.h"
#include "ui/chains/watch_panel.h"
#include "ui/editor/model_editor.h"
#include "ui/editor/problems_panel.h"
#include "ui/experiment/experiment_panel.h"
#include "ui/kit/retranslation.h"
#include "ui/results/charts_panel.h"
#include "ui/results/report_panel.h"
#include "ui/shell/document.h"
#include "ui/shell/exports.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/pane_stack.h"
#include "ui/shell/run_questions.h"
#include "ui/shell/view_links.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>
#include <QTimer>

namespace gpss::ui {
namespace {

/// Charts are dearer to draw than anything else in a frame.
constexpr int kChartDelayMilliseconds = 120;

} // namespace

ModelPage::ModelPage(Arrangement* arrangement, QAction* vectors)
    : vectors_(vectors), document_(new Document(&model_)),
      panes_(new PageLayout(arrangement, document_, [this](Pane pane) { return make(pane); })),
      exports_(new Exports(&model_)), questions_(new RunQuestions(&model_, this)),
      links_(std::make_unique<ViewLinks>(this)) {
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(columnOf({makeReplicationNotice(), exports_, panes_}, panes_));
    setFocusProxy(document_);
    followRuns();
    connect(questions_, &RunQuestions::attentionWanted, this, &ModelPage::attentionWanted);
    connect(editor(), &ModelEditor::varyRequested, this, [this](const QString& name) {
        panes_->showPane(Pane::Experiment);
        view<ExperimentPanel>(Pane::Experiment)->vary(name);
    });
}

/// The views go before the model that they show.
ModelPage::~ModelPage() {
    emit aboutToBeDeleted();
    links_.reset();
    while (!children().isEmpty())
        delete children().last();
}

ModelEditor* ModelPage::editor() const {
    return document_->editor();
}

QWidget* ModelPage::make(Pane pane) {
    Session* session = &model_.session();
    switch (pane) {
    case Pane::PhaseTable: return new PhaseTablePanel(session);
    case Pane::Entities: return new EntitiesPanel(session);
    case Pane::Transaction: return new InspectorPanel(session);
    case Pane::Facilities: return new FacilityChart(session);
    case Pane::Watches:
        return splitterOf(Qt::Horizontal, {new WatchPanel(session), new BreakpointPanel(session)},
                          {500, 500});
    case Pane::Charts: return makeCharts();
    case Pane::Report: return makeReports();
    case Pane::Experiment: return makeExperiment();
    case Pane::Problems: return new ProblemsPanel;
    case Pane::Console: return new ConsolePanel(session, &model_.log());
    case Pane::Diagram: return links_->makeDiagram();
    case Pane::Chains: return makeChains();
    case Pane::Controls: return makeControls();
    }
    return nullptr;
}

QWidget* ModelPage::makeChains() {
    auto* chains = new ChainsPanel(&model_.session());
    chains->setVectors(vectors_->isChecked());
    connect(vectors_, &QAction::toggled, chains, &ChainsPanel::setVectors);
    connect(chains, &ChainsPanel::vectorsToggled, vectors_, &QAction::setChecked);
    return chains;
}

QWidget* ModelPage::makeControls() {
    Session* session = &model_.session();
    auto* player = new QWidget;
    auto* row = new QHBoxLayout(player);
    row->setContentsMargins(6, 2, 10, 2);
    row->setSpacing(12);
    row->addWidget(new PlayControl(session));
    row->addWidget(new Timeline(session), 1);
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return columnOf({line, new SentenceBar(session), player});
}

QWidget* ModelPage::makeCharts() {
    auto* charts = new ChartsPanel;
    charts->setExpressions(model_.log().plots());
    connect(charts, &ChartsPanel::expressionsChanged, &model_.log(), &RunLog::setPlots);
    const auto offerEntities = [this, charts] {
        if (const AnalysisPtr& analysis = model_.text().analysis())
            charts->setModel(analysis->translation->parsed);
    };
    offerEntities();
    connect(&model_.text(), &ModelText::analysed, charts, offerEntities);

    Session* session = &model_.session();
    const auto draw = [charts, session] {
        static const Report kNoReport;
        const Frame& frame = *session->frame();
        charts->showFigures(frame.report ? *frame.report : kNoReport, timeSeriesOf(frame), session->remark());
    };
    auto* delay = new QTimer(charts);
    delay->setSingleShot(true);
    delay->setInterval(kChartDelayMilliseconds);
    connect(delay, &QTimer::timeout, charts, draw);
    const auto drawSoon = [delay] {
        if (!delay->isActive())
            delay->start();
    };
    connect(session, &Session::remarkChanged, charts, drawSoon);
    showFrames(charts, session, drawSoon);
    onChange(charts, {QEvent::Show}, draw);
    return charts;
}

QWidget* ModelPage::makeReports() {
    auto* reports = new ReportPanel(&model_.log());
    connect(reports, &ReportPanel::sourceRequested, this, [this](const QString& path, const Span& span) {
        reveal(span.file != 0 ? path : QString(), span);
    });
    return reports;
}

QWidget* ModelPage::makeExperiment() {
    auto* experiment = new ExperimentPanel(&model_.study());
    connect(experiment, &ExperimentPanel::openRequested, this, &ModelPage::experimentRequested);
    connect(experiment, &ExperimentPanel::replicationRequested, this, [this](const RunRequest& request) {
        model_.replicate(request);
        panes_->showSteppingPane();
    });
    return experiment;
}

NoticeBar* ModelPage::makeReplicationNotice() {
    auto* notice = new NoticeBar;
    QPushButton* end = notice->addButton();
    connect(end, &QPushButton::clicked, &model_, &Model::stop);
    const auto update = [this, notice, end] {
        notice->setText(RunLog::replicationRemark(model_.replication()) + ". " +
                        tr("The run uses these values in place of the text's, and changes no file."));
        end->setText(tr("End the Replication"));
    };
    keepTranslated(notice, update);
    connect(&model_, &Model::runChanged, notice, [this, notice, update] {
        update();
        notice->setVisible(!model_.replication().isEmpty());
    });
    return notice;
}

void ModelPage::followRuns() {
    const auto countReports = [this] { panes_->setCount(Pane::Report, model_.log().reportCount()); };
    connect(&model_.log(), &RunLog::reportAdded, panes_, countReports);
    connect(&model_.log(), &RunLog::reportDiscarded, panes_, countReports);
    connect(&model_, &Model::runChanged, panes_, [this] { showsOutcome_ = false; });
    connect(&model_, &Model::ranOutOfMemory, panes_, [this] { panes_->showPane(Pane::Console); });
    connect(&model_, &Model::runRequested, panes_, [this] { showsOutcome_ = true; });
    connect(&model_.session(), &Session::rested, panes_, [this] {
        if (!std::exchange(showsOutcome_, false) || !model_.hasEnded())
            return;
        if (model_.session().frame()->status == Status::Failed)
            panes_->showPane(Pane::Problems);
        else if (model_.runNumber() != 0 && !panes_->isShown(Pane::Charts))
            panes_->showPane(Pane::Report);
    });
}

ModelState ModelPage::state() const {
    links_->sendBreakpoints();
    ModelState kept = model_.state();
    kept.line = editor()->cursorLine();
    return kept;
}

void ModelPage::restore(const ModelState& state) {
    model_.restore(state);
    editor()->setBreakpoints(model_.session().breakpointLines());
    editor()->goTo({.line = std::min(state.line, editor()->document()->blockCount()), .column = 1}, false);
}

bool ModelPage::mayClose() {
    if (model_.text().isModified() || exports_->isWaiting())
        emit attentionWanted();
    return exports_->mayClose() && document_->mayClose();
}

void ModelPage::reveal(const QString& path, Span span) {
    span.file = 0;
    if (path.isEmpty() || model_.file().isAt(path))
        editor()->goTo(span);
    else
        emit sourceRequested(path, span);
}

void ModelPage::askTimeAndGo() {
    questions_->askTimeAndGo();
}

} // namespace gpss::ui
