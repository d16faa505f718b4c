#include "engine/experiment/effects.h"
#include "engine/experiment/fraction.h"
#include "engine/experiment/points_file.h"
#include "tests/engine/experiment/fixtures.h"
#include "tests/support/suite.h"

#include <cmath>

namespace gpss::test {

class DesignTest : public QObject {
    Q_OBJECT

    using Rows = std::vector<std::vector<double>>;

    /// The expected figures were worked out by Yates's method, in exact fractions.
    struct Expected {
        const char* name;
        double effect;
        double ratio;
    };

    static Experiment twoLevels(int factors, const QString& design) {
        Experiment experiment{.measures = {"Y"}, .design = parseDesign(design)};
        for (int factor = 0; factor < factors; ++factor)
            experiment.factors.push_back({QString(QChar('A' + factor)), {10, 30}});
        return experiment;
    }

    template <class Yields>
    static EffectTable effectsFrom(const Experiment& experiment, const Yields& yieldsAt) {
        experiment.check();
        Results results(experiment, Certainty());
        for (int point = 0; point < experiment.pointCount(); ++point) {
            int index = 0;
            for (const double yield : yieldsAt(experiment.valuesAt(point)))
                results.add({.point = point, .index = index++, .values = {{"Y", yield}}});
        }
        return effectsOf(results, "Y");
    }

    /// `yields` are in Yates's order of the first factors: (1), a, b, ab, c and so on.
    static EffectTable effectsInYatesOrder(const Experiment& experiment, const Rows& yields) {
        return effectsFrom(experiment, [&](const std::vector<double>& values) {
            std::size_t row = 0;
            for (std::size_t factor = 0; factor < values.size(); ++factor)
                row |= values[factor] == 30 ? std::size_t{1} << factor : 0;
            return yields[row % yields.size()];
        });
    }

    static void compareEffects(const EffectTable& found, const std::vector<Expected>& expected) {
        QCOMPARE(found.effects.size(), expected.size());
        for (std::size_t at = 0; at < expected.size(); ++at) {
            QCOMPARE(found.effects[at].name, expected[at].name);
            QVERIFY2(std::abs(found.effects[at].size - expected[at].effect) < 1e-9, expected[at].name);
            QVERIFY2(std::abs(*found.effects[at].variation.ratio - expected[at].ratio) < 1e-6,
                     expected[at].name);
        }
    }

private slots:
    void aFullDesignOfThreeFactors() {
        const EffectTable found = effectsInYatesOrder(twoLevels(3, "full"), {{22, 31, 25},
                                                                             {32, 43, 29},
                                                                             {35, 34, 50},
                                                                             {55, 47, 46},
                                                                             {44, 45, 38},
                                                                             {40, 37, 36},
                                                                             {60, 50, 54},
                                                                             {39, 41, 47}});
        compareEffects(found, {{"A", 1.0 / 3, 0.022099},
                               {"B", 34.0 / 3, 25.546961},
                               {"C", 41.0 / 6, 9.287293},
                               {"A*B", -5.0 / 3, 0.552486},
                               {"A*C", -53.0 / 6, 15.519337},
                               {"B*C", -17.0 / 6, 1.596685},
                               {"A*B*C", -13.0 / 6, 0.933702}});
        QCOMPARE(found.error.freedom, 16);
        QCOMPARE(found.error.squares, 1448.0 / 3);
        QCOMPARE(found.total.squares, 6286.0 / 3);
        // The three seeds by themselves give C an effect of 9.75, 4.5 and 6.25.
        QVERIFY(std::abs(*found.effects[2].halfWidth - 6.64052) < 1e-5);
        // The tables give 8.53 as the 1 % point of F(1, 16), and 10.58 as its 0.5 % point.
        QVERIFY(*found.effects[2].variation.chance < 0.01 && *found.effects[2].variation.chance > 0.005);
    }

    void unevenValuesKeepTheTextbooksSquares() {
        const Experiment experiment{.factors = {{"A", {0, 1}}, {"B", {1, 2, 10}}}, .measures = {"Y"}};
        const EffectTable found = effectsFrom(experiment, [](const std::vector<double>& at) {
            const double mean = 10 * at[0] + at[0] * at[1] + at[1] * at[1];
            return std::vector{mean - 0.5, mean + 0.5};
        });
        // At the three values of B, A adds 11, 12 and 20.
        QCOMPARE(found.effects[0].size, 43.0 / 3);
        QCOMPARE(found.effects[0].variation.squares, 12 * std::pow(43.0 / 6, 2));
        double squares = found.error.squares;
        for (const Effect& effect : found.effects)
            squares += effect.variation.squares;
        QCOMPARE(squares, found.total.squares);
        QCOMPARE(found.equation.size(), 3U);
        QCOMPARE(found.equation[0].value, 10.0);
        QCOMPARE(found.equation[1].value, 1.0);
        QCOMPARE(found.equation[2].value, 1.0);
    }

