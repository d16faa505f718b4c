#include "ui/shell/results_host.h"

#include "engine/report/report.h"
#include "engine/source/message_text.h"
#include "ui/diagram/diagram_export.h"
#include "ui/editor/model_editor.h"
#include "ui/experiment/experiment_panel.h"
#include "ui/kit/saving.h"
#include "ui/results/charts_panel.h"
#include "ui/results/lab_report.h"
#include "ui/results/report_panel.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/document.h"
#include "ui/shell/document_tabs.h"
#include "ui/shell/run_controller.h"
#include "ui/shell/view_links.h"
#include "ui/shell/workspace.h"

#include <QDir>

namespace gpss::ui {
namespace {

/// Charts are dearer to draw than anything else in a frame.
constexpr int kChartDelayMilliseconds = 120;

std::vector<TimeSeries> timeSeriesOf(const Frame& frame) {
    std::vector<TimeSeries> all;
    for (const SampledSeries& sampled : frame.series) {
        TimeSeries& series = all.emplace_back();
        series.expression = QString::fromStdString(sampled.expression);
        series.problem = sampled.problem ? causeOf(*sampled.problem) : QString();
        for (const Sample& sample : sampled.samples)
            series.points.emplace_back(sample.clock, sample.value);
    }
    return all;
}

} // namespace

ResultsHost::ResultsHost(RunController* runs, DocumentTabs* tabs, Workspace* workspace, ViewLinks* links)
    : runs_(runs), tabs_(tabs), workspace_(workspace), links_(links) {
    workspace->provide(Pane::Report, [this] { return makeReportPanel(); });
    workspace->provide(Pane::Charts, [this] { return makeChartsPanel(); });
    workspace->provide(Pane::Experiment, [this] { return makeExperimentPanel(); });

    const Session* session = runs->session();
    connect(runs, &RunController::runChanged, this, &ResultsHost::beginRun);
    connect(runs, &RunController::runRequested, this, [this] { showsReportAtEnd_ = true; });
    connect(session, &Session::reportMade, this, [this](const auto& report) { addReport(*report); });
    connect(session, &Session::frameChanged, this, [this](const FramePtr& frame) { takeFrame(*frame); });

    chartDelay_.setSingleShot(true);
    chartDelay_.setInterval(kChartDelayMilliseconds);
    connect(&chartDelay_, &QTimer::timeout, this, &ResultsHost::drawCharts);
    connect(workspace, &Workspace::paneShown, this, [this](Pane pane) {
        if (pane == Pane::Charts)
            drawCharts();
    });
    connect(tabs, &DocumentTabs::documentAdded, this, [this](const Document* document) {
        connect(document->editor(), &ModelEditor::varyRequested, this, [this](const QString& name) {
            workspace_->showPane(Pane::Experiment);
            experiment()->vary(name);
        });
    });
}

QWidget* ResultsHost::makeReportPanel() {
    auto* panel = new ReportPanel;
    connect(panel, &ReportPanel::sourceRequested, links_, &ViewLinks::reveal);
    return panel;
}

QWidget* ResultsHost::makeChartsPanel() {
    auto* panel = new ChartsPanel;
    connect(panel, &ChartsPanel::expressionsChanged, runs_->session(), &Session::setSampled);
    if (runs_->translation())
        panel->setModel(runs_->translation()->parsed);
    return panel;
}

QWidget* ResultsHost::makeExperimentPanel() {
    auto* panel = new ExperimentPanel;
    panel->setModelSource([this]() -> ExperimentModel {
        const Document* front = tabs_->front();
        if (front == nullptr)
            return {};
        return {front->editor()->freshAnalysis()->translation, front->file().path(), front->options()};
    });
    connect(panel, &ExperimentPanel::modelRequested, this,
            [this](const QString& path) { tabs_->open(path); });
    connect(panel, &ExperimentPanel::replicationRequested, this, [this](const RunRequest& request) {
        runs_->replicate(request);
        workspace_->showSteppingPane();
    });
    return panel;
}

ReportPanel* ResultsHost::reports() {
    return workspace_->panel<ReportPanel>(Pane::Report);
}

ChartsPanel* ResultsHost::charts() {
    return workspace_->panel<ChartsPanel>(Pane::Charts);
}

ExperimentPanel* ResultsHost::experiment() {
    return workspace_->panel<ExperimentPanel>(Pane::Experiment);
}

void ResultsHost::beginRun() {
    reportNumber_ = 0;
    showsReportAtEnd_ = false;
    awaitedLabReport_.clear();
    if (!workspace_->isMade(Pane::Charts))
        return;
    charts()->clear();
    if (runs_->translation())
        charts()->setModel(runs_->translation()->parsed);
}

void ResultsHost::addReport(const Report& report) {
    if (runs_->document() == nullptr)
        return;
    if (reportNumber_++ == 0)
        ++runNumber_;
    Report titled = report;
    const QString name = QFileInfo(runs_->document()->pathEndingWith({})).fileName();
    titled.title = (name + QString(".%1.%2").arg(runNumber_).arg(reportNumber_)).toStdString();
    reports()->addReport(titled, runs_->translation()->parsed);
    workspace_->setCount(Pane::Report, reports()->reportCount());
}

void ResultsHost::takeFrame(const Frame& frame) {
    if (workspace_->isShown(Pane::Charts) && !chartDelay_.isActive())
        chartDelay_.start();
    if (!runs_->session()->isSettled() || frame.status == Status::NeedsStart)
        return;
    const bool hasEnded = frame.status == Status::Finished || frame.status == Status::Failed;
    const bool wasFailure = frame.status == Status::Failed;
    const bool showsReport = std::exchange(showsReportAtEnd_, false);
    const QString labReport = std::exchange(awaitedLabReport_, {});
    if (!hasEnded)
        return;
    // Queued, because the frame's reports may be announced after the frame itself.
    QTimer::singleShot(0, this, [=, this] {
        if (showsReport && wasFailure)
            workspace_->showPane(Pane::Problems);
        else if (showsReport && reportNumber_ > 0 && !workspace_->isShown(Pane::Charts))
            workspace_->showPane(Pane::Report);
        if (labReport.isEmpty() || !runs_->isRunOf(tabs_->front()))
            return;
        if (wasFailure && !hasReportOf(tabs_->front()))
            conclude(labReport, tr("The run stopped with an error before it made a report."));
        else
            writeLabReport(labReport);
    });
}

void ResultsHost::drawCharts() {
    const Frame& frame = *runs_->session()->frame();
    if (!frame.report)
        return;
    charts()->setReport(*frame.report);
    charts()->setTimeSeries(timeSeriesOf(frame));
}

bool ResultsHost::hasReportOf(const Document* document) {
    const ParsedModel* reported = reports()->currentModel();
    const AnalysisPtr analysis = document->editor()->freshAnalysis();
    const ParsedModel& present = analysis->translation->parsed;
    return reported != nullptr && reported->files.front().text == present.files.front().text &&
           reported->dialect == present.dialect && reported->scheduler == present.scheduler;
}

void ResultsHost::exportLabReport() {
    Document* front = tabs_->front();
    if (front == nullptr || !runs_->translate(front))
        return;
    const QString path =
        askFileToWrite(workspace_, tr("Export the Lab Report"), front->pathEndingWith(".pdf"),
                       {tr("PDF document (*.pdf)"), tr("Web page (*.html)")});
    if (path.isEmpty())
        return;
    if (hasReportOf(front)) {
        writeLabReport(path);
    } else if (runs_->restart()) {
        awaitedLabReport_ = path;
        runs_->runOrPause();
    }
}

void ResultsHost::writeLabReport(const QString& path) {
    const Document* front = tabs_->front();
    const Report* report = hasReportOf(front) ? reports()->currentReport() : nullptr;
    charts()->clear();
    if (runs_->isRunOf(front))
        drawCharts();
    if (report != nullptr)
        charts()->setReport(*report);
    ParsedModel model = front->editor()->freshAnalysis()->translation->parsed;
    if (model.files.front().path.isEmpty())
        model.files.front().path = front->title();
    const QString problem = ui::exportLabReport(model, report, charts()->charts(), path);
    drawCharts();
    conclude(path, problem);
}

void ResultsHost::exportDiagram() {
    Document* front = tabs_->front();
    const auto translation = front != nullptr ? runs_->translate(front) : nullptr;
    if (!translation)
        return;
    const QString path =
        askFileToWrite(workspace_, tr("Export the Diagram"), front->pathEndingWith(".svg"),
                       {tr("SVG drawing (*.svg)"), tr("PNG image (*.png)"), tr("PDF document (*.pdf)")});
    if (!path.isEmpty())
        conclude(path, ui::exportDiagram(translation->parsed, path));
}

void ResultsHost::conclude(const QString& path, const QString& problem) {
    if (problem.isEmpty())
        emit exported(path);
    else
        complain(workspace_, tr("%1 could not be saved.").arg(QDir::toNativeSeparators(path)), problem);
}

void ResultsHost::openExperiment(const QString& path) {
    if (const QString problem = experiment()->open(path); !problem.isEmpty())
        complain(workspace_, tr("%1 cannot be opened.").arg(QFileInfo(path).fileName()), problem);
    else
        workspace_->showPane(Pane::Experiment);
}

} // namespace gpss::ui
