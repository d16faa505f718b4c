#include "engine/runtime/control.h"

#include "engine/random/distributions.h"
#include "engine/runtime/blocks/results.h"
#include "engine/runtime/commands/commands.h"
#include "engine/runtime/commands/manual_block.h"
#include "engine/runtime/commands/report_cost.h"
#include "engine/runtime/expressions/plus.h"
#include "engine/runtime/files/open_files.h"
#include "engine/runtime/scheduler.h"
#include "engine/runtime/standstill.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/work.h"
#include "engine/runtime/stops.h"

#include <atomic>
#include <cstdlib>

namespace gpss::runtime {
namespace {

/// This reserve is freed when the memory runs out, which leaves room for the error message and the report.
/// All threads share it, because MinGW frees a thread's own variables before it runs their destructors.
std::atomic<void*>& memoryReserve() {
    static std::atomic<void*> reserve = nullptr;
    return reserve;
}

bool isExhausted(const Task& task) {
    return task.script && task.next >= task.script->commands.size();
}

/// Typed commands wait until the model's definitions are done, but do not wait for its runs.
bool acceptsSent(const State& s) {
    if (s.tasks.empty() || !s.tasks.back().script)
        return true;
    const Task& task = s.tasks.back();
    const Verb verb = task.script->commands[task.next]->verb;
    return !task.isInteractive && (verb == Verb::Start || verb == Verb::Step || verb == Verb::Conduct);
}

void findTask(State& s) {
    for (;;) {
        while (!s.tasks.empty() && isExhausted(s.tasks.back()))
            s.tasks.pop_back();
        if (s.sent.empty() || !acceptsSent(s))
            return;
        s.tasks.push_back({.script = s.sent.front(), .isInteractive = true});
        s.sent.erase(s.sent.begin());
    }
}

/// Stops the run if it has reached a limit. Otherwise returns the tick at which to check again.
std::uint64_t checkLimits(State& s) {
    std::uint64_t allowed = checkStandstill(s);
    if (const std::uint64_t most = s.settings.entryLimit;
        most != 0 && s.tasks.back().type == Task::Type::Run) {
        if (s.ticks - s.otherTicks >= most)
            fail(say("block-limit", "The run has reached its limit of %1 block entries.").arg(most));
        allowed = std::min(allowed, most - (s.ticks - s.otherTicks));
    }
    return s.ticks + allowed;
}

void proceed(State& s, std::uint64_t end) {
    if (s.stage == Stage::InputAtOnce) {
        inputPhase(s);
        return;
    }
    findTask(s);
    if (s.tasks.empty()) {
        s.outcome = Outcome::Idle;
        return;
    }
    end = std::min(end, checkLimits(s));
    if (s.tasks.back().type == Task::Type::Run) {
        findStopWaiters(s);
        if (s.stage == Stage::Scan && !triesEveryone(s))
            runUpToStop(s, end);
        else
            step(s);
        return;
    }
    if (s.tasks.back().type == Task::Type::Script) {
        if (nextCommandNeedsInputPhase(s))
            inputPhase(s);
        else
            performNextCommand(s);
    } else {
        s.attempted = 0;
        const ActingFor reader(s, activeOrStandIn(s));
        continueExperiment(s);
        ++s.ticks;
        ++s.otherTicks;
    }
    forgetStopWaiters(s);
}

void stopAbnormally(State& s, Message cause) {
    RunError error{.message = std::move(cause), .span = s.commandSpan, .clock = s.clock};
    if (s.attempted != 0 && s.attempted <= s.blockCount()) {
        error.block = s.attempted;
        error.span = s.blocks[s.attempted].instruction->span;
    } else if (!s.frames.empty() && s.frames.back().step != 0) {
        error.span = s.frames.back().procedure->steps[s.frames.back().step - 1].span;
    }
    if (s.attempted != 0)
        error.transaction = s.transactions[s.active].number;
    s.error = std::move(error);
    s.outcome = Outcome::Failed;
}

/// After an abnormal stop, tidies the state so that the user can inspect it and go on.
void recover(State& s) {
    dropTasks(s);
    s.sent.clear();
    static_cast<Scratch&>(s) = {};
    s.isMoving = s.isMoving && s.active != 0 && s.transactions[s.active].place == Place::Current;
}

template <class Action>
void guard(State& s, const Action& action) {
    try {
        action();
        return;
    } catch (const ExitRequest&) {
        s.hasExited = true;
        s.outcome = Outcome::Exited;
    } catch (const AllBlocked& fault) {
        stopAbnormally(s, fault.message);
        s.error->waits = fault.waits;
    } catch (...) {
        stopAbnormally(s, causeOfException());
    }
    recover(s);
}

} // namespace

Message causeOfException() {
    try {
        throw;
    } catch (const Fault& fault) {
        return fault.message;
    } catch (const BadArgument& fault) {
        return fault.message;
    } catch (const std::bad_alloc&) {
        std::free(memoryReserve().exchange(nullptr));
        return say("out-of-memory", "The computer has no more memory for the model.\n"
                                    "Look for transactions, matrices or strings that pile up.");
    }
}

void stopForWantOfMemory(State& s) {
    guard(s, [] { throw std::bad_alloc(); });
}

bool isInFastLoop(const State& s) {
    return !s.error && !s.hasExited && !s.tasks.empty() && s.tasks.back().type == Task::Type::Run &&
           s.sent.empty() && s.stage == Stage::Scan && s.stops.empty() && !triesEveryone(s);
}

Outcome drive(State& s, std::uint64_t end) {
    if (s.error || s.hasExited)
        return s.error ? Outcome::Failed : Outcome::Exited;
    s.outcome.reset();
    constexpr std::size_t kReserveBytes = std::size_t{4} << 20U;
    if (memoryReserve().load(std::memory_order_relaxed) == nullptr)
        std::free(memoryReserve().exchange(std::malloc(kReserveBytes)));
    guard(s, [&] {
        while (s.ticks < end && !s.outcome && (s.watcher == nullptr || isInFastLoop(s))) {
            const std::size_t firstEvent = isObserved(s) ? s.events->size() : 0;
            proceed(s, end);
            if (isObserved(s)) {
                reportNextBlock(s, firstEvent);
                return;
            }
        }
    });
    if (s.outcome == Outcome::Report || s.outcome == Outcome::Printed)
        oweForReport(s, *s.outcome);
    if (s.outcome && s.outcome != Outcome::Printed)
        guard(s, [&] { saveOpenFiles(s); });
    return s.outcome.value_or(Outcome::Paused);
}

} // namespace gpss::runtime
