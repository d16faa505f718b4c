// UNLINK, and how it finds the members to take.

#include "engine/runtime/blocks/user_chain_blocks.h"
#include "engine/runtime/chains/membership.h"
#include "engine/runtime/expressions/own_terms.h"

#include <cmath>

namespace gpss::runtime {
namespace {

void checkUnlinkOperands(const Attempt& a) {
    const bool hasRelation = a.instruction().condition != Condition::None;
    const bool testsParameter = a[3].op == Op::Parameter;
    if ((!a[4].isEmpty() && !testsParameter) || (hasRelation && a[4].isEmpty()))
        failOperandMix(a);
}

/// Starts to load what the next UNLINK will probably need: the parameters of the head, and the member behind
/// it. It must be inlined, because GCC drops a call of a function that only prefetches.
GPSS_HOT void prefetchHead(const State& s, Index first, Index second) {
    prefetch(s.transactions[second]);
    if (const Index row = s.transactions[first].row; row != 0)
        prefetchLine(&s.cells[row + 1]);
}

/// One entry into an UNLINK whose chain has members. Evaluating may create user chains, so it keeps no
/// reference to its own.
class Unlinking {
public:
    Unlinking(const Attempt& a, Index index, std::int64_t limit)
        : s_(a.s), selector_(a[3]), relation_(a.instruction().condition), index_(index), limit_(limit),
          destination_(blockOf(s_, a[1])) {
        if (selector_.op == Op::Parameter)
            reference_ = numberOf(s_, a[4].isEmpty() ? selector_ : a[4]);
        if (isFixedParameter(selector_))
            slot_ = entityOf(s_, selector_);
    }

    /// Returns how many members were taken.
    std::int64_t takeMembers() {
        if (chain().sortedBy != 0 && selector_.is(Keyword::Back))
            takeFromSortedBack();
        else if (chain().sortedBy != 0)
            takeFromSorted();
        else if (slot_ != 0 && chain().searchedBy == slot_)
            takeBySearch();
        else
            takeFromList();
        return taken_;
    }

private:
    [[nodiscard]] UserChain& chain() const { return s_.userChains[index_]; }

    [[nodiscard]] bool isChosen(Index id) const {
        spend(s_, cost::kVisit);
        if (selector_.isEmpty() || selector_.is(Keyword::Back))
            return true;
        const double value = evaluateFor(s_, id, selector_).number;
        return selector_.op == Op::Parameter ? holds(relation_, value, reference_) : value != 0;
    }

    void send(Index id) {
        ++taken_;
        s_.wantsRescan = true;
        s_.transactions[id].nextBlock = destination_;
        makeReady(s_, id, {Kind::UserChain, index_});
    }

    void takeFromList() {
        constexpr std::size_t kShortestSearched = 16;
        // Building a search tree costs about as much as this many walks along the whole chain.
        constexpr std::size_t kWalksOfTree = 16;
        const bool isBackwards = selector_.is(Keyword::Back);
        std::size_t passedOver = 0;
        for (Index next = isBackwards ? chain().list.last : chain().list.first;
             next != 0 && taken_ < limit_;) {
            const Transaction& member = s_.transactions[next];
            const Index id = std::exchange(next, isBackwards ? member.previous : member.next);
            if (isChosen(id)) {
                send(id);
                unlinkMember(s_, index_, id);
            } else {
                ++passedOver;
            }
        }
        UserChain& left = chain();
        prefetchHead(s_, left.list.first, s_.transactions[left.list.first].next);
        if (slot_ == 0 || passedOver < kShortestSearched)
            return;
        left.stepsOfUnlink += passedOver;
        if (left.stepsOfUnlink > kWalksOfTree * left.size()) {
            left.stepsOfUnlink = 0;
            prepareSearch(s_, left, slot_);
        }
    }

    void takeBySearch() {
        const KeyRange wanted = keysRelatedTo(relation_, reference_);
        while (taken_ < limit_) {
            spend(s_, cost::kAllocation);
            const Index id = s_.keyTrees.firstPassing(chain().searchTree, wanted);
            if (id == 0)
                return;
            send(id);
            unlinkMember(s_, index_, id);
        }
    }

    void takeFromSortedBack() {
        while (taken_ < limit_ && chain().size() != 0) {
            spend(s_, cost::kVisit);
            const KeyIndex::Position last = chain().sorted.previous(chain().sorted.end());
            send(chain().sorted.memberAt(last));
            unlinkAt(s_, chain(), last);
        }
    }

    void takeFromSorted() {
        // If the chain is sorted by the parameter that is tested, the wanted members stand together.
        const bool areTogether = slot_ == chain().sortedBy && relation_ != Condition::Ne;
        const KeyRange wanted = areTogether ? keysRelatedTo(relation_, reference_) : KeyRange();
        KeyIndex::Position at =
            areTogether ? chain().sorted.firstAbove(std::nextafter(wanted.from, -KeyRange::kInfinity))
                        : chain().sorted.begin();
        while (at != chain().sorted.end() && taken_ < limit_) {
            const Index id = chain().sorted.memberAt(at);
            if (isChosen(id)) {
                send(id);
                at = unlinkAt(s_, chain(), at);
            } else {
                at = areTogether ? chain().sorted.end() : chain().sorted.next(at);
            }
        }
        if (const KeyIndex& sorted = chain().sorted; chain().size() > 1)
            prefetchHead(s_, sorted.memberAt(sorted.begin()), sorted.memberAt(sorted.next(sorted.begin())));
    }

    State& s_;
    const Expr& selector_;
    Condition relation_;
    Index index_;
    std::int64_t limit_;
    int destination_;
    double reference_ = 0;
    Index slot_ = 0; ///< of the parameter that is tested, if it is the same for all members
    std::int64_t taken_ = 0;
};

} // namespace

Result unlink(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    checkUnlinkOperands(a);
    const bool takesAll = a[2].isEmpty() || a[2].is(Keyword::All);
    const std::int64_t limit = takesAll ? INT64_MAX : countOf(a, 2);
    if (s.userChains[index].size() == 0) {
        s.userChains[index].isLinkOn = false;
        return jumpTo(a, a[5]);
    }
    const std::int64_t taken = Unlinking(a, index, limit).takeMembers();
    return taken == 0 || (!takesAll && taken < limit) ? jumpTo(a, a[5]) : Result::Go;
}

} // namespace gpss::runtime
