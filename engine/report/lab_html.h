#pragma once

#include "engine/report/lab_document.h"

namespace gpss {

/// One web page that holds its pictures, which `svgOf` gives.
QByteArray htmlOf(const LabDocument& document, const PictureEncoder& svgOf);

} // namespace gpss
