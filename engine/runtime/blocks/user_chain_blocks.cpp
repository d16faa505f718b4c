#include "engine/runtime/blocks/user_chain_blocks.h"

#include "engine/runtime/chains/membership.h"
#include "engine/runtime/state/parameters.h"

namespace gpss::runtime {
namespace {

/// `UserChain::sortedBy` holds either the slot of a parameter or this value.
constexpr Index kByPriority = std::numeric_limits<Index>::max();
constexpr Index kShortestIndexed = 16;

double keyOf(const State& s, Index id, Index order) {
    const Transaction& x = s.transactions[id];
    return order == kByPriority ? -static_cast<double>(x.priority) : readParameter(s, x, order).number;
}

/// Builds the index if the chain turns out to be sorted. That takes one walk along the chain, and saves a
/// walk at each later LINK.
void indexIfSorted(State& s, UserChain& chain, Index order) {
    forgetOrder(chain);
    KeyIndex keys;
    for (Index id = chain.members.first; id != 0; id = s.transactions[id].next) {
        Transaction& x = s.transactions[id];
        spend(s, cost::kAllocation);
        x.moveTime = keyOf(s, id, order);
        if (keys.insert(x.moveTime, id).before != x.previous)
            return;
    }
    chain.keys = std::move(keys);
    chain.sortedBy = order;
}

using Neighbours = KeyIndex::Neighbours;

Neighbours behind(const State& s, const UserChain& chain, Index before) {
    return {before, before != 0 ? s.transactions[before].next : chain.members.first};
}

/// Finds the place of the entering transaction in a chain whose keys ascend.
Neighbours placeByKey(const Attempt& a, UserChain& chain, Index order) {
    State& s = a.s;
    const double key = keyOf(s, a.id, order);
    if (chain.sortedBy != order && chain.members.size >= kShortestIndexed)
        indexIfSorted(s, chain, order);
    if (chain.sortedBy == order) {
        a.x.moveTime = key;
        return chain.keys.insert(key, a.id);
    }
    forgetOrder(chain);
    Index before = 0;
    for (Index id = chain.members.first; id != 0 && keyOf(s, id, order) <= key;
         id = s.transactions[id].next) {
        spend(s, cost::kVisit);
        before = id;
    }
    return behind(s, chain, before);
}

Neighbours placeInChain(const Attempt& a, Index index) {
    State& s = a.s;
    const Expr& order = a[1];
    const bool ascends = order.op == Op::Parameter;
    if (ascends && (order.arguments[0].op == Op::Constant || order.arguments[0].op == Op::NumberedName)) {
        const Index slot = entityOf(s, order);
        return placeByKey(a, s.userChains[index], slot);
    }
    if (order.op == Op::Attribute && order.sna == Sna::Pr)
        return placeByKey(a, s.userChains[index], kByPriority);
    forgetOrder(s.userChains[index]);
    if (order.op == Op::Keyword)
        return behind(s, s.userChains[index], order.is(Keyword::Fifo) ? s.userChains[index].members.last : 0);
    const double value = numberOf(s, order);
    const auto staysAhead = [&](Index id) {
        const double other = evaluateFor(s, id, order).number;
        return ascends ? other <= value : other >= value;
    };
    Index before = 0;
    for (Index id = s.userChains[index].members.first; id != 0 && staysAhead(id);
         id = s.transactions[id].next) {
        spend(s, cost::kVisit);
        before = id;
    }
    return behind(s, s.userChains[index], before);
}

/// Starts to load what the next UNLINK will probably need: the parameters of the head, and the member behind
/// it.
void prefetchHead(const State& s, const Chain& members) {
    const Transaction& head = s.transactions[members.first];
    prefetch(s.transactions[head.next]);
    if (head.row != 0)
        prefetchLine(&s.cells[head.row + 1]);
}

void checkUnlinkOperands(const Attempt& a) {
    const bool hasRelation = a.instruction().condition != Condition::None;
    const bool testsParameter = a[3].op == Op::Parameter;
    if ((!a[4].isEmpty() && !testsParameter) || (hasRelation && a[4].isEmpty()))
        failOperandMix(a);
}

} // namespace

Result link(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    if (!a[2].isEmpty() && !std::exchange(s.userChains[index].isLinkOn, true))
        return jumpTo(a, a[2]);
    const auto [before, after] = placeInChain(a, index);
    UserChain& chain = s.userChains[index];
    chain.members.insertBetween(s.transactions, before, after, a.id);
    chain.line.admit(1, s.clock);
    setHolder(s, a.x, Place::User, {Kind::UserChain, index});
    wake(s, chain);
    return Result::Parked;
}

Result unlink(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    checkUnlinkOperands(a);
    const bool takesAll = a[2].isEmpty() || a[2].is(Keyword::All);
    const std::int64_t limit = takesAll ? INT64_MAX : countOf(a, 2);
    const Chain members = s.userChains[index].members;
    if (members.isEmpty()) {
        s.userChains[index].isLinkOn = false;
        return jumpTo(a, a[5]);
    }
    const int destination = blockOf(s, a[1]);
    const Expr& selector = a[3];
    const bool isBackwards = selector.is(Keyword::Back);
    const double reference = selector.op != Op::Parameter ? 0 : numberOf(s, a[4].isEmpty() ? selector : a[4]);
    const auto isChosen = [&](Index id) {
        if (selector.isEmpty() || isBackwards)
            return true;
        const double value = evaluateFor(s, id, selector).number;
        return selector.op == Op::Parameter ? holds(a.instruction().condition, value, reference) : value != 0;
    };

    std::int64_t taken = 0;
    for (Index next = isBackwards ? members.last : members.first; next != 0 && taken < limit;) {
        const Index id =
            std::exchange(next, isBackwards ? s.transactions[next].previous : s.transactions[next].next);
        spend(s, cost::kVisit);
        if (!isChosen(id))
            continue;
        ++taken;
        s.wantsRescan = true;
        s.transactions[id].nextBlock = destination;
        makeReady(s, id, {Kind::UserChain, index});
        unlinkMember(s, index, id);
    }
    prefetchHead(s, s.userChains[index].members);
    return taken == 0 || (!takesAll && taken < limit) ? jumpTo(a, a[5]) : Result::Go;
}

} // namespace gpss::runtime
