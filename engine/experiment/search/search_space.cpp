#include "engine/experiment/search/search_space.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace gpss {

SearchSpace::SearchSpace(const std::vector<std::vector<double>>& values) {
    for (const std::vector<double>& levels : values)
        size_ *= static_cast<int>(levels.size());
    int stride = size_;
    for (const std::vector<double>& levels : values) {
        const auto extent = static_cast<int>(levels.size());
        if (extent == 1)
            continue;
        stride /= extent;
        Axis axis{stride, std::vector<int>(extent), std::vector<int>(extent)};
        std::iota(axis.levelAt.begin(), axis.levelAt.end(), 0);
        std::ranges::sort(axis.levelAt, {}, [&](int level) { return levels[level]; });
        for (int place = 0; place < extent; ++place)
            axis.placeOf[axis.levelAt[place]] = place;
        axes_.push_back(std::move(axis));
        extents_.push_back(extent);
    }
}

SearchSpace SearchSpace::listOf(int count) {
    std::vector<std::vector<double>> numbers(1, std::vector<double>(count));
    std::iota(numbers.front().begin(), numbers.front().end(), 0.0);
    SearchSpace space(numbers);
    space.isList_ = true;
    return space;
}

int SearchSpace::pointAt(const Position& position) const {
    int point = 0;
    for (std::size_t axis = 0; axis < axes_.size(); ++axis)
        point += axes_[axis].stride * axes_[axis].levelAt[std::clamp(position[axis], 0, extents_[axis] - 1)];
    return point;
}

SearchSpace::Position SearchSpace::positionOf(int point) const {
    Position position(axes_.size());
    for (std::size_t axis = 0; axis < axes_.size(); ++axis)
        position[axis] = axes_[axis].placeOf[point / axes_[axis].stride % extents_[axis]];
    return position;
}

std::vector<int> SearchSpace::neighboursOf(int point) const {
    std::vector<int> neighbours;
    for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
        for (const int step : {-1, 1}) {
            Position position = positionOf(point);
            position[axis] += step;
            if (const int neighbour = pointAt(position); neighbour != point)
                neighbours.push_back(neighbour);
        }
    }
    return neighbours;
}

double SearchSpace::distance(const Position& first, const Position& second) const {
    double greatest = 0;
    for (std::size_t axis = 0; axis < axes_.size(); ++axis)
        greatest = std::max(greatest, std::abs(first[axis] - second[axis]) / (extents_[axis] - 1.0));
    return greatest;
}

} // namespace gpss
