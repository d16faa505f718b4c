#pragma once

// The short texts that stand beside the network's nodes and edges.

#include "engine/analysis/model_analysis.h"

namespace gpss {

/// The time of a GENERATE or an ADVANCE, such as "10 ± 3" or "Exp(5)". Empty if it has none.
QString lawOf(const Statement& block);
/// Appends a law to others, unless it is among them.
void addLaw(QString& laws, const QString& law);

/// When a transaction takes this exit, such as "Q$Line ≥ 5". Empty if the block gives it no choice.
QString conditionOf(const Statement& block, const BlockExit& way);

/// The share of each target of an exit, if chance alone decides between them. Otherwise it is empty.
std::vector<double> sharesOf(const ModelAnalysis& analysis, const Statement& block, const BlockExit& way);

} // namespace gpss
