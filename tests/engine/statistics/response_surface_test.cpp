#include "engine/statistics/response_surface.h"
#include "tests/support/suite.h"

namespace gpss {

/// The expected figures are those of GPSS World's journals, except where a comment gives the theory's.
class ResponseSurfaceTest : public QObject {
    Q_OBJECT

    using Outcome = SurfaceFit::Outcome;

    /// The corners, three centres, and then the centres of the faces, as a generated experiment runs them.
    static SurfaceData square(double a, double b, double half, std::size_t runs,
                              double (*yield)(double, double)) {
        constexpr std::array kA{-1, -1, 1, 1, 0, 0, 0, 1, -1, 0, 0};
        constexpr std::array kB{-1, 1, -1, 1, 0, 0, 0, 0, 0, 1, -1};
        SurfaceData data{.centre = {a, b}, .halfWidths = {half, half}};
        for (std::size_t i = 0; i < runs; ++i) {
            const std::vector factors{a + half * kA[i], b + half * kB[i]};
            data.runs.push_back({factors, yield(factors[0], factors[1])});
        }
        return data;
    }

    static double hill(double a, double b) { return 100 - (a - 160) * (a - 160) - (b - 20) * (b - 20); }

    static QString journalOf(const SurfaceFit& fit) {
        QString text;
        for (const std::string& line : fit.lines)
            text += QString::fromStdString(line).trimmed() + '|';
        return text;
    }

private slots:
    void oneFactorNeedsNoFaces() {
        const SurfaceFit fit =
            fitSurface({{{{1}, -235}, {{15}, -1185}, {{8}, -130}, {{8}, -120}, {{8}, -140}}, {8}, {7}});
        QCOMPARE(journalOf(fit),
                 "Using Model:|Y = -344.694 +121.531 A|-11.8367 A^2|Predicted optimum yield is -32.7478.|"
                 "Optimum is in the local Experimental Region.|RSM_FitSurfaceToData() returns 4.|");
        QCOMPARE(fit.best.yield, -120.0);
    }

    void twoFactorsNeedTheFaces() {
        constexpr std::array kYields{18.22551289945841, 136964.3863092437, 136964.3701514788,
                                     136964.383721333,  136964.3831910566, 136964.3660074025,
                                     136964.3861215226, 136964.3763112761, 136964.3788511977,
                                     136964.3821613416, 136964.3768871985};
        SurfaceData data = square(30, 30, 20, 11, hill);
        for (std::size_t i = 0; i < kYields.size(); ++i)
            data.runs[i].yield = kYields[i];
        const SurfaceFit fit = fitSurface(data);
        // GPSS World prints -118909 and 8844.44, which do not give its own optimum.
        QVERIFY2(journalOf(fit).contains(
                     "Y = -82419.8 +6411.84 A +6411.84 B|-85.5913 A B|-45.0481 A^2 -45.0481 B^2|"
                     "Predicted optimum yield is 151585.|"),
                 qPrintable(journalOf(fit)));
        QCOMPARE(fit.outcome, Outcome::OptimumInside);
        QVERIFY(std::abs(fit.optimum.factors[0] - 36.49568293820) < 1e-9);
        QVERIFY(std::abs(fit.optimum.factors[1] - 36.49577118177) < 1e-9);
        data.runs.resize(7);
        QCOMPARE(fitSurface(data).outcome, Outcome::NoFit);
    }

    void aFarHillGivesAStepAndThenItsTop() {
        QCOMPARE(fitSurface(square(1, 1, 1, 7, hill)).outcome, Outcome::NoFit);
        const SurfaceFit away = fitSurface(square(1, 1, 1, 11, hill));
        QCOMPARE(away.outcome, Outcome::OptimumOutside);
        QCOMPARE(away.step[0], 2.0);
        QVERIFY(std::abs(away.step[1] - 0.23899) < 5e-6);
        const SurfaceFit top = fitSurface(square(160, 20, 1, 11, hill));
        QCOMPARE(top.outcome, Outcome::OptimumInside);
        // This is the hill's formula, multiplied out.
        QVERIFY2(journalOf(top).contains(
                     "Y = -25900 +320 A +40 B|+0 A B|-1 A^2 -1 B^2|Predicted optimum yield is 100.|"),
                 qPrintable(journalOf(top)));
    }

    void aPlaneGivesADirectionEitherWay() {
        SurfaceData data = square(10, 10, 2, 11, [](double a, double b) { return 5 + a - 4 * b; });
        const SurfaceFit up = fitSurface(data);
        QCOMPARE(up.outcome, Outcome::Direction);
        QCOMPARE(up.step[0], 1.0);
        QCOMPARE(up.step[1], -4.0);
        QCOMPARE(up.best.factors, std::vector({12.0, 8.0}));
        data.isMaximum = false;
        QCOMPARE(fitSurface(data).step[1], 4.0);
        QCOMPARE(fitSurface(data).best.factors, std::vector({8.0, 12.0}));
    }

    void noOptimumOfTheWrongKindIsOffered() {
        SurfaceData data = square(160, 20, 1, 11, hill);
        data.isMaximum = false;
        QCOMPARE(fitSurface(data).outcome, Outcome::NoFit);
        QCOMPARE(fitSurface(square(0, 0, 1, 11, [](double a, double b) { return a * a - b * b; })).outcome,
                 Outcome::NoFit);
        QCOMPARE(fitSurface(square(0, 0, 1, 11, [](double, double) { return 7.0; })).outcome, Outcome::NoFit);
        QCOMPARE(fitSurface(square(0, 0, 1, 1, hill)).outcome, Outcome::NoFit);
    }
};
GPSS_TEST(ResponseSurfaceTest)

} // namespace gpss

#include "response_surface_test.moc"
