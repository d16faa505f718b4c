#pragma once

#include "engine/experiment/search/ledger.h"
#include "engine/experiment/search/search_space.h"
#include "engine/experiment/verdict.h"

namespace gpss {

/// Chooses the best of the points that have been tried. `confidence` is in per cent.
SearchVerdict judge(const Ledger& ledger, const SearchSpace& space, double confidence);

} // namespace gpss
