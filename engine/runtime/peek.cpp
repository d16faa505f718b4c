#include "engine/runtime/peek.h"

#include "engine/runtime/control.h"
#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/state/strings.h"

namespace gpss::runtime {

Peeked peekAt(State& s, const Expr& expr, Index reader) {
    const ActingFor acting(s, reader);
    const std::size_t frames = s.frames.size();
    const std::size_t stack = s.stack.size();
    const std::size_t base = s.base;
    const Work work = std::exchange(s.work, {});
    // An observer peeks in the middle of a step, and that step must go on as if it had not.
    Reads reads = std::exchange(s.reads, {.isOn = true});
    const int plusCalls = std::exchange(s.plusCalls, 0);
    const std::uint64_t plusSteps = s.plusSteps;
    std::vector<StepEvent>* events = std::exchange(s.events, nullptr);
    const StepObserver* observer = std::exchange(s.observer, nullptr);
    Host* host = std::exchange(s.host, nullptr);
    s.isPeeking = true;
    Peeked peeked;
    try {
        const Value value = evaluate(s, expr);
        peeked = {datumOf(s, value), value.number, s.reads.isVolatile};
    } catch (...) {
        peeked.result = causeOfException();
    }
    s.isPeeking = false;
    s.host = host;
    s.observer = observer;
    s.events = events;
    s.plusSteps = plusSteps;
    s.plusCalls = plusCalls;
    s.reads = std::move(reads);
    s.work = work;
    s.frames.resize(frames);
    s.stack.resize(stack);
    s.base = base;
    return peeked;
}

std::optional<double> steadyNumberOf(State& s, const Expr& expr, Index reader) {
    const Peeked peeked = peekAt(s, expr, reader);
    const bool isSteady = std::holds_alternative<Datum>(peeked.result) && !peeked.isVolatile;
    return isSteady ? std::optional(peeked.number) : std::nullopt;
}

Cause peekAtEntity(State& s, const Expr& reference, Index reader) {
    if (reference.kind == Kind::Block && reference.index != 0)
        return {Kind::Block, reference.index};
    const double number =
        reference.arguments.empty() ? 0 : steadyNumberOf(s, reference.arguments[0], reader).value_or(0);
    if (number < 1 || number > (reference.kind == Kind::Block ? s.blockCount() : kLargestWhole))
        return {reference.kind, 0};
    const auto whole = static_cast<std::int64_t>(number);
    return {reference.kind, reference.kind == Kind::Block
                                ? static_cast<Index>(whole)
                                : s.directory(reference.kind, reference.cell).find(whole)};
}

} // namespace gpss::runtime
