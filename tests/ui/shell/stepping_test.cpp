#include "engine/report/report.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/user.h"
#include "ui/diagram/diagram_panel.h"
#include "ui/editor/problems_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>
#include <QToolButton>

namespace gpss::test {

using ui::Pane;
using ui::Status;

class SteppingTest : public QObject {
    Q_OBJECT

    static QByteArray lecture() { return readFile(sourcePath("tests/models/cases/lecture.gps")); }

    static void choose(const QToolButton* button, const QString& start) {
        emit button->menu()->aboutToShow();
        for (QAction* action : button->menu()->actions()) {
            if (action->text().startsWith(start))
                action->trigger();
        }
    }

private slots:
    void init() { User::forgetEarlierWindows(); }

    void nineTimesF10GivesTheLecturesTenRows() {
        User user;
        user.open("lecture.gps", lecture());
        for (int press = 0; press < 9; ++press)
            user.press("F10");
        QVERIFY(user.settle());
        const QString expected = readFile(sourcePath("tests/models/cases/lecture.trace.csv"));
        QCOMPARE(writePhaseTable(user.frame().phaseRows, TableFormat::Csv, Wording::Fixed), expected);

        const auto* view = user.front()->view<QWidget>(Pane::PhaseTable)->findChild<QTableView*>();
        QVERIFY(view->isVisible());
        const QAbstractItemModel* table = view->model();
        QCOMPARE(table->rowCount(), 10);
        const QStringList lines = expected.split('\n', Qt::SkipEmptyParts);
        for (int row = 0; row < 10; ++row) {
            const int last = table->columnCount() - 1;
            const QString chains = table->index(row, last - 1).data().toString() + ',' +
                                   table->index(row, last).data().toString();
            QCOMPARE(chains, lines[row + 1].section(',', 3).remove('"'));
        }

        user.press("Ctrl+Shift+C");
        QVERIFY(QApplication::clipboard()->text().contains("[4,260,5,0,6]"));
        QVERIFY(QApplication::clipboard()->mimeData()->html().contains("<table"));
    }

    void keysGoBackAndRestart() {
        User user;
        user.open("lecture.gps", lecture());
        for (const char* keys : {"F10", "F10", "F10", "F10"})
            user.press(keys);
        QVERIFY(user.settle());
        QCOMPARE(user.frame().clock, 140.0);
        const Moment moment = user.frame().moment;
        for (const auto& [forward, back] :
             {std::pair("F10", "Ctrl+F10"), {"F8", "Ctrl+F8"}, {"F11", "Ctrl+F11"}}) {
            QVERIFY(user.pressAndSettle(forward));
            QVERIFY(user.frame().moment > moment);
            QVERIFY(user.pressAndSettle(back));
            QVERIFY(user.frame().moment == moment);
        }
        QVERIFY(user.pressAndSettle("Ctrl+Shift+F5"));
        QCOMPARE(user.frame().clock, 0.0);
        QCOMPARE(user.frame().futureSize, 0U);
    }

    void aNewcomerStepsInTwoClicks() {
        User user;
        const QListWidget* gallery = nullptr;
        for (const auto* list : user.window().findChildren<QListWidget*>()) {
            if (list->isVisible())
                gallery = list;
        }
        QVERIFY(gallery != nullptr && gallery->count() >= 15);
        QTest::mouseClick(gallery->viewport(), Qt::LeftButton, {},
                          gallery->visualItemRect(gallery->item(0)).center());
        QApplication::processEvents();
        QVERIFY(user.click("Phase"));
        QVERIFY(user.settle());
        QVERIFY(user.frame().phase == Phase::Input);
        QCOMPARE(user.frame().futureSize, 1U);
    }

    void aModelThatNeverEndsCanBePaused_data() {
        QTest::addColumn<QByteArray>("model");
        QTest::newRow("the clock advances") << QByteArray("GENERATE 1\nTERMINATE\nSTART 1\n");
        QTest::newRow("the clock stands")
            << QByteArray("GENERATE ,,,1\nAgain SAVEVALUE 1+,1\nTRANSFER ,Again\nSTART 1\n");
    }

