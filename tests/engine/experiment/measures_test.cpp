#include "engine/experiment/point_checks.h"
#include "engine/experiment/results_text.h"
#include "engine/experiment/shards.h"
#include "engine/experiment/theory.h"
#include "engine/source/message_text.h"
#include "tests/engine/experiment/fixtures.h"
#include "tests/support/suite.h"

#include <cmath>

namespace gpss::test {

/// That an experiment varies and measures what the user asked for.
class MeasuresTest : public QObject {
    Q_OBJECT

    static QString notesOf(const QString& model, const Experiment& experiment) {
        return measureNotes(sweepOf(model, experiment)).join('\n');
    }
    static double meanOf(const QString& model, const QString& measure, double warmup = 0) {
        const Results results = sweepOf(model, {.measures = {measure}, .replications = 2, .warmup = warmup});
        return results.failureCount() > 0 ? std::nan("") : results.estimate(0, measure).mean;
    }
    /// One transaction comes at each of the times 10, 20, … 100.
    static QString tenArrivals(const QString& head, const QString& blocks, const QString& atEnd = {}) {
        return head + " GENERATE 10\n" + blocks + "OUT TERMINATE\n GENERATE 105\n" + atEnd +
               "FIN TERMINATE 1\n START 1\n";
    }

private slots:
    void measuresAreThoseOfTheLastStart_data() {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {"START 1\n CLEAR", "START 1,NP\n RESET", "START 1\n INITIAL X$Seen,0",
                                   "START 3,NP\n CLEAR\n START 1,NP\n CLEAR\n REPORT"}) {
            QTest::newRow(ending) << ending;
        }
    }
    void measuresAreThoseOfTheLastStart() {
        QFETCH(QString, ending);
        const QString model = tenArrivals({}, " SAVEVALUE Seen+,1\n").replace("START 1", ending);
        QCOMPARE(meanOf(model, "N1+X$Seen"), 20.0);
        QCOMPARE(meanOf(model, "C1", 50), 55.0);
    }

    void aClosingClearLeavesTheStandardMeasures() {
        const Results results = sweepOf(sweepCase("ends-with-clear"), {});
        QVERIFY(std::abs(results.estimate(0, "QT$LINE").mean - 5) < 0.7);
        QCOMPARE(measureNotes(results), QStringList());
    }

    void whatCommandsComputeAfterTheRunCanBeMeasured() {
        QCOMPARE(meanOf(tenArrivals({}, {}) + "Twice EQU (2#N1)\n CLEAR\n", "Twice"), 20.0);
        QCOMPARE(
            meanOf(tenArrivals(";@dialect h\n REAL &T\n", {}) + " LET &T=2*N1\n CLEAR\n LET &T=0\n", "&T"),
            20.0);
    }

