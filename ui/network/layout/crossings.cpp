// Sugiyama's method: sweep over the columns, sort each by where its neighbours are, and swap pairs.

#include "ui/network/layout/layers.h"

#include <algorithm>
#include <cstdint>

namespace gpss::ui::layered {
namespace {

constexpr int kMostSweeps = 12;
/// Sweeping ends after this many sweeps in a row that gain nothing.
constexpr int kMostIdleSweeps = 4;
constexpr int kSwapRounds = 3;

class ColumnSorter {
public:
    explicit ColumnSorter(Layers& layers) : layers_(layers), position_(layers.vertices.size()) {
        for (const std::vector<int>& column : layers.columns)
            number(column);
    }

    void run() {
        std::vector<std::vector<int>> best = layers_.columns;
        std::int64_t fewest = crossings();
        // The first round only swaps, which mends most small models and leaves the rest of their order alone.
        for (int sweep = -1, idle = 0; sweep < kMostSweeps && idle < kMostIdleSweeps && fewest > 0; ++sweep) {
            if (sweep >= 0)
                sortAll(sweep % 2 == 0);
            for (int round = 0; round < kSwapRounds; ++round)
                swapPairs(round == 0 && sweep % 4 >= 2);
            ++idle;
            if (const std::int64_t count = crossings(); count < fewest) {
                fewest = count;
                best = layers_.columns;
                idle = 0;
            }
        }
        layers_.columns = std::move(best);
    }

private:
    void number(const std::vector<int>& column) {
        for (int position = 0; position < std::ssize(column); ++position)
            position_[column[position]] = position;
    }

    [[nodiscard]] int farEnd(int link, bool onLeft) const {
        return position_[onLeft ? layers_.links[link].left : layers_.links[link].right];
    }

    [[nodiscard]] const std::vector<int>& linksOf(int vertex, bool onLeft) const {
        return onLeft ? layers_.vertices[vertex].left : layers_.vertices[vertex].right;
    }

    [[nodiscard]] std::int64_t crossings() const {
        std::int64_t count = 0;
        std::vector<int> ends; // of the links seen so far, sorted
        for (const std::vector<int>& column : layers_.columns) {
            ends.clear();
            for (const int vertex : column) {
                for (const int link : linksOf(vertex, false))
                    count += ends.end() - std::ranges::upper_bound(ends, farEnd(link, false));
                for (const int link : linksOf(vertex, false))
                    ends.insert(std::ranges::upper_bound(ends, farEnd(link, false)), farEnd(link, false));
            }
        }
        return count;
    }

    void sortAll(bool fromLeft) {
        const auto count = std::ssize(layers_.columns);
        for (std::ptrdiff_t step = 1; step < count; ++step)
            sort(layers_.columns[fromLeft ? step : count - 1 - step], fromLeft);
    }

    /// A vertex with no neighbour on that side keeps its position.
    void sort(std::vector<int>& column, bool byLeft) {
        std::vector<std::pair<double, int>> movable;
        for (const int vertex : column) {
            const std::vector<int>& links = linksOf(vertex, byLeft);
            double sum = 0;
            for (const int link : links)
                sum += farEnd(link, byLeft);
            if (!links.empty())
                movable.emplace_back(sum / static_cast<double>(links.size()), vertex);
        }
        std::ranges::stable_sort(movable, {}, &std::pair<double, int>::first);
        auto next = movable.begin();
        for (int& vertex : column) {
            if (!linksOf(vertex, byLeft).empty())
                vertex = (next++)->second;
        }
        number(column);
    }

    /// The crossings between the links of two vertices, as they stand and if they are swapped.
    [[nodiscard]] std::pair<int, int> crossingsOf(int upper, int lower) const {
        std::pair counts{0, 0};
        for (const bool onLeft : {true, false}) {
            for (const int one : linksOf(upper, onLeft)) {
                for (const int other : linksOf(lower, onLeft)) {
                    counts.first += farEnd(one, onLeft) > farEnd(other, onLeft) ? 1 : 0;
                    counts.second += farEnd(one, onLeft) < farEnd(other, onLeft) ? 1 : 0;
                }
            }
        }
        return counts;
    }

    /// A swap that gains nothing moves a crossing along its edges, to where another swap may undo it.
    void swapPairs(bool evenIfEqual) {
        for (std::vector<int>& column : layers_.columns) {
            for (std::size_t lower = 1; lower < column.size(); ++lower) {
                const auto [now, swapped] = crossingsOf(column[lower - 1], column[lower]);
                if (swapped < now || (evenIfEqual && swapped == now && now > 0)) {
                    std::swap(position_[column[lower - 1]], position_[column[lower]]);
                    std::swap(column[lower - 1], column[lower]);
                }
            }
        }
    }

    Layers& layers_;
    std::vector<int> position_; ///< by vertex
};

} // namespace

void reduceCrossings(Layers& layers) {
    ColumnSorter(layers).run();
}

} // namespace gpss::ui::layered
