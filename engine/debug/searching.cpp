// The debugger's three ways to go back to a moment that it must first find.

#include "engine/debug/change_search.h"
#include "engine/debug/debugger_parts.h"
#include "engine/debug/statements.h"
#include "engine/runtime/inspect.h"

namespace gpss {
namespace {

class BreakpointSearch : public Search {
public:
    explicit BreakpointSearch(Triggers& triggers) : triggers_(triggers) {}

    void begin(Simulation& simulation) override { triggers_.arm(simulation); }
    void beforeAttempt(int block, Simulation& simulation) override {
        triggers_.beforeAttempt(block, simulation);
    }
    std::optional<SearchHit> beforeStatement(const ExactMoment& moment, const Span& statement,
                                             Simulation& simulation) override {
        return hitOf(moment, triggers_.checkStatement(moment, statement, simulation));
    }
    std::optional<SearchHit> afterStep(Playhead& playhead, std::span<const StepEvent> events) override {
        return hitOf({playhead.moment}, triggers_.checkStep({playhead.moment}, events, playhead.simulation));
    }

protected:
    [[nodiscard]] const Triggers& triggers() const { return triggers_; }

private:
    static std::optional<SearchHit> hitOf(const ExactMoment& moment, std::optional<Message> sentence) {
        return sentence ? std::optional(SearchHit{moment, {std::move(*sentence)}}) : std::nullopt;
    }

    Triggers& triggers_;
};

class HitCounting : public BreakpointSearch {
public:
    using BreakpointSearch::BreakpointSearch;

    [[nodiscard]] bool isOver() const override { return !triggers().uncountedFrom(); }
};

/// Finds every moment at which Goal::statement stops.
class StatementSearch : public Search {
public:
    explicit StatementSearch(const History& history) : history_(history) {}

    std::optional<SearchHit> beforeStatement(const ExactMoment& moment, const Span& /*statement*/,
                                             Simulation& /*simulation*/) override {
        return SearchHit{moment};
    }
    std::optional<SearchHit> afterStep(Playhead& playhead, std::span<const StepEvent> events) override {
        const bool stops = stepEndedBy(events) || history_.bordersInput(playhead.moment);
        return stops ? std::optional(SearchHit{{playhead.moment}}) : std::nullopt;
    }

private:
    const History& history_;
};

} // namespace

void Debugger::Parts::search(const std::function<void()>& action) {
    const ExactMoment from = exactMoment();
    try {
        action();
    } catch (const Interruption&) {
        // A search moves only a copy, but the way to its hit moves the present.
        if (exactMoment() != from || recording.isAbandoned()) {
            recording.abandon();
            recover(from.moment);
        }
        stopReasons = {say("stop", "The search was cancelled.")};
    }
}

void Debugger::Parts::countHitsSoFar() {
    if (const std::optional<ExactMoment> from = triggers.uncountedFrom(); from && *from < exactMoment()) {
        HitCounting counting(triggers);
        searchStretch(history, counting, from->moment, exactMoment());
    }
}

void Debugger::Parts::goTo(const SearchHit& hit) {
    goTo(hit.moment.moment, StepSize::Block);
    stopReasons = hit.sentences;
    if (hit.moment.statement == 0)
        return;
    Playhead copy = present;
    std::uint64_t count = 0;
    const StepObserver observer{.beforeStatement =
                                    [&](const Span& statement) {
                                        if (++count == hit.moment.statement)
                                            throw PauseBeforeStatement{statement};
                                    },
                                .beforeAttempt = [](int /*block*/) {}};
    try {
        latest_.clear();
        history.step(copy, latest_, &observer);
    } catch (const PauseBeforeStatement& pause) {
        inside = InsideStep{count, pause.span, std::move(copy.simulation)};
        events.clear();
    }
}

void Debugger::Parts::stepBackStatement() {
    if (inside && inside->statement > 1) {
        goTo(SearchHit{{present.moment, inside->statement - 1}});
        return;
    }
    StatementSearch search(history);
    goTo(searchBackwards(history, search, exactMoment(), false).value_or(SearchHit{}));
}

void Debugger::Parts::runBack() {
    countHitsSoFar();
    BreakpointSearch search(triggers);
    const std::optional<SearchHit> hit =
        triggers.isEmpty() ? std::nullopt : searchBackwards(history, search, exactMoment(), false);
    goTo(hit.value_or(SearchHit{
        {}, {say("breakpoint", "No breakpoint was hit earlier, so the run is back at its beginning.")}}));
}

std::optional<Culprit> Debugger::Parts::goToChange(const Subject& subject) {
    const bool isRepeated =
        lastChange_ && lastChange_->asked == subject && lastChange_->hit.moment == exactMoment();
    Subject sought = isRepeated ? lastChange_->sought : subject;
    if (subject.type == Subject::Type::Expression) {
        const Probe probe = probeOf(subject.name);
        if (probe.problem() || probe.readsTemporaries()) {
            stopReasons = {probe.problem().value_or(say(
                "change", "A temporary exists only during its call. To see it change, go back statement by "
                          "statement."))};
            return std::nullopt;
        }
        // P1 must mean the same transaction's parameter all the way back.
        if (const std::optional<TransactionRow> active = activeTransaction(shown()); active && !isRepeated)
            sought.transaction = active->number;
    }
    ChangeSearch search(sought, shown());
    std::optional<SearchHit> hit;
    if (!isRepeated || !lastChange_->hit.isEarliest)
        hit = searchBackwards(history, search, exactMoment(), !isRepeated);
    if (!hit) {
        stopReasons = {say("change", "Nothing changed this value before the present moment.")};
        return std::nullopt;
    }
    goTo(*hit);
    lastChange_ = LastChange{subject, sought, *hit};
    return hit->culprit;
}

} // namespace gpss
