#include "engine/experiment/results_text.h"
#include "engine/experiment/shards.h"
#include "tests/engine/experiment/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <cmath>
#include <thread>

namespace gpss::test {
namespace {

QByteArray shardOf(const QString& model, const Experiment& experiment, Shard shard) {
    const auto plan = planOf(model, experiment);
    Sweep sweep(plan, 0, shard);
    sweep.run();
    return shardText(*plan, shard, sweep.results()).toUtf8();
}

/// About half its runs release a facility that they do not hold.
const char* const kFragileModel = " GENERATE 1\n TRANSFER .5,,Bad\n SAVEVALUE Good,7\n TERMINATE 1\n"
                                  "Bad RELEASE Desk\n TERMINATE 1\n START 1\n";

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfFactorTakesEffect_data() {
        QTest::addColumn<QString>("dialect");
        for (const char* dialect : {"world", "pc", "classic", "h"}) {
            QTest::newRow(dialect) << dialect;
        }
    }
    void eachKindOfFactorTakesEffect() {
        QFETCH(QString, dialect);
        const Results results = sweepOf(";@dialect " + dialect +
                                            "\nGAP EQU 1\nROOM STORAGE 9\n INITIAL X$STOCK,3\n"
                                            " GENERATE GAP\n ENTER ROOM\n TERMINATE 1\n START 1\n",
                                        {.factors = {{"Gap", {4}}, {"Room", {2, 6}}, {"Stock", {50}}},
                                         .measures = {"AC1", "R$ROOM", "X$STOCK"},
                                         .replications = 2});
        QCOMPARE(resultsCsv(results, {1}),
                 "Gap,Room,Stock,measure,n,mean,sd,low,high\n"
                 "4,6,50,AC1,2,4,0,4,4\n4,6,50,R$ROOM,2,5,0,5,5\n4,6,50,X$STOCK,2,50,0,50,50\n");
    }

    void standardMeasuresCoverComputedEntities() {
        const Results results =
            sweepOf("Desk EQU 1\n GENERATE ,,,1\n ASSIGN 1,(Desk+1)\n SEIZE P1\n ADVANCE 1\n RELEASE P1\n"
                    " ADVANCE 3\n TERMINATE 1\n START 1\n",
                    {.factors = {{"Desk", {9, 1}}}, .replications = 1});
        QCOMPARE(resultsCsv(results), "Desk,measure,n,mean,sd,low,high\n"
                                      "9,FR2,1,0,,,\n9,FR10,1,250,,,\n1,FR2,1,250,,,\n1,FR10,1,0,,,\n");
    }

    void olderDialectsDoNotTruncateAMeanQueue() {
        const Results results =
            sweepOf(";@dialect classic\n GENERATE ,,3,1\n QUEUE LINE\n ADVANCE 1\n DEPART LINE\n"
                    " TERMINATE 1\n START 1\n",
                    {.measures = {"QA$Line"}});
        QCOMPARE(results.estimate(0, "QA$Line").mean, 0.25);
    }

