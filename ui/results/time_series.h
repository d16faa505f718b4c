#pragma once

#include "ui/charts/chart_data.h"

namespace gpss {
struct SampledSeries;
}

namespace gpss::ui {

/// The values of one expression over model time.
struct TimeSeries {
    QString expression;    ///< as in `RunLog::plots`
    QList<QPointF> points; ///< clock and value, by rising clock
    QString problem;       ///< why it cannot be evaluated, if so
};

std::vector<TimeSeries> timeSeriesOf(const std::vector<SampledSeries>& sampled);

/// Null if the expression is not among them.
const TimeSeries* findSeries(const std::vector<TimeSeries>& all, const QString& expression);

/// The chart of an expression, with the other expressions and the horizontal axis that `overlay` asks for.
/// An expression that has no values among `all` gets a series with no points.
ChartData plotOf(const QString& expression, const ChartOverlay& overlay, const std::vector<TimeSeries>& all);

} // namespace gpss::ui
