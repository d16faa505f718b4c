#pragma once

#include "engine/experiment/search/search_space.h"

#include <cstdint>
#include <functional>
#include <map>
#include <random>
#include <vector>

namespace gpss {

/// Suggests the points that a search should try next. It never goes through the whole grid.
class Scout {
public:
    using Filter = std::function<bool(int point)>;

    Scout(const SearchSpace& space, std::uint64_t seed) : space_(space), random_(seed) {}

    /// At most `count` points that cover each factor's range evenly (a Latin hypercube).
    std::vector<int> spread(int count);

    /// At most `count` different points that pass `isNew`. Most are near the `leaders`. `farShare` of them
    /// are near the best points of other regions, which `field` ranks, or anywhere.
    std::vector<int> suggest(int count, const std::vector<int>& leaders, const std::vector<int>& field,
                             double farShare, const Filter& isNew);

    /// The best point of each of the first `count` regions that the ranking comes to.
    [[nodiscard]] std::vector<int> regionalBests(const std::vector<int>& ranking, std::size_t count) const;

private:
    using Position = SearchSpace::Position;

    const SearchSpace& space_;
    /// The standard fixes this engine's numbers, but not those of its distributions, so none is used.
    std::mt19937_64 random_;
    std::map<int, int> parents_;  ///< the point from which each was reached
    std::map<int, int> attempts_; ///< how many moves have been made from each regional best

    int below(int count) { return static_cast<int>(random_() % static_cast<std::uint64_t>(count)); }
    bool happens(double chance) { return below(1000) < chance * 1000; }
    int anywhere();
    int stepAlong(std::size_t axis, int halvings);
    int moveFrom(int point, const std::vector<int>& leaders);
    int leastTried(const std::vector<int>& bests);
    [[nodiscard]] std::vector<int> obviousPoints(const std::vector<int>& leaders) const;
};

} // namespace gpss
