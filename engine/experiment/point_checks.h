#pragma once

#include "engine/experiment/plan.h"

namespace gpss {

/// What findMistakenValues() finds when the factors take the place of the written values. Each mistake is
/// given once, as at its first point, and names the points that have it.
std::vector<Diagnostic> mistakesAtPoints(const Plan& plan);

} // namespace gpss
