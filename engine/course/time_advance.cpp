#include "engine/course/time_advance.h"

#include <cmath>

namespace gpss {

ClockJumps clockJumpsOf(std::span<const PhaseRow> rows) {
    ClockJumps jumps{.isWhole = !rows.empty() && rows.front().clock == 0};
    for (const PhaseRow& row : rows) {
        if (!jumps.times.empty() && row.clock < jumps.times.back())
            jumps = {.isWhole = true};
        if (row.clock > (jumps.times.empty() ? 0 : jumps.times.back()))
            jumps.times.push_back(row.clock);
    }
    return jumps;
}

double fixedStepAt(double time, double step) {
    // Without the margin, an event at 2.1 would miss step 7 of 0.3, because 2.1 / 0.3 is a little over 7.
    return std::ceil(time / step * (1 - 1e-12));
}

FixedSteps fixedStepsOf(const ClockJumps& jumps, double step) {
    FixedSteps counts;
    double busy = 0;
    int timesInStep = 0;
    for (const double time : jumps.times) {
        const double number = fixedStepAt(time, step);
        timesInStep = number == counts.steps ? timesInStep + 1 : 1;
        busy += timesInStep == 1 ? 1 : 0;
        counts.shared += timesInStep == 2 ? 1 : 0;
        counts.steps = number;
    }
    counts.idle = counts.steps - busy;
    return counts;
}

} // namespace gpss
