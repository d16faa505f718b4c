#include "ui/network/layout/layers.h"

// Boost 1.74 does not know that libc++ has dropped std::unary_function.
#ifdef _LIBCPP_VERSION
#define BOOST_NO_CXX98_FUNCTION_BASE
#endif

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/connected_components.hpp>
#include <boost/graph/depth_first_search.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace gpss::ui::layered {
namespace {

/// Half the width of the widest line, so that two edges never touch.
constexpr double kLineRoom = 4;

/// What a depth-first search tells about the nodes.
struct SearchOrder {
    std::vector<int> found;    ///< by node: how many were reached before it
    std::vector<int> forward;  ///< the nodes, so ordered that only the edges that close a cycle lead back
    std::vector<int> position; ///< by node: its place in `forward`

    [[nodiscard]] bool leadsBack(const GraphEdge& edge) const {
        return position[edge.from] >= position[edge.to];
    }
};

class OrderRecorder : public boost::default_dfs_visitor {
public:
    OrderRecorder(std::vector<int>* reached, std::vector<int>* left) : reached_(reached), left_(left) {}

    // NOLINTBEGIN(readability-identifier-naming): Boost calls these by name.
    template <class Searched>
    void discover_vertex(std::size_t node, const Searched& /*graph*/) {
        reached_->push_back(static_cast<int>(node));
    }
    template <class Searched>
    void finish_vertex(std::size_t node, const Searched& /*graph*/) {
        left_->push_back(static_cast<int>(node));
    }
    // NOLINTEND(readability-identifier-naming)

private:
    std::vector<int>* reached_;
    std::vector<int>* left_;
};

/// The edges that leave each node, the heaviest first.
std::vector<std::vector<int>> exitsOf(const Graph& graph) {
    std::vector<std::vector<int>> exits(graph.nodes.size());
    for (int edge = 0; edge < std::ssize(graph.edges); ++edge)
        exits[graph.edges[edge].from].push_back(edge);
    for (std::vector<int>& edges : exits)
        std::ranges::stable_sort(edges, std::greater(), [&](int edge) { return graph.edges[edge].weight; });
    return exits;
}

/// A node that keeps with the next is searched as a part of that one, so no cycle is cut between the two.
std::vector<int> hostsOf(const Graph& graph, const std::vector<std::vector<int>>& exits) {
    std::vector<int> hosts(graph.nodes.size());
    for (int node = 0; node < std::ssize(hosts); ++node) {
        const int next = exits[node].empty() ? node : graph.edges[exits[node].front()].to;
        hosts[node] = graph.nodes[node].keepsWithNext && !graph.nodes[next].keepsWithNext ? next : node;
    }
    return hosts;
}

SearchOrder searchOrderOf(const Graph& graph, const std::vector<std::vector<int>>& exits) {
    const std::size_t root = graph.nodes.size();
    const std::vector<int> hosts = hostsOf(graph, exits);
    boost::adjacency_list<> searched(root + 1);
    std::vector<bool> isEntered(root);
    for (const int edge : exits | std::views::join) {
        boost::add_edge(hosts[graph.edges[edge].from], hosts[graph.edges[edge].to], searched);
        isEntered[graph.edges[edge].to] = true;
    }
    // An extra vertex leads to the nodes that nothing enters, so that the search begins with them.
    std::vector<std::vector<int>> guests(root + 1);
    for (int node = 0; node < std::ssize(hosts); ++node) {
        if (!isEntered[node])
            boost::add_edge(root, hosts[node], searched);
        if (hosts[node] != node)
            guests[hosts[node]].push_back(node);
    }
    std::vector<int> reached;
    std::vector<int> left;
    std::vector<boost::default_color_type> colours(root + 1);
    boost::depth_first_search(searched, OrderRecorder(&reached, &left), colours.data(), root);
    std::ranges::reverse(left);

    const auto withGuests = [&](const std::vector<int>& vertices) {
        std::vector<int> nodes;
        for (const int vertex : vertices) {
            nodes.insert(nodes.end(), guests[vertex].begin(), guests[vertex].end());
            if (vertex < std::ssize(hosts) && hosts[vertex] == vertex)
                nodes.push_back(vertex);
        }
        return nodes;
    };
    SearchOrder order{std::vector<int>(root), withGuests(left), std::vector<int>(root)};
    reached = withGuests(reached);
    for (int place = 0; place < std::ssize(hosts); ++place) {
        order.found[reached[place]] = place;
        order.position[order.forward[place]] = place;
    }
    return order;
}

std::vector<int> partOfEachNode(const Graph& graph) {
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> joined(graph.nodes.size());
    for (const GraphEdge& edge : graph.edges)
        boost::add_edge(edge.from, edge.to, joined);
    std::vector<int> parts(graph.nodes.size());
    std::vector<boost::default_color_type> colours(graph.nodes.size());
    boost::connected_components(joined, parts.data(), boost::color_map(colours.data()));
    return parts;
}

class LayerBuilder {
public:
    explicit LayerBuilder(const Graph& graph)
        : graph_(graph), exits_(exitsOf(graph)), order_(searchOrderOf(graph, exits_)),
          ranks_(graph.nodes.size()), flows_(graph.edges.size()), vertexOf_(graph.nodes.size()) {
        rank();
        spreadFlow();
    }

