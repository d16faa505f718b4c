#pragma once

// Every way that a transaction can take through a model, with the moves between nodes on each.

#include "engine/analysis/network_plan.h"
#include "engine/analysis/network_ways.h"

namespace gpss {

/// A transaction that has just entered a block. One block has several, if transactions come to it from
/// different nodes or with different holds.
struct Situation {
    struct Step {
        int to = 0;               ///< another situation
        const Way* way = nullptr; ///< null if there is no choice
        Passages moves = {};
    };

    Whereabouts where;
    std::vector<Step> steps = {};
    bool hasJustMoved = false; ///< some step that leads here ends with a move
};

struct NetworkWalk {
    std::vector<Situation> situations;
    std::set<Passage> passages;
    /// Pairs of a node and a block that gives its entity back.
    std::set<std::pair<int, int>> givers;
};

/// `ways` must outlive the result.
NetworkWalk walkThrough(const ModelAnalysis& analysis, const Ways& ways, const NetworkPlan& plan);

} // namespace gpss
