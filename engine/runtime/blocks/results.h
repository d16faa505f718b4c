#pragma once

// What blocks tell an observer about the values that they have really used. Call these functions only if the
// run is observed.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// The Tested event of the GATE at block `at`, for the active transaction. Its `text` names the entity.
StepEvent gateEventOf(const State& s, int at, Cause entity, bool isOpen);
GPSS_COLD void reportGate(State& s, int at, Cause entity, bool isOpen);
GPSS_COLD void reportTest(State& s, int at, double left, double right, bool isTrue);

/// Tells why block `State::attempted` has refused the transaction. `type` is Refused or PassedOver.
GPSS_COLD void reportRefusal(State& s, const Transaction& x, StepEvent::Type type);
/// Fills in `toBlock` of the entry that the active transaction has made since event `first`, if it can go on.
void reportNextBlock(State& s, std::size_t first);

// The others add a Resulted event for the block that is being tried.

/// A parameter, savevalue or switch has a new value. `text` is the whole equation, such as `X$TOTAL = 5`, and
/// `value` is its number.
GPSS_COLD void reportStored(State& s, Cause cell, Value value);
GPSS_COLD void reportStoredElement(State& s, Index matrix, std::int64_t row, std::int64_t column,
                                   Value value);
/// The same for whatever an operand names.
GPSS_COLD void reportAssigned(State& s, std::string_view target, Value value);
/// The transaction has taken or given back `demand` units of a storage, which leaves `value` of `capacity` in
/// use. A waiter that is admitted has this event for its own ENTER.
GPSS_COLD void reportUnits(State& s, const Transaction& x, int at, Index storage, std::int64_t units);
/// The queue's content is now `value`. `time` is how long a departing transaction has waited, and is negative
/// if it never joined.
GPSS_COLD void reportQueue(State& s, Index queue, double wait);
/// A `value` that needs no name: PRIORITY's new priority, the relatives that ASSEMBLE or GATHER still lacks,
/// or the block at which MATCH awaits the partner.
GPSS_COLD void reportResult(State& s, double value);
/// TRANSFER drew `value`, and takes exit C (`isTrue`) if that is less than the share, `comparedWith`.
GPSS_COLD void reportChance(State& s, double drawn, double share);

} // namespace gpss::runtime
