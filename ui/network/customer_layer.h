#pragma once

#include "engine/debug/network_state.h"
#include "ui/network/node_symbols.h"

#include <map>

namespace gpss::ui {

/// The customers of a run on a scheme. Each has a seat in its node, and glides there along the edges that
/// it really took. A move takes no model time, so gliding is timed in seconds of the user's.
class CustomerLayer {
public:
    struct Token {
        int node = -1; ///< -1 once it has left, or if its node has no seat for it
        int seat = 0;
        int customerClass = 0;
        Customer customer;
        QPolygonF way;        ///< its last point is where it rests
        double departure = 0; ///< in seconds
        double arrival = 0;
    };
    /// A source, and a priority of its customers.
    using ClassKey = std::pair<int, int>;

    /// Seats the customers of `run`, which must be of the scheme's network. With `glideSeconds` of 0 they are
    /// there at once.
    void show(const Scheme& scheme, const NetworkState& run, double now, double glideSeconds);
    /// The scheme has been laid out anew, so the ways on the old one mean nothing.
    void dropWays() { tokens_.clear(); }

    /// `clock` is the model's time on view. It may lie between the run's clock and its next event.
    void paint(QPainter& painter, const Scheme& scheme, const NetworkColours& colours, double now,
               double clock) const;

    [[nodiscard]] bool isGliding(double now) const { return now < lastArrival_; }
    [[nodiscard]] const std::map<std::int64_t, Token>& tokens() const { return tokens_; }
    [[nodiscard]] const std::map<ClassKey, int>& classes() const { return classes_; }
    /// The number that a node shows if it has more customers than seats; otherwise 0.
    [[nodiscard]] std::int64_t countOn(int node) const { return nodes_[node].count; }

private:
    struct NodeContent {
        std::int64_t count = 0;
        std::vector<int> heldSeats; ///< taken, though their holders are not in the node
    };

    int classOf(const Scheme& scheme, int source, int priority);
    [[nodiscard]] std::vector<int> placesOf(int node, const NodeState& state, int seats) const;
    void seat(const Scheme& scheme, int node, const NodeState& state, std::map<std::int64_t, Token>& seated);
    void paintCounts(QPainter& painter, const Scheme& scheme, const NetworkColours& colours) const;

    std::map<std::int64_t, Token> tokens_; ///< by transaction
    std::vector<NodeContent> nodes_;
    std::map<ClassKey, int> classes_;
    int extraClasses_ = 0;
    std::uint64_t moveCount_ = 0;
    double clock_ = 0;
    double lastArrival_ = 0;
};

} // namespace gpss::ui