    void aModelThatNeverEndsCanBePaused() {
        QFETCH(const QByteArray, model);
        User user;
        user.open("endless.gps", model);
        user.press("F5");
        QTRY_VERIFY_WITH_TIMEOUT(user.frame().moment.ticks > 100, kPatience);
        QCOMPARE(user.window().action(ui::Command::Run)->iconText(), "Pause");
        QVERIFY(user.pressAndSettle("F5"));
        QVERIFY(user.frame().status == Status::Paused);
        QCOMPARE(user.window().action(ui::Command::Run)->iconText(), "Run");

        user.press("F5");
        const QPointer<ui::ModelPage> page = user.front();
        user.press("Ctrl+W");
        QTRY_VERIFY_WITH_TIMEOUT(page.isNull(), kPatience);
    }

    void aRunEndsOnItsResultsAndF5RunsAgain() {
        User user;
        user.open("lecture.gps", lecture());
        QVERIFY(user.pressAndSettle("F5"));
        QTRY_VERIFY(user.panes().isShown(Pane::Findings));
        QVERIFY(user.pressAndSettle("F5"));
        const ui::RunLog& log = user.model().log();
        QCOMPARE(log.reportCount(), 2);
        QCOMPARE(log.chosenReport()->report.endTime, 1000.0);
        QCOMPARE(log.chosenReport()->report.title, "lecture.2.1");
    }

    void aModelWithNoStartAsksForTheCount() {
        User user;
        user.open("open.gps", "GENERATE 10\nTERMINATE 1\n");
        user.willEnter(3);
        user.press("F5");
        QTRY_VERIFY_WITH_TIMEOUT(user.frame().status == Status::Finished, kPatience);
        QVERIFY(user.dialogs().first().endsWith("Termination count: 1"));
        QCOMPARE(user.frame().clock, 30.0);
    }

    void aFileOutsideTheFolderNeedsConsent_data() {
        QTest::addColumn<QString>("answer");
        QTest::newRow("allowed") << "Allow";
        QTest::newRow("refused") << "Refuse";
    }

    void aFileOutsideTheFolderNeedsConsent() {
        QFETCH(const QString, answer);
        User user;
        user.open("inner/writer.gps",
                  "GENERATE ,,,1\nOPEN (\"../out.txt\")\nWRITE \"line\"\nCLOSE\nTERMINATE 1\nSTART 1\n");
        user.willClick(answer);
        QVERIFY(user.pressAndSettle("F5"));
        QCOMPARE(user.dialogs().size(), 1);
        QVERIFY(user.dialogs().first().contains("out.txt"));
        QCOMPARE(QFile::exists(user.pathOf("out.txt")), answer == "Allow");
    }

    void errorsAreShownInsteadOfARun() {
        User user;
        user.open("wrong.gps", "GENERATE 10\nADVANSE 5\nTERMINATE 1\nSTART 1\n");
        user.press("F10");
        QVERIFY(!user.session().isLoaded());
        QVERIFY(user.panes().isShown(Pane::Problems));
        const auto* fix = user.front()->view<QWidget>(Pane::Problems)->findChild<QPushButton*>();
        QTRY_COMPARE_WITH_TIMEOUT(fix->visibleRegion(), QRegion(fix->rect()), kPatience);
        QCOMPARE(user.editor()->cursorLine(), 2);
    }

    void aRunTimeStopIsListedUntilItIsSteppedBackFrom() {
        User user;
        user.open("stop.gps", "GENERATE 10\nRELEASE Desk\nTERMINATE 1\nSTART 1\n");
        const auto* problems = user.front()->view<ui::ProblemsPanel>(Pane::Problems);
        QVERIFY(user.pressAndSettle("F5"));
        QVERIFY(user.frame().status == Status::Failed);
        QCOMPARE(problems->count(Severity::Error), 1);
        QVERIFY(user.pressAndSettle("Ctrl+F10"));
        QCOMPARE(problems->count(Severity::Error), 0);
    }

