#include "engine/runtime/move.h"

namespace gpss::runtime {

void reportRefusal(State& s, const Transaction& x) {
    const Refusal& refusal = s.refusal;
    const Cause cause =
        refusal.cause.index != 0 || s.reads.causes.empty() ? refusal.cause : s.reads.causes.front();
    StepEvent event{.type = StepEvent::Type::Refused,
                    .transaction = x.number,
                    .block = s.attempted,
                    .entity = refOf(s, cause)};
    if (cause.kind == Kind::Facility)
        event.other = s.transactions[s.facilities[cause.index].owner].number;
    if (cause.kind == Kind::Storage) {
        event.demand = refusal.demand;
        event.value = static_cast<double>(s.storages[cause.index].remaining());
    }
    s.events->push_back(event);
}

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