    void commandsFinishWhatTheRunBegan_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<double>("expected");
        const auto row = [](const char* ending, double expected) {
            QTest::newRow(ending) << ending << expected;
        };
        row(" LET &W=&W/N(OUT)\n", 5);
        row(" LET &W=&W/N(OUT)\n LET &W=0\n LET &K=N(OUT)\n CLEAR\n", 5);
        row(" LET &K=N(OUT)\n CLEAR\n LET &W=&W/&K\n", 5);
        row(" LET &W=0\n", 50);
        row(" IF (&W>20)\n LET &W=0\n ENDIF\n", 0);
    }
    void commandsFinishWhatTheRunBegan() {
        QFETCH(QString, ending);
        QFETCH(double, expected);
        QCOMPARE(meanOf(tenArrivals(";@dialect h\n REAL &W,&K\n", " BLET &W=&W+5\n") + ending, "&W"),
                 expected);
    }

    void aMeanOfSeveralRunsIsTakenWhenItIsFinished() {
        const QString model =
            tenArrivals(";@dialect h\n REAL &S\n INTEGER &I\n", {})
                .replace(" START 1\n",
                         " DO &I=1,3\n START &I,NP\n LET &S=&S+N(FIN)\n CLEAR\n ENDDO\n LET &S=&S/3\n");
        QCOMPARE(meanOf(model, "&S"), 2.0);
        VERIFY_CONTAINS(notesOf(model, {.measures = {"&S+N(OUT)"}}), "is taken before the CLEAR");
    }

    void aWholeValueOfARealFactorIsReal() {
        const QString model = tenArrivals("Share EQU 0.5\n", " TRANSFER Share,OUT,Taken\nTaken ADVANCE 0\n");
        const auto takenAtLast = [](const QString& text, const std::vector<double>& values) {
            return sweepOf(text, {.factors = {{"Share", values}}, .measures = {"N$Taken"}})
                .estimate(1, "N$Taken")
                .mean;
        };
        QCOMPARE(takenAtLast(model, {0, 1}), 10.0);
        QCOMPARE(takenAtLast(QString(model).replace("0.5", "0"), {0.5, 1}), 10.0);
        QVERIFY(takenAtLast(QString(model).replace("0.5", "500"), {0, 1}) < 1);
    }

    void theLoadIsCheckedAtTheFactorsValues() {
        const QString model = bankUntil(10).replace("STORAGE 4", "STORAGE 1");
        QVERIFY(mistakesAtPoints(*planOf(model, {.factors = {{"Tellers", {4, 5}}}})).empty());
        const auto mistakes = mistakesAtPoints(*planOf(bankUntil(10), {.factors = {{"Tellers", {2, 3, 4}}}}));
        QCOMPARE(mistakes.size(), 1U);
        const Message& said = mistakes[0].message;
        for (const char* part : {"is 1.5", "(at Tellers=2) (also at Tellers=3)"})
            VERIFY_CONTAINS(causeOf(said) + adviceOf(said), part);
    }

    void aBareNameOfAnEntityIsRefused() {
        const QString model = tenArrivals("Size EQU 2\n", " SAVEVALUE Rate,Size\n");
        const auto refusal = [&](const char* measure) {
            return refusalOf([&] { planOf(model, {.measures = {measure}}); });
        };
        VERIFY_CONTAINS(refusal("Rate"), "Did you mean X$RATE?");
        VERIFY_CONTAINS(refusal("X$Rate/Out"), "Did you mean N$OUT?");
        QCOMPARE(refusal("X$Rate/Size"), "");
    }

    void aMeanOfNoEntriesIsNoValue() {
        // About a third of the runs send nobody this way, and everybody who comes stays for 2.
        const QString model =
            tenArrivals("Room STORAGE 1\nStay TABLE M1,1,1,5\n",
                        " TRANSFER .9,,OUT\n QUEUE Rare\n SEIZE Desk\n ENTER Room\n ADVANCE 2\n"
                        " LEAVE Room\n RELEASE Desk\n DEPART Rare\n TABULATE Stay\n");
        const QStringList means{"QT$RARE", "FT$Desk", "ST$Room", "TB$Stay", "QX$Rare", "QT$Rare+N1-10"};
        const auto plan = planOf(
            model, {.measures = means + QStringList{"QC$Rare", "QT$Rare#QC$Rare"}, .replications = 20});
        Sweep sweep(plan);
        sweep.run();
        const Results& results = sweep.results();
        const auto empty = std::ranges::count(results.valuesOf(0, "QC$Rare"), 0.0);
        QVERIFY(empty > 0 && results.failureCount() == 0);
        for (const QString& measure : means) {
            QCOMPARE(results.estimate(0, measure).mean, 2.0);
            QCOMPARE(std::ssize(results.valuesOf(0, measure)), 20 - empty);
        }
        QCOMPARE(results.valuesOf(0, "QT$Rare#QC$Rare").size(), 20U);
        VERIFY_CONTAINS(measureNotes(results).join(' '),
                        QString("TB$Stay has no value in %1 of 20").arg(empty));
        ShardMerger merger;
        merger.add(shardText(*plan, {}, results).toUtf8(), "whole");
        QCOMPARE(replicationsCsv(merger.results()), replicationsCsv(results));

        const Results standard = sweepOf(model, {.replications = 20});
        QCOMPARE(standard.estimate(0, "QT$RARE").mean, 2.0);
        QCOMPARE(standard.valuesOf(0, "QA$RARE").size(), 20U);
    }

    void onlyTheLastOfSeveralScenariosIsMeasuredAndThatIsSaid() {
        const QString model = sweepCase("two-scenarios").replace("2000", "50");
        VERIFY_CONTAINS(notesOf(model, {}), "only the last of them is measured");
        VERIFY_CONTAINS(notesOf(model, {.factors = {{"Mean", {3, 4}}}}), "later (model.gps, line 13)");
        QCOMPARE(notesOf(oneServerUntil(500).replace("START 1", "START 1,NP\n RESET\n START 1"), {}), "");
    }

    void arithmeticIsRealInEveryDialect() {
        QVERIFY(std::abs(meanOf(sweepCase("ratio-in-gpss-h"), "N$LOST/N$ARRIVED") - 0.35) < 0.04);
        for (const QString dialect : {"world", "pc", "classic", "h"}) {
            const QString model =
                tenArrivals(";@dialect " + dialect + '\n', " SEIZE DESK\n ADVANCE 1\n RELEASE DESK\n");
            QCOMPARE(meanOf(model, "N$FIN/N$OUT+1/4"), 0.35);
            QCOMPARE(meanOf(model, "FR$DESK/1000"), 10.0 / 105);
            QVERIFY(std::isnan(meanOf(model, "N$OUT/F$DESK")));
        }
    }

    void countersLeaveOutTheWarmup_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("measure");
        QTest::addColumn<double>("expected");
        const QString add = " SAVEVALUE Seen+,1\n";
        QTest::newRow("plain") << tenArrivals({}, add) << "X$Seen" << 7.0;
        QTest::newRow("initial") << tenArrivals(" INITIAL X$Seen,100\n", add) << "X$Seen" << 107.0;
        QTest::newRow("spelled out") << tenArrivals({}, " SAVEVALUE Seen,(X$Seen+2)\n") << "X$Seen" << 14.0;
        QTest::newRow("computed") << tenArrivals({}, " ASSIGN 1,3\n SAVEVALUE P1+,1\n") << "X3" << 7.0;
        QTest::newRow("classic") << tenArrivals(";@dialect classic\n", " SAVEVALUE SEEN+,1\n") << "X$SEEN"
                                 << 7.0;
        QTest::newRow("matrix") << tenArrivals("Grid MATRIX ,2,2\n", " MSAVEVALUE Grid+,1,2,1\n")
                                << "MX$Grid(1,2)" << 7.0;
        QTest::newRow("ampervariable")
            << tenArrivals(";@dialect h\n INTEGER &K\n", " BLET &K=&K+1\n") << "&K" << 7.0;
        QTest::newRow("PLUS") << tenArrivals("Sum EQU 0\nPROCEDURE Tally() Sum = Sum + 1;\n",
                                             " PLUS (Tally())\n")
                              << "Sum" << 7.0;
        QTest::newRow("the model's own ratio")
            << tenArrivals({}, add, " TEST G X$Seen,0,FIN\n SAVEVALUE Share,(N$OUT/X$Seen)\n") << "X$Share"
            << 1.0;
        QTest::newRow("a level") << tenArrivals({}, " SAVEVALUE Seen+,3\n SAVEVALUE Seen-,1\n") << "X$Seen"
                                 << 20.0;
        QTest::newRow("a level by negative amounts")
            << tenArrivals({}, " SAVEVALUE Seen+,3\n SAVEVALUE Seen+,-1\n") << "X$Seen" << 20.0;
        QTest::newRow("through a variable")
            << tenArrivals("Next VARIABLE X$Seen+1\n", " SAVEVALUE Seen,V$Next\n") << "X$Seen" << 7.0;
        QTest::newRow("a longer sum")
            << tenArrivals({}, " SAVEVALUE Seen,(1+X$Seen+2)\n") << "X$Seen" << 21.0;
        QTest::newRow("averaged by a command")
            << tenArrivals(";@dialect h\n REAL &W\n LET &W=0\n", " BLET &W=&W+5\n") + " LET &W=&W/N(OUT)\n"
            << "&W" << 5.0;
        QTest::newRow("a rate") << tenArrivals({}, add) << "X$Seen/AC1" << 0.1;
        QTest::newRow("a rate that allows for the warm-up")
            << tenArrivals({}, add) << "N$OUT/(AC1-35)" << 0.1;
        QTest::newRow("the model's own rate")
            << tenArrivals({}, add, " SAVEVALUE Rate,(X$Seen/AC1)\n") << "X$Rate" << 10.0 / 105;
        QTest::newRow("the model's own RESET") << tenArrivals({}, add) + " RESET\n START 1\n"
                                               << "X$Seen/N$OUT" << 1.0;
        // The first five pass the test, and two of them come after the warm-up.
        const QString steered = tenArrivals({}, add + " TEST LE X$Seen,5,OUT\nEarly ADVANCE 0\n");
        QTest::newRow("read by the model") << steered << "X$Seen" << 7.0;
        QTest::newRow("the run is not changed") << steered << "N$Early" << 2.0;
        QTest::newRow("no division by a restarted counter")
            << tenArrivals({}, add + " ADVANCE 7\n SAVEVALUE Share,(1/X$Seen)\n") << "X$Seen" << 7.0;
    }
    void countersLeaveOutTheWarmup() {
        QFETCH(QString, model);
        QFETCH(QString, measure);
        QFETCH(double, expected);
        QCOMPARE(meanOf(model, measure, 35), expected);
    }

    void aShareOfLossesIsRightAfterAWarmupAlsoInTheDebugger() {
        const QString model = sweepCase("counter-and-warmup");
        QVERIFY(std::abs(meanOf(model, "X$Lost/N1", 5000) - 0.5) < 0.05);
        const auto plan = planOf(model, {.measures = {"X$Lost"}, .warmup = 5000});
        Simulation simulation(plan->translation().program, plan->settingsFor(0, 3));
        ModelHost host({}, plan->options());
        QCOMPARE(simulation.run(host), Outcome::Report);
        std::vector<Diagnostic> diagnostics;
        QCOMPARE(std::get<double>(std::get<Datum>(simulation.peek(simulation.watch("X$Lost", diagnostics)))),
                 replicate(*plan, 0, 3, false)->values["X$Lost"]);
    }

    void aMeasureThatKeepsTheWarmupIsNamed() {
        const Experiment experiment{.measures = {"X$Seen"}, .warmup = 35};
        VERIFY_CONTAINS(notesOf(tenArrivals({}, " SAVEVALUE Seen+,1\n", " SAVEVALUE Seen,4\n"), experiment),
                        "also sets it (model.gps, line 5)");
        VERIFY_CONTAINS(
            notesOf(tenArrivals({}, " SAVEVALUE Jobs+,1\n ADVANCE X$Jobs\n", " SAVEVALUE Seen,X$Jobs\n"),
                    experiment),
            "X$Seen includes the warm-up");
    }

    void aRatioOfTwoStretchesOfTimeIsNamed() {
        const QString model = tenArrivals("Pace FVARIABLE X$Seen/AC1\n",
                                          " SAVEVALUE Gain+,5\n SAVEVALUE Gain-,2\n SAVEVALUE Seen+,1\n",
                                          " SAVEVALUE Rate,(N$OUT/AC1)\n");
        const auto notesOn = [&](const char* measure) {
            return notesOf(model, {.measures = {measure}, .warmup = 35});
        };
        VERIFY_CONTAINS(notesOn("X$Gain/N$OUT"), "GAIN keeps what the warm-up added");
        VERIFY_CONTAINS(notesOn("X$Rate"), "(model.gps, line 8). Write C1");
        VERIFY_CONTAINS(notesOn("V$Pace"), "(model.gps, line 1). Write C1");
        QCOMPARE(notesOn("X$Seen/N$OUT+X$Gain/AC1"), "");
    }

    void anUnreadFactorIsRefused() {
        for (const QString head :
             {"Spare EQU 1\n", "Spare STORAGE 1\n", " INITIAL X$Spare,1\n",
              "Spare EQU 1\nOther EQU Spare+1\n", "Spare EQU 1\nOther VARIABLE Spare\n"}) {
            VERIFY_CONTAINS(
                refusalOf([&] { planOf(tenArrivals(head, {}), {.factors = {{"Spare", {1, 2}}}}); }),
                "Neither the model nor a measure reads the factor");
        }
    }

    void aFactorThatIsReadInAnyWayIsAccepted_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("measure");
        const QString equ = "Size EQU 1\n";
        QTest::newRow("measure") << tenArrivals(equ, {}) << "Size";
        QTest::newRow("variable") << tenArrivals(equ + "Cost VARIABLE Size#2\n", {}) << "V$Cost";
        QTest::newRow("EQU") << tenArrivals(equ + "Wait EQU Size#9\n", " ADVANCE Wait\n") << "N$OUT";
        QTest::newRow("function") << tenArrivals(equ + "Wait FUNCTION AC1,E1\n200,Size\n",
                                                 " ADVANCE (9#FN$Wait)\n")
                                  << "N$OUT";
        QTest::newRow("PLUS") << tenArrivals(equ + "PROCEDURE Wait() RETURN Size#9;\n", " ADVANCE (Wait())\n")
                              << "N$OUT";
        QTest::newRow("START") << tenArrivals(equ, {}).replace("START 1", "START Size") << "N$OUT";
        QTest::newRow("entity") << tenArrivals(equ, " SAVEVALUE Size+,1\n") << "X1";
        QTest::newRow("computed storage")
            << tenArrivals("Size EQU 4\nSize STORAGE 1\n", " ASSIGN 1,4\n ENTER P1\n") << "N$OUT";
        QTest::newRow("function chosen by a computed name")
            << tenArrivals(equ + "Rule EQU 1+1\nSlow EQU 2\nSlow FUNCTION AC1,E1\n200,Size\n",
                           " ADVANCE (9#FN$Rule)\n")
            << "N$OUT";
        QTest::newRow("integral") << tenArrivals(equ + "Size INTEGRATE 0.01,2.5,OUT\n", {}) << "N$OUT";
        QTest::newRow("stock") << tenArrivals(" INITIAL X$Size,1\n", " TEST G X$Size,0\n SAVEVALUE Size-,1\n")
                               << "N$OUT";
    }
    void aFactorThatIsReadInAnyWayIsAccepted() {
        QFETCH(QString, model);
        QFETCH(QString, measure);
        const Results results =
            sweepOf(model, {.factors = {{"Size", {1, 2}}}, .measures = {measure}, .replications = 2});
        QCOMPARE(results.hasEffect(0), true);
        QCOMPARE(measureNotes(results), QStringList());
    }

    void aFactorThatIsUndoneIsNamedWithTheLine() {
        const QString overwritten = sweepCase("factor-overwritten").replace("2000", "50");
        const Experiment mean{.factors = {{"Mean", {3, 5}}}};
        VERIFY_CONTAINS(notesOf(overwritten, mean), "X$Mean is overwritten (model.gps, line 5)");
        VERIFY_CONTAINS(notesOf(overwritten, mean), "Mean had no effect");
        // An assignment that no transaction reaches does no harm.
        QCOMPARE(notesOf(QString(overwritten).replace(",,,1", ",,1000000,1"), mean), "");
        VERIFY_CONTAINS(notesOf(tenArrivals("Mean EQU 1\nPROCEDURE Spoil() BEGIN\n Mean = 2;\nEND;\n",
                                            " PLUS (Spoil())\n ADVANCE Mean\n"),
                                mean),
                        "Mean is overwritten (model.gps, line 3)");

        const QString cleared = sweepCase("factor-cleared").replace("2000", "300");
        const Experiment work{.factors = {{"Work", {3, 5}}}};
        VERIFY_CONTAINS(notesOf(cleared, work), "CLEAR wipes the factor X$Work (model.gps, line 12)");
        VERIFY_CONTAINS(whyNoTheory(*planOf(cleared, work), {3}, "QT$Line"), "CLEAR wipes");
        for (const char* harmless : {" CLEAR OFF\n", " CLEAR\n INITIAL X$Work,5\n"}) {
            const QString model = QString(cleared).replace(" CLEAR\n", harmless);
            QCOMPARE(notesOf(model, work), "");
            QVERIFY(theoreticalValue(*planOf(model, work), {3}, "QT$Line"));
        }
        VERIFY_CONTAINS(notesOf(cleared.section("        CLEAR", 0, 0),
                                {.factors = work.factors, .commands = {"CLEAR", "START 9"}}),
                        "(the command \"CLEAR\")");
    }

    void mergedShardsGiveTheSameNotes() {
        const auto plan =
            planOf(sweepCase("factor-overwritten").replace("2000", "50"), {.factors = {{"Mean", {3, 5}}}});
        Sweep sweep(plan);
        sweep.run();
        ShardMerger merger;
        merger.add(shardText(*plan, {}, Results(plan->experiment(), {}), 20).toUtf8(), "interrupted");
        VERIFY_CONTAINS(merger.interruptionNotes().join(' '), "missing from the results: 20");
        merger.add(shardText(*plan, {}, sweep.results()).toUtf8(), "whole");
        QCOMPARE(merger.interruptionNotes(), QStringList());
        QCOMPARE(measureNotes(merger.results()), measureNotes(sweep.results()));
    }
};
GPSS_TEST(MeasuresTest)

} // namespace gpss::test

#include "measures_test.moc"
