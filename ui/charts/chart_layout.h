#pragma once

// Where a chart's figures lie along its axes, and what the axes span.

#include "ui/charts/chart_data.h"

#include <QRectF>

namespace gpss::ui {

/// Nothing larger can be spanned by an axis without overflow.
bool isPlottable(double value);

/// Turns figures into coordinates. On a logarithmic axis a coordinate counts the powers of ten from
/// `firstPower`, which lies under all the figures; on any other it is the figure itself.
struct AxisMap {
    bool isLogarithmic = false;
    int firstPower = 0;

    /// A figure that is not positive lies far below a logarithmic axis, so that its line leaves the chart.
    [[nodiscard]] double coordinateOf(double figure) const;
};

struct ChartLayout {
    AxisMap xMap;
    AxisMap yMap;
    ChartData drawn; ///< the chart with coordinates in place of its figures
    QRectF range;    ///< what the axes span with no zoom, with its top at the lower end of the y axis
    bool hasWholeX = false;
    bool hasWholeY = false;
};

ChartLayout layoutOf(const ChartData& chart);

} // namespace gpss::ui
