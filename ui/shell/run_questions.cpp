#include "ui/shell/run_questions.h"

#include "ui/model/model.h"
#include "ui/shell/dialogs.h"

#include <QApplication>
#include <QDir>
#include <QInputDialog>
#include <QPushButton>

namespace gpss::ui {

RunQuestions::RunQuestions(Model* model, QWidget* page) : QObject(page), model_(model), page_(page) {
    connect(&model->session(), &Session::startNeeded, this, &RunQuestions::askTerminationCount);
    connect(&model->session(), &Session::fileRequested, this, &RunQuestions::askAboutFile);
    connect(model, &Model::runChanged, this, &RunQuestions::withdrawQuestion);
    model->setIncludeConsent([this](const QString& path) {
        return ask(questioner(), tr("Let the model include files from outside its own folder?"),
                   QDir::toNativeSeparators(path), {{tr("&Allow")}, {tr("&Refuse"), QMessageBox::RejectRole}},
                   1) == 0;
    });
}

void RunQuestions::askTimeAndGo() {
    constexpr double kLatest = 1e15;
    constexpr int kDecimals = 3;
    bool isAccepted = false;
    const double now = model_->isRunCurrent() ? model_->session().frame()->clock : 0;
    const double time =
        QInputDialog::getDouble(questioner(), tr("Run to Time"), tr("Stop when the clock reaches:"), now, 0,
                                kLatest, kDecimals, &isAccepted);
    if (!isAccepted)
        return;
    // An earlier time is reached by running again, which gives the same run.
    if (time < now)
        model_->session().seek({});
    model_->go(Goal::toTime(time));
}

void RunQuestions::askTerminationCount() {
    auto* dialog = new QInputDialog(questioner());
    dialog->setWindowTitle(tr("Termination Count"));
    dialog->setLabelText(tr("The model has no START. Each TERMINATE takes its operand A\n"
                            "from a count, and the run ends when nothing is left of it.\n\n"
                            "Termination count:"));
    dialog->setIntRange(1, std::numeric_limits<int>::max());
    dialog->setIntValue(1);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { model_->session().start(dialog->intValue()); });
    present(dialog);
}

void RunQuestions::askAboutFile(const QString& path) {
    auto* box = new QMessageBox(QMessageBox::Question, QApplication::applicationDisplayName(), {},
                                QMessageBox::NoButton, questioner());
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("Let the model read or write a file outside its own folder?") + "\n\n" +
                 QDir::toNativeSeparators(path) + "\n\n" + tr("Allow this only if you trust the model."));
    const QPushButton* allow = box->addButton(tr("&Allow"), QMessageBox::AcceptRole);
    box->setDefaultButton(box->addButton(tr("&Refuse"), QMessageBox::RejectRole));
    connect(box, &QDialog::finished, this,
            [this, box, allow] { model_->session().answerFileRequest(box->clickedButton() == allow); });
    present(box);
}

/// The session's questions have no event loop of their own, since its frames go on arriving.
void RunQuestions::present(QDialog* question) {
    withdrawQuestion();
    emit attentionWanted();
    question_ = question;
    connect(question, &QDialog::finished, question, &QObject::deleteLater);
    question->open();
}

void RunQuestions::withdrawQuestion() {
    if (question_ && question_->isVisible())
        question_->reject();
}

/// During a presentation that is not the main window.
QWidget* RunQuestions::questioner() const {
    QWidget* active = QApplication::activeWindow();
    return active != nullptr && active->isFullScreen() ? active : page_->window();
}

} // namespace gpss::ui
