#include "ui/shell/run_questions.h"

#include "ui/model/model.h"
#include "ui/shell/dialogs.h"

#include <QApplication>
#include <QDir>
#include <QInputDialog>
#include <QPushButton>

namespace gpss::ui {

RunQuestions::RunQuestions(Model* model, int& startCount, QWidget* page)
    : QObject(page), model_(model), startCount_(startCount), page_(page) {
    connect(&model->session(), &Session::startNeeded, this, &RunQuestions::askForMissingStart);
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

void RunQuestions::askForMissingStart() {
    askTerminationCount(tr("The model has no START, so the run needs a termination count."),
                        [this](int count) { model_->session().start(count); });
}

void RunQuestions::askCountAndStart() {
    const QString explanation = model_->isRunCurrent() ? tr("START continues the run from where it is.")
                                                       : tr("START begins a new run of the present text.");
    askTerminationCount(explanation, [this](int count) {
        model_->session().send(QString("START %1").arg(count));
        emit startSent();
    });
}

void RunQuestions::askTerminationCount(const QString& explanation, const std::function<void(int)>& start) {
    auto* dialog = new QInputDialog(questioner());
    dialog->setWindowTitle("START");
    dialog->setLabelText(explanation + '\n' +
                         tr("Each TERMINATE subtracts its operand A from the count,\n"
                            "and the run ends when the count reaches 0.\n\n"
                            "Termination count:"));
    dialog->setIntRange(1, std::numeric_limits<int>::max());
    dialog->setIntValue(startCount_);
    connect(dialog, &QDialog::accepted, this, [this, dialog, start] {
        startCount_ = dialog->intValue();
        start(startCount_);
    });
    present(dialog);
}

void RunQuestions::askExpressionAndShow() {
    auto* dialog = new QInputDialog(questioner());
    dialog->setWindowTitle("SHOW");
    dialog->setLabelText(tr("The expression to show, such as AC1 or Q$Line:"));
    dialog->setTextValue(lastShown_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        lastShown_ = dialog->textValue().trimmed();
        if (lastShown_.isEmpty())
            return;
        model_->session().send("SHOW " + lastShown_);
        emit showSent();
    });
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

/// The window that a question belongs to. During a presentation, that is the presentation's window.
QWidget* RunQuestions::questioner() const {
    QWidget* active = QApplication::activeWindow();
    return active != nullptr && active->isFullScreen() ? active : page_->window();
}

} // namespace gpss::ui
