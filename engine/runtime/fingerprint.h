#pragma once

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Hashes what the state means, and not how it is laid out: a run and its steps may arrange retry groups and
/// heaps differently.
std::uint64_t fingerprintOf(const State& s);
std::size_t bytesOf(const State& s);

} // namespace gpss::runtime
