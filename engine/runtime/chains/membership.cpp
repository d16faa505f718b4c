#include "engine/runtime/chains/membership.h"

#include "engine/runtime/chains/retry_groups.h"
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

void forgetOrder(UserChain& chain) {
    if (std::exchange(chain.sortedBy, 0) != 0)
        chain.keys.clear();
}

void unlinkMember(State& s, Index chain, Index id) {
    UserChain& found = s.userChains[chain];
    if (found.sortedBy != 0)
        found.keys.erase(s.transactions[id].moveTime, id);
    found.members.remove(s.transactions, id);
    found.line.change(-1, s.clock);
    wake(s, found);
}

} // namespace gpss::runtime
