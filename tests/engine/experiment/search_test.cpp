// The search by itself, on costs whose best points are known from formulas.

#include "engine/experiment/experiment.h"
#include "engine/experiment/search/judge.h"
#include "engine/experiment/search/search.h"
#include "tests/support/suite.h"

#include <cmath>
#include <set>

namespace gpss::test {

class SearchTest : public QObject {
    Q_OBJECT

    using Values = std::vector<double>;
    /// A run's trial, from the factors' values and a noise with a deviation of 1.
    using Formula = std::function<Trial(const Values& factors, double noise)>;

    struct Found {
        SearchVerdict verdict;
        Values values;
        Ledger ledger;
        int runs = 0;
        bool repeatsARun = false;
    };

    static double noiseOf(unsigned first, unsigned second) {
        std::uint64_t bits = (std::uint64_t{first} << 32U) + second + 1;
        for (int round = 0; round < 3; ++round)
            bits = (bits ^ (bits >> 31U)) * 0xBF58'476D'1CE4'E5B9U;
        return std::sqrt(12.0) * (static_cast<double>(bits >> 11U) / 0x1p53 - 0.5);
    }

    static Found search(const QStringList& ranges, int budget, unsigned seed, const Formula& formula) {
        Experiment grid;
        std::vector<Values> levels;
        for (const QString& range : ranges)
            grid.factors.push_back({"F", levels.emplace_back(parseValues(range))});
        const SearchSpace space(levels);
        Found found;
        std::set<std::pair<int, int>> made;
        found.ledger = searchFor(space, {.budget = budget, .seed = seed}, [&](const auto& requests) {
            std::vector<Trial> trials;
            for (const auto& [point, index] : requests) {
                ++found.runs;
                found.repeatsARun |= !made.emplace(point, index).second;
                // A part of the noise is common to all points with that seed.
                const unsigned stream = seed * 1'000'000 + index;
                trials.push_back(formula(grid.valuesAt(point),
                                         0.6 * noiseOf(stream, 0) + 0.8 * noiseOf(stream, point + 1)));
            }
            return std::optional(trials);
        });
        found.verdict = judge(found.ledger, space, 95);
        found.values = grid.valuesAt(found.verdict.point.value_or(0));
        return found;
    }

    /// The cost in tests/models/cases/cheapest.gps, by the formulas of M/M/c/K.
    static double stationCost(const Values& factors) {
        const double staff = factors[0];
        double weight = 1;
        double total = 1;
        double waiting = 0;
        for (int present = 1; present <= staff + factors[1]; ++present) {
            weight *= factors[2] / 2 / std::min<double>(present, staff);
            total += weight;
            waiting += std::max(0.0, present - staff) * weight;
        }
        return staff * (1 + 300 / std::pow(factors[2], 2)) + 0.2 * factors[1] +
               (1.5 * waiting + 30 * weight) / total;
    }

    static double distanceFrom(const Values& factors, double centre) {
        double squares = 0;
        for (const double value : factors)
            squares += std::pow(value - centre, 2);
        return std::sqrt(squares);
    }

private slots:
    void theCheapestStationIsFound() {
        QVERIFY(std::abs(stationCost({6, 3, 12}) - 24.86) < 0.005);
        for (unsigned seed = 1; seed <= 3; ++seed) {
            const Found found =
                search({"1:15", "0:39", "8,4,12,6,10"}, 400, seed, [](const Values& x, double noise) {
                    return Trial{stationCost(x) * (1 + 0.01 * noise)};
                });
            QVERIFY(stationCost(found.values) < 1.02 * 24.86);
            QVERIFY(found.verdict.isConfirmed);
        }
    }

    void aNarrowBasinBeatsAWideOne() {
        const Found found = search({"0:999", "0:999"}, 600, 1, [](const Values& x, double noise) {
            return Trial{std::min(20 + distanceFrom(x, 250) / 200, 15 + distanceFrom(x, 800) / 20) +
                         0.1 * noise};
        });
        QVERIFY(distanceFrom(found.values, 800) < 10);
    }

