#include "engine/experiment/search/judge.h"

#include "engine/statistics/quantiles.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

namespace gpss {
namespace {

/// Fewer runs prove nothing.
constexpr int kLeastRuns = 3;
/// Many points have only a few runs, and some of them look good by luck. So they need more proof.
constexpr double kLevelForFewRuns = 0.998;

/// A point that never stopped abnormally, and has a value of every figure.
struct Contender {
    int point = 0;
    const PointRecord* record = nullptr;
    std::vector<FigureSample> figures = {}; ///< from all its runs
    Compliance compliance = Compliance::Met;
    double violation = 0;

    [[nodiscard]] int depth() const { return record->depth(); }
    [[nodiscard]] bool meetsLimits() const { return compliance <= Compliance::ProbablyMet; }
};

/// By how much a figure of one point exceeds that of another.
struct Gap {
    double mean = 0;
    double halfWidth = 0;
};

class Judge {
public:
    Judge(const Ledger& ledger, double confidence) : level_(confidence / 100) {
        for (const auto& [point, record] : ledger)
            if (!record.hasFailed && !record.trials.empty())
                admit(point, record);
        std::ranges::stable_sort(contenders_, std::greater(), &Contender::depth);
        for (Contender& contender : contenders_)
            contender.compliance = complianceOf(contender);
    }

    /// Null if there is no contender.
    const Contender* winner() {
        const Contender* chosen = bestWithin(Compliance::Met);
        chosen = chosen != nullptr ? chosen : bestWithin(Compliance::ProbablyMet);
        // A confirmed point keeps its title unless it misses a limit. To choose again by the confirming runs
        // would spoil their interval.
        const Contender* confirmed = nullptr;
        for (const Contender& each : contenders_) {
            if (!each.record->confirmations.empty() && (each.meetsLimits() || chosen == nullptr) &&
                (confirmed == nullptr || each.violation < confirmed->violation)) {
                confirmed = &each;
            }
        }
        chosen = confirmed != nullptr ? confirmed : chosen;
        return chosen != nullptr ? chosen : bestWithin(Compliance::Missed);
    }

    std::vector<int> rivalsOf(const Contender& best) {
        constexpr std::size_t kPooledPoints = 9;
        std::vector<PooledVariance> usual(best.figures.size());
        for (std::size_t at = 0; at < std::min(kPooledPoints, contenders_.size()); ++at)
            for (std::size_t figure = 0; figure < usual.size() && &contenders_[at] != &best; ++figure)
                usual[figure].add(differenceOf(contenders_[at].record->trials, best.record->trials, figure));

        std::vector<std::tuple<double, int, double, int>> rivals;
        for (const Contender& other : contenders_) {
            if (&other == &best || other.compliance == Compliance::Missed)
                continue;
            // Any point that may meet the limits rivals one that does not, whatever it costs.
            const Gap cost = best.meetsLimits() ? gapOf(other, best, 0, usual[0]) : Gap{.mean = -1};
            bool isRival = cost.mean - cost.halfWidth <= 0;
            // The most promising rival is the one that would save most, if it is likely to prove its limits.
            double promise = std::max(0.0, -cost.mean - cost.halfWidth / 2);
            for (std::size_t figure = 1; isRival && figure < usual.size(); ++figure) {
                const Gap gap = gapOf(other, best, figure, usual[figure]);
                const FigureSample& own = best.figures[figure];
                isRival = own.mean + gap.mean - gap.halfWidth <= 0;
                const double margin = 1.5 * own.standardError();
                if (const double doubt = std::hypot(gap.halfWidth / 2, margin / 2); doubt > 0)
                    promise *= std::erfc((own.mean + gap.mean + margin) / doubt / std::numbers::sqrt2) / 2;
            }
            if (isRival)
                rivals.emplace_back(-promise, -other.depth(), cost.mean, other.point);
        }
        std::ranges::sort(rivals);
        std::vector<int> points;
        points.reserve(rivals.size());
        for (const auto& [promise, depth, gap, point] : rivals)
            points.push_back(point);
        return points;
    }

private:
    double level_;
    std::vector<Contender> contenders_; ///< those with the most runs first
    std::map<std::pair<double, int>, double> quantiles_;

    void admit(int point, const PointRecord& record) {
        Contender contender{point, &record};
        for (std::size_t figure = 0; figure < record.trials.front().size(); ++figure) {
            FigureSample& sample = contender.figures.emplace_back(sampleOf(record.trials, figure));
            for (const Trial& trial : record.confirmations)
                sample.add(trial[figure]);
            if (sample.count == 0)
                return;
            contender.violation += figure == 0 ? 0 : std::max(0.0, sample.mean);
        }
        contenders_.push_back(std::move(contender));
    }

    double quantile(double probability, int freedom) {
        const auto [known, isNew] = quantiles_.try_emplace({probability, freedom});
        if (isNew)
            known->second = studentQuantile(probability, freedom);
        return known->second;
    }

