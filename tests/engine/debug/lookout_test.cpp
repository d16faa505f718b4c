#include "engine/debug/sentences.h"
#include "engine/driver/collect_report.h"
#include "engine/report/writers.h"
#include "engine/runtime/inspect.h"
#include "tests/engine/debug/debug_fixtures.h"
#include "tests/support/model_generator.h"
#include "tests/support/suite.h"

#include <array>

namespace gpss {
namespace {

/// No run gets to this time, and a run to a time looks at every step.
const Goal kStepToTheEnd = Goal::toTime(1e300);

/// Whether a debugger replays the recent past unasked depends on the computer's speed.
const DebuggerOptions kUntimed{.recordsRecentPastItself = false};

int anyFrom(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

/// In these, @ stands for the number of an entity, % for a block and ? for a small number.
constexpr std::array kRandomConditions{"Q$Line@ > ?",
                                       "Q$Line@ = ?",
                                       "QA$Line@ > 0.?",
                                       "QZ$Line@ > ?",
                                       "F$Desk@",
                                       "FI$Desk@",
                                       "FV$Desk@ = 0",
                                       "FR$Desk@ > ?00",
                                       "FC$Desk@ > ?",
                                       "S$Pool@ > ?",
                                       "R$Pool@ = 0",
                                       "SV$Pool@ = 0",
                                       "SA$Pool@ > 0.?",
                                       "X$Passed > ?",
                                       "X$Sum > ?",
                                       "LS$Gate@",
                                       "GT$Club@ > ?",
                                       "TC$Transit > ?",
                                       "TB$Transit > ?",
                                       "AC1 > ?7",
                                       "AC1 = ?1",
                                       "?4 <= C1",
                                       "AC1 < ?0",
                                       "AC1 / 10 > ?",
                                       "TG1 = 0",
                                       "N% > ?",
                                       "W% > 0",
                                       "W% = ?",
                                       "M1 > ?",
                                       "XN1 > ?0",
                                       "PR = @",
                                       "P$Left = @",
                                       "P$Need = @",
                                       "RN2 > ?00",
                                       "S$Pool1 + S$Pool2 > ?",
                                       "Q$Line@ > F$Desk@",
                                       "(AC1 > ?0) + LS$Gate@ = 2"};

/// A condition that the model's dialect can read, with names that the model has.
std::string anyConditionFor(const Debugger& debugger) {
    for (;;) {
        QString text = kRandomConditions[anyFrom(0, kRandomConditions.size() - 1)];
        text.replace('@', QString::number(anyFrom(1, 3)))
            .replace('%', QString::number(anyFrom(1, static_cast<int>(blockCount(debugger.simulation())))))
            .replace('?', QString::number(anyFrom(1, 5)));
        if (std::vector<Diagnostic> faults; debugger.simulation().watch(text.toStdString(), faults))
            return text.toStdString();
    }
}

Breakpoint anyBreakpointFor(const Debugger& debugger) {
    using enum Breakpoint::Type;
    Breakpoint breakpoint{
        .type = *rc::gen::element(Block, Block, Block, Condition, Condition, Condition, Transaction)};
    breakpoint.number = anyFrom(1, static_cast<int>(blockCount(debugger.simulation())));
    if (breakpoint.type == Condition || anyFrom(0, 1) == 1)
        breakpoint.condition = anyConditionFor(debugger);
    breakpoint.hitCount = anyFrom(0, 1) == 1 ? anyFrom(2, 12) : 1;
    return breakpoint;
}

auto standingOf(const Debugger& debugger) {
    const ExactMoment at = debugger.exactMoment();
    return std::tuple(at.moment.ticks, at.moment.steps, at.statement, debugger.simulation().fingerprint(),
                      paragraphOf(debugger.sentences()).toStdString());
}

/// Runs one debugger and steps another to each stop. Returns the number of stops, or -1 if the two differ.
int countStopsAlike(const QString& model, const Breakpoint& breakpoint) {
    const auto program = test::programOf(model);
    Debugger running(program, kUntimed);
    Debugger stepping(program, kUntimed);
    running.setBreakpoints({breakpoint});
    stepping.setBreakpoints({breakpoint});
    for (int stops = 0;; ++stops) {
        const Stop stop = stepping.go(kStepToTheEnd);
        if (running.run() != stop || standingOf(running) != standingOf(stepping))
            return -1;
        if (stop != Stop::Breakpoint)
            return stops;
    }
}

struct JournalKeeper : ModelHost {
    void print(const std::string& line) override { journal += line + '\n'; }

    std::string journal;
};

} // namespace

/// A run with a breakpoint or a STOP stays in the fast loop, and must stop just where stepping does.
class LookoutTest : public QObject {
    Q_OBJECT

private slots:
    void runningStopsWhereSteppingDoes() {
        QVERIFY(rc::check([] {
            const auto program = test::programOf(QString::fromStdString(*test::validModels()));
            for (int trial = 0; trial < 3; ++trial) {
                Debugger running(program, kUntimed);
                Debugger stepping(program, kUntimed);
                std::vector<Breakpoint> breakpoints(anyFrom(0, 3) == 0 ? 2 : 1);
                std::ranges::generate(breakpoints, [&] { return anyBreakpointFor(running); });
                for (const Breakpoint& each : breakpoints)
                    RC_LOG() << int(each.type) << ' ' << each.number << ' ' << each.condition << '\n';
                running.setBreakpoints(breakpoints);
                stepping.setBreakpoints(breakpoints);
                for (int move = 0; move < 5 && !stepping.rest(); ++move) {
                    if (move != 0 && anyFrom(0, 3) == 0) {
                        running.runBack();
                        stepping.runBack();
                    } else {
                        const auto slice = std::chrono::seconds(anyFrom(0, 1));
                        Stop stop = Stop::SliceEnded;
                        while (stop == Stop::SliceEnded)
                            stop = running.go({}, slice);
                        RC_ASSERT(stop == stepping.go(kStepToTheEnd));
                    }
                    RC_ASSERT(standingOf(running) == standingOf(stepping));
                }
            }
        }));
    }

