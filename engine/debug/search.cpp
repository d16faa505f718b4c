#include "engine/debug/search.h"

#include <algorithm>

namespace gpss {

std::optional<SearchHit> searchStretch(History& history, Search& search, const Moment& from,
                                       const ExactMoment& to, const std::optional<ExactMoment>& ignored) {
    Playhead playhead = history.checkpoints().at(history.checkpoints().indexFor(from));
    history.advance(playhead, from);
    search.begin(playhead.simulation);

    std::optional<SearchHit> last;
    const auto keep = [&](std::optional<SearchHit> hit) {
        if (hit && hit->moment <= to && hit->moment != ignored)
            last = std::move(hit);
    };
    ExactMoment now;
    const StepObserver observer{
        .beforeStatement =
            [&](const Span& statement) {
                ++now.statement;
                keep(search.beforeStatement(now, statement, playhead.simulation));
                if (now == to)
                    throw PauseBeforeStatement{statement};
            },
        .beforeAttempt = [&](int block) { search.beforeAttempt(block, playhead.simulation); }};

    constexpr unsigned kStepsBetweenPolls = 64;
    std::vector<StepEvent> events;
    for (unsigned steps = 0; history.canGoOn(playhead) && !search.isOver(); ++steps) {
        now = {playhead.moment};
        if (now >= to)
            break;
        if (steps % kStepsBetweenPolls == 0)
            history.pollForInterrupt(playhead);
        events.clear();
        try {
            history.step(playhead, events, &observer);
        } catch (const PauseBeforeStatement&) {
            break;
        }
        keep(search.afterStep(playhead, events));
    }
    return last;
}

std::optional<SearchHit> searchBackwards(History& history, Search& search, const ExactMoment& present,
                                         bool includesPresent) {
    constexpr std::uint64_t kTicksOfFirstStretch = 2048;
    const std::optional<ExactMoment> ignored = includesPresent ? std::nullopt : std::optional(present);
    ExactMoment end = present;
    for (std::uint64_t length = kTicksOfFirstStretch; end != ExactMoment{}; length *= 2) {
        const Moment from = history.momentAfterTick(end.moment.ticks - std::min(end.moment.ticks, length));
        if (std::optional<SearchHit> hit = searchStretch(history, search, from, end, ignored))
            return hit;
        end = {from};
    }
    return std::nullopt;
}

} // namespace gpss