    Layers build(const std::vector<int>& nodes) {
        layers_ = {};
        keys_.clear();
        shared_.clear();
        linkOf_.clear();
        int firstRank = ranks_[nodes.front()];
        for (const int node : nodes)
            firstRank = std::min(firstRank, ranks_[node]);
        for (const int node : nodes) {
            vertexOf_[node] = add(2 * (ranks_[node] - firstRank) + 1, {order_.found[node], 0});
            layers_.vertices.back().node = node;
            layers_.vertices.back().extent = graph_.nodes[node].extent;
        }
        for (const int node : nodes) {
            for (const int edge : exits_[node])
                addTrail(edge);
        }
        sortColumns();
        return std::move(layers_);
    }

private:
    using Key = std::pair<int, int>;

    /// Each node stands after all that lead to it. A side line that would end early is then moved up to
    /// the node that it joins.
    void rank() {
        std::vector<int> entries(graph_.nodes.size());
        for (const int node : order_.forward) {
            for (const int target : targetsOf(node)) {
                ranks_[target] = std::max(ranks_[target], ranks_[node] + 1);
                ++entries[target];
            }
        }
        for (const int node : order_.forward | std::views::reverse) {
            const std::vector<int> targets = targetsOf(node);
            if (targets.empty() || entries[node] > std::ssize(targets))
                continue;
            ranks_[node] =
                ranks_[std::ranges::min(targets, {}, [this](int next) { return ranks_[next]; })] - 1;
        }
    }

    [[nodiscard]] std::vector<int> targetsOf(int node) const {
        std::vector<int> targets;
        for (const int edge : exits_[node]) {
            if (!order_.leadsBack(graph_.edges[edge]))
                targets.push_back(graph_.edges[edge].to);
        }
        return targets;
    }

    /// A branch keeps its weight up to the node where it rejoins, so that a fork and its merge look alike.
    void spreadFlow() {
        std::vector<double> inflow(graph_.nodes.size());
        for (const int node : order_.forward) {
            double sum = 0;
            for (const int edge : exits_[node])
                sum += graph_.edges[edge].weight;
            for (const int edge : exits_[node]) {
                const GraphEdge& exit = graph_.edges[edge];
                flows_[edge] = (inflow[node] > 0 ? inflow[node] : 1) * exit.weight / sum;
                if (!order_.leadsBack(exit))
                    inflow[exit.to] += flows_[edge];
            }
        }
    }

    int add(int column, Key key) {
        layers_.vertices.push_back({.column = column, .extent = {0, kLineRoom, kLineRoom}});
        keys_.push_back(key);
        return static_cast<int>(layers_.vertices.size()) - 1;
    }

    void link(int left, int right, double weight) {
        const auto [known, isNew] =
            linkOf_.try_emplace({left, right}, static_cast<int>(layers_.links.size()));
        if (isNew) {
            layers_.links.push_back({left, right, 0});
            layers_.vertices[left].right.push_back(known->second);
            layers_.vertices[right].left.push_back(known->second);
        }
        layers_.links[known->second].weight += weight;
    }

