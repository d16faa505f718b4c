#include "engine/debug/wait_notes.h"
#include "tests/engine/debug/debug_fixtures.h"
#include "tests/support/model_generator.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace gpss {
namespace {

using Numbers = std::multiset<std::int64_t>;

Numbers membersOf(const PhaseRow& row) {
    Numbers numbers;
    const auto add = [&](const ChainHead& chain, Place place) {
        RC_ASSERT(chain.rows.size() == chain.size);
        for (const TransactionRow& member : chain.rows) {
            RC_ASSERT(member.place == place);
            numbers.insert(member.number);
        }
    };
    add(row.current, Place::Current);
    add(row.future, Place::Future);
    for (const WaitingHead& waiting : row.waiting)
        add(waiting.head, waiting.chain.place);
    return numbers;
}

Numbers tracedMembersOf(const PhaseRow& row) {
    const QJsonValue json =
        QJsonDocument::fromJson(writePhaseTable({&row, 1}, TableFormat::Json).toUtf8()).array().first();
    QList<QJsonArray> chains{json["cec"].toArray(), json["fec"].toArray()};
    for (const auto& waiting : json["waiting"].toArray())
        chains << waiting.toObject()["transactions"].toArray();
    Numbers numbers;
    for (const QJsonArray& chain : chains) {
        for (const auto& member : chain)
            numbers.insert(member.toObject()["number"].toInteger());
    }
    return numbers;
}

/// Follows who is alive by the events alone, which owe nothing to the chains.
void checkPartitionAfterEveryStep(const QString& model, Scheduler scheduler) {
    Simulation simulation(test::programOf(model, {.scheduler = scheduler}));
    RC_ASSERT(simulation.scheduler() == scheduler);
    ModelHost host;
    Numbers alive;
    for (Outcome outcome = Outcome::Paused; outcome == Outcome::Paused;) {
        std::vector<StepEvent> events;
        outcome = simulation.step(host, events);
        for (const StepEvent& event : events) {
            if (event.type == StepEvent::Type::Created)
                alive.insert(event.transaction);
            if (event.type == StepEvent::Type::Terminated)
                alive.erase(event.transaction);
        }
        const PhaseRow row = phaseRowOf(simulation, SIZE_MAX);
        RC_ASSERT(membersOf(row) == alive);
        RC_ASSERT(liveTransactions(simulation) == alive.size());
        // The trace writes the same row, which is slow, so it is read back at the end of every fifth phase.
        if (row.number % 5 == 0 && !events.empty() && events.back().type == StepEvent::Type::PhaseEnded)
            RC_ASSERT(tracedMembersOf(row) == alive);
    }
}

/// Each member of the CEC and of the waiting chains, with its notes.
QStringList waitersOf(const Debugger& debugger) {
    const PhaseRow row = phaseRowOf(debugger.simulation(), SIZE_MAX);
    QStringList lines;
    const auto add = [&](const QString& title, const ChainHead& chain) {
        for (const TransactionRow& member : chain.rows) {
            QStringList words{title + ' ' + QString::number(member.number)};
            for (const Message& clause : debugger.waitNotes(member).clauses)
                words << causeOf(clause);
            lines << words.join("; ");
        }
    };
    add("CEC:", row.current);
    for (const WaitingHead& waiting : row.waiting)
        add(titleOf(waiting), waiting.head);
    return lines;
}

/// After the scan at `clock`, which must be the time of an event.
QStringList waitersAt(double clock, const std::shared_ptr<const Program>& program) {
    Debugger debugger(program);
    while (!debugger.rest() &&
           (debugger.simulation().clock() < clock || debugger.simulation().phase() != Phase::Scan))
        debugger.step(StepSize::Phase);
    return waitersOf(debugger);
}

} // namespace

class WaitingChainsTest : public QObject {
    Q_OBJECT

private slots:
    void theChainsPartitionTheLiveTransactions() {
        QVERIFY(rc::check([] {
            const QString model = QString::fromStdString(*test::validModels());
            checkPartitionAfterEveryStep(model, Scheduler::Chains);
            checkPartitionAfterEveryStep(model, Scheduler::Textbook);
        }));
    }

    void rareWaitsAreInThePartition_data() {
        QTest::addColumn<QString>("model");
        QTest::newRow("the clock and the termination counter")
            << "GENERATE 2\nTEST GE C1,9\nTERMINATE 1\nGENERATE 3\nTEST L TG1,4\nTERMINATE\nSTART 8";
        QTest::newRow("an owner that has ended")
            << ";@dialect classic\nGENERATE ,,1,1\nSEIZE 1\nTERMINATE\nGENERATE 5\nSEIZE 1\nTERMINATE\n"
               "GENERATE 12\nTERMINATE 1\nSTART 1";
        QTest::newRow("preempted at two facilities")
            << "GENERATE ,,1,1\nSEIZE 1\nSEIZE 2\nADVANCE 9\nRELEASE 1\nRELEASE 2\nTERMINATE 1\n"
               "GENERATE ,,2,1\nPREEMPT 1\nADVANCE 3\nRETURN 1\nTERMINATE\n"
               "GENERATE ,,3,1\nPREEMPT 2\nADVANCE 5\nRETURN 2\nTERMINATE\nSTART 1";
    }

