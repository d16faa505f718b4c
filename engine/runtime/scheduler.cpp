// The three phases of a GPSS run, one step at a time, as the debugger shows them.
//
// The input phase comes once. Then the clock update phase and the scan phase alternate until the termination
// count runs out. Transactions that can move now are on the current events chain (CEC), and those that wait
// for a later time are on the future events chain (FEC). fast_loop.cpp has the same phases, fused for speed.

#include "engine/runtime/scheduler.h"

#include "engine/runtime/blocks/dispatch.h"
#include "engine/runtime/clock.h"
#include "engine/runtime/commands/commands.h"
#include "engine/runtime/move.h"

namespace gpss::runtime {
namespace {

void beginPhase(State& s, Phase phase) {
    observe(s, {.type = StepEvent::Type::PhaseBegan, .time = s.clock, .phase = phase});
}

void endPhase(State& s, Phase phase, Stage next) {
    s.stage = next;
    observe(s, {.type = StepEvent::Type::PhaseEnded, .time = s.clock, .phase = phase});
}

/// The active transaction tries to enter its next block.
void attemptNextBlock(State& s, Index retryGroup) {
    const Index id = s.active;
    const std::int64_t number = s.transactions[id].number; // The block may destroy the transaction.
    const bool wantedRescan = s.wantsRescan;

    if (s.observer != nullptr)
        s.observer->beforeAttempt(s.transactions[id].nextBlock);
    const Result result = attemptBlock(s, id, s.transactions[id].nextBlock);
    const int block = s.attempted;
    if (result != Result::Refused)
        ++s.ticks;
    if (s.wantsRescan && !wantedRescan)
        s.rescanBlock = block;

    const bool rescans = s.isTextbook && s.wantsRescan && (result != Result::Ended || s.terminationCount > 0);
    if (finishAttempt(s, id, result, retryGroup)) {
        observe(s, {.type = StepEvent::Type::MoveEnded, .transaction = number, .block = block});
        const int cause = std::exchange(s.rescanBlock, 0);
        if (rescans)
            observe(s, {.type = StepEvent::Type::Rescan,
                        .transaction = number,
                        .block = cause != 0 ? cause : block});
    }
    if (result == Result::Ended)
        reachThreshold(s);
}

/// The transactions of the CEC move in turn, each as far as it can. One call makes one attempt.
void scanPhase(State& s) {
    if (s.stage != Stage::Scan)
        beginScanPhase(s);
    if (triesEveryone(s))
        wakeAllBlocked(s);

    Index retryGroup = 0;
    if (!s.isMoving) {
        if (!s.current.hasNext()) {
            endPhase(s, Phase::Scan, Stage::AfterScan);
            return;
        }
        retryGroup = beginMove(s);
        const Transaction& next = s.transactions[s.active];
        observe(s, {.type = StepEvent::Type::MoveBegan, .transaction = next.number, .block = next.block});
    }
    s.transactions.keepSpare();
    if (!halts(s))
        attemptNextBlock(s, retryGroup);
}

} // namespace

void step(State& s) {
    switch (s.stage) {
    case Stage::BeforeInput:
    case Stage::InputAtOnce:
    case Stage::Input: return inputPhase(s);
    case Stage::AfterInput:
    case Stage::AfterClockUpdate:
    case Stage::ScanAgain:
        // An empty CEC needs no scan.
        return s.current.hasNext() || currentChainSize(s) != 0 ? scanPhase(s) : clockUpdatePhase(s);
    case Stage::Scan: return scanPhase(s);
    case Stage::AfterScan: return clockUpdatePhase(s);
    }
}

/// Each GENERATE schedules its first transaction.
void inputPhase(State& s) {
    s.stage = Stage::Input;
    ++s.phasesBegun;
    beginPhase(s, Phase::Input);
    for (int block = 1; block <= s.blockCount(); ++block) {
        s.transactions.keepSpare();
        // If an error stopped this phase halfway, some GENERATE blocks have their transactions already.
        if (s.blocks[block].verb == Verb::Generate && s.blocks[block].generated == 0)
            scheduleArrival(s, block);
    }
    endPhase(s, Phase::Input, Stage::AfterInput);
}

/// The clock jumps to the earliest time on the FEC, and the transactions due then go to the CEC.
void clockUpdatePhase(State& s) {
    s.active = 0;
    s.attempted = 0;
    rewindScan(s);
    const double before = s.clock;
    if (s.future.earliest() >= s.alarm)
        passTime(s);
    s.clock = before;

    beginPhase(s, Phase::ClockUpdate);
    setClock(s, s.future.earliest());
    observe(s, {.type = StepEvent::Type::ClockAdvanced, .value = s.clock - before, .time = s.clock});
    admitDue(s, s.future.takeEarliest(s.transactions));
    endPhase(s, Phase::ClockUpdate, Stage::AfterClockUpdate);
}

void beginScanPhase(State& s) {
    s.stage = Stage::Scan;
    ++s.phasesBegun;
    beginPhase(s, Phase::Scan);
}

} // namespace gpss::runtime
