#include "engine/analysis/network.h"

#include "engine/analysis/network_branches.h"
#include "engine/analysis/network_labels.h"
#include "engine/analysis/network_planner.h"

#include <algorithm>

namespace gpss {
namespace {

/// Nobody could read a larger picture, and the work of finding it grows faster than the model.
constexpr int kMostNetworkBlocks = 10000;

/// A deck of several jobs is several models, whose blocks have the same numbers.
bool hasSeveralJobs(const ParsedModel& model) {
    const auto first = std::ranges::find(model.statements, 1, &Statement::blockNumber);
    return std::ranges::find(first, model.statements.end(), Verb::Job, &Statement::verb) !=
           model.statements.end();
}

/// Gives servers and queues the blocks that the walk has found them held in, and servers their laws.
void addHeldBlocks(NetworkPlan& plan, const Ways& ways, const NetworkWalk& walk) {
    std::set<std::pair<int, int>> held = walk.givers;
    for (const Situation& situation : walk.situations) {
        const Whereabouts& where = situation.where;
        const BlockRole::Action action = plan.roles[where.block].action;
        if (action == BlockRole::Action::Advance || action == BlockRole::Action::Link)
            held.insert({where.node, where.block});
    }
    for (const auto& [node, block] : held) {
        NetworkNode& picture = plan.nodes[node].picture;
        addBlock(picture, ways, block);
        if (picture.kind == NodeKind::Server && ways.takesTime(block))
            addLaw(picture.law, lawOf(ways.block(block)));
    }
}

} // namespace

Network networkOf(const ModelAnalysis& analysis) {
    if (hasSeveralJobs(analysis.model) || analysis.flow.size() > kMostNetworkBlocks)
        return {{{.kind = NodeKind::Process, .id = "process"}}, {}, nullptr};
    const Ways ways(analysis);
    const auto plan = std::make_shared<NetworkPlan>(planOf(analysis, ways));
    const NetworkWalk walk = walkThrough(analysis, ways, *plan);
    addHeldBlocks(*plan, ways, walk);

    std::set<int> reached;
    for (const Passage& passage : walk.passages)
        reached.insert(passage.to);
    Network network{.plan = plan};
    std::vector<int> positions(plan->nodes.size(), -1);
    for (const int node : reached) {
        positions[node] = plan->nodes[node].shownAt = static_cast<int>(network.nodes.size());
        plan->show(node, positions, network);
    }
    std::map<Passage, Branch> branches = branchesOf(walk);
    for (const Passage& passage : walk.passages) {
        if (passage.from < 0)
            continue;
        const Branch& branch = branches[passage];
        network.edges.push_back({positions[passage.from], positions[passage.to], passage.type,
                                 plan->labelOf(passage, branch.label), branch.share});
    }
    return network;
}

} // namespace gpss
