#include "ui/results/time_series.h"

#include "engine/debug/observations.h"
#include "engine/source/message_text.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

struct PlotWords {
    Q_DECLARE_TR_FUNCTIONS(TimeSeries)
};

/// The values that two expressions had at the same moments. All plots are read together, but one may have
/// had no value at some readings.
QList<QPointF> pairedByClock(const QList<QPointF>& across, const QList<QPointF>& up) {
    QList<QPointF> pairs;
    for (const QPointF reading : up) {
        const auto same = std::ranges::lower_bound(across, reading.x(), {}, &QPointF::x);
        if (same != across.end() && same->x() == reading.x())
            pairs.append({same->y(), reading.y()});
    }
    return pairs;
}

/// Counts jump, and lines between their pairs would only be a tangle. Other values trace a curve.
ChartSeries seriesAgainst(const QString& name, QList<QPointF> pairs) {
    const auto isWhole = [&pairs](auto coordinate) {
        return std::ranges::all_of(
            pairs, [](double value) { return value == std::floor(value); }, coordinate);
    };
    if (!isWhole(&QPointF::x) && !isWhole(&QPointF::y))
        return {name, ChartSeries::Style::Line, pairs};
    std::ranges::sort(pairs, {}, [](QPointF pair) { return std::pair(pair.x(), pair.y()); });
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    return {name, ChartSeries::Style::Points, pairs};
}

} // namespace

std::vector<TimeSeries> timeSeriesOf(const std::vector<SampledSeries>& sampled) {
    std::vector<TimeSeries> all;
    for (const SampledSeries& given : sampled) {
        TimeSeries& series = all.emplace_back();
        series.expression = QString::fromStdString(given.expression);
        series.problem = given.problem ? causeOf(*given.problem) : QString();
        for (const Sample& sample : given.samples)
            series.points.emplace_back(sample.clock, sample.value);
    }
    return all;
}

const TimeSeries* findSeries(const std::vector<TimeSeries>& all, const QString& expression) {
    const auto found = std::ranges::find(all, expression, &TimeSeries::expression);
    return found == all.end() ? nullptr : &*found;
}

ChartData plotOf(const QString& expression, const ChartOverlay& overlay, const std::vector<TimeSeries>& all) {
    const auto readingsOf = [&all](const QString& wanted) {
        const TimeSeries* series = findSeries(all, wanted);
        return series != nullptr ? series->points : QList<QPointF>();
    };
    const QStringList expressions = QStringList{expression} + overlay.expressions;
    const QString names = expressions.join(", ");
    const bool isOverTime = overlay.against.isEmpty();
    ChartData chart{isOverTime ? PlotWords::tr("%1 over time").arg(names)
                               : PlotWords::tr("%1 against %2").arg(names, overlay.against),
                    isOverTime ? PlotWords::tr("Model time") : overlay.against,
                    expressions.size() > 1 ? PlotWords::tr("Value") : expression};
    for (const QString& name : expressions) {
        chart.series.push_back(
            isOverTime ? ChartSeries{name, ChartSeries::Style::Steps, readingsOf(name)}
                       : seriesAgainst(name, pairedByClock(readingsOf(overlay.against), readingsOf(name))));
    }
    return chart;
}

} // namespace gpss::ui
