#include "engine/runtime/blocks/group_blocks.h"

#include "engine/runtime/chains/membership.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/parameters.h"

namespace gpss::runtime {
namespace {

/// The member's priority if `attribute` is PR, and otherwise one of its parameters.
Value attributeOfMember(State& s, Index id, const Expr& attribute) {
    return attribute.is(Keyword::Pr) ? Value::integer(s.transactions[id].priority)
                                     : evaluateFor(s, id, attribute);
}

bool isWrittenWithP(const Expr& attribute) {
    return attribute.op == Op::Parameter && attribute.arguments[0].op == Op::Parameter;
}

/// Whether an attribute is written as `P$Price`, and the member has no parameter with that value as its
/// number.
bool pointsNowhere(State& s, Index id, const Expr& attribute) {
    if (id == 0 || s.rules.typedCells || !isWrittenWithP(attribute))
        return false;
    const ActingFor member(s, id);
    const Value number = findParameter(s, s.transactions[id], entityOf(s, attribute.arguments[0]));
    if (!number.isSpecified())
        return false;
    const auto whole = static_cast<std::int64_t>(std::clamp(number.number, 0.0, kLargestWhole));
    const Index slot = s.directory(Kind::Parameter, attribute.cell).find(whole);
    return !findParameter(s, s.transactions[id], slot).isSpecified();
}

/// By the rules of GPSS World, `P$Price` in this operand gives the number of the parameter to compare. But
/// its own example means the parameter Price itself. That meaning is used where the rule would stop the run.
bool meansParameterItself(State& s, Index group, const Expr& attribute) {
    return isWrittenWithP(attribute) && std::ranges::any_of(s.groups[group].members, [&](Index id) {
               return pointsNowhere(s, id, attribute);
           });
}

bool asksForExtreme(const Attempt& a) {
    return a.instruction().condition == Condition::Min || a.instruction().condition == Condition::Max;
}

/// The first `limit` members whose attribute stands in the block's relation to the reference.
std::vector<Index> chooseMembers(const Attempt& a, Index group, std::size_t operand, std::int64_t limit) {
    State& s = a.s;
    const Expr& attribute = meansParameterItself(s, group, a[operand]) ? a[operand].arguments[0] : a[operand];
    const Expr& reference = a[operand + 1];
    const bool isExtreme = asksForExtreme(a);
    const bool lacksReference = !attribute.isEmpty() && reference.isEmpty() && !isExtreme;
    if ((attribute.isEmpty() && (isExtreme || !reference.isEmpty())) || (isExtreme && !reference.isEmpty()) ||
        (lacksReference && a.block.verb != Verb::Scan))
        failOperandMix(a);

    const auto forEachMember = [&](const auto& visit) {
        for (std::size_t at = s.groups[group].firstMember; at < s.groups[group].members.size(); ++at) {
            spend(s, cost::kVisit);
            if (const Index id = s.groups[group].members[at]; id != 0 && !visit(id))
                return;
        }
    };
    const Condition relation = a.instruction().condition;
    constexpr double kLargest = std::numeric_limits<double>::max();
    double wanted = isExtreme ? (relation == Condition::Min ? kLargest : -kLargest) : numberOf(s, reference);
    if (isExtreme) {
        forEachMember([&](Index id) {
            const double value = attributeOfMember(s, id, attribute).number;
            wanted = relation == Condition::Min ? std::min(wanted, value) : std::max(wanted, value);
            return true;
        });
    }
    std::vector<Index> chosen;
    forEachMember([&](Index id) {
        if (attribute.isEmpty() || holds(relation, attributeOfMember(s, id, attribute).number, wanted))
            chosen.push_back(id);
        return std::ssize(chosen) < limit;
    });
    return chosen;
}

std::int64_t limitOf(const Attempt& a) {
    return a[1].isEmpty() || a[1].is(Keyword::All) ? INT64_MAX : countOf(a, 1);
}

bool fallsShort(const std::vector<Index>& chosen, std::int64_t limit) {
    return chosen.empty() || (limit != INT64_MAX && std::ssize(chosen) < limit);
}

/// `slot` is the parameter to change, unless operand C is PR.
void alterMember(const Attempt& a, Index id, Index slot, Value value) {
    State& s = a.s;
    Transaction& x = s.transactions[id];
    spend(s, cost::kVisit);
    noteAlteration(s, id);
    if (x.place == Place::User)
        noteAlteredMember(s, s.userChains[x.holder], slot != 0 ? slot : UserChain::kByPriority);
    if (!a[2].is(Keyword::Pr)) {
        writeParameter(s, id, slot, value);
        return;
    }
    const std::int32_t priority = priorityOf(value.number);
    if (std::exchange(x.priority, priority) == priority)
        return;
    announceChange(s, s.pseudoEntities[kNamesCause.index]);
    if (id == a.id) {
        x.sequence = ++s.lastSequence;
    } else if (placeOf(s, x) == Place::Current) {
        takeOffChain(s, id);
        makeReady(s, id);
    }
}

} // namespace

Result joinGroup(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    if (!a[1].isEmpty()) {
        const double number = numberOf(s, a[1]);
        if (std::ssize(s.numericGroups[index].members) >= kMaxNumericGroupMembers)
            fail(say("out-of-memory", "A numeric group has passed the limit of %1 members.")
                     .arg(kMaxNumericGroupMembers));
        spend(s, cost::kAllocation);
        s.numericGroups[index].members.insert(number);
        wake(s, s.numericGroups[index]);
    } else if (!isMember(s, a.x, index)) {
        Group& group = s.groups[index];
        extraOf(s, a.x).groups.push_back({index, group.members.size()});
        group.members.push_back(a.id);
        ++group.size;
        wake(s, group);
    }
    return Result::Go;
}

Result examineGroup(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    const double number = numberOf(s, a[1]);
    const bool isIn =
        a[1].isEmpty() ? isMember(s, a.x, index) : s.numericGroups[index].members.contains(number);
    return isIn ? Result::Go : jumpTo(a, a[2]);
}

Result removeFromGroup(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    const bool scans = !a[1].isEmpty() || !a[3].isEmpty() || !a[4].isEmpty() || asksForExtreme(a);
    bool succeeded = false;
    if (!a[2].isEmpty()) {
        if (scans || a.instruction().condition != Condition::None)
            failOperandMix(a);
        const double number = numberOf(s, a[2]);
        succeeded = s.numericGroups[index].members.erase(number) != 0;
        wake(s, s.numericGroups[index]);
    } else if (scans) {
        const std::int64_t limit = limitOf(a);
        const std::vector<Index> chosen = chooseMembers(a, index, 3, limit);
        for (const Index id : chosen)
            leaveGroup(s, s.transactions[id], index);
        succeeded = !fallsShort(chosen, limit);
    } else {
        succeeded = leaveGroup(s, a.x, index);
    }
    return succeeded ? Result::Go : jumpTo(a, a[5]);
}

Result alterGroup(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    const std::int64_t limit = limitOf(a);
    const Value value = evaluate(s, a[3]);
    s.stack.push_back(value); // If it is a string, this keeps it from being freed.
    const std::vector<Index> chosen = chooseMembers(a, index, 4, limit);
    const Index slot = chosen.empty() || a[2].is(Keyword::Pr) ? 0 : entityOf(s, a[2]);
    for (const Index id : chosen)
        alterMember(a, id, slot, value);
    s.stack.pop_back();
    return fallsShort(chosen, limit) ? jumpTo(a, a[6]) : Result::Go;
}

Result scanGroup(const Attempt& a) {
    const Index index = enterFor(a);
    const std::vector<Index> chosen = chooseMembers(a, index, 1, 1);
    if (chosen.empty())
        return jumpTo(a, a[5]);
    const bool isItself = pointsNowhere(a.s, chosen.front(), a[3]) ||
                          (isWrittenWithP(a[3]) && meansParameterItself(a.s, index, a[1]));
    store(a.s, a[4], attributeOfMember(a.s, chosen.front(), isItself ? a[3].arguments[0] : a[3]));
    return Result::Go;
}

} // namespace gpss::runtime
