#include "engine/experiment/answer.h"
#include "engine/experiment/experiment_file.h"
#include "engine/experiment/point_fixes.h"
#include "engine/experiment/point_table.h"
#include "engine/experiment/results_text.h"
#include "engine/experiment/shards.h"
#include "tests/engine/experiment/fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace gpss::test {

class GoalTest : public QObject {
    Q_OBJECT

    /// An arrival every 4 is served for Work, so the utilisation is Work / 4 once the first has come.
    static QString steadyServer() {
        return "Work EQU 1\n GENERATE 4,,0.0001\n SEIZE Server\n ADVANCE Work\n RELEASE Server\n TERMINATE\n"
               " GENERATE 400\n TERMINATE 1\n START 1\n";
    }

    static QString answerOf(const Results& results) {
        return answerSentences(results, verdictOf(results)).join(' ');
    }

    static QString withPoint(const QString& model, const QStringList& settings) {
        Experiment experiment;
        for (const QString& setting : settings)
            experiment.factors.push_back(parseFactor(setting));
        const auto plan = planOf(model, experiment);
        QStringList lines = model.split('\n');
        const std::vector<Fix> fixes =
            fixesThatWrite(plan->translation().parsed, plan->overridesFor(experiment.valuesAt(0)));
        for (const Fix& fix : fixes)
            lines[fix.span.line - 1].replace(fix.span.column - 1, fix.span.length, fix.replacement.c_str());
        return lines.join('\n');
    }

private slots:
    void limitsAreReadEitherWayRound() {
        QCOMPARE(parseLimit("QT$Line <= 2.5"), (Limit{"QT$Line", true, false, 2.5}));
        QCOMPARE(parseLimit("-3≤X$Profit"), (Limit{"X$Profit", false, false, -3}));
        QCOMPARE(parseLimit("(Q$A>Q$B)>0").text(), "(Q$A>Q$B)>0");
        for (const char* text :
             {"QT$Line", "QT$Line=2", "QT$Line<=2,5", "1<=Q$A<=5", "Q$A<=Q$B", "<=5", "Q$A=<5"})
            VERIFY_CONTAINS(refusalOf([&] { parseLimit(text); }), "is not a limit");
    }

    void aBadGoalIsRefusedBeforeAnyRun() {
        const auto refusalFor = [](const Objective& goal) {
            return refusalOf(
                [&] { planOf(bankUntil(10), {.factors = {{"Tellers", {3, 4}}}, .goal = goal}); });
        };
        VERIFY_CONTAINS(refusalFor({"QT$Lnie"}), "Did you mean LINE?");
        VERIFY_CONTAINS(refusalFor({"QT$Line", false, {parseLimit("QA$Line+<=1")}}), "cannot be read");
        VERIFY_CONTAINS(refusalFor({"QT$Line", false, {parseLimit("SR$Tellers>=0.7")}}), "SR$Tellers>=700");
        VERIFY_CONTAINS(refusalFor({" "}), "goal is empty");
        VERIFY_CONTAINS(refusalFor({"QT$Line", false, {}, 0}), "budget");
        VERIFY_CONTAINS(refusalOf([] { Experiment{.goal = Objective{"AC1"}}.check(); }),
                        "two values or more");
    }

    // With a load of 3, Erlang's formula gives waits of 1.53 for four tellers and 0.354 for five.
    void theFewestTellersThatKeepTheWaitAreFoundWithAnyNumberOfThreads() {
        const Experiment experiment{
            .factors = {parseFactor("Tellers=1:12")},
            .goal = Objective{"S$Tellers+R$Tellers", false, {parseLimit("QT$Line<=0.7")}, 120}};
        const auto plan = planOf(bankUntil(300), experiment);
        const Results results = sweepOf(bankUntil(300), experiment, 1);
        VERIFY_CONTAINS(answerOf(results),
                        "The best point is Tellers=5, where S$Tellers+R$Tellers = 5, QT$Line");
        QVERIFY(results.count() <= 120);
        QCOMPARE(replicationsCsv(sweepOf(bankUntil(300), experiment, 5)), replicationsCsv(results));

        // The winner's interval rests on the 10 confirming runs alone.
        QCOMPARE(results.estimate(4, "QT$Line").count, 10);
        QVERIFY(results.at(4).size() > 10);

        ShardMerger stored;
        stored.add(shardText(*plan, {}, results).toUtf8(), "stored");
        QCOMPARE(answerOf(stored.results()), answerOf(results));
    }

