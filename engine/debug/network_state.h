#pragma once

// The network at one moment of a run, as plain data. Its size depends on the picture, and not on the number
// of transactions.

#include "engine/analysis/network.h"

namespace gpss {

/// A transaction in a node.
struct Customer {
    enum class Activity : std::uint8_t {
        Waits,       ///< for a server or a condition, or for its turn to move at this instant
        IsServed,    ///< it is in an ADVANCE
        Interrupted, ///< by PREEMPT or FUNAVAIL
        Leaves,      ///< it has given the node's entity back, and reaches its next node at this instant
    };

    std::int64_t number = 0;
    int priority = 0;
    int source = 0; ///< its class: the node that made it, or that made its parent
    Activity activity = Activity::Waits;
    int member = -1;        ///< in a bank: a position in NodeState::members
    double since = 0;       ///< when it came to the node
    double serviceTime = 0; ///< all of its ADVANCE, if it is served or was interrupted in one
    double serviceLeft = 0; ///< at NetworkState::clock; it runs down only while the customer is served
};

/// One of the facilities, storages, queues or user chains that a node stands for.
struct NodeMember {
    QString name;
    std::int64_t number = 0;
    std::int64_t capacity = 0; ///< 0 if there is no limit
    std::int64_t content = 0;  ///< in units, as in the report
    double utilisation = 0;    ///< of a facility or a storage
    bool isAvailable = true;
};

struct NodeState {
    static constexpr std::size_t kMostCustomers = 200;
    static constexpr std::size_t kMostMembers = 64;

    std::int64_t content = 0;
    /// Those who came first. A queue lists the higher priorities first.
    std::vector<Customer> customers;
    /// One for a plain entity. For a bank, the first of those that the run has used, by rising number.
    std::vector<NodeMember> members;
    /// The node's capacity as the run has it. That of a bank is the sum over all its members.
    std::optional<std::int64_t> capacity;
    /// The places of a server that are taken. It exceeds `content` if a holder has gone on to another node,
    /// takes several units, or belongs to a breakdown segment.
    std::int64_t busy = 0;
    bool isDown = false; ///< a member is unavailable, or a breakdown segment holds it

    // These count from the last RESET, as the report does.
    std::int64_t entries = 0; ///< of a source, the transactions that it has made
    std::int64_t maximum = 0;
    double meanContent = 0;
    double meanTime = 0;
    std::optional<double> utilisation; ///< of a server whose capacity has a limit
};

struct EdgeState {
    std::int64_t count = 0; ///< since the last CLEAR, so the counts of a node balance with its content
    std::int64_t countSinceReset = 0;
};

/// A transaction went along an edge.
struct NetworkMove {
    std::uint64_t serial = 0; ///< counts the moves of the whole run from 1
    double clock = 0;
    int edge = 0;
    std::int64_t transaction = 0;
    int priority = 0;
    int source = 0; ///< see Customer
};

struct NetworkState {
    static constexpr std::size_t kMostMoves = 256;

    /// The text's network, followed by the nodes and edges that the run has taught. The pointer changes only
    /// when those do.
    std::shared_ptr<const Network> network;
    std::vector<NodeState> nodes; ///< one for each of the network's
    std::vector<EdgeState> edges; ///< likewise

    double clock = 0;
    /// When the next transaction is due: `clock` if one can still move, and nothing if none ever will.
    std::optional<double> nextEvent;
    /// The latest moves, oldest first. Those since an earlier state have a serial above its `moveCount`.
    std::vector<NetworkMove> moves;
    std::uint64_t moveCount = 0;

    // These count from the last RESET.
    double measuredTime = 0;
    std::int64_t arrivals = 0; ///< from the sources that lead to an edge of type Loss
    std::int64_t lost = 0;     ///< along those edges
    int bottleneck = -1;       ///< the node of the busiest server
};

} // namespace gpss
