#pragma once

#include "engine/driver/model_host.h"

namespace gpss {

/// Whether this is the note that tells which dialect a model was taken to be in.
bool isGuessOfDialect(const Diagnostic& diagnostic);

/// Adds to that note, if there is one, that the figures depend on the guess. If GPSS World could run the
/// model too, the note gets a fix that gives GPSS World's figures.
void explainGuessOfDialect(const ParsedModel& model, const ModelOptions& options,
                           std::vector<Diagnostic>& diagnostics);

} // namespace gpss
