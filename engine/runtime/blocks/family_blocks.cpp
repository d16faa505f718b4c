#include "engine/runtime/blocks/family_blocks.h"

#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/parameters.h"

namespace gpss::runtime {
namespace {

Cause causeOfBlock(int block) {
    return {Kind::Block, static_cast<Index>(block)};
}

void reportMissing(State& s, std::int64_t missing) {
    if (isObserved(s))
        reportResult(s, static_cast<double>(missing));
}

Result waitForRelatives(const Attempt& a, Gathering& gathering) {
    gathering.members.append(a.s.transactions, a.id);
    ++a.s.matchChainSizes[a.at];
    setHolder(a.s, a.x, Place::Match, causeOfBlock(a.at));
    return Result::Parked;
}

Result beginGathering(const Attempt& a, std::int64_t missing) {
    Gathering& gathering = a.s.gatherings[{a.at, a.x.assemblySet}];
    gathering.missing = missing;
    return waitForRelatives(a, gathering);
}

/// A transaction that need not wait for relatives still cannot leave the block while it is preempted.
Result goOnUnlessPreempted(const Attempt& a) {
    if (!a.x.has(Flag::Preempted))
        return Result::Go;
    endWait(a.s, a.id, causeOfBlock(a.at));
    return Result::Parked;
}

Result arriveFirst(const Attempt& a) {
    const std::int64_t missing = countOf(a, 0) - 1;
    reportMissing(a.s, missing);
    return missing == 0 ? goOnUnlessPreempted(a) : beginGathering(a, missing);
}

void completeGathering(State& s, std::map<std::pair<int, std::int64_t>, Gathering>::iterator gathering) {
    for (Index next = gathering->second.members.first; next != 0;)
        endWait(s, std::exchange(next, s.transactions[next].next), causeOfBlock(gathering->first.first));
    s.matchChainSizes[gathering->first.first] -= gathering->second.members.size;
    s.gatherings.erase(gathering);
}

} // namespace

Result split(const Attempt& a) {
    State& s = a.s;
    enter(a);
    const std::int64_t copies = amountOf(s, a[0]);
    const Index slot = a[2].isEmpty() ? 0 : entityOf(s, a[2]);
    const Value serial = findParameter(s, a.x, slot);
    const auto setSerial = [&](Index id, std::int64_t offset) {
        const std::uint32_t type = serial.isSpecified() ? commonType(serial, serial) : Value::kInteger;
        if (slot != 0)
            writeParameter(s, id, slot, {serial.number + static_cast<double>(offset), type});
    };
    setSerial(a.id, 1);

    const Transaction parent = a.x;
    BlockState& home = s.blocks[parent.block];
    for (std::int64_t copy = 0; copy < copies; ++copy) {
        spend(s, cost::kAllocation);
        s.transactions.keepSpare();
        const Index id = create(s, parent.nextBlock, parent.priority, parent.number);
        Transaction& x = s.transactions[id];
        x.block = parent.block;
        x.markTime = parent.markTime;
        x.assemblySet = parent.assemblySet;
        if (parent.has(Flag::Traced))
            x.set(Flag::Traced);
        if (s.rules.splitCountsCopies)
            ++home.entries;
        else
            --home.exits;
        makeReady(s, id);
        copyParameters(s, parent, x);
        setSerial(id, copy + 2);
        if (!a[1].isEmpty()) {
            const ActingFor acting(s, id);
            x.nextBlock = blockOf(s, a[1]);
        }
    }
    return Result::Go;
}

Result adopt(const Attempt& a) {
    enter(a);
    a.x.assemblySet = countOf(a, 0);
    return Result::Go;
}

Result assemble(const Attempt& a) {
    State& s = a.s;
    enter(a);
    const auto gathering = s.gatherings.find({a.at, a.x.assemblySet});
    if (gathering == s.gatherings.end())
        return arriveFirst(a);
    reportMissing(s, gathering->second.missing - 1);
    destroy(s, a.x, a.id);
    if (--gathering->second.missing == 0)
        completeGathering(s, gathering);
    return Result::Parked;
}

Result gather(const Attempt& a) {
    State& s = a.s;
    enter(a);
    const auto gathering = s.gatherings.find({a.at, a.x.assemblySet});
    if (gathering == s.gatherings.end())
        return arriveFirst(a);
    reportMissing(s, gathering->second.missing - 1);
    waitForRelatives(a, gathering->second);
    if (--gathering->second.missing == 0)
        completeGathering(s, gathering);
    return Result::Parked;
}

Result match(const Attempt& a) {
    State& s = a.s;
    enter(a);
    const int conjugate = blockOf(s, a[0]);
    if (s.blocks[conjugate].verb != Verb::Match)
        fail(say("bad-conjugate", "Operand A of MATCH names block %1, which is not a MATCH.\n"
                                  "Write the label of the other MATCH of the pair.")
                 .arg(describeBlock(s, conjugate)));
    if (isObserved(s))
        reportResult(s, conjugate);
    const auto gathering = s.gatherings.find({conjugate, a.x.assemblySet});
    if (gathering == s.gatherings.end())
        return beginGathering(a, 0);
    const Index partner = gathering->second.members.first;
    takeOffChain(s, partner);
    endWait(s, partner, causeOfBlock(conjugate));
    wake(s, s.blockEntities[conjugate]);
    return goOnUnlessPreempted(a);
}

} // namespace gpss::runtime
