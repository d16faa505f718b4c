#pragma once

// Each function gives the sentence for one event, or nothing if the event needs no explanation.

#include "engine/runtime/simulation.h"

namespace gpss {

/// `nextBlock` is the block that the transaction tries next, or 0. `isBrief` leaves routine entries out.
std::optional<Message> sentenceOfEntry(const StepEvent& event, int nextBlock, bool isBrief,
                                       const Simulation& simulation);
/// `draw` is the random number behind the interval, if there is one.
Message sentenceOfScheduling(const StepEvent& event, const StepEvent* draw, const Simulation& simulation);
Message sentenceOfRefusal(const StepEvent& event, const Simulation& simulation);
std::optional<Message> sentenceOfMove(const StepEvent& event, const Simulation& simulation);
Message sentenceOfPreemption(const StepEvent& event, const Simulation& simulation);
Message sentenceOfTermination(const StepEvent& event, const Simulation& simulation);

/// The name of the block's verb.
std::string verbAt(const Simulation& simulation, int block);

} // namespace gpss
