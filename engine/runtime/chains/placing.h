#pragma once

// Putting a transaction on the CEC, on the FEC or on the chain of an entity.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

void reportMove(State& s, const Transaction& x, Place to, Cause entity);

template <class Loop = GeneralLoop>
GPSS_HOT void setPlace(State& s, Transaction& x, Place place, Cause entity = {}) {
    if (isObserved<Loop>(s) && x.place != place)
        reportMove(s, x, place, entity);
    x.place = place;
}

/// Records that the transaction waits on a chain of `holder`.
template <class Loop = GeneralLoop>
GPSS_HOT void setHolder(State& s, Transaction& x, Place place, Cause holder) {
    setPlace<Loop>(s, x, place, holder);
    x.holderKind = holder.kind;
    x.holder = holder.index;
}

/// Puts a rank on the CEC. If the textbook scan has passed that position, the rank waits until the scan
/// starts over.
template <class Loop = GeneralLoop>
GPSS_HOT void addRank(State& s, Rank rank) {
    if (Loop::isTextbook(s) && !rank.isBehind(s.scanPosition))
        s.current.addPassed(rank);
    else
        s.current.add(rank);
}

/// Puts the transaction on the CEC, behind the others of its priority.
template <class Loop = GeneralLoop>
GPSS_HOT void makeReady(State& s, Index id, Cause from = {}) {
    Transaction& x = s.transactions[id];
    setPlace<Loop>(s, x, Place::Current, from);
    x.sequence = ++s.lastSequence;
    addRank<Loop>(s, {x.sequence, x.priority, id});
}

/// Puts the transaction on the FEC.
template <class Loop = GeneralLoop>
GPSS_HOT void schedule(State& s, Transaction& x, Index id, double time) {
    setPlace<Loop>(s, x, Place::Future);
    x.moveTime = time;
    x.sequence = ++s.lastSequence;
    s.future.add(s.transactions, {time, id, static_cast<std::uint32_t>(x.sequence)});
}

/// Puts the transaction on the delay chain of a facility or a storage.
template <class Loop = GeneralLoop>
GPSS_HOT void joinDelayChain(State& s, Transaction& x, Index id, Cause holder, std::int64_t demand) {
    DelayChain& chain =
        holder.kind == Kind::Facility ? s.facilities[holder.index].delayed : s.storages[holder.index].delayed;
    setHolder<Loop>(s, x, Place::Delay, holder);
    x.sequence = ++s.lastSequence;
    chain.add(s.transactions, id, demand);
}

/// Starts the scan over from the head of the CEC.
GPSS_HOT void rewindScan(State& s) {
    s.wantsRescan = false;
    s.scanPosition = {.priority = std::numeric_limits<std::int32_t>::max()};
    s.current.rewind();
}

} // namespace gpss::runtime