    void pointsShareRandomNumbersAndReplicationsDoNot() {
        const Results results =
            sweepOf(oneServerUntil(20'000), {.factors = {{"Mean", {5, 5.1}}}, .measures = {"N1", "QT$Line"}});
        QVERIFY(results.estimate(0, "N1").deviation > 10);
        QCOMPARE(results.difference(0, 1, "N1").deviation, 0.0);
        // Pairing shows a difference that the two intervals, which overlap, do not.
        QVERIFY(results.estimate(0, "QT$Line").high() > results.estimate(1, "QT$Line").low());
        VERIFY_CONTAINS(differenceText(results, 0, 1, "QT$Line"), "At Mean=5.1 it is higher than at Mean=5");
        VERIFY_CONTAINS(differenceText(results, 1, 0, "QT$Line"), "At Mean=5 it is lower than at Mean=5.1");
        VERIFY_CONTAINS(differenceText(results, 0, 1, "N1"), "No difference");
    }

    void precisionIsReachedAlikeByAnyJobsAndShards() {
        const Experiment experiment{
            .factors = {{"Mean", {3, 7}}}, .measures = {"QT$Line"}, .replications = 5, .precision = 5};
        const QString model = oneServerUntil(10'000);
        const Results results = sweepOf(model, experiment, 1);
        for (const int point : {0, 1}) {
            const Estimate wait = results.estimate(point, "QT$Line");
            QVERIFY(wait.count > 5 && wait.count < 300);
            QVERIFY(wait.halfWidth <= 0.05 * wait.mean);
        }
        QCOMPARE(precisionNotes(results), QStringList());
        QCOMPARE(replicationsCsv(sweepOf(model, experiment, 5)), replicationsCsv(results));
        ShardMerger merger;
        for (const int number : {3, 1, 2}) {
            merger.add(shardOf(model, experiment, {number, 3}), "part");
        }
        QCOMPARE(resultsCsv(merger.results()), resultsCsv(results));
    }

    void aPrecisionOutOfReachIsReported() {
        const Results results = sweepOf(oneServerUntil(1000), {.precision = 0.01, .maxReplications = 25});
        QCOMPARE(results.count(), 25);
        VERIFY_CONTAINS(precisionNotes(results).join(' '), "0.01 % was not reached");
    }

    void findsHowManyServersAreEnough() {
        // Erlang's formula gives waits of 1.53, 0.354, 0.099 and 0.028 for four to seven tellers.
        const Results results =
            sweepOf(bankUntil(5000), {.factors = {{"Tellers", {7, 6, 5, 4}}}, .measures = {"QT$Line"}});
        const Threshold answer = results.thresholds(0, "QT$Line", 0.2).at(0);
        VERIFY_CONTAINS(thresholdText(results, answer, 0, "QT$Line", 0.2), "under 0.2 is 6 ");
        QVERIFY(!answer.undecided);
        QVERIFY(!results.thresholds(0, "QT$Line", 0.001).at(0).point);
        QCOMPARE(results.thresholds(0, "QT$Line", results.estimate(2, "QT$Line").mean).at(0).undecided, 2);
    }

    void abnormalStopsAreCountedNamedAndLeftOut() {
        const Results results =
            sweepOf(kFragileModel, {.measures = {"X$Good"}, .replications = 40, .seed = 100});
        const Estimate good = results.estimate(0, "X$Good");
        QVERIFY(results.failureCount() >= 10 && results.failureCount() <= 30);
        QCOMPARE(good.count, 40 - results.failureCount());
        QCOMPARE(good.mean, 7.0);

        const auto failed =
            std::ranges::find_if(results.at(0), [](const auto& run) { return run.second.hasFailed(); });
        const int seed = 100 + failed->first;
        VERIFY_CONTAINS(failureNotes(results).at(0), QString("Seed %1: model.gps, line 5").arg(seed));
        QCOMPARE(sweepOf(kFragileModel, {.replications = 1, .seed = seed}).failureCount(), 1);
    }

    void aWarmupPastTheEndIsNoResult() {
        const Results results = sweepOf(oneServerUntil(100), {.measures = {"QT$Line"}, .warmup = 100});
        QCOMPARE(resultsCsv(results), "measure,n,mean,sd,low,high\nQT$Line,0,,,,\n");
        VERIFY_CONTAINS(failureNotes(results).at(0), "(seeds: 1-10)");
        VERIFY_CONTAINS(failureNotes(results).at(0), "before the warm-up");
    }

    void aCancelStopsAnEndlessRunAndKeepsTheRest() {
        Sweep sweep(planOf("Count EQU 1\n GENERATE 1\n TERMINATE Count\n START 1\n",
                           {.factors = {{"Count", {1, 0}}}, .measures = {"AC1"}}),
                    1);
        std::thread runner([&] { sweep.run(); });
        const bool hasProgressed = QTest::qWaitFor([&] { return sweep.progress().done > 0; }, 60'000);
        sweep.cancel();
        runner.join();
        QVERIFY(hasProgressed);
        QCOMPARE(sweep.results().estimate(0, "AC1").mean, 1.0);
        QCOMPARE(sweep.results().at(1).size(), 0U);
    }

    void mergingRefusesWhatDoesNotBelong() {
        const QString model = oneServerUntil(100);
        const QByteArray second = shardOf(model, {}, {2, 4});
        const auto refusalWith = [&](const QByteArray& other) {
            return refusalOf([&] {
                ShardMerger merger;
                merger.add(second, "a");
                merger.add(other, "b");
                return merger.results().count();
            });
        };
        VERIFY_CONTAINS(refusalWith(shardOf(model, {}, {3, 4})), "missing: 1/4, 4/4.");
        VERIFY_CONTAINS(refusalWith(""), "missing: 1/4, 3/4, 4/4.");
        VERIFY_CONTAINS(refusalWith(second), "2/4 is given twice");
        VERIFY_CONTAINS(refusalWith(shardOf(model, {}, {1, 2})), "one of 4 shards");
        VERIFY_CONTAINS(refusalWith(shardOf(model, {.warmup = 5}, {1, 4})), "different experiments");
        VERIFY_CONTAINS(refusalWith(shardOf(oneServerUntil(200), {}, {1, 4})), "different experiments");
        VERIFY_CONTAINS(refusalWith(second.chopped(20)), "b is not the whole output");
        VERIFY_CONTAINS(refusalWith(QByteArray(second).replace("\"version\":2", "\"version\":3")),
                        "newer version");
        for (const char* text : {"0/4", "5/4", "4", "a/b", "1/4/4", ""}) {
            VERIFY_CONTAINS(refusalOf([&] { parseShard(text); }), "names no shard");
        }
    }

    void aShardSurvivesPowerShellsRedirection() {
        const QTemporaryDir folder;
        const QString text =
            QChar(QChar::ByteOrderMark) + QString(shardOf(kFragileModel, {}, {})).replace("\n", "\r\n");
        writeFile(folder.filePath("part"), QStringEncoder(QStringConverter::Utf16LE)(text));
        ShardMerger merger;
        merger.addFile(folder.filePath("part"));
        QCOMPARE(merger.results().at(0), sweepOf(kFragileModel, {}).at(0));
    }
};
GPSS_TEST(SweepTest)

} // namespace gpss::test

#include "sweep_test.moc"