    /// Past their labels, the edges that lead to one node share their vertices, and are drawn as one line.
    void addTrail(int edge) {
        const GraphEdge& ends = graph_.edges[edge];
        const bool back = order_.leadsBack(ends);
        const int from = layers_.vertices[vertexOf_[ends.from]].column;
        const int to = layers_.vertices[vertexOf_[ends.to]].column;
        // Loops begin above the nodes, the longer ones outside. An edge that skips nodes begins below them.
        const bool skips = to - from > 2;
        const Key key = back    ? Key(to - from - 1, ends.to)
                        : skips ? Key(static_cast<int>(graph_.nodes.size()) + to - from, ends.to)
                                : Key(std::max(order_.found[ends.from], order_.found[ends.to]), 1);
        const int label = add(back ? from : from + 1, key);
        layers_.vertices[label].extent = {ends.label.width, std::max(ends.label.above, kLineRoom),
                                          std::max(ends.label.below, kLineRoom)};
        Trail trail{edge, back, {vertexOf_[ends.from], label}};
        for (int column = back ? from - 1 : from + 2; back ? column >= to : column < to;
             column += back ? -1 : 1) {
            const auto [known, isNew] = shared_.try_emplace({ends.to, column});
            if (isNew)
                known->second = add(column, key);
            trail.vertices.push_back(known->second);
        }
        trail.vertices.push_back(vertexOf_[ends.to]);
        // Of two equal edges the shorter is the main line.
        linkAlong(trail.vertices, flows_[edge] * (1 + 0.01 / (1 + std::abs(to - from))));
        layers_.trails.push_back(std::move(trail));
    }

    void linkAlong(const std::vector<int>& trail, double weight) {
        for (std::size_t step = 1; step < trail.size(); ++step) {
            const int before = layers_.vertices[trail[step - 1]].column;
            const int after = layers_.vertices[trail[step]].column;
            if (before != after)
                link(trail[before < after ? step - 1 : step], trail[before < after ? step : step - 1],
                     weight);
        }
    }

    /// While the columns are ordered, a vertex stands in for each turn of a loop, so that the crossings of
    /// the turn count too.
    void sortColumns() {
        const int drawnVertices = static_cast<int>(layers_.vertices.size());
        const int drawnLinks = static_cast<int>(layers_.links.size());
        for (const Trail& trail : layers_.trails) {
            if (!trail.leadsBack)
                continue;
            const std::vector<int>& along = trail.vertices;
            const int out = add(layers_.vertices[along.front()].column + 1, keys_[along[1]]);
            link(along[0], out, 0);
            link(along[1], out, 0);
            const int in = add(layers_.vertices[along.back()].column - 1, keys_[along[along.size() - 2]]);
            link(in, along.back(), 0);
            link(in, along[along.size() - 2], 0);
        }
        const int last = std::ranges::max(layers_.vertices | std::views::transform(&Vertex::column));
        layers_.columns.resize(last + 1 + last % 2);
        for (int vertex = 0; vertex < std::ssize(layers_.vertices); ++vertex)
            layers_.columns[layers_.vertices[vertex].column].push_back(vertex);
        for (std::vector<int>& column : layers_.columns)
            std::ranges::stable_sort(column, {}, [this](int vertex) { return keys_[vertex]; });

        reduceCrossings(layers_);

        layers_.vertices.resize(drawnVertices);
        layers_.links.resize(drawnLinks);
        for (std::vector<int>& column : layers_.columns)
            std::erase_if(column, [drawnVertices](int vertex) { return vertex >= drawnVertices; });
        for (Vertex& vertex : layers_.vertices) {
            for (std::vector<int>* links : {&vertex.left, &vertex.right})
                std::erase_if(*links, [drawnLinks](int index) { return index >= drawnLinks; });
        }
    }

    const Graph& graph_;
    std::vector<std::vector<int>> exits_;
    SearchOrder order_;
    std::vector<int> ranks_;
    std::vector<double> flows_; ///< by edge
    std::vector<int> vertexOf_; ///< by node

    Layers layers_;
    std::vector<Key> keys_;                     ///< by vertex: they give each column its first order
    std::map<std::pair<int, int>, int> shared_; ///< the vertex for a target and a column
    std::map<std::pair<int, int>, int> linkOf_;
};

} // namespace

std::vector<Layers> layersOf(const Graph& graph) {
    if (graph.nodes.empty())
        return {};
    const std::vector<int> partOf = partOfEachNode(graph);
    std::vector<std::vector<int>> parts(std::ranges::max(partOf) + 1);
    for (int node = 0; node < std::ssize(partOf); ++node)
        parts[partOf[node]].push_back(node);
    LayerBuilder builder(graph);
    std::vector<Layers> all;
    all.reserve(parts.size());
    for (const std::vector<int>& nodes : parts)
        all.push_back(builder.build(nodes));
    return all;
}

} // namespace gpss::ui::layered
