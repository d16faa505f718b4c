#pragma once

// The members of transaction groups and user chains, which may leave outside the blocks of those entities.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

bool isMember(State& s, const Transaction& x, Index group);
/// Returns false if the transaction was not a member.
bool leaveGroup(State& s, const Transaction& x, Index group);

/// The first `limit` members of a user chain.
std::vector<Index> listUserChain(const State& s, const UserChain& chain, std::size_t limit = SIZE_MAX);

/// Puts a transaction on a user chain that is a list, behind `before`, or at the head if that is 0.
void putOnList(State& s, UserChain& chain, Index before, Index id);
/// Takes a member off a user chain, and updates the chain's statistics.
void unlinkMember(State& s, Index chain, Index id);
/// The same for a sorted chain. Returns the new position of the member that followed.
KeyIndex::Position unlinkAt(State& s, UserChain& chain, KeyIndex::Position at);

/// Makes a sorted chain a list again. Must be called when the chain may no longer be sorted.
void forgetOrder(State& s, UserChain& chain);
/// Gives a list a tree of the values of one parameter, unless some member lacks that parameter.
void prepareSearch(State& s, UserChain& chain, Index slot);
void forgetSearch(State& s, UserChain& chain);
/// Must be called when a member's parameter changes. For its priority, `slot` is `UserChain::kByPriority`.
void noteAlteredMember(State& s, UserChain& chain, Index slot);

} // namespace gpss::runtime
