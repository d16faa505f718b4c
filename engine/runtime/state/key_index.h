#pragma once

#include "engine/runtime/state/transaction.h"

#include <array>

namespace gpss::runtime {

/// The members of a long sorted user chain, so that LINK need not walk along the chain. It is like a B-tree
/// of two levels: the members lie in short sorted runs, and a guide for each run holds the run's last key.
/// Placing a member reads one run, and no other transaction.
class KeyIndex {
public:
    /// The place of a member. Any change of the index makes it invalid.
    struct Position {
        std::size_t guide = 0;
        std::size_t offset = 0;

        friend bool operator==(const Position&, const Position&) = default;
    };

    [[nodiscard]] Position begin() const { return {firstGuide_, 0}; }
    [[nodiscard]] Position end() const { return {guides_.size(), 0}; }
    [[nodiscard]] Position next(Position at) const {
        return at.offset + 1 < guides_[at.guide].size ? Position{at.guide, at.offset + 1}
                                                      : Position{at.guide + 1, 0};
    }
    [[nodiscard]] Position previous(Position at) const {
        return at.offset != 0 ? Position{at.guide, at.offset - 1}
                              : Position{at.guide - 1, guides_[at.guide - 1].size - std::size_t{1}};
    }
    [[nodiscard]] Index memberAt(Position at) const {
        return runs_[guides_[at.guide].run].members[at.offset];
    }
    [[nodiscard]] double keyAt(Position at) const { return runs_[guides_[at.guide].run].keys[at.offset]; }

    /// The first member whose key is greater, or the end.
    [[nodiscard]] Position firstAbove(double key) const;
    [[nodiscard]] Position find(double key, Index id) const;

    /// Puts a transaction before the member at `at`. The keys must stay in order.
    void insert(Position at, double key, Index id);
    /// Returns the new position of the member that followed.
    Position erase(Position at);

    [[nodiscard]] std::size_t bytes() const { return runs_.size() * (sizeof(Run) + sizeof(Guide)); }

private:
    static constexpr std::size_t kLongestRun = 64;

    struct Run {
        std::array<double, kLongestRun> keys;
        std::array<Index, kLongestRun> members;
    };

    /// The guides are in the order of the chain.
    struct Guide {
        double lastKey;
        Index run;
        Index size;
    };

    void split(std::size_t at);
    std::size_t dropGuide(std::size_t at);

    std::vector<Run> runs_;
    std::vector<Index> unusedRuns_;
    /// The guides before `firstGuide_` are out of use. They stay for a while, so that taking the chain's head
    /// shifts nothing.
    std::vector<Guide> guides_;
    std::size_t firstGuide_ = 0;
};

} // namespace gpss::runtime
