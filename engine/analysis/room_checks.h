#pragma once

#include "engine/analysis/model_analysis.h"

namespace gpss {

/// A block that sends a transaction one way if an entity has room, and another way if it is full.
/// Blocks count from 0, as in FlowGraph.
struct RoomCheck {
    int block = 0;
    Kind kind = Kind::None;
    QString key = {}; ///< see Constants::keyOf
    int withRoom = 0;
    int whenFull = 0;
    /// The content from which a TEST takes a queue or a user chain for full, if that is a constant.
    std::optional<double> places = std::nullopt;
};

/// Nothing unless the block is such a TEST, GATE or TRANSFER BOTH.
std::optional<RoomCheck> roomCheckAt(const ModelAnalysis& analysis, int index);

} // namespace gpss
