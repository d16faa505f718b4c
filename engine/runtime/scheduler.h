#pragma once

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Takes the smallest step of a run: the input phase, a clock update, one attempt, or the end of a scan.
void step(State& s);

void inputPhase(State& s);
void clockUpdatePhase(State& s);
void beginScanPhase(State& s);

} // namespace gpss::runtime
