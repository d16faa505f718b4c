#include "ui/shell/model_page.h"

#include "engine/source/message_text.h"
#include "engine/source/number_text.h"
#include "ui/chains/breakpoint_panel.h"
#include "ui/chains/chains_panel.h"
#include "ui/chains/console_panel.h"
#include "ui/chains/entities_panel.h"
#include "ui/chains/inspector_panel.h"
#include "ui/chains/look.h"
#include "ui/chains/phase_table_panel.h"
#include "ui/chains/play_control.h"
#include "ui/chains/sentence_bar.h"
#include "ui/chains/time_chart.h"
#include "ui/chains/timeline.h"
#include "ui/chains/watch_panel.h"
#include "ui/charts/chart_widget.h"
#include "ui/editor/model_editor.h"
#include "ui/editor/problems_panel.h"
#include "ui/experiment/experiment_panel.h"
#include "ui/kit/remark_label.h"
#include "ui/kit/retranslation.h"
#include "ui/network/network_panel.h"
#include "ui/results/charts_panel.h"
#include "ui/results/findings_panel.h"
#include "ui/results/report_panel.h"
#include "ui/shell/document.h"
#include "ui/shell/exports.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/pane_stack.h"
#include "ui/shell/run_questions.h"
#include "ui/shell/settings.h"
#include "ui/shell/view_links.h"
#include "ui/teaching/time_axis.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTimer>

namespace gpss::ui {
namespace {

/// Charts take longer to draw than any other view, so they skip frames.
constexpr int kChartDelayMilliseconds = 120;
/// A lower page has no room for the time axis. The height is in lines of text.
constexpr int kLinesForTimeAxis = 36;

/// Charts follow the history's slider, while the reports beside them are of the end of a START.
QString remarkForCharts(const Session& session) {
    QStringList remarks{session.remark()};
    if (const Frame& frame = *session.frame(); frame.status == Status::Paused)
        remarks << ModelPage::tr("The run is paused at time %1").arg(clockText(frame.clock));
    remarks.removeAll(QString());
    return remarks.join(". ");
}

/// A breakpoint whose condition has an error never stops the run, so the user must hear of it.
QStringList unusableConditions(const Session& session) {
    const std::vector<Breakpoint>& breakpoints = session.breakpoints();
    const auto& problems = session.frame()->breakpointProblems;
    QStringList texts;
    for (std::size_t index = 0; index < problems.size() && problems.size() == breakpoints.size(); ++index) {
        const Breakpoint& breakpoint = breakpoints[index];
        if (problems[index] && breakpoint.isEnabled && !breakpoint.condition.empty())
            texts << ModelPage::tr("The breakpoint with the condition %1 does not work: %2")
                         .arg(QString::fromStdString(breakpoint.condition), causeOf(*problems[index]));
    }
    return texts;
}

/// A strip that warns of whatever makes the run on view misleading.
RemarkLabel* runRemarkOf(Model* model) {
    auto* label = new RemarkLabel;
    const auto update = [label, model] {
        QStringList remarks = unusableConditions(model->session());
        if (model->running() && !model->isRunCurrent())
            remarks.prepend(RunLog::earlierTextRemark());
        label->setRemark(remarks.join(u'\n'));
    };
    QObject::connect(&model->session(), &Session::remarkChanged, label, update);
    QObject::connect(&model->session(), &Session::frameChanged, label, update);
    onChange(label, {QEvent::LanguageChange}, update);
    // The label has no parent yet, so showing it now would make it a window of its own.
    QTimer::singleShot(0, label, update);
    return label;
}

} // namespace

ModelPage::ModelPage(Settings& settings, Arrangement* arrangement, QAction* vectors)
    : vectors_(vectors), document_(new Document(&model_)),
      panes_(new PageLayout(this, arrangement, document_, [this](Pane pane) { return make(pane); })),
      exports_(new Exports(&model_, settings.labReport)),
      questions_(new RunQuestions(&model_, settings.startCount, this)),
      links_(std::make_unique<ViewLinks>(this)) {
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(columnOf({makeReplicationNotice(), exports_, panes_}, panes_));
    setFocusProxy(document_);
    followEditor();
    followRuns();
    connect(arrangement, &Arrangement::modeChanged, this, [this] { awaitsOutcome_ = false; });
    connect(questions_, &RunQuestions::attentionWanted, this, &ModelPage::attentionWanted);
    connect(questions_, &RunQuestions::startSent, this, [this] { awaitsOutcome_ = true; });
    connect(questions_, &RunQuestions::showSent, this, [this] { panes_->showPane(Pane::Console); });
}

/// The views are deleted before the model that they show.
ModelPage::~ModelPage() {
    emit aboutToBeDeleted();
    links_.reset();
    model_.text().document()->disconnect(panes_);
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
    case Pane::Facilities: return new TimeChart(session);
    case Pane::TimeChart: {
        auto* chart = new TimeChart(session);
        QWidget* column = columnOf({runRemarkOf(&model_), chart}, chart);
        column->setFocusProxy(chart);
        return column;
    }
    case Pane::Watches:
        return splitterOf(Qt::Horizontal, {new WatchPanel(session), new BreakpointPanel(session)},
                          {500, 500});
    case Pane::Charts: return makeCharts();
    case Pane::Findings: return makeFindings();
    case Pane::Report: return makeReports();
    case Pane::Experiment: return makeExperiment();
    case Pane::Problems: return new ProblemsPanel;
    case Pane::Console: return new ConsolePanel(session, &model_.log());
    case Pane::Diagram: return links_->makeDiagram();
    case Pane::Network:
    case Pane::NetworkResults: return makeNetwork(pane);
    case Pane::Chains: return makeChains();
    case Pane::Controls: return makeControls();
    }
    return nullptr;
}

