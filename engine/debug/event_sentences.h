#pragma once

// Each function gives the sentence for one event, or nothing if the event needs no explanation. Every value
// comes from the events, so that nothing is evaluated again.

#include "engine/runtime/simulation.h"

namespace gpss {

/// An Entered event with the others of the same attempt. Each of those is null if there is none.
struct Entry {
    const StepEvent& event;
    const StepEvent* test = nullptr;
    const StepEvent* result = nullptr;
    const StepEvent* draw = nullptr;
    /// The first event in which the block moves, preempts or destroys any transaction.
    const StepEvent* effect = nullptr;
};

/// `isBrief` leaves routine entries out.
std::optional<Message> sentenceOfEntry(const Entry& entry, bool isBrief, const Simulation& simulation);
/// `draw` is the random number behind the interval, if there is one.
Message sentenceOfScheduling(const StepEvent& event, const StepEvent* draw, const Simulation& simulation);
/// Of a Refused or a PassedOver event. `test` has the values of a TEST or a GATE.
Message sentenceOfRefusal(const StepEvent& event, const StepEvent* test, const Simulation& simulation);
/// `result` is what the block that the transaction has just entered computed for it, if anything.
std::optional<Message> sentenceOfMove(const StepEvent& event, const StepEvent* result,
                                      const Simulation& simulation);
Message sentenceOfPreemption(const StepEvent& event, const Simulation& simulation);
Message sentenceOfTermination(const StepEvent& event, const StepEvent* result, const Simulation& simulation);

} // namespace gpss
