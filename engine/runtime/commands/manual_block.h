#pragma once

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

/// When no transaction is moving, a typed statement acts on the head of the CEC or of the FEC. Returns that
/// transaction, or 0.
Index standIn(State& s);
/// The transaction whose attributes a command or an experiment reads.
Index activeOrStandIn(State& s);

/// Makes the moving transaction, or its stand-in, try the block that was typed, and then go on as it would
/// have.
Result performManualBlock(State& s);

} // namespace gpss::runtime
