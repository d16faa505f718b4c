// Vertices that the heaviest links join form straight lines. The lines are stacked from the top, and then
// each slides towards its neighbours as far as the others let it.

#include "ui/network/layout/layers.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>

namespace gpss::ui::layered {
namespace {

constexpr double kGapBetweenNodes = 12;
constexpr double kGapBesideEdge = 5;
constexpr int kSlidingRounds = 8;
constexpr double kSameWeight = 1e-9;

struct StraightLine {
    struct Neighbour {
        int line = 0;
        double amount = 0;
    };

    double y = 0;
    bool hasNode = false;
    std::vector<Neighbour> above; ///< with the least distance to each
    std::vector<Neighbour> below;
    std::vector<Neighbour> pulls; ///< with the weight of the link to each
};

class HeightFinder {
public:
    HeightFinder(const Layers& layers, int first, int last)
        : layers_(layers), first_(first), last_(last), lineAt_(last - first + 1) {
        for (int column = first; column <= last; ++column)
            extendLines(column);
        for (int column = first; column <= last; ++column)
            separate(column);
        pullLoopsIn();
    }

    std::vector<std::vector<double>> run() {
        const std::vector<int> downwards = stack();
        for (int round = 0; round < kSlidingRounds; ++round) {
            for (const int line : downwards | std::views::reverse)
                slide(lines_[line]);
            for (const int line : downwards)
                slide(lines_[line]);
        }
        double top = std::numeric_limits<double>::infinity();
        for (int column = first_; column <= last_; ++column) {
            if (const std::vector<int>& vertices = layers_.columns[column]; !vertices.empty())
                top = std::min(top, lines_[lineAt_[column - first_][0]].y - extentOf(vertices[0]).above);
        }
        std::vector<std::vector<double>> heights(lineAt_.size());
        for (std::size_t column = 0; column < lineAt_.size(); ++column) {
            for (const int line : lineAt_[column])
                heights[column].push_back(lines_[line].y - top);
        }
        return heights;
    }

private:
    /// The labels of a row's first column are drawn at the end of the row before.
    [[nodiscard]] Extent extentOf(int vertex) const {
        const Vertex& found = layers_.vertices[vertex];
        return found.column == first_ ? Extent{0, kGapBesideEdge, kGapBesideEdge} : found.extent;
    }

    [[nodiscard]] int positionOf(int vertex) const {
        const std::vector<int>& column = layers_.columns[layers_.vertices[vertex].column];
        return static_cast<int>(std::ranges::find(column, vertex) - column.begin());
    }

    [[nodiscard]] int lineOf(int vertex) const {
        return lineAt_[layers_.vertices[vertex].column - first_][positionOf(vertex)];
    }

    /// Equal branches have no heaviest, so a node stands midway between them.
    [[nodiscard]] bool isHeaviest(int link, const std::vector<int>& among) const {
        return std::ranges::all_of(among, [&](int other) {
            return other == link ||
                   layers_.links[other].weight < layers_.links[link].weight * (1 - kSameWeight);
        });
    }

    /// Two links that cross cannot both be straight, and the heavier wins.
    [[nodiscard]] std::vector<std::pair<int, int>> straightLinksInto(int column) const {
        std::vector<int> candidates;
        for (const int vertex : layers_.columns[column]) {
            for (const int link : layers_.vertices[vertex].left) {
                if (isHeaviest(link, layers_.vertices[vertex].left) &&
                    isHeaviest(link, layers_.vertices[layers_.links[link].left].right))
                    candidates.push_back(link);
            }
        }
        std::ranges::stable_sort(candidates, std::greater(),
                                 [this](int link) { return layers_.links[link].weight; });
        std::vector<std::pair<int, int>> straight;
        for (const int link : candidates) {
            const int from = positionOf(layers_.links[link].left);
            const int to = positionOf(layers_.links[link].right);
            if (std::ranges::all_of(straight, [from, to](const auto& other) {
                    return (other.first < from) == (other.second < to);
                }))
                straight.emplace_back(from, to);
        }
        return straight;
    }

