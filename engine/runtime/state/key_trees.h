#pragma once

// Finding the first waiter in a line whose key passes a test, without trying those before it.

#include "engine/runtime/state/transaction.h"

#include <limits>
#include <map>
#include <tuple>

namespace gpss::runtime {

/// The keys that pass a test: those from `from` to `to`, or all the others. By default none passes.
struct KeyRange {
    static constexpr double kInfinity = std::numeric_limits<double>::infinity();

    double from = kInfinity;
    double to = -kInfinity;
    bool isInverted = false;

    /// Whether some key from `lowest` to `highest` passes.
    [[nodiscard]] bool meets(double lowest, double highest) const {
        return isInverted ? lowest < from || highest > to : lowest <= to && highest >= from;
    }
};

/// The number by which a waiter is found.
struct WaiterKey {
    /// Keys can be compared only if they have the same line, which stands for the way they were computed. A
    /// waiter without a key has line 0.
    std::uint64_t line = 0;
    double value = 0;
    bool isSoughtExactly = false; ///< the test may ask for one value, and not only for a threshold
};

/// Binary trees of transactions. Each tree holds waiters of one line and one priority, in the order of their
/// places, and is named by the transaction at its root; 0 is the empty tree. A transaction is in one tree at
/// most. The trees are treaps, so every operation takes logarithmic time.
///
/// A node knows the lowest and the highest key below it, which leads straight to the first waiter that has
/// reached a threshold. One particular value may lie between those two without being there, so it is looked
/// up in a map of all the keys.
class KeyTrees {
public:
    [[nodiscard]] std::uint64_t newLine() { return ++lastLine_; }

    /// Returns a tree of one transaction.
    Index plant(Index id, std::int64_t place, std::int32_t priority, const WaiterKey& key);
    /// All the places of `front` must be lower than those of `back`.
    Index join(Index front, Index back);
    /// Returns the tree of the places below `place`, and the tree of the rest.
    std::pair<Index, Index> split(Index tree, std::int64_t place);
    /// Returns what is left of the transaction's tree.
    Index remove(Index id);

    /// The first transaction whose key passes, or 0. If the line has other trees, this may instead be a
    /// member of one of them that has a lower place.
    [[nodiscard]] Index firstPassing(Index tree, const KeyRange& range) const;
    [[nodiscard]] Index firstOf(Index tree) const;
    [[nodiscard]] Index treeOf(Index id) const;
    [[nodiscard]] Index sizeOf(Index tree) const { return nodes_[tree].size; }
    [[nodiscard]] std::int64_t placeOf(Index id) const { return nodes_[id].place; }
    [[nodiscard]] std::uint64_t lineOf(Index tree) const { return nodes_[tree].key.line; }

    /// A tree's owner is kept at its root, so the owner must sign the tree again after each change.
    void setOwner(Index tree, Index owner) { nodes_[tree].owner = owner; }
    [[nodiscard]] Index ownerOf(Index id) const { return nodes_[treeOf(id)].owner; }

    [[nodiscard]] std::size_t bytes() const;

private:
    struct Node {
        Index left = 0;
        Index right = 0;
        Index parent = 0;
        Index size = 0;
        double lowest = KeyRange::kInfinity;
        double highest = -KeyRange::kInfinity;
        std::int64_t place = 0;
        WaiterKey key;
        std::int32_t priority = 0;
        Index owner = 0;
    };
    /// The line, the priority, the key and the place.
    using Entry = std::tuple<std::uint64_t, std::int32_t, double, std::int64_t>;

    [[nodiscard]] Entry entryOf(Index id) const;
    Index attach(Index id, Index left, Index right);

    std::vector<Node> nodes_{1}; ///< by the transaction's position
    std::map<Entry, Index> byKey_;
    std::uint64_t lastLine_ = 0;
};

} // namespace gpss::runtime
