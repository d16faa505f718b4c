#pragma once

// After a warm-up, a ratio is right only if its two sides cover the same stretch of time.

#include "engine/experiment/value_flow.h"
#include "engine/runtime/run_settings.h"

#include <functional>

namespace gpss {

struct Ratios {
    bool isRate = false; ///< The measure itself divides a restarted count by AC1, or the other way round.
    QString note;        ///< on the first other ratio of which only one side holds the warm-up
};

using RuleOfHolder = std::function<Counter::Rule(const Holder&)>;

/// Looks at the measure, and at the formulas by which the model computes what the measure reads.
Ratios ratiosOf(const ValueFlow& flow, const QString& measure, const RuleOfHolder& ruleOf);

/// Whether the formula has a ratio with AC1, and none of the counts that RESET restarts.
bool dividesOnlyValuesByClock(const Expression& formula);

} // namespace gpss
