#include "engine/experiment/results_text.h"
#include "engine/experiment/theory.h"
#include "engine/experiment/warmup.h"
#include "tests/engine/experiment/fixtures.h"
#include "tests/support/suite.h"

#include <cmath>

namespace gpss::test {

/// That an experiment claims no more than its runs show.
class EvidenceTest : public QObject {
    Q_OBJECT

    static std::optional<double> warmupOf(const QString& model, const QString& quantity, int seed,
                                          int replications = 10) {
        return studyWarmup(*planOf(model, {.replications = replications, .seed = seed}), 0, quantity, false)
            ->suggestion;
    }

private slots:
    void rareEventsGetClopperAndPearsonsBound() {
        // The tables give 0.3085 for no event in ten trials, and 0.4450 for one.
        std::vector<double> values(10, 0);
        const auto upperEnd = [&] { return cautiousEstimateOf(values, 95, [](double) { return 1; }).high(); };
        QVERIFY(std::abs(upperEnd() - 0.3085) < 1e-4);
        values[4] = 1;
        QVERIFY(std::abs(upperEnd() - 0.4450) < 1e-4);
        values = {1, 2, 3, 4, 5};
        QCOMPARE(upperEnd(), estimateOf(values, 95).high());
    }

    void tenZerosSettleNothingInAnyUnit() {
        for (const double unit : {1.0, 1000.0}) {
            const QString measure = QString("%1#N$Lost").arg(unit);
            const Results results =
                sweepOf(sweepCase("rare-event"), {.factors = {{"Desks", {3, 4, 5}}}, .measures = {measure}});
            QCOMPARE(results.estimate(1, measure).mean, 0.0);
            QVERIFY(results.estimate(1, measure).high() > 0.05 * unit);
            const Threshold answer = results.thresholds(0, measure, 0.01 * unit).at(0);
            QVERIFY(!answer.point && answer.undecided);
            QVERIFY(results.difference(1, 2, measure).halfWidth > 0);
            VERIFY_CONTAINS(measureNotes(results).join(' '), "Equal results are no proof");
        }
    }

    void zerosDoNotShowThatAFactorHasNoEffect() {
        const Results results =
            sweepOf(sweepCase("rare-event"), {.factors = {{"Desks", {4, 5}}}, .measures = {"N$Lost"}});
        QCOMPARE(results.hasEffect(0), false);
        QVERIFY(!measureNotes(results).join(' ').contains("no effect"));
    }

    void precisionGoesOnPastEqualResults() {
        const QString model = sweepCase("rare-event").replace("STORAGE   4", "STORAGE 30");
        const Results zeros =
            sweepOf(model, {.measures = {"N$Lost"}, .precision = 10, .maxReplications = 50});
        QCOMPARE(zeros.count(), 50);
        QCOMPARE(precisionNotes(zeros).size(), 1);
        // 1 - 0.025^(1/n) falls under 0.1 at n = 36.
        const Results hundreds = sweepOf(model, {.measures = {"100-N$Lost"}, .precision = 10});
        QVERIFY(hundreds.count() >= 36 && hundreds.count() < 45);
    }

    void aModelWithNoChanceIsCertain() {
        const QString model = "Desks STORAGE 1\n GENERATE 10\n QUEUE Line\n ENTER Desks\n DEPART Line\n"
                              " ADVANCE 15.3\n LEAVE Desks\n TERMINATE 1\n START 20\n";
        const Experiment experiment{.factors = {{"Desks", {1, 2, 3}}},
                                    .measures = {"QT$Line"},
                                    .precision = 1,
                                    .maxReplications = 20};
        const Results results = sweepOf(model, experiment);
        QCOMPARE(results.count(), 30);
        QCOMPARE(results.thresholds(0, "QT$Line", 0.001).at(0).point, 1);
        QCOMPARE(measureNotes(results) + precisionNotes(results), QStringList());
        for (const char* chance : {"ADVANCE 15,1", "ADVANCE (15+RN2/1000)", "ADVANCE (Uniform(1,14,16))",
                                   "TRANSFER .5,,6\n ADVANCE 15"}) {
            QVERIFY(!planOf(QString(model).replace("ADVANCE 15.3", chance), experiment)->certainty().isTotal);
        }
    }

    void anOverloadedQueueNeverSettles() {
        // The second ADVANCE hides the station from theory, so the runs alone must show it.
        const QString hidden =
            sweepCase("overloaded").replace("RELEASE", "ADVANCE 0\n RELEASE").replace("10000", "3000");
        for (int seed = 1; seed < 1000; seed += 100) {
            QVERIFY(!warmupOf(hidden, "Q$Line", seed, seed < 500 ? 10 : 1));
        }
        QVERIFY(!warmupOf(hidden, "F$Desk", 1));
        QVERIFY(!warmupOf(QString(hidden).replace("10.5", "30"), "F$Desk", 1));
        const auto plan = planOf(sweepCase("overloaded"), {});
        VERIFY_CONTAINS(warmupText(*studyWarmup(*plan, 0, "Q$Line", false)), "with a load of 1.05");
    }

    void aStableQueueSettles() {
        for (int seed = 1; seed < 400; seed += 100) {
            QVERIFY(warmupOf(oneServerUntil(10'000).replace("EQU 5", "EQU 7") + " CLEAR\n", "Q$Line", seed));
        }
    }

    void theoryIsLabelledAsTheSteadyState() {
        const auto plan = planOf(sweepCase("too-short-for-theory"), {});
        const Results results = sweepOf(sweepCase("too-short-for-theory"), {});
        QCOMPARE(theoreticalValue(*plan, {}, "QT$LINE")->value, 81.0);
        VERIFY_CONTAINS(theoryText(*plan, results, "QT$LINE"),
                        "steady state, which these runs have not reached");
    }

    void withheldTheoryIsExplained() {
        const auto why = [](const QString& model, const char* measure = "QT$Line") {
            return whyNoTheory(*planOf(model, {}), {}, measure);
        };
        const QString model = "Xp FUNCTION RN1,C24\n"
                              "0,0/.1,.104/.2,.222/.3,.355/.4,.509/.5,.69/.6,.915/.7,1.2/.75,1.38\n"
                              ".8,1.6/.84,1.83/.88,2.12/.9,2.3/.92,2.52/.94,2.81/.95,2.99/.96,3.2\n"
                              ".97,3.5/.98,3.9/.99,4.6/.995,5.3/.998,6.2/.999,7/.9998,8\n" +
                              oneServerUntil(100).replace("(Exponential(1,0,10))", "10,FN$Xp");
        QCOMPARE(why(model), "");
        VERIFY_CONTAINS(why(QString(model).replace("2.52", "5.22")), "0.92,5.22 of the function XP");
        VERIFY_CONTAINS(why(QString(model).replace(",8\n", ",80\n")), "(model.gps, line 4)");
        VERIFY_CONTAINS(why(QString(model).replace("10,FN$Xp", "10,2")), "exponential intervals");
        VERIFY_CONTAINS(why(QString(model).replace("EQU 5", "EQU 12")), "The load is 1.2");
        VERIFY_CONTAINS(why(model, "QM$Line"), "only for FR");
    }
};
GPSS_TEST(EvidenceTest)

} // namespace gpss::test

#include "evidence_test.moc"
