#include "engine/runtime/blocks/facility_blocks.h"

#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/parameters.h"

#include <ranges>

namespace gpss::runtime {
namespace {

bool isPreemptedAt(const State& s, Index id, Index facility) {
    const auto& places = s.extras[s.transactions[id].extra].preemptedAt;
    return std::ranges::find(places, facility) != places.end();
}

void checkNoClaim(const Attempt& a, Index facility) {
    const auto stop = [&](Message message) {
        fail(std::move(message).arg(a.x.number).arg(labelOf(a.s, {Kind::Facility, facility})));
    };
    if (a.s.facilities[facility].owner == a.id && !a.s.rules.ownerMayWaitForItself)
        stop(say("seizes-own", "Transaction %1 asks for facility %2, which it already owns.\n"
                               "Give it up first: RELEASE after SEIZE, RETURN after PREEMPT."));
    if (isPreemptedAt(a.s, a.id, facility))
        stop(say("seizes-own", "Transaction %1 asks for facility %2, at which it is preempted."));
}

bool mayOwn(const State& s, const Facility& facility, Index id) {
    return facility.isAvailable || facility.continuing.contains(s.transactions[id].number);
}

/// Takes a transaction off a facility's interrupt chain, and lets it go on unless it is preempted elsewhere
/// too.
void endPreemption(State& s, Index id, Index facility) {
    // The latest victim is usually the first to go, so the search begins at the end.
    std::vector<Index>& interrupted = s.facilities[facility].interrupted;
    if (const auto victim = std::ranges::find(interrupted.rbegin(), interrupted.rend(), id);
        victim != interrupted.rend())
        interrupted.erase(std::next(victim).base());
    Transaction& x = s.transactions[id];
    std::vector<Index>& places = s.extras[x.extra].preemptedAt;
    std::erase(places, facility);
    if (s.follower)
        s.follower->preemptionEnded(s, id, facility);
    if (!places.empty()) {
        x.holder = x.place == Place::Interrupt ? places.back() : x.holder;
        return;
    }
    x.clear(Flag::Preempted);
    if (x.place != Place::Interrupt)
        return;
    const double residual = x.has(Flag::Suspended) ? x.moveTime : 0;
    x.clear(Flag::Suspended);
    if (residual <= 0) {
        makeReady(s, id, {Kind::Facility, facility});
        return;
    }
    observe(s, {.type = StepEvent::Type::Scheduled,
                .transaction = x.number,
                .block = x.block,
                .entity = refOf(s, {Kind::Facility, facility}),
                .value = residual,
                .time = s.clock + residual,
                .interval = Interval::Resumed});
    schedule(s, x, id, s.clock + residual);
}

/// What PREEMPT and FUNAVAIL do to an owner.
struct Eviction {
    int destination = 0;
    Index residualSlot = 0;
    bool losesOwnership = true;
    bool keepsClaim = true;
};

void requireExit(const Attempt& a, const Expr& mode, const Expr& exit) {
    if (mode.is(Keyword::Re) && exit.isEmpty())
        fail(say("remove-without-exit",
                 "RE needs a block to which the removed transactions will go, but %1 names none.\n"
                 "Write a label in operand C, or in H for the waiting transactions of FUNAVAIL.")
                 .arg(a.instruction().text));
}

Eviction readEviction(const Attempt& a, const Expr& mode) {
    return {.destination = a[2].isEmpty() ? 0 : blockOf(a.s, a[2]),
            .residualSlot = a[3].isEmpty() ? 0 : entityOf(a.s, a[3]),
            .losesOwnership = !mode.is(Keyword::Co),
            .keepsClaim = !mode.is(Keyword::Re)};
}

void redirect(const Attempt& a, Index id, int destination) {
    if (id == a.id)
        a.x.nextBlock = destination;
    else
        displace(a.s, id, destination);
}

void evict(const Attempt& a, Index index, const Eviction& eviction) {
    State& s = a.s;
    const Index id = s.facilities[index].owner;
    Transaction& victim = s.transactions[id];
    const bool isStopped =
        victim.place == Place::Future && (eviction.losesOwnership || eviction.destination != 0);
    const double residual = isStopped ? suspend(s, id) : 0;
    if (isObserved(s) && eviction.losesOwnership) {
        s.events->push_back({.type = StepEvent::Type::Preempted,
                             .transaction = victim.number,
                             .block = a.at,
                             .other = a.x.number,
                             .entity = refOf(s, {Kind::Facility, index}),
                             .value = residual});
    }
    if (isStopped) {
        setHolder(s, victim, Place::Interrupt, {Kind::Facility, index});
        if (eviction.residualSlot != 0)
            writeParameter(s, id, eviction.residualSlot, Value::real(residual));
    }
    if (eviction.losesOwnership)
        vacate(s, s.facilities[index]);
    if (eviction.losesOwnership && eviction.keepsClaim) {
        s.facilities[index].interrupted.push_back(id);
        extraOf(s, victim).preemptedAt.push_back(index);
        victim.set(Flag::Preempted);
    }
    if (eviction.losesOwnership && s.follower)
        s.follower->evicted(s, id, index, eviction.keepsClaim);
    if (eviction.destination != 0)
        redirect(a, id, eviction.destination);
}

/// The facility's pending chain, then its delay chain. With the textbook scheduler, the transactions on the
/// CEC that it has refused.
std::vector<Index> waitersFor(const State& s, Index index) {
    std::vector<Index> waiters;
    if (s.isTextbook) {
        waiters = listCurrentChain(s);
        std::erase_if(waiters, [&](Index id) {
            const Transaction& x = s.transactions[id];
            return !x.has(Flag::BlockedOnRequest) ||
                   Cause{x.holderKind, x.holder} != Cause{Kind::Facility, index};
        });
        return waiters;
    }
    s.facilities[index].pending.list(s.transactions, waiters);
    std::ranges::copy(s.facilities[index].delayed.list(s.transactions), std::back_inserter(waiters));
    return waiters;
}

void letContinue(State& s, Index index, const std::vector<Index>& ids) {
    for (const Index id : ids)
        s.facilities[index].continuing.insert(s.transactions[id].number);
}

/// Makes a waiter the owner. The waiter enters its SEIZE or PREEMPT at once, in the middle of the releasing
/// transaction's move.
void handOver(State& s, Index facility, Index waiter) {
    Transaction& x = s.transactions[waiter];
    enterBlock(s, x, x.nextBlock, {Kind::Facility, facility});
    occupy(s, s.facilities[facility], waiter);
    makeReady(s, waiter, {Kind::Facility, facility});
}

/// The facility that a SEIZE or PREEMPT asks for.
Index requestedFacility(const Attempt& a) {
    const NotingReads noting(a.s, a.s.isTextbook && !a.instruction().isFixed);
    return entityOf(a.s, a[0]);
}

Result takeFacility(const Attempt& a, Index index) {
    if (a.s.isTextbook)
        a.s.reads.clear();
    enter(a, {Kind::Facility, index});
    Facility& facility = a.s.facilities[index];
    occupy(a.s, facility, a.id);
    announceChange(a.s, facility);
    return Result::Go;
}

} // namespace

bool admitsInRareCase(const Attempt& a, Index facility) {
    checkNoClaim(a, facility);
    const Facility& found = a.s.facilities[facility];
    const bool isEligible = mayOwn(a.s, found, a.id);
    // FUNAVAIL with CO treats transactions differently, so those that it lets go on must not share a retry
    // group with the others. It takes no account of those that wait at a TRANSFER, so each of them is tried.
    constexpr std::uint64_t kEligibilityKey = UINT64_MAX;
    if (!found.continuing.empty() && a.s.reads.isOn)
        a.s.reads.isVolatile = true;
    else if (!found.continuing.empty() && a.s.isTextbook)
        noteOwnAttribute(a.s, kEligibilityKey, isEligible ? 1 : 0);
    return found.owner == 0 && isEligible;
}

void releaseWithoutOwning(State& s, Index id, Index facility) {
    if (isPreemptedAt(s, id, facility)) {
        endPreemption(s, id, facility);
        return;
    }
    const Index owner = s.facilities[facility].owner;
    fail((owner == 0
              ? say("release-idle", "Transaction %1 releases facility %2, which nobody owns.\n"
                                    "Check that it passed a SEIZE or PREEMPT of the same facility.")
              : say("release-not-owner", "Transaction %1 releases facility %2, which transaction %3 owns.\n"
                                         "Only the owner may release a facility."))
             .arg(s.transactions[id].number)
             .arg(labelOf(s, {Kind::Facility, facility}))
             .arg(s.transactions[owner].number));
}

void chooseOwner(State& s, Index facility) {
    Facility& found = s.facilities[facility];
    const auto isEligible = [&](Index id) { return mayOwn(s, found, id); };
    const auto handTo = [&](Index waiter) {
        takeOffChain(s, waiter);
        handOver(s, facility, waiter);
    };
    if (!found.isAvailable && found.continuing.empty())
        return;
    for (Index id = found.pending.first; id != 0; id = s.transactions[id].next) {
        if (isEligible(id)) {
            handTo(id);
            return;
        }
    }
    const auto latestFirst = std::views::reverse(found.interrupted);
    if (const auto latest = std::ranges::find_if(latestFirst, isEligible); latest != latestFirst.end()) {
        found.owner = *latest;
        ++s.transactions[found.owner].ownedCount;
        found.use.change(1, s.clock);
        endPreemption(s, found.owner, facility);
        return;
    }
    if (const Index waiter = found.delayed.firstEligible(s.transactions, isEligible); waiter != 0)
        handTo(waiter);
}

Result preempt(const Attempt& a) {
    State& s = a.s;
    requireExit(a, a[4], a[2]);
    const Index index = requestedFacility(a);
    const Cause cause{Kind::Facility, index};
    if (admitsInRareCase(a, index))
        return takeFacility(a, index);
    const Facility& facility = s.facilities[index];
    if (!facility.isAvailable || facility.owner == a.id)
        return refuse(s, Place::Delay, cause);
    if (a[1].is(Keyword::Pr) && a.x.priority <= s.transactions[facility.owner].priority) {
        if (s.isTextbook)
            noteCause(s, kNamesCause);
        return refuse(s, Place::Delay, cause);
    }
    if (!a[1].is(Keyword::Pr) && !facility.interrupted.empty())
        return refuse(s, Place::Pending, cause);

    s.reads.clear();
    const Eviction eviction = readEviction(a, a[4]);
    enter(a, cause);
    evict(a, index, eviction);
    occupy(s, s.facilities[index], a.id);
    announceChange(s, s.facilities[index]);
    return Result::Go;
}

Result makeFacilityUnavailable(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    if (!s.facilities[index].isAvailable)
        return Result::Go;
    requireExit(a, a[1], a[2]);
    requireExit(a, a[6], a[7]);
    if (!a[6].is(Keyword::Re) && !a[7].isEmpty())
        failOperandMix(a);
    const Eviction eviction = readEviction(a, a[1]);
    const int preemptedExit = a[5].isEmpty() ? 0 : blockOf(s, a[5]);
    const int waitersExit = a[7].isEmpty() ? 0 : blockOf(s, a[7]);

    Facility& facility = s.facilities[index];
    facility.isAvailable = false;
    const std::vector<Index> preempted(facility.interrupted.rbegin(), facility.interrupted.rend());
    const std::vector<Index> waiters = a[6].isEmpty() ? std::vector<Index>() : waitersFor(s, index);
    if (facility.owner != 0)
        evict(a, index, eviction);
    for (const Index id : preempted) {
        if (preemptedExit != 0)
            redirect(a, id, preemptedExit);
        if (a[4].is(Keyword::Re))
            endPreemption(s, id, index);
    }
    if (a[4].is(Keyword::Co))
        letContinue(s, index, preempted);
    if (a[6].is(Keyword::Co))
        letContinue(s, index, waiters);
    owe(s, waiters.size() * cost::kAllocation);
    for (const Index id : waiters) {
        if (waitersExit != 0)
            redirect(a, id, waitersExit);
    }
    if (facility.owner == 0)
        chooseOwner(s, index);
    announceChange(s, facility);
    return Result::Go;
}

Result makeFacilityAvailable(const Attempt& a) {
    const Index index = enterFor(a);
    Facility& facility = a.s.facilities[index];
    if (std::exchange(facility.isAvailable, true))
        return Result::Go;
    facility.continuing.clear();
    facility.delayed.forgetIneligible();
    if (facility.owner == 0)
        chooseOwner(a.s, index);
    announceChange(a.s, facility);
    return Result::Go;
}

Result seize(const Attempt& a) {
    const Index index = requestedFacility(a);
    const Facility& facility = a.s.facilities[index];
    const bool isCommonCase = facility.isAvailable && facility.owner != a.id && !a.x.has(Flag::Preempted);
    if (isCommonCase ? facility.owner != 0 : !admitsInRareCase(a, index))
        return refuse(a.s, Place::Delay, {Kind::Facility, index});
    return takeFacility(a, index);
}

Result release(const Attempt& a) {
    State& s = a.s;
    const Index index = enterFor(a);
    Facility& facility = s.facilities[index];
    if (facility.owner != a.id) {
        releaseWithoutOwning(s, a.id, index);
    } else {
        vacate(s, facility);
        if (!facility.isAvailable || !facility.pending.isEmpty() || !facility.interrupted.empty())
            chooseOwner(s, index);
        else if (!s.isTextbook && facility.delayed.size() != 0)
            handOver(s, index, facility.delayed.admit(s.transactions, 0).transaction);
    }
    announceChange(s, facility);
    return Result::Go;
}

} // namespace gpss::runtime
