#pragma once

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// What the model does with the lines that READ block number `block` gives it; 0 stands for Read().
LineUse findLineUse(const State& s, int block);

} // namespace gpss::runtime
