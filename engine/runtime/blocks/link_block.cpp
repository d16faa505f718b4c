// LINK, and how it finds a newcomer's place.
//
// The rule is a walk from the head: the newcomer goes before the first member whose operand B is lower, or
// higher if B is a parameter. A chain that is in that order gives the same place by a binary search. So when
// the walks have grown long, LINK checks the order once, and keeps the chain as an index from then on.

#include "engine/runtime/blocks/user_chain_blocks.h"
#include "engine/runtime/chains/membership.h"
#include "engine/runtime/expressions/own_terms.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/parameters.h"

namespace gpss::runtime {
namespace {

/// The order that operand B of a LINK asks for. Ranks and keys both rise along a sorted chain.
class LinkOrder {
public:
    LinkOrder(State& s, const Expr& operand)
        : s_(s), operand_(operand), sign_(operand.op == Op::Parameter ? 1 : -1) {
        if (isFixedParameter(operand))
            sortedBy_ = entityOf(s, operand);
        else if (operand.op == Op::Attribute && operand.sna == Sna::Pr)
            sortedBy_ = UserChain::kByPriority;
    }

    [[nodiscard]] Index sortedBy() const { return sortedBy_; }

    /// The value of the operand for a transaction, negated if the highest goes first.
    [[nodiscard]] double rankOf(Index id) const {
        const Transaction& x = s_.transactions[id];
        if (sortedBy_ == UserChain::kByRecipe)
            return sign_ * evaluateFor(s_, id, operand_).number;
        return sortedBy_ == UserChain::kByPriority ? -static_cast<double>(x.priority)
                                                   : readParameter(s_, x, sortedBy_).number;
    }

    /// Finds out whether members can have keys. A key is the sum of the rank's own terms, so it stays as it
    /// is while its member waits. The shared terms change all ranks alike.
    bool findKey() {
        if (sortedBy_ != UserChain::kByRecipe)
            return true;
        spend(s_, 2 * cost::kAllocation);
        return terms_.emplace().add(s_, operand_, sign_);
    }

    // The rest needs `findKey` first.

    [[nodiscard]] Terms::Sum keyOf(Index id) const {
        return terms_ ? terms_->ownSum(s_, id) : Terms::Sum{.value = rankOf(id)};
    }
    [[nodiscard]] KeyRecipe recipe() const { return terms_ ? terms_->recipe() : KeyRecipe(); }
    [[nodiscard]] bool isOrderOf(const UserChain& chain) const {
        return chain.sortedBy == sortedBy_ && (!terms_ || chain.recipe == terms_->recipe());
    }
    /// Rounding may give the same rank to different keys, as with M1 late in a run.
    [[nodiscard]] bool mayRound() const { return terms_ && terms_->sharedCount() != 0; }
    /// With several own terms, rounding may even give a higher rank to a key that is up to this much lower.
    [[nodiscard]] std::optional<double> doubtAmong(double keyMagnitude) const {
        if (!terms_ || terms_->ownCount() < 2)
            return std::nullopt;
        return 2 * terms_->largestError(keyMagnitude + terms_->sharedSum(s_).magnitude);
    }

private:
    State& s_;
    const Expr& operand_;
    double sign_;
    Index sortedBy_ = UserChain::kByRecipe;
    std::optional<Terms> terms_;
};

/// Makes an index of a list whose keys are in order, and leaves any other list as it is.
void indexIfSorted(State& s, Index index, const LinkOrder& order) {
    owe(s, s.userChains[index].size() * cost::kVisit);
    const Aside aside(s);
    UserChain& chain = s.userChains[index];
    KeyIndex sorted;
    double previous = -KeyRange::kInfinity;
    for (Index id = chain.list.first; id != 0; id = s.transactions[id].next) {
        double& key = s.transactions[id].moveTime;
        try {
            const Terms::Sum sum = order.keyOf(id);
            key = sum.value;
            chain.keyMagnitude = std::max(chain.keyMagnitude, sum.magnitude);
        } catch (const Fault&) {
            return; // The member was linked by another operand. Only a walk that reaches it stops the run.
        }
        if (key < std::exchange(previous, key))
            return;
        sorted.insert(sorted.end(), key, id);
    }
    forgetSearch(s, chain);
    chain.list = {};
    chain.sorted = std::move(sorted);
    chain.sortedBy = order.sortedBy();
    chain.recipe = order.recipe();
}

/// Returns false, and changes nothing, if the chain's index cannot tell the place.
bool placeByIndex(const Attempt& a, Index index, LinkOrder& order, double rank) {
    State& s = a.s;
    if (s.userChains[index].sortedBy == 0 || !order.findKey() || !order.isOrderOf(s.userChains[index]))
        return false;
    const Terms::Sum own = order.keyOf(a.id);
    const double key = own.value;
    UserChain& chain = s.userChains[index]; // The operand has been evaluated, so it makes no new chain.
    chain.keyMagnitude = std::max(chain.keyMagnitude, own.magnitude);
    KeyIndex& sorted = chain.sorted;
    const KeyIndex::Position at = sorted.firstAbove(key);
    if (order.mayRound() && at != sorted.end() && order.rankOf(sorted.memberAt(at)) <= rank)
        return false;
    if (const std::optional<double> doubt = order.doubtAmong(chain.keyMagnitude)) {
        for (auto close = sorted.firstAbove(key - *doubt); close != at; close = sorted.next(close)) {
            spend(s, cost::kVisit);
            if (order.rankOf(sorted.memberAt(close)) > rank)
                return false;
        }
    }
    a.x.moveTime = key;
    sorted.insert(at, key, a.id);
    return true;
}

void placeByWalk(const Attempt& a, Index index, LinkOrder& order, double rank) {
    constexpr std::size_t kShortestIndexed = 16;
    // Building an index costs about as much as this many walks along the whole chain.
    constexpr std::size_t kWalksOfIndex = 4;
    State& s = a.s;
    forgetOrder(s, s.userChains[index]);
    Index before = 0;
    std::size_t steps = 0;
    for (Index id = s.userChains[index].list.first; id != 0 && order.rankOf(id) <= rank;
         id = s.transactions[id].next) {
        spend(s, cost::kVisit);
        before = id;
        ++steps;
    }
    UserChain& chain = s.userChains[index];
    chain.stepsOfLink += chain.size() >= kShortestIndexed ? steps : 0;
    const bool isWorthIndex = steps != 0 && chain.stepsOfLink > kWalksOfIndex * chain.size();
    const bool hasKey = isWorthIndex && order.findKey();
    putOnList(s, chain, before, a.id);
    if (isWorthIndex)
        chain.stepsOfLink = 0;
    if (hasKey)
        indexIfSorted(s, index, order);
}

} // namespace

Result link(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    if (!a[2].isEmpty() && !std::exchange(s.userChains[index].isLinkOn, true))
        return jumpTo(a, a[2]);
    if (a[1].op == Op::Keyword) {
        UserChain& chain = s.userChains[index];
        forgetOrder(s, chain);
        putOnList(s, chain, a[1].is(Keyword::Fifo) ? chain.list.last : 0, a.id);
    } else {
        LinkOrder order(s, a[1]);
        const double rank = order.rankOf(a.id);
        if (!placeByIndex(a, index, order, rank))
            placeByWalk(a, index, order, rank);
    }
    UserChain& chain = s.userChains[index];
    chain.line.admit(1, s.clock);
    setHolder(s, a.x, Place::User, {Kind::UserChain, index});
    wake(s, chain);
    return Result::Parked;
}

} // namespace gpss::runtime
