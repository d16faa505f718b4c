#include "engine/debug/sentences.h"
#include "tests/engine/debug/debug_fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace gpss {
namespace {

/// A paragraph for each step, to the end of the run.
QStringList storyOf(const std::shared_ptr<const Program>& program, StepSize size) {
    Debugger debugger(program);
    QStringList story;
    while (!debugger.rest()) {
        debugger.step(size);
        story << paragraphOf(debugger.sentences());
    }
    return story;
}

} // namespace

class SentencesTest : public QObject {
    Q_OBJECT

private slots:
    void theLectureIsToldPhaseByPhase() {
        const QStringList story = storyOf(test::caseProgram("lecture.gps"), StepSize::Phase);
        QCOMPARE(
            story[0],
            "Input phase: each GENERATE schedules its first transaction. Transaction 1 is put on the FEC to "
            "arrive at "
            "0 + 80 = 80 (the draw is 80). Transaction 2 is put on the FEC to arrive at 0 + 1000 = 1000.");
        QCOMPARE(story[1], "The clock moves to 80, the earliest time on the FEC. Transaction 1 is due then, "
                           "and moves to the CEC.");
        QCOMPARE(story[6],
                 "Transaction 3 cannot enter SEIZE: PRIBOR is held by transaction 1. It stays on the CEC. "
                 "Transaction 1 releases facility PRIBOR. Transaction 1 leaves the model. The scan restarts "
                 "from the head of the CEC, because RELEASE may have let another transaction move. "
                 "Transaction 3 seizes facility PRIBOR. Transaction 3 goes to the FEC until 150 + 45 = 195 "
                 "(the draw is 45). The CEC is empty, so the scan ends.");
        QVERIFY(story[7].endsWith(
            "Transaction 4 goes before 3: their priorities are equal, and it was scheduled first."));
        QVERIFY(story.back().endsWith("The simulation is over at 1000."));
    }

    void aBlockThatFailsIsNotSaidToHaveWorked() {
        const auto program = test::programOf("GENERATE 5\nSEIZE Desk\nDEPART Line\nTERMINATE 1\nSTART 1");
        for (const StepSize size : {StepSize::Phase, StepSize::Block}) {
            const QString story = storyOf(program, size).join(' ');
            QVERIFY(story.contains("seizes facility DESK"));
            QVERIFY(story.contains("Abnormal stop at 5, with transaction 1 at block 3."));
            QVERIFY(!story.contains("departs"));
        }
    }

