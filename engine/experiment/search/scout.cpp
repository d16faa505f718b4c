#include "engine/experiment/search/scout.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <set>

namespace gpss {
namespace {

/// Points lie in different regions if some factor differs by more than this share of its range.
constexpr double kRegionWidth = 0.24;

} // namespace

std::vector<int> Scout::spread(int count) {
    std::vector<Position> positions(count);
    std::vector<std::int64_t> slices(count);
    for (const int extent : space_.extents()) {
        std::iota(slices.begin(), slices.end(), 0);
        for (int index = 0; index < count; ++index) {
            std::swap(slices[index], slices[index + below(count - index)]);
            positions[index].push_back(static_cast<int>((slices[index] * extent + below(extent)) / count));
        }
    }
    std::set<int> points;
    for (const Position& position : positions)
        points.insert(space_.pointAt(position));
    return {points.begin(), points.end()};
}

int Scout::anywhere() {
    return below(space_.size());
}

/// A step of 1 is as likely as one of 2 or 3, or one of 4 to 7, and so on up to the factor's range. So the
/// same moves refine a point, cross a plateau and leave a local optimum.
int Scout::stepAlong(std::size_t axis, int halvings) {
    const int least = std::max(1, (space_.extents()[axis] / 2) >> halvings);
    const int size = least + below(least);
    return happens(0.5) ? size : -size;
}

int Scout::moveFrom(int point, const std::vector<int>& leaders) {
    constexpr int kGuidingLeaders = 12;
    Position position = space_.positionOf(point);
    const auto axes = static_cast<int>(position.size());
    const auto halvingsFor = [this](int extent) {
        return below(static_cast<int>(std::bit_width(static_cast<unsigned>(extent / 2))) + 1);
    };
    const int kind = below(100);
    if (const int guides = std::min(kGuidingLeaders, static_cast<int>(leaders.size()));
        kind < 30 && guides > 1) {
        // Good points lie along a valley or a limit, so the step from one to another follows it.
        const Position from = space_.positionOf(leaders[below(guides)]);
        const Position to = space_.positionOf(leaders[below(guides)]);
        const double share = happens(0.5) ? 1 : 0.5;
        for (int axis = 0; axis < axes; ++axis)
            position[axis] += static_cast<int>(std::lround(share * (to[axis] - from[axis])));
    } else if (kind < 80) {
        for (int moved = kind < 55 ? 1 : 2; moved > 0; --moved) {
            const int axis = below(axes);
            position[axis] += stepAlong(axis, halvingsFor(space_.extents()[axis]));
        }
    } else {
        const int halvings = 1 + halvingsFor(std::ranges::max(space_.extents()));
        for (int axis = 0; axis < axes; ++axis)
            position[axis] += happens(0.7) ? stepAlong(axis, halvings) : 0;
    }
    return space_.pointAt(position);
}

std::vector<int> Scout::regionalBests(const std::vector<int>& ranking, std::size_t count) const {
    std::vector<int> bests;
    std::vector<Position> taken;
    for (auto point = ranking.begin(); point != ranking.end() && bests.size() < count; ++point) {
        const Position position = space_.positionOf(*point);
        if (std::ranges::all_of(taken, [&](const Position& other) {
                return space_.distance(position, other) > kRegionWidth;
            })) {
            bests.push_back(*point);
            taken.push_back(position);
        }
    }
    return bests;
}

/// Better regions get more moves, and a region that has just improved gets a fresh start.
int Scout::leastTried(const std::vector<int>& bests) {
    const auto axes = static_cast<int>(space_.extents().size());
    const auto weariness = [&](std::size_t place) {
        return static_cast<double>(place + 2) * (attempts_[bests[place]] + 2 * axes);
    };
    std::size_t chosen = 0;
    for (std::size_t place = 1; place < bests.size(); ++place)
        chosen = weariness(place) < weariness(chosen) ? place : chosen;
    ++attempts_[bests[chosen]];
    return bests[chosen];
}

std::vector<int> Scout::obviousPoints(const std::vector<int>& leaders) const {
    constexpr std::size_t kMostAveraged = 32;
    const Position best = space_.positionOf(leaders.front());
    std::vector<int> points;
    // A move that succeeded is worth making again.
    if (const auto parent = parents_.find(leaders.front()); parent != parents_.end()) {
        Position further = space_.positionOf(parent->second);
        for (std::size_t axis = 0; axis < best.size(); ++axis)
            further[axis] = 2 * best[axis] - further[axis];
        points.push_back(space_.pointAt(further));
    }
    // Noise scatters the leaders around the optimum, so their middle tends to be better than any of them.
    std::vector<double> sums(best.size());
    for (std::size_t count = 1; count <= std::min(kMostAveraged, leaders.size()); ++count) {
        Position middle = space_.positionOf(leaders[count - 1]);
        for (std::size_t axis = 0; axis < best.size(); ++axis) {
            sums[axis] += middle[axis];
            middle[axis] = static_cast<int>(std::lround(sums[axis] / static_cast<double>(count)));
        }
        if (count > 2 && std::has_single_bit(count))
            points.push_back(space_.pointAt(middle));
    }
    const std::vector<int> neighbours = space_.neighboursOf(leaders.front());
    points.insert(points.end(), neighbours.begin(), neighbours.end());
    return points;
}

std::vector<int> Scout::suggest(int count, const std::vector<int>& leaders, const std::vector<int>& field,
                                double farShare, const Filter& isNew) {
    constexpr int kAttemptsPerPoint = 40;
    constexpr std::size_t kRegions = 10;
    std::vector<int> points;
    std::set<int> taken;
    const auto offer = [&](int point, int parent) {
        if (isNew(point) && taken.insert(point).second) {
            points.push_back(point);
            parents_.emplace(point, parent);
        }
    };
    const bool canMove = !leaders.empty() && !field.empty() && !space_.isList() && space_.size() > 1;
    for (const int point : canMove ? obviousPoints(leaders) : std::vector<int>())
        if (2 * std::ssize(points) < count)
            offer(point, leaders.front());
    const std::vector<int> bests = regionalBests(field, kRegions);
    for (int attempt = 0; attempt < count * kAttemptsPerPoint && std::ssize(points) < count; ++attempt) {
        const bool isFar = happens(farShare);
        if (!canMove || (isFar && happens(0.15))) {
            const int point = anywhere();
            offer(point, point);
            continue;
        }
        std::size_t place = 0;
        while (place + 1 < leaders.size() && happens(0.6))
            ++place;
        const int parent = isFar ? leastTried(bests) : leaders[place];
        offer(moveFrom(parent, leaders), parent);
    }
    return points;
}

} // namespace gpss