QWidget* ModelPage::makeNetwork(Pane pane) {
    NetworkPanel* network = links_->makeNetwork();
    // Step has the history's slider. Results has none, so an animation that is begun there moves to Step.
    connect(network, &NetworkPanel::animationStarted, this, [this, pane] {
        awaitsOutcome_ = false;
        if (pane == Pane::NetworkResults) {
            panes_->focusPane(Pane::Network);
            view<NetworkPanel>(Pane::Network)->setAnimated(true);
        }
        panes_->enter(Mode::Step);
    });
    return network;
}

void ModelPage::playNetwork() {
    auto* network = view<NetworkPanel>(Pane::Network);
    const bool wasAnimated = network->isAnimated();
    panes_->showPane(Pane::Network);
    network->setAnimated(!wasAnimated);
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
    auto* axis = new TimeAxis(session);
    axis->showOnlyWithRoom(this, kLinesForTimeAxis);
    return columnOf({line, runRemarkOf(&model_), axis, new SentenceBar(session), player});
}

QWidget* ModelPage::makeFindings() {
    auto* findings = new FindingsPanel(&model_);
    connect(findings, &FindingsPanel::sourceRequested, this, [this](const QString& path, const Span& span) {
        reveal(span.file != 0 ? path : QString(), span);
    });
    connect(findings, &FindingsPanel::rowRequested, this, [this](const QString& section, qint64 number) {
        panes_->showPane(Pane::Report);
        view<ReportPanel>(Pane::Report)->showRow(section, number);
    });
    connect(findings, &FindingsPanel::chartRequested, this, [this](const QString& title) {
        panes_->showPane(Pane::Charts);
        view<ChartsPanel>(Pane::Charts)->showChart(title);
    });
    return findings;
}

