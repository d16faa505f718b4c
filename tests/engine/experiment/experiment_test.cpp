#include "engine/experiment/experiment_file.h"
#include "tests/engine/experiment/fixtures.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gpss::test {

class ExperimentTest : public QObject {
    Q_OBJECT

private slots:
    void valuesAreListsAndRanges() {
        using Values = std::vector<double>;
        QCOMPARE(parseValues("1,2,5"), (Values{1, 2, 5}));
        QCOMPARE(parseValues(" 1, 2 ,5, "), (Values{1, 2, 5}));
        QCOMPARE(parseValues("1 2 5"), (Values{1, 2, 5}));
        QCOMPARE(parseValues("1 : 4"), (Values{1, 2, 3, 4}));
        QCOMPARE(parseValues("-0.3:0.3:0.1"), (Values{-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3}));
        QCOMPARE(parseValues("9:5:-2, 20"), (Values{9, 7, 5, 20}));
        for (const char* text : {"1:10", "0.1:0.9:0.1", "1, 2, 5", "1, 2, 3, 4, 6", "0.000001"}) {
            QCOMPARE(valuesText(parseValues(text)), text);
        }
    }

    void badValuesAreRefused_data() {
        QTest::addColumn<QString>("factor");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no sign") << "Mean" << "NAME=1,2,5";
        QTest::newRow("no values") << "Mean=" << "no values";
        QTest::newRow("word") << "Mean=1,two" << "\"two\" is not a number";
        QTest::newRow("infinite") << "Mean=inf" << "not a number";
        QTest::newRow("decimal comma") << "Mean=0,5 1,5" << "decimal point";
        QTest::newRow("decimal comma and semicolons") << "Mean=0,5;1,5" << "decimal point";
        QTest::newRow("decimal comma in a list") << "Mean=0,5, 1,5" << "Write 0.5, with a decimal point";
        QTest::newRow("one decimal comma in a list") << "Mean=2,5, 3, 4" << "Write 2.5, with a decimal point";
        QTest::newRow("decimal commas with no blank") << "Mean=0,5,1,5" << "a fraction with a point";
        QTest::newRow("backwards") << "Mean=5:1" << "does not lead";
        QTest::newRow("no step") << "Mean=1:5:0" << "does not lead";
        QTest::newRow("step in the middle") << "Mean=0:0.5:10" << "FROM:TO:STEP";
        QTest::newRow("huge") << "Mean=1:1e18" << "at most 10000 points";
    }
    void badValuesAreRefused() {
        QFETCH(QString, factor);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusalOf([&] { Experiment{.factors = {parseFactor(factor)}}.check(); }), cause);
    }

    void theLastFactorVariesFastest() {
        const Experiment experiment{.factors = {{"A", {1, 2}}, {"B", {10, 20, 30}}}};
        QCOMPARE(experiment.pointCount(), 6);
        QCOMPARE(experiment.labelOf(1), "A=1, B=20");
        QCOMPARE(experiment.pointNamed("b=10,a=2"), 3);
        VERIFY_CONTAINS(refusalOf([&] { return experiment.pointNamed("A=2"); }), "is not a point");
        VERIFY_CONTAINS(refusalOf([&] { return experiment.pointNamed("A=3,B=10"); }), "is not a point");
    }

    void whatTheModelLacksIsRefusedWithTheNearestName_data() {
        QTest::addColumn<QString>("factor");
        QTest::addColumn<QString>("measure");
        QTest::addColumn<QString>("cause");
        QTest::newRow("storage") << "Teller=1" << "QT$Line" << "Did you mean Tellers?";
        QTest::newRow("savevalue") << "Gaps=1" << "QT$Line" << "Did you mean X$Gap?";
        QTest::newRow("far off") << "Zebra=1" << "QT$Line" << "Tellers, X$Gap";
        QTest::newRow("capacity") << "Tellers=1.5" << "QT$Line" << "whole number";
        QTest::newRow("queue") << "Tellers=1" << "QT$Lnie" << "Did you mean LINE?";
        QTest::newRow("inside") << "Tellers=1" << "2#(QT$Line+SA$Teller)" << "Did you mean TELLERS?";
        QTest::newRow("other kind") << "Tellers=1" << "QT$Tellers" << "Did you mean LINE?";
        QTest::newRow("attribute") << "Tellers=1" << "QW$Line" << "$LINE?";
        QTest::newRow("syntax") << "Tellers=1" << "QT$Line+" << "cannot be read";
    }
    void whatTheModelLacksIsRefusedWithTheNearestName() {
        QFETCH(QString, factor);
        QFETCH(QString, measure);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusalOf([&] {
                            planOf(bankUntil(10), {.factors = {parseFactor(factor)}, .measures = {measure}});
                        }),
                        cause);
    }

    void aFactorIsGivenOnceAndTheModelMustStart() {
        VERIFY_CONTAINS(refusalOf([] { planOf(bankUntil(10), {.factors = {{"Gap", {1}}, {"x$gap", {2}}}}); }),
                        "twice");
        const QString idle = bankUntil(10).remove(" START 1\n");
        VERIFY_CONTAINS(refusalOf([&] { planOf(idle, {}); }), "no START");
        VERIFY_CONTAINS(refusalOf([&] { planOf(idle, {.commands = {"STRAT 1"}}); }), "START");
        QCOMPARE(sweepOf(idle, {.commands = {"START 1"}}).estimate(0, "QT$LINE").count, 10);
    }

    void aFileKeepsEverythingAndMovesWithItsModel() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("old");
        Experiment experiment{folder.filePath("old/банк.gps"),
                              Dialect::Pc,
                              Scheduler::Chains,
                              false,
                              {{"Tellers", {1, 2, 3, 4, 5}}, {"X$Gap", {1.0 / 3, 2}}},
                              {"QT$Line"},
                              {"START 5"},
                              7,
                              2.5,
                              90,
                              99,
                              100.5,
                              42};
        writeExperiment(experimentFileFor(experiment.model), experiment);
        QVERIFY(QDir(folder.path()).rename("old", "new"));
        experiment.model = folder.filePath("new/банк.gps");
        const QString path = folder.filePath("new/банк.experiment.json");
        QCOMPARE(readExperiment(path), experiment);

        writeFile(path, "\xEF\xBB\xBF" + readFile(path).replace("\n", "\r\n"));
        QCOMPARE(readExperiment(path), experiment);
    }

    void badFilesAreRefused_data() {
        QTest::addColumn<QByteArray>("rest");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << QByteArray("'version': 3, 'colour': 1}") << "version 3";
        QTest::newRow("slip") << QByteArray("'version': 1, 'replicatons': 5}")
                              << "Did you mean replications?";
        QTest::newRow("fraction") << QByteArray("'version': 1, 'replications': 2.5}") << "\"replications\"";
        QTest::newRow("range") << QByteArray("'version': 1, 'replications': 2000000}")
                               << "at most 1000000 runs";
        QTest::newRow("cut short") << QByteArray("\n'version': ") << "not valid JSON";
    }
    void badFilesAreRefused() {
        QFETCH(QByteArray, rest);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.json");
        writeFile(path,
                  QByteArray("{'format': 'gpss-experiment', 'model': 'a.gps', " + rest).replace('\'', '"'));
        VERIFY_CONTAINS(refusalOf([&] { readExperiment(path); }), cause);
    }
};
GPSS_TEST(ExperimentTest)

} // namespace gpss::test

#include "experiment_test.moc"
