#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/session/session_fixtures.h"
#include "ui/chains/chain_view.h"
#include "ui/chains/chains_panel.h"
#include "ui/chains/clock_indicator.h"
#include "ui/chains/flight_layer.h"
#include "ui/chains/live_diagram.h"
#include "ui/chains/phase_table_panel.h"
#include "ui/chains/sentence_bar.h"

#include <QClipboard>
#include <QMimeData>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTextDocument>
#include <QTextTable>

namespace gpss::ui {
namespace {

/// The visible cells, with a row's between commas.
QStringList visibleRows(const QWidget& panel, const char* name) {
    const auto* view = panel.findChild<QTableView*>(name);
    QStringList rows;
    for (int row = 0; row < view->model()->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < view->model()->columnCount(); ++column) {
            if (!view->isColumnHidden(column))
                cells << view->model()->index(row, column).data().toString();
        }
        rows << cells.join(',');
    }
    return rows;
}

} // namespace

class ChainsPanelTest : public QObject {
    Q_OBJECT

    static bool loadLecture(Session& session, int phases) {
        session.load({test::caseProgram("lecture.gps")});
        test::stepPhases(session, phases);
        return test::settles(session);
    }

private slots:
    void rowsSayWhatHasHappened() {
        Session session;
        ChainsPanel panel(&session);
        QVERIFY(loadLecture(session, 6));
        QCOMPARE(visibleRows(panel, "currentChain"), (QStringList{"3,ASAP,2 QUEUE,0,3 SEIZE,awaits PRIBOR",
                                                                  "1,ASAP,5 ADVANCE,0,6 RELEASE,from FEC"}));
        session.step(StepSize::Phase);
        QVERIFY(test::settles(session));
        panel.setVectors(true);
        QCOMPARE(visibleRows(panel, "futureChain"),
                 (QStringList{"[4,195,-,0,1],tie", "[3,195,5,0,6],tie, from CEC", "[2,1000,-,0,8],"}));
    }

    void theScanPositionIsMarked() {
        Session session;
        const ChainsPanel panel(&session);
        QVERIFY(loadLecture(session, 6));
        const auto* model = panel.findChild<QTableView*>("currentChain")->model();
        for (const int row : {0, 1}) {
            session.step(StepSize::Block);
            QVERIFY(test::settles(session));
            QVERIFY(model->index(row, ChainModel::Number).data(ChainModel::kActiveRole).toBool());
            QVERIFY(!model->index(1 - row, ChainModel::Number).data(ChainModel::kActiveRole).toBool());
            QCOMPARE(liveStateOf(*session.frame()).refusingBlock, row == 0 ? 3 : 0);
        }
    }

    void aBlockedTransactionTravelsToItsDelayChain() {
        Session session;
        ChainsPanel panel(&session);
        panel.resize(400, 600);
        panel.show();
        session.load({test::programOf(test::slowServer())});
        test::stepPhases(session, 4);
        QVERIFY(test::settles(session));
        session.step(StepSize::Phase);
        QVERIFY(test::settles(session));
        QCOMPARE(visibleRows(panel, "waitingChains"), QStringList{"2,2 QUEUE,0,3 SEIZE,DESK: delay chain"});
        const auto& flights = panel.findChild<FlightLayer*>()->flights();
        QCOMPARE(flights.size(), 1U);
        const auto isOver = [&](const char* name, const QRect& rectangle) {
            const auto* view = panel.findChild<QTableView*>(name);
            return view->rect().contains(view->mapFrom(&panel, rectangle.center()));
        };
        QVERIFY(isOver("currentChain", flights.front().from));
        QVERIFY(isOver("waitingChains", flights.front().to));
    }

