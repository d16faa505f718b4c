#pragma once

#include "engine/analysis/network_walk.h"

namespace gpss {

/// What decides that a transaction takes an edge.
struct Branch {
    QString label;
    std::optional<double> share;
};

/// Edges that no choice leads to may be missing.
std::map<Passage, Branch> branchesOf(const NetworkWalk& walk);

} // namespace gpss
