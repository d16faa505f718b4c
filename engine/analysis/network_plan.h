#pragma once

// The rules by which a transaction goes from node to node. The text's network comes from applying them along
// every way through the model, and a run applies the same rules to its real transactions.
// Blocks count from 0 here, and a node is a position in NetworkPlan::nodes.

#include "engine/analysis/network.h"

#include <QVarLengthArray>

#include <array>
#include <string>

namespace gpss {

/// What one block means for the network.
struct BlockRole {
    enum class Action : std::uint8_t {
        None,
        Arrive,  ///< GENERATE; it has no node if its segment is left out
        Take,    ///< a server, or a place in a queue
        Give,    ///< the same back
        Advance, ///< its node is the delay, for a transaction that holds nothing
        Link,
        Pass,  ///< through a split, a join, a process or a sink
        Route, ///< a computed jump, which is a process for a transaction that holds nothing
    };

    Verb verb = Verb::End;
    Action action = Action::None;
    Kind kind = Kind::None; ///< of the entity that is taken or given
    int node = -1;
    int waitNode = -1; ///< where those wait whom the block refuses, unless they are in what they hold
    /// Whether everybody goes through `waitNode`. Otherwise only a refusal leads there.
    bool expectsWait = false;
    /// False for an ENTER whose units other transactions give back, as in a stock.
    bool isHeld = true;
    int whenFull = -1; ///< the block to which it sends those who find no room
};

/// Where a transaction is in the network, and what it holds.
struct Whereabouts {
    /// A transaction that takes more entities than this forgets the first.
    static constexpr std::size_t kMostHolds = 6;

    struct Hold {
        int node = 0;
        int entity = 0; ///< tells the entities of one kind apart
        Kind kind = Kind::None;
        bool isLost = false; ///< the holder is preempted

        friend auto operator<=>(const Hold&, const Hold&) = default;
    };

    int block = -1;
    int node = -1;
    std::array<Hold, kMostHolds> holds = {}; ///< in the order of taking
    std::uint8_t holdCount = 0;
    /// It has given back its node's entity, but stays in that node until it reaches the next.
    bool hasLeft = false;
    NetworkEdge::Type leaving = NetworkEdge::Type::Plain;

    [[nodiscard]] const Hold* lastHold() const { return holdCount != 0 ? &holds[holdCount - 1] : nullptr; }
    /// A position in `holds`, or -1.
    [[nodiscard]] int findHold(Kind kind, int entity) const;
    friend auto operator<=>(const Whereabouts&, const Whereabouts&) = default;
};

/// One move from node to node. `from` is -1 where a transaction appears.
struct Passage {
    int from = -1;
    int to = 0;
    NetworkEdge::Type type = NetworkEdge::Type::Plain;

    friend auto operator<=>(const Passage&, const Passage&) = default;
};
using Passages = QVarLengthArray<Passage, 3>;

struct NetworkPlan {
    struct Node {
        NetworkNode picture;
        std::string key = {};   ///< of a fixed entity; see Constants::keyOf
        int interruptions = -1; ///< of a facility: the queue of those who are preempted
        int shownAt = -1;       ///< its position in the text's network, if it is there
    };

    /// Every node that a run could need.
    std::vector<Node> nodes;
    std::vector<BlockRole> roles;
    /// For transactions that no GENERATE has made, and for those that a typed block destroys.
    int otherSource = 0;
    int otherSink = 0;

    // Each of these changes `where`, and appends the moves that this takes.
    void enter(Whereabouts& where, int block, int entity, Passages& moves) const;
    void refuse(Whereabouts& where, int block, Passages& moves) const;
    /// Only one who is preempted by a customer leaves the server. A breakdown stops the service in place.
    void evict(Whereabouts& where, int facility, bool keepsClaim, bool isByCustomer, Passages& moves) const;
    void regain(Whereabouts& where, int facility, Passages& moves) const;
    void giveBack(Whereabouts& where, Kind kind, int entity) const;
    void moveTo(Whereabouts& where, int node, Passages& moves) const;

    /// Appends a node to a network. `positions` says where each of the plan's nodes is in that network.
    void show(int node, const std::vector<int>& positions, Network& network) const;
    /// The label of an edge to which `branch` leads. That may be empty.
    [[nodiscard]] QString labelOf(const Passage& passage, const QString& branch) const;

private:
    void take(Whereabouts& where, const BlockRole& role, int entity, Passages& moves) const;
    bool stayWithHold(Whereabouts& where, Passages& moves) const;
    void wait(Whereabouts& where, int waitNode, Passages& moves) const;
};

} // namespace gpss
