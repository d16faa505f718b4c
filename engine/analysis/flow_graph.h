#pragma once

// Where each block sends transactions. Blocks count from 0 here, and one past the last block is the place
// where a transaction falls off the end of the model.

#include "engine/analysis/constants.h"

#include <iterator>
#include <set>

namespace gpss {

/// What decides whether a way out of a block is taken.
enum class Choice : std::uint8_t {
    Always,
    Chance,    ///< a random draw
    Condition, ///< the state of the model
    Other,     ///< another transaction takes it: a copy, or one that is displaced or unlinked
};

/// One way out of a block, as its text gives it.
struct BlockExit {
    Choice choice = Choice::Always;
    QString caption = {};             ///< when it is taken, such as "no" or "0.15", in the user's language
    double probability = 1;           ///< of each target, if chance decides
    const Operand* operand = nullptr; ///< null for the step to the next block
    QString address = {};             ///< the text that names the targets
    std::vector<int> targets = {};    ///< several for a function, and for TRANSFER ALL and PICK
    bool isComputed = false;          ///< only a run can tell some or all of the targets
    bool movesOthers = false;         ///< it is taken by transactions that never came to this block
};

/// A way from one block to another whose two ends are known.
struct Edge {
    int from = 0;
    int to = 0;
    Choice choice = Choice::Always;
    double probability = 1;
    const Operand* operand = nullptr; ///< null for the step to the next block
};

/// The ways that transactions can take through a model.
class FlowGraph {
public:
    FlowGraph(const ParsedModel& model, const Constants& constants);

    [[nodiscard]] int size() const { return static_cast<int>(blocks_.size()); }
    [[nodiscard]] const Statement& block(int index) const { return *blocks_[index]; }
    [[nodiscard]] std::vector<BlockExit> exitsOf(int index) const;
    [[nodiscard]] const std::vector<Edge>& edgesFrom(int index) const { return edgesFrom_[index]; }
    [[nodiscard]] const std::vector<Edge>& edgesInto(int index) const { return edgesInto_[index]; }
    /// False if some jump goes to a block that is computed or undefined.
    [[nodiscard]] bool isComplete() const { return isComplete_; }
    /// Whether known edges lead there from a source of transactions.
    [[nodiscard]] bool isReached(int index) const { return reached_[index]; }
    /// Whether the block is a `TRANSFER P,Back,1` in a model that calls subroutines.
    [[nodiscard]] bool endsSubroutine(const Statement& source) const;
    /// The block that an operand of block `from` names in every run.
    [[nodiscard]] std::optional<int> addressOf(const Expression& expression, int from) const;

private:
    [[nodiscard]] std::vector<BlockExit> exitsOfTransfer(int from) const;
    [[nodiscard]] BlockExit exitToRange(int from) const;
    [[nodiscard]] BlockExit exitAt(int from, std::size_t operand, BlockExit way) const;
    [[nodiscard]] BlockExit throughFunction(const Expression& function, double offset, BlockExit way) const;
    [[nodiscard]] bool mayLeadElsewhere(const Statement& source, const BlockExit& way) const;
    void markReached(int source);

    const Constants& constants_;
    std::vector<const Statement*> blocks_;
    std::vector<std::vector<Edge>> edgesFrom_;
    std::vector<std::vector<Edge>> edgesInto_;
    std::vector<bool> reached_;
    bool isComplete_ = true;
    bool hasSubroutines_ = false;
};

/// Visits each block that `next` leads to from the `pending` ones, and returns them all.
template <class Next>
std::set<int> blocksReachedFrom(std::vector<int> pending, const Next& next) {
    std::set<int> seen;
    while (!pending.empty()) {
        const int index = pending.back();
        pending.pop_back();
        if (seen.insert(index).second)
            std::ranges::copy(next(index), std::back_inserter(pending));
    }
    return seen;
}

/// Whether the block has the operand for one of its exits.
bool hasExit(const Statement& block);
/// Whether the block can make a transaction wait in the block before it.
bool mayRefuse(const Statement& block);
/// Whether it is a TRANSFER BOTH or ALL.
bool triesExits(const Statement& block);
bool callsSubroutine(const Statement& block);

} // namespace gpss
