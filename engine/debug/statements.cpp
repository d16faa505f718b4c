#include "engine/debug/statements.h"

#include "engine/debug/phase_table.h"
#include "engine/report/report.h"
#include "engine/runtime/state/entity_names.h"
#include "engine/runtime/state/strings.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace gpss {
namespace {

constexpr std::size_t kMostCallsListed = 20;
constexpr std::size_t kMostElementsListed = 100;
constexpr std::size_t kMostValuesInSentence = 8;

void addTemporary(std::vector<NamedValue>& values, const runtime::State& s, std::size_t base,
                  const Temporary& temporary) {
    const std::size_t first = base + temporary.slot;
    if (temporary.extents.empty()) {
        values.push_back({temporary.name, runtime::datumOf(s, s.stack[first])});
        return;
    }
    MatrixRow shape;
    shape.extents.assign(temporary.extents.begin(), temporary.extents.end());
    const std::size_t size =
        std::accumulate(shape.extents.begin(), shape.extents.end(), std::size_t{1}, std::multiplies());
    for (std::size_t offset = 0; offset < std::min(size, kMostElementsListed); ++offset) {
        std::string indices = indicesOf(shape, static_cast<std::int64_t>(offset));
        indices.front() = '[';
        indices.back() = ']';
        values.push_back({temporary.name + indices, runtime::datumOf(s, s.stack[first + offset])});
    }
}

/// Such as "A = 1, B = 2". Variables that have no value yet are left out.
std::string valuesInBrief(const std::vector<NamedValue>& values) {
    std::string text;
    std::size_t count = 0;
    for (const auto& [name, value] : values) {
        if (std::holds_alternative<std::monostate>(value))
            continue;
        if (count == kMostValuesInSentence)
            return text + ", …";
        text += (count++ == 0 ? "" : ", ") + name + " = " + datumText(value).toStdString();
    }
    return text;
}

} // namespace

LineTarget targetAtLine(const Simulation& simulation, std::int64_t line) {
    const runtime::State& s = simulation.state();
    LineTarget nearest;
    int nearestLine = std::numeric_limits<int>::max();
    const auto consider = [&](const Span& span, const LineTarget& target) {
        if (span.file == 0 && span.line >= std::max<std::int64_t>(line, 1) && span.line < nearestLine) {
            nearest = target;
            nearestLine = span.line;
        }
    };
    // Every block is looked at, because the line numbers of GPSS/PC may order them otherwise than the text.
    for (int block = 1; block <= s.blockCount(); ++block)
        consider(s.blocks[block].instruction->span, {.block = block});
    for (const Program* job = s.program.get(); job != nullptr; job = job->nextJob.get()) {
        for (const std::shared_ptr<const Instruction>& command : job->script->commands) {
            if (command->isControlStatement)
                consider(command->span, {.statement = command->span});
            if (!command->procedure)
                continue;
            for (const PlusStep& step : command->procedure->steps)
                consider(step.statement,
                         {.statement = step.statement, .procedure = command->procedure.get()});
        }
    }
    return nearest;
}

const Procedure* runningProcedure(const Simulation& simulation) {
    const std::vector<runtime::PlusFrame>& frames = simulation.state().frames;
    return frames.empty() ? nullptr : frames.back().procedure;
}

std::vector<ProcedureCall> callsUnderWay(const Simulation& simulation) {
    const runtime::State& s = simulation.state();
    std::vector<ProcedureCall> calls;
    for (std::size_t depth = s.frames.size(); depth > 0 && calls.size() < kMostCallsListed; --depth) {
        const runtime::PlusFrame& frame = s.frames[depth - 1];
        ProcedureCall& call = calls.emplace_back();
        call.name = s.symbols->names[frame.procedure->name].text;
        for (const Temporary& temporary : frame.procedure->temporaries)
            addTemporary(call.temporaries, s, frame.base, temporary);
    }
    return calls;
}

std::vector<NamedValue> namedValues(const Simulation& simulation) {
    const runtime::State& s = simulation.state();
    std::vector<NamedValue> values;
    for (std::size_t index = 0; index < s.names.size(); ++index) {
        const NameInfo& name = s.symbols->names[index];
        const runtime::NameState& state = s.names[index];
        const bool isVariable = s.rules.namesNumberedByKind ? name.text.starts_with('&')
                                                            : name.block == 0 && !state.isSystemNumber;
        if (isVariable && !name.isArray && state.value.isSpecified())
            values.push_back({name.text, runtime::datumOf(s, state.value)});
    }
    std::ranges::sort(values, {}, &NamedValue::name);
    return values;
}

std::vector<Message> explainPause(const Span& statement, const Simulation& simulation) {
    const runtime::State& s = simulation.state();
    const std::vector<ProcedureCall> calls = callsUnderWay(simulation);
    std::vector<Message> sentences;
    if (statement.file != 0)
        sentences.push_back(
            say("step", "The next statement is on line %1 of an included file.").arg(statement.line));
    else if (calls.empty())
        sentences.push_back(say("step", "The next statement is on line %1.").arg(statement.line));
    else
        sentences.push_back(say("step", "The next statement is on line %1, in %2.")
                                .arg(statement.line)
                                .arg(calls.front().name));

    if (const std::string values =
            valuesInBrief(calls.empty() ? namedValues(simulation) : calls.front().temporaries);
        !values.empty())
        sentences.push_back(say("step", "The values now: %1.").arg(values));
    if (!calls.empty() && s.attempted != 0 && s.active != 0) {
        sentences.push_back(say("step", "The call came from block %1, for transaction %2.")
                                .arg(runtime::describeBlock(s, s.attempted))
                                .arg(s.transactions[s.active].number));
    }
    return sentences;
}

} // namespace gpss
