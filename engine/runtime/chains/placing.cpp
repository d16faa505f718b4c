#include "engine/runtime/chains/placing.h"

namespace gpss::runtime {

void reportMove(State& s, const Transaction& x, Place to, Cause entity) {
    const std::int64_t mover = s.isMoving ? s.transactions[s.active].number : 0;
    s.events->push_back({.type = StepEvent::Type::Moved,
                         .transaction = x.number,
                         .block = x.block,
                         .other = mover == x.number ? 0 : mover,
                         .entity = refOf(s, entity),
                         .toBlock = x.nextBlock,
                         .from = x.place,
                         .to = to});
}

} // namespace gpss::runtime
