#pragma once

// GPSS World's container means what GPSS World takes it to mean, and plain text what its author means.

#include "engine/driver/model_host.h"

namespace gpss {

struct PlainText {
    QString text;
    std::vector<Fix> edits;        ///< that turn the source's text into `text`, in the order of the text
    std::vector<Diagnostic> notes; ///< what the edits write and why, at their places in the source's text
};

/// The text to save in a plain file, so that it gives the figures that `source` gives. That is the source's
/// own text, unless it came out of a container. No edit keeps GPSS World's reading of data files, so a model
/// that has any gets only a note.
PlainText asPlainText(const SourceFile& source, const ModelOptions& options = {});

} // namespace gpss
