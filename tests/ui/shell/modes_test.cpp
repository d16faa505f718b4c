#include "tests/support/suite.h"
#include "tests/ui/shell/user.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QSplitter>
#include <QTabBar>
#include <QTableView>
#include <QTreeView>

namespace gpss::test {

using ui::Mode;
using ui::Pane;

class ModesTest : public QObject {
    Q_OBJECT

    static QByteArray shop() { return "GENERATE 5\nADVANCE 3\nTERMINATE 1\nSTART 4\n"; }

    static QRect placeOfEditor(User& user) {
        QApplication::processEvents();
        return {user.editor()->mapTo(&user.window(), QPoint()), user.editor()->size()};
    }

    static void dragEditorsEdge(const User& user, int by) {
        QSplitterHandle* handle =
            qobject_cast<QSplitter*>(user.front()->document()->parentWidget())->handle(1);
        const QPoint grip = handle->rect().center();
        QTest::mousePress(handle, Qt::LeftButton, {}, grip);
        QTest::mouseMove(handle, grip + QPoint(by, 0));
        QTest::mouseRelease(handle, Qt::LeftButton, {}, grip);
    }

    static bool showsATable(User& user) {
        QApplication::processEvents();
        return std::ranges::any_of(user.front()->findChildren<QTableView*>(), &QWidget::isVisible);
    }

private slots:
    void init() { User::forgetEarlierWindows(); }

    void eachModeHasAKey() {
        User user;
        user.open("shop.gps", shop());
        for (const auto& [keys, mode] : {std::pair("Ctrl+2", Mode::Step),
                                         {"Ctrl+3", Mode::Results},
                                         {"Ctrl+4", Mode::Experiment},
                                         {"Ctrl+1", Mode::Edit}}) {
            user.press(keys);
            QVERIFY2(user.panes().mode() == mode, keys);
            QVERIFY(user.window().action(ui::commandOf(mode))->isChecked());
            QVERIFY(QApplication::focusWidget()->isVisible());
        }
        QVERIFY(user.editor()->textEdit()->hasFocus());
    }

    void theNaturalKeyEntersEachMode() {
        User user;
        user.open("shop.gps", shop());
        QVERIFY(user.panes().mode() == Mode::Edit);
        QVERIFY(user.pressAndSettle("F10"));
        QVERIFY(user.panes().mode() == Mode::Step);
        user.type(";");
        QVERIFY(user.panes().mode() == Mode::Edit);
        user.press("Ctrl+Z");
        QVERIFY(user.pressAndSettle("F5"));
        QVERIFY(user.panes().isShown(Pane::Findings));
        QVERIFY(user.pressAndSettle("Ctrl+F10"));
        QVERIFY(user.panes().mode() == Mode::Step);
        QVERIFY(user.pressAndSettle("F5"));
        user.type(";");
        QVERIFY(user.panes().mode() == Mode::Edit);
        QCOMPARE(user.editor()->text(), ';' + shop());
    }

    void escapeGoesBackToEdit() {
        User user;
        user.open("shop.gps", shop());
        for (const char* keys : {"F10", "F5", "Ctrl+4", "Alt+0", "Shift+F12", "F12"}) {
            QVERIFY(user.pressAndSettle(keys));
            user.press("Esc");
            QVERIFY2(user.panes().mode() == Mode::Edit, keys);
            QVERIFY2(user.editor()->isVisible() && user.editor()->textEdit()->hasFocus(), keys);
        }
    }

    void aBreakpointEntersStepAndEndingTheRunLeavesIt() {
        User user;
        user.open("shop.gps", shop());
        user.press("Down");
        user.press("F9");
        QVERIFY(user.pressAndSettle("F5"));
        QVERIFY(user.panes().isShown(Pane::Chains));
        QVERIFY(user.pressAndSettle("Shift+F5"));
        QVERIFY(user.panes().mode() == Mode::Edit);
    }

    void theKeysOfTheLowerPanesFindThemInAnyMode() {
        User user;
        user.open("shop.gps", shop());
        for (int index = 0; index <= static_cast<int>(Pane::Console); ++index) {
            user.press("Ctrl+1");
            user.press(qPrintable(QString("Alt+%1").arg((index + 1) % 10)));
            QVERIFY2(user.panes().isShown(static_cast<Pane>(index)), qPrintable(QString::number(index)));
        }
    }

    void aRunInAnotherTabChangesNoMode() {
        User user;
        user.open("shop.gps", shop());
        ui::Model& first = user.model();
        user.open("other.gps", shop());
        first.runOrPause();
        QTRY_VERIFY_WITH_TIMEOUT(first.hasEnded(), kPatience);
        QVERIFY(user.panes().mode() == Mode::Edit);
    }

