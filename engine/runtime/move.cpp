#include "engine/runtime/move.h"

namespace gpss::runtime {

void waitElsewhere(State& s, Index id, Index retryGroup) {
    const Refusal& refusal = s.refusal;
    Transaction& x = s.transactions[id];
    if (refusal.chain == Place::Interrupt) {
        setHolder(s, x, Place::Interrupt, refusal.cause);
    } else if (refusal.chain == Place::Pending && !s.isTextbook) {
        setHolder(s, x, Place::Pending, refusal.cause);
        s.facilities[x.holder].pending.append(s.transactions, id);
    } else {
        if (refusal.chain != Place::Retry)
            noteCause(s, refusal.cause);
        waitForChange(s, id, retryGroup);
    }
    s.reads.clear();
}

} // namespace gpss::runtime
