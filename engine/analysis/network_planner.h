#pragma once

#include "engine/analysis/network_plan.h"
#include "engine/analysis/network_segments.h"

namespace gpss {

/// Gives each block its role, and lists every node that could be needed. What depends on the ways between
/// the nodes, such as a server's law, is still missing.
NetworkPlan planOf(const ModelAnalysis& analysis, const Ways& ways);

/// Makes a block, which counts from 0, one of the node's.
void addBlock(NetworkNode& node, const Ways& ways, int block);

} // namespace gpss
