#pragma once

// The geometry of a layered drawing. Nothing in this folder knows what the nodes stand for.

#include <QPolygonF>
#include <QRectF>

#include <vector>

namespace gpss::ui::layered {

/// The room that something takes around a point on a horizontal line.
struct Extent {
    double width = 0;
    double above = 0;
    double below = 0;

    [[nodiscard]] QRectF around(QPointF centre) const {
        return {centre.x() - width / 2, centre.y() - above, width, above + below};
    }
};

struct GraphNode {
    Extent extent;              ///< of the symbol with its texts
    double symbolWidth = 0;     ///< edges enter the symbol on the left, and leave it on the right
    bool keepsWithNext = false; ///< a row should not end after this node
};

struct GraphEdge {
    int from = 0;
    int to = 0;
    Extent label;
    /// Of the edges that leave a node, the heaviest runs straight on.
    double weight = 1;
};

/// Where the layout has a choice, it follows the order of the nodes. So a small edit moves little.
struct Graph {
    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges;
};

struct Route {
    QPolygonF points;   ///< horizontal and vertical stretches
    QPointF labelPoint; ///< on a horizontal stretch
    bool leadsBack = false;
};

struct Drawing {
    QSizeF size;
    std::vector<QPointF> centres; ///< one for each node
    std::vector<Route> routes;    ///< one for each edge
};

/// Lays the graph out from left to right. Nodes and labels never overlap, and no edge crosses them.
/// A long graph is wrapped into rows, like a text, if that lets it be shown larger in `room`.
Drawing layOut(const Graph& graph, QSizeF room);

} // namespace gpss::ui::layered
