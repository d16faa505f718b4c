#pragma once

// A breakpoint's condition, which is evaluated again only when its answer may have changed.
//
// Evaluating from outside the run costs as much as several blocks. So each attribute that the condition reads
// gets a sensor, which is far cheaper to read. While every sensor reads as it did, the last answer stands. If
// an attribute is compared with a constant, its sensor tells only on which side of the constant it is. So
// `Q$Line > 1000` is not evaluated at all while the queue stays shorter.

#include "engine/runtime/state/state.h"

#include <bitset>

namespace gpss::runtime {

/// What the value of an expression depends on.
struct Dependence {
    std::bitset<kKindCount> kinds;  ///< of entities, other than blocks
    std::vector<int> enteredBlocks; ///< those whose N it reads
    bool isOnTerminationCount = false;
    /// It changes with the clock, and not only where the clock passes a constant.
    bool isOnTime = false;
    bool isOnAnyBlock = false;
    bool isOnTransaction = false;
    /// It draws a random number or calls something, and so may depend on anything.
    bool isUnknown = false;
};

class SensedCondition {
public:
    /// `condition` must outlive this object, and no command may be performed meanwhile.
    SensedCondition(const State& s, const Expr& condition);

    [[nodiscard]] const Dependence& dependence() const { return dependence_; }
    /// Whether the value for transaction `reader` is a number other than 0.
    bool isTrueFor(State& s, Index reader);
    /// Before this time, the clock's moving alone cannot change the answer.
    [[nodiscard]] double steadyUntil(const State& s) const;

private:
    struct Sensor {
        const Expr* source = nullptr;
        std::optional<double> threshold;
        Value last;
    };

    void addSensors(const State& s, const Expr& expr, std::optional<double> threshold, int depth);
    void addAttribute(const State& s, const Expr& attribute, std::optional<double> threshold, int depth);

    const Expr* condition_;
    Dependence dependence_;
    std::vector<Sensor> sensors_;
    bool isFullySensed_ = true;
    std::optional<bool> answer_;
};

/// Whether the model has a procedure. If so, the operands of any block may change any entity or name.
bool hasProcedures(const State& s);

} // namespace gpss::runtime
