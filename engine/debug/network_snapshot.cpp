#include "engine/analysis/flow_graph.h"
#include "engine/debug/network_tracker.h"
#include "engine/runtime/chains/listing.h"
#include "engine/runtime/state/state.h"

#include <algorithm>
#include <utility>

namespace gpss {
namespace {

using runtime::ratio;

NodeMember memberOf(const runtime::State& s, Kind kind, runtime::Index index) {
    const runtime::Entity& entity = entityAt(s, {kind, index});
    NodeMember member{entity.name.empty() ? QString::number(entity.number)
                                          : QString::fromStdString(entity.name),
                      entity.number};
    const auto measure = [&](const runtime::Level& level, std::int64_t capacity, bool isAvailable) {
        member.capacity = capacity;
        member.content = level.content;
        member.utilisation =
            ratio(level.areaAt(s.clock), static_cast<double>(capacity) * (s.clock - s.resetAt));
        member.isAvailable = isAvailable;
    };
    if (kind == Kind::Facility) {
        measure(s.facilities[index].use, 1, s.facilities[index].isAvailable);
    } else if (kind == Kind::Storage) {
        const runtime::Storage& storage = s.storages[index];
        measure(storage.use, storage.capacity < runtime::Storage::kUnlimited ? storage.capacity : 0,
                storage.isAvailable);
    } else {
        measure(kind == Kind::Queue ? s.queues[index].line : s.userChains[index].line, 0, true);
    }
    return member;
}

void addLosses(NetworkState& state) {
    const Network& network = *state.network;
    std::vector<std::vector<int>> origins(network.nodes.size());
    std::vector<int> losing;
    for (std::size_t edge = 0; edge < network.edges.size(); ++edge) {
        const NetworkEdge& each = network.edges[edge];
        origins[each.to].push_back(each.from);
        if (each.type == NetworkEdge::Type::Loss) {
            state.lost += state.edges[edge].countSinceReset;
            losing.push_back(each.from);
        }
    }
    // A copy that a SPLIT makes is one more customer that may be lost.
    std::vector<std::int64_t> gained(network.nodes.size());
    for (std::size_t edge = 0; edge < network.edges.size(); ++edge) {
        gained[network.edges[edge].from] += state.edges[edge].countSinceReset;
        gained[network.edges[edge].to] -= state.edges[edge].countSinceReset;
    }
    for (const int node : blocksReachedFrom(losing, [&](int each) { return origins[each]; })) {
        if (network.nodes[node].kind == NodeKind::Split)
            state.arrivals += std::max<std::int64_t>(gained[node], 0);
        if (network.nodes[node].kind == NodeKind::Source)
            state.arrivals += state.nodes[node].entries;
    }
}

/// A storage in which nobody spends time, such as a stock or a waiting room, holds nobody up by its work.
int bottleneckOf(const NetworkState& state) {
    int busiest = -1;
    double highest = 0;
    for (int node = 0; node < std::ssize(state.nodes); ++node) {
        const NetworkNode& picture = state.network->nodes[node];
        double utilisation = state.nodes[node].utilisation.value_or(0);
        // A bank's mean may hide a member that is overloaded.
        for (const NodeMember& member : state.nodes[node].members)
            utilisation = state.nodes[node].utilisation ? std::max(utilisation, member.utilisation) : 0;
        const bool isStock = picture.entity == Kind::Storage && state.nodes[node].meanContent == 0;
        if (utilisation > highest && !picture.isWaitingRoom && !isStock) {
            highest = utilisation;
            busiest = node;
        }
    }
    return busiest;
}

/// A server that is often unavailable holds customers up at a low utilisation, so utilisations then name no
/// bottleneck.
bool hasHadOutage(const runtime::State& s) {
    return std::ranges::any_of(s.blocks, [](const auto& block) {
        return (block.verb == Verb::Funavail || block.verb == Verb::Sunavail) && block.entries > 0;
    });
}

} // namespace

std::optional<double> nextMoveTime(const runtime::State& s) {
    using enum runtime::Stage;
    const bool scanIsNext = s.stage == AfterInput || s.stage == AfterClockUpdate || s.stage == ScanAgain;
    const bool isInstantOver =
        s.stage == AfterScan || (scanIsNext && !s.current.hasNext() && currentChainSize(s) == 0);
    if (!isInstantOver)
        return s.clock;
    return s.future.size() != 0 ? std::optional(s.future.earliest()) : std::nullopt;
}

NetworkState NetworkTracker::snapshot(const State& s) const {
    NetworkState state;
    state.network = taughtNetwork();
    for (const int node : shown_)
        state.nodes.push_back(stateOf(s, node));
    for (const CountedEdge& edge : edges_)
        state.edges.push_back(edge.counts);
    state.clock = s.clock;
    state.nextEvent = nextMoveTime(s);
    state.moves = moves_;
    std::ranges::sort(state.moves, {}, &NetworkMove::serial);
    state.moveCount = moveCount_;
    state.measuredTime = s.clock - s.resetAt;
    addLosses(state);
    state.bottleneck = hasHadOutage(s) ? -1 : bottleneckOf(state);
    return state;
}

const std::shared_ptr<const Network>& NetworkTracker::taughtNetwork() const {
    if (taught_->nodes.size() == shown_.size() && taught_->edges.size() == edges_.size())
        return taught_;
    Network network = *taught_;
    std::vector<int> positions;
    positions.reserve(tallies_.size());
    for (const Tally& tally : tallies_)
        positions.push_back(tally.shownAt);
    while (network.nodes.size() < shown_.size())
        plan_->show(shown_[network.nodes.size()], positions, network);
    while (network.edges.size() < edges_.size()) {
        const Passage& passage = edges_[network.edges.size()].passage;
        network.edges.push_back(
            {positions[passage.from], positions[passage.to], passage.type, plan_->labelOf(passage, {})});
    }
    taught_ = std::make_shared<const Network>(std::move(network));
    return taught_;
}

/// By rising number. A fixed entity may exist, and be unavailable, before any customer has taken it.
std::vector<runtime::Index> NetworkTracker::membersOf(const State& s, int node) const {
    const Kind kind = plan_->nodes[node].picture.entity;
    const std::string& key = plan_->nodes[node].key;
    std::vector<Index> members = tallies_[node].members;
    if (members.empty() && !key.empty()) {
        withEntities(s, kind, [&](const auto& all) {
            for (Index index = 1; index < all.size() && members.empty(); ++index) {
                if (all[index].name == key || std::to_string(all[index].number) == key)
                    members.push_back(index);
            }
        });
    }
    std::ranges::sort(members, {}, [&](Index index) { return entityAt(s, {kind, index}).number; });
    return members;
}

NodeState NetworkTracker::stateOf(const State& s, int node) const {
    const Tally& tally = tallies_[node];
    const NetworkNode& picture = plan_->nodes[node].picture;
    NodeState state;
    state.content = tally.level.content;
    state.capacity = picture.capacity;
    state.entries = tally.level.entries;
    // A server's next customer comes in before the last one has reached its next node.
    state.maximum = picture.kind == NodeKind::Server
                        ? std::max(tally.lastingMaximum, s.clock > tally.level.since ? state.content : 0)
                        : tally.level.maximum;
    state.meanContent = ratio(tally.level.areaAt(s.clock), s.clock - s.resetAt);
    state.meanTime = ratio(tally.level.areaAt(s.clock), tally.level.entries);

    const std::vector<Index> members = membersOf(s, node);
    addMembers(s, node, members, state);
    const auto listed = std::span(members).first(picture.isBank ? state.members.size() : 0);
    for (Index id = tally.first; id != 0 && state.customers.size() < NodeState::kMostCustomers;
         id = travellers_[id].next)
        state.customers.push_back(customerOf(s, id, listed));
    if (picture.kind == NodeKind::Queue)
        std::ranges::stable_sort(state.customers, std::greater(), &Customer::priority);
    return state;
}

void NetworkTracker::addMembers(const State& s, int node, std::span<const Index> members,
                                NodeState& state) const {
    const NetworkNode& picture = plan_->nodes[node].picture;
    std::int64_t capacity = 0;
    double busyPlaces = 0;
    bool isUnlimited = false;
    for (const Index index : members) {
        NodeMember member = memberOf(s, picture.entity, index);
        capacity += member.capacity;
        isUnlimited = isUnlimited || member.capacity == 0;
        busyPlaces += member.utilisation * static_cast<double>(member.capacity);
        state.busy += picture.kind == NodeKind::Server ? member.content : 0;
        const Index owner = picture.entity == Kind::Facility ? s.facilities[index].owner : 0;
        const bool isBroken = owner != 0 && owner < travellers_.size() && travellers_[owner].where.node < 0;
        state.isDown = state.isDown || isBroken || !member.isAvailable;
        if (state.members.size() < NodeState::kMostMembers)
            state.members.push_back(std::move(member));
    }
    if (picture.kind != NodeKind::Server || members.empty())
        return;
    state.capacity = isUnlimited ? std::nullopt : std::optional(capacity);
    if (!isUnlimited)
        state.utilisation = ratio(busyPlaces, capacity);
}

Customer NetworkTracker::customerOf(const State& s, Index id, std::span<const Index> members) const {
    using runtime::Flag;
    const runtime::Transaction& x = s.transactions[id];
    const Traveller& traveller = travellers_[id];
    const Whereabouts& where = traveller.where;
    Customer customer{.number = x.number,
                      .priority = x.priority,
                      .source = tallies_[traveller.source].shownAt,
                      .since = traveller.since};
    const bool isInChain = plan_->nodes[where.node].picture.entity == Kind::UserChain;
    if (where.hasLeft || (isInChain && x.place != Place::User)) {
        customer.activity = Customer::Activity::Leaves;
    } else if (x.place == Place::Future) {
        customer.activity = Customer::Activity::IsServed;
        customer.serviceLeft = x.moveTime - s.clock;
        customer.serviceTime = x.moveTime - traveller.advanceBegan;
    } else if (x.has(Flag::Preempted)) {
        customer.activity = Customer::Activity::Interrupted;
        if (x.has(Flag::Suspended)) {
            customer.serviceLeft = x.moveTime;
            customer.serviceTime =
                traveller.stoppedAt.value_or(s.clock) - traveller.advanceBegan + x.moveTime;
        }
    }
    Index entity = x.place == Place::User && isInChain ? x.holder : 0;
    for (const Whereabouts::Hold& hold : std::span(where.holds).first(where.holdCount))
        entity = hold.node == where.node ? static_cast<Index>(hold.entity) : entity;
    if (const auto member = std::ranges::find(members, entity); member != members.end())
        customer.member = static_cast<int>(member - members.begin());
    return customer;
}

} // namespace gpss
