#include "engine/source/message_text.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/user.h"
#include "ui/help/gpss_world_names.h"
#include "ui/help/manual_pages.h"
#include "ui/help/manual_view.h"
#include "ui/shell/locator.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QInputDialog>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace gpss::test {

/// The locator, GPSS World's commands, the settings dialog, and keys on other keyboard layouts.
class CommandsTest : public QObject {
    Q_OBJECT

    static QByteArray bank() {
        return "GENERATE 10\nQUEUE Line\nSEIZE Teller\nDEPART Line\nADVANCE 5\nRELEASE Teller\nAway "
               "TERMINATE 1\n";
    }

    static void locate(User& user, const QString& query) {
        user.press("Ctrl+K");
        user.type(query);
        user.press("Return");
    }

    static void pressWithControl(User& user, char16_t key, Qt::KeyboardModifiers more = {}) {
        QTest::sendKeyEvent(QTest::Click, user.window().windowHandle(), static_cast<Qt::Key>(key), QString(),
                            Qt::ControlModifier | more);
    }

private slots:
    void init() { User::forgetEarlierWindows(); }
    void cleanup() { installTranslations("en"); }

    void theLocatorFindsLabelsEntitiesAndLines() {
        User user;
        user.open("bank.gps", bank());
        for (const auto& [query, line] : {std::pair("away", 7), {"tell", 3}, {"5", 5}, {"LINE", 2}}) {
            user.press("Ctrl+3");
            locate(user, query);
            QCOMPARE(user.editor()->cursorLine(), line);
            QVERIFY(user.editor()->isVisible() && user.editor()->textEdit()->hasFocus());
        }
    }

    void theLocatorRunsCommandsAndEscapeClosesIt() {
        User user;
        user.open("bank.gps", bank());
        locate(user, "toggle comm");
        QVERIFY(user.editor()->text().startsWith(';'));
        locate(user, "no such thing");
        const auto* locator = user.window().findChild<ui::Locator*>();
        QVERIFY(locator->isVisible());
        user.press("Esc");
        QVERIFY(!locator->isVisible() && user.editor()->textEdit()->hasFocus());
    }

    void theLocatorKnowsEveryMenuItemOfGpssWorld() {
        User user;
        user.open("bank.gps", bank() + "START 2\n");
        const std::vector<ui::LocatorEntry> entries = ui::locatorEntries(user.window());
        for (const ui::GpssWorldName& name : ui::gpssWorldNames()) {
            const auto* action = user.window().findChild<QAction*>(name.id);
            QVERIFY2(action != nullptr, qPrintable(name.id));
            const std::vector<ui::LocatorEntry> found = ui::entriesMatching(entries, name.path);
            QVERIFY2(!found.empty() && found.front().go, qPrintable(name.path));
            QVERIFY2(found.front().place.endsWith(action->text().remove('&')), qPrintable(name.path));
        }
        locate(user, "Command > Create Simulation");
        QTRY_VERIFY_WITH_TIMEOUT(user.panes().mode() == ui::Mode::Results, kPatience);
        locate(user, "Window > Simulation Window > Blocks");
        QVERIFY(user.panes().isShown(ui::Pane::Diagram));
    }

    void createSimulationDropsAPausedRun() {
        User user;
        user.open("bank.gps", bank() + "START 2\n");
        QVERIFY(user.pressAndSettle("F10"));
        QVERIFY(user.command("SAVEVALUE Stray,500"));
        locate(user, "Command > Create Simulation");
        QTRY_VERIFY_WITH_TIMEOUT(user.panes().mode() == ui::Mode::Results, kPatience);
        QCOMPARE(user.frame().clock, 25.0);
        QVERIFY(user.frame().report->savevalues.empty());
    }

    void helpOpensTheManualInTheProgram() {
        User user;
        locate(user, "coming from");
        const auto* manual = user.window().findChild<ui::ManualView*>();
        QVERIFY(manual != nullptr && manual->isVisible());
        QCOMPARE(manual->currentPage(), ui::kGpssWorldPage);
        locate(user, "manual");
        QCOMPARE(manual->currentPage(), "user-guide.md");
    }

