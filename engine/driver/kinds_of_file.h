#pragma once

// GPSS World's container means what GPSS World takes it to mean, and plain text what its author means.

#include "engine/driver/model_host.h"

namespace gpss {

enum class FileKind : std::uint8_t { PlainText, Container };

struct Conversion {
    QString text;
    std::vector<Fix> edits; ///< that turn the source's text into `text`, in the order of the text
    /// What the edits write and why, at their places in the source's text. A warning tells of a meaning that
    /// no edit can keep.
    std::vector<Diagnostic> notes;
};

/// The text to save in a file of this kind, so that it gives the figures that `source` gives. That is the
/// source's own text if the kind stays the same.
Conversion convertedTo(FileKind kind, const SourceFile& source, const ModelOptions& options = {});

/// The bytes of a model's file: `text` in a container with the settings of `file`, or else in its form of
/// plain text. Throws SourceError, which names `file`, if the text could not be read back from them.
QByteArray encodeModel(const QString& text, const SourceFile& file);

} // namespace gpss
