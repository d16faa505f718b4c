#include "ui/shell/exports.h"

#include "ui/diagram/diagram_export.h"
#include "ui/experiment/experiment_section.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"
#include "ui/model/model.h"
#include "ui/results/lab_files.h"
#include "ui/results/lab_material.h"
#include "ui/results/lab_pages.h"
#include "ui/shell/dialogs.h"

#include <QDir>
#include <QGuiApplication>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QScopeGuard>
#include <QTimer>

namespace gpss::ui {
namespace {

bool hasResults(const Study& study) {
    return study.results() && study.results()->count() > 0;
}

std::vector<LabPart> experimentOf(Model& model) {
    const Study& study = model.study();
    if (!hasResults(study))
        return {};
    QStringList warnings;
    if (study.isOfEarlierText())
        warnings << RunLog::earlierTextRemark();
    if (study.isRunning() || (study.sweep() != nullptr && study.sweep()->isCancelled()))
        warnings << Exports::tr("The experiment has not run to its end");
    return experimentSectionOf(*study.plan(), *study.results(), model.log().chartChoices().setups, warnings);
}

} // namespace

Exports::Exports(Model* model, QVariantMap& storedChoices)
    : model_(model), cancel_(addButton()), storedChoices_(storedChoices) {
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

bool Exports::askChoices(LabDialog::Purpose purpose) {
    if (!model_->translate())
        return false;
    LabChoices offered = LabChoices::fromMap(storedChoices_);
    offered.workNumber = choices_.workNumber;
    offered.topic = choices_.topic;
    offered.conclusions = choices_.conclusions;
    LabDialog dialog(purpose, offered, QFileInfo(model_->title()).completeBaseName(),
                     hasResults(model_->study()), window());
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    // What was typed is kept even after Cancel, since the user may only want another look at the results.
    choices_ = dialog.choices();
    storedChoices_ = choices_.toMap();
    return isAccepted;
}

void Exports::exportLabReport() {
    if (!askChoices(LabDialog::Purpose::Export))
        return;
    const QString path =
        askFileToWrite(window(), tr("Export the Lab Report"), model_->pathEndingWith(".docx"),
                       {tr("Word document (*.docx)"), tr("PDF document (*.pdf)"), tr("Web page (*.html)"),
                        tr("The tables alone, as an Excel workbook (*.xlsx)")});
    if (path.isEmpty())
        return;
    if (const QString problem = problemOfLabFileName(path); !problem.isEmpty())
        conclude(path, problem);
    else
        place({choices_, path});
}

void Exports::printLabReport() {
    if (!askChoices(LabDialog::Purpose::Print))
        return;
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(model_->title());
    QPrintDialog dialog(printer.get(), window());
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() == QDialog::Accepted)
        place({choices_, {}, printer});
}

void Exports::place(Order order) {
    // An included file may have changed while the dialogs were open.
    const std::shared_ptr<const Translation> translation = model_->translate();
    if (!translation)
        return;
    if (!order.choices.needsRun()) {
        writeLabReport(order, *translation, nullptr);
        return;
    }
    const bool isUnderWay = isWaiting() && model_->isRunCurrent();
    const KeptRun* chosen = model_->log().chosenReport();
    // The report of a replication that has ended must not stand in for the model's own.
    if (!isUnderWay && chosen != nullptr && !model_->log().isOfEarlierText(*chosen) &&
        chosen->replication == model_->replication()) {
        writeLabReport(order, *translation, chosen);
        return;
    }
    if (!isUnderWay && !model_->restart())
        return;
    std::erase_if(awaited_, [&order](const Order& earlier) { return earlier.path == order.path; });
    awaited_.push_back(std::move(order));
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
        for (const Order& order : std::exchange(awaited_, {})) {
            const KeptRun* last = log.reportAt(log.reportCount() - 1);
            writeLabReport(order, *model_->running(),
                           last != nullptr && last->runNumber == model_->runNumber() ? last : nullptr);
        }
    }
}

QString Exports::awaitedNames() const {
    QStringList names;
    for (const Order& order : awaited_)
        names << (order.printer ? tr("for the printer") : QFileInfo(order.path).fileName());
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

/// The listing is always the text that gave the figures, even if the editor has another by now.
void Exports::writeLabReport(const Order& order, const Translation& translation, const KeptRun* run) {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restoreCursor = qScopeGuard(&QGuiApplication::restoreOverrideCursor);
    LabMaterial material = labMaterialOf(*model_, translation, run, order.choices);
    if (order.choices.includes(LabSection::Experiment))
        material.experiment = experimentOf(*model_);
    LabDocument document = labDocumentOf(material, order.choices);
    if (!order.printer) {
        conclude(order.path, saveLabReport(std::move(document), order.path));
    } else if (!printDocument(withShortTables(std::move(document)), *order.printer)) {
        QTimer::singleShot(0, this, [this] {
            complain(window(), tr("The lab report could not be printed."),
                     tr("Check the printer, or export the report as PDF."));
        });
    }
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
