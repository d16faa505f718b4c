#pragma once

#include "engine/debug/probe.h"
#include "engine/debug/search.h"
#include "engine/model/value.h"

namespace gpss {

/// Answers "Who changed this?". It reads the subject after every step and before every statement, and
/// compares it with the reading before. So no block has to report what it writes, and a run pays nothing for
/// it.
class ChangeSearch : public Search {
public:
    /// The subject is named as it is known in `present`.
    ChangeSearch(Subject subject, const Simulation& present);

    void begin(Simulation& simulation) override;
    std::optional<SearchHit> beforeStatement(const ExactMoment& moment, const Span& statement,
                                             Simulation& simulation) override;
    std::optional<SearchHit> afterStep(Playhead& playhead, std::span<const StepEvent> events) override;

private:
    /// A subject is read as a list of values: see `readEntity`.
    struct Difference {
        std::size_t field = 0;
        Datum before;
        Datum after;
    };

    std::optional<SearchHit> findChange(const ExactMoment& moment, Simulation& simulation);
    void read(Simulation& simulation, bool isBetweenSteps);
    void readEntity(const runtime::State& s);
    void readTransaction(const runtime::State& s, std::uint32_t id);
    std::uint32_t locateTransaction(const runtime::State& s, bool isBetweenSteps);
    void take(const runtime::State& s, Value value);
    void take(Datum value);
    [[nodiscard]] Message sentenceOf(const Difference& difference, const runtime::State& s) const;
    [[nodiscard]] Message sentenceOfEntity(const Difference& difference) const;
    [[nodiscard]] std::uint32_t entityIn(const runtime::State& s) const;

    Subject subject_;
    Cell cell_ = Cell::Default;
    std::optional<Probe> expression_;

    std::vector<Datum> values_;
    std::size_t nextField_ = 0;
    std::optional<Difference> difference_; ///< the first that the last reading found
    std::uint32_t transaction_ = 0; ///< the position of the subject's transaction; 0 if it does not exist
    bool expectsTransaction_ = true;
    std::vector<Span> statements_; ///< the statement under way at each depth of calls
};

} // namespace gpss
