#pragma once

// A lab report on the pages of a PDF document or a printer.

#include "engine/report/lab_document.h"

class QPagedPaintDevice;

namespace gpss::ui {

QByteArray pdfOf(const LabDocument& document);

/// False if the printer would not start.
[[nodiscard]] bool printDocument(const LabDocument& document, QPagedPaintDevice& printer);

} // namespace gpss::ui
