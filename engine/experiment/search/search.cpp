#include "engine/experiment/search/search.h"

#include "engine/experiment/search/judge.h"
#include "engine/experiment/search/scout.h"
#include "engine/experiment/search/standings.h"
#include "engine/experiment/search/trend.h"

#include <algorithm>
#include <numeric>

namespace gpss {
namespace {

// How far through the budget each phase goes. What a phase leaves unspent falls to the next.
constexpr double kEndOfSpread = 0.15;
constexpr double kEndOfFirstClimb = 0.35;
constexpr double kEndOfStages = 0.88;
constexpr int kRunsPerFactorToClimb = 25;
/// A grid that takes no more than this share of the budget is tried whole.
constexpr double kShareForWholeGrid = 0.4;

int confirmationsFor(const SearchSettings& settings) {
    const int runs =
        std::min(std::max(settings.leastConfirmations, settings.budget / 20), settings.budget / 8);
    return settings.budget < 10 ? 0 : std::max(runs, 2);
}

/// A point's depth is the number of its runs. All points use the same seeds in the same order, so points of
/// one depth differ by their factors rather than by luck. The search climbs at a small depth, where points
/// are cheap. Then, stage by stage, it doubles the depth of the best points and climbs on from them.
class Optimiser {
public:
    Optimiser(const SearchSpace& space, const SearchSettings& settings, const Evaluator& evaluate)
        : space_(space), settings_(settings), evaluate_(evaluate), scout_(space, settings.seed),
          allowance_(settings.budget - confirmationsFor(settings)) {}

    Ledger run() {
        spread();
        // A small budget must first get near a good point, and only then tell it from its neighbours.
        const int enough = kRunsPerFactorToClimb * static_cast<int>(space_.extents().size());
        if (enough <= share(kEndOfFirstClimb))
            climb(share(kEndOfFirstClimb), 0.6);
        else
            climb(std::min(enough, share(2 * kEndOfFirstClimb)), 0.3);
        int stages = 1;
        while ((firstDepth_ << (stages + 1)) <= allowance_ / 40)
            ++stages;
        for (; stages > 0; --stages) {
            const int runs = (share(kEndOfStages) - spent_) / stages;
            const int end = spent_ + runs;
            if (isContested())
                depth_ *= 2;
            promote(runs);
            vetLeaders(end);
            followTrend();
            climb(end, 0.25);
        }
        // A race that is soon decided leaves runs for looking further.
        for (int before = -1; before < spent_ && left() > 0;) {
            race();
            before = spent_;
            climb(spent_ + left() / 2, 0.25);
        }
        confirm();
        return std::move(ledger_);
    }

private:
    const SearchSpace& space_;
    const SearchSettings& settings_;
    const Evaluator& evaluate_;
    Scout scout_;
    Ledger ledger_;
    int allowance_; ///< the budget, less the confirming runs
    int spent_ = 0;
    int firstDepth_ = 1; ///< that of a point which has just been tried
    int depth_ = 1;      ///< that of the leaders
    bool isCancelled_ = false;
    bool hasFailedByChance_ = false;

    [[nodiscard]] int share(double part) const { return static_cast<int>(part * allowance_); }
    [[nodiscard]] int left() const { return isCancelled_ ? 0 : allowance_ - spent_; }
    [[nodiscard]] int depthOf(int point) const {
        const auto found = ledger_.find(point);
        return found == ledger_.end() ? 0 : found->second.depth();
    }

    void perform(const std::vector<RunRequested>& requests) {
        if (requests.empty() || isCancelled_)
            return;
        std::optional<std::vector<Trial>> trials = evaluate_(requests);
        isCancelled_ = !trials;
        for (std::size_t at = 0; trials && at < requests.size(); ++at) {
            PointRecord& record = ledger_[requests[at].point];
            hasFailedByChance_ |= (*trials)[at].empty() && record.depth() > 0 && !record.hasFailed;
            record.add(std::move((*trials)[at]), requests[at].index >= settings_.budget);
        }
        spent_ += static_cast<int>(requests.size());
    }

