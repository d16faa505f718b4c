#pragma once

#include "engine/source/diagnostic.h"
#include "engine/source/source_file.h"

#include <vector>

namespace gpss {

/// The message's first line, in the user's language, with its arguments.
QString causeOf(const Message& message);
/// The lines after the first, which advise what to do. Empty if the message has no advice.
QString adviceOf(const Message& message);
/// "error", "warning" or "note", in the user's language.
QString severityName(Severity severity);

/// `file:line:column: error: cause [code]`, the line with a caret under it, and the advice.
/// No line feed ends it. `files` is indexed by Span::file.
QString formatDiagnostic(const Diagnostic& diagnostic, const std::vector<SourceFile>& files);

/// Installs our translations and Qt's own for "en", "ru" or "uk", or for the system's language if none is
/// given. Returns the language now in force. Call it on the thread of the QCoreApplication.
QString installTranslations(const QString& language = {});

} // namespace gpss
