// The same three phases as in scheduler.cpp, fused into one loop for speed. Read that file first.
//
// The input phase happens once, so it is left to scheduler.cpp. After it, a run that nobody watches spends
// nearly all its time here. The loop does not return between attempts or phases, emits no events, and takes
// short cuts through the commonest blocks. It must leave the same state as the scheduler after every tick,
// and the tests compare the two.

#include "engine/runtime/fast_loop.h"

#include "engine/runtime/blocks/dispatch.h"
#include "engine/runtime/blocks/short_cuts.h"
#include "engine/runtime/blocks/watcher.h"
#include "engine/runtime/clock.h"
#include "engine/runtime/commands/commands.h"
#include "engine/runtime/move.h"
#include "engine/runtime/scheduler.h"

namespace gpss::runtime {
namespace {

/// Whether blocked transactions must be tried again when the clock moves.
template <class Loop = GeneralLoop>
GPSS_HOT bool isClockAwaited(const State& s) {
    return !s.pseudoEntities[kClockCause.index].retry.empty() ||
           (Loop::isTextbook(s) && s.current.hasPassed());
}

/// The clock update phase, in all but the usual case. It leaves the transactions that are due on the CEC.
void admitNextInstant(State& s) {
    const double time = s.future.earliest();
    if ((time >= s.alarm && (s.watcher == nullptr || !s.watcher->answersAlarm(s, time))) ||
        isClockAwaited(s)) {
        s.stage = Stage::AfterScan;
        clockUpdatePhase(s);
        if (s.watcher != nullptr)
            s.watcher->clockUpdated(s);
        beginScanPhase(s);
        return;
    }
    setClock(s, time);
    ++s.phasesBegun;
    const Index first = s.future.takeEarliest(s.transactions);
    if (s.isTextbook || s.future.earliest() == time)
        admitDue(s, first);
    else
        makeReady<ChainsLoop>(s, first);
}

/// The clock update phase, in the usual case: one transaction is due, and it skips the CEC. Returns it, or 0
/// if the case is another.
template <class Loop>
GPSS_HOT Index takeLoneDue(State& s) {
    const FutureEntry* due = s.future.loneEarliest();
    if (due == nullptr || due->time >= s.alarm || isClockAwaited<Loop>(s)) [[unlikely]]
        return 0;
    const Index id = due->transaction;
    s.future.dropLoneEarliest();
    setClock(s, due->time);
    ++s.phasesBegun;
    Transaction& x = s.transactions[id];
    x.place = Place::Current;
    if (Loop::isTextbook(s))
        x.sequence = ++s.lastSequence;
    activate<Loop>(s, {x.sequence, x.priority, id});
    return id;
}

/// Makes the CEC's next transaction active in the usual case: it has not been blocked. Returns it, or 0 if
/// the case is another.
template <class Loop>
GPSS_HOT Index takeReady(State& s) {
    const Index id = s.current.nextTransaction();
    const Transaction& x = s.transactions[id];
    // ALTER may have changed its priority. Then it may be overtaken, which only the full actions always
    // notice.
    if (x.retryGroup != 0 || x.priority != s.current.nextPriority() ||
        (Loop::isTextbook(s) && x.has(Flag::Blocked))) [[unlikely]]
        return 0;
    activate<Loop>(s, s.current.takeNext(s.transactions));
    return id;
}

/// Tries blocks by their full actions, until the move ends or comes to a block that has a short cut. The
/// result is false if the loop must return to its caller although ticks are left.
GPSS_HOT bool attemptBlocks(State& s, std::uint64_t end, Index retryGroup) {
    const Index id = s.active;
    for (int at = s.transactions[id].nextBlock;; retryGroup = 0) {
        s.transactions.keepSpare();
        s.attempted = at;
        const Result result =
            s.blocks[at].isWatched ? s.watcher->attempt(s, id, at) : attemptBlock(s, id, at);
        if (result != Result::Refused)
            ++s.ticks;
        if (result != Result::Go || isOvertaken(s, s.transactions[id])) {
            finishAttempt(s, id, result, retryGroup);
            if (result == Result::Ended)
                reachThreshold(s);
            return result != Result::Pause && result != Result::Ended;
        }
        at = s.transactions[id].nextBlock;
        if (s.ticks >= end || (s.blocks[at].shortCut != ShortCut::None && !s.needsGeneralLoop))
            return true;
    }
}

/// Does the next thing without short cuts. The result is that of `attemptBlocks`.
GPSS_APART bool goOnInFull(State& s, std::uint64_t end) {
    if (s.isMoving || s.current.hasNext())
        return attemptBlocks(s, end, s.isMoving ? 0 : beginMove(s));
    admitNextInstant(s);
    return true;
}

/// Makes move after move, by short cuts wherever it can. No move may be under way. The result is that of
/// `attemptBlocks`.
template <class Loop>
GPSS_APART bool goOnByShortCuts(State& s, std::uint64_t end) {
    ShortCuts<Loop> shortCuts(s, end);
    for (Index id = 0; !shortCuts.areTicksUsedUp();) {
        if (id == 0)
            id = s.current.hasNext() ? takeReady<Loop>(s) : takeLoneDue<Loop>(s);
        const Passage passage = id != 0 ? shortCuts.take(id) : Passage::Declined;
        if (passage == Passage::MoveEnded) [[likely]] {
            endMove<Loop>(s);
            id = 0;
        } else if (passage == Passage::Interrupted) {
            finishAttempt(s, id, Result::Go, 0);
            id = 0;
        } else {
            const bool goesOn = goOnInFull(s, end);
            if (!goesOn || s.needsGeneralLoop) [[unlikely]]
                return goesOn;
            shortCuts.recountTicks();
            id = s.isMoving ? s.active : 0;
        }
    }
    return true;
}

} // namespace

void runFastLoop(State& s, std::uint64_t end) {
    s.skipsStop = false;
    s.rescanBlock = 0;
    for (bool goesOn = true; goesOn && s.ticks < end;) {
        if (s.isMoving || s.needsGeneralLoop)
            goesOn = goOnInFull(s, end);
        else if (s.isTextbook)
            goesOn = goOnByShortCuts<TextbookLoop>(s, end);
        else
            goesOn = goOnByShortCuts<ChainsLoop>(s, end);
    }
}

} // namespace gpss::runtime
