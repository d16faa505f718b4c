#pragma once

// The keys of the waiters at a TEST.
//
// `TEST GE AC1,(P$Due+5)` compares AC1 - P$Due - 5 with 0. The term -P$Due is the waiter's own, and cannot
// change while it waits, so it is the waiter's key. The other terms are the same for everybody. When one
// waiter has been refused, their present sum therefore tells which keys would pass.

#include "engine/runtime/chains/retry_groups.h"

namespace gpss::runtime {

/// What the active transaction waits for when a condition has just refused it. The key has line 0 if the
/// block is no TEST or GATE, or if no key can tell who would pass it.
Awaited awaitedValueOf(State& s);

} // namespace gpss::runtime
