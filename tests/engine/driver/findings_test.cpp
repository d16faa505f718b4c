// The expected figures come from queueing theory, or from counting by hand.

#include "engine/driver/collect_report.h"
#include "engine/driver/model_host.h"
#include "engine/report/findings.h"
#include "engine/source/message_text.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace gpss {
namespace {

using enum Finding::Type;

/// The findings of a model's last report. In its text, " / " stands for a line feed.
struct Found {
    explicit Found(QString text) {
        const Translation translation = translateModel({{}, text.replace(" / ", "\n")});
        if (!translation.program)
            qFatal("%s", qPrintable(causeOf(translation.diagnostics.front().message)));
        ModelHost host;
        Simulation simulation(translation.program);
        while (simulation.run(host, 10'000'000) == Outcome::Report)
            report = collectReport(simulation, kStatisticsReport);
        if (report.blocks.empty())
            qFatal("The model made no report: %s", qPrintable(text));
        all = findingsOf(translation.parsed, report);
    }

    [[nodiscard]] bool has(Finding::Type type) const {
        return std::ranges::count(all, type, &Finding::type) > 0;
    }
    /// One whose figure is -1 if there is none.
    [[nodiscard]] Finding of(Finding::Type type) const {
        const auto found = std::ranges::find(all, type, &Finding::type);
        return found != all.end() ? *found : Finding{.figure = -1};
    }
    [[nodiscard]] QString textOf(Finding::Type type) const { return causeOf(of(type).message); }