QWidget* ModelPage::makeCharts() {
    auto* charts = new ChartsPanel(&model_.log());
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
        charts->showFigures(frame.report ? *frame.report : kNoReport, timeSeriesOf(frame.series),
                            remarkForCharts(*session));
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
    for (ChartWidget* chart : experiment->findChildren<ChartWidget*>())
        chart->keepSetupsIn(&model_.log().chartChoices().setups);
    connect(experiment, &ExperimentPanel::openRequested, this, &ModelPage::experimentRequested);
    connect(experiment, &ExperimentPanel::replicationRequested, this, [this](const RunRequest& request) {
        model_.replicate(request);
        panes_->enter(Mode::Step);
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

void ModelPage::followEditor() {
    connect(view<ProblemsPanel>(Pane::Problems), &ProblemsPanel::countsChanged, panes_,
            [this](int errors) { panes_->setHasErrors(errors > 0); });
    connect(editor()->document(), &QTextDocument::contentsChange, panes_,
            [this](int /*position*/, int removed, int added) {
                // Colouring and folding are reported as changes too, but they leave the text as it was.
                const AnalysisPtr& analysis = model_.text().analysis();
                if (!editor()->textEdit()->hasFocus() ||
                    (removed == added && analysis &&
                     analysis->translation->parsed.files.front().text == editor()->text()))
                    return;
                awaitsOutcome_ = false;
                panes_->showEditMode();
            });
    // The table of GPSS World's menus refers to these by name.
    using enum ModelEditor::Action;
    for (const auto& [action, name] : {std::pair(Replace, "Replace"),
                                       {GoToLine, "GoToLine"},
                                       {NextProblem, "NextProblem"},
                                       {PreviousProblem, "PreviousProblem"}})
        editor()->action(action)->setObjectName(name);
    // The Edit menu can be used while the editor is out of view.
    for (const QAction* action : editor()->editActions()) {
        if (action != editor()->action(VaryThis))
            connect(action, &QAction::triggered, panes_, &PageLayout::showEditor);
    }
    connect(editor(), &ModelEditor::varyRequested, this, [this](const QString& name) {
        panes_->showPane(Pane::Experiment);
        view<ExperimentPanel>(Pane::Experiment)->vary(name);
    });
}

void ModelPage::followRuns() {
    const auto countReports = [this] { panes_->setCount(Pane::Report, model_.log().reportCount()); };
    connect(&model_.log(), &RunLog::reportAdded, panes_, countReports);
    connect(&model_.log(), &RunLog::reportDiscarded, panes_, countReports);
    connect(&model_, &Model::runChanged, panes_, [this] {
        awaitsOutcome_ = false;
        selected_ = Selected::Nothing;
        panes_->setHasRun(model_.running() != nullptr);
    });
    connect(&model_, &Model::refused, panes_, &PageLayout::showEditor);
    connect(&model_, &Model::ranOutOfMemory, panes_, [this] { panes_->showPane(Pane::Console); });
    connect(&model_, &Model::runRequested, panes_, [this] { awaitsOutcome_ = true; });
    connect(&model_.session(), &Session::rested, panes_, [this] {
        if (std::exchange(awaitsOutcome_, false))
            showOutcome();
        selectCauseOfError();
    });
}

void ModelPage::showOutcome() {
    const Frame& frame = *model_.session().frame();
    if (frame.status == Status::Finished) {
        panes_->enter(Mode::Results);
    } else if (frame.error && frame.error->transaction == 0) {
        panes_->showPane(Pane::Problems);
    } else if (frame.status != Status::Empty) {
        // The run has met an error or a breakpoint, or the user has paused it.
        panes_->enter(Mode::Step);
    }
}

void ModelPage::selectCauseOfError() {
    Session& session = model_.session();
    const FramePtr frame = session.frame();
    if (!frame->error) {
        selected_ = Selected::Nothing;
        return;
    }
    // A user who has gone back to editing keeps the cursor.
    const RunError& error = *frame->error;
    if (error.transaction == 0 || panes_->mode() != Mode::Step || selected_ == Selected::Block)
        return;
    if (std::exchange(selected_, Selected::Transaction) == Selected::Nothing) {
        panes_->showPane(Pane::Transaction);
        if (session.selectedTransaction() != error.transaction)
            session.selectTransaction(error.transaction);
    }
    // Selecting a transaction selects the block that it is in, so the block that failed is selected
    // afterwards.
    if (frame->inspection.transaction == error.transaction) {
        selected_ = Selected::Block;
        session.selectBlock(error.block);
    }
}

bool ModelPage::beginStepping() {
    if (!model_.prepare())
        return false;
    awaitsOutcome_ = false;
    panes_->enter(Mode::Step);
    return true;
}

void ModelPage::send(const QString& command) {
    if (!beginStepping())
        return;
    panes_->showPane(Pane::Console);
    model_.session().send(command);
}

/// Takes the keys that no view has used.
void ModelPage::keyPressEvent(QKeyEvent* event) {
    const bool isTyping =
        !event->text().trimmed().isEmpty() && event->text().front().isPrint() &&
        (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) == 0;
    if (event->key() == Qt::Key_Escape) {
        panes_->escape();
    } else if (isTyping && panes_->mode() == Mode::Results) {
        panes_->escape();
        QApplication::sendEvent(editor()->textEdit(), event);
    } else {
        QWidget::keyPressEvent(event);
    }
}

ModelState ModelPage::state() const {
    links_->sendBreakpoints();
    ModelState kept = model_.state();
    kept.line = editor()->cursorLine();
    return kept;
}

void ModelPage::restore(const ModelState& state) {
    model_.restore(state);
    editor()->setLineBreakpoints(model_.session().lineBreakpoints());
    editor()->goTo({.line = std::min(state.line, editor()->document()->blockCount()), .column = 1}, false);
}

bool ModelPage::mayClose() {
    if (model_.text().isModified() || exports_->isWaiting())
        emit attentionWanted();
    return exports_->mayClose() && document_->mayClose();
}

void ModelPage::reveal(const QString& path, Span span) {
    span.file = 0;
    if (path.isEmpty() || model_.file().isAt(path)) {
        panes_->showEditor();
        editor()->goTo(span);
    } else {
        emit sourceRequested(path, span);
    }
}

} // namespace gpss::ui
