#pragma once

#include "ui/network/layout/graph.h"

namespace gpss::ui::layered {

/// A node, or the place where an edge passes through a column.
struct Vertex {
    int column = 0;
    int node = -1; ///< -1 for the place of an edge
    Extent extent;
    std::vector<int> left;  ///< its links to the column before
    std::vector<int> right; ///< its links to the column after
};

/// Joins two vertices of neighbouring columns.
struct Link {
    int left = 0;
    int right = 0;
    double weight = 0;
};

/// The vertices that an edge visits, from its first node to its last. The second vertex holds the label.
/// An edge that leads back turns beside its nodes, so its first and last steps stay in one column.
struct Trail {
    int edge = 0;
    bool leadsBack = false;
    std::vector<int> vertices;
};

/// A connected part of a graph, in columns. Nodes stand in the odd columns, and labels between them.
/// Everything that is drawn has a vertex of its own, which is why nothing can overlap.
struct Layers {
    std::vector<Vertex> vertices;
    std::vector<Link> links;
    std::vector<Trail> trails;
    std::vector<std::vector<int>> columns; ///< each from top to bottom
};

/// The connected parts, in the order of their first nodes.
std::vector<Layers> layersOf(const Graph& graph);

/// Reorders each column so that few links cross. An order that cannot be improved stays as it is.
void reduceCrossings(Layers& layers);

/// The height of each vertex of the columns from `first` to `last`, by column and position. The top is 0.
std::vector<std::vector<double>> heightsOf(const Layers& layers, int first, int last);

} // namespace gpss::ui::layered