    void request(int point, int depth, std::vector<RunRequested>& requests) const {
        for (int index = depthOf(point); index < depth && std::ssize(requests) < left(); ++index)
            requests.push_back({point, index});
    }

    /// If the budget does not reach, the first points are served first.
    void deepen(const std::vector<int>& points, int depth) {
        std::vector<RunRequested> requests;
        for (const int point : points)
            request(point, depth, requests);
        perform(requests);
    }

    void spread() {
        constexpr int kGreatestFirstDepth = 4;
        const int size = space_.size();
        // The points of a list tell nothing of one another, so there is no use in leaving some out.
        const bool isTiny = size <= std::min(allowance_, 10);
        if (size > share(space_.isList() ? 1 : kShareForWholeGrid) && !isTiny) {
            deepen(scout_.spread(std::max(share(space_.isList() ? kEndOfStages : kEndOfSpread), 3)), 1);
            return;
        }
        std::vector<int> points(size);
        std::iota(points.begin(), points.end(), 0);
        depth_ = firstDepth_ = std::clamp(share(kEndOfSpread) / size, 1, kGreatestFirstDepth);
        deepen(points, depth_);
    }

    /// Whether more runs of the best points could change their order.
    [[nodiscard]] bool isContested() const {
        constexpr int kDepthThatShowsNoise = 4;
        if (depth_ < kDepthThatShowsNoise)
            return true;
        const Standings standings(ledger_, depth_);
        const std::vector<int>& order = standings.order();
        return order.size() < 2 || std::any_of(
                                       order.begin() + 1, order.end(),
                                       [&](int point) { return standings.hasChance(ledger_.at(point)); });
    }

    /// Each depth has a number of places, which its `runs` pay for. The best of the depth below take them.
    /// So when a leader stops abnormally, the next in line moves up.
    void promote(int runs) {
        constexpr int kLeastPlaces = 3;
        constexpr std::size_t kMostRegions = 30;
        for (int depth = 2 * firstDepth_; depth <= depth_; depth *= 2) {
            const Standings standings(ledger_, depth / 2);
            const std::vector<int>& order = standings.order();
            const auto places = static_cast<std::size_t>(std::max(kLeastPlaces, runs * 5 / 4 / depth));
            std::vector<int> points = order;
            points.resize(std::min(places, points.size()));
            for (const int best : scout_.regionalBests(order, std::min(places / 4, kMostRegions)))
                if (std::ranges::find(points, best) == points.end())
                    points.push_back(best);
            if (depth > 2 * firstDepth_) {
                std::erase_if(points, [&](int point) {
                    return point != order.front() && !standings.hasChance(ledger_.at(point));
                });
            }
            deepen(points, depth);
        }
    }

    /// Once some point has stopped abnormally after runs that ended well, a winner needs many runs to be
    /// trusted.
    [[nodiscard]] int trustedDepth() const {
        constexpr int kLeastDepth = 4;
        return std::max(kLeastDepth, hasFailedByChance_ ? allowance_ / 40 : 0);
    }

    /// A leader that would fail sooner or later must not keep the sound points from their runs.
    void vetLeaders(int end) {
        if (!hasFailedByChance_)
            return;
        const Standings standings(ledger_, depth_);
        for (const int point : standings.order()) {
            const PointRecord& record = ledger_.at(point);
            while (!record.hasFailed && record.depth() < trustedDepth() && spent_ < end && left() > 0)
                deepen({point}, std::min(trustedDepth(), record.depth() * 3 / 2 + 1));
            if (!record.hasFailed)
                return;
        }
    }

    /// Whether a point is new, or has fewer runs than the leaders and still a chance against them.
    [[nodiscard]] bool isOpen(const Standings& standings, int point) const {
        const auto found = ledger_.find(point);
        return found == ledger_.end() ||
               (found->second.depth() < depth_ && standings.hasChance(found->second));
    }

    /// Doubles the points' runs from `depth` to that of the leaders, for as long as they have a chance.
    void screen(std::vector<int> points, int depth, const Standings& standings) {
        for (; depth <= depth_; depth *= 2) {
            deepen(points, depth);
            std::erase_if(points, [&](int point) { return !isOpen(standings, point); });
        }
    }

