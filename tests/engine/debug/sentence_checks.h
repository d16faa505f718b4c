#pragma once

#include "engine/runtime/simulation.h"

#include <QStringList>

namespace gpss::test {

/// Holds a sentence of a block step against the states before and after that step, and never looks at the
/// step's events. Returns what disagrees, or an empty string. A kind of sentence that has no check disagrees.
/// `kinds` gains the kinds that the sentence is made of.
QString disagreementOf(const Sentence& sentence, Simulation& before, Simulation& after, QStringList& kinds);

/// Each kind of sentence, named by a part of its English text.
QStringList sentenceKinds();

} // namespace gpss::test
