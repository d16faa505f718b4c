#pragma once

#include "engine/runtime/attempt.h"

namespace gpss::runtime {

/// For whom a typed statement acts while nobody is moving: the head of a chain, or 0.
Index standIn(State& s);
/// The transaction whose attributes a command or an experiment reads.
Index activeOrStandIn(State& s);

/// Makes the moving transaction, or its stand-in, try the block that was typed, and then go on as it would
/// have.
Flow performManualBlock(State& s);

} // namespace gpss::runtime
