#include "engine/statistics/anova.h"
#include "tests/support/suite.h"

namespace gpss {
namespace {

constexpr double kNotRun = NAN;

/// What follows `name` on its line, with single blanks.
QString figuresOf(const VarianceAnalysis& analysis, const QString& name) {
    for (const std::string& line : analysis.lines) {
        if (const QString text = QString::fromStdString(line).simplified(); text.startsWith(name + ' '))
            return text.mid(name.size() + 1);
    }
    return "no such line";
}

} // namespace

class AnovaTest : public QObject {
    Q_OBJECT

private slots:
    void oneFactorGivesGpssWorldsFigures() {
        const std::array values = {84.639655, 87.058194, 94.073325, 1.608976, 2.739612, 6.337098};
        const auto result = anova({values, std::array{2, 3}}, 2, 1);
        QCOMPARE(figuresOf(result, "A"), "10844.768 1 10844.768 720.459 7.71");
        QCOMPARE(figuresOf(result, "Error"), "60.210 4 15.053");
        QCOMPARE(figuresOf(result, "1"), "3 88.590 84.640 94.073 ( 82.372, 94.809 )");
        QCOMPARE(QString::number(result.standardError, 'f', 6), "3.879765");
    }

    void oneFactorMayHaveMissingRuns() {
        // Replicates come first: groups (1, 3) and (5, 6, 7), with means 2 and 6 about 4.4.
        const auto result = anova({std::array{1., 5., 3., 6., kNotRun, 7.}, std::array{3, 2}}, 1, 1);
        QCOMPARE(figuresOf(result, "A"), "19.200 1 19.200 14.400 10.13");
        QCOMPARE(result.residuals.size(), 5U);
        QCOMPARE(result.residuals[0], -1);
    }

    void interactionsAreErrorUnlessModelled() {
        // 10 +- 3 (A) +- 2 (B) +- 1 (AB) +- 0.5 in eight runs: each sum of squares is 8 times the square.
        const std::array values = {5.5, 6.5, 7.5, 8.5, 9.5, 10.5, 15.5, 16.5};
        const std::array extents = {2, 2, 2};
        const auto full = anova({values, extents}, 3, 2);
        QCOMPARE(figuresOf(full, "A"), "72.000 1 72.000 144.000 7.71");
        QCOMPARE(figuresOf(full, "B"), "32.000 1 32.000 64.000 7.71");
        QCOMPARE(figuresOf(full, "AB"), "8.000 1 8.000 16.000 7.71");
        QCOMPARE(figuresOf(full, "Total"), "114.000 7");
        QCOMPARE(figuresOf(anova({values, extents}, 3, 1), "Error"), "10.000 5 2.000");

        const auto saturated = anova({values, extents}, 0, 3);
        QCOMPARE(saturated.standardError, 0);
        QCOMPARE(figuresOf(saturated, "C"), "2.000 1 2.000");
    }

    void aLatinSquareIsOrthogonal() {
        std::vector values(27, kNotRun);
        for (int a = 0; a < 3; ++a) {
            for (int b = 0; b < 3; ++b) // A adds -1, 0 or 1; the error is a second square of the same.
                values[9 * a + 3 * b + (a + b) % 3] = a + (a + 2 * b) % 3;
        }
        const auto result = anova({values, std::array{3, 3, 3}}, 0, 1);
        QCOMPARE(figuresOf(result, "A"), "6.000 2 3.000 1.000 19.00");
        QCOMPARE(result.standardError, std::sqrt(3));
    }

    void anUnbalancedDesignHasNoTest() {
        const auto result =
            anova({std::array{1., 2., 3., 5., 5., 6., 9., kNotRun}, std::array{2, 2, 2}}, 3, 1);
        QCOMPARE(result.standardError, 0);
        QCOMPARE(figuresOf(result, "A").split(' ').size(), 3);
        QCOMPARE(anova({std::array{kNotRun, kNotRun}, std::array{2}}, 0, 1).standardError, 0);
    }

    void effectsOfAFullDesign() {
        const auto result = effects({std::array{6., 8., 10., 16.}, std::array{2, 2}}, "I");
        QCOMPARE(figuresOf(result, "A"), "6.000 36.000 1 9.000 161.45");
        QCOMPARE(figuresOf(result, "B"), "4.000 16.000 1 4.000 161.45");
        QCOMPARE(figuresOf(result, "AB"), "2.000");
        QCOMPARE(figuresOf(result, "Error"), "4.000 1");
        QCOMPARE(figuresOf(result, "Grand Mean"), "10.000");
    }

    void effectsOfAHalfFractionAreAliased() {
        const std::array values = {6., kNotRun, kNotRun, 8., kNotRun, 10., 16., kNotRun};
        const auto result = effects({values, std::array{2, 2, 2}}, "i = abc");
        QCOMPARE(figuresOf(result, "A"), "= -BC 6.000 36.000 1");
        QCOMPARE(figuresOf(result, "C"), "= -AB -2.000 4.000 1"); // (8 + 10) / 2 - (6 + 16) / 2
    }

    void wrongArgumentsAreRefused() {
        const std::array values = {1., 2., 3., kNotRun};
        const std::array square = {2, 2};
        QVERIFY_THROWS_EXCEPTION(BadArgument, anova({values, square}, 3, 1));
        QVERIFY_THROWS_EXCEPTION(BadArgument, anova({values, square}, 0, 0));
        QVERIFY_THROWS_EXCEPTION(BadArgument, effects({values, square}, "I"));
        QVERIFY_THROWS_EXCEPTION(BadArgument, effects({values, square}, "I=ABC"));
        QVERIFY_THROWS_EXCEPTION(BadArgument, effects({values, std::array{4}}, "I"));
    }
};
GPSS_TEST(AnovaTest)

} // namespace gpss

#include "anova_test.moc"