    void aStepGivesItsReason_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* name, QString model, const QString& sentence) {
            QTest::newRow(name) << model.replace('|', '\n') << sentence;
        };
        row("delay chain", test::slowServer(),
            "DESK is held by transaction 1. Transaction 2 leaves the CEC for the delay chain of DESK.");
        row("hand-over", test::slowServer(),
            "Transaction 1 releases facility DESK. DESK is handed at once to transaction 2,");
        row("chance", test::slowServer(), "their priorities are equal, so a random number decided.");
        row("priority", "GENERATE 5|TERMINATE 1|GENERATE 5,,,,3|TERMINATE|START 1",
            "Transaction 2 goes before 1, because its priority is higher: 3 > 0.");
        row("spread", "GENERATE 10,4|TERMINATE 1|START 1", "is drawn from 10 ± 4).");
        row("rounded terms", "GENERATE 1.0004|ADVANCE 1.0004|TERMINATE 1|START 1", "until 1 + 1 ≈ 2.001.");
        row("distribution", "GENERATE (Exponential(3,0,5))|TERMINATE 1|START 1", "is drawn with RN3).");
        row("storage", "Pool STORAGE 3|GENERATE 1|ENTER Pool,2|ADVANCE 5|TERMINATE 1|START 1",
            "Transaction 2 cannot enter ENTER: it needs 2 of POOL, which has 1 free.");
        row("test", "GENERATE 1,,,1|TEST E X$Go,1|TERMINATE 1|GENERATE 4|SAVEVALUE Go,1|TERMINATE|START 1",
            "Transaction 1 cannot enter TEST E: X$Go = 0 is not equal to 1.");
        row("retry", "GENERATE 1,,,1|TEST E X$Go,1|TERMINATE 1|GENERATE 4|SAVEVALUE Go,1|TERMINATE|START 1",
            "What transaction 1 waits for may have changed, so it returns to the CEC and will retry block "
            "2.");
        row("other exit", "GENERATE 1|GATE U Desk,Away|TERMINATE|Away TERMINATE 1|START 1",
            "GATE U sends transaction 1 to block 4 (AWAY): facility DESK is free.");
        row("order", "GENERATE 1|QUEUE Line,3|TEST L Q$Line,2,Out|Out TERMINATE 1|START 1",
            "Q$Line = 3 is not < 2.");
        row("values that round alike",
            "GENERATE 1|SAVEVALUE A,2.0001|TEST LE X$A,2,Out|Out TERMINATE 1|START 1",
            "X$A = 2.0001 is not ≤ 2.");
        row("a test of a facility",
            "GENERATE 1|SEIZE Desk|TEST E F$Desk,0|TERMINATE 1|GENERATE 2|TERMINATE 1|START 1",
            "Transaction 1 cannot enter TEST E: F$Desk = 1 is not equal to 0.");
        row("units", "Pool STORAGE 3|GENERATE 1|ENTER Pool,2|TERMINATE 1|START 1",
            "Transaction 1 is granted 2 of the 3 units of storage POOL; now free: 1.");
        row("cells of two widths",
            ";@dialect classic|GENERATE 1|SAVEVALUE Wide,5|SAVEVALUE Thin+,7,H|TERMINATE 1|START 1",
            "now XH$THIN = 7.");
        row("ampervariable", ";@dialect h|INTEGER &I|GENERATE 1|BLET &I=&I+2.5|TERMINATE 1|START 1",
            "now &I = 2.");
        row("match", "GENERATE 1,,,1|SPLIT 1,Two|One MATCH Two|TERMINATE 1|Two MATCH One|TERMINATE|START 1",
            "wait in block 3 (ONE) until a relative reaches block 5 (TWO).");
        row("split", "GENERATE 1,,,1|SPLIT 2|ASSEMBLE 3|TERMINATE 1|START 1",
            "Transaction 1 makes copies, transactions 2, 3, which join the CEC.");
        row("assemble", "GENERATE 1,,,1|SPLIT 2|ASSEMBLE 3|TERMINATE 1|START 1",
            "Transaction 1 leaves the CEC to wait for its relatives in block 3; still missing: 2.");
        row("user chain",
            "GENERATE 1,,,1|LINK Shelf,FIFO|Out TERMINATE 1|GENERATE 3|UNLINK Shelf,Out,1|TERMINATE|START 1",
            "Transaction 1 is taken off user chain SHELF");
        const QString preemption = "GENERATE ,,1,1|SEIZE Desk|ADVANCE 10|RELEASE Desk|TERMINATE 1|GENERATE "
                                   ",,4,1|PREEMPT Desk|ADVANCE 2|RETURN Desk|TERMINATE|START 1";
        row("preemption", preemption,
            "Transaction 1 is preempted at DESK by transaction 2, with 7 of its time left.");
        row("resumption", preemption, "returns to the FEC until 6 + 7 = 13 (it had 7 left).");
    }

    void aStepGivesItsReason() {
        QFETCH(QString, model);
        QFETCH(QString, sentence);
        const QStringList story = storyOf(test::programOf(model), StepSize::Block);
        QVERIFY2(!story.filter(sentence).isEmpty(), qPrintable(story.join('\n')));
        QVERIFY2(story.filter(QRegularExpression("%[1-9]|^$")).isEmpty(), qPrintable(story.join('\n')));
    }

    void aLongPhaseIsToldWhole() {
        const QStringList story =
            storyOf(test::programOf("GENERATE ,,,300\nTERMINATE 1\nSTART 300"), StepSize::Phase);
        QCOMPARE(story.back().count("leaves the model"), 300);
    }

    void aPhaseTooLongToKeepSaysSo() {
        const QStringList story =
            storyOf(test::programOf("GENERATE ,,,3000\nTERMINATE 1\nSTART 3000"), StepSize::Phase);
        QVERIFY(story.back().startsWith("(The step has thousands of events"));
    }
};
GPSS_TEST(SentencesTest)

} // namespace gpss

#include "sentences_test.moc"
