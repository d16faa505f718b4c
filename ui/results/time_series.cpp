#include "ui/results/time_series.h"

#include "engine/source/message_text.h"
#include "ui/session/frame.h"

#include <QCoreApplication>

namespace gpss::ui {

std::vector<TimeSeries> timeSeriesOf(const Frame& frame) {
    std::vector<TimeSeries> all;
    for (const SampledSeries& sampled : frame.series) {
        TimeSeries& series = all.emplace_back();
        series.expression = QString::fromStdString(sampled.expression);
        series.problem = sampled.problem ? causeOf(*sampled.problem) : QString();
        for (const Sample& sample : sampled.samples)
            series.points.emplace_back(sample.clock, sample.value);
    }
    return all;
}

ChartData chartOf(const TimeSeries& series) {
    ChartData data{QCoreApplication::translate("TimeSeries", "%1 over time").arg(series.expression),
                   QCoreApplication::translate("TimeSeries", "Model time"), series.expression};
    data.series.push_back({series.expression, ChartSeries::Style::Steps, series.points});
    return data;
}

} // namespace gpss::ui