    void rareWaitsAreInThePartition() {
        QFETCH(const QString, model);
        QVERIFY(rc::check([&] {
            checkPartitionAfterEveryStep(model, *rc::gen::element(Scheduler::Chains, Scheduler::Textbook));
        }));
    }

    void aFacilityHasFourChains() {
        QCOMPARE(waitersAt(30, test::caseProgram("chains/facility.gps")),
                 (QStringList{"LATHE, interrupt chain: 1; 25 left", "LATHE, pending chain: 5",
                              "LATHE, delay chain: 3", "LATHE, delay chain: 4",
                              "LATHE, retry chain: 6; facility LATHE is held by transaction 2"}));
    }

    void theTextbookScanKeepsTheRefusedOnTheCec() {
        QCOMPARE(waitersAt(30, test::caseProgram("chains/facility.gps", {.scheduler = Scheduler::Textbook})),
                 (QStringList{"CEC: 3; awaits LATHE", "CEC: 4; awaits LATHE", "CEC: 5; awaits LATHE",
                              "CEC: 6; facility LATHE is held by transaction 2",
                              "LATHE, interrupt chain: 1; 25 left"}));
        QCOMPARE(waitersAt(1, test::caseProgram("chains/waits.gps", {.scheduler = Scheduler::Textbook})),
                 QStringList{"CEC: 8; awaits POOL, units wanted: 2"});
    }

    void aRowSaysWhatItWaitsFor() {
        const QStringList waiters = waitersAt(6, test::caseProgram("chains/waits.gps"));
        QStringList expected{
            "POOL, delay chain: 8; units wanted: 2",
            "SHELF, user chain: 9; P$Due = 12",
            "SHELF, user chain: 2; P$Due = 40",
            "WHOLE, match chain: 3; family 3, relatives missing: 2",
            "HERE, match chain: 4; family 4, awaits a relative at There",
            "LINE, retry chain: 5; Q$Line = 3 is not < X$Limit = 2; also on the retry chain of LIMIT",
            "DOOR, retry chain: 6; logic switch DOOR is reset"};
        QCOMPARE(QSet(waiters.begin(), waiters.end()), QSet(expected.begin(), expected.end()));
        QVERIFY(waiters.indexOf(expected[1]) < waiters.indexOf(expected[2]));
    }

    void aPreemptedWaiterStaysOnItsOwnChain() {
        const auto program =
            test::programOf("GENERATE ,,1,1\nSEIZE Drill\nADVANCE 50\nRELEASE Drill\nTERMINATE 1\n"
                            "GENERATE ,,2,1\nSEIZE Crane\nSEIZE Drill\nTERMINATE\n"
                            "GENERATE ,,3,1\nPREEMPT Crane\nADVANCE 90\nTERMINATE\nSTART 1");
        QCOMPARE(waitersAt(3, program),
                 QStringList{"DRILL, delay chain: 2; also on the interrupt chain of CRANE"});
    }

    void notesDoNotChangeTheRun() {
        const auto program = test::programOf("GENERATE 5,2\nTEST L RN1,X$Bar\nLINK Heap,RN1\n"
                                             "GENERATE 7\nSAVEVALUE Bar+,60\nTERMINATE 1\nSTART 12");
        Debugger watched(program);
        QStringList seen;
        while (watched.step(StepSize::Block) == Stop::Reached)
            seen << waitersOf(watched);
        Debugger unwatched(program);
        unwatched.run();
        QCOMPARE(watched.simulation().fingerprint(), unwatched.simulation().fingerprint());
        // A random operand has no present value to show.
        QVERIFY(!seen.filter("RN1 is not < X$Bar = 60").isEmpty());
        QVERIFY(!seen.filter("HEAP").isEmpty());
        QVERIFY(seen.filter("RN1 =").isEmpty());
    }

    void aRowCountsTheWaitersThatItDoesNotList() {
        Debugger debugger(
            test::programOf("GENERATE ,,,30\nLINK (XN1@10+1),FIFO\nGENERATE 5\nTERMINATE 1\nSTART 1"));
        debugger.run();
        const PhaseRow row = phaseRowOf(debugger.simulation(), 40, 4);
        QCOMPARE(row.waiting.size(), 4U);
        QCOMPARE(row.waiting.front().head.rows.size(), 1U);
        QCOMPARE(row.waiting.front().head.size, 3U);
        QCOMPARE(waitingTextsOf(row).back(), "and 18 more");
    }
};
GPSS_TEST(WaitingChainsTest)

} // namespace gpss

#include "waiting_chains_test.moc"
