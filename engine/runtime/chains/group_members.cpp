#include "engine/runtime/chains/group_members.h"

namespace gpss::runtime {
namespace {

/// Every operation on a group visits all its trees, so their number is kept small.
constexpr std::size_t kMostTrees = 32;

std::int64_t placeInLine(const State& s, Index id) {
    return s.transactions[id].sequence;
}

void signTrees(State& s, Index index) {
    for (const RetryGroup::Tree& tree : s.retryGroups[index].trees)
        s.keyTrees.setOwner(tree.root, index);
}

void dropEmptyTrees(RetryGroup& group) {
    std::erase_if(group.trees, [](const RetryGroup::Tree& tree) { return tree.root == 0; });
}

void buildIndex(State& s, RetryGroup& group) {
    if (group.isIndexed())
        return;
    Index root = 0;
    for (Index id = group.members.first; id != 0; id = s.transactions[id].next) {
        Transaction& x = s.transactions[id];
        x.retryGroup = kInIndexedGroup;
        root = s.keyTrees.join(root, s.keyTrees.plant(id, x.sequence, x.priority, group.key));
    }
    group.trees.push_back({group.key.line, root});
}

void splitIndexed(State& s, RetryGroup& from, RetryGroup& to, std::int64_t place) {
    Index firstKept = from.members.last;
    for (RetryGroup::Tree& tree : from.trees) {
        const auto [front, back] = s.keyTrees.split(tree.root, place);
        tree.root = back;
        to.members.size += s.keyTrees.sizeOf(front);
        if (front != 0)
            to.trees.push_back({tree.line, front});
        if (const Index first = s.keyTrees.firstOf(back);
            back != 0 && placeInLine(s, first) < placeInLine(s, firstKept))
            firstKept = first;
    }
    dropEmptyTrees(from);
    to.members.first = std::exchange(from.members.first, firstKept);
    to.members.last = std::exchange(s.transactions[firstKept].previous, 0);
    s.transactions[to.members.last].next = 0;
    from.members.size -= to.members.size;
}

/// Puts the members of an indexed group behind those of `to`, and drops that group.
void appendIndexed(State& s, RetryGroup& to, Index from) {
    RetryGroup& tail = s.retryGroups[from];
    for (const RetryGroup::Tree& tree : tail.trees) {
        const auto same = std::ranges::find(to.trees, tree.line, &RetryGroup::Tree::line);
        if (same == to.trees.end())
            to.trees.push_back({tree.line, tree.root});
        else
            same->root = s.keyTrees.join(same->root, tree.root);
    }
    to.members.splice(s.transactions, tail.members);
    dropRetryGroup(s, from);
}

void swapMembers(RetryGroup& one, RetryGroup& other) {
    std::swap(one.members, other.members);
    std::swap(one.trees, other.trees);
}

bool hasLine(const RetryGroup& group, std::uint64_t line) {
    return group.isIndexed()
               ? std::ranges::find(group.trees, line, &RetryGroup::Tree::line) != group.trees.end()
               : group.key.line == line;
}

} // namespace

void dropRetryGroup(State& s, Index index) {
    RetryGroup& group = s.retryGroups[index];
    group.members = {};
    group.trees.clear();
    group.triedAt.reset();
    group.isMixed = false;
    ++group.generation;
    s.unusedRetryGroups.push_back(index);
}

void removeMember(State& s, Index index, Index id) {
    RetryGroup& group = s.retryGroups[index];
    group.members.remove(s.transactions, id);
    s.transactions[id].retryGroup = 0;
    if (!group.isIndexed())
        return;
    const auto tree = std::ranges::find(group.trees, s.keyTrees.lineOf(id), &RetryGroup::Tree::line);
    tree->root = s.keyTrees.remove(id);
    dropEmptyTrees(group);
    signTrees(s, index);
}

Index splitOff(State& s, Index index, std::int64_t place) {
    const Index part = takeUnused(s.retryGroups, s.unusedRetryGroups);
    RetryGroup& from = s.retryGroups[index];
    RetryGroup& to = s.retryGroups[part];
    to.causes = from.causes;
    to.ownAttributes = from.ownAttributes;
    to.key = from.key;
    to.isAwake = true;
    if (from.isIndexed()) {
        splitIndexed(s, from, to, place);
        signTrees(s, index);
        signTrees(s, part);
        return part;
    }
    for (Index id = from.members.first; placeInLine(s, id) < place; id = from.members.first) {
        from.members.remove(s.transactions, id);
        to.members.append(s.transactions, id);
        s.transactions[id].retryGroup = part;
    }
    return part;
}

bool areApart(const State& s, const RetryGroup& one, const RetryGroup& other) {
    return placeInLine(s, one.members.last) < placeInLine(s, other.members.first) ||
           placeInLine(s, other.members.last) < placeInLine(s, one.members.first);
}

void mergeAlike(State& s, Index to, Index from) {
    Chain front = s.retryGroups[to].members;
    Chain back = s.retryGroups[from].members;
    for (Index id = back.first; id != 0; id = s.transactions[id].next)
        s.transactions[id].retryGroup = to;
    if (placeInLine(s, back.first) < placeInLine(s, front.first))
        std::swap(front, back);
    front.splice(s.transactions, back);
    s.retryGroups[to].members = front;
    dropRetryGroup(s, from);
}

bool canShareIndex(const State& s, const RetryGroup& one, const RetryGroup& other) {
    const auto hasKeys = [](const RetryGroup& group) {
        return !group.isMixed && (group.isIndexed() || group.key.line != 0);
    };
    if (!hasKeys(one) || !hasKeys(other) || one.causes != other.causes ||
        s.transactions[one.members.first].priority != s.transactions[other.members.first].priority)
        return false;
    const auto isNew = [&](const RetryGroup::Tree& tree) { return !hasLine(one, tree.line); };
    const std::size_t newLines = other.isIndexed() ? std::ranges::count_if(other.trees, isNew)
                                                   : static_cast<int>(!hasLine(one, other.key.line));
    // With the textbook scheduler, groups may lie between each other's members, so each block has its own.
    return newLines == 0 || (!s.isTextbook && one.trees.size() + newLines <= kMostTrees);
}

void mergeIndexed(State& s, Index to, Index from) {
    buildIndex(s, s.retryGroups[to]);
    buildIndex(s, s.retryGroups[from]);
    const auto firstPlace = [&](Index index) { return placeInLine(s, s.retryGroups[index].members.first); };
    if (firstPlace(from) < firstPlace(to))
        swapMembers(s.retryGroups[to], s.retryGroups[from]);
    // As long as some members of `to` belong behind the first of `from`, they are set aside, and `from` takes
    // their place. Then they are the ones to be merged.
    while (!areApart(s, s.retryGroups[to], s.retryGroups[from])) {
        const Index rest = splitOff(s, to, firstPlace(from));
        swapMembers(s.retryGroups[to], s.retryGroups[rest]);
        appendIndexed(s, s.retryGroups[to], from);
        from = rest;
    }
    appendIndexed(s, s.retryGroups[to], from);
    signTrees(s, to);
}

} // namespace gpss::runtime
