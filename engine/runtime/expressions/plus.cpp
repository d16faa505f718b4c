#include "engine/runtime/expressions/plus.h"

#include "engine/runtime/commands/commands.h"
#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/strings.h"

namespace gpss::runtime {
namespace {

const Procedure& procedureCalledBy(const State& s, const Expr& call, bool isExperiment) {
    const Procedure* procedure = s.procedures[call.index];
    const std::string& name = s.symbols->names[call.index].text;
    if (procedure == nullptr || procedure->isExperiment != isExperiment)
        fail(say("undefined-entity", "%1 %2 is not defined.")
                 .arg(isExperiment ? "EXPERIMENT" : "PROCEDURE")
                 .arg(name));
    if (procedure->argumentCount != call.arguments.size()) {
        fail(say("argument-count", "The number of arguments of %1 must be %2, not %3.")
                 .arg(name)
                 .arg(procedure->argumentCount)
                 .arg(call.arguments.size()));
    }
    return *procedure;
}

void pushFrame(State& s, const Expr& call, const Procedure& procedure) {
    if (std::ssize(s.frames) >= kMaxEvaluationDepth)
        Nesting::failTooDeep();
    const std::size_t base = s.stack.size();
    if (base + procedure.slotCount > kMaxTemporaryValues)
        fail(say("out-of-memory",
                 "The running procedures have more than %1 temporary values, which is the limit.")
                 .arg(kMaxTemporaryValues));
    spend(s, cost::kCall + procedure.slotCount / 4);
    for (const Expr& argument : call.arguments) {
        const Value value = evaluate(s, argument);
        s.stack.push_back(value);
    }
    s.stack.resize(base + procedure.slotCount);
    s.frames.push_back({&procedure, 0, base});
    s.base = base;
}

void popFrame(State& s) {
    s.stack.resize(s.frames.back().base);
    s.frames.pop_back();
    s.base = s.frames.empty() ? 0 : s.frames.back().base;
}

GPSS_COLD GPSS_APART void announceStatement(const State& s) {
    const PlusFrame& frame = s.frames.back();
    if (const Span& statement = frame.procedure->steps[frame.step].statement; statement.line != 0)
        s.observer->beforeStatement(statement);
}

const PlusStep& nextStep(State& s) {
    if (s.observer != nullptr) [[unlikely]]
        announceStatement(s);
    spend(s, cost::kOperation);
    PlusFrame& frame = s.frames.back();
    return frame.procedure->steps[frame.step++];
}

/// Performs any step but DoCommand. Returns the procedure's result once only `floor` frames are left.
std::optional<Value> perform(State& s, const PlusStep& step, std::size_t floor) {
    switch (step.type) {
    case PlusStep::Type::Assign: store(s, step.target, evaluate(s, step.value)); break;
    case PlusStep::Type::Call: pushFrame(s, step.value, procedureCalledBy(s, step.value, false)); break;
    case PlusStep::Type::JumpUnless:
        if (numberOf(s, step.value) != 0)
            break;
        [[fallthrough]];
    case PlusStep::Type::Jump: s.frames.back().step = step.jump; break;
    case PlusStep::Type::Return: {
        const Value result = evaluate(s, step.value);
        popFrame(s);
        if (s.frames.size() == floor)
            return result;
        const PlusFrame& caller = s.frames.back();
        store(s, caller.procedure->steps[caller.step - 1].target, result);
        break;
    }
    default: evaluate(s, step.value);
    }
    return std::nullopt;
}

void checkEndlessLoop(State& s, const Procedure& procedure) {
    const std::uint64_t limit = s.isPeeking ? kMaxWatchSteps : s.settings.stallLimit;
    if (s.plusSteps > limit) {
        fail(say("endless-procedure", "Procedure %1 has not ended after %2 steps.\n"
                                      "Look for a WHILE or a GOTO that repeats for ever.")
                 .arg(s.symbols->names[procedure.name].text)
                 .arg(limit));
    }
}

std::shared_ptr<const Script> translateCommand(State& s, const Expr& call) {
    const std::string text = textOf(s, evaluate(s, call.arguments[0]));
    spend(s, cost::kTranslation + (text.size() + s.names.size()) * cost::kAllocation * 4);
    std::vector<Diagnostic> diagnostics;
    std::shared_ptr<const Script> script = s.host->translate(text, s.symbols, diagnostics);
    const auto conducts = [](const auto& command) { return command->verb == Verb::Conduct; };
    if (!script || std::ranges::any_of(script->commands, conducts)) {
        for (Diagnostic& diagnostic : diagnostics) {
            diagnostic.span = {};
            s.host->warn(diagnostic);
        }
        fail(say("bad-docommand", "DoCommand cannot perform \"%1\".").arg(text));
    }
    adoptSymbols(s, script->symbols);
    return script;
}

} // namespace

Value callProcedure(State& s, const Expr& call) {
    const Procedure& procedure = procedureCalledBy(s, call, false);
    if (s.plusCalls++ == 0)
        s.plusSteps = 0;
    s.reads.isVolatile |= s.reads.isOn;
    const Nesting nesting(s, procedure.height);
    const std::size_t floor = s.frames.size();
    pushFrame(s, call, procedure);
    for (;;) {
        constexpr std::uint64_t kStepsBetweenChecks = 1U << 17U;
        if (++s.plusSteps % kStepsBetweenChecks == 0)
            checkEndlessLoop(s, procedure);
        if (const std::optional<Value> result = perform(s, nextStep(s), floor)) {
            --s.plusCalls;
            return *result;
        }
    }
}

void doCommandAtOnce(State& s, const Expr& call) {
    refuseWhilePeeking(s);
    if (std::ranges::count(s.tasks, Task::Type::Experiment, &Task::type) == 0) {
        fail(say("misplaced-docommand", "DoCommand works only while an EXPERIMENT is under way.\n"
                                        "Put the commands in an EXPERIMENT, and start it with CONDUCT."));
    }
    performAtOnce(s, *translateCommand(s, call));
}

void beginExperiment(State& s, const Expr& call) {
    if (!s.frames.empty())
        fail(say("nested-experiment", "An experiment is already under way.\nHALT it first."));
    if (!call.isEmpty()) {
        pushFrame(s, call, procedureCalledBy(s, call, true));
    } else {
        const auto isExperiment = [](const Procedure* each) { return each != nullptr && each->isExperiment; };
        if (std::ranges::count_if(s.procedures, isExperiment) != 1)
            fail(say("which-experiment", "CONDUCT must name the experiment, unless there is exactly one."));
        const Expr only{.op = Op::Call, .index = (*std::ranges::find_if(s.procedures, isExperiment))->name};
        pushFrame(s, only, procedureCalledBy(s, only, true));
    }
    s.tasks.push_back({.type = Task::Type::Experiment});
}

void continueExperiment(State& s) {
    constexpr int kStepsInSlice = 1000;
    for (int steps = 0; steps < kStepsInSlice; ++steps) {
        const PlusStep& step = nextStep(s);
        if (step.type == PlusStep::Type::DoCommand) {
            s.tasks.push_back({.script = translateCommand(s, step.value), .isInteractive = true});
            return;
        }
        if (perform(s, step, 0)) {
            s.tasks.pop_back();
            return;
        }
    }
    s.stallStart -= kStepsInSlice; // Each step counts towards the limit on standing still.
}

} // namespace gpss::runtime
