#include "engine/debug/checkpoints.h"
#include "engine/debug/sentences.h"
#include "tests/engine/debug/debug_fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace gpss {
namespace {

/// Keeps the journal and one file in memory.
class NotingHost : public ModelHost {
public:
    void print(const std::string& line) override { journal.push_back(line); }
    DataReading readData(const std::string& /*name*/) override { return file; }
    std::optional<Message> writeData(const std::string& /*name*/, const DataFile& written) override {
        file = written;
        ++writes;
        return std::nullopt;
    }
    bool wantsInterrupt() override { return --askingsBeforeInterrupt == 0; }

    std::vector<std::string> journal;
    DataFile file;
    int writes = 0;
    std::int64_t askingsBeforeInterrupt = -1;
};

QString shown(const Debugger& debugger, const std::string& expression) {
    return datumText(std::get<Datum>(debugger.watch(expression).value));
}

QString busyServer(int count) {
    return QString("GENERATE 10,9\nSEIZE Desk\nADVANCE 8,7\nRELEASE Desk\nTERMINATE 1\nSTART %1").arg(count);
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void thereIsNoStepBeforeTheBeginning() {
        Debugger debugger(test::caseProgram("lecture.gps"));
        const std::uint64_t beginning = debugger.simulation().fingerprint();
        QVERIFY(!debugger.stepBack(StepSize::Block));
        debugger.run();
        const std::size_t rows = debugger.phaseRows().size();
        std::size_t steps = 0;
        while (debugger.stepBack(StepSize::Phase))
            ++steps;
        QCOMPARE(steps, rows - 1);
        QCOMPARE(debugger.simulation().fingerprint(), beginning);
    }

    void goingBackHasNoLimit() {
        Debugger debugger(test::programOf(busyServer(20'000)));
        debugger.go(Goal::toTime(150'000));
        std::vector<std::uint64_t> seen;
        for (int step = 0; step < 1500; ++step) {
            seen.push_back(debugger.simulation().fingerprint());
            debugger.step(StepSize::Phase);
        }
        const Moment middle = debugger.moment();
        const std::uint64_t number = debugger.phaseRows().back().number;
        debugger.run();
        QVERIFY(debugger.phaseRows().size() > 500);
        debugger.seek(middle);
        QCOMPARE(debugger.phaseRows().back().number, number);
        for (; !seen.empty(); seen.pop_back()) {
            debugger.stepBack(StepSize::Phase);
            QCOMPARE(debugger.simulation().fingerprint(), seen.back());
        }
    }

    void aVeryLongPhaseIsOneStepBack() {
        Debugger debugger(
            test::programOf("GENERATE 5\nASSIGN 1,70000\nAgain LOOP 1,Again\nTERMINATE 1\nSTART 2"));
        debugger.go(Goal::toTime(10));
        const Moment before = debugger.moment();
        QCOMPARE(debugger.step(StepSize::Phase), Stop::Finished);
        debugger.stepBack(StepSize::Phase);
        QVERIFY(debugger.moment() == before);
    }

    void anAbnormalStopCanBeLeftBackwards() {
        Debugger debugger(test::programOf("GENERATE 5\nADVANCE 1\nRELEASE Desk\nTERMINATE 1\nSTART 1"));
        QCOMPARE(debugger.run(), Stop::Failed);
        QVERIFY(
            paragraphOf(debugger.sentences()).contains("Abnormal stop at 6, with transaction 1 at block 3."));
        debugger.stepBack(StepSize::Block);
        QVERIFY(!debugger.rest());
        QCOMPARE(debugger.simulation().clock(), 6);
        QCOMPARE(debugger.simulation().phase(), Phase::ClockUpdate);
        QCOMPARE(debugger.step(StepSize::Block), Stop::Failed);
    }

    void consoleCommandsArePartOfTheHistory() {
        NotingHost host;
        Debugger debugger(test::programOf(test::slowServer("INITIAL X$Mark,1\nSTART 4")), {.host = &host});
        debugger.go(Goal::toTime(30));
        QVERIFY(debugger.send("INITIAL X$Mark,7").wasAccepted);
        QVERIFY(!debugger.send("SHOW X$Mark").wantsToRun);
        QCOMPARE(debugger.run(), Stop::Finished);
        const std::uint64_t end = debugger.simulation().fingerprint();

        debugger.seekTick(3);
        QCOMPARE(shown(debugger, "X$Mark"), "1");
        QCOMPARE(debugger.run(), Stop::Finished);
        QCOMPARE(debugger.simulation().fingerprint(), end);
        QCOMPARE(shown(debugger, "X$Mark"), "7");
        QCOMPARE(host.journal, std::vector<std::string>{"7.0000000"});
    }

    void aStepBackUndoesACommand() {
        Debugger debugger(test::programOf(test::slowServer("INITIAL X$Mark,1\nSTART 4")));
        for (const Goal& goal : {Goal::toTime(30), Goal()}) {
            debugger.go(goal);
            const auto rest = debugger.rest();
            const Moment before = debugger.moment();
            debugger.send("SAVEVALUE Mark+,1");
            QCOMPARE(debugger.rest(), rest);
            const QString raised = shown(debugger, "X$Mark");
            debugger.stepBack(StepSize::Phase);
            QVERIFY(debugger.moment() == before);
            QCOMPARE(shown(debugger, "X$Mark + 1"), raised);
            debugger.step(StepSize::Phase);
            QCOMPARE(shown(debugger, "X$Mark"), raised);
        }
    }

    void aCommandInThePastReplacesTheFuture() {
        int reports = 0;
        Debugger debugger(test::programOf(test::slowServer()),
                          {.reportMade = [&](const Report&) { ++reports; }});
        debugger.run();
        debugger.seekTick(8);
        QVERIFY(!debugger.send("STRAT 1").wasAccepted);
        QCOMPARE(debugger.furthest().steps, Moment::kAtRest);
        QVERIFY(debugger.send("START 1").wantsToRun);
        QVERIFY(debugger.furthest() == debugger.moment());
        QCOMPARE(debugger.run(), Stop::Finished);
        QCOMPARE(debugger.simulation().clock(), 35);
        QCOMPARE(reports, 2);
    }

    void aHaltedRunGoesOn() {
        NotingHost host;
        Debugger debugger(test::programOf(test::slowServer("STOP 2,6\nSTART 4")), {.host = &host});
        QCOMPARE(debugger.run(), Stop::Halted);
        QCOMPARE(debugger.simulation().clock(), 60);
        const std::uint64_t entries = blockRow(debugger.simulation(), 6).entries;
        debugger.send("SHOW AC1");
        QCOMPARE(blockRow(debugger.simulation(), 6).entries, entries);
        QVERIFY(debugger.rest());
        QCOMPARE(debugger.run(), Stop::Finished);
        QCOMPARE(debugger.simulation().clock(), 110);
    }

    void givenCommandsFollowTheModelsOwn() {
        Debugger debugger(test::programOf(test::slowServer("START 1")), {.commands = {"RESET", "START 1"}});
        QCOMPARE(debugger.run(), Stop::Finished);
        QCOMPARE(shown(debugger, "C1"), "25");
        debugger.seekTick(0);
        while (debugger.step(StepSize::Move) == Stop::Reached) {
        }
        QCOMPARE(shown(debugger, "C1"), "25");
    }

    void aReplayReadsWhatWasReadAndWritesNothing() {
        NotingHost host;
        host.file.insert(0, "old");
        Debugger debugger(
            test::programOf("GENERATE 5\nOPEN (\"log.txt\")\nREAD Text\nSAVEVALUE Seen,P$Text\nSEEK 1\n"
                            "WRITE (Catenate(P$Text,\"+\"))\nCLOSE\nTERMINATE 1\nSTART 2"),
            {.host = &host});
        for (int pass = 0; pass < 2; ++pass) {
            debugger.seekTick(0);
            QCOMPARE(debugger.run(), Stop::Finished);
            QVERIFY2(shown(debugger, "X$Seen").contains(QRegularExpression("old\\+\"?$")),
                     qPrintable(shown(debugger, "X$Seen")));
            QCOMPARE(host.writes, 2);
        }
    }

    void anEndlessProcedureIsLeftWithTheStateSound() {
        NotingHost host;
        Debugger debugger(test::programOf("GENERATE 5\nADVANCE 2\nPLUS (Spin())\nTERMINATE 1\n"
                                          "PROCEDURE Spin() BEGIN WHILE (1) DO Turns = 1; END;\nSTART 1"),
                          {.host = &host});
        debugger.go(Goal::toTime(7));
        const std::uint64_t before = debugger.simulation().fingerprint();
        host.askingsBeforeInterrupt = 2;
        QCOMPARE(debugger.step(StepSize::Phase), Stop::Interrupted);
        QVERIFY(!debugger.rest());
        QCOMPARE(debugger.simulation().fingerprint(), before);
    }

    void aSliceEndsAnEndlessPhase() {
        Debugger debugger(test::programOf("GENERATE 5\nAgain TRANSFER ,Again\nSTART 1"));
        debugger.go(Goal::toTime(5));
        QCOMPARE(debugger.go(Goal::step(StepSize::Phase), {}), Stop::SliceEnded);
        QCOMPARE(debugger.go({}, {}), Stop::SliceEnded);
    }

    void checkpointsAreThinnedEvenly() {
        Playhead playhead{Simulation(test::programOf(busyServer(1)))};
        Checkpoints checkpoints(playhead);
        const std::size_t budget = 21 * playhead.simulation.bytes();
        for (playhead.moment.ticks = 1; playhead.moment.ticks <= 1000; ++playhead.moment.ticks) {
            checkpoints.keep(playhead, budget);
            QVERIFY(checkpoints.bytes() <= budget);
        }
        QCOMPARE(checkpoints.size(), 21U);
        QCOMPARE(checkpoints.at(0).moment.ticks, 0U);
        for (std::size_t index = 1; index < checkpoints.size(); ++index)
            QVERIFY(checkpoints.at(index).moment.ticks - checkpoints.at(index - 1).moment.ticks < 200);
    }
};
GPSS_TEST(HistoryTest)

} // namespace gpss

#include "history_test.moc"
