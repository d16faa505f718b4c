// A run takes short cuts through the commonest blocks, and a step never does. Each model here comes to its
// point only after the short cuts have been in use for a while.

#include "engine/driver/model_host.h"
#include "engine/runtime/simulation.h"
#include "tests/support/suite.h"

namespace gpss::test {

class ShortCutsTest : public QObject {
    Q_OBJECT

private slots:
    void aRunAgreesWithItsSteps_data() {
        QTest::addColumn<QString>("blocks");
        QTest::addColumn<QString>("errorCode");
        const auto row = [](const char* name, const QString& blocks, const char* errorCode = "") {
            for (const QString scheduler : {"chains", "scan"})
                QTest::addRow("%s, %s", name, qPrintable(scheduler))
                    << ";@scheduler " + scheduler + "|" + blocks << QString(errorCode);
        };
        row("one server", "GENERATE (Exponential(1,0,2))|QUEUE Line|SEIZE Desk|DEPART Line|"
                          "ADVANCE (Exponential(2,0.5,1.4))|RELEASE Desk|TERMINATE");
        row("stations by parameter",
            "One EQU 1|Two EQU 2|One STORAGE 1|Two STORAGE 2|GENERATE 3,2|ASSIGN Stop,(XN1@2+1)|PRIORITY "
            "(XN1@3)|ASSIGN Left,2|"
            "Next QUEUE P$Stop|ENTER P$Stop|DEPART P$Stop|ADVANCE (Exponential(3,0,P$Stop+1))|LEAVE P$Stop|"
            "ASSIGN Stop,(3-P$Stop)|LOOP Left,Next|TERMINATE");
        row("a waiter overtakes",
            "GENERATE 3,1,,,1|Use SEIZE Desk|ADVANCE 2,1|RELEASE Desk|ASSIGN Was,F$Desk|"
            "ADVANCE 1,1|TERMINATE|GENERATE 5,2,,,2|TRANSFER ,Use");
        row("several demands", "Pool STORAGE 4|GENERATE 2,1|ENTER Pool,3|ADVANCE 2|LEAVE Pool,3|TERMINATE|"
                               "GENERATE 2,2|ENTER Pool|ADVANCE 3,1|LEAVE Pool|TERMINATE");
        row("awaited entities",
            "Wait QTABLE Line,1,1,4|GENERATE 2,1|QUEUE Line|SEIZE Desk|DEPART Line|ADVANCE 2,1|"
            "RELEASE Desk|TERMINATE 1|GENERATE 9|TEST G Q$Line,1|GATE NU Desk|TEST L TG1,960|"
            "TERMINATE");
        row("no time passes",
            "Pause EQU 0|First GENERATE (N$First@2)|TERMINATE|GENERATE 1|ADVANCE Pause|ADVANCE 0|"
            "TEST E (XN1@2),0,Out|ADVANCE 1|Out TERMINATE");
        row("blocks that only act",
            "Stay TABLE M1,1,1,5|Log MATRIX ,2,2|GENERATE 2,1|MARK Came|SAVEVALUE Seen+,1|ASSIGN Sum+,X$Seen|"
            "TRANSFER .4,,Out|LOGIC I Door|PRIORITY (X$Seen@3)|ADVANCE 3,2|MSAVEVALUE Log+,1,2,MP$Came|"
            "Out TABULATE Stay|TERMINATE|GENERATE 7,,,,1|TEST E (X$Seen@4),0|GATE LS Door|TERMINATE");
        row("a mean that varies",
            "Gap EQU 3|Means FUNCTION P$Kind,L2|1,0.5/2,4|GENERATE (Exponential(1,0,Gap))|ASSIGN "
            "Kind,(XN1@2+1)|"
            "ADVANCE (Exponential(2,1,FN$Means))|ADVANCE (Exponential(3,0,2#(P$Kind+Gap)))|"
            "ADVANCE (Exponential(3,0,Q$Line+1))|TERMINATE");
        row("a mean falls to zero",
            "GENERATE 1|ASSIGN Mean,(30-AC1)|ADVANCE (Exponential(1,0,P$Mean))|TERMINATE",
            "distribution-argument");
        row("a late division by zero", "GENERATE 1|ASSIGN 1,(30-XN1)|ASSIGN 2,(5/P1#0)|TERMINATE",
            "division-by-zero");
        row("a late overflow", "GENERATE 1|ASSIGN 1,(1+(AC1>30)#1e200)|ASSIGN 2,(P1#P1#0+1)|TERMINATE",
            "overflow");
        row("a list is too short",
            "Costs FUNCTION P1,L2|1,5/2,7|GENERATE 1|ASSIGN 1,(1+2#(AC1>30))|ASSIGN 2,(FN$Costs+1)|TERMINATE",
            "list-function");
        row("a negative time", "GENERATE 1|QUEUE Line|ADVANCE (30-AC1)|DEPART Line|TERMINATE",
            "negative-time");
        row("a negative interval", "GENERATE (5-9#(AC1>30))|TERMINATE|GENERATE 1|TERMINATE", "negative-time");
        row("an owner ends", "GENERATE 2|SEIZE Desk|TEST L AC1,30,Out|RELEASE Desk|Out TERMINATE",
            "ends-as-owner");
        row("too much is returned",
            "Pool STORAGE 2|GENERATE 2|TEST L AC1,30,Out|ENTER Pool|Out LEAVE Pool|TERMINATE",
            "storage-return");
        row("an empty queue", "GENERATE 2|TEST L AC1,30,Out|QUEUE Line|Out DEPART Line|TERMINATE",
            "negative-queue");
        row("a missing count", "GENERATE 2|TEST L AC1,30,Out|ASSIGN Left,1|Out LOOP Left,Out|TERMINATE",
            "missing-parameter");
        row("a GENERATE is entered", "GENERATE 2|TEST GE AC1,30,Out|GENERATE 3|Out TERMINATE",
            "enters-generate");
    }

    void aRunAgreesWithItsSteps() {
        QFETCH(QString, blocks);
        QFETCH(const QString, errorCode);
        const Translation translation =
            translateModel({"", blocks.replace('|', '\n') + "\nGENERATE 150\nTERMINATE 1000\nSTART 1000"});
        QVERIFY(translation.program);
        // Slices of many lengths end the run after every kind of block.
        for (const std::uint64_t slice : {1, 2, 3, 5, 7, 11, 100000}) {
            ModelHost host;
            Simulation running(translation.program);
            Simulation stepping = running;
            std::vector<StepEvent> events;
            for (Outcome outcome = Outcome::Paused; outcome == Outcome::Paused; events.clear()) {
                outcome = running.run(host, slice);
                while (stepping.ticks() < running.ticks() || (running.error() && !stepping.error()))
                    QVERIFY(stepping.step(host, events) != Outcome::Idle);
                QCOMPARE(running.fingerprint(), stepping.fingerprint());
            }
            QCOMPARE(running.error() ? QString(running.error()->message.code) : QString(), errorCode);
            QCOMPARE(running.error().value_or(RunError{}).span.line,
                     stepping.error().value_or(RunError{}).span.line);
        }
    }
};
GPSS_TEST(ShortCutsTest)

} // namespace gpss::test

#include "short_cuts_test.moc"
