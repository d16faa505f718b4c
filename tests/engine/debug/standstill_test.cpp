#include "engine/debug/sentences.h"
#include "tests/engine/debug/debug_fixtures.h"
#include "tests/support/suite.h"

namespace gpss {

class StandstillTest : public QObject {
    Q_OBJECT

private slots:
    void theStopSaysWhoHoldsWhatAndWhoWaits_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("cycle");
        const auto row = [](const char* name, const QString& model, int count, const QString& lines,
                            const QString& cycle = {}) {
            for (const char* scheduler : {"scan", "chains"}) {
                QTest::addRow("%s, %s", name, scheduler)
                    << QString(";@scheduler %1|%2|START 9").arg(scheduler, model).replace('|', '\n') << count
                    << lines << cycle;
            }
        };
        row("an owner that has left", ";@dialect classic|GENERATE 10,,,2|SEIZE Desk|ADVANCE 5|TERMINATE 1", 1,
            "Transaction 2 waits at block 2 (SEIZE Desk): facility DESK is held by transaction 1, which has "
            "left "
            "the model.");
        row("two facilities",
            "GENERATE 1,,,3|QUEUE Line|SEIZE Saw|ADVANCE 5|SEIZE Drill|TERMINATE|GENERATE ,,2,1|SEIZE "
            "Drill|ADVANCE 5|SEIZE Saw|"
            "TERMINATE",
            4,
            "This is a deadlock: transactions 1, 2 wait for one another in a cycle.|"
            "Transaction 1 waits at block 5 (SEIZE Drill): facility DRILL is held by transaction 2.|"
            "Transaction 2 waits at block 10 (SEIZE Saw): facility SAW is held by transaction 1.|"
            "Transaction 3 waits at block 3 (SEIZE Saw): facility SAW is held by transaction 1. Also waiting "
            "there: 4.",
            "1 DRILL 2 SAW");
        row("a storage and a gate",
            "Pool STORAGE 3|GENERATE 1,,,1|ENTER Pool,2|ADVANCE 5|GATE NU Desk|TERMINATE|GENERATE "
            "2,,,1|SEIZE Desk|"
            "ENTER Pool,2|TERMINATE",
            2,
            "This is a deadlock: transactions 1, 2 wait for one another in a cycle.|"
            "Transaction 1 waits at block 4 (GATE NU Desk): facility DESK is held by transaction 2.|"
            "Transaction 2 waits at block 8 (ENTER Pool,2): it needs 2 of storage POOL, which has 1 of 3 "
            "free. "
            "Transaction 1 holds its units.",
            "1 DESK 2 POOL");
        row("its own units", "Pool STORAGE 1|GENERATE 1,,,1|ENTER Pool|ENTER Pool|TERMINATE", 1,
            "This is a deadlock: transaction 1 waits for what it holds itself.|"
            "Transaction 1 waits at block 3 (ENTER Pool): it needs 1 of storage POOL, which has 0 of 1 free. "
            "Transaction 1 holds its units.",
            "1 POOL");
        row("units that nobody returned", "Pool STORAGE 1|GENERATE 1,,,2|ENTER Pool|TERMINATE 1", 1,
            "Transaction 2 waits at block 2 (ENTER Pool): it needs 1 of storage POOL, which has 0 of 1 "
            "free.");
        row("no cycle",
            "GENERATE 1,,,2|SEIZE Desk|TEST G Q$Line,2|TERMINATE|GENERATE 5,,,1|SPLIT 1,Shelve|ASSEMBLE "
            "3|TERMINATE|"
            "Shelve LINK Shelf,FIFO",
            4,
            "Transaction 3 waits at block 2 (SEIZE Desk): facility DESK is held by transaction 1.|"
            "Transaction 1 waits at block 3 (TEST G Q$Line,2): Q$Line = 0 is not > 2.|"
            "Transaction 2 waits at block 7 (ASSEMBLE 3): relatives still missing: 2.|"
            "Transaction 4 waits at block 9 (LINK Shelf,FIFO): it is on user chain SHELF.");
    }

    void theStopSaysWhoHoldsWhatAndWhoWaits() {
        QFETCH(QString, model);
        QFETCH(int, count);
        QFETCH(QString, lines);
        QFETCH(QString, cycle);
        Debugger debugger(test::programOf(model));
        QCOMPARE(debugger.run(), Stop::Failed);
        const QString head =
            QString("All transactions (%1) are blocked, and no event is scheduled.").arg(count);
        QCOMPARE(causeOf(debugger.simulation().error()->message),
                 head + ' ' + QString(lines).replace('|', ' '));

        const std::vector<Sentence> sentences = explainRest(Stop::Failed, debugger.simulation());
        QCOMPARE(causeOf(sentences.at(1).message), head);
        QStringList told;
        QStringList links;
        for (const Sentence& sentence : std::span(sentences).subspan(2)) {
            told << sentenceText(sentence.message);
            QVERIFY(transactionDetails(debugger.simulation(), sentence.transaction) && sentence.block != 0);
            for (const CycleLink& link : sentence.cycle)
                links << QString::number(link.transaction) << QString::fromStdString(link.entity);
        }
        QCOMPARE(told.join('|'), lines);
        QCOMPARE(links.join(' '), cycle);
    }
};
GPSS_TEST(StandstillTest)

} // namespace gpss

#include "standstill_test.moc"