    void theSelectionFollowsATransaction() {
        Session session;
        ChainsPanel panel(&session);
        panel.show();
        QVERIFY(loadLecture(session, 1));
        auto* future = panel.findChild<QTableView*>("futureChain");
        QTest::keyClick(future, Qt::Key_Home, Qt::ControlModifier);
        QCOMPARE(session.selectedTransaction(), 1);
        session.step(StepSize::Phase);
        QVERIFY(test::settles(session));
        QCOMPARE(session.selectedTransaction(), 1);
        QVERIFY(!future->selectionModel()->hasSelection());
        QVERIFY(panel.findChild<QTableView*>("currentChain")->selectionModel()->isRowSelected(0));
    }

    void aLongChainIsFetchedAsItIsScrolled() {
        Session session;
        ChainsPanel panel(&session);
        panel.show();
        session.load({test::programOf("GENERATE ,,,5000\nADVANCE (XN1)\nTERMINATE 1\nSTART 1")});
        session.run();
        QVERIFY(test::settles(session));
        QTest::keyClick(panel.findChild<QTableView*>("futureChain"), Qt::Key_End, Qt::ControlModifier);
        QVERIFY(test::settles(session));
        QCOMPARE(visibleRows(panel, "futureChain").back(), "5000,5000,2 ADVANCE,0,3 TERMINATE,");
        QCOMPARE(session.selectedTransaction(), 5000);
    }

    void theClockAndTheSentenceFollowTheRun() {
        Session session;
        const ClockIndicator clock(&session);
        const SentenceBar sentence(&session);
        QVERIFY(loadLecture(session, 5));
        QCOMPARE(clock.accessibleName(), "Clock 140, scan");
        QVERIFY(sentence.text().contains("PRIBOR is held by transaction 1"));
    }

    void aRowOfThePhaseTableLeadsBack() {
        Session session;
        PhaseTablePanel panel(&session);
        panel.show();
        QVERIFY(loadLecture(session, 9));
        QCOMPARE(visibleRows(panel, "phaseTable").back(),
                 "10,scan,195,,[4,260,5,0,6] [5,270,-,0,1] [2,1000,-,0,8]");
        auto* view = panel.findChild<QTableView*>();
        view->setCurrentIndex(view->model()->index(4, 0));
        emit view->activated(view->currentIndex());
        QVERIFY(test::settles(session));
        QCOMPARE(visibleRows(panel, "phaseTable").size(), 5);
        QCOMPARE(session.frame()->clock, 140);
    }

    void thePhaseTablePastesAsATable() {
        Session session;
        const PhaseTablePanel panel(&session);
        QVERIFY(loadLecture(session, 9));
        panel.copy();
        const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
        QCOMPARE(copied->text().split('\n')[3], "3\tclock update\t80\t[1,ASAP,-,0,1]\t[2,1000,-,0,8]");
        QTextDocument document;
        document.setHtml(copied->html());
        const auto* table = qobject_cast<QTextTable*>(document.rootFrame()->childFrames().value(0));
        QVERIFY(table);
        QCOMPARE(table->rows(), 11);
        QCOMPARE(table->columns(), 5);
    }

    void thePhaseTableIsExported() {
        Session session;
        const PhaseTablePanel panel(&session);
        QVERIFY(loadLecture(session, 2));
        const QTemporaryDir folder;
        const std::map<QString, QByteArray> expected{{"t.csv", "80,\"[1,ASAP,-,0,1]\""},
                                                     {"t.md", "| 80 | [1,ASAP,-,0,1] |"},
                                                     {"t.HTML", "<td>[1,ASAP,-,0,1]</td>"},
                                                     {"t.pdf", "%%EOF"}};
        for (const auto& [name, piece] : expected) {
            QCOMPARE(panel.save(folder.filePath(name)), QString());
            QVERIFY(test::readFile(folder.filePath(name)).contains(piece));
        }
        QVERIFY(panel.save(folder.filePath("t.doc")).contains(".pdf"));
        QVERIFY(panel.save(folder.filePath("missing/t.csv")).startsWith("Cannot write"));
    }
};
GPSS_TEST(ChainsPanelTest)

} // namespace gpss::ui

#include "chains_panel_test.moc"