    void extendLines(int column) {
        const std::vector<int>& vertices = layers_.columns[column];
        std::vector<int>& here = lineAt_[column - first_];
        here.assign(vertices.size(), -1);
        if (column > first_) {
            for (const auto& [from, to] : straightLinksInto(column))
                here[to] = lineAt_[column - first_ - 1][from];
        }
        for (std::size_t position = 0; position < vertices.size(); ++position) {
            if (here[position] < 0) {
                here[position] = static_cast<int>(lines_.size());
                lines_.emplace_back();
            }
            const Vertex& vertex = layers_.vertices[vertices[position]];
            if (vertex.node >= 0)
                lines_[here[position]].hasNode = true;
            for (const int link : column > first_ ? vertex.left : std::vector<int>())
                pull(lineOf(layers_.links[link].left), here[position], layers_.links[link].weight);
        }
    }

    void pull(int one, int other, double weight) {
        if (one == other)
            return;
        lines_[one].pulls.push_back({other, weight});
        lines_[other].pulls.push_back({one, weight});
    }

    /// No link joins a loop to its nodes, since it turns within their columns.
    void pullLoopsIn() {
        for (const Trail& trail : layers_.trails) {
            const std::vector<int>& along = trail.vertices;
            for (const std::size_t step : {std::size_t{1}, along.size() - 1}) {
                const int column = layers_.vertices[along[step]].column;
                if (trail.leadsBack && column >= first_ && column <= last_)
                    pull(lineOf(along[step - 1]), lineOf(along[step]), kSameWeight * kSameWeight);
            }
        }
    }

    void separate(int column) {
        const std::vector<int>& vertices = layers_.columns[column];
        const std::vector<int>& here = lineAt_[column - first_];
        for (std::size_t lower = 1; lower < vertices.size(); ++lower) {
            const bool areNodes = layers_.vertices[vertices[lower - 1]].node >= 0 &&
                                  layers_.vertices[vertices[lower]].node >= 0;
            const double distance = extentOf(vertices[lower - 1]).below + extentOf(vertices[lower]).above +
                                    (areNodes ? kGapBetweenNodes : kGapBesideEdge);
            lines_[here[lower]].above.push_back({here[lower - 1], distance});
            lines_[here[lower - 1]].below.push_back({here[lower], distance});
        }
    }

    /// Puts each line as high as it can be, and returns the lines from the top down.
    std::vector<int> stack() {
        std::vector<int> order;
        std::vector<std::size_t> waiting(lines_.size());
        for (int line = 0; line < std::ssize(lines_); ++line) {
            waiting[line] = lines_[line].above.size();
            if (waiting[line] == 0)
                order.push_back(line);
        }
        for (std::size_t next = 0; next < order.size(); ++next) {
            const StraightLine& upper = lines_[order[next]];
            for (const auto& [lower, distance] : upper.below) {
                lines_[lower].y = std::max(lines_[lower].y, upper.y + distance);
                if (--waiting[lower] == 0)
                    order.push_back(lower);
            }
        }
        return order;
    }

    /// The weighted median of the neighbours. Between two equal halves, a node stands midway, while a
    /// bare edge keeps to one of them and saves a bend.
    [[nodiscard]] double wishOf(StraightLine& line) const {
        std::ranges::sort(line.pulls, {}, [this](const auto& other) { return lines_[other.line].y; });
        double total = 0;
        for (const auto& other : line.pulls)
            total += other.amount;
        double sum = 0;
        for (std::size_t index = 0; index + 1 < line.pulls.size(); ++index) {
            sum += line.pulls[index].amount;
            const double here = lines_[line.pulls[index].line].y;
            const double next = lines_[line.pulls[index + 1].line].y;
            if (std::abs(2 * sum - total) <= total * kSameWeight) {
                const double nearer = std::abs(here - line.y) <= std::abs(next - line.y) ? here : next;
                return line.hasNode ? (here + next) / 2 : nearer;
            }
            if (2 * sum > total)
                return here;
        }
        return line.pulls.empty() ? line.y : lines_[line.pulls.back().line].y;
    }

    void slide(StraightLine& line) const {
        double y = wishOf(line);
        for (const auto& [lower, distance] : line.below)
            y = std::min(y, lines_[lower].y - distance);
        for (const auto& [upper, distance] : line.above)
            y = std::max(y, lines_[upper].y + distance);
        line.y = y;
    }

    const Layers& layers_;
    int first_;
    int last_;
    std::vector<StraightLine> lines_;
    std::vector<std::vector<int>> lineAt_; ///< by column and position
};

} // namespace

std::vector<std::vector<double>> heightsOf(const Layers& layers, int first, int last) {
    return HeightFinder(layers, first, last).run();
}

} // namespace gpss::ui::layered