    void aHalfOfFiveFactors() {
        const Experiment experiment = twoLevels(5, "fraction:1");
        QCOMPARE(experiment.pointCount(), 16);
        VERIFY_CONTAINS(fractionText(experiment), "resolution 5. Its generators: E = A*B*C*D.");
        const EffectTable found = effectsInYatesOrder(experiment, {{8, 10},
                                                                   {9, 12},
                                                                   {34, 31},
                                                                   {52, 55},
                                                                   {16, 15},
                                                                   {22, 25},
                                                                   {45, 41},
                                                                   {60, 63},
                                                                   {6, 9},
                                                                   {10, 8},
                                                                   {30, 33},
                                                                   {50, 47},
                                                                   {15, 18},
                                                                   {21, 20},
                                                                   {44, 46},
                                                                   {63, 60}});
        compareEffects(found, {{"A", 11, 258.133333},
                               {"B", 33.125, 2340.833333},
                               {"C", 10.625, 240.833333},
                               {"D", -1.125, 2.7},
                               {"E", 0.75, 1.2},
                               {"A*B", 7.25, 112.133333},
                               {"A*C", 0.75, 1.2},
                               {"A*D", -1.25, 3.333333},
                               {"A*E", 0.875, 1.633333},
                               {"B*C", 0.625, 0.833333},
                               {"B*D", 0.125, 0.033333},
                               {"B*E", -0.25, 0.133333},
                               {"C*D", 1.125, 2.7},
                               {"C*E", -0.25, 0.133333},
                               {"D*E", -1.5, 4.8}});
        QCOMPARE(found.effects[4].aliases, QStringList{"A*B*C*D"});
        QCOMPARE(found.effects[5].aliases, QStringList{"C*D*E"});
    }

    // The resolutions are those of the textbooks' tables.
    void fractionsAreAsGoodAsTheTabledOnes() {
        const std::vector<std::tuple<int, int, int>> tabled{
            {3, 1, 3}, {4, 1, 4}, {5, 2, 3}, {6, 2, 4}, {6, 3, 3},  {7, 2, 4},  {7, 3, 4},
            {7, 4, 3}, {8, 2, 5}, {8, 4, 4}, {9, 2, 6}, {10, 3, 5}, {11, 4, 5}, {15, 11, 3}};
        for (const auto& [factors, halvings, resolution] : tabled) {
            const Experiment experiment = twoLevels(factors, QString("fraction:%1").arg(halvings));
            experiment.check();
            VERIFY_CONTAINS(fractionText(experiment), QString("resolution %1.").arg(resolution));
        }
        VERIFY_CONTAINS(refusalOf([] { twoLevels(5, "fraction:16").check(); }), "at most fraction:2");
        VERIFY_CONTAINS(refusalOf([] { twoLevels(2, "fraction:1").check(); }), "from 3 to 20");
        VERIFY_CONTAINS(refusalOf([] { parseDesign("half"); }), "is not a design");
        Experiment threeValues = twoLevels(4, "fraction:1");
        threeValues.factors[1].values.push_back(50);
        VERIFY_CONTAINS(refusalOf([&] { threeValues.check(); }), "B has 3");
    }

    void theEquationIsInTheFactorsOwnUnits() {
        const Experiment experiment{.factors = {{"A", {1, 2, 4, 8}}, {"K", {7}}, {"B", {100, 300}}},
                                    .measures = {"Y"}};
        const EffectTable found = effectsFrom(experiment, [](const std::vector<double>& x) {
            const double yield = 5 - 3 * x[0] + 0.5 * x[0] * x[0] + 0.02 * x[0] * x[2];
            return std::vector{yield - 1, yield + 1};
        });
        QCOMPARE(equationText(experiment, found), "Y = 5 - 3*A + 0.5*A^2 + 0.02*A*B");
        QVERIFY(found.notes.isEmpty());
    }

