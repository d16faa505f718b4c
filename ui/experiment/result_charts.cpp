#include "ui/experiment/result_charts.h"

#include "engine/experiment/model_terms.h"
#include "engine/experiment/theory.h"
#include "engine/source/message_text.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <set>

namespace gpss::ui {
namespace {

/// More lines than this cannot be told apart.
constexpr std::size_t kMostLines = 8;
constexpr int kTheorySamples = 60;
constexpr std::size_t kConvergenceSamples = 100;

struct ResultCharts {
    Q_DECLARE_TR_FUNCTIONS(ResultCharts)
};

void append(ChartSeries& series, double x, const Estimate& estimate) {
    series.points << QPointF(x, estimate.mean);
    series.low << estimate.low();
    series.high << estimate.high();
}

QString meanName(const Experiment& experiment) {
    return ResultCharts::tr("Mean, with its %1 % interval").arg(figureText(experiment.confidence));
}

/// If some lines are left out, the chart's title says so.
std::vector<int> linesToDraw(const Results& results, std::size_t factor, ChartData& chart) {
    std::vector<int> lines = results.linesAlong(factor);
    if (lines.size() > kMostLines) {
        chart.title = ResultCharts::tr("%1 (the first %2 lines of %3)")
                          .arg(chart.title, QString::number(kMostLines), QString::number(lines.size()));
        lines.resize(kMostLines);
    }
    return lines;
}

/// The theoretical curve is cut off at `ceiling`, since near a load of 1 it would dwarf the measured figures.
ChartSeries theoryAlong(const Plan& plan, const QString& measure, int line, std::size_t factor,
                        double ceiling) {
    const std::vector<double>& levels = plan.experiment().factors[factor].values;
    const auto [least, most] = std::ranges::minmax(levels);
    std::set<double> xs;
    if (levels.size() <= kTheorySamples)
        xs.insert(levels.begin(), levels.end());
    for (int sample = 0; sample <= kTheorySamples; ++sample) {
        const double x = least + (most - least) * sample / kTheorySamples;
        // A count of servers has a value only where it is whole.
        xs.insert({x, std::clamp(std::round(x), least, most)});
    }
    ChartSeries series{.style = ChartSeries::Style::Dashed};
    std::vector<double> values = plan.experiment().valuesAt(line);
    for (const double x : xs) {
        values[factor] = x;
        if (const auto theory = theoreticalValue(plan, values, measure); theory && theory->value <= ceiling) {
            series.name = ResultCharts::tr("%1 theory, steady state").arg(theory->notation);
            series.points << QPointF(x, theory->value);
        }
    }
    return series;
}

} // namespace

QString measureTitle(const QString& measure, Dialect dialect) {
    const std::optional<PlainMeasure> plain = plainMeasure(measure, dialect);
    return plain ? measure + " — " + causeOf(meaningOf(infoOf(plain->attribute))) : measure;
}

ChartData factorChart(const Plan& plan, const Results& results, const QString& measure, std::size_t factor,
                      std::optional<double> limit) {
    const Experiment& experiment = results.experiment();
    ChartData chart{.title = measureTitle(measure, plan.translation().parsed.dialect),
                    .xTitle = experiment.factors[factor].name,
                    .yTitle = measure};
    const std::vector<int> lines = linesToDraw(results, factor, chart);
    double highest = 0;
    for (const int line : lines) {
        const QString others = experiment.labelOf(line, factor);
        ChartSeries series{.name = others.isEmpty() ? meanName(experiment) : others,
                           .style = ChartSeries::Style::Markers,
                           .band = true};
        for (const int point : results.pointsAlong(line, factor)) {
            if (const Estimate estimate = results.estimate(point, measure); estimate.hasMean()) {
                append(series, experiment.valuesAt(point)[factor], estimate);
                highest = std::max(highest, estimate.high());
            }
        }
        chart.series.push_back(std::move(series));
    }
    for (const int line : lines) {
        ChartSeries theory = theoryAlong(plan, measure, line, factor, 2 * highest);
        if (!theory.points.isEmpty()) {
            theory.name += lines.size() > 1 ? "; " + experiment.labelOf(line, factor) : QString();
            chart.series.push_back(std::move(theory));
        }
    }
    if (limit) {
        const auto [least, most] = std::ranges::minmax(experiment.factors[factor].values);
        chart.series.push_back({.name = ResultCharts::tr("Limit"),
                                .style = ChartSeries::Style::Dashed,
                                .points = {{least, *limit}, {most, *limit}}});
    }
    return chart;
}

ChartData measureChart(const Plan& plan, const Results& results, const QString& measure,
                       const QString& against, std::size_t factor) {
    const Dialect dialect = plan.translation().parsed.dialect;
    ChartData chart{
        .title = measureTitle(measure, dialect), .xTitle = measureTitle(against, dialect), .yTitle = measure};
    for (const int line : linesToDraw(results, factor, chart)) {
        const QString others = results.experiment().labelOf(line, factor);
        ChartSeries series{.name = others.isEmpty() ? meanName(results.experiment()) : others,
                           .style = ChartSeries::Style::Markers};
        for (const int point : results.pointsAlong(line, factor)) {
            const Estimate across = results.estimate(point, against);
            if (const Estimate up = results.estimate(point, measure); across.hasMean() && up.hasMean())
                append(series, across.mean, up);
        }
        chart.series.push_back(std::move(series));
    }
    return chart;
}

ChartData convergenceChart(const Plan& plan, const Results& results, const QString& measure) {
    const std::vector<double> values = results.valuesOf(0, measure);
    ChartSeries series{
        .name = meanName(results.experiment()), .style = ChartSeries::Style::Markers, .band = true};
    // The intervals after the first few replications are so wide that they would hide the rest.
    const std::size_t first = std::clamp<std::size_t>(values.size() / 2, 1, 4);
    const std::size_t step = values.size() / kConvergenceSamples + 1;
    for (std::size_t count = first; count <= values.size(); ++count)
        if ((values.size() - count) % step == 0)
            append(series, static_cast<double>(count), results.estimateFrom({values.data(), count}, measure));
    ChartData chart{.title = measureTitle(measure, plan.translation().parsed.dialect),
                    .xTitle = ResultCharts::tr("Replications"),
                    .yTitle = measure,
                    .series = {series}};
    const auto theory = theoreticalValue(plan, results.experiment().valuesAt(0), measure);
    if (theory && !series.points.isEmpty()) {
        chart.series.push_back({.name = ResultCharts::tr("%1 theory, steady state").arg(theory->notation),
                                .style = ChartSeries::Style::Dashed,
                                .points = {{series.points.first().x(), theory->value},
                                           {series.points.last().x(), theory->value}}});
    }
    return chart;
}

ChartData heatMapChart(const Plan& plan, const Results& results, const QString& measure, std::size_t across,
                       std::size_t up, int held) {
    const Experiment& experiment = results.experiment();
    ChartData chart{.title = measureTitle(measure, plan.translation().parsed.dialect),
                    .xTitle = experiment.factors[across].name,
                    .yTitle = experiment.factors[up].name};
    int corner = 0;
    for (std::size_t factor = 0; factor < experiment.factors.size(); ++factor) {
        if (factor != across && factor != up) {
            const Factor& other = experiment.factors[factor];
            const int level = held / experiment.strideOf(factor) % static_cast<int>(other.values.size());
            corner += level * experiment.strideOf(factor);
            chart.title +=
                ", " + other.name + '=' + figureText(other.values[static_cast<std::size_t>(level)]);
        }
    }
    HeatMap map{.name = measure};
    for (const int point : results.pointsAlong(corner, across))
        map.columns << figureText(experiment.valuesAt(point)[across]);
    for (const int line : results.pointsAlong(corner, up)) {
        map.rows << figureText(experiment.valuesAt(line)[up]);
        for (const int point : results.pointsAlong(line, across)) {
            const Estimate estimate = results.estimate(point, measure);
            map.values << (estimate.hasMean() ? estimate.mean : std::nan(""));
        }
    }
    chart.heatMap = std::move(map);
    return chart;
}

ChartData welchChart(const WarmupStudy& study, const QString& pointLabel) {
    ChartSeries means{.name = ResultCharts::tr("Mean of the replications")};
    ChartSeries smoothed{.name = ResultCharts::tr("Moving average")};
    for (std::size_t at = 0; at < study.times.size(); ++at) {
        means.points << QPointF(study.times[at], study.means[at]);
        if (at < study.smoothed.size())
            smoothed.points << QPointF(study.times[at], study.smoothed[at]);
    }
    ChartData chart{.title = ResultCharts::tr("Welch's plot of %1").arg(study.expression) +
                             (pointLabel.isEmpty() ? QString() : ", " + pointLabel),
                    .xTitle = ResultCharts::tr("Model time"),
                    .yTitle = study.expression,
                    .series = {means, smoothed}};
    if (study.suggestion > 0.0) {
        const auto [least, most] = std::ranges::minmax(study.means);
        chart.series.push_back({.name = ResultCharts::tr("Suggested warm-up"),
                                .style = ChartSeries::Style::Dashed,
                                .points = {{*study.suggestion, least}, {*study.suggestion, most}}});
    }
    return chart;
}

} // namespace gpss::ui
