#include "engine/analysis/network_plan.h"

#include "engine/source/message_text.h"

#include <algorithm>

namespace gpss {
namespace {

void dropHold(Whereabouts& where, int position) {
    std::shift_left(where.holds.begin() + position, where.holds.end(), 1);
    where.holds.back() = {};
    --where.holdCount;
}

} // namespace

int Whereabouts::findHold(Kind kind, int entity) const {
    for (int position = 0; position < holdCount; ++position) {
        if (holds[position].kind == kind && holds[position].entity == entity)
            return position;
    }
    return -1;
}

void NetworkPlan::moveTo(Whereabouts& where, int node, Passages& moves) const {
    // One who finds no room and goes on to another station is not lost.
    const bool isOverflow =
        where.leaving == NetworkEdge::Type::Loss && nodes[node].picture.kind != NodeKind::Sink;
    moves.push_back({where.node, node, isOverflow ? NetworkEdge::Type::Plain : where.leaving});
    where.node = node;
    where.hasLeft = false;
    where.leaving = NetworkEdge::Type::Plain;
}

/// A transaction spends its time in the entity that it took last. Returns false if it holds none.
bool NetworkPlan::stayWithHold(Whereabouts& where, Passages& moves) const {
    const Whereabouts::Hold* hold = where.lastHold();
    if (hold == nullptr)
        return false;
    if (where.node != hold->node && !hold->isLost)
        moveTo(where, hold->node, moves);
    if (where.leaving == NetworkEdge::Type::Loss)
        where.leaving = NetworkEdge::Type::Plain;
    return true;
}

void NetworkPlan::wait(Whereabouts& where, int waitNode, Passages& moves) const {
    // A wait between two stations inside a hall is a queue. To send everybody back to the hall for it would
    // hide which station follows which.
    const Whereabouts::Hold* hold = where.lastHold();
    if (hold != nullptr && (hold->node == where.node || hold->kind == Kind::Queue || hold->isLost)) {
        stayWithHold(where, moves);
        return;
    }
    // Waiting for one thing and then for another is one wait.
    const NetworkNode* here = where.node >= 0 ? &nodes[where.node].picture : nullptr;
    if (here == nullptr || here->kind != NodeKind::Queue || here->entity != Kind::None || where.hasLeft)
        moveTo(where, waitNode, moves);
}

void NetworkPlan::take(Whereabouts& where, const BlockRole& role, int entity, Passages& moves) const {
    if (where.node != role.node || where.hasLeft)
        moveTo(where, role.node, moves);
    if (const int earlier = where.findHold(role.kind, entity); earlier >= 0)
        dropHold(where, earlier);
    where.hasLeft = !role.isHeld;
    if (!role.isHeld)
        return;
    if (where.holdCount == Whereabouts::kMostHolds)
        dropHold(where, 0);
    where.holds[where.holdCount++] = {role.node, entity, role.kind};
}

void NetworkPlan::giveBack(Whereabouts& where, Kind kind, int entity) const {
    const int position = where.findHold(kind, entity);
    if (position < 0)
        return;
    const int node = where.holds[position].node;
    dropHold(where, position);
    const bool holdsAnother =
        std::any_of(where.holds.begin(), where.holds.begin() + where.holdCount,
                    [node](const Whereabouts::Hold& each) { return each.node == node; });
    if (!holdsAnother && (where.node == node || where.node == nodes[node].interruptions))
        where.hasLeft = true;
}

void NetworkPlan::enter(Whereabouts& where, int block, int entity, Passages& moves) const {
    using Action = BlockRole::Action;
    const BlockRole& role = roles[block];
    if (where.block >= 0 && roles[where.block].whenFull == block && where.leaving == NetworkEdge::Type::Plain)
        where.leaving = NetworkEdge::Type::Loss;
    where.block = block;
    if (role.expectsWait)
        wait(where, role.waitNode, moves);
    switch (role.action) {
    case Action::None: return;
    case Action::Take: return take(where, role, entity, moves);
    case Action::Give: return giveBack(where, role.kind, entity);
    case Action::Advance:
        if (!stayWithHold(where, moves))
            moveTo(where, role.node, moves);
        return;
    case Action::Link:
        // A QUEUE round a LINK measures the same waiting line.
        if (where.holdCount != 0 && where.lastHold()->kind == Kind::Queue)
            stayWithHold(where, moves);
        else
            moveTo(where, role.node, moves);
        return;
    case Action::Route:
        if (where.holdCount == 0)
            moveTo(where, role.node, moves);
        return;
    case Action::Arrive:
    case Action::Pass: return moveTo(where, role.node, moves);
    }
}

void NetworkPlan::refuse(Whereabouts& where, int block, Passages& moves) const {
    if (roles[block].waitNode >= 0)
        wait(where, roles[block].waitNode, moves);
}

void NetworkPlan::evict(Whereabouts& where, int facility, bool keepsClaim, bool isByCustomer,
                        Passages& moves) const {
    const int position = where.findHold(Kind::Facility, facility);
    if (position < 0)
        return;
    const int server = where.holds[position].node;
    if (where.node == server)
        where.leaving = NetworkEdge::Type::Interruption;
    if (!keepsClaim)
        return giveBack(where, Kind::Facility, facility);
    where.holds[position].isLost = true;
    if (isByCustomer && where.node == server)
        moveTo(where, nodes[server].interruptions, moves);
}

void NetworkPlan::regain(Whereabouts& where, int facility, Passages& moves) const {
    const int position = where.findHold(Kind::Facility, facility);
    if (position < 0)
        return;
    Whereabouts::Hold& hold = where.holds[position];
    hold.isLost = false;
    where.leaving = NetworkEdge::Type::Plain;
    if (where.node == nodes[hold.node].interruptions)
        moveTo(where, hold.node, moves);
}

void NetworkPlan::show(int node, const std::vector<int>& positions, Network& network) const {
    NetworkNode& shown = network.nodes.emplace_back(nodes[node].picture);
    if (shown.interruptedAt >= 0)
        shown.interruptedAt = positions[shown.interruptedAt];
}

QString NetworkPlan::labelOf(const Passage& passage, const QString& branch) const {
    if (passage.type == NetworkEdge::Type::Interruption)
        return causeOf(say("network", "interrupted"));
    if (passage.type == NetworkEdge::Type::Loss)
        return causeOf(say("network", "full"));
    return nodes[passage.from].picture.interruptedAt == passage.to ? causeOf(say("network", "resumes"))
                                                                   : branch;
}

QString wordOf(NodeKind kind) {
    switch (kind) {
    case NodeKind::Source: return "source";
    case NodeKind::Queue: return "queue";
    case NodeKind::Server: return "server";
    case NodeKind::Delay: return "delay";
    case NodeKind::Split: return "split";
    case NodeKind::Join: return "join";
    case NodeKind::Sink: return "sink";
    case NodeKind::Process: break;
    }
    return "process";
}

} // namespace gpss
