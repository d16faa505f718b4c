#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/user.h"
#include "ui/experiment/experiment_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QTabWidget>

namespace gpss::test {

using ui::Pane;

/// What runs is what is shown, and figures of anything else say so.
class WhatRunsTest : public QObject {
    Q_OBJECT

    static QByteArray shop() { return "GENERATE 111\nTERMINATE 1\nSTART 3\n"; }

    static void openWithInclude(User& user) {
        writeFile(user.pathOf("data.txt"), "Gap EQU 111\n");
        user.open("main.gps", "INCLUDE \"data.txt\"\nGENERATE Gap\nTERMINATE 1\nSTART 3\n");
    }

    static void exportLabReport(User& user, const QString& name) {
        user.willClick("Export…");
        user.willChooseFile(user.pathOf(name));
        user.press("Ctrl+Shift+E");
    }

    static QString labReport(User& user) {
        QFile::remove(user.pathOf("lab.html"));
        exportLabReport(user, "lab.html");
        const bool isWritten =
            QTest::qWaitFor([&] { return QFile::exists(user.pathOf("lab.html")); }, kPatience);
        return isWritten ? QString::fromUtf8(readFile(user.pathOf("lab.html"))) : QString();
    }

    static void stopAtTheFirstTerminate(User& user) {
        user.open("shop.gps", shop());
        user.press("Down");
        user.press("F9");
        exportLabReport(user, "first.html");
        QVERIFY(user.settle());
        QCOMPARE(user.frame().clock, 111.0);
    }

    static void addEdits() {
        QTest::addColumn<QString>("edit");
        for (const char* edit : {"model", "included tab", "included file"})
            QTest::newRow(edit) << edit;
    }

    /// Each edit makes the run end at 666 in place of 333.
    static void runAndEdit(User& user) {
        QFETCH(const QString, edit);
        openWithInclude(user);
        QVERIFY(user.pressAndSettle("F5"));
        QCOMPARE(user.frame().clock, 333.0);
        if (edit == "model") {
            user.editor()->replaceText(user.editor()->text().replace("START 3", "START 6"));
        } else if (edit == "included file") {
            writeFile(user.pathOf("data.txt"), "Gap EQU 222\n");
        } else {
            user.window().openFile(user.pathOf("data.txt"))->editor()->replaceText("Gap EQU 222\n");
            user.press("Ctrl+Tab");
        }
    }

private slots:
    void init() { User::forgetEarlierWindows(); }

    void aRunAndASweepUseTheUnsavedTextOfAnIncludedFile() {
        User user;
        openWithInclude(user);
        user.window().openFile(user.pathOf("data.txt"))->editor()->replaceText("Gap EQU 222\n");
        user.press("Ctrl+Tab");
        QVERIFY(user.pressAndSettle("F5"));
        QCOMPARE(user.frame().clock, 666.0);
        user.model().study().open({.measures = {"AC1"}});
        user.front()->view<ui::ExperimentPanel>(Pane::Experiment)->run();
        QTRY_VERIFY_WITH_TIMEOUT(!user.model().study().isRunning(), kPatience);
        QCOMPARE(user.model().study().results()->estimate(0, "AC1").mean, 666.0);

        user.press("Ctrl+Tab");
        user.willClick("Discard");
        user.press("Ctrl+W");
        QVERIFY(user.pressAndSettle("F5"));
        QCOMPARE(user.frame().clock, 333.0);
        user.panes().showPane(Pane::Experiment);
        QVERIFY(user.notices().contains("earlier text"));
    }

    void aCommandAfterAnEditGoesToANewRun_data() { addEdits(); }
    void aCommandAfterAnEditGoesToANewRun() {
        User user;
        runAndEdit(user);
        QVERIFY(user.command("SHOW AC1"));
        const auto& journal = user.model().log().journal();
        QVERIFY(journal.front().text.contains("new run"));
        QCOMPARE(journal.back().text.toDouble(), 0.0);
    }

    void aCommandAfterAMistakeIsRefused() {
        User user;
        user.open("shop.gps", shop());
        QVERIFY(user.pressAndSettle("F5"));
        user.editor()->replaceText("GENERAT 5\n");
        QVERIFY(user.command("SHOW AC1"));
        QCOMPARE(user.model().log().journal().back().text, "A command needs a model that has no errors.");
    }

    void aLabReportAfterAnEditHasTheNewFigures_data() { addEdits(); }
    void aLabReportAfterAnEditHasTheNewFigures() {
        User user;
        runAndEdit(user);
        const QString html = labReport(user);
        QVERIFY(html.contains("666.000") && !html.contains("333.000"));
    }

    void oldFiguresSaySo_data() { addEdits(); }
    void oldFiguresSaySo() {
        User user;
        runAndEdit(user);
        user.press("Alt+7");
        QTRY_VERIFY_WITH_TIMEOUT(user.notices().contains("Run 1. Figures of an earlier text"), kPatience);
        QVERIFY(user.click("Copy the Report as Text"));
        QVERIFY(QApplication::clipboard()->text().contains("earlier text"));
        user.press("Ctrl+Shift+C");
        QVERIFY(QApplication::clipboard()->text().contains("earlier text"));
        for (const char* name : {"old.txt", "old.csv", "old.html", "old.json"}) {
            user.willChooseFile(user.pathOf(name));
            QVERIFY(user.click("Export Report…"));
            QVERIFY2(readFile(user.pathOf(name)).contains("earlier text"), name);
        }
        QVERIFY(user.pressAndSettle("F5"));
        QTRY_COMPARE(user.notices(), "");
    }