    void theStartDialogRemembersItsCount() {
        User user;
        const QString path = user.open("bank.gps", bank());
        user.willEnter(3);
        locate(user, "START");
        QTRY_VERIFY_WITH_TIMEOUT(user.panes().mode() == ui::Mode::Results, kPatience);
        QCOMPARE(user.frame().clock, 35.0);
        QVERIFY(user.window().close());
        user.startAgain();
        QCOMPARE(user.model().file().path(), path);
        user.press("F5");
        QTRY_COMPARE_WITH_TIMEOUT(user.dialogs().size(), 2, kPatience);
        QVERIFY(user.dialogs().last().endsWith("Termination count: 3"));
    }

    void resetClearAndShowReachTheRun() {
        User user;
        user.open("bank.gps", bank() + "START 2\n");
        QVERIFY(user.pressAndSettle("F5"));
        const auto shown = [&user](const QString& expression) {
            user.willReply([expression](QDialog* dialog) {
                qobject_cast<QInputDialog*>(dialog)->setTextValue(expression);
                dialog->accept();
            });
            const qsizetype asked = user.dialogs().size();
            locate(user, "SHOW");
            const bool isAnswered =
                QTest::qWaitFor([&] { return user.dialogs().size() > asked; }, kPatience) && user.settle();
            return isAnswered ? user.model().log().journal().back().text.toDouble() : -1;
        };
        QCOMPARE(shown("C1+1"), 26.0);
        QVERIFY(user.panes().isShown(ui::Pane::Console));
        locate(user, "RESET");
        QCOMPARE(shown("C1+1"), 1.0);
        QCOMPARE(shown("AC1+1"), 26.0);
        locate(user, "CLEAR");
        QCOMPARE(shown("AC1+1"), 1.0);
    }

    void theSettingsDialogChoosesFontLanguageThemeAndEncoding() {
        User user;
        user.press("Ctrl+N");
        user.willReply([](QDialog* dialog) {
            dialog->findChild<QSpinBox*>("fontSize")->setValue(17);
            dialog->findChild<QComboBox*>("language")->setCurrentText("Українська");
            dialog->findChild<QComboBox*>("theme")->setCurrentText("Dark");
            dialog->findChild<QComboBox*>("defaultEncoding")->setCurrentText("Windows-1251");
            dialog->accept();
        });
        user.press("Ctrl+,");
        QCOMPARE(user.editor()->textEdit()->font().pointSize(), 17);
        QTRY_COMPARE(user.window().action(ui::Command::NextPhase)->iconText(), "Фаза");
        QVERIFY(ui::isDark(QApplication::palette()));

        user.editor()->replaceText("; Да\n");
        user.willChooseFile(user.pathOf("new.gps"));
        user.press("Ctrl+S");
        QCOMPARE(readFile(user.pathOf("new.gps")), "; \xC4\xE0\n");
        QVERIFY(user.window().close());
        user.startAgain();
        QCOMPARE(user.editor()->text(), "; Да\n");
        user.open("old.gps", "; \xCD\xE5\xF2\n");
        QCOMPARE(user.editor()->text(), "; Нет\n");
        QCOMPARE(user.editor()->textEdit()->font().pointSize(), 17);
    }

    void shortcutsWorkOnCyrillicLayouts() {
        User user;
        const QString path = user.open("bank.gps", bank());
        for (const char16_t save : {u'Ы', u'І'}) {
            pressWithControl(user, u'.'); // the key of the slash
            QVERIFY(user.model().text().isModified());
            pressWithControl(user, save);
            QVERIFY(!user.model().text().isModified());
            QCOMPARE(readFile(path).startsWith(';'), save == u'Ы');
        }
        pressWithControl(user, u'Я');
        QVERIFY(user.editor()->text().startsWith(';'));
        pressWithControl(user, u'Я', Qt::ShiftModifier);
        QVERIFY(!user.editor()->text().startsWith(';'));

        pressWithControl(user, u'Л');
        user.type("Teller");
        pressWithControl(user, u'Ф');
        pressWithControl(user, u'С');
        QCOMPARE(QApplication::clipboard()->text(), "Teller");
    }
};

GPSS_TEST(CommandsTest)

} // namespace gpss::test

#include "commands_test.moc"
