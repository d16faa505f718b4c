#pragma once

#include "ui/charts/chart_data.h"

namespace gpss::ui {

struct Frame;

/// The values of one expression over model time.
struct TimeSeries {
    QString expression;    ///< as in `RunLog::plots`
    QList<QPointF> points; ///< clock and value, by rising clock
    QString problem;       ///< why it cannot be evaluated, if so
};

std::vector<TimeSeries> timeSeriesOf(const Frame& frame);
ChartData chartOf(const TimeSeries& series);

} // namespace gpss::ui
