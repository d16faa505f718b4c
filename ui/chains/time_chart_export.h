#pragma once

#include "engine/debug/observations.h"

#include <QString>

class QImage;

namespace gpss::ui {

/// A stretch of the time chart on its way out of the program.
struct TimeChartExcerpt {
    const StayHistory& history;
    double from = 0;
    double to = 1;
    QString remark = {}; ///< see Session::remark
};

/// On white, whatever the window's theme.
QImage imageOf(const TimeChartExcerpt& excerpt);

/// Writes a picture as PNG, SVG or PDF, or a table as XLSX or CSV, as the file's name asks. Returns what went
/// wrong, or an empty string.
[[nodiscard]] QString exportTimeChart(const TimeChartExcerpt& excerpt, const QString& path);

} // namespace gpss::ui
