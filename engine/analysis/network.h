#pragma once

// The system that a model describes, as queueing courses draw it: sources, queues, servers and sinks.
// docs/network.md gives the rules. Nothing here points into the model, so a Network outlives it.

#include "engine/language/vocabulary.h"
#include "engine/source/position.h"

#include <QString>

#include <memory>
#include <optional>
#include <vector>

namespace gpss {

struct ModelAnalysis;
struct NetworkPlan;

enum class NodeKind : std::uint8_t { Source, Queue, Server, Delay, Split, Join, Sink, Process };

/// A segment that takes a server out of service.
struct Breakdown {
    QString between; ///< the law of the time between failures; empty if the text does not give it away
    QString repair;  ///< the law of the time out of service; likewise
    std::vector<int> blocks = {};

    friend bool operator==(const Breakdown&, const Breakdown&) = default;
};

struct NetworkNode {
    NodeKind kind = NodeKind::Process;
    /// Unique, and the same after an edit elsewhere in the text: "facility:TELLER", "source:2".
    QString id;
    /// The entity's name or the block's label, as typed. It is empty if the text gives none.
    QString name = {};
    /// The time of a source, a server or a delay, such as "10 ± 3". Several are parted by "; ". Of a split or
    /// a join it is the count, and of a process the statement.
    QString law = {};
    /// The places of a server or of a limited queue, or how many transactions a limited source makes.
    std::optional<std::int64_t> capacity = std::nullopt;
    /// Facility, Storage, Queue or UserChain. It is None for unmeasured waiting, and for the other kinds.
    Kind entity = Kind::None;
    bool isBank = false;        ///< the run chooses the entity, as in SEIZE P$Till
    bool isWaitingRoom = false; ///< a storage in which transactions only wait, so it is drawn as a queue
    /// Of a queue of interrupted customers: the node of the server that they wait to get back. Otherwise -1.
    int interruptedAt = -1;
    std::optional<double> load = std::nullopt; ///< the utilisation that the text's rates and times ask for
    std::vector<Breakdown> breakdowns = {};
    std::vector<int> blocks = {}; ///< rising, and counted from 1
    std::vector<Span> spans = {}; ///< one for each of `blocks`

    friend bool operator==(const NetworkNode&, const NetworkNode&) = default;
};

struct NetworkEdge {
    enum class Type : std::uint8_t {
        Plain,
        Loss,         ///< to a sink, for those who found a queue or a server full
        Interruption, ///< out of a server, for those who were preempted
    };

    int from = 0; ///< a position in Network::nodes
    int to = 0;   ///< it may equal `from`
    /// Two edges with the same ends differ in their type.
    Type type = Type::Plain;
    QString label = {};                         ///< a share or a condition; empty if there is no choice
    std::optional<double> share = std::nullopt; ///< of those who leave `from`, if chance alone decides

    friend bool operator==(const NetworkEdge&, const NetworkEdge&) = default;
};

struct Network {
    std::vector<NetworkNode> nodes = {}; ///< in the order of the text; those that a run has taught come last
    std::vector<NetworkEdge> edges = {}; ///< likewise
    std::shared_ptr<const NetworkPlan> plan; ///< what a run needs to follow its transactions
};

/// The network as far as the text tells it. The model may have errors. Labels are in the user's language.
Network networkOf(const ModelAnalysis& analysis);

/// "source", "queue" and so on, as `gpss network` prints them.
QString wordOf(NodeKind kind);

} // namespace gpss
