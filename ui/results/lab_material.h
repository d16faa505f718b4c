#pragma once

// Gathers what a lab report shows of a run.

#include "ui/results/lab_report.h"
#include "ui/session/session.h"

namespace gpss::ui {

class Model;
struct KeptRun;

/// Runs the model's first phases again, since a long run keeps only its last. No file is changed. The rows
/// end before any command that was `typed` while the run was under way.
std::vector<PhaseRow> firstPhaseRows(const RunRequest& request, const std::vector<SentCommand>& typed,
                                     int count);

/// All but the experiment. `run` is a report of `translation`. If it is null and the `choices` need a run,
/// the session must have run `translation` to its end. The material points into the model's log.
LabMaterial labMaterialOf(Model& model, const Translation& translation, const KeptRun* run,
                          const LabChoices& choices);

} // namespace gpss::ui
