// The same three phases as in scheduler.cpp, fused into one loop for speed. Read that file first.
//
// The input phase happens once, so it is left to scheduler.cpp. After it, a run that nobody watches spends
// nearly all its time here. The loop does not return between attempts or phases, emits no events, and has the
// commonest blocks compiled into it. It must leave the same state as the scheduler after every tick, and the
// tests compare the two.

#include "engine/runtime/fast_loop.h"

#include "engine/runtime/blocks/dispatch.h"
#include "engine/runtime/clock.h"
#include "engine/runtime/commands/commands.h"
#include "engine/runtime/move.h"
#include "engine/runtime/scheduler.h"

namespace gpss::runtime {
namespace {

/// The clock update phase. Usually one transaction is due: then it skips the CEC and becomes active at once,
/// and the result is true.
template <class Loop>
GPSS_HOT bool reachNextInstant(State& s) {
    const double time = s.future.earliest();
    if (time >= s.alarm || !s.pseudoEntities[kClockCause.index].retry.empty() ||
        (Loop::isTextbook(s) && s.current.hasPassed())) [[unlikely]] {
        s.stage = Stage::AfterScan;
        clockUpdatePhase(s);
        beginScanPhase(s);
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
    if (Loop::isTextbook(s))
        x.sequence = ++s.lastSequence;
    activate<Loop>(s, {x.sequence, x.priority, id});
    return true;
}

/// The scan phase, with a clock update whenever the CEC has nobody left to try.
template <class Loop>
void moveUntil(State& s, std::uint64_t end) {
    for (;;) {
        Index retryGroup = 0;
        if (!s.isMoving && (s.current.hasNext() || !reachNextInstant<Loop>(s)))
            retryGroup = beginMove<Loop>(s);
        const Index id = s.active;
        Result result = Result::Go;
        do {
            result = dispatch<Loop>(s, id, s.transactions[id].nextBlock);
            if (result == Result::Refused)
                break;
            retryGroup = 0;
        } while (++s.ticks < end && result == Result::Go && !isOvertaken<Loop>(s, id));
        finishAttempt<Loop>(s, id, result, retryGroup);
        if (result == Result::Pause || result == Result::Ended || s.ticks >= end ||
            (!Loop::kIsGeneral && s.needsGeneralLoop)) [[unlikely]] {
            if (result == Result::Ended)
                reachThreshold(s);
            return;
        }
    }
}

} // namespace

void runFastLoop(State& s, std::uint64_t end) {
    s.transactions.keepSpare();
    s.skipsStop = false;
    s.rescanBlock = 0;
    if (s.needsGeneralLoop)
        moveUntil<GeneralLoop>(s, end);
    else if (s.isTextbook)
        moveUntil<TextbookLoop>(s, end);
    else
        moveUntil<ChainsLoop>(s, end);
}

} // namespace gpss::runtime
