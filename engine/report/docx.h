#pragma once

#include "engine/report/lab_document.h"

namespace gpss {

/// A Word document with styles, numbered captions and tables that can be edited. `pngOf` gives its pictures.
QByteArray docxOf(const LabDocument& document, const PictureEncoder& pngOf);

} // namespace gpss
