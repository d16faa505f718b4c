#pragma once

// The two ways to move a model's clock, from event to event and by a fixed step, compared on one run.

#include "engine/debug/phase_table.h"

#include <span>
#include <vector>

namespace gpss {

/// The times to which the clock has jumped since the last CLEAR.
struct ClockJumps {
    std::vector<double> times; ///< rising, and above 0
    bool isWhole = false;      ///< false if the phase table has lost the earlier ones
};

ClockJumps clockJumpsOf(std::span<const PhaseRow> rows);

/// The number, from 1, of the fixed step at whose end an event at `time` would be noticed.
double fixedStepAt(double time, double step);

/// What a clock that moves by a fixed step would have done to get as far. The counts are whole numbers,
/// which a tiny step may make very large.
struct FixedSteps {
    double steps = 0;
    double idle = 0;   ///< steps in which nothing happens
    double shared = 0; ///< steps that make events of different times look simultaneous
};

FixedSteps fixedStepsOf(const ClockJumps& jumps, double step);

} // namespace gpss
