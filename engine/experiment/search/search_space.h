#pragma once

#include <vector>

namespace gpss {

/// The points of a search as a grid. A point is numbered as in an experiment; its position has, for each
/// factor, the place of its value among that factor's values in rising order. So a step means the same for
/// factors of any scale.
class SearchSpace {
public:
    using Position = std::vector<int>;

    /// `values` has each factor's values. Their counts must multiply to a number that an int holds.
    explicit SearchSpace(const std::vector<std::vector<double>>& values);
    /// Points that form no grid, so that any of them may be next to any other.
    static SearchSpace listOf(int count);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool isList() const { return isList_; }
    /// How many values each factor has. Factors with one value are left out.
    [[nodiscard]] const std::vector<int>& extents() const { return extents_; }

    /// A position outside the grid gives the nearest point.
    [[nodiscard]] int pointAt(const Position& position) const;
    [[nodiscard]] Position positionOf(int point) const;
    /// The points that are one step of one factor away.
    [[nodiscard]] std::vector<int> neighboursOf(int point) const;
    /// The greatest difference in any factor, as a share of that factor's range.
    [[nodiscard]] double distance(const Position& first, const Position& second) const;

private:
    struct Axis {
        int stride = 1;
        std::vector<int> levelAt; ///< for each place, the value's index in the user's order
        std::vector<int> placeOf; ///< the inverse
    };

    std::vector<Axis> axes_;
    std::vector<int> extents_;
    int size_ = 1;
    bool isList_ = false;
};

} // namespace gpss
