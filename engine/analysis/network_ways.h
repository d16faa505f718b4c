#pragma once

// The ways of one transaction through a model. Unlike FlowGraph's, they lead from a LINK to wherever an
// UNLINK sends its transaction. Blocks count from 0.

#include "engine/analysis/stations.h"

namespace gpss {

struct Way {
    int to = 0;
    std::optional<double> share = 1; ///< nothing if the state of the model decides
    QString condition = {};
    bool isCopy = false; ///< SPLIT's copies take it
};

class Ways {
public:
    explicit Ways(const ModelAnalysis& analysis);

    [[nodiscard]] int size() const { return flow_.size(); }
    [[nodiscard]] const Statement& block(int index) const { return flow_.block(index); }
    [[nodiscard]] const std::vector<Way>& from(int index) const { return from_[index]; }
    [[nodiscard]] const std::vector<int>& successorsOf(int index) const { return successors_[index]; }
    [[nodiscard]] const std::vector<int>& predecessorsOf(int index) const { return predecessors_[index]; }
    /// Whether only a run can tell some of the block's ways.
    [[nodiscard]] bool isComputed(int index) const { return isComputed_[index]; }

    /// Of the entity in operand A; see Constants::keyOf.
    [[nodiscard]] const QString& keyOf(int index) const { return keys_[index]; }
    [[nodiscard]] bool mayBeSame(int first, int second) const;
    /// Whether it is an ADVANCE that can take time.
    [[nodiscard]] bool takesTime(int index) const;

    /// The blocks that a transaction can enter after `start`. It goes no further than those that `stops` it.
    [[nodiscard]] std::set<int> after(int start, const std::function<bool(int)>& stops) const;
    /// These blocks, and all that their transactions and the copies of those can enter.
    [[nodiscard]] std::set<int> reachedFrom(std::vector<int> starts) const;

private:
    void addWaysOutOf(int index);
    void addWaysOffChain(int link);

    const ModelAnalysis& analysis_;
    const FlowGraph& flow_;
    std::vector<QString> keys_;
    std::vector<int> unlinks_;
    std::vector<std::vector<Way>> from_;
    std::vector<std::vector<int>> successors_;
    std::vector<std::vector<int>> predecessors_;
    std::vector<bool> isComputed_;
};

} // namespace gpss
