#include "engine/statistics/least_squares.h"
#include "tests/support/suite.h"

#include <cmath>

namespace gpss::test {

class LeastSquaresTest : public QObject {
    Q_OBJECT

private slots:
    // With x = 1..4, Sxx = 5 and Sxy = 7, so the slope is 1.4 and its variance 1/5.
    void aLineIsTheTextbooks() {
        const LeastSquares line({{1, 1, 1, 1}, {1, 2, 3, 4}});
        const LinearFit fit = line.fit(std::vector<double>{2, 3, 5, 6});
        QCOMPARE(fit.coefficients[0], 0.5);
        QCOMPARE(fit.coefficients[1], 1.4);
        QCOMPARE(fit.residualSquares, 0.2);
        QCOMPARE(line.varianceFactor(0), 1.5);
        QCOMPARE(line.varianceFactor(1), 0.2);
        QVERIFY(line.aliased().empty());
    }

    void lateColumnsAreNamedAsSumsOfEarlyOnes() {
        const LeastSquares squares(
            {{1, 1, 1, 1}, {1, 2, 3, 4}, {0, 0, 0, 0}, {-997, -1997, -2997, -3997}, {1, 4, 9, 16}});
        QCOMPARE(squares.rank(), 3U);
        QCOMPARE(squares.aliased().size(), 2U);
        QVERIFY(squares.isAliased(2) && squares.aliased()[0].parts.empty());
        const AliasedColumn& sum = squares.aliased()[1];
        QCOMPARE(sum.column, 3U);
        QCOMPARE(sum.parts.size(), 2U);
        QVERIFY(std::abs(sum.parts[0].weight - 3) < 1e-8 && std::abs(sum.parts[1].weight + 1000) < 1e-8);
        const LinearFit fit = squares.fit(std::vector<double>{3, 9, 19, 33});
        QCOMPARE(fit.coefficients[3], 0.0);
        QCOMPARE(fit.coefficients[4], 2.0);
    }
};
GPSS_TEST(LeastSquaresTest)

} // namespace gpss::test

#include "least_squares_test.moc"