    void aLabReportListsTheCommandsThatShapedItsRun() {
        User user;
        user.open("shop.gps", shop());
        QVERIFY(user.pressAndSettle("F5"));
        QVERIFY(user.command("RMULT 77"));
        // The step back takes that command back, and the next one replaces it.
        QVERIFY(user.pressAndSettle("Ctrl+F11"));
        for (const char* command : {"RESET", "STRAT 9", "START 2", "SHOW 1<2"})
            QVERIFY(user.command(command));
        const QString html = labReport(user);
        QVERIFY2(html.contains("<pre>At time 333: RESET\nAt time 333: START 2</pre>"),
                 qPrintable(html.left(1500)));
        QVERIFY(html.contains("555.000"));
    }

    void exportsWaitThroughABreakpoint() {
        User user;
        stopAtTheFirstTerminate(user);
        QVERIFY(user.notices().contains("(first.html) will be written"));
        exportLabReport(user, "second.html");
        QVERIFY(user.settle());
        QVERIFY(user.notices().contains("(first.html, second.html) will be written"));
        user.willClick("Cancel");
        QVERIFY(!user.window().close());
        user.session().setBreakpoints({});
        QVERIFY(user.pressAndSettle("F5"));
        for (const char* name : {"first.html", "second.html"})
            QVERIFY(readFile(user.pathOf(name)).contains("333.000"));
        QCOMPARE(user.notices(), "");
    }

    void anExportWaitsThroughAPauseAndSaysWhenItIsGivenUp() {
        User user;
        user.open("endless.gps", "GENERATE 1\nTERMINATE\nSTART 1\n");
        exportLabReport(user, "lab.html");
        QVERIFY(user.pressAndSettle("F5"));
        QVERIFY(user.notices().contains("(lab.html) will be written"));
        QVERIFY(user.pressAndSettle("Shift+F5"));
        QVERIFY(user.notices().contains("(lab.html) was not written"));
    }

    void aRunThatIsEndedSavesTheFileThatItLeftOpen() {
        User user;
        user.open("open.gps",
                  "GENERATE ,,,1\nOPEN (\"out.txt\")\nWRITE \"line\"\nADVANCE 5\nTERMINATE 1\nSTART 1\n");
        user.editor()->goTo({.line = 4, .column = 1});
        QVERIFY(user.pressAndSettle("Ctrl+R"));
        QVERIFY(user.pressAndSettle("Shift+F5"));
        QVERIFY(readFile(user.pathOf("out.txt")).startsWith("line"));
    }

    void aReplicationIsMarkedWritesNoFileAndEndsWithTheNextRun() {
        User user;
        user.open("writes.gps", readFile(sourcePath("tests/models/cases/sweeps/replication-writes.gps")));
        QVERIFY(user.pressAndSettle("F5"));
        const QByteArray written = readFile(user.pathOf("out.txt"));
        QVERIFY(written.startsWith("Mean is 5"));
        user.model().study().open({.factors = {{"Mean", {1, 2}}}, .measures = {"AC1"}});
        user.press("Alt+8");
        auto* panel = user.front()->view<ui::ExperimentPanel>(Pane::Experiment);
        panel->run();
        QTRY_VERIFY_WITH_TIMEOUT(!user.model().study().isRunning(), kPatience);
        panel->findChild<QTabWidget*>()->setCurrentIndex(3);
        panel->findChild<QAbstractButton*>("debug")->click();

        const QString mark = "Replication of an experiment: Mean=1, seed 1";
        QVERIFY(user.notices().contains(mark));
        QCOMPARE(user.window().tabs()->tabText(0), "writes.gps (replication)");
        QVERIFY(user.pressAndSettle("F5"));
        QCOMPARE(user.frame().clock, 1.0);
        user.press("Alt+7");
        QVERIFY(user.click("Copy the Report as Text"));
        QVERIFY(QApplication::clipboard()->text().contains(mark));
        user.press("Ctrl+Shift+C");
        QVERIFY(QApplication::clipboard()->text().contains(mark));
        QVERIFY(labReport(user).contains("<p class=\"warning\">" + mark));
        QCOMPARE(readFile(user.pathOf("out.txt")), written);

        QVERIFY(user.pressAndSettle("F5"));
        QCOMPARE(user.frame().clock, 5.0);
        QTRY_COMPARE(user.notices(), "");
        QCOMPARE(user.window().tabs()->tabText(0), "writes.gps");
        QCOMPARE(readFile(user.pathOf("out.txt")), written);
        // The replication's report stays, but a lab report no longer takes it.
        user.model().log().chooseReport(1);
        const QString html = labReport(user);
        QVERIFY(html.contains("5.000") && !html.contains(mark));
    }
};

GPSS_TEST(WhatRunsTest)

} // namespace gpss::test

#include "what_runs_test.moc"
