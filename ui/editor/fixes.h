#pragma once

#include "engine/source/diagnostic.h"

#include <vector>

namespace gpss::ui {

/// The fixes, in the model's own file, of all problems with the same message as `example`. They are in the
/// order of the text. One that overlaps another is left out, since it was worked out for the old text.
std::vector<Fix> fixesLike(const Diagnostic& example, const std::vector<Diagnostic>& diagnostics);

} // namespace gpss::ui
