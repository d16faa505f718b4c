#pragma once

// What the program does with no window: --export-diagram, --export-network and --export-report.

#include "engine/driver/model_host.h"

#include <cstdint>

namespace gpss::ui {

struct LabChoices;

/// As those of the gpss command.
enum ExitStatus : std::uint8_t { Done = 0, NotTranslated = 1, WrongUsage = 2, Stopped = 3 };

/// Prints the text on standard error, and returns the status.
ExitStatus fail(ExitStatus status, const QString& text);

struct ExportRequest {
    QString target;
    QString source; ///< a model; for a lab report, also an experiment
    ModelOptions options;
};

/// `exportPicture` writes a model's picture to a file, and returns what went wrong.
ExitStatus writePicture(const ExportRequest& request,
                        const std::function<QString(const ParsedModel&, const QString&)>& exportPicture);

/// Runs the model, and the experiment if the source is one. Neither changes a data file.
ExitStatus writeLabReport(const ExportRequest& request, const LabChoices& choices);

} // namespace gpss::ui
