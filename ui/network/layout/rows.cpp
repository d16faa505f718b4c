#include "ui/network/layout/rows.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gpss::ui::layered {
namespace {

constexpr double kTrackPitch = 10;
/// Room for a line to leave a node, and for an arrowhead to enter one.
constexpr double kAfterNode = 6;
constexpr double kBeforeNode = 14;
constexpr double kLanePitch = 10;
constexpr double kAroundLanes = 12;

double widthOfColumn(const Layers& layers, int column) {
    double width = 0;
    for (const int vertex : layers.columns[column])
        width = std::max(width, layers.vertices[vertex].extent.width);
    return width;
}

/// A row costs 1, and this is what else it costs to end one at this column.
double costOfBreak(const Graph& graph, const Layers& layers, int column) {
    double cost = 0.6 * static_cast<double>(layers.columns[column].size());
    for (const int vertex : layers.columns[column - 1]) {
        if (const int node = layers.vertices[vertex].node; node >= 0 && graph.nodes[node].keepsWithNext)
            return cost + 4;
    }
    return cost;
}

/// Leaves out the points that lie on a straight stretch.
QPolygonF cornersOf(const QPolygonF& points) {
    QPolygonF corners;
    for (const QPointF& point : points) {
        if (const qsizetype count = corners.size(); count >= 2) {
            const QPointF before = corners[count - 1] - corners[count - 2];
            const QPointF after = point - corners[count - 1];
            if (std::abs(before.x() * after.y() - before.y() * after.x()) < 1e-6)
                corners.removeLast();
        }
        if (corners.isEmpty() || corners.last() != point)
            corners.append(point);
    }
    return corners;
}

} // namespace

std::vector<int> breaksOf(const Graph& graph, const Layers& layers, double width) {
    const int last = static_cast<int>(layers.columns.size()) - 1;
    // The tracks are not known before the rows are, so each column is taken to need half of one.
    std::vector<double> reach(last + 1);
    for (int column = 1; column <= last; ++column)
        reach[column] =
            reach[column - 1] + widthOfColumn(layers, column) + (kAfterNode + kBeforeNode + kTrackPitch) / 2;
    std::vector<double> cost(last + 1, std::numeric_limits<double>::infinity());
    std::vector<int> previous(last + 1);
    cost[0] = 0;
    for (int end = 2; end <= last; end += 2) {
        const double ending = end == last ? 0 : costOfBreak(graph, layers, end);
        for (int start = end - 2; start >= 0; start -= 2) {
            const double spare = 1 - (reach[end] - reach[start]) / width;
            if (spare < 0 && start < end - 2)
                break;
            const double total = cost[start] + 1 + ending + spare * spare * (end == last ? 0.7 : 1);
            if (total < cost[end]) {
                cost[end] = total;
                previous[end] = start;
            }
        }
    }
    std::vector<int> breaks{last};
    while (breaks.back() > 0)
        breaks.push_back(previous[breaks.back()]);
    std::ranges::reverse(breaks);
    return breaks;
}

Rows::Rows(const Graph& graph, const Layers& layers, const std::vector<int>& breaks)
    : graph_(&graph), layers_(&layers), rowAfter_(layers.columns.size()), position_(layers.vertices.size()) {
    for (const std::vector<int>& column : layers.columns) {
        for (int position = 0; position < std::ssize(column); ++position)
            position_[column[position]] = position;
    }
    for (std::size_t index = 1; index < breaks.size(); ++index) {
        Row row{.first = breaks[index - 1], .last = breaks[index]};
        if (!rows_.empty())
            row.top = rows_.back().bottom + 2 * kAroundLanes +
                      kLanePitch * static_cast<double>(layers.columns[row.first].size() - 1);
        row.bottom = row.top;
        row.heights = heightsOf(layers, row.first, row.last);
        row.channels.resize(row.last - row.first);
        for (int column = row.first; column <= row.last; ++column) {
            rowAfter_[column] = static_cast<int>(rows_.size());
            if (const std::vector<int>& vertices = layers.columns[column]; !vertices.empty())
                row.bottom = std::max(row.bottom, row.top + row.heights[column - row.first].back() +
                                                      layers.vertices[vertices.back()].extent.below);
        }
        rows_.push_back(std::move(row));
    }
    fillChannels();
    for (Row& row : rows_)
        placeColumns(row);
    size_.setHeight(rows_.back().bottom);
}

Rows::Step Rows::stepOf(const Trail& trail, std::size_t index) const {
    const int from = layers_->vertices[trail.vertices[index]].column;
    const int to = layers_->vertices[trail.vertices[index + 1]].column;
    const int column = from != to ? std::min(from, to) : index == 0 ? from : from - 1;
    const int row = rowAfter_[column];
    // The edges that leave a node fork on one track. Further on, those that enter a vertex merge on one.
    return {row, column - rows_[row].first, trail.vertices[index == 0 ? 0 : index + 1]};
}

