#include "engine/debug/network_tracker.h"

#include "engine/runtime/state/state.h"

#include <algorithm>

namespace gpss {

void followNetwork(Simulation& simulation, std::shared_ptr<const Network> network) {
    if (network->plan)
        simulation.setFollower(std::make_unique<NetworkTracker>(std::move(network)));
}

std::optional<NetworkState> networkStateOf(const Simulation& simulation) {
    const runtime::State& s = simulation.state();
    const auto* tracker = dynamic_cast<const NetworkTracker*>(s.follower.get());
    return tracker != nullptr ? std::optional(tracker->snapshot(s)) : std::nullopt;
}

NetworkTracker::NetworkTracker(std::shared_ptr<const Network> network)
    : fromText_(std::move(network)), plan_(fromText_->plan.get()), tallies_(plan_->nodes.size()),
      shown_(fromText_->nodes.size()), taught_(fromText_) {
    for (int node = 0; node < std::ssize(tallies_); ++node) {
        tallies_[node].shownAt = plan_->nodes[node].shownAt;
        if (tallies_[node].shownAt >= 0)
            shown_[tallies_[node].shownAt] = node;
    }
    for (const NetworkEdge& edge : fromText_->edges)
        edgeOf({shown_[edge.from], shown_[edge.to], edge.type});
}

std::unique_ptr<runtime::Follower> NetworkTracker::clone() const {
    return std::make_unique<NetworkTracker>(*this);
}

std::size_t NetworkTracker::bytes() const {
    return travellers_.size() * sizeof(Traveller) + tallies_.size() * sizeof(Tally) +
           edges_.size() * sizeof(CountedEdge) + moves_.size() * sizeof(NetworkMove);
}

NetworkTracker::Traveller* NetworkTracker::shownTraveller(const State& s, Index id) {
    const bool isKnown = id < travellers_.size() && travellers_[id].number == s.transactions[id].number;
    return isKnown && travellers_[id].where.node >= 0 ? &travellers_[id] : nullptr;
}

void NetworkTracker::arrive(const State& s, Index id, const BlockRole* role) {
    if (id >= travellers_.size())
        travellers_.resize(s.transactions.end());
    const int source =
        role != nullptr && role->action == BlockRole::Action::Arrive ? role->node : plan_->otherSource;
    travellers_[id] = {.number = s.transactions[id].number, .where = {.node = source}, .source = source};
    if (source >= 0)
        join(s, id, source);
}

void NetworkTracker::entered(const State& s, Index id, int block, runtime::Cause subject) {
    // The plan knows neither a typed block nor one that has replaced another of a different verb.
    const bool isPlanned = block <= std::ssize(plan_->roles) && block <= s.blockCount() &&
                           plan_->roles[block - 1].verb == s.blocks[block].verb;
    const BlockRole* role = isPlanned ? &plan_->roles[block - 1] : nullptr;
    if (id >= travellers_.size() || travellers_[id].number != s.transactions[id].number) {
        // A typed block may borrow a transaction that has yet to arrive.
        if (block > s.blockCount())
            return;
        arrive(s, id, role);
    }
    Traveller& traveller = travellers_[id];
    if (traveller.where.node < 0 || role == nullptr || role->action == BlockRole::Action::Arrive)
        return;

    Passages moves;
    plan_->enter(traveller.where, block - 1, static_cast<int>(subject.index), moves);
    perform(s, id, moves);
    if (role->action == BlockRole::Action::Advance) {
        traveller.advanceBegan = s.clock;
        traveller.stoppedAt.reset();
    } else if (role->kind != Kind::None && role->node >= 0) {
        std::vector<Index>& members = tallies_[role->node].members;
        if (const auto place = std::ranges::lower_bound(members, subject.index);
            place == members.end() || *place != subject.index)
            members.insert(place, subject.index);
    }
}

void NetworkTracker::refused(const State& s, Index id, int block) {
    Traveller* traveller = shownTraveller(s, id);
    if (traveller == nullptr || block < 1 || block > std::ssize(plan_->roles))
        return;
    Passages moves;
    plan_->refuse(traveller->where, block - 1, moves);
    perform(s, id, moves);
}

void NetworkTracker::copied(const State& s, Index parent, Index copy) {
    const Traveller* known = shownTraveller(s, parent);
    Traveller made{.number = s.transactions[copy].number};
    if (known != nullptr) {
        // Only a typed SPLIT leaves the parent in a node that makes no transactions.
        const bool isSplit = plan_->nodes[known->where.node].picture.kind == NodeKind::Split;
        made.where.node = isSplit ? known->where.node : plan_->otherSource;
        made.source = known->source;
    }
    if (copy >= travellers_.size())
        travellers_.resize(s.transactions.end());
    travellers_[copy] = made;
    if (made.where.node >= 0)
        join(s, copy, made.where.node);
}

void NetworkTracker::evicted(const State& s, Index id, Index facility, bool keepsClaim) {
    Traveller* traveller = shownTraveller(s, id);
    if (traveller == nullptr)
        return;
    if (!traveller->stoppedAt)
        traveller->stoppedAt = s.clock;
    const bool isByCustomer =
        s.blocks[s.attempted].verb == Verb::Preempt && shownTraveller(s, s.active) != nullptr;
    Passages moves;
    plan_->evict(traveller->where, static_cast<int>(facility), keepsClaim, isByCustomer, moves);
    perform(s, id, moves);
}

void NetworkTracker::preemptionEnded(const State& s, Index id, Index facility) {
    Traveller* traveller = shownTraveller(s, id);
    if (traveller == nullptr)
        return;
    if (traveller->stoppedAt && s.extras[s.transactions[id].extra].preemptedAt.empty())
        traveller->advanceBegan += s.clock - *std::exchange(traveller->stoppedAt, std::nullopt);
    Passages moves;
    if (s.facilities[facility].owner == id)
        plan_->regain(traveller->where, static_cast<int>(facility), moves);
    else
        plan_->giveBack(traveller->where, Kind::Facility, static_cast<int>(facility));
    perform(s, id, moves);
}

void NetworkTracker::destroyed(const State& s, Index id) {
    if (Traveller* traveller = shownTraveller(s, id)) {
        const NodeKind kind = plan_->nodes[traveller->where.node].picture.kind;
        Passages moves;
        if (kind != NodeKind::Sink && kind != NodeKind::Join)
            plan_->moveTo(traveller->where, plan_->otherSink, moves);
        perform(s, id, moves);
        leave(s, id, traveller->where.node);
    }
    if (id < travellers_.size())
        travellers_[id].number = 0;
}

void NetworkTracker::statisticsReset(const State& s) {
    for (Tally& tally : tallies_) {
        tally.level.reset(s.clock);
        tally.lastingMaximum = 0;
    }
    for (CountedEdge& edge : edges_)
        edge.counts.countSinceReset = 0;
}

void NetworkTracker::cleared() {
    travellers_.clear();
    for (Tally& tally : tallies_) {
        tally.level = {};
        tally.first = tally.last = 0;
    }
    for (CountedEdge& edge : edges_)
        edge.counts = {};
}

void NetworkTracker::perform(const State& s, Index id, const Passages& moves) {
    const runtime::Transaction& x = s.transactions[id];
    for (const Passage& passage : moves) {
        leave(s, id, passage.from);
        join(s, id, passage.to);
        const int edge = edgeOf(passage);
        ++edges_[edge].counts.count;
        ++edges_[edge].counts.countSinceReset;
        if (moves_.size() < NetworkState::kMostMoves)
            moves_.emplace_back();
        const std::size_t place = moveCount_++ % NetworkState::kMostMoves;
        moves_[place] = {moveCount_, s.clock,    edge,
                         x.number,   x.priority, tallies_[travellers_[id].source].shownAt};
    }
}

void NetworkTracker::join(const State& s, Index id, int node) {
    Tally& tally = tallies_[node];
    if (tally.shownAt < 0) {
        tally.shownAt = static_cast<int>(shown_.size());
        shown_.push_back(node);
    }
    tally.noteLastingContent(s.clock);
    tally.level.admit(1, s.clock);
    Traveller& traveller = travellers_[id];
    traveller.since = s.clock;
    traveller.previous = tally.last;
    traveller.next = 0;
    (tally.last != 0 ? travellers_[tally.last].next : tally.first) = id;
    tally.last = id;
}

void NetworkTracker::leave(const State& s, Index id, int node) {
    Tally& tally = tallies_[node];
    tally.noteLastingContent(s.clock);
    tally.level.change(-1, s.clock);
    const Traveller& traveller = travellers_[id];
    (traveller.previous != 0 ? travellers_[traveller.previous].next : tally.first) = traveller.next;
    (traveller.next != 0 ? travellers_[traveller.next].previous : tally.last) = traveller.previous;
}

int NetworkTracker::edgeOf(const Passage& passage) {
    std::vector<int>& leaving = tallies_[passage.from].edges;
    const auto known = std::ranges::find(leaving, passage, [this](int edge) { return edges_[edge].passage; });
    if (known != leaving.end())
        return *known;
    leaving.push_back(static_cast<int>(edges_.size()));
    edges_.push_back({passage});
    return leaving.back();
}

} // namespace gpss
