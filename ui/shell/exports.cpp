#include "ui/shell/exports.h"

#include "ui/diagram/diagram_export.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"
#include "ui/model/model.h"
#include "ui/results/lab_report.h"
#include "ui/results/report_charts.h"
#include "ui/results/time_series.h"
#include "ui/shell/dialogs.h"

#include <QDir>
#include <QPushButton>
#include <QTimer>

namespace gpss::ui {

Exports::Exports(Model* model) : model_(model), cancel_(addButton()) {
    connect(cancel_, &QPushButton::clicked, this, [this] {
        awaited_.clear();
        hide();
    });
    connect(&model->session(), &Session::rested, this, &Exports::takeOutcome);
    connect(model, &Model::runChanged, this, [this] {
        if (!model_->running() || !model_->replication().isEmpty())
            giveUp(tr("The run was ended before it finished."));
    });
    keepTranslated(this, [this] { cancel_->setText(tr("Cancel the Export")); });
}

void Exports::exportLabReport() {
    if (!model_->translate())
        return;
    const QString path = askFileToWrite(window(), tr("Export the Lab Report"), model_->pathEndingWith(".pdf"),
                                        {tr("PDF document (*.pdf)"), tr("Web page (*.html)")});
    // An included file may have changed while the dialog was open.
    if (path.isEmpty() || !model_->translate())
        return;
    const bool isUnderWay = isWaiting() && model_->isRunCurrent();
    const KeptRun* chosen = model_->log().chosenReport();
    // The report of a replication that has ended must not stand in for the model's own.
    if (!isUnderWay && chosen != nullptr && !model_->log().isOfEarlierText(*chosen) &&
        chosen->replication == model_->replication()) {
        writeLabReport(path, chosen);
        return;
    }
    if (!isUnderWay && !model_->restart())
        return;
    if (!awaited_.contains(path))
        awaited_ << path;
    showWaiting();
    if (!model_->session().isRunning())
        model_->runOrPause();
}

void Exports::takeOutcome() {
    if (!isWaiting())
        return;
    if (!model_->hasEnded()) {
        showWaiting();
    } else if (model_->session().frame()->status == Status::Failed) {
        giveUp(tr("The run stopped with an error."));
    } else {
        hide();
        const RunLog& log = model_->log();
        for (const QString& path : std::exchange(awaited_, {})) {
            const KeptRun* last = log.reportAt(log.reportCount() - 1);
            writeLabReport(path, last != nullptr && last->runNumber == model_->runNumber() ? last : nullptr);
        }
    }
}

QString Exports::awaitedNames() const {
    QStringList names;
    for (const QString& path : awaited_)
        names << QFileInfo(path).fileName();
    return names.join(", ");
}

void Exports::showWaiting() {
    setText(tr("The lab report (%1) will be written when the run finishes. If the run is paused, press F5 to "
               "go on.")
                .arg(awaitedNames()));
    cancel_->show();
    show();
}

void Exports::giveUp(const QString& reason) {
    if (!isWaiting())
        return;
    setText(tr("The lab report (%1) was not written.").arg(awaitedNames()) + ' ' + reason);
    awaited_.clear();
    cancel_->hide();
    show();
    if (!isVisible())
        emit abandonedUnseen(text());
}

bool Exports::mayClose() {
    return !isWaiting() ||
           ask(window(), tr("The lab report (%1) has not been written yet.").arg(awaitedNames()),
               tr("It is written when the run finishes."),
               {{tr("Close Anyway"), QMessageBox::DestructiveRole}, {tr("Cancel"), QMessageBox::RejectRole}},
               1) == 0;
}

void Exports::writeLabReport(const QString& path, const KeptRun* run) {
    const Session& session = model_->session();
    const Frame& frame = *session.frame();
    // The listing is always the text that gave the figures, even if the editor has another by now.
    ParsedModel parsed = run != nullptr ? *run->model : model_->running()->parsed;
    if (!model_->file().path().isEmpty() || parsed.files.front().path.isEmpty())
        parsed.files.front().path = model_->title();
    const Report* report = run != nullptr ? &run->report : nullptr;
    const std::vector<SentCommand>& commands = run != nullptr ? run->commands : frame.commands;
    const QString replication = run != nullptr ? run->replication : QString();
    const QString remark = replication.isEmpty() ? QString() : RunLog::replicationRemark(replication);

    std::vector<ChartData> charts = chartsOf(report != nullptr ? *report : *frame.report);
    // The plots are the session's, so they go only with a report of the run as it stands.
    if (run == nullptr ||
        (run->runNumber == model_->runNumber() && commands.size() == frame.commands.size())) {
        const std::vector<TimeSeries> all = timeSeriesOf(frame.series);
        for (const TimeSeries& series : all) {
            if (!series.points.isEmpty())
                charts.push_back(plotOf(series.expression, {}, all));
        }
    }
    conclude(path, ui::exportLabReport(parsed, report, charts, path, {remark, commands}));
}

void Exports::exportDiagram() {
    const auto translation = model_->translate();
    if (!translation)
        return;
    const QString path =
        askFileToWrite(window(), tr("Export the Diagram"), model_->pathEndingWith(".svg"),
                       {tr("SVG drawing (*.svg)"), tr("PNG image (*.png)"), tr("PDF document (*.pdf)")});
    if (!path.isEmpty())
        conclude(path, ui::exportDiagram(translation->parsed, path));
}

void Exports::conclude(const QString& path, const QString& problem) {
    if (problem.isEmpty()) {
        emit exported(path);
        return;
    }
    // The dialog is put off, since the session may be in the middle of announcing a frame.
    QTimer::singleShot(0, this, [this, path, problem] {
        complain(window(), tr("%1 could not be saved.").arg(QDir::toNativeSeparators(path)), problem);
    });
}

} // namespace gpss::ui
