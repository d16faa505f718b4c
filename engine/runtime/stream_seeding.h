#pragma once

// The seeds of the random streams: RMULT's, and the new ones that part related streams.

#include "engine/runtime/state.h"

namespace gpss::runtime {

/// Chooses the generator, and gives the streams the seeds that the model starts with.
void prepareStreams(State& s);

/// Does what one operand of RMULT does.
void reseedStream(State& s, std::size_t number, std::int64_t seed);

/// Looks for related streams before the first draw from a seed. It finds those that the model's text does not
/// show: computed numbers, typed commands, a later RMULT.
GPSS_COLD void checkSeed(State& s, Index stream);

} // namespace gpss::runtime