    void aStepAfterAnEditRunsTheNewText() {
        User user;
        user.open("edited.gps", "GENERATE 10\nTERMINATE 1\nSTART 5\n");
        for (int press = 0; press < 2; ++press)
            QVERIFY(user.pressAndSettle("F10"));
        QCOMPARE(user.frame().clock, 10.0);
        user.editor()->replaceText("GENERATE 7\nTERMINATE 1\nSTART 5\n");
        for (int press = 0; press < 2; ++press)
            QVERIFY(user.pressAndSettle("F10"));
        QCOMPARE(user.frame().clock, 7.0);
    }

    void f9StopsTheRunAtItsLine() {
        User user;
        user.open("lecture.gps", lecture());
        user.editor()->goTo({.line = 8, .column = 1}); // RELEASE
        user.press("F9");
        QVERIFY(user.pressAndSettle("F5"));
        QVERIFY(user.frame().stop == Stop::Breakpoint);
        QCOMPARE(user.frame().clock, 150.0);
        user.session().setBreakpoints({});
        QVERIFY(user.editor()->breakpoints().isEmpty());
    }

    void aSelectionIsSharedByAllViews() {
        User user;
        user.open("lecture.gps", lecture());
        for (int press = 0; press < 3; ++press)
            QVERIFY(user.pressAndSettle("F10"));
        QTRY_VERIFY_WITH_TIMEOUT(user.editor()->isAnalysisFresh(), kPatience);
        user.session().selectTransaction(1); // It is in ADVANCE, on line 7.
        QTRY_COMPARE_WITH_TIMEOUT(user.editor()->cursorLine(), 7, kPatience);

        QSignalSpy selected(&user.session(), &ui::Session::blockSelected);
        emit user.front()->view<ui::DiagramPanel>(Pane::Diagram)->blockClicked(3, {});
        QCOMPARE(user.editor()->cursorLine(), 5);
        user.press("Up");
        QTRY_COMPARE(selected.size(), 2);
        QCOMPARE(selected[0][0].toInt(), 3);
        QCOMPARE(selected[1][0].toInt(), 2);
    }

    void dialectAndSchedulerAreShownAndSwitched() {
        User user;
        user.open("lecture.gps", lecture());
        const auto* dialect = user.window().findChild<QToolButton*>("dialect");
        const auto* scheduler = user.window().findChild<QToolButton*>("scheduler");
        QTRY_COMPARE_WITH_TIMEOUT(dialect->text(), "Classic GPSS", kPatience);
        QCOMPARE(scheduler->text(), "Textbook scan");
        choose(scheduler, "Delay chains");
        QVERIFY(user.pressAndSettle("F10"));
        QVERIFY(user.frame().scheduler == Scheduler::Chains && user.frame().dialect == Dialect::Classic);
        choose(dialect, "GPSS World");
        QVERIFY(user.pressAndSettle("F10"));
        QVERIFY(user.frame().dialect == Dialect::World);
        QTRY_COMPARE_WITH_TIMEOUT(dialect->text(), "GPSS World", kPatience);
    }

    void theLabReportRunsTheModelFirst() {
        User user;
        user.open("lecture.gps", lecture());
        user.willReply([](QDialog* sections) { sections->accept(); });
        user.willChooseFile(user.pathOf("lab.html"));
        user.press("Ctrl+Shift+E");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(user.pathOf("lab.html")), kPatience);
        QVERIFY(readFile(user.pathOf("lab.html")).contains("1000.000"));
    }

    void aRunThatFailsGivesNoLabReport() {
        User user;
        user.open("wrong.gps", "GENERATE 10\nDEPART Line\nTERMINATE 1\nSTART 1\n");
        user.willReply([](QDialog* sections) { sections->accept(); });
        user.willChooseFile(user.pathOf("lab.html"));
        user.press("Ctrl+Shift+E");
        QTRY_VERIFY_WITH_TIMEOUT(
            user.notices().contains("(lab.html) was not written. The run stopped with an error"), kPatience);
        QVERIFY(!QFile::exists(user.pathOf("lab.html")));
    }
};

GPSS_TEST(SteppingTest)

} // namespace gpss::test

#include "stepping_test.moc"
