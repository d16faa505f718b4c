#pragma once

#include "engine/runtime/blocks/attempt.h"

namespace gpss::runtime {

Result joinGroup(const Attempt& a);
Result examineGroup(const Attempt& a);
Result removeFromGroup(const Attempt& a);
Result alterGroup(const Attempt& a);
Result scanGroup(const Attempt& a);

} // namespace gpss::runtime
