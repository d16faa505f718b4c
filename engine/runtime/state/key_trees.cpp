#include "engine/runtime/state/key_trees.h"

#include <algorithm>

namespace gpss::runtime {
namespace {

/// A treap keeps heavier nodes above lighter ones, and stays balanced if the weights look random.
std::uint64_t weightOf(Index id) {
    std::uint64_t bits = id * 0x9E3779B97F4A7C15U;
    bits ^= bits >> 32U;
    return bits * 0xD6E8FEB86659FD93U;
}

} // namespace

KeyTrees::Entry KeyTrees::entryOf(Index id) const {
    const Node& node = nodes_[id];
    return {node.key.line, node.priority, node.key.value, node.place};
}

/// Makes a node the root of a tree with these two branches.
Index KeyTrees::attach(Index id, Index left, Index right) {
    Node& node = nodes_[id];
    node.left = left;
    node.right = right;
    node.size = nodes_[left].size + 1 + nodes_[right].size;
    node.lowest = std::min({nodes_[left].lowest, node.key.value, nodes_[right].lowest});
    node.highest = std::max({nodes_[left].highest, node.key.value, nodes_[right].highest});
    node.parent = 0;
    nodes_[left].parent = id; // Nobody reads the parent of the empty tree.
    nodes_[right].parent = id;
    return id;
}

Index KeyTrees::plant(Index id, std::int64_t place, std::int32_t priority, const WaiterKey& key) {
    if (id >= nodes_.size())
        nodes_.resize(std::size_t{id} + 1);
    nodes_[id] = {.place = place, .key = key, .priority = priority};
    if (key.isSoughtExactly)
        byKey_.emplace(entryOf(id), id);
    return attach(id, 0, 0);
}

Index KeyTrees::join(Index front, Index back) {
    if (front == 0 || back == 0) {
        const Index only = front != 0 ? front : back;
        nodes_[only].parent = 0;
        return only;
    }
    return weightOf(front) > weightOf(back)
               ? attach(front, nodes_[front].left, join(nodes_[front].right, back))
               : attach(back, join(front, nodes_[back].left), nodes_[back].right);
}

std::pair<Index, Index> KeyTrees::split(Index tree, std::int64_t place) {
    if (tree == 0)
        return {0, 0};
    const Node& node = nodes_[tree];
    if (node.place < place) {
        const auto [front, back] = split(node.right, place);
        return {attach(tree, node.left, front), back};
    }
    const auto [front, back] = split(node.left, place);
    return {front, attach(tree, back, node.right)};
}

Index KeyTrees::remove(Index id) {
    if (nodes_[id].key.isSoughtExactly)
        byKey_.erase(entryOf(id));
    Index rest = join(nodes_[id].left, nodes_[id].right);
    for (Index below = id, above = nodes_[id].parent; above != 0;) {
        const Node& node = nodes_[above];
        const Index next = node.parent;
        rest = node.left == below ? attach(above, rest, node.right) : attach(above, node.left, rest);
        below = above;
        above = next;
    }
    return rest;
}

Index KeyTrees::firstPassing(Index tree, const KeyRange& range) const {
    const Node& node = nodes_[tree];
    if (tree == 0 || !range.meets(node.lowest, node.highest))
        return 0;
    if (node.key.isSoughtExactly && range.from == range.to && !range.isInverted) {
        const auto entryAt = [&](std::int64_t place) {
            return Entry{node.key.line, node.priority, range.from, place};
        };
        const auto found = byKey_.lower_bound(entryAt(placeOf(firstOf(tree))));
        return found != byKey_.end() && found->first < entryAt(INT64_MAX) ? found->second : 0;
    }
    if (const Index ahead = firstPassing(node.left, range); ahead != 0)
        return ahead;
    return range.meets(node.key.value, node.key.value) ? tree : firstPassing(node.right, range);
}

Index KeyTrees::firstOf(Index tree) const {
    while (nodes_[tree].left != 0)
        tree = nodes_[tree].left;
    return tree;
}

Index KeyTrees::treeOf(Index id) const {
    while (nodes_[id].parent != 0)
        id = nodes_[id].parent;
    return id;
}

std::size_t KeyTrees::bytes() const {
    constexpr std::size_t kEntryBytes = 80;
    return nodes_.size() * sizeof(Node) + byKey_.size() * kEntryBytes;
}

} // namespace gpss::runtime
