#pragma once

#include "engine/debug/goal.h"
#include "engine/runtime/simulation.h"

#include <QString>

#include <span>

namespace gpss {

/// What happened in a step of any size, and why, one event to a sentence. `simulation` is as the step left
/// it.
std::vector<Sentence> explain(std::span<const StepEvent> events, const Simulation& simulation);

/// Why a simulation has stopped by itself.
std::vector<Sentence> explainRest(Stop stop, const Simulation& simulation);

/// Plain text in the language now in force, with its advice if it has any.
QString sentenceText(const Message& sentence);
/// The sentences as one paragraph of plain text, in the language now in force.
QString paragraphOf(std::span<const Sentence> sentences);

} // namespace gpss