    void theAnswerSaysWhatIsWrong() {
        const auto answerFor = [](const char* values, const Objective& goal) {
            return answerOf(sweepOf(steadyServer(), {.factors = {parseFactor(values)}, .goal = goal}));
        };
        VERIFY_CONTAINS(answerFor("Work=1:3", {"Work", true, {parseLimit("FR$Server<=100")}}),
                        "No point that was tried meets the limits (FR$Server<=100). The nearest is Work=1");
        VERIFY_CONTAINS(answerFor("Work=1:1000", {"FR$Server", false, {}, 6}),
                        "The budget is too small to decide");
        // A negative time stops the run.
        VERIFY_CONTAINS(answerFor("Work=-2,-1,1,2", {"Work"}), "The best point is Work=1");
        VERIFY_CONTAINS(answerFor("Work=-2,-1", {"Work"}), "There is no best point");
        VERIFY_CONTAINS(answerFor("Work=1:3", {"Work", true, {parseLimit("Work<3")}}),
                        "The best point is Work=2");
    }

    void aHugeGridIsSearchedButNotSwept() {
        const QString model = "A EQU 1\nB EQU 1\nC EQU 1\n GENERATE 1\n TERMINATE 1\n START 1\n";
        Experiment experiment{
            .factors = {parseFactor("A=1:1000"), parseFactor("B=1:1000"), parseFactor("C=1:1000")}};
        VERIFY_CONTAINS(refusalOf([&] { experiment.check(); }), "at most 10000 points");
        experiment.goal = Objective{"(A-123)^2+(B-456)^2+(C-789)^2", false, {}, 200};
        const Results results = sweepOf(model, experiment);
        VERIFY_CONTAINS(answerOf(results), "The best point is A=123, B=456, C=789");
        QVERIFY(pointTableOf(results).rows.size() < 200);
        QVERIFY(measureNotes(results).isEmpty());
    }

    void theWideTableHasFractionsAndMarksTheBest() {
        const Results results =
            sweepOf(steadyServer(), {.factors = {parseFactor("Work=1:3")},
                                     .goal = Objective{"FR$Server", true, {parseLimit("FR$Server<=600")}}});
        const QString csv = pointTableCsv(pointTableOf(results));
        QVERIFY2(QRegularExpression(
                     R"(^Work,runs,failures,FR\$Server \(share of time\),FR\$Server ±,verdict\n)"
                     R"(1,\d+,0,0.2500,0.0000,\n2,\d+,0,0.5000,0.0000,best\n3,\d+,0,0.7500,0.0000,\n$)")
                     .match(csv)
                     .hasMatch(),
                 qPrintable(csv));
    }

    void aPointIsWrittenIntoTheText() {
        const QString rest =
            " GENERATE X$Gap\n ENTER Desks\n TRANSFER Share,,Out\nOut TERMINATE 1\n START 1\n";
        QCOMPARE(withPoint("Share EQU (1/2) ; half\nDesks STORAGE 2\n INITIAL X$Gap\n" + rest,
                           {"Desks=12", "X$Gap=2.5", "Share=1"}),
                 "Share EQU 1.0 ; half\nDesks STORAGE 12\n INITIAL X$Gap,2.5\n" + rest);
        VERIFY_CONTAINS(refusalOf([] {
                            withPoint(";@dialect h\n SIMULATE\n INITIAL X1-X2,5\n GENERATE X1\n TERMINATE 1\n"
                                      " START 1\n END\n",
                                      {"X1=3"});
                        }),
                        "Type 3 there yourself");
    }

    // Transactions come at 10, 20 and so on. After the third of ten, 70 time units and 7 of them remain.
    void aWarmupMayBeACountOfTerminations() {
        const QString model = " GENERATE 10\n SAVEVALUE Seen+,1\nOut TERMINATE 1\n START 10\n";
        for (const char* scheduler : {";@scheduler chains\n", ";@scheduler scan\n"}) {
            const Results results =
                sweepOf(scheduler + model, {.measures = {"C1", "N$Out", "X$Seen"}, .warmupCount = 3});
            QCOMPARE(results.estimate(0, "C1").mean, 70.0);
            QCOMPARE(results.estimate(0, "N$Out").mean, 7.0);
            QCOMPARE(results.estimate(0, "X$Seen").mean, 7.0);
        }
        VERIFY_CONTAINS(failureNotes(sweepOf(model, {.measures = {"C1"}, .warmupCount = 10})).join(' '),
                        "before the warm-up was over");
    }

    void aFileIsOfVersion2OnlyIfItNeedsToBe() {
        const Experiment plain{.factors = {{"A", {1, 2}}, {"B", {1, 2}}, {"C", {1, 2}}}};
        QCOMPARE(jsonOf(plain).value("version").toInt(), 1);
        std::vector<Experiment> newer(4, plain);
        newer[0].goal = Objective{"X$Profit", true, {parseLimit("QT$Line<0.1")}, 77};
        newer[1].design = parseDesign("fraction:1");
        newer[2].design = {.type = Design::Type::Listed, .rows = {{1, 2}, {2, 1}}};
        newer[3].warmupCount = 100;
        for (const Experiment& experiment : newer) {
            QCOMPARE(jsonOf(experiment).value("version").toInt(), 2);
            QCOMPARE(experimentFromJson(jsonOf(experiment)), experiment);
        }
    }
};
GPSS_TEST(GoalTest)

} // namespace gpss::test

#include "goal_test.moc"
