#include "engine/runtime/chains/movement.h"

#include "engine/runtime/chains/membership.h"
#include "engine/runtime/chains/retry_groups.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/work.h"

namespace gpss::runtime {
namespace {

void leaveGathering(State& s, const Transaction& x, Index id) {
    const auto gathering = s.gatherings.find({static_cast<int>(x.holder), x.assemblySet});
    gathering->second.members.remove(s.transactions, id);
    --s.matchChainSizes[gathering->first.first];
    ++gathering->second.missing;
    if (gathering->second.members.isEmpty())
        s.gatherings.erase(gathering);
}

} // namespace

void failTooManyTransactions(const State& s) {
    int fullest = 1;
    for (int block = 1; block <= s.blockCount(); ++block) {
        if (s.blocks[block].current() > s.blocks[fullest].current())
            fullest = block;
    }
    const auto& allocations = s.program->allocations;
    const auto allocation = std::ranges::find(allocations, Kind::None, &Allocation::kind);
    const bool isAllocated = allocation != allocations.end() && allocation->limit == s.transactionLimit;
    Message message =
        isAllocated
            ? say("too-many-transactions",
                  "There would be more than %1 transactions, the limit XAC. %2 of them are in block %3.\n"
                  "The model is probably overloaded: keep the arrival rate at or below 0.95 of the service "
                  "rate. "
                  "If it needs so many, put this line at its top: REALLOCATE XAC,%4")
            : say("too-many-transactions", "There would be more than %1 transactions, which is the limit. %2 "
                                           "of them are in block %3.\n"
                                           "The model is probably overloaded: keep the arrival rate at or "
                                           "below 0.95 of the service rate.");
    fail(std::move(message)
             .arg(s.transactionLimit)
             .arg(s.blocks[fullest].current())
             .arg(describeBlock(s, fullest))
             .arg(std::int64_t{s.transactionLimit} * 10));
}

void reportCreation(State& s, Index id, int block, std::int64_t parent) {
    const std::int64_t number = s.transactions[id].number;
    if (s.symbols->findsTransactions)
        s.byNumber[number] = id;
    observe(s, {.type = StepEvent::Type::Created, .transaction = number, .block = block, .other = parent});
}

void releaseExtra(State& s, Transaction& x) {
    Extra& extra = s.extras[x.extra];
    while (!extra.groups.empty())
        leaveGroup(s, x, extra.groups.back().group);
    extra.stamps.clear();
    s.extraParameters -= extra.parameters.size();
    extra.parameters.clear();
    s.unusedExtras.push_back(std::exchange(x.extra, 0));
}

void noteDestruction(State& s, const Transaction& x) {
    if (s.symbols->findsTransactions)
        s.byNumber.erase(x.number);
    observe(s, {.type = StepEvent::Type::Terminated,
                .transaction = x.number,
                .block = x.block,
                .terminationCount = s.terminationCount});
    wake(s, s.blockEntities[x.block]);
}

void destroyOwner(State& s, Transaction& x) {
    const Index facility =
        x.ownedCount == 0 ? s.extras[x.extra].preemptedAt.front()
                          : static_cast<Index>(std::ranges::find(s.facilities, s.active, &Facility::owner) -
                                               s.facilities.begin());
    Message pattern =
        x.ownedCount == 0
            ? say("ends-as-owner", "Transaction %1 ends while it is preempted at facility %2.\n"
                                   "RELEASE or RETURN the facility first, or preempt with RE.")
            : say("ends-as-owner", "Transaction %1 ends while it owns facility %2.\n"
                                   "Give it up first: RELEASE after SEIZE, RETURN after PREEMPT.");
    Message message = std::move(pattern).arg(x.number).arg(labelOf(s, {Kind::Facility, facility}));
    if (!s.rules.ownerMayTerminate)
        fail(std::move(message));
    warnOnce(s, std::move(message));
    ++s.blocks[x.block].exits;
    while (!s.extras[x.extra].groups.empty())
        leaveGroup(s, x, s.extras[x.extra].groups.back().group);
    noteDestruction(s, x);
    x.place = Place::Nowhere;
    x.block = 0;
    s.active = 0;
}

void takeOffChain(State& s, Index id) {
    Transaction& x = s.transactions[id];
    // Removing a member searches the whole CEC. The CEC's length is slow to find, so the work is estimated
    // from the number of transactions that are not on the FEC.
    if (placeOf(s, x) == Place::Current)
        owe(s, (s.transactions.live() - s.future.size()) / 2);
    if (x.retryGroup != 0)
        leaveRetryGroup(s, id);
    switch (x.place) {
    case Place::Current:
        unblock(s, x);
        s.current.remove(s.transactions, id);
        break;
    case Place::Future:
        x.sequence = ++s.lastSequence;
        s.future.cancel(s.transactions, id);
        break;
    case Place::Delay:
        (x.holderKind == Kind::Facility ? s.facilities[x.holder].delayed : s.storages[x.holder].delayed)
            .remove(s.transactions, id);
        break;
    case Place::Pending: s.facilities[x.holder].pending.remove(s.transactions, id); break;
    case Place::Match: leaveGathering(s, x, id); break;
    case Place::User: unlinkMember(s, x.holder, id); break;
    default: break;
    }
}

double suspend(State& s, Index id) {
    takeOffChain(s, id);
    Transaction& x = s.transactions[id];
    x.moveTime -= s.clock;
    x.set(Flag::Suspended);
    return x.moveTime;
}

void displace(State& s, Index id, int block) {
    Transaction& x = s.transactions[id];
    if (x.place == Place::Nowhere)
        return;
    observe(s, {.type = StepEvent::Type::Displaced,
                .transaction = x.number,
                .block = s.attempted,
                .other = s.transactions[s.active].number,
                .toBlock = block});
    if (x.retryGroup != 0)
        leaveRetryGroup(s, id);
    if (x.place == Place::Current) {
        unblock(s, x);
    } else {
        takeOffChain(s, id);
        makeReady(s, id);
    }
    x.clear(Flag::Choosing);
    x.clear(Flag::Executing);
    x.clear(Flag::Suspended);
    x.nextBlock = block;
    s.wantsRescan = true;
}

void endWait(State& s, Index id, Cause from) {
    Transaction& x = s.transactions[id];
    if (x.has(Flag::Preempted)) {
        setHolder(s, x, Place::Interrupt, {Kind::Facility, s.extras[x.extra].preemptedAt.back()});
    } else {
        s.wantsRescan = true;
        makeReady(s, id, from);
    }
}

Index findTransaction(const State& s, std::int64_t number) {
    if (s.symbols->findsTransactions) {
        const auto found = s.byNumber.find(number);
        return found == s.byNumber.end() ? 0 : found->second;
    }
    for (Index id = 1; number > 0 && id < s.transactions.end(); ++id) {
        if (s.transactions[id].number == number && s.transactions[id].place != Place::Nowhere)
            return id;
    }
    return 0;
}

} // namespace gpss::runtime
