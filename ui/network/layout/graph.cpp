#include "ui/network/layout/graph.h"

#include "ui/network/layout/rows.h"

#include <algorithm>
#include <cmath>

namespace gpss::ui::layered {
namespace {

constexpr double kPictureMargin = 12;
constexpr double kGapBetweenParts = 24;
/// Each try allows rows this much wider than the last.
constexpr double kWidening = 1.15;
constexpr int kMostTries = 24;
/// A lane between two rows is harder to follow than a line within one, so it must earn its place.
constexpr double kCostOfLane = 0.13;

/// The parts, side by side as far as they fit, and then one below another.
struct Packing {
    std::vector<Rows> parts;
    std::vector<QPointF> corners;
    QSizeF size{0, 0};
};

Packing pack(const Graph& graph, const std::vector<Layers>& parts,
             const std::vector<std::vector<int>>& breaks, double width) {
    Packing packing;
    QPointF next;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const QSizeF size = packing.parts.emplace_back(graph, parts[index], breaks[index]).size();
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, packing.size.height() + kGapBetweenParts};
        packing.corners.push_back(next + QPointF(kPictureMargin, kPictureMargin));
        packing.size = packing.size.expandedTo({next.x() + size.width(), next.y() + size.height()});
        next.rx() += size.width() + 2 * kGapBetweenParts;
    }
    packing.size += QSizeF(2 * kPictureMargin, 2 * kPictureMargin);
    return packing;
}

} // namespace

Drawing layOut(const Graph& graph, QSizeF room) {
    const std::vector<Layers> parts = layersOf(graph);
    room = room.expandedTo({200, 100});
    Packing best;
    double bestScore = -1;
    double width = room.width() - 2 * kPictureMargin;
    for (int attempt = 0; attempt < kMostTries; ++attempt, width *= kWidening) {
        std::vector<std::vector<int>> breaks;
        double lanes = 0;
        for (const Layers& part : parts) {
            breaks.push_back(breaksOf(graph, part, width));
            for (const int column : breaks.back())
                lanes += static_cast<double>(part.columns[column].size());
        }
        Packing packing = pack(graph, parts, breaks, width);
        const double across = std::min(1.0, room.width() / packing.size.width());
        const double score = std::min(across, room.height() / packing.size.height()) /
                             (1 + kCostOfLane * std::pow(lanes, 0.7));
        if (score > bestScore) {
            bestScore = score;
            best = std::move(packing);
        }
        // Wider rows could only be shown smaller than the best.
        if (room.width() / (width * kWidening) < bestScore / kWidening || (lanes == 0 && across < bestScore))
            break;
        if (lanes == 0 && parts.size() <= 1)
            break;
    }
    Drawing drawing{best.size, std::vector<QPointF>(graph.nodes.size()),
                    std::vector<Route>(graph.edges.size())};
    for (std::size_t index = 0; index < best.parts.size(); ++index)
        best.parts[index].draw(drawing, best.corners[index]);
    return drawing;
}

} // namespace gpss::ui::layered
