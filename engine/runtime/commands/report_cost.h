#pragma once

// The work that reports, RESET and CLEAR count towards the limit of state/work.h.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Counts the work of the report, or of the printed part of one, that the caller is about to make.
void oweForReport(State& s, Outcome outcome);

/// Counts a pass over every entity and element, as RESET and CLEAR make.
void oweForAllEntities(State& s);

} // namespace gpss::runtime
