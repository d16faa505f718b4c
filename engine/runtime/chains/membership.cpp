#include "engine/runtime/chains/membership.h"

#include "engine/runtime/chains/retry_groups.h"
#include "engine/runtime/state/parameters.h"
#include "engine/runtime/state/work.h"

namespace gpss::runtime {
namespace {

auto membershipOf(State& s, const Transaction& x, Index group) {
    owe(s, s.extras[x.extra].groups.size() / 4);
    return std::ranges::find(s.extras[x.extra].groups, group, &Extra::Membership::group);
}

void closeGaps(State& s, Index index) {
    Group& group = s.groups[index];
    std::erase(group.members, 0);
    group.firstMember = 0;
    for (std::size_t position = 0; position < group.members.size(); ++position)
        membershipOf(s, s.transactions[group.members[position]], index)->position = position;
}

/// Adds a member at one end of a list's search tree, or drops the tree if the member lacks the parameter.
void addToSearch(State& s, UserChain& chain, Index id, bool isAtHead) {
    const Value value = findParameter(s, s.transactions[id], chain.searchedBy);
    if (!value.isSpecified() && !s.rules.typedCells) {
        forgetSearch(s, chain);
        return;
    }
    owe(s, cost::kAllocation);
    const std::int64_t place = isAtHead ? -++s.lastSequence : ++s.lastSequence;
    const Index leaf = s.keyTrees.plant(id, place, 0, {chain.searchLine, value.number, true});
    chain.searchTree =
        isAtHead ? s.keyTrees.join(leaf, chain.searchTree) : s.keyTrees.join(chain.searchTree, leaf);
}

void countOut(State& s, UserChain& chain) {
    chain.line.change(-1, s.clock);
    wake(s, chain);
}

} // namespace

bool isMember(State& s, const Transaction& x, Index group) {
    return membershipOf(s, x, group) != s.extras[x.extra].groups.end();
}

bool leaveGroup(State& s, const Transaction& x, Index group) {
    if (!isMember(s, x, group))
        return false;
    const auto membership = membershipOf(s, x, group);
    Group& found = s.groups[group];
    found.members[membership->position] = 0;
    s.extras[x.extra].groups.erase(membership);
    --found.size;
    while (found.firstMember < found.members.size() && found.members[found.firstMember] == 0)
        ++found.firstMember;
    if (found.members.size() > 2 * found.size)
        closeGaps(s, group);
    wake(s, found);
    return true;
}

std::vector<Index> listUserChain(const State& s, const UserChain& chain, std::size_t limit) {
    std::vector<Index> members;
    chain.list.list(s.transactions, members, limit);
    const KeyIndex& sorted = chain.sorted;
    for (auto at = sorted.begin(); at != sorted.end() && members.size() < limit; at = sorted.next(at))
        members.push_back(sorted.memberAt(at));
    return members;
}

void putOnList(State& s, UserChain& chain, Index before, Index id) {
    if (chain.searchedBy != 0 && (before == 0 || before == chain.list.last))
        addToSearch(s, chain, id, before == 0);
    else if (chain.searchedBy != 0)
        forgetSearch(s, chain);
    chain.list.insertAfter(s.transactions, before, id);
}

void unlinkMember(State& s, Index chain, Index id) {
    UserChain& found = s.userChains[chain];
    if (found.sortedBy != 0) {
        unlinkAt(s, found, found.sorted.find(s.transactions[id].moveTime, id));
        return;
    }
    if (found.searchedBy != 0)
        found.searchTree = s.keyTrees.remove(id);
    found.list.remove(s.transactions, id);
    countOut(s, found);
}

KeyIndex::Position unlinkAt(State& s, UserChain& chain, KeyIndex::Position at) {
    const KeyIndex::Position following = chain.sorted.erase(at);
    countOut(s, chain);
    return following;
}

void forgetOrder(State& s, UserChain& chain) {
    if (chain.sortedBy == 0)
        return;
    owe(s, chain.size() * cost::kVisit);
    for (const Index id : listUserChain(s, chain))
        chain.list.append(s.transactions, id);
    chain.sortedBy = 0;
    chain.sorted = {};
}

void prepareSearch(State& s, UserChain& chain, Index slot) {
    forgetSearch(s, chain);
    chain.searchedBy = slot;
    chain.searchLine = s.keyTrees.newLine();
    for (Index id = chain.list.first; id != 0 && chain.searchedBy != 0; id = s.transactions[id].next)
        addToSearch(s, chain, id, false);
}

void forgetSearch(State& s, UserChain& chain) {
    while (chain.searchTree != 0)
        chain.searchTree = s.keyTrees.remove(chain.searchTree);
    chain.searchedBy = 0;
}

void noteAlteredMember(State& s, UserChain& chain, Index slot) {
    if (chain.sortedBy == slot || chain.sortedBy == UserChain::kByRecipe)
        forgetOrder(s, chain);
    if (chain.searchedBy == slot)
        forgetSearch(s, chain);
}

} // namespace gpss::runtime