    void listedPointsNameTheirAliasesAndOneRunHasNoError() {
        Experiment experiment{.measures = {"Y"}};
        usePoints(experiment, decodePoints("A,B\n1,9\n2,5\n", "p.csv"));
        const EffectTable found =
            effectsFrom(experiment, [](const auto& x) { return std::vector{3 * x[0]}; });
        QCOMPARE(found.effects.size(), 1U);
        QCOMPARE(found.effects[0].size, 3.0);
        QCOMPARE(found.effects[0].aliases, QStringList{"-B"});
        QVERIFY(!found.effects[0].halfWidth && !found.effects[0].variation.ratio);
        VERIFY_CONTAINS(found.notes.join(' '), "no effect can be told from noise");
    }

    void otherFactorsAreCrossedWithTheList() {
        Experiment experiment{.factors = {{"C", {7, 8}}, {"a", {99}}}};
        const ListedPoints points = decodePoints("A;B\n1;9\n2;5\n1;9\n", "p.csv");
        VERIFY_CONTAINS(points.notes.join(' '), "line 4: this point is repeated");
        usePoints(experiment, points);
        experiment.check();
        QCOMPARE(experiment.pointCount(), 4);
        QCOMPARE(experiment.labelOf(2), "A=2, B=5, C=7");
        QCOMPARE(experiment.pointNamed("C=8,A=1,B=9"), 1);
        VERIFY_CONTAINS(refusalOf([&] { return experiment.pointNamed("A=1,B=5,C=7"); }), "is not a point");
        experiment.factors[0].values = {3};
        VERIFY_CONTAINS(refusalOf([&] { experiment.check(); }), "A takes its values from the list");
    }

    void spreadsheetsGiveTheSamePoints_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("plain") << QByteArray("Mean,Staff\n2.5,1500\n-0.125,2");
        QTest::newRow("semicolons") << QByteArray(
            "\xEF\xBB\xBFMean;Staff\r\n2,5;1500\r\n;\r\n-0,125;2\r\n\r\n");
        QTest::newRow("remarks") << QByteArray("Mean,Note,Staff\n2.5,\"today, or so\",1500\n-0.125,,2\n");
        QTest::newRow("remarks in a code page")
            << QByteArray("Mean;Staff;\xC8\xEC\xFF\n2,5;1500;\xFF\n-0,125;2;\n");
        QTest::newRow("quotes") << QByteArray("\"Mean\",\"Staff\"\n\"2,5\",\"1 500\"\n\"-0,125\",2\n");
        QTest::newRow("tabs") << QByteArray("\tMean\tStaff\r\t2.5\t1.5E+03\r\t-.125\t2\r");
        QTest::newRow("title") << QByteArray(
            "sep=;\nPlan 7, second try;;\n\nMean; Staff;\n2,500; 1500;\n-0,125; 2;\n");
    }
    void spreadsheetsGiveTheSamePoints() {
        QFETCH(QByteArray, file);
        const ListedPoints points = decodePoints(file, "p.csv");
        QCOMPARE(points.factors, (QStringList{"Mean", "Staff"}));
        QCOMPARE(points.rows, (Rows{{2.5, 1500}, {-0.125, 2}}));
    }

    void doubtfulFilesAreRefused_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray() << "is not a list of points";
        QTest::newRow("no names") << QByteArray("1,2\n3,4\n") << "is not a list of points";
        QTest::newRow("bare decimal commas")
            << QByteArray("A,B\n1,5,2\n") << "line 2: \"2\" stands in a column";
        QTest::newRow("thousands") << QByteArray("A,B\n\"1,500\",2\n")
                                   << "\"1,500\" may have decimals or thousands";
        QTest::newRow("other thousands") << QByteArray("A;B\n1.500;2,5\n") << "\"1.500\" may have decimals";
        QTest::newRow("gap") << QByteArray("A,B\n1,2\n\n3,\n") << "line 4: there is no value of B";
        QTest::newRow("date") << QByteArray("A;B\n1;2\n02.May;3\n") << "line 3: \"02.May\" is not a number";
        QTest::newRow("per cent") << QByteArray("A\n5%\n") << "\"5%\" is not a number";
        QTest::newRow("twice") << QByteArray("A,a\n1,2\n") << "two columns are named a";
        QTest::newRow("too many") << "A\n" + QByteArray("1\n").repeated(kMaxPoints + 1)
                                  << "at most 10000 points";
    }
    void doubtfulFilesAreRefused() {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusalOf([&] { decodePoints(file, "p.csv"); }), cause);
    }
};
GPSS_TEST(DesignTest)

} // namespace gpss::test

#include "design_test.moc"
