#pragma once

// From a verb to its action.

#include "engine/runtime/blocks/facility_blocks.h"
#include "engine/runtime/blocks/flow_blocks.h"
#include "engine/runtime/blocks/queue_blocks.h"
#include "engine/runtime/blocks/storage_blocks.h"
#include "engine/runtime/blocks/time_blocks.h"
#include "engine/runtime/blocks/value_blocks.h"

namespace gpss::runtime {

/// The blocks whose actions are not compiled into the loop.
Result attemptRarerBlock(State& s, Index id, int at);

template <class Loop>
GPSS_HOT Result dispatch(State& s, Index id, int at) {
    s.attempted = at;
    const Attempt a = attemptAt(s, id, at);
    switch (a.block.verb) {
    case Verb::Generate: return generate<Loop>(a);
    case Verb::Advance: return advance<Loop>(a);
    case Verb::Terminate: return terminate<Loop>(a);
    case Verb::Seize: return seize<Loop>(a);
    case Verb::Release:
    case Verb::Return: return release<Loop>(a);
    case Verb::Enter: return enterStorage<Loop>(a);
    case Verb::Leave: return leaveStorage<Loop>(a);
    case Verb::Queue: return joinQueue<Loop>(a);
    case Verb::Depart: return departQueue<Loop>(a);
    case Verb::Transfer: return transfer<Loop>(a);
    case Verb::Test: return test<Loop>(a);
    case Verb::Assign: return assign<Loop>(a);
    case Verb::Priority: return setPriority<Loop>(a);
    case Verb::Loop: return loop<Loop>(a);
    default: return attemptRarerBlock(s, id, at);
    }
}

/// Makes `instruction` the block at a position. The counts stay.
void installBlock(State& s, int at, const Instruction& instruction);

/// Tries any block, in the general form.
Result attemptBlock(State& s, Index id, int at);

} // namespace gpss::runtime
