#include "tests/engine/debug/debug_fixtures.h"
#include "tests/support/suite.h"
#include "ui/chains/sentence_bar.h"
#include "ui/session/session.h"

#include <QListView>
#include <QScrollBar>
#include <QSignalSpy>

namespace gpss::ui {

class SentenceBarTest : public QObject {
    Q_OBJECT

    static bool rests(const Session& session) {
        return QTest::qWaitFor([&] { return session.isSettled(); }, 60'000);
    }

private slots:
    void aLineSelectsItsTransactionAndItsBlock() {
        Session session;
        SentenceBar bar(&session);
        bar.show();
        session.load({test::caseProgram("lecture.gps")});
        for (int phase = 0; phase < 7; ++phase)
            session.step(StepSize::Phase);
        QVERIFY(rests(session));
        auto* list = bar.findChild<QListView*>();
        const QSignalSpy blocks(&session, &Session::blockSelected);
        list->setCurrentIndex(list->model()->index(0, 0));
        QVERIFY(list->currentIndex().data().toString().startsWith("Transaction 3 cannot enter SEIZE"));
        QCOMPARE(session.selectedTransaction(), 3);
        QCOMPARE(blocks.last().first().toInt(), 3);
        QVERIFY(rests(session));

        QTest::keyClick(list, Qt::Key_Down);
        QCOMPARE(list->currentIndex().data().toString(), "Transaction 1 releases facility PRIBOR.");
        QCOMPARE(session.selectedTransaction(), 1);
        QCOMPARE(blocks.last().first().toInt(), 6);
    }

    void everyLineAndTheCycleFitTheHeightThatIsAskedFor() {
        Session session;
        QWidget window;
        window.resize(1024, 2000);
        SentenceBar bar(&session, &window);
        bar.setLargeText(true);
        window.show();
        session.load(
            {test::programOf("GENERATE 1,,,1\nSEIZE Saw\nADVANCE 5\nSEIZE Drill\nTERMINATE\n"
                             "GENERATE 2,,,1\nSEIZE Drill\nADVANCE 5\nSEIZE Saw\nTERMINATE\nSTART 1")});
        session.run();
        QVERIFY(rests(session));
        const auto* list = bar.findChild<QListView*>();
        const QAbstractItemModel* lines = list->model();
        for (const int width : {1000, 420}) {
            bar.resize(width, bar.heightForWidth(width));
            QTRY_COMPARE(list->visualRect(lines->index(0, 0)).width(), width);
            QTRY_COMPARE(list->verticalScrollBar()->maximum(), 0);
            QCOMPARE_LT(list->visualRect(lines->index(lines->rowCount() - 1, 0)).bottom(), bar.height());
            const QModelIndex deadlock =
                lines->match(lines->index(0, 0), Qt::DisplayRole, "This is a deadlock").at(0);
            QCOMPARE_GT(list->visualRect(deadlock).height(), 3 * bar.fontMetrics().height() - 1);
        }
    }
};
GPSS_TEST(SentenceBarTest)

} // namespace gpss::ui

#include "sentence_bar_test.moc"
