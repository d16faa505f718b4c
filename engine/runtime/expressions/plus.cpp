#include "engine/runtime/expressions/plus.h"

#include "engine/runtime/commands/commands.h"
#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/expressions/plus_machine.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/strings.h"

namespace gpss::runtime {
namespace {

[[noreturn]] GPSS_COLD void failEndlessLoop(const State& s, const Procedure& procedure, std::uint64_t limit) {
    fail(say("endless-procedure", "Procedure %1 has not ended after %2 steps.\n"
                                  "Look for a WHILE or a GOTO that repeats for ever.")
             .arg(s.symbols->names[procedure.name].text)
             .arg(limit));
}

void checkEndlessLoop(const State& s, const Procedure& procedure) {
    // The limit is rounded up, so that a low limit on block entries leaves room for an ordinary procedure.
    constexpr std::uint64_t kRounding = (1U << 17U) - 1;
    const std::uint64_t limit = s.isPeeking ? kMaxWatchSteps : s.settings.stallLimit;
    if (s.plusSteps > (limit | kRounding))
        failEndlessLoop(s, procedure, limit);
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
        const PlusSlice slice = runSlice(s, floor);
        s.plusSteps += slice.steps;
        checkEndlessLoop(s, procedure);
        if (slice.result) {
            --s.plusCalls;
            return *slice.result;
        }
        if (slice.command != nullptr)
            evaluate(s, *slice.command);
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
    const PlusSlice slice = runSlice(s, 0);
    if (slice.command != nullptr)
        s.tasks.push_back({.script = translateCommand(s, *slice.command), .isInteractive = true});
    else if (slice.result)
        s.tasks.pop_back();
    else
        s.stallStart -= slice.steps; // Each step counts towards the limit on standing still.
}

} // namespace gpss::runtime
