#pragma once

#include "engine/runtime/inspect.h"

namespace gpss {

/// What a transaction's row says besides its vector.
struct WaitNotes {
    /// What it waits for, such as "25 left" or "Q$Line = 3 is not < 2", and then where it is a guest.
    std::vector<Message> clauses;
    /// On a user chain, operand B of the LINK that put it there, as it was typed.
    std::string order;
};

/// It draws no random number and does not affect the run, but it borrows the state as Simulation::peek does.
WaitNotes waitNotesOf(Simulation& simulation, const TransactionRow& row);

} // namespace gpss