    Report report;
    std::vector<Finding> all;
};

Found ofExample(const QString& name) {
    return Found(test::readFile(":/examples/" + name + ".gps"));
}

/// Arrivals come every 10 on average.
QString markovQueue(double service, int count, int seed = 40961) {
    return QString(
               "RMULT %3,731113 / GENERATE (Exponential(1,0,10)) / QUEUE Line / SEIZE Desk / DEPART Line / "
               "ADVANCE (Exponential(2,0,%1)) / RELEASE Desk / TERMINATE 1 / START %2")
        .arg(service)
        .arg(count)
        .arg(seed);
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void aLongMarkovRunGivesTheoryAndNoWarning() {
        const Found found(markovQueue(7, 20000));
        QVERIFY(std::abs(found.of(Busiest).figure - 0.7) < 0.02);
        QVERIFY(std::abs(found.of(Wait).figure - 0.7 * 7 / 0.3) < 2);
        QCOMPARE(found.of(Wait).section, "queues");
        QCOMPARE(found.of(Wait).block, 2);
        QCOMPARE(found.all.size(), 2U);
    }

    void aStableQueueIsNeverGrowing() {
        for (const double service : {8.0, 9.5}) {
            for (const int count : {20, 100, 400}) {
                for (int seed = 1; seed <= 25; ++seed)
                    QVERIFY(!Found(markovQueue(service, count, 7919 * seed)).has(Growing));
            }
        }
    }

    void anOverloadedQueueIsGrowing() {
        for (int seed = 1; seed <= 5; ++seed)
            QVERIFY(Found(markovQueue(15, 1000, 7919 * seed)).has(Growing));
        // By 481, 48 have come and 32 have begun their service.
        const QString served =
            "SEIZE Desk / %1ADVANCE 15 / RELEASE Desk / TERMINATE / GENERATE 481 / TERMINATE 1 / START 1";
        const Found measured("GENERATE 10 / QUEUE Line / " + served.arg("DEPART Line / "));
        QCOMPARE(measured.of(Growing).figure, 16);
        QCOMPARE(std::ranges::count(measured.all, Growing, &Finding::type), 1);
        const Found unmeasured("GENERATE 10 / " + served.arg(""));
        QCOMPARE(unmeasured.of(Growing).figure, 16);
        QCOMPARE(unmeasured.of(Growing).section, "facilities");
    }

    void aFullQueueAndABatchAreNotGrowing() {
        const QString served =
            "QUEUE Line / SEIZE Desk / DEPART Line / ADVANCE 15 / RELEASE Desk / Out TERMINATE / "
            "GENERATE 900 / TERMINATE 1 / START 1";
        QVERIFY(!Found("GENERATE 10 / TEST L Q$Line,20,Out / " + served).has(Growing));
        QVERIFY(!Found("GENERATE ,,,200 / " + served).has(Growing));
        QVERIFY(!Found("GENERATE 800 / SPLIT 200 / " + served).has(Growing));
    }

    void aQueueThatEmptiesInCyclesIsNotGrowing() {
        // Each run ends just before the queue would be served.
        const QString timer = " / GENERATE 9990 / TERMINATE 1 / START 1";
        QVERIFY(!Found("GENERATE 10,1 / QUEUE Line / GATE LS Bus / DEPART Line / TERMINATE / "
                       "GENERATE 1000 / LOGIC S Bus / ADVANCE 0.01 / LOGIC R Bus / TERMINATE" +
                       timer)
                     .has(Growing));
        QVERIFY(
            !Found("GENERATE 10,1 / QUEUE Line / SEIZE Desk / DEPART Line / ADVANCE 2 / RELEASE Desk / "
                   "TERMINATE / GENERATE 1000,,300 / PREEMPT Desk / ADVANCE 700 / RETURN Desk / TERMINATE" +
                   timer)
                 .has(Growing));
    }

    void aShortRunIsNotTrusted() {
        QVERIFY(Found(markovQueue(5, 30)).has(TooShort));
        // At a load of 0.95 the mean of 2,000 waits has a standard error of about 90 %, and at 0.5 of 10 %.
        QVERIFY(Found(markovQueue(9.5, 2000)).has(TooShort));
        QVERIFY(!Found(markovQueue(5, 2000)).has(TooShort));
        QVERIFY(!Found("GENERATE 10 / SEIZE Desk / ADVANCE 5 / RELEASE Desk / TERMINATE 1 / START 5")
                     .has(TooShort));
        QVERIFY(!ofExample("textbook-scan").has(TooShort));
    }

    void aQueueAroundServiceIsNoWait() {
        const QString model = "GENERATE 10,9 / QUEUE Total / %1SEIZE Desk / %2ADVANCE 8,7 / RELEASE Desk / "
                              "DEPART Total / QUEUE Done / TERMINATE 1 / START 500";
        QVERIFY(!Found(model.arg("", "")).has(Wait));
        const Found both(model.arg("QUEUE Line / ", "DEPART Line / "));
        QVERIFY(both.textOf(Wait).startsWith("The mean wait in queue LINE"));
        QVERIFY(!both.has(Growing));
    }

    void waitsOnAUserChainAndInComputedQueuesCount() {
        QVERIFY(ofExample("user-chain").textOf(Wait).contains("SPOOL"));
        QVERIFY(ofExample("shortest-queue").textOf(Wait).startsWith("The longest"));
        QVERIFY(
            ofExample("priorities").textOf(Wait).startsWith("The longest measured wait is in queue ROUTINE"));
        QCOMPARE(ofExample("one-server").of(Wait).table, "WAITS");
    }

    void theBottleneckHasTheMostWorkForEachUnit() {
        const QString model = "Pool STORAGE 4 / GENERATE 10,5 / SEIZE First / ADVANCE %1 / RELEASE First / "
                              "ENTER Pool / ADVANCE 28,4 / LEAVE Pool / TERMINATE 1 / START 1000";
        QVERIFY(Found(model.arg(9)).textOf(Bottleneck).contains("facility FIRST"));
        const Found pool(model.arg(4));
        QVERIFY(pool.textOf(Bottleneck).contains("storage POOL"));
        QVERIFY(std::abs(pool.of(Bottleneck).figure - 28.0 / 10 / 4) < 0.02);
        QVERIFY(!Found(model.arg(7)).has(Bottleneck));
    }

    void aHighUtilisationIsNotAlwaysABottleneck() {
        // Of two servers in parallel, the one that is tried first is merely the busier.
        QVERIFY(!ofExample("gpss-pc").has(Bottleneck));
        QVERIFY(
            !Found("GENERATE 6,5 / TRANSFER BOTH,,Belt / SEIZE One / ADVANCE 9 / RELEASE One / TERMINATE 1 / "
                   "Belt ADVANCE 2 / SEIZE Two / ADVANCE 4 / RELEASE Two / TERMINATE 1 / START 500")
                 .has(Bottleneck));
        // The storage WORKING only counts the looms.
        QVERIFY(ofExample("machine-repair").textOf(Busiest).contains("FITTERS"));
        const QString desk = "SEIZE Desk / %1 / ADVANCE 9,1 / RELEASE Desk / TERMINATE 1 / START 500";
        // The first server is held only because the second is slow.
        QVERIFY(!Found("GENERATE 8 / SEIZE Door / ADVANCE 1 / " + desk.arg("RELEASE Door")).has(Bottleneck));
        // A waiting room, and a stock that others take from.
        QVERIFY(Found("Room STORAGE 2 / GENERATE 8 / ENTER Room / " + desk.arg("LEAVE Room"))
                    .textOf(Busiest)
                    .contains("DESK"));
        const Found stock("Goods STORAGE 100 / GENERATE ,,,1 / ENTER Goods,99 / TERMINATE / GENERATE 20 / " +
                          desk.arg("MARK"));
        QVERIFY(!stock.has(Bottleneck) && !stock.has(Busiest));
    }

    void theShareLostIsErlangs_data() {
        QTest::addColumn<QString>("check");
        QTest::newRow("GATE") << "GATE SNF Lines,Away";
        QTest::newRow("GATE, reversed") << "GATE SF Lines,Talk / TRANSFER ,Away";
        QTest::newRow("TEST") << "TEST L S$Lines,2,Away";
        QTest::newRow("TEST, reversed") << "TEST G 2,S$Lines,Away";
        QTest::newRow("TEST of the room left") << "TEST NE R$Lines,0,Away";
        QTest::newRow("TRANSFER") << "TRANSFER BOTH,Talk,Away";
        QTest::newRow("a shared exit") << "GATE SNF Lines,Done";
    }

    void theShareLostIsErlangs() {
        QFETCH(QString, check);
        const Found found(
            "Lines STORAGE 2 / GENERATE (Exponential(1,0,10)) / " + check +
            " / Talk ENTER Lines / ADVANCE 10,5 / LEAVE Lines / Done TERMINATE / Away TERMINATE / "
            "GENERATE 40000 / TERMINATE 1 / START 1");
        QVERIFY2(std::abs(found.of(Loss).figure - 0.5 / (1 + 1 + 0.5)) < 0.02,
                 qPrintable(found.textOf(Loss)));
        QCOMPARE(found.of(Loss).block, 2);
    }

    void theShareIsOfAllArrivals() {
        // Of every four arrivals one takes each server, and the other two are lost at the second GATE.
        const Found found(
            "GENERATE 10 / GATE NU One,Other / SEIZE One / ADVANCE 35 / RELEASE One / TERMINATE / "
            "Other GATE NU Two,Away / SEIZE Two / ADVANCE 35 / RELEASE Two / TERMINATE / "
            "Away TERMINATE / GENERATE 405 / TERMINATE 1 / START 1");
        QCOMPARE(found.of(Loss).figure, 0.5);
    }

    void aWalkToTheServerHidesNoLoss() {
        // Service outlasts three gaps between arrivals, so three of every four arrivals are lost.
        const Found found(
            "GENERATE 10 / GATE NU Desk,Away / ADVANCE 1 / SEIZE Desk / ADVANCE 35 / "
            "RELEASE Desk / TERMINATE / Away TERMINATE / GENERATE 4005 / TERMINATE 1 / START 1");
        QCOMPARE(found.of(Loss).figure, 0.75);
    }

    void otherWaysOutAreNoLoss() {
        for (const char* example : {"working-day", "rework", "inventory", "split-assemble", "integrate"})
            QVERIFY2(!ofExample(example).has(Loss), example);
        // A caller who tries again, and one who tidies up only if nobody waits.
        QVERIFY(!Found("GENERATE 10,9 / Try GATE NU Desk,Later / SEIZE Desk / ADVANCE 7 / RELEASE Desk / "
                       "TERMINATE 1 / Later ADVANCE 3 / TRANSFER ,Try / START 200")
                     .has(Loss));
        QVERIFY(!Found("GENERATE 10,9 / QUEUE Line / SEIZE Desk / DEPART Line / ADVANCE 8 / RELEASE Desk / "
                       "TEST E Q$Line,0,Out / SEIZE Broom / ADVANCE 1 / RELEASE Broom / Out TERMINATE 1 / "
                       "START 200")
                     .has(Loss));
    }
};
GPSS_TEST(FindingsTest)

} // namespace gpss

#include "findings_test.moc"