    void aStopHaltsARunWhereItHaltsStepping() {
        QVERIFY(rc::check([] {
            const auto program = test::programOf(QString::fromStdString(*test::validModels()));
            Simulation running(program);
            JournalKeeper runningHost;
            running.run(runningHost, anyFrom(8, 60));
            RC_PRE(running.terminationCount() > 0);
            Simulation stepping = running;
            JournalKeeper steppingHost;
            const std::string transaction = anyFrom(0, 2) == 0 ? std::to_string(anyFrom(1, 20)) : "";
            const std::string block = std::to_string(anyFrom(1, static_cast<int>(blockCount(running))));
            std::string command = "STOP " + transaction;
            if (transaction.empty() || anyFrom(0, 1) == 1)
                command += ',' + block;
            Outcome outcome = Outcome::Halted;
            for (int halt = 0; halt < 12 && outcome == Outcome::Halted; ++halt) {
                RC_PRE(!hasErrors(running.send(runningHost, command)));
                stepping.send(steppingHost, command);
                command = "CONTINUE";
                std::vector<StepEvent> events;
                do {
                    outcome = stepping.step(steppingHost, events);
                } while (outcome == Outcome::Paused);
                RC_ASSERT(running.run(runningHost) == outcome);
                RC_ASSERT(runningHost.journal == steppingHost.journal);
                RC_ASSERT(running.ticks() == stepping.ticks());
                RC_ASSERT(running.fingerprint() == stepping.fingerprint());
                RC_ASSERT(writeReport(collectReport(running)) == writeReport(collectReport(stepping)));
            }
        }));
    }

    void stopsAlikeOnWhatRandomModelsLack_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<int>("line"); // With 0, the condition is watched everywhere.
        QTest::addColumn<QString>("condition");
        QTest::addColumn<int>("stops");
        const QString called = "PROCEDURE Note(Number) BEGIN\nLatest = Number;\nRETURN 1;\nEND;\n"
                               "Latest EQU 0\nGENERATE 10\nADVANCE (Note(XN1))\nTERMINATE 1\nSTART 200";
        QTest::newRow("a line of a procedure") << called << 2 << "Number @ 50 = 0" << 4;
        QTest::newRow("a name that a procedure sets") << called << 0 << "Latest @ 50 = 49" << 4;
        QTest::newRow("a variable") << "Long BVARIABLE (Q$Line > 40)\n" + test::slowServer("START 100") << 0
                                    << "BV$Long" << 2;
        QTest::newRow("a matrix")
            << "Seen MATRIX ,2,2\nGENERATE 10\nMSAVEVALUE Seen,1,2,XN1\nTERMINATE 1\nSTART 200" << 0
            << "MX$Seen(1,2) = 150" << 1;
        QTest::newRow("the clock after each RESET")
            << "GENERATE 10\nTERMINATE 1\nSTART 100,NP\nRESET\nSTART 100" << 0 << "C1 > 555" << 2;
        QTest::newRow("an integrated variable")
            << "Level EQU 0\nLevel INTEGRATE 2\nGENERATE 10\nTERMINATE 1\nSTART 100" << 0 << "Level > 999"
            << 1;
        QTest::newRow("a waiter that is handed the facility")
            << test::slowServer("START 100") << 3 << "M1 > 1470" << 2;
        QTest::newRow("a block that fails")
            << "GENERATE 10\nTEST L XN1,150,Bad\nTERMINATE 1\nBad DEPART Line\nSTART 200" << 4 << "" << 0;
    }
    void stopsAlikeOnWhatRandomModelsLack() {
        QFETCH(QString, model);
        QFETCH(int, line);
        QFETCH(QString, condition);
        const Breakpoint::Type type = line == 0 ? Breakpoint::Type::Condition : Breakpoint::Type::Line;
        QTEST(countStopsAlike(model, {type, line, condition.toStdString()}), "stops");
    }

    void aRunCountsTheHitsThatItMayPass() {
        Simulation simulation(test::programOf(test::slowServer("START 100")));
        ModelHost host;
        simulation.run(host, 2);
        QVERIFY(simulation.isInFastLoop());
        std::vector<Diagnostic> diagnostics;
        std::vector<Tripwire> wires{
            {.block = 6, .hitsToPass = 100},
            {.type = Tripwire::Type::Condition, .condition = simulation.watch("Q$Line > 1000", diagnostics)}};
        QVERIFY(simulation.canLookOutFor(wires[1]));
        QCOMPARE(simulation.runPast(host, 1'000'000, wires), Outcome::Report);
        QCOMPARE(wires[0].hits, 100);
    }

    void nothingAfterABreakpointIsDoneEarly() {
        JournalKeeper host;
        int reports = 0;
        Debugger debugger(
            test::programOf("GENERATE 10\nTEST E XN1,200,Out\nTRACE\nOut TERMINATE 1\nSTART 200"),
            {.host = &host, .reportMade = [&](const Report& /*report*/) { ++reports; }});
        debugger.setBreakpoints({{.type = Breakpoint::Type::Condition, .condition = "AC1 >= 2000"}});
        QCOMPARE(debugger.run(), Stop::Breakpoint);
        QVERIFY(host.journal.empty() && reports == 0);
        QCOMPARE(debugger.run(), Stop::Finished);
        QVERIFY(!host.journal.empty() && reports == 1);
    }
};
GPSS_TEST(LookoutTest)

} // namespace gpss

#include "lookout_test.moc"
