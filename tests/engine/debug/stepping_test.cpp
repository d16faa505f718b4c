#include "engine/debug/sentences.h"
#include "tests/engine/debug/debug_fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gpss {
namespace {

void stepTimes(Debugger& debugger, StepSize size, int count) {
    for (int step = 0; step < count; ++step)
        debugger.step(size);
}

double watched(const Debugger& debugger, const std::string& expression) {
    return std::get<double>(std::get<Datum>(debugger.watch(expression).value));
}

QString tableOf(const Debugger& debugger) {
    return writePhaseTable(debugger.phaseRows(), TableFormat::Csv, Wording::Fixed);
}

QString staysOf(const Debugger& debugger) {
    QStringList stays;
    const StayHistory history = debugger.stayHistory();
    for (const Stay& stay : history.entities.at(0).stays)
        stays << QString("%1%2 %3-%4")
                     .arg(QChar("HWP"[static_cast<int>(stay.type)]))
                     .arg(stay.transaction)
                     .arg(stay.from)
                     .arg(stay.to);
    return stays.join(", ");
}

} // namespace

class SteppingTest : public QObject {
    Q_OBJECT

    const QString lectureTable_ =
        QString::fromUtf8(test::readFile(test::sourcePath("tests/models/cases/lecture.trace.csv")));

private slots:
    void ninePhasesGiveTheLecturesTable() {
        Debugger debugger(test::caseProgram("lecture.gps"));
        stepTimes(debugger, StepSize::Phase, 9);
        QCOMPARE(tableOf(debugger), lectureTable_);
    }

    void aRunLeavesTheSameTableBehind() {
        Debugger debugger(test::caseProgram("lecture.gps"));
        QCOMPARE(debugger.run(), Stop::Finished);
        QVERIFY(tableOf(debugger).startsWith(lectureTable_));
        QCOMPARE(debugger.simulation().clock(), 1000);
        QVERIFY(vectorsOf(debugger.phaseRows().back().future).endsWith(",2000,-,0,8]"));
        debugger.seek(debugger.phaseRows()[9].moment);
        QCOMPARE(tableOf(debugger), lectureTable_);
    }

    void aPhaseUnderWayHasAnIncompleteRow() {
        Debugger debugger(test::caseProgram("lecture.gps"));
        stepTimes(debugger, StepSize::Block, 4); // input, clock, GENERATE, QUEUE
        const PhaseRow row = debugger.phaseRows().back();
        QCOMPARE(row.number, 4U);
        QVERIFY(!row.isComplete);
        QCOMPARE(vectorsOf(row.current), "[1,ASAP,2,0,3]");
        debugger.step(StepSize::Move);
        QCOMPARE(activeTransaction(debugger.simulation())->currentBlock, 5);
    }

    void theTableIsWrittenInEveryFormat() {
        Debugger debugger(test::caseProgram("lecture.gps"), {.chainLimit = 1});
        stepTimes(debugger, StepSize::Phase, 2);
        const std::vector<PhaseRow> rows = debugger.phaseRows();
        QVERIFY(writePhaseTable(rows, TableFormat::Markdown)
                    .contains("| 2 | input | 0 |  | [1,80,-,0,1] and 1 more |\n"));
        QVERIFY(writePhaseTable(rows, TableFormat::Html).contains("<td>80</td><td>[1,ASAP,-,0,1]</td>"));
        QVERIFY(writePhaseTable(rows, TableFormat::Text).contains("80  CEC [1,ASAP,-,0,1]\n"));
        const QJsonArray json =
            QJsonDocument::fromJson(writePhaseTable(rows, TableFormat::Json).toUtf8()).array();
        QCOMPARE(json.size(), 3);
        QCOMPARE(json[2]["fec"][0]["time"].toInt(), 1000);
        QCOMPARE(json[1]["fec_size"].toInt(), 2);
    }

    void theLastStepFinishesTheRun() {
        int reports = 0;
        Debugger debugger(test::programOf("GENERATE 5\nTERMINATE 1\nSTART 1"),
                          {.reportMade = [&](const Report&) { ++reports; }});
        stepTimes(debugger, StepSize::Phase, 2);
        QCOMPARE(debugger.step(StepSize::Phase), Stop::Finished);
        QCOMPARE(reports, 1);
        debugger.stepBack(StepSize::Phase);
        QCOMPARE(debugger.simulation().phase(), Phase::ClockUpdate);
    }

    void aModelWithNoStartAsksForOne() {
        Debugger debugger(test::programOf(test::slowServer("")));
        QCOMPARE(debugger.step(StepSize::Phase), Stop::NeedsStart);
        QVERIFY(debugger.send("START 2").wantsToRun);
        QCOMPARE(debugger.step(StepSize::Phase), Stop::Reached);
        QCOMPARE(debugger.simulation().phase(), Phase::Input);
        QCOMPARE(debugger.run(), Stop::Finished);
        QCOMPARE(debugger.simulation().clock(), 60);
    }

