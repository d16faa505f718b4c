#pragma once

// An experiment's goal, in the terms of the search.

#include "engine/experiment/results.h"
#include "engine/experiment/search/ledger.h"
#include "engine/experiment/search/search_space.h"

namespace gpss {

/// The goal's expression, then those of its limits.
QStringList expressionsOf(const Objective& goal);

// The experiment must have a goal, and must measure those expressions.
SearchSpace spaceOf(const Experiment& experiment);
Trial trialOf(const Objective& goal, const Replication& replication);
Ledger ledgerOf(const Results& results);

} // namespace gpss
