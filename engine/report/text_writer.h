#pragma once

#include "engine/report/report.h"

#include <functional>
#include <string_view>

namespace gpss {

/// Takes a document piece by piece, in UTF-8.
using TextSink = std::function<void(std::string_view)>;

/// The journal, then the report in GPSS World's layout, which is the same in every language.
void writeReportText(const Report& report, const TextSink& sink);

} // namespace gpss
