#pragma once

// The members of a retry group: splitting and merging groups, with their index if they have one. None of
// these functions wakes a group, puts it to sleep or touches the CEC.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// `Transaction::retryGroup` of a member of an indexed group. Its tree knows the group, so that a group can
/// be split without a visit to each member.
inline constexpr Index kInIndexedGroup = std::numeric_limits<Index>::max();

/// The transaction's retry group, or 0.
inline Index retryGroupOf(const State& s, Index id) {
    const Index group = s.transactions[id].retryGroup;
    return group != kInIndexedGroup ? group : s.keyTrees.ownerOf(id);
}

/// Frees a group that has no members left.
void dropRetryGroup(State& s, Index index);
void removeMember(State& s, Index index, Index id);

/// Moves the members whose places are below `place` into a new group, which is awake, and returns that group.
/// Neither group may end up empty.
Index splitOff(State& s, Index index, std::int64_t place);

/// Whether all the members of one group came before all those of the other.
bool areApart(const State& s, const RetryGroup& one, const RetryGroup& other);
/// Moves the members of `from` to `to`, and drops `from`. The two must be alike and apart.
void mergeAlike(State& s, Index to, Index from);

/// Whether the two groups wait for the same changes at the same priority, and one index can hold both.
bool canShareIndex(const State& s, const RetryGroup& one, const RetryGroup& other);
/// Moves the members of `from` to `to`, which becomes indexed, and drops `from`.
void mergeIndexed(State& s, Index to, Index from);

} // namespace gpss::runtime
