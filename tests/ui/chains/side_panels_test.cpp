#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/session/session_fixtures.h"
#include "ui/chains/breakpoint_panel.h"
#include "ui/chains/chains_panel.h"
#include "ui/chains/console_panel.h"
#include "ui/chains/entities_panel.h"
#include "ui/chains/inspector_panel.h"
#include "ui/chains/phase_table_panel.h"
#include "ui/chains/play_control.h"
#include "ui/chains/sentence_bar.h"
#include "ui/chains/time_chart.h"
#include "ui/chains/timeline.h"
#include "ui/chains/watch_panel.h"
#include "ui/model/run_log.h"

#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeWidget>

namespace gpss::ui {
namespace {

/// A line for each item: its first two cells, after a dash for each level of depth.
QString outlineOf(const QWidget& panel) {
    QString outline;
    for (QTreeWidgetItemIterator item(panel.findChild<QTreeWidget*>()); *item != nullptr; ++item) {
        for (const QTreeWidgetItem* above = (*item)->parent(); above != nullptr; above = above->parent())
            outline += '-';
        outline += (*item)->text(0) + '|' + (*item)->text(1) + '\n';
    }
    return outline;
}

void enterInto(const QWidget& panel, const QString& text) {
    auto* line = panel.findChild<QLineEdit*>();
    QTest::keyClicks(line, text);
    QTest::keyClick(line, Qt::Key_Return);
}

} // namespace

class SidePanelsTest : public QObject {
    Q_OBJECT

    /// 1 holds the desk and is about to release it; 2 and 3 wait.
    static bool reachFirstRelease(Session& session) {
        session.load({test::programOf(test::slowServer())});
        session.go(Goal::toTime(35));
        return test::settles(session);
    }

private slots:
    void chainsStandUnderTheirOwners() {
        Session session;
        EntitiesPanel panel(&session);
        QVERIFY(reachFirstRelease(session));
        panel.show();
        QCOMPARE(
            outlineOf(panel),
            "Facilities|\n-DESK|held by transaction 1\n--delay chain|length 2\n---transaction 2|priority 0\n"
            "---transaction 3|priority 0\nQueues|\n-LINE|length 2\nModel|transactions: 4\n");
        QTreeWidgetItem* facilities = panel.findChild<QTreeWidget*>()->topLevelItem(0);
        facilities->setExpanded(false);
        session.step(StepSize::Phase);
        QVERIFY(test::settles(session));
        QVERIFY(outlineOf(panel).contains("held by transaction 2\n--delay chain|length 1\n---transaction 3"));
        QVERIFY(!facilities->isExpanded());
    }

    void theInspectorShowsATransaction() {
        Session session;
        InspectorPanel panel(&session);
        panel.show();
        session.load({test::programOf("GENERATE 3,,,1\nASSIGN Size,7\nSPLIT 1\nSEIZE Desk\nADVANCE "
                                      "9\nRELEASE Desk\nTERMINATE 1\nSTART 2")});
        test::stepPhases(session, 3);
        enterInto(panel, "2");
        QVERIFY(test::settles(session));
        for (const char* line :
             {"Waits for|facility DESK\n", "-SIZE|7\n", "Family|assembly set 1\n-transaction 1|\n",
              "-at 3|refused by 4 SEIZE Desk\n"})
            QVERIFY2(outlineOf(panel).contains(line), qPrintable(outlineOf(panel)));
        panel.findChild<QToolButton*>()->click();
        QVERIFY(test::settles(session));
        QCOMPARE(session.frame()->clock, 12);
    }

    void watchesAreAddedAndRemoved() {
        Session session;
        WatchPanel panel(&session);
        panel.show();
        QVERIFY(reachFirstRelease(session));
        enterInto(panel, "Q$Line");
        enterInto(panel, "1+");
        QVERIFY(test::settles(session));
        QVERIFY2(outlineOf(panel).startsWith("Q$Line|2\n1+|no value: "), qPrintable(outlineOf(panel)));
        panel.findChild<QToolButton*>()->click();
        QCOMPARE(session.watches(), QStringList{"Q$Line"});
    }

    void breakpointsAreAddedAndSwitchedOff() {
        Session session;
        BreakpointPanel panel(&session);
        panel.show();
        session.load({test::programOf(test::slowServer())});
        enterInto(panel, "Q$Line > 2");
        QTest::keyClick(panel.findChild<QComboBox*>(), Qt::Key_Down);
        enterInto(panel, "99");
        enterInto(panel, "Nowhere");
        session.run();
        QVERIFY(test::settles(session));
        QCOMPARE(session.frame()->clock, 50);
        QCOMPARE(outlineOf(panel),
                 "Q$Line > 2 becomes true|\nblock 99 is entered|The model has no block 99.\n");
        auto* tree = panel.findChild<QTreeWidget*>();
        tree->setCurrentItem(tree->topLevelItem(0));
        QTest::keyClick(tree, Qt::Key_Space);
        QVERIFY(!session.breakpoints().front().isEnabled);
    }

