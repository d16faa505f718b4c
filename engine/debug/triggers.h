#pragma once

#include "engine/debug/goal.h"
#include "engine/debug/moment.h"
#include "engine/debug/probe.h"

#include <span>

namespace gpss {

/// Tells when a breakpoint is hit.
///
/// Hits are counted from the beginning of the run, and not from when the breakpoint was set. So a hit count
/// names the same moment whether the user comes to it forwards or backwards. For that, the checks must be
/// shown every step once, in order, unless tripwires count for them: `uncountedFrom` says which steps they
/// have missed.
class Triggers {
public:
    void set(std::vector<Breakpoint> breakpoints, const Simulation& simulation);
    /// Reads the breakpoints again, because a console command may have defined a name.
    void refresh(const Simulation& simulation);
    /// Must be called before a series of checks. A condition that holds now stops the run only after it has
    /// been false.
    void arm(Simulation& simulation);

    [[nodiscard]] bool isEmpty() const { return armed_.empty(); }
    [[nodiscard]] bool stopsAtStatements() const;
    [[nodiscard]] const std::vector<std::optional<Message>>& problems() const { return problems_; }

    /// The moment after which the hits have not been counted, if some hit count is still to be reached.
    [[nodiscard]] std::optional<ExactMoment> uncountedFrom() const;
    /// Forgets the hits of a future that a console command has replaced.
    void forgetAfter(const ExactMoment& moment);

    // The two checks return what to tell the user, if a breakpoint is hit.
    std::optional<Message> checkStatement(const ExactMoment& moment, const Span& statement,
                                          Simulation& simulation);
    std::optional<Message> checkStep(const ExactMoment& moment, std::span<const StepEvent> events,
                                     Simulation& simulation);
    /// Evaluates the conditions on a block that may destroy the transaction, while it still exists.
    void beforeAttempt(int block, Simulation& simulation);

    /// What a run at full speed must look out for after `moment`. Returns nothing if only stepping can tell.
    [[nodiscard]] std::optional<std::vector<Tripwire>> tripwires(const Moment& moment,
                                                                 const Simulation& simulation) const;
    /// Takes over the hits that such a run has passed on its way to `moment`.
    void countPassed(std::span<Tripwire> wires, const Moment& moment);

private:
    struct Armed {
        Breakpoint breakpoint;
        int block = 0;
        Span statement;
        const Procedure* procedure = nullptr; ///< the one that holds the statement, if any
        std::optional<Probe> condition;
        bool isTestedBeforeEntry = false;
        bool held = false; ///< the value of the condition when it was last evaluated
        std::int64_t hits = 0;
        ExactMoment lastCounted;

        [[nodiscard]] bool isCounting() const {
            return breakpoint.hitCount > 1 && hits < breakpoint.hitCount;
        }
        /// Counts the hits of one moment, and tells whether they stop the run.
        bool stopsOn(std::int64_t newHits, const ExactMoment& moment);
        [[nodiscard]] bool isHitBy(const StepEvent& event, Simulation& simulation) const;
        [[nodiscard]] Message sentence() const;
    };

    static std::optional<Message> locate(Armed& armed, const Simulation& simulation);

    std::vector<Breakpoint> breakpoints_;
    std::vector<Armed> armed_;
    std::vector<std::optional<Message>> problems_;
    ExactMoment countedTo_;
};

} // namespace gpss