    void followTrend() {
        const Standings standings(ledger_, depth_);
        std::vector<int> points = pointsByTrend(space_, ledger_, standings.order());
        std::erase_if(points,
                      [&](int point) { return ledger_.contains(point) && ledger_.at(point).hasFailed; });
        screen(points, std::max(firstDepth_, depth_ / 4), standings);
    }

    /// Tries new points until `end` runs are spent.
    void climb(int end, double farShare) {
        constexpr int kLeastBatch = 8;
        constexpr int kRoundsPerTrend = 4;
        int costOfPoint = std::max(1, depth_ / 2);
        for (int round = 1; spent_ < end && left() > 0; ++round) {
            const int batch = std::min(std::max(kLeastBatch, allowance_ / 100), end - spent_);
            const int count = std::max(batch / costOfPoint, std::min(batch, 2));
            const Standings standings(ledger_, depth_);
            const std::vector<int> field =
                depth_ == firstDepth_ ? standings.order() : Standings(ledger_, firstDepth_).order();
            const std::vector<int> points =
                scout_.suggest(count, standings.order().empty() ? field : standings.order(), field, farShare,
                               [&](int point) { return isOpen(standings, point); });
            if (points.empty())
                return;
            const int before = spent_;
            screen(points, firstDepth_, standings);
            costOfPoint = std::max(1, (spent_ - before) / static_cast<int>(points.size()));
            if (round % kRoundsPerTrend == 0 || allowance_ < 100 * kLeastBatch / kRoundsPerTrend)
                followTrend();
        }
    }

    [[nodiscard]] bool isTied(int first, int second) const {
        constexpr int kRunsThatShowATie = 8;
        const PointRecord& one = ledger_.at(first);
        const PointRecord& other = ledger_.at(second);
        const FigureSample gap = differenceOf(one.trials, other.trials, 0);
        return gap.count >= kRunsThatShowATie && gap.mean == 0 && gap.squares == 0;
    }

    /// Gives runs to the winner and to the points that cannot be told from it, until there are none.
    void race() {
        while (left() > 0) {
            SearchVerdict verdict = judge(ledger_, space_, settings_.confidence);
            if (!verdict.point)
                return;
            const int winner = *verdict.point;
            if (verdict.meetsLimits())
                std::erase_if(verdict.rivals, [&](int rival) { return isTied(winner, rival); });
            const int depth = depthOf(winner);
            const bool isSure =
                (verdict.compliance == Compliance::Met || verdict.compliance == Compliance::Missed) &&
                depth >= trustedDepth();
            if (isSure && verdict.rivals.empty())
                return;
            const bool isAhead = isSure && depthOf(verdict.rivals.front()) < depth;
            const int target = isAhead ? depth : depth + (depth < depth_ ? depth : std::max(1, depth / 4));
            std::vector<RunRequested> requests;
            request(winner, target, requests);
            for (std::size_t place = 0; place < verdict.rivals.size(); ++place) {
                if (place > 1 && std::ssize(requests) > left() / 3)
                    break;
                const int rival = verdict.rivals[place];
                request(rival, std::min(target, 2 * depthOf(rival)), requests);
            }
            perform(requests);
        }
    }

    /// The runs come in parts, so that some remain for the next point if the winner fails them.
    void confirm() {
        const int runs = confirmationsFor(settings_);
        const int part = std::max(2, runs / (hasFailedByChance_ ? 8 : 3));
        for (int made = 0; made < runs && !isCancelled_;) {
            const std::optional<int> winner = judge(ledger_, space_, settings_.confidence).point;
            if (!winner)
                return;
            const int first = settings_.budget + static_cast<int>(ledger_.at(*winner).confirmations.size());
            std::vector<RunRequested> requests(runs - made < 2 * part ? runs - made : part);
            for (int at = 0; at < std::ssize(requests); ++at)
                requests[at] = {*winner, first + at};
            perform(requests);
            made += static_cast<int>(requests.size());
        }
    }
};

} // namespace

Ledger searchFor(const SearchSpace& space, const SearchSettings& settings, const Evaluator& evaluate) {
    return Optimiser(space, settings, evaluate).run();
}

} // namespace gpss