    void theConsoleRunsCommandsAndRecallsThem() {
        Session session;
        RunLog log(&session);
        ConsolePanel panel(&session, &log);
        panel.show();
        connect(&session, &Session::modelNeeded, &session, [&] {
            if (!session.isLoaded())
                session.load({test::programOf(test::slowServer(""))});
        });
        for (const char* command : {"START 2", "SHOW AC1", "STRAT 1"}) {
            enterInto(panel, command);
            QVERIFY(test::settles(session));
        }
        const QString journal = panel.findChild<QPlainTextEdit*>()->toPlainText();
        QVERIFY2(journal.startsWith("> START 2\n> SHOW AC1\n60.0000000\n> STRAT 1\nError: "),
                 qPrintable(journal));
        auto* line = panel.findChild<QLineEdit*>();
        QTest::keyClick(line, Qt::Key_Up);
        QTest::keyClick(line, Qt::Key_Up);
        QCOMPARE(line->text(), "SHOW AC1");
    }

    void theTimelineGoesBothWays() {
        Session session;
        const Timeline timeline(&session);
        session.load({test::programOf(test::slowServer())});
        session.run();
        QVERIFY(test::settles(session));
        auto* slider = timeline.findChild<QSlider*>();
        for (const auto& [key, clock] : {std::pair(Qt::Key_Home, 0), {Qt::Key_End, 110}}) {
            QTest::keyClick(slider, key);
            QVERIFY(test::settles(session));
            QCOMPARE(session.frame()->clock, clock);
        }
        QCOMPARE(session.frame()->status, Status::Finished);
    }

    void thePlayControlDrivesTheSession() {
        Session session;
        const PlayControl control(&session);
        session.load({test::programOf("GENERATE 5\nTERMINATE 1\nSTART 1")});
        QTest::keyClick(control.findChild<QSlider*>(), Qt::Key_End);
        QTest::keyClick(control.findChild<QComboBox*>(), Qt::Key_Up);
        QCOMPARE(session.playStep(), StepSize::Phase);
        auto* button = control.findChild<QToolButton*>();
        button->click();
        QVERIFY(button->isChecked());
        QVERIFY(test::settles(session));
        QCOMPARE(session.frame()->status, Status::Finished);
        QVERIFY(!button->isChecked());
    }

    void theChartIsReadWithTheKeyboard() {
        Session session;
        TimeChart chart(&session);
        chart.show();
        QVERIFY(reachFirstRelease(session));
        QTest::keyClick(chart.focusProxy(), Qt::Key_Down);
        QTest::keyClick(chart.focusProxy(), Qt::Key_Down);
        QVERIFY(test::settles(session));
        QCOMPARE(chart.focusProxy()->accessibleDescription(), "Transaction 2 awaited DESK from 20 to 35.");
    }

    void theChartIsExported() {
        Session session;
        TimeChart chart(&session);
        chart.show();
        QVERIFY(reachFirstRelease(session));
        session.setRemark("An <earlier> text");
        const QTemporaryDir folder;
        const auto saved = [&](const QString& name) {
            const QString problem = chart.save(folder.filePath(name));
            return problem.isEmpty() ? test::readFile(folder.filePath(name)) : problem.toUtf8();
        };
        const QByteArray svg = saved("chart.svg");
        QVERIFY(svg.contains("DESK") && svg.contains("LINE") && svg.contains("An &lt;earlier&gt; text"));
        QVERIFY(saved("chart.png").startsWith("\x89PNG"));
        QVERIFY(saved("chart.pdf").startsWith("%PDF"));
        QVERIFY(saved("chart.csv").contains("queue,LINE,content,,2,30,35"));
        QVERIFY(saved("chart.txt").contains("must end in"));
    }

    void everythingThatTakesFocusHasAName() {
        Session session;
        QWidget window;
        const auto add = [&]<class... Panel>() { (new Panel(&session, &window), ...); };
        add.operator()<BreakpointPanel, ChainsPanel, EntitiesPanel, TimeChart, InspectorPanel,
                       PhaseTablePanel, PlayControl, SentenceBar, Timeline, WatchPanel>();
        window.show();
        QVERIFY(reachFirstRelease(session));
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
                widget->focusProxy() != nullptr)
                continue;
            QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                     widget->metaObject()->className());
        }
    }
};
GPSS_TEST(SidePanelsTest)

} // namespace gpss::ui

#include "side_panels_test.moc"