    void plateausAreCrossedInAHugeGrid() {
        const Found found = search({"1:1000", "1:1000", "1:1000"}, 500, 1, [](const Values& x, double) {
            return Trial{std::floor(distanceFrom(x, 700) / 60)};
        });
        QVERIFY(distanceFrom(found.values, 700) < 60);
    }

    // The least of x + 4y with xy >= 144 is 48, at 24 and 6.
    void aLimitThatBindsIsKept() {
        for (unsigned seed = 1; seed <= 3; ++seed) {
            const Found found = search({"1:60", "1:60"}, 600, seed, [](const Values& x, double noise) {
                return Trial{x[0] + 4 * x[1], 144 / x[0] / x[1] * (1 + 0.03 * noise) - 1};
            });
            QVERIFY(found.verdict.meetsLimits());
            QVERIFY(found.values[0] * found.values[1] >= 144);
            QVERIFY(found.values[0] + 4 * found.values[1] <= 50);
        }
    }

    void ifNoPointMeetsTheLimitTheNearestIsGiven() {
        const Found found = search({"1:20"}, 200, 1, [](const Values& x, double noise) {
            return Trial{x[0], 1 + std::abs(x[0] - 13) + 0.1 * noise};
        });
        QCOMPARE(found.verdict.compliance, Compliance::Missed);
        QCOMPARE(found.values, Values{13});
    }

    void aPointThatSometimesStopsAbnormallyNeverWins() {
        const Found found = search({"1:30"}, 600, 1, [](const Values& x, double noise) {
            return x[0] < 4 || (x[0] < 10 && noise > 0.9) ? Trial() : Trial{x[0]};
        });
        QCOMPARE(found.values, Values{10});
        QVERIFY(found.verdict.isConfirmed);
        QVERIFY(!search({"1:30"}, 100, 1, [](const Values&, double) { return Trial(); }).verdict.point);
    }

    void equalPointsAreRivalsAndWorseOnesAreNot() {
        const Found found =
            search({"1:6"}, 300, 1, [](const Values& x, double) { return Trial{std::abs(x[0] - 3.5)}; });
        std::set<int> named(found.verdict.rivals.begin(), found.verdict.rivals.end());
        named.insert(*found.verdict.point);
        QCOMPARE(named, (std::set{2, 3}));
        QVERIFY(!found.verdict.lacksRuns);
        QVERIFY(found.runs < 150);
    }

    void everyBudgetIsKeptAndASmallOneIsCalledSo() {
        for (const int budget : {1, 2, 3, 5, 9, 10, 11, 17, 30}) {
            for (const char* range : {"1:2", "1:5", "1:500"}) {
                const Found found = search({range, range}, budget, 1, [](const Values& x, double noise) {
                    return Trial{x[0] + x[1] + noise, noise - x[0]};
                });
                QVERIFY(found.runs <= budget && !found.repeatsARun && found.verdict.point);
                QVERIFY(found.verdict.lacksRuns || (budget >= 10 && qstrcmp(range, "1:500") != 0));
            }
        }
    }

    // All points are equal, so the winner is only the luckiest. Its own runs would put it well under 0.
    void theConfirmingRunsAreNotBiased() {
        FigureSample searching;
        FigureSample confirming;
        for (unsigned seed = 1; seed <= 40; ++seed) {
            const Found found =
                search({"1:20"}, 80, seed, [](const Values&, double noise) { return Trial{noise}; });
            const PointRecord& winner = found.ledger.at(*found.verdict.point);
            searching.add(sampleOf(winner.trials, 0).mean);
            confirming.add(sampleOf(winner.confirmations, 0).mean);
        }
        QVERIFY(searching.mean < -0.25);
        QVERIFY(std::abs(confirming.mean) < 0.15); // three standard errors of 400 runs
    }
};
GPSS_TEST(SearchTest)

} // namespace gpss::test

#include "search_test.moc"
