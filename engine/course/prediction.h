#pragma once

#include "engine/debug/phase_table.h"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace gpss {

/// What the student sees of a run between two steps. It refers to data that must outlive it.
struct RunView {
    bool isPaused = false; ///< the run can go on
    bool hasFailed = false;
    double clock = 0;
    std::span<const PhaseRow> phaseRows;
    std::span<const StepEvent> events;    ///< of the step that led here
    std::span<const BlockRow> blocks;     ///< block n is at n - 1
    std::vector<TransactionRow> headRows; ///< the first members of each chain
    std::function<QString(const EntityRef&)> nameOf;
};

/// Where a transaction is, as finely as a student is asked.
struct Whereabouts {
    Place chain = Place::Current;        ///< Nowhere once it is destroyed
    int block = 0;                       ///< 0 until it enters its GENERATE, and once it is destroyed
    std::optional<double> moveTime = {}; ///< on the FEC; a student may leave it out
};

Whereabouts whereaboutsOf(const TransactionRow& row);

/// The state from which a phase is predicted.
struct Question {
    Phase phase = Phase::ClockUpdate; ///< the one to be predicted
    double clock = 0;
    std::vector<TransactionRow> transactions; ///< the heads of the chains
};

/// There is a question only if the run is paused, and is past its input phase.
std::optional<Question> questionOf(const RunView& run);

struct Prediction {
    double clock = 0;
    std::vector<Whereabouts> places; ///< one for each transaction of the question
};

struct Remark {
    bool isRight = false;
    QString reason;        ///< what happened, and why
    QString unmarked = {}; ///< says so if a part of the answer could not be worked out, and was not marked
};

struct Verdict {
    Remark clock;
    std::vector<Remark> places;

    [[nodiscard]] int mistakes() const;
};

/// `after` is the run after a step of one phase.
Verdict judge(const Question& question, const Prediction& prediction, const RunView& after);

} // namespace gpss
