#pragma once

#include "engine/analysis/network_ways.h"
#include "engine/analysis/room_checks.h"

namespace gpss {

/// What a model checks before it lets a transaction come to a station or a queue. Blocks count from 0.
class Guards {
public:
    Guards(const ModelAnalysis& analysis, const Ways& ways);

    /// Whether the model lets a transaction come to this block only when the block will accept it.
    [[nodiscard]] bool isSureOfEntry(int index) const;
    /// Whether the block enters a storage that has a place for every transaction of a closed system.
    [[nodiscard]] bool hasPlaceForAll(int index) const;
    /// The block to which this one sends those who find no room, or -1.
    [[nodiscard]] int exitWhenFull(int index) const;
    /// The limit on a queue's content, if every way into its blocks passes a check with that limit. These
    /// blocks count from 1, as a node's do.
    [[nodiscard]] std::optional<double> placesBefore(const std::vector<int>& numbers) const;

private:
    /// The blocks at which the ways to `index` end when they are followed back as far as a check on its
    /// entity, or as far as a block that takes time or a station. Each comes with the block after it.
    [[nodiscard]] std::vector<std::pair<int, int>> guardsOf(int index) const;
    [[nodiscard]] bool checksEntityOf(int check, int index) const;
    [[nodiscard]] bool isUsedAfter(const RoomCheck& check) const;

    const ModelAnalysis& analysis_;
    const Ways& ways_;
    std::vector<std::optional<RoomCheck>> checks_;
};

} // namespace gpss