    void eachModeRemembersItsSizesAndNoTabMovesThem() {
        User user;
        for (const char* name : {"a.gps", "b.gps"}) {
            user.open(name, shop());
            user.model().text().freshAnalysis(); // The status bar then has all of its buttons.
        }
        const int first = placeOfEditor(user).width();
        dragEditorsEdge(user, -100);
        const QRect editing = placeOfEditor(user);
        QVERIFY(editing.width() < first);
        user.press("Ctrl+2");
        const QRect stepping = placeOfEditor(user);
        QVERIFY(stepping != editing);
        for (const char* keys : {"Alt+2", "Alt+5", "Alt+9", "Alt+0", "Ctrl+Tab"}) {
            user.press(keys);
            QTRY_COMPARE(placeOfEditor(user), stepping);
        }
        user.press("Ctrl+1");
        QTRY_COMPARE(placeOfEditor(user), editing);
        QVERIFY(user.window().close());
        user.startAgain();
        QTRY_COMPARE(placeOfEditor(user).width(), editing.width());
    }

    void noTableIsShownBeforeARun() {
        User user;
        user.open("shop.gps", shop());
        for (const char* keys : {"Ctrl+1", "Ctrl+2", "Alt+2", "Ctrl+3", "Alt+7"}) {
            user.press(keys);
            QVERIFY2(!showsATable(user), keys);
        }
        QVERIFY(user.pressAndSettle("F10"));
        user.press("Alt+1");
        QVERIFY(showsATable(user));
    }

    void editShowsTheProblemsOnlyWhileThereAreAny() {
        User user;
        user.open("wrong.gps", "GENERATE 5\nADVANSE 3\nTERMINATE 1\nSTART 4\n");
        QTRY_VERIFY_WITH_TIMEOUT(user.panes().isShown(Pane::Problems), kPatience);
        user.editor()->replaceText(shop());
        QTRY_VERIFY_WITH_TIMEOUT(!user.panes().isShown(Pane::Problems), kPatience);
    }

    void aWarningCostsTheEditorOnlyATab() {
        User user;
        user.open("busy.gps", "GENERATE 1\nSEIZE Desk\nADVANCE 2\nRELEASE Desk\nTERMINATE 1\nSTART 30\n");
        const auto isTabShown = [&user] {
            return std::ranges::any_of(user.front()->findChildren<QTabBar*>(), [](const QTabBar* tabs) {
                return tabs->isVisible() && tabs->tabText(tabs->currentIndex()) == "Problems (1)";
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(isTabShown(), kPatience);
        QVERIFY(!user.panes().isShown(Pane::Problems));
        user.press("Alt+9");
        QVERIFY(user.panes().isShown(Pane::Problems));
        user.press("Esc");
        QVERIFY(isTabShown() && !user.panes().isShown(Pane::Problems));
    }

    void theDiagramStaysAloneWhileStepping() {
        User user;
        user.open("shop.gps", shop());
        user.press("Shift+F12");
        QVERIFY(user.pressAndSettle("F10"));
        QVERIFY(!user.editor()->isVisible() && !user.panes().isShown(Pane::Chains));
        QTRY_COMPARE(user.panes().view(Pane::Diagram)->width(), user.front()->width());
        user.press("Shift+F12");
        QVERIFY(user.editor()->isVisible() && user.panes().isShown(Pane::Chains));
    }

    void anErrorSelectsItsTransactionAndBlockAndShowsTheParameters() {
        User user;
        user.open("stop.gps",
                  "GENERATE 10\nASSIGN Weight,73\nADVANCE 15\nRELEASE Desk\nTERMINATE 1\nSTART 1\n");
        QSignalSpy blocks(&user.session(), &ui::Session::blockSelected);
        QVERIFY(user.pressAndSettle("F5"));
        QCOMPARE(user.session().selectedTransaction(), 1);
        QTRY_COMPARE_WITH_TIMEOUT(user.editor()->cursorLine(), 4, kPatience);
        QCOMPARE(blocks.last()[0].toInt(), 4);
        QVERIFY(user.panes().isShown(Pane::Transaction));
        const auto* tree = user.panes().view(Pane::Transaction)->findChild<QTreeView*>();
        const auto isWeightInView = [tree] {
            const QModelIndexList found =
                tree->model()->match(tree->model()->index(0, 0), Qt::DisplayRole, "Weight", 1,
                                     Qt::MatchFixedString | Qt::MatchRecursive);
            return !found.isEmpty() && tree->viewport()->rect().contains(tree->visualRect(found.first()));
        };
        QTRY_VERIFY(isWeightInView());
    }
};

GPSS_TEST(ModesTest)

} // namespace gpss::test

#include "modes_test.moc"
