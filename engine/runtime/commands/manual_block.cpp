#include "engine/runtime/commands/manual_block.h"

#include "engine/runtime/blocks/dispatch.h"
#include "engine/runtime/state/faults.h"

namespace gpss::runtime {

Index standIn(State& s) {
    std::vector<Index> heads = listCurrentChain(s, 1);
    // After the end of a run, GPSS World ignores the transactions that were left on the CEC.
    const bool isOver = !s.isTextbook && s.hasStarted && s.terminationCount <= 0;
    if (heads.empty() || (isOver && s.future.size() != 0))
        heads = s.future.list(s.transactions, 1);
    return heads.empty() ? 0 : heads.front();
}

Index activeOrStandIn(State& s) {
    return s.active != 0 ? s.active : standIn(s);
}

Result performManualBlock(State& s) {
    s.transactions.keepSpare();
    const bool wasMoving = s.isMoving;
    if (!wasMoving) {
        const Index head = standIn(s);
        if (head == 0)
            fail(say("no-active-transaction",
                     "A typed block needs a transaction to enter it, but the CEC and the FEC are both "
                     "empty."));
        s.active = head;
    }
    const Index id = s.active;
    if (s.transactions[id].retryGroup != 0)
        leaveRetryGroup(s, id);

    // The transaction moves for this one block. Afterwards it goes back to where it was, unless the block has
    // sent it elsewhere.
    const Transaction before = s.transactions[id];
    std::optional<Rank> rank;
    if (!wasMoving && before.place == Place::Current) {
        unblock(s, s.transactions[id]);
        rank = s.current.remove(s.transactions, id);
    } else if (!wasMoving) {
        takeOffChain(s, id);
        s.future.purge(s.transactions);
    }
    s.isMoving = true;
    s.manualResume = before.nextBlock;
    s.transactions[id].place = Place::Current;
    s.transactions[id].clear(Flag::Choosing);
    s.transactions[id].set(Flag::Executing);
    const bool neededGeneralLoop = std::exchange(s.needsGeneralLoop, true);
    std::optional<Fault> fault;
    Result result = Result::Go;
    try {
        result = attemptBlock(s, id, s.manualBlock());
    } catch (const Fault& caught) {
        fault = caught;
    }
    s.needsGeneralLoop = neededGeneralLoop;
    s.reads.clear();

    Transaction& x = s.transactions[id];
    x.clear(Flag::Executing);
    const bool isParked = result == Result::Parked || result == Result::Ended;
    const bool isOnOldPath = !isParked && x.nextBlock == before.nextBlock;
    if (isOnOldPath)
        x.flags |=
            before.flags & (static_cast<unsigned>(Flag::Choosing) | static_cast<unsigned>(Flag::Executing));
    s.isMoving = wasMoving && !isParked;
    if (!wasMoving && isOnOldPath && before.place == Place::Future) {
        x.place = Place::Future;
        x.sequence = before.sequence;
        s.future.add(s.transactions, {before.moveTime, id, static_cast<std::uint32_t>(before.sequence)});
    } else if (!wasMoving && !isParked) {
        x.sequence = rank && rank->priority == x.priority ? rank->sequence : ++s.lastSequence;
        s.current.add({x.sequence, x.priority, id});
    }
    if (fault)
        fail(std::move(fault->message));
    if (result == Result::Refused)
        fail(say("manual-refusal", "The typed block refuses transaction %1.").arg(x.number));
    const bool isDiverted = x.number == 0 || x.place == Place::User || x.nextBlock != before.nextBlock;
    if (const int source = awaitedGenerate(s, before); source != 0 && isDiverted)
        replaceArrival(s, id, source);
    return result;
}

} // namespace gpss::runtime
