#pragma once

#include "engine/debug/history.h"

#include <span>

namespace gpss {

/// A moment that a search was looking for, and what to tell the user about it.
struct SearchHit {
    ExactMoment moment;
    std::vector<Message> sentences = {};
    Culprit culprit = {};
    bool isEarliest = false; ///< There is no need to look further back for the same thing.
};

/// Something to look for in the past. A search is shown a stretch of the run, step by step, on a copy.
class Search {
public:
    Search() = default;
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    virtual ~Search() = default;

    /// A new stretch begins, which need not follow the one before.
    virtual void begin(Simulation& /*simulation*/) {}
    virtual void beforeAttempt(int /*block*/, Simulation& /*simulation*/) {}
    virtual std::optional<SearchHit> beforeStatement(const ExactMoment& moment, const Span& statement,
                                                     Simulation& simulation) = 0;
    virtual std::optional<SearchHit> afterStep(Playhead& playhead, std::span<const StepEvent> events) = 0;
    /// Whether the rest of the stretch may be left out.
    [[nodiscard]] virtual bool isOver() const { return false; }
};

// These two move no playhead of the caller's. They throw Interruption if the host asks for one.

/// Shows the search every moment after `from`, up to and including `to`. Returns the last hit that is
/// not at `ignored`.
std::optional<SearchHit> searchStretch(History& history, Search& search, const Moment& from,
                                       const ExactMoment& to, const std::optional<ExactMoment>& ignored = {});

/// Returns the latest hit before `present`, or at `present` too if `includesPresent`.
///
/// A run can only go forwards. So the search replays the last few thousand ticks, then a stretch twice as
/// long before those, and so on. It sees every step, and not only the checkpoints, so it also notices a value
/// that was changed and then changed back.
std::optional<SearchHit> searchBackwards(History& history, Search& search, const ExactMoment& present,
                                         bool includesPresent);

} // namespace gpss
