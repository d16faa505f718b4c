#pragma once

// The seeds of the random streams: those of RMULT, and the new ones that make related streams independent.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Chooses the generator, and gives the streams the seeds that the model starts with.
void prepareStreams(State& s);

/// RMULT and BRMULT.
void reseedStreams(State& s, const Instruction& statement);

/// Looks for related streams before the first draw from a seed. It finds those that the model's text does not
/// show: computed numbers, typed commands, a later RMULT.
GPSS_COLD void checkSeed(State& s, Index stream);

/// At the end of a run of GPSS/H, warns if RMULT has placed two streams so close that they gave the same
/// numbers.
void warnOfOverlappingStreams(State& s);

} // namespace gpss::runtime