void Rows::fillChannels() {
    for (const Trail& trail : layers_->trails) {
        for (std::size_t index = 0; index + 1 < trail.vertices.size(); ++index) {
            const Step step = stepOf(trail, index);
            Row& row = rows_[step.row];
            for (const int vertex : {trail.vertices[index], trail.vertices[index + 1]}) {
                const int column = layers_->vertices[vertex].column - row.first;
                row.channels[step.channel].addEnd(step.net, row.heights[column][position_[vertex]],
                                                  column == step.channel);
            }
        }
    }
}

void Rows::placeColumns(Row& row) {
    const auto lanesAt = [this](int column) {
        return kLanePitch * static_cast<double>(layers_->columns[column].size());
    };
    double x = lanesAt(row.first);
    row.middles.push_back(x);
    for (int column = row.first + 1; column <= row.last; ++column) {
        Channel& channel = row.channels[column - row.first - 1];
        channel.assignTracks();
        const bool hasNodes = column % 2 == 1;
        if (!hasNodes && (channel.trackCount() > 0 || !layers_->columns[column].empty()))
            x += kAfterNode;
        row.firstTracks.push_back(x + kTrackPitch / 2);
        x += kTrackPitch * channel.trackCount();
        if (hasNodes && x > 0)
            x += kBeforeNode;
        const double width = widthOfColumn(*layers_, column);
        row.middles.push_back(x + width / 2);
        x += width;
    }
    size_.setWidth(std::max(size_.width(), x + lanesAt(row.last)));
}

QPointF Rows::pointOf(int vertex, int row) const {
    const int column = layers_->vertices[vertex].column - rows_[row].first;
    return {rows_[row].middles[column], rows_[row].top + rows_[row].heights[column][position_[vertex]]};
}

/// The lanes are nested, the top edge outermost on the right and innermost on the left, so none cross.
QPolygonF Rows::laneOf(int vertex, int upperRow) const {
    const Row& row = rows_[upperRow];
    const double fromTop = position_[vertex];
    const double fromBottom = static_cast<double>(layers_->columns[row.last].size()) - 1 - fromTop;
    const QPointF end = pointOf(vertex, upperRow);
    const QPointF start = pointOf(vertex, upperRow + 1);
    const double right = end.x() + widthOfColumn(*layers_, row.last) / 2 + kLanePitch * (fromBottom + 0.5);
    const double left = start.x() - kLanePitch * (fromTop + 0.5);
    const double y = row.bottom + kAroundLanes + kLanePitch * fromBottom;
    return {{right, end.y()}, {right, y}, {left, y}, {left, start.y()}};
}

Route Rows::routeOf(const Trail& trail) const {
    QPolygonF points;
    int row = stepOf(trail, 0).row;
    const QPointF labelPoint = pointOf(trail.vertices[1], row);
    for (std::size_t index = 0; index + 1 < trail.vertices.size(); ++index) {
        const Step step = stepOf(trail, index);
        if (step.row != row) {
            QPolygonF lane = laneOf(trail.vertices[index], std::min(row, step.row));
            if (step.row < row)
                std::ranges::reverse(lane);
            points += lane;
            row = step.row;
        }
        const QPointF from = pointOf(trail.vertices[index], row);
        const QPointF to = pointOf(trail.vertices[index + 1], row);
        const double track = rows_[row].firstTracks[step.channel] +
                             kTrackPitch * rows_[row].channels[step.channel].trackOf(step.net);
        points << from << QPointF(track, from.y()) << QPointF(track, to.y()) << to;
    }
    const GraphEdge& edge = graph_->edges[trail.edge];
    points.first().rx() += graph_->nodes[edge.from].symbolWidth / 2;
    points.last().rx() -= graph_->nodes[edge.to].symbolWidth / 2;
    return {cornersOf(points), labelPoint, trail.leadsBack};
}

void Rows::draw(Drawing& drawing, QPointF corner) const {
    for (int vertex = 0; vertex < std::ssize(layers_->vertices); ++vertex) {
        if (const Vertex& found = layers_->vertices[vertex]; found.node >= 0)
            drawing.centres[found.node] = corner + pointOf(vertex, rowAfter_[found.column]);
    }
    for (const Trail& trail : layers_->trails) {
        Route route = routeOf(trail);
        route.points.translate(corner);
        route.labelPoint += corner;
        drawing.routes[trail.edge] = std::move(route);
    }
}

} // namespace gpss::ui::layered
