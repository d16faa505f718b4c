#include "engine/experiment/queueing.h"
#include "engine/experiment/results_text.h"
#include "engine/experiment/theory.h"
#include "engine/experiment/warmup.h"
#include "tests/engine/experiment/fixtures.h"
#include "tests/support/suite.h"

#include <cmath>

namespace gpss::test {

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void intervalsAreStudents() {
        // From a table of Student's distribution with four degrees of freedom.
        const std::vector<double> values{1, 2, 3, 4, 5};
        QCOMPARE(estimateOf(values, 95).mean, 3.0);
        QCOMPARE(estimateOf(values, 95).deviation, std::sqrt(2.5));
        QVERIFY(std::abs(estimateOf(values, 95).halfWidth / std::sqrt(0.5) - 2.776) < 0.001);
        QVERIFY(std::abs(estimateOf(values, 99).halfWidth / std::sqrt(0.5) - 4.604) < 0.001);
        QVERIFY(!estimateOf(std::vector<double>{1}, 95).hasInterval());
        QVERIFY(estimateOf(std::vector<double>(7, 0.1), 95).halfWidth == 0);
    }

    void intervalsCoverTheTruthAsOftenAsTheyClaim() {
        constexpr int kExperiments = 400;
        int covered = 0;
        for (int number = 0; number < kExperiments; ++number) {
            const Estimate wait =
                sweepOf(
                    oneServerUntil(20'000),
                    {.measures = {"QT$Line"}, .replications = 10, .warmup = 1000, .seed = 1 + 10 * number})
                    .estimate(0, "QT$Line");
            covered += wait.low() <= 5 && 5 <= wait.high() ? 1 : 0;
        }
        qInfo("%d of %d intervals cover the true wait", covered, kExperiments);
        QCOMPARE_GE(covered, kExperiments * 92 / 100);
        QCOMPARE_LE(covered, kExperiments * 98 / 100);
    }

    void stationsFollowTheTextbookFormulas() {
        QCOMPARE(steadyStateOf({10, 9})->wait, 81.0);
        // M/M/2 at a utilisation of r has a mean queue of 2r^3 / (1 - r^2).
        QCOMPARE(steadyStateOf({1, 1, {}, 2})->queueLength, 1.0 / 3);
        // M/D/1 waits half as long as M/M/1.
        QCOMPARE(steadyStateOf({10, 5, 0})->wait, 2.5);
        // M/M/1/3 at a load of 1 is in each of its four states equally often.
        const SteadyState limited = *steadyStateOf({1, 1, {}, 1, 2});
        QCOMPARE(limited.utilisation, 0.75);
        QCOMPARE(limited.queueLength, 0.75);
        QCOMPARE(limited.wait, 1.0);
        QVERIFY(!steadyStateOf({10, 10}));
        QVERIFY(!steadyStateOf({10, 5, 0, 2}));
        QVERIFY(std::isfinite(steadyStateOf({1, 4990, {}, 5000})->wait));
    }

    void theoryAgreesWithTheRunsOfEachPlainStation_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("notation");
        const QString one = oneServerUntil(100'000);
        const auto limited = [](QString model, const QString& test) {
            return model.replace(" QUEUE", test + " QUEUE").replace(" START", "Away TERMINATE\n START");
        };
        QTest::newRow("one") << one << "M/M/c";
        QTest::newRow("several") << bankUntil(20'000) << "M/M/c";
        QTest::newRow("limited") << limited(bankUntil(20'000), " TEST L Q$Line,3,Away\n") << "M/M/c/K";
        QTest::newRow("at most") << limited(one, " TEST LE Q$Line,1,Away\n") << "M/M/c/K";
        QTest::newRow("loss") << limited(bankUntil(20'000), " GATE SNF Tellers,Away\n") << "M/M/c/K";
        QTest::newRow("uniform") << QString(one).replace("(Exponential(2,0,Mean))", "(Mean+2),6") << "M/G/1";
        QTest::newRow("gamma") << QString(one).replace("Exponential(2,0,Mean)", "Gamma(2,1,2,3)") << "M/G/1";
    }
    void theoryAgreesWithTheRunsOfEachPlainStation() {
        QFETCH(QString, model);
        QFETCH(QString, notation);
        const auto plan = planOf(model, {.confidence = 99.9, .warmup = 1000});
        const Results results = sweepOf(model, plan->experiment());
        QCOMPARE(results.measures().size(), 3);
        for (const QString& measure : results.measures()) {
            const auto theory = theoreticalValue(*plan, {}, measure);
            const Estimate found = results.estimate(0, measure);
            QVERIFY(theory);
            QCOMPARE(theory->notation, notation);
            QVERIFY2(std::abs(found.mean - theory->value) <= found.halfWidth,
                     qPrintable(resultsCsv(results)));
            // Nobody waits in a loss system, and equal results have a margin that is no share of 0.
            QVERIFY(theory->value == 0 ? found.mean == 0 : found.halfWidth <= 0.2 * found.mean);
        }
    }

    void otherModelsGetNoTheory_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("regular arrivals") << "(Exponential(1,0,10))" << "10,2";
        QTest::newRow("limited arrivals") << "(Exponential(1,0,10))" << "(Exponential(1,0,10)),,,50";
        QTest::newRow("rework") << " RELEASE" << " TRANSFER .1,,5\n RELEASE";
        QTest::newRow("service that depends on the queue") << "0,Mean" << "0,Mean+Q$Line";
        QTest::newRow("overload") << "EQU 5" << "EQU 12";
        QTest::newRow("redefined") << " START 1" << " START 1\nMean EQU 7\n START 1";
    }
    void otherModelsGetNoTheory() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QVERIFY(!theoreticalValue(*planOf(oneServerUntil(100).replace(before, after), {}), {}, "QT$Line"));
    }

    void welchsPlotFindsTheEndOfATransient() {
        // One arrives in each unit of time and stays for 300, so the content rises until 300 and is level
        // then.
        const auto plan = planOf(" GENERATE 1\n QUEUE Room\n ADVANCE 300\n DEPART Room\n TERMINATE\n"
                                 " GENERATE 2000\n TERMINATE 1\n START 1\n",
                                 {.replications = 2, .warmup = 1500});
        QCOMPARE(momentaryQuantity(*plan, "QT$Room"), "Q$ROOM");
        const WarmupStudy study = *studyWarmup(*plan, 0, momentaryQuantity(*plan, {}), false);
        QCOMPARE(study.suggestion, 300.0);
        QCOMPARE(study.means.back(), 300.0);
        QVERIFY(std::abs(study.smoothed[30] - study.times[30]) <= 1);
    }

    void welchsPlotOfAFormulaOrATableSettlesToo() {
        // The stay is 600 for those who come before time 100, and 10 afterwards.
        const auto plan =
            planOf("Stay TABLE M1,10,10,5\nWork FUNCTION AC1,D2\n100,600/101,10\n GENERATE 1\n QUEUE Room\n"
                   " ADVANCE FN$Work\n DEPART Room\n TABULATE Stay\nOut TERMINATE\n"
                   " GENERATE 2000\n TERMINATE 1\n START 1\n",
                   {.replications = 2});
        QCOMPARE(momentaryQuantity(*plan, "QT$Room/60"), "Q$ROOM");
        QCOMPARE(momentaryQuantity(*plan, "Q$Room#2"), "Q$Room#2");
        const WarmupStudy stays = *studyWarmup(*plan, 0, momentaryQuantity(*plan, "TB$Stay/60"), false);
        QVERIFY(std::abs(stays.means.back() - 10) < 1e-6);
        QVERIFY(std::abs(stays.suggestion.value_or(0) - 700) <= 20);
        const WarmupStudy rate = *studyWarmup(*plan, 0, momentaryQuantity(*plan, "N$Out/C1"), false);
        QCOMPARE(rate.means[300], 1.0);
    }

    void anOverloadedModelHasNoWarmup() {
        const auto plan = planOf(oneServerUntil(20'000), {.factors = {{"Mean", {15}}}});
        VERIFY_CONTAINS(warmupText(*studyWarmup(*plan, 0, "Q$Line", false)), "still drifting");
    }
};
GPSS_TEST(StatisticsTest)

} // namespace gpss::test

#include "statistics_test.moc"
