#pragma once

#include "engine/report/lab_document.h"

namespace gpss::ui {

/// What is wrong with this name for a lab report's file, or an empty string.
QString problemOfLabFileName(const QString& path);

/// Cuts each table to the rows that are worth putting on paper, with a remark where it does.
LabDocument withShortTables(LabDocument document);

/// Writes DOCX, PDF or HTML, or only the tables as XLSX, as the file's name asks. An old file is replaced
/// only once all is written. Returns what went wrong, in the user's language, or an empty string.
[[nodiscard]] QString saveLabReport(LabDocument document, const QString& path);

} // namespace gpss::ui
