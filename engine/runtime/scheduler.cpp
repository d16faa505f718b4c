#include "engine/runtime/scheduler.h"

#include "engine/runtime/clock.h"
#include "engine/runtime/commands.h"
#include "engine/runtime/dispatch.h"
#include "engine/runtime/faults.h"
#include "engine/runtime/work.h"

namespace gpss::runtime {
namespace {

void reportMover(State& s, StepEvent::Type type, std::int64_t number, int block) {
    if (isObserved(s))
        s.events->push_back({.type = type, .transaction = number, .block = block});
}

void reportRefusal(State& s, const Transaction& x) {
    const Refusal& refusal = s.refusal;
    const Cause cause =
        refusal.cause.index != 0 || s.reads.causes.empty() ? refusal.cause : s.reads.causes.front();
    StepEvent event{.type = StepEvent::Type::Refused,
                    .transaction = x.number,
                    .block = s.attempted,
                    .entity = refOf(s, cause)};
    if (cause.kind == Kind::Facility)
        event.other = s.transactions[s.facilities[cause.index].owner].number;
    if (cause.kind == Kind::Storage) {
        event.count = refusal.demand;
        event.value = static_cast<double>(s.storages[cause.index].remaining());
    }
    s.events->push_back(event);
}

template <class Loop>
GPSS_HOT void activate(State& s, Rank rank) {
    s.transactions.keepSpare();
    s.active = rank.transaction;
    s.isMoving = true;
    if (Loop::isScan(s))
        s.scanPosition = rank;
}

/// Gives what is left of the crowd that it came from.
template <class Loop>
GPSS_HOT Index beginMove(State& s) {
    const Rank rank = s.current.takeNext(s.transactions);
    activate<Loop>(s, rank);
    Transaction& x = s.transactions[rank.transaction];
    if (x.crowd != 0 || (Loop::isScan(s) && x.has(Flag::Blocked)))
        beginRetry(s, rank.transaction);
    if (Loop::isScan(s))
        unblock(s, x);
    return x.crowd != 0 ? takeFromCrowd(s, rank) : 0;
}

void waitElsewhere(State& s, Index id, Index crowd) {
    const Refusal& refusal = s.refusal;
    Transaction& x = s.transactions[id];
    if (refusal.chain == Place::Interrupt) {
        setHolder(s, x, Place::Interrupt, refusal.cause);
    } else if (refusal.chain == Place::Pending && !s.isScan) {
        setHolder(s, x, Place::Pending, refusal.cause);
        s.facilities[x.holder].pending.append(s.transactions, id);
    } else {
        if (refusal.chain != Place::Retry)
            noteCause(s, refusal.cause);
        waitForChange(s, id, crowd);
    }
    s.reads.clear();
}

template <class Loop>
GPSS_HOT void wait(State& s, Index id, Index crowd) {
    Transaction& x = s.transactions[id];
    x.set(Flag::Delayed);
    if (isObserved<Loop>(s))
        reportRefusal(s, x);
    const Refusal& refusal = s.refusal;
    if (Loop::isScan(s) || refusal.chain != Place::Delay) {
        waitElsewhere(s, id, crowd);
        return;
    }
    setHolder<Loop>(s, x, Place::Delay, refusal.cause);
    x.sequence = ++s.lastSequence;
    DelayChain& chain =
        x.holderKind == Kind::Facility ? s.facilities[x.holder].delayed : s.storages[x.holder].delayed;
    chain.add(s.transactions, id, refusal.demand);
}

template <class Loop>
GPSS_HOT bool isOvertaken(const State& s, Index id) {
    return !Loop::isScan(s) && s.current.nextPriority() > s.transactions[id].priority;
}

/// Does what an attempt leaves to do. True if the move is over.
template <class Loop>
GPSS_HOT bool settle(State& s, Index id, Flow flow, Index crowd) {
    if (flow == Flow::Refused) {
        wait<Loop>(s, id, crowd);
    } else if (flow == Flow::Go || flow == Flow::Pause) {
        if (!isOvertaken<Loop>(s, id))
            return false;
        s.current.add({-++s.lastSequence, s.transactions[id].priority, id}); // Ahead of its peers.
    }
    s.isMoving = false;
    if (Loop::isScan(s) && s.wantsRescan)
        rewindScan(s);
    return true;
}

void beginScan(State& s) {
    s.stage = Stage::Scanning;
    s.phase = Phase::Scan;
    ++s.phasesBegun;
    reportPhase(s, StepEvent::Type::PhaseBegan, Phase::Scan);
}

/// Goes from the end of one scan to the start of the next. True if a move has begun too.
template <class Loop>
GPSS_HOT bool reachNextInstant(State& s) {
    const double time = s.future.earliest();
    if (time >= s.alarm || !s.pseudoEntities[kClockCause.index].retry.empty() ||
        (Loop::isScan(s) && s.current.hasPassed())) [[unlikely]] {
        updateClock(s);
        beginScan(s);
        return false;
    }
    setClock(s, time);
    ++s.phasesBegun;
    const Index id = s.future.takeEarliest(s.transactions);
    if (s.future.earliest() == time) {
        admitDue(s, id);
        return false;
    }
    Transaction& x = s.transactions[id];
    x.place = Place::Current;
    if (Loop::isScan(s))
        x.sequence = ++s.lastSequence;
    activate<Loop>(s, {x.sequence, x.priority, id});
    return true;
}

/// The loop in which a run spends its time.
template <class Loop>
void moveUntil(State& s, std::uint64_t end) {
    for (;;) {
        Index crowd = 0;
        if (!s.isMoving && (s.current.hasNext() || !reachNextInstant<Loop>(s)))
            crowd = beginMove<Loop>(s);
        const Index id = s.active;
        Flow flow = Flow::Go;
        do {
            flow = dispatch<Loop>(s, id, s.transactions[id].nextBlock);
            if (flow == Flow::Refused)
                break;
            crowd = 0;
        } while (++s.ticks < end && flow == Flow::Go && !isOvertaken<Loop>(s, id));
        settle<Loop>(s, id, flow, crowd);
        if (flow > Flow::Refused || s.ticks >= end || (!Loop::kIsGeneral && s.isElaborate)) [[unlikely]] {
            if (flow == Flow::Ended)
                reachThreshold(s);
            return;
        }
    }
}

/// Halts before the attempt if a STEP is used up or a STOP matches.
bool halts(State& s) {
    const Transaction& x = s.transactions[s.active];
    if (s.order.attemptsLeft && (*s.order.attemptsLeft)-- == 0) {
        s.order.attemptsLeft.reset();
        s.tasks.pop_back();
    } else if (!std::exchange(s.skipsStop, false) &&
               std::ranges::any_of(s.stops, [&](const StopCondition& stop) {
                   return (stop.transaction == 0 || stop.transaction == x.number) &&
                          (stop.block == 0 || stop.block == x.nextBlock);
               })) {
        dropTasks(s);
    } else {
        return false;
    }
    s.skipsStop = true;
    s.outcome = Outcome::Halted;
    s.host->print("Halted. Clock " + shortNumber(s.clock) + ", transaction " + std::to_string(x.number) +
                  ", next block " + describeBlock(s, x.nextBlock) + ".");
    return true;
}

void attemptOnce(State& s, Index crowd) {
    const Index id = s.active;
    const std::int64_t number = s.transactions[id].number;
    const bool wanted = s.wantsRescan;
    const Flow flow = attemptBlock(s, id, s.transactions[id].nextBlock);
    const int block = s.attempted;
    s.ticks += flow == Flow::Refused ? 0 : 1;
    if (s.wantsRescan && !wanted)
        s.rescanBlock = block;
    const bool rescans = s.isScan && s.wantsRescan;
    if (settle<GeneralLoop>(s, id, flow, crowd)) {
        reportMover(s, StepEvent::Type::MoveEnded, number, block);
        if (rescans && (flow != Flow::Ended || s.terminationCount > 0))
            reportMover(s, StepEvent::Type::Rescan, number, s.rescanBlock != 0 ? s.rescanBlock : block);
        s.rescanBlock = 0;
    }
    if (flow == Flow::Ended)
        reachThreshold(s);
}

} // namespace

void reachThreshold(State& s) {
    RunOrder& order = s.order;
    if (s.terminationCount > 0) {
        order.threshold = std::max<std::int64_t>(0, s.terminationCount - order.snap);
        s.outcome = Outcome::Report;
        return;
    }
    std::erase_if(s.tasks, [](const Task& task) { return task.type == Task::Type::Run; });
    if (s.stage == Stage::Scanning)
        reportPhase(s, StepEvent::Type::PhaseEnded, Phase::Scan);
    reportMover(s, StepEvent::Type::RunEnded, 0, 0);
    s.stage = Stage::BeforeScan;
    order.finishedAt = s.ticks;
    if (order.wantsReport)
        s.outcome = Outcome::Report;
    else if (s.settings.pausesAfterStart)
        s.outcome = Outcome::Paused;
}

void stepRun(State& s) {
    if (!s.isPrimed) {
        prime(s);
        return;
    }
    if (s.stage == Stage::BeforeScan && !s.isMoving && !s.current.hasNext() && currentChainSize(s) == 0)
        s.stage = Stage::BeforeClock;
    if (s.stage == Stage::BeforeClock) {
        updateClock(s);
        return;
    }
    if (s.stage == Stage::BeforeScan)
        beginScan(s);
    if (triesEveryone(s))
        wakeScan(s);
    Index crowd = 0;
    if (!s.isMoving && !s.current.hasNext()) {
        s.stage = Stage::BeforeClock;
        reportPhase(s, StepEvent::Type::PhaseEnded, Phase::Scan);
        return;
    }
    if (!s.isMoving) {
        crowd = beginMove<GeneralLoop>(s);
        reportMover(s, StepEvent::Type::MoveBegan, s.transactions[s.active].number,
                    s.transactions[s.active].block);
    }
    s.transactions.keepSpare();
    if (!halts(s))
        attemptOnce(s, crowd);
}

void continueRun(State& s, std::uint64_t end) {
    if (!s.isPrimed || s.stage != Stage::Scanning || triesEveryone(s)) {
        stepRun(s);
        return;
    }
    s.transactions.keepSpare();
    s.skipsStop = false;
    s.rescanBlock = 0;
    if (s.isElaborate)
        moveUntil<GeneralLoop>(s, end);
    else if (s.isScan)
        moveUntil<ScanLoop>(s, end);
    else
        moveUntil<ChainsLoop>(s, end);
}

void reconsider(State& s) {
    s.wantsRescan = true;
    wakeScan(s);
    if (!s.isMoving)
        rewindScan(s);
    if (s.stage == Stage::BeforeClock && s.current.hasNext())
        s.stage = Stage::BeforeScan;
}

} // namespace gpss::runtime
