#pragma once

// Which QUEUE blocks and which segments of a model belong in its network. Blocks count from 0.

#include "engine/analysis/network_ways.h"

namespace gpss {

/// The QUEUE blocks that begin a waiting line. The others only count, or measure the time in a system.
std::set<int> waitingLinesOf(const Ways& ways);

/// A GENERATE, with all the blocks that its transactions can enter.
struct Segment {
    int source = 0;
    std::set<int> blocks;
    bool isShown = false;
    /// The blocks with which it takes servers out of service: FUNAVAIL and SUNAVAIL, or the SEIZE, PREEMPT
    /// and ENTER of a lone transaction that goes round and does nothing else.
    std::vector<int> failures = {};
};

std::vector<Segment> segmentsOf(const ModelAnalysis& analysis, const Ways& ways, const std::set<int>& lines);

} // namespace gpss
