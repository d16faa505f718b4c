#pragma once

// Leaving a transaction group or a user chain, which may happen outside the blocks of those entities.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

bool isMember(State& s, const Transaction& x, Index group);
/// Returns false if the transaction was not a member.
bool leaveGroup(State& s, const Transaction& x, Index group);

/// Takes a member off a user chain, and updates the chain's statistics.
void unlinkMember(State& s, Index chain, Index id);

/// Drops the chain's index. Must be called when the chain may no longer be sorted.
void forgetOrder(UserChain& chain);

} // namespace gpss::runtime
