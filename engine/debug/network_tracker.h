#pragma once

#include "engine/analysis/network_plan.h"
#include "engine/debug/network_state.h"
#include "engine/runtime/simulation.h"
#include "engine/runtime/state/entities.h"
#include "engine/runtime/state/follower.h"

#include <span>

namespace gpss {

/// Has a simulation that has not begun count its moves on the network of its model. No figure changes, but
/// the run is slower. A network with no plan cannot be followed, and then nothing happens.
void followNetwork(Simulation& simulation, std::shared_ptr<const Network> network);

/// Nothing unless the simulation is followed.
std::optional<NetworkState> networkStateOf(const Simulation& simulation);

/// When the next transaction is due: the clock if one can still move, and nothing if none is scheduled.
std::optional<double> nextMoveTime(const runtime::State& s);

/// Applies the network's plan to the real transactions. Nodes are those of the plan.
class NetworkTracker : public runtime::Follower {
public:
    using State = runtime::State;
    using Index = runtime::Index;

    explicit NetworkTracker(std::shared_ptr<const Network> network);

    [[nodiscard]] std::unique_ptr<Follower> clone() const override;
    [[nodiscard]] std::size_t bytes() const override;
    void entered(const State& s, Index id, int block, runtime::Cause subject) override;
    void refused(const State& s, Index id, int block) override;
    void copied(const State& s, Index parent, Index copy) override;
    void evicted(const State& s, Index id, Index facility, bool keepsClaim) override;
    void preemptionEnded(const State& s, Index id, Index facility) override;
    void destroyed(const State& s, Index id) override;
    void statisticsReset(const State& s) override;
    void cleared() override;

    // network_snapshot.cpp
    [[nodiscard]] NetworkState snapshot(const State& s) const;

private:
    /// A transaction, at the position that it has in the state. It has no node if its segment is left out.
    struct Traveller {
        std::int64_t number = 0;
        Whereabouts where = {};
        int source = 0;
        Index previous = 0; ///< in its node, by the time of coming
        Index next = 0;
        double since = 0;
        double advanceBegan = 0; ///< moved later by the length of each interruption
        std::optional<double> stoppedAt = std::nullopt;
    };

    struct Tally {
        runtime::Level level;
        std::int64_t lastingMaximum = 0; ///< of the contents that lasted for some time
        Index first = 0;
        Index last = 0;
        int shownAt = -1;           ///< its position in the network, once it is there
        std::vector<int> edges;     ///< those that leave it
        std::vector<Index> members; ///< the entities that have been taken in it, by rising position

        void noteLastingContent(double clock) {
            if (clock > level.since)
                lastingMaximum = std::max(lastingMaximum, level.content);
        }
    };

    struct CountedEdge {
        Passage passage;
        EdgeState counts = {};
    };

    [[nodiscard]] Traveller* shownTraveller(const State& s, Index id);
    void arrive(const State& s, Index id, const BlockRole* role);
    void perform(const State& s, Index id, const Passages& moves);
    void join(const State& s, Index id, int node);
    void leave(const State& s, Index id, int node);
    int edgeOf(const Passage& passage);

    [[nodiscard]] const std::shared_ptr<const Network>& taughtNetwork() const;
    [[nodiscard]] NodeState stateOf(const State& s, int node) const;
    [[nodiscard]] std::vector<Index> membersOf(const State& s, int node) const;
    [[nodiscard]] Customer customerOf(const State& s, Index id, std::span<const Index> members) const;
    void addMembers(const State& s, int node, std::span<const Index> members, NodeState& state) const;

    std::shared_ptr<const Network> fromText_;
    const NetworkPlan* plan_;
    std::vector<Traveller> travellers_;
    std::vector<Tally> tallies_;
    std::vector<int> shown_;         ///< the network's nodes, in its order
    std::vector<CountedEdge> edges_; ///< likewise
    std::vector<NetworkMove> moves_; ///< a ring of the latest
    std::uint64_t moveCount_ = 0;
    mutable std::shared_ptr<const Network> taught_;
};

} // namespace gpss