    Compliance complianceOf(const FigureSample& excess, double probability) {
        const bool isInside = excess.mean <= 0;
        if (excess.count >= kLeastRuns &&
            std::abs(excess.mean) >= quantile(probability, excess.freedom()) * excess.standardError()) {
            return isInside ? Compliance::Met : Compliance::Missed;
        }
        return isInside ? Compliance::ProbablyMet : Compliance::ProbablyMissed;
    }

    Compliance complianceOf(const Contender& contender) {
        const bool isShallow = 4 * contender.depth() < contenders_.front().depth();
        Compliance worst = Compliance::Met;
        for (std::size_t figure = 1; figure < contender.figures.size(); ++figure) {
            const FigureSample& excess = contender.figures[figure];
            worst = std::max(worst, complianceOf(excess, isShallow && excess.mean <= 0
                                                             ? std::max(level_, kLevelForFewRuns)
                                                             : level_));
            const FigureSample fresh = sampleOf(contender.record->confirmations, figure);
            if (complianceOf(fresh, level_) == Compliance::Missed)
                worst = std::max(worst, Compliance::ProbablyMissed);
        }
        return worst;
    }

    static double costOver(const Contender& contender, const Contender& base) {
        const FigureSample gap = differenceOf(contender.record->trials, base.record->trials, 0);
        return gap.count > 0 ? gap.mean : contender.figures[0].mean - base.figures[0].mean;
    }

    bool isSurelyCheaper(const Contender& contender, const Contender& base) {
        const FigureSample gap = differenceOf(contender.record->trials, base.record->trials, 0);
        return gap.count >= kLeastRuns &&
               gap.mean + quantile(std::max(level_, kLevelForFewRuns), gap.freedom()) * gap.standardError() <
                   0;
    }

    /// A point with under half the runs of the others has already lost to them, or has yet to prove itself.
    const Contender* bestWithin(Compliance worst) {
        const Contender* best = nullptr;
        int greatestDepth = 0;
        for (const Contender& each : contenders_) {
            if (each.compliance > worst || (best != nullptr && 2 * each.depth() < greatestDepth &&
                                            !(worst == Compliance::Met && isSurelyCheaper(each, *best)))) {
                continue;
            }
            greatestDepth = std::max(greatestDepth, each.depth());
            if (best == nullptr || each.violation < best->violation ||
                (each.violation == best->violation && costOver(each, *best) < 0)) {
                best = &each;
            }
        }
        return best;
    }

    /// A few runs say little of their variance, so they borrow from the `usual` one.
    Gap gapOf(const Contender& other, const Contender& base, std::size_t figure,
              const PooledVariance& usual) {
        constexpr int kEnoughRuns = 8;
        const FigureSample gap = differenceOf(other.record->trials, base.record->trials, figure);
        const int borrowed = std::clamp(kEnoughRuns - gap.count, 0, usual.freedom);
        const int freedom = gap.freedom() + borrowed;
        if (gap.count == 0 || freedom == 0)
            return {gap.count == 0 ? 0 : gap.mean, std::numeric_limits<double>::infinity()};
        const double variance = (gap.squares + borrowed * usual.value()) / freedom;
        return {gap.mean, quantile(0.5 + level_ / 2, freedom) * std::sqrt(variance / gap.count)};
    }
};

bool hasLookedAround(const Ledger& ledger, const SearchSpace& space, int point) {
    constexpr std::ptrdiff_t kLeastPointsPerFactor = 15;
    constexpr std::ptrdiff_t kAmplePointsPerFactor = 60;
    if (std::ssize(ledger) == space.size() || space.isList())
        return std::ssize(ledger) == space.size();
    const std::ptrdiff_t perFactor = std::ssize(ledger) / std::ssize(space.extents());
    return perFactor >= kAmplePointsPerFactor ||
           (perFactor >= kLeastPointsPerFactor &&
            std::ranges::all_of(space.neighboursOf(point), [&](int next) { return ledger.contains(next); }));
}

} // namespace

SearchVerdict judge(const Ledger& ledger, const SearchSpace& space, double confidence) {
    Judge bench(ledger, confidence);
    const Contender* best = bench.winner();
    if (best == nullptr)
        return {.point = std::nullopt, .lacksRuns = std::ssize(ledger) < space.size()};
    const bool isConfirmed = best->record->confirmations.size() > 1;
    const bool isSettled = best->compliance == Compliance::Met || best->compliance == Compliance::Missed;
    return {.point = best->point,
            .compliance = best->compliance,
            .isConfirmed = isConfirmed,
            .rivals = bench.rivalsOf(*best),
            .lacksRuns = !isConfirmed || !isSettled || !hasLookedAround(ledger, space, best->point)};
}

} // namespace gpss
