#include "engine/experiment/search/trend.h"

#include "engine/statistics/least_squares.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gpss {
namespace {

using Position = SearchSpace::Position;

struct Observation {
    double distance = 0;
    Position position;
    const PointRecord* record = nullptr;
};

/// A quadratic surface for the cost, and one for each limit. They are fitted to first runs alone, because a
/// point has more runs only if it was lucky or good.
class Surfaces {
public:
    explicit Surfaces(std::span<const Observation> nearby)
        : centre_(nearby.front().position), low_(centre_), high_(centre_) {
        std::vector<std::vector<double>> columns(termsAt(centre_).size());
        for (const Observation& each : nearby) {
            const std::vector<double> terms = termsAt(each.position);
            for (std::size_t term = 0; term < terms.size(); ++term)
                columns[term].push_back(terms[term]);
            for (std::size_t axis = 0; axis < centre_.size(); ++axis) {
                low_[axis] = std::min(low_[axis], each.position[axis] - 1);
                high_[axis] = std::max(high_[axis], each.position[axis] + 1);
            }
        }
        const LeastSquares squares(columns);
        for (std::size_t figure = 0; figure < nearby.front().record->trials.front().size(); ++figure) {
            std::vector<double> values;
            values.reserve(nearby.size());
            for (const Observation& each : nearby)
                values.push_back(each.record->trials.front()[figure]);
            coefficients_.push_back(squares.fit(values).coefficients);
        }
    }

    static std::size_t termCount(std::size_t axes) {
        return 1 + 2 * axes + (axes <= kMostAxesWithProducts ? axes * (axes - 1) / 2 : 0);
    }

    /// The first seed may favour every point, so the limits are moved to where the leaders' later runs put
    /// them, and then inwards by `caution` standard errors.
    void calibrate(const std::vector<Observation>& leaders, double caution) {
        shifts_.assign(coefficients_.size(), 0);
        for (std::size_t figure = 1; figure < coefficients_.size(); ++figure) {
            FigureSample misses;
            PooledVariance noise;
            for (const Observation& leader : leaders) {
                const FigureSample own = sampleOf(leader.record->trials, figure);
                misses.add(own.mean - valueOf(figure, termsAt(leader.position)));
                noise.add(own);
            }
            shifts_[figure] =
                misses.mean + caution * std::sqrt(noise.value() / leaders.front().record->depth());
        }
    }

    /// Goes downhill from the centre, by steps of one factor or two, which halve when none helps.
    [[nodiscard]] Position lowest(const SearchSpace& space) const {
        constexpr int kMostSteps = 200;
        Position best = centre_;
        int step = 1;
        for (std::size_t axis = 0; axis < best.size(); ++axis)
            step = std::max(step, (high_[axis] - low_[axis]) / 4);
        for (int steps = 0; step > 0 && steps < kMostSteps; ++steps) {
            const Position next = bestMove(space, best, step);
            step = next == best ? step * 2 / 3 : step;
            best = next;
        }
        return best;
    }

private:
    static constexpr std::size_t kMostAxesWithProducts = 6;

    Position centre_;
    Position low_; ///< The surfaces are trusted only one step beyond the points that they were fitted to.
    Position high_;
    std::vector<std::vector<double>> coefficients_; ///< by figure
    std::vector<double> shifts_;

    [[nodiscard]] std::vector<double> termsAt(const Position& position) const {
        std::vector<double> terms{1};
        terms.reserve(termCount(position.size()));
        for (std::size_t axis = 0; axis < position.size(); ++axis)
            terms.push_back(position[axis] - centre_[axis]);
        for (std::size_t axis = 1; axis <= position.size(); ++axis)
            for (std::size_t other = position.size() <= kMostAxesWithProducts ? 1 : axis; other <= axis;
                 ++other)
                terms.push_back(terms[axis] * terms[other]);
        return terms;
    }

    [[nodiscard]] double valueOf(std::size_t figure, const std::vector<double>& terms) const {
        return std::inner_product(terms.begin(), terms.end(), coefficients_[figure].begin(), 0.0);
    }

    /// The violation of the limits, then the cost.
    [[nodiscard]] std::pair<double, double> meritAt(const Position& position) const {
        const std::vector<double> terms = termsAt(position);
        double violation = 0;
        for (std::size_t figure = 1; figure < coefficients_.size(); ++figure)
            violation += std::max(0.0, valueOf(figure, terms) + shifts_[figure]);
        return {violation, valueOf(0, terms)};
    }

    [[nodiscard]] Position bestMove(const SearchSpace& space, const Position& from, int step) const {
        Position best = from;
        std::pair<double, double> least = meritAt(from);
        const auto consider = [&](std::size_t axis, int own, std::size_t other, int others) {
            Position to = from;
            to[axis] += own;
            to[other] += others;
            for (const std::size_t moved : {axis, other}) {
                to[moved] = std::clamp(to[moved], std::max(low_[moved], 0),
                                       std::min(high_[moved], space.extents()[moved] - 1));
            }
            if (const std::pair<double, double> merit = meritAt(to); merit < least) {
                least = merit;
                best = std::move(to);
            }
        };
        for (std::size_t axis = 0; axis < from.size(); ++axis) {
            for (const int own : {-step, step}) {
                consider(axis, own, axis, 0);
                // Along a limit, a step in one factor must be made up for by a step of some size in another.
                for (std::size_t other = 0; other < from.size(); ++other)
                    for (int size = step; other != axis && size > 0; size = size * 2 / 3)
                        for (const int others : {-size, size})
                            consider(axis, own, other, others);
            }
        }
        return best;
    }
};

} // namespace

std::vector<int> pointsByTrend(const SearchSpace& space, const Ledger& ledger,
                               const std::vector<int>& leaders) {
    constexpr std::size_t kCalibratingLeaders = 6;
    constexpr std::size_t kMostAxes = 12;
    if (leaders.empty() || space.isList() || space.extents().size() > kMostAxes)
        return {};
    const Position centre = space.positionOf(leaders.front());
    std::vector<Observation> nearby;
    for (const auto& [point, record] : ledger) {
        if (record.hasFailed ||
            std::ranges::any_of(record.trials.front(), [](double x) { return std::isnan(x); }))
            continue;
        Observation& each = nearby.emplace_back(Observation{0, space.positionOf(point), &record});
        for (std::size_t axis = 0; axis < centre.size(); ++axis)
            each.distance +=
                std::pow((each.position[axis] - centre[axis]) / (space.extents()[axis] - 1.0), 2);
    }
    std::ranges::stable_sort(nearby, {}, &Observation::distance);
    std::vector<Observation> best;
    for (std::size_t place = 0; place < std::min(kCalibratingLeaders, leaders.size()); ++place)
        best.push_back({0, space.positionOf(leaders[place]), &ledger.at(leaders[place])});

    std::vector<int> points;
    const std::size_t terms = Surfaces::termCount(centre.size());
    for (const std::size_t pointsPerTerm : {2, 8, 30}) {
        const std::size_t count = std::min(pointsPerTerm * terms, nearby.size());
        if (count <= terms)
            break;
        Surfaces surfaces(std::span{nearby}.first(count));
        for (const double caution : {1.5, 3.0, 0.0}) {
            surfaces.calibrate(best, caution);
            if (const int point = space.pointAt(surfaces.lowest(space));
                std::ranges::count(points, point) == 0)
                points.push_back(point);
            if (nearby.front().record->trials.front().size() == 1)
                break;
        }
        if (count == nearby.size())
            break;
    }
    return points;
}

} // namespace gpss
