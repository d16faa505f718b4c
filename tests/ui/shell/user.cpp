#include "tests/ui/shell/user.h"

#include "tests/support/program.h"
#include "ui/shell/notice_bar.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>
#include <QTest>

namespace gpss::test {
namespace {

bool clickButton(const QWidget* window, const QString& text) {
    for (QAbstractButton* button : window->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&').trimmed() == text) {
            QTest::mouseClick(button, Qt::LeftButton);
            return true;
        }
    }
    return false;
}

QString contentOf(const QDialog* dialog) {
    if (const auto* box = qobject_cast<const QMessageBox*>(dialog))
        return box->text();
    if (const auto* files = qobject_cast<const QFileDialog*>(dialog))
        return files->selectedFiles().join(' ');
    if (const auto* input = qobject_cast<const QInputDialog*>(dialog))
        return input->labelText() + ' ' + QString::number(input->intValue());
    return dialog->windowTitle();
}

} // namespace

User::User(ui::Settings settings) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    ui::applyTheme(settings.theme);
    QObject::connect(&watch_, &QTimer::timeout, &watch_, [this] { answerDialog(); });
    watch_.start(5);
    show(std::move(settings));
}

void User::forgetEarlierWindows() {
    QSettings().clear();
    QDir(ui::Recovery::folder()).removeRecursively();
}

void User::show(ui::Settings settings) {
    window_ = std::make_unique<ui::MainWindow>(std::move(settings));
    window_->resize(1024, 768);
    window_->show();
    activate();
}

void User::activate() {
    if (QApplication::activeWindow() == window_.get())
        return;
    window_->activateWindow();
    if (!QTest::qWaitFor([this] { return QApplication::activeWindow() == window_.get(); }, kPatience))
        qFatal("The window does not take the keyboard");
}

QString User::open(const QString& name, const QByteArray& bytes) {
    writeFile(pathOf(name), bytes);
    window_->openFile(pathOf(name));
    return pathOf(name);
}

void User::startAgain() {
    window_.reset();
    show(ui::Settings::load());
    window_->offerRecovery();
}

void User::press(const char* keys) {
    activate();
    const QKeyCombination combination = QKeySequence(keys)[0];
    QTest::keyClick(window_->windowHandle(), combination.key(), combination.keyboardModifiers());
}

void User::type(const QString& text) {
    activate();
    QTest::keyClicks(QApplication::focusWidget(), text);
}

bool User::pressAndSettle(const char* keys) {
    press(keys);
    return settle();
}

bool User::settle() const {
    return QTest::qWaitFor([this] { return session().isSettled(); }, kPatience);
}

bool User::click(const QString& text) {
    return clickButton(window_.get(), text);
}

void User::showPane(int index) const {
    if (index < ui::kTitledPanes)
        panes().showPane(static_cast<ui::Pane>(index));
    else
        window_->workspace()->showPane(static_cast<ui::SidePane>(index - ui::kTitledPanes));
}

bool User::command(const QString& text) {
    press("Alt+0");
    type(text);
    return pressAndSettle("Return");
}

QString User::notices() const {
    QStringList texts;
    for (const auto* notice : window_->findChildren<ui::NoticeBar*>()) {
        if (notice->isVisible())
            texts << notice->text();
    }
    for (const auto* remark : window_->findChildren<QLabel*>("remark")) {
        if (remark->isVisible())
            texts << remark->text();
    }
    return texts.join('\n');
}

void User::willClick(const QString& button) {
    replies_.emplace_back(
        [button](QDialog* dialog) { QVERIFY2(clickButton(dialog, button), qPrintable(button)); });
}

void User::willChooseFile(const QString& path) {
    replies_.emplace_back([path](QDialog* dialog) {
        auto* files = qobject_cast<QFileDialog*>(dialog);
        QVERIFY(files != nullptr);
        files->setOption(QFileDialog::DontConfirmOverwrite);
        files->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog->accept();
    });
}

void User::willEnter(int number) {
    replies_.emplace_back([number](QDialog* dialog) {
        auto* input = qobject_cast<QInputDialog*>(dialog);
        QVERIFY(input != nullptr);
        input->setIntValue(number);
        input->accept();
    });
}

void User::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr)
        return;
    dialogs_ << contentOf(dialog);
    if (replies_.empty()) {
        dialog->close();
        return;
    }
    const auto reply = std::move(replies_.front());
    replies_.pop_front();
    reply(dialog);
}

} // namespace gpss::test
