#include "ui/charts/chart_layout.h"

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

struct Interval {
    double low = INFINITY;
    double high = -INFINITY;
    double leastPositive = INFINITY;
    bool isWhole = true;

    void take(double value) {
        if (!isPlottable(value))
            return;
        low = std::min(low, value);
        high = std::max(high, value);
        leastPositive = value > 0 ? std::min(leastPositive, value) : leastPositive;
        isWhole = isWhole && value == std::floor(value);
    }

    void makeProper() {
        if (low > high)
            low = high = 0;
        if (high - low <= std::abs(high) * 1e-9) {
            const double spread = std::max(1.0, std::abs(high) * 0.1);
            low -= low == 0 ? 0 : spread;
            high += spread;
        }
    }

    /// Chooses the axis for the figures that have been taken, and turns the interval into its coordinates.
    AxisMap mapTo(const AxisScale& scale) {
        if (!scale.isLogarithmic)
            return {};
        const double most = std::isfinite(leastPositive) ? high : 1;
        const double least = std::min(leastPositive, most);
        const double lowest = scale.low > 0.0 ? std::min(least, *scale.low) : least;
        const AxisMap map{true, static_cast<int>(std::ceil(std::log10(lowest))) - 1};
        low = map.coordinateOf(least);
        high = map.coordinateOf(most);
        return map;
    }

    /// Takes the ends that the user has set. If only one is set and the figures lie beyond it, the other
    /// end gives way.
    void obey(const AxisScale& scale, const AxisMap& map) {
        const auto isUsable = [&](std::optional<double> end) {
            return end && isPlottable(*end) && (!map.isLogarithmic || *end > 0);
        };
        const double length = high - low;
        if (isUsable(scale.high))
            high = map.coordinateOf(*scale.high);
        if (isUsable(scale.low))
            low = map.coordinateOf(*scale.low);
        else if (low >= high)
            low = high - length;
        if (low >= high)
            high = low + length;
        makeProper();
    }
};

std::pair<Interval, Interval> intervalsOf(const ChartData& chart) {
    Interval x;
    Interval y;
    for (const ChartSeries& series : chart.series) {
        for (const QPointF point : series.points) {
            x.take(point.x());
            y.take(point.y());
        }
        for (const double limit : series.low + series.high)
            y.take(limit);
    }
    return {x, y};
}

ChartData inCoordinates(ChartData chart, const AxisMap& x, const AxisMap& y) {
    if (!x.isLogarithmic && !y.isLogarithmic)
        return chart;
    for (ChartSeries& series : chart.series) {
        for (QPointF& point : series.points)
            point = {x.coordinateOf(point.x()), y.coordinateOf(point.y())};
        for (QList<double>* limits : {&series.low, &series.high}) {
            for (double& limit : *limits)
                limit = y.coordinateOf(limit);
        }
    }
    return chart;
}

} // namespace

bool isPlottable(double value) {
    return std::abs(value) < 1e300;
}

double AxisMap::coordinateOf(double figure) const {
    constexpr double kFarBelow = -20;
    if (!isLogarithmic || std::isnan(figure))
        return figure;
    return figure > 0 ? std::log10(figure) - firstPower : kFarBelow;
}

ChartLayout layoutOf(const ChartData& chart) {
    const bool hasBars = !chart.categories.isEmpty();
    const qsizetype columns = chart.heatMap ? chart.heatMap->columns.size() : chart.categories.size();
    const qsizetype rows = chart.heatMap ? chart.heatMap->rows.size() : 0;
    auto [x, y] = intervalsOf(chart);
    ChartLayout layout;
    layout.hasWholeX = x.isWhole;
    layout.hasWholeY = y.isWhole && !chart.top;
    layout.xMap = x.mapTo(columns > 0 ? AxisScale() : chart.xScale);
    layout.yMap = y.mapTo(rows > 0 ? AxisScale() : chart.yScale);
    layout.drawn = inCoordinates(chart, layout.xMap, layout.yMap);

    // Zero is on the axis unless that would flatten the curve.
    if (hasBars || (!layout.yMap.isLogarithmic && (y.low < y.high / 2 || y.low == y.high)))
        y.take(0);
    x.makeProper();
    y.makeProper();
    const double headroom = (y.high - y.low) * (hasBars ? 0.14 : 0.05);
    y.low -= y.low == 0 ? 0 : headroom;
    const double top = chart.top ? layout.yMap.coordinateOf(*chart.top) : y.low;
    y.high = top > y.low ? top : y.high + headroom;
    if (std::ranges::any_of(chart.series, &ChartSeries::marksEachPoint)) {
        const double margin = (x.high - x.low) * 0.03;
        x = {x.low - margin, x.high + margin};
    }
    x.obey(chart.xScale, layout.xMap);
    y.obey(chart.yScale, layout.yMap);
    if (columns > 0)
        x = {-0.5, static_cast<double>(columns) - 0.5};
    if (rows > 0)
        y = {-0.5, static_cast<double>(rows) - 0.5};
    layout.range = {QPointF(x.low, y.low), QPointF(x.high, y.high)};
    return layout;
}

} // namespace gpss::ui
