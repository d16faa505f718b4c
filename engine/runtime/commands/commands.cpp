#include "engine/runtime/commands/commands.h"

#include "engine/runtime/blocks/dispatch.h"
#include "engine/runtime/blocks/file_blocks.h"
#include "engine/runtime/commands/counters.h"
#include "engine/runtime/commands/definitions.h"
#include "engine/runtime/commands/manual_block.h"
#include "engine/runtime/commands/reset.h"
#include "engine/runtime/expressions/plus.h"
#include "engine/runtime/expressions/stream_seeding.h"
#include "engine/runtime/files/open_files.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/strings.h"

#include <fmt/format.h>

namespace gpss::runtime {
namespace {

bool isRun(const Task& task) {
    return task.type == Task::Type::Run;
}

/// A command may have unblocked anybody, so the whole CEC is tried again.
void rescanAfterCommand(State& s) {
    s.wantsRescan = true;
    wakeAllBlocked(s);
    if (!s.isMoving)
        rewindScan(s);
    if (s.stage == Stage::AfterScan && s.current.hasNext())
        s.stage = Stage::ScanAgain;
}

/// Begins a run, which replaces any run that is under way.
void beginRun(State& s) {
    std::erase_if(s.tasks, isRun);
    s.tasks.push_back({.type = Task::Type::Run});
    if (!std::exchange(s.hasStarted, true))
        applyRemainingOverrides(s);
    if (s.clock == 0 && (s.settings.warmup > 0 || s.settings.warmupCount > 0))
        noteCounterOrigins(s);
    restartCountersAfterReset(s);
}

void aimAtCount(State& s) {
    s.order.attemptsLeft.reset();
    s.order.threshold = s.order.snap > 0 ? std::max<std::int64_t>(0, s.terminationCount - s.order.snap) : 0;
}

void start(State& s, const Instruction& command) {
    const std::int64_t count = positiveOperand(s, command, command.operands[0]);
    s.order = {.count = count,
               .startedAt = s.clock,
               .wantsReport = !command.operands[1].is(Keyword::Np),
               .snap = s.rules.startTakesSnapInterval ? wholeOr(s, command.operands[2], 0) : 0};
    s.terminationCount = count;
    aimAtCount(s);
    if (s.clock == 0 && s.rules.startAtZeroResets)
        resetStatistics(s);
    beginRun(s);
    rescanAfterCommand(s);
}

void startStepping(State& s, const Instruction& command) {
    s.order.attemptsLeft = positiveOperand(s, command, command.operands[0]);
    s.order.threshold = INT64_MIN;
    beginRun(s);
}

void resume(State& s) {
    aimAtCount(s);
    if (s.terminationCount > 0)
        beginRun(s);
    else if (s.order.wantsReport)
        s.outcome = Outcome::Report;
}

void halt(State& s) {
    if (std::ranges::none_of(s.tasks, [](const Task& task) { return task.type != Task::Type::Script; }))
        return;
    const Task own = s.tasks.back();
    dropTasks(s);
    s.tasks.push_back(own);
    s.outcome = Outcome::Halted;
}

void setStop(State& s, const Instruction& command) {
    const std::vector<Expr>& operands = command.operands;
    const StopCondition given{wholeOr(s, operands[0], 0),
                              operands[1].isEmpty() ? 0 : blockOf(s, operands[1])};
    if (!operands[2].is(Keyword::Off)) {
        spend(s, s.stops.size());
        s.stops.push_back(given);
        return;
    }
    std::erase_if(s.stops, [&](const StopCondition& stop) {
        return (given.transaction == 0 || given.transaction == stop.transaction) &&
               (given.block == 0 || given.block == stop.block);
    });
}

void show(State& s, const Instruction& command) {
    const Value value = evaluateFor(s, activeOrStandIn(s), command.operands[0]);
    spend(s, cost::kLine + textOf(s, value).size());
    s.host->print(value.isString() ? '"' + textOf(s, value) + '"'
                                   : fmt::format("{:.7f}", value.number + 0.0));
}

/// Performs an EQU or an INITIAL, which may read a transaction's attributes as SHOW does.
void giveValue(State& s, const std::shared_ptr<const Instruction>& command) {
    const ActingFor reader(s, activeOrStandIn(s));
    define(s, command);
}

void beginNextJob(State& s) {
    saveOpenFiles(s);
    State next;
    next.files.lists = std::move(s.files.lists);
    loadProgram(next, s.program->nextJob, s.settings);
    static_cast<Progress&>(next) = s;
    next.stallStart = s.ticks;
    next.host = s.host;
    next.events = s.events;
    s = std::move(next);
}

void performBlock(State& s, const std::shared_ptr<const Instruction>& block) {
    if (block->replaces != 0) {
        s.kept.push_back(block);
        installBlock(s, block->replaces, *block);
        return;
    }
    s.manual = block;
    installBlock(s, s.manualBlock(), *block);
    if (performManualBlock(s) == Result::Ended && std::ranges::any_of(s.tasks, isRun))
        reachThreshold(s);
}

void perform(State& s, const std::shared_ptr<const Instruction>& command) {
    const std::vector<Expr>& operands = command->operands;
    switch (command->verb) {
    case Verb::Start: start(s, *command); break;
    case Verb::Step: startStepping(s, *command); break;
    case Verb::Continue: resume(s); break;
    case Verb::Halt: halt(s); break;
    case Verb::Stop: setStop(s, *command); break;
    case Verb::Show: show(s, *command); break;
    case Verb::Report: s.outcome = Outcome::Report; break;
    case Verb::Rmult: reseedStreams(s, *command); break;
    case Verb::Conduct: {
        const ActingFor reader(s, activeOrStandIn(s));
        beginExperiment(s, operands[0]);
        break;
    }
    case Verb::Exit: throw ExitRequest{};
    case Verb::Job: beginNextJob(s); break;
    case Verb::Putpic: putPicture(s, *command); break;
    case Verb::Goto: s.tasks.back().next = command->jump; break;
    case Verb::If:
    case Verb::Getlist:
        if (command->verb == Verb::If ? numberOf(s, operands[0]) == 0 : !getList(s, *command))
            s.tasks.back().next = command->jump;
        break;
    case Verb::Equ:
    case Verb::Initial:
        giveValue(s, command);
        rescanAfterCommand(s);
        break;
    case Verb::Clear:
        saveOpenFiles(s);
        clearModel(s, *command);
        std::erase_if(s.tasks, isRun);
        break;
    default:
        if (command->verb == Verb::Reset)
            resetStatistics(s);
        else if (infoOf(command->verb).isBlock())
            performBlock(s, command);
        else
            define(s, command);
        rescanAfterCommand(s);
    }
}

} // namespace

void loadProgram(State& s, std::shared_ptr<const Program> program, RunSettings settings) {
    s.program = std::move(program);
    s.settings = std::move(settings);
    const Program& loaded = *s.program;
    adoptSymbols(s, loaded.script->symbols);
    s.rules = rulesOf(s.symbols->dialect);
    s.isTextbook = loaded.scheduler == Scheduler::Textbook;
    s.nextSystemNumber = s.rules.namesNumberedByKind ? 1 : s.nextSystemNumber;
    prepareStreams(s);

    if (s.settings.stallLimit == 0)
        s.settings.stallLimit = kMaxStallEntries;
    std::int64_t limit = s.settings.transactionLimit > 0 ? s.settings.transactionLimit : kMaxLiveTransactions;
    if (const auto xac = std::ranges::find(loaded.allocations, Kind::None, &Allocation::kind);
        xac != loaded.allocations.end())
        limit = std::min(limit, xac->limit);
    s.transactionLimit = static_cast<Index>(std::min<std::int64_t>(limit, INT32_MAX));

    s.blocks.resize(loaded.blocks.size() + 3);
    s.blockEntities.resize(s.blocks.size());
    for (int block = 1; block <= s.blockCount(); ++block)
        installBlock(s, block, loaded.blocks[static_cast<std::size_t>(block) - 1]);
    s.blocks[s.blockCount() + 1].number = s.blockCount() + 1;
    s.setAlarm();
    s.tasks.push_back({.script = loaded.script});
}

bool nextCommandNeedsInputPhase(const State& s) {
    const Task& task = s.tasks.back();
    const Instruction& command = *task.script->commands[task.next];
    if (!s.awaitsInputPhase() || !task.isInteractive || command.verb == Verb::Start ||
        command.verb == Verb::Step)
        return false;
    if (infoOf(command.verb).isBlock())
        return true;
    // A GENERATE may need this EQU, so the input phase is postponed.
    const bool givesFirstValue =
        command.verb == Verb::Equ && !s.names[command.operands[0].index].value.isSpecified();
    return s.rules.eagerInputPhase && !givesFirstValue && !command.procedure;
}

void performNextCommand(State& s) {
    Task& task = s.tasks.back();
    const std::shared_ptr<const Instruction> command = task.script->commands[task.next];
    if (s.observer != nullptr && command->isControlStatement && !task.isInteractive)
        s.observer->beforeStatement(command->span);
    ++task.next;
    s.attempted = 0;
    if (isObserved(s)) {
        const bool isInModel = !task.isInteractive && command->span.file == 0;
        s.events->push_back({.verb = command->verb, .line = isInModel ? command->span.line : 0});
    }
    s.commandSpan = task.isInteractive ? Span{} : command->span;
    spend(s, cost::kAllocation);
    perform(s, command);
    s.commandSpan = {};
    ++s.ticks;
    ++s.otherTicks;
}

void performAtOnce(State& s, const Script& script) {
    for (const std::shared_ptr<const Instruction>& command : script.commands) {
        switch (command->verb) {
        case Verb::Show: show(s, *command); break;
        case Verb::Equ:
        case Verb::Initial: giveValue(s, command); break;
        case Verb::Rmult: reseedStreams(s, *command); break;
        case Verb::Reset:
            resetStatistics(s);
            restartCountersAfterReset(s);
            break;
        default:
            fail(say("misplaced-docommand",
                     "DoCommand cannot perform \"%1\" in the middle of a block or of another command.\n"
                     "Only SHOW, EQU, INITIAL, RMULT and RESET work there. Move this DoCommand to the "
                     "EXPERIMENT.")
                     .arg(command->text));
        }
    }
}

void dropTasks(State& s) {
    s.tasks.clear();
    s.order.attemptsLeft.reset();
    s.frames.clear();
    s.stack.clear();
    s.base = 0;
}

void reachThreshold(State& s) {
    RunOrder& order = s.order;
    if (s.terminationCount > 0) {
        order.threshold = std::max<std::int64_t>(0, s.terminationCount - order.snap);
        s.outcome = Outcome::Report;
        return;
    }
    std::erase_if(s.tasks, [](const Task& task) { return task.type == Task::Type::Run; });
    if (s.stage == Stage::Scan)
        observe(s, {.type = StepEvent::Type::PhaseEnded, .time = s.clock, .phase = Phase::Scan});
    observe(s, {.type = StepEvent::Type::RunEnded});
    if (s.stage == Stage::Scan || s.stage == Stage::AfterScan)
        s.stage = Stage::ScanAgain;
    order.finishedAt = s.ticks;
    warnOfOverlappingStreams(s);
    if (order.wantsReport)
        s.outcome = Outcome::Report;
    else if (s.settings.pausesAfterStart)
        s.outcome = Outcome::Paused;
}

bool isNamedByStop(const State& s, const Transaction& x) {
    return std::ranges::any_of(s.stops, [&](const StopCondition& stop) {
        return (stop.transaction == 0 || stop.transaction == x.number) &&
               (stop.block == 0 || stop.block == x.nextBlock);
    });
}

bool halts(State& s) {
    const Transaction& x = s.transactions[s.active];
    if (s.order.attemptsLeft && (*s.order.attemptsLeft)-- == 0) {
        s.order.attemptsLeft.reset();
        s.tasks.pop_back();
    } else if (!std::exchange(s.skipsStop, false) && isNamedByStop(s, x)) {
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

} // namespace gpss::runtime