    void goalsAreReached() {
        Debugger debugger(test::programOf(test::slowServer()));
        QCOMPARE(debugger.go(Goal::toTime(15)), Stop::Reached);
        QCOMPARE(debugger.simulation().clock(), 20);
        QCOMPARE(debugger.go(Goal::toLine(6)), Stop::Reached);
        QCOMPARE(debugger.simulation().clock(), 35);
        QCOMPARE(debugger.go(Goal::untilMoves(3)), Stop::Reached); // handed the desk by 2
        QCOMPARE(debugger.simulation().clock(), 60);
    }

    void breakpointsStopARun_data() {
        using enum Breakpoint::Type;
        QTest::addColumn<Breakpoint>("breakpoint");
        QTest::addColumn<double>("first");
        QTest::addColumn<double>("second");
        QTest::newRow("block") << Breakpoint{Block, 6} << 35.0 << 60.0;
        QTest::newRow("line") << Breakpoint{Line, 5} << 10.0 << 35.0;
        QTest::newRow("transaction") << Breakpoint{Transaction, 3} << 30.0 << 30.0;
        QTest::newRow("condition") << Breakpoint{Condition, 0, "Q$Line > 1"} << 30.0 << 40.0;
        QTest::newRow("tie") << Breakpoint{Tie} << 60.0 << 110.0;
    }

    void breakpointsStopARun() {
        QFETCH(Breakpoint, breakpoint);
        Debugger debugger(test::programOf(test::slowServer()));
        debugger.setBreakpoints({breakpoint});
        for (const char* column : {"first", "second"}) {
            QCOMPARE(debugger.run(), Stop::Breakpoint);
            QTEST(debugger.simulation().clock(), column);
        }
        breakpoint.isEnabled = false;
        debugger.setBreakpoints({breakpoint});
        QCOMPARE(debugger.run(), Stop::Finished);
    }

    void aBreakpointThatCannotWorkSaysSo() {
        using enum Breakpoint::Type;
        Debugger debugger(test::programOf(test::slowServer()));
        debugger.setBreakpoints({{Block, 8}, {Line, 9}, {Condition, 0, "Q$Line >"}, {Block, 7}});
        const auto problems = debugger.breakpointProblems();
        QVERIFY(problems[0] && problems[1] && problems[2] && !problems[3]);
    }

    void watchingUsesNoRandomNumber() {
        const auto program = test::programOf("GENERATE 10,5\nADVANCE 20,9\nTERMINATE 1\nSTART 20");
        Debugger plain(program);
        plain.run();
        Debugger watching(program);
        watching.setSampled({"RN1"});
        watching.setBreakpoints({{Breakpoint::Type::Condition, 0, "RN1 > 1000"}});
        while (watching.step(StepSize::Block) == Stop::Reached)
            QCOMPARE(watched(watching, "RN1 + Uniform(1,0,1)"), watched(watching, "RN1 + Uniform(1,0,1)"));
        QCOMPARE(watching.simulation().fingerprint(), plain.simulation().fingerprint());
    }

    void aSeriesIsTheSameWhenAskedForLate() {
        for (const bool isLate : {false, true}) {
            Debugger debugger(test::programOf(test::slowServer("START 2")));
            if (isLate)
                debugger.run();
            debugger.setSampled({"Q$Line", "1+"});
            debugger.run();
            const std::vector<SampledSeries> series = debugger.series();
            QStringList samples;
            for (const Sample& sample : series[0].samples)
                samples << QString("%1:%2").arg(sample.clock).arg(sample.value);
            QVERIFY2(samples.join(' ').contains("10:0 20:1 30:2 35:1 40:2 50:3 60:"),
                     qPrintable(samples.join(' ')));
            QVERIFY(series[1].problem);
        }
    }

    void staysFollowHoldersAndWaiters() {
        Debugger debugger(test::caseProgram("lecture.gps"));
        stepTimes(debugger, StepSize::Phase, 9);
        QCOMPARE(staysOf(debugger), "H1 80-150, W3 140-150, H3 150-195, H4 195-195, W4 195-195");
        for (int step = 0; step < 3; ++step)
            debugger.stepBack(StepSize::Phase);
        QCOMPARE(staysOf(debugger), "H1 80-150, W3 140-150");
    }

    void staysFollowPreemption() {
        Debugger debugger(
            test::programOf("GENERATE ,,1,1\nSEIZE Desk\nADVANCE 10\nRELEASE Desk\nTERMINATE 1\n"
                            "GENERATE ,,4,1\nPREEMPT Desk\nADVANCE 2\nRETURN Desk\nTERMINATE\nSTART 1"));
        debugger.run();
        QCOMPARE(staysOf(debugger), "H1 1-4, P1 4-6, H2 4-6, H1 6-13");
    }

    void aPathListsEntriesAndRefusals() {
        Debugger debugger(test::caseProgram("lecture.gps"));
        debugger.run();
        const Path path = debugger.pathOf(3);
        QStringList visits;
        for (const Visit& visit : path.visits)
            visits << QString("%1%2@%3").arg(visit.wasRefused ? "!" : "").arg(visit.block).arg(visit.clock);
        QCOMPARE(visits.join(' '), "1@140 2@140 !3@140 3@150 4@150 5@150 6@195 7@195");
        QVERIFY(path.isWhole);
    }
};
GPSS_TEST(SteppingTest)

} // namespace gpss

#include "stepping_test.moc"
