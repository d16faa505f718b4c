#include "ui/experiment/result_charts.h"

#include "engine/experiment/model_terms.h"
#include "engine/experiment/theory.h"
#include "engine/source/message_text.h"
#include "ui/charts/chart_layout.h"
#include "ui/experiment/result_tables.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <utility>

namespace gpss::ui {
namespace {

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

/// Where a point lies along the horizontal axis, if it has a place there.
using Abscissa = std::function<std::optional<double>(int point)>;

ChartSeries seriesOfLine(const Results& results, const QString& measure, const std::vector<int>& points,
                         const Abscissa& across) {
    // A search leaves most points after a run or two, and their intervals are so wide that they would hide
    // the rest.
    const int leastRuns = results.experiment().goal ? 4 : 0;
    ChartSeries series;
    for (const int point : points) {
        Estimate estimate = results.estimate(point, measure);
        if (estimate.count < leastRuns)
            estimate.halfWidth = std::nan("");
        if (const std::optional<double> x = across(point); x && estimate.hasMean())
            append(series, *x, estimate);
    }
    return series;
}

/// The title tells the values that are held, and what is left out.
QString facetTitle(const Experiment& experiment, const QString& title, const ChartLines& lines,
                   const ChartLines::Facet& facet) {
    QStringList parts{title, labelOfValues(experiment, facet.held)};
    parts.removeAll(QString());
    QStringList omissions;
    if (std::cmp_less(lines.names.size(), lines.lineCount))
        omissions << ResultCharts::tr("lines: %1 of %2").arg(lines.names.size()).arg(lines.lineCount);
    if (lines.facets.size() < lines.facetCount)
        omissions << ResultCharts::tr("charts: %1 of %2").arg(lines.facets.size()).arg(lines.facetCount);
    return parts.join("; ") + (omissions.isEmpty() ? QString() : " (" + omissions.join(", ") + ')');
}

/// A chart for each facet, with a series for each line and nothing else.
std::vector<ChartData> chartsOfLines(const Plan& plan, const Results& results, const QString& measure,
                                     const ChartLines& lines, const Abscissa& across) {
    const Experiment& experiment = results.experiment();
    // A facet is too narrow for the meaning of its measure.
    const QString title =
        lines.facets.size() > 1 ? measure : measureTitle(measure, plan.translation().parsed.dialect);
    std::vector<ChartData> charts;
    for (const ChartLines::Facet& facet : lines.facets) {
        ChartData& chart = charts.emplace_back();
        chart.title = facetTitle(experiment, title, lines, facet);
        chart.yTitle = measure;
        for (const std::vector<int>& points : facet.lines) {
            const QString name = lines.names.value(std::ssize(chart.series));
            ChartSeries& series = chart.series.emplace_back(seriesOfLine(results, measure, points, across));
            series.name = name.isEmpty() ? meanName(experiment) : name;
            series.style = lines.isScatter ? ChartSeries::Style::Points : ChartSeries::Style::Markers;
        }
    }
    return charts;
}

/// Rings the landmark in its own facet. If the user holds the factors elsewhere, the first chart shows it.
void addLandmark(std::vector<ChartData>& charts, const Results& results, const QString& measure,
                 const ChartCut& cut, const ChartLines& lines, const Abscissa& across) {
    if (!cut.landmark)
        return;
    const int point = cut.landmark->point;
    const std::optional<double> x = across(point);
    const Estimate estimate = results.estimate(point, measure);
    if (!x || !estimate.hasMean())
        return;
    const std::vector<double> values = results.experiment().valuesAt(point);
    const auto own = std::ranges::find_if(lines.facets, [&](const ChartLines::Facet& facet) {
        return !cut.facet || !facet.held.contains(*cut.facet) ||
               facet.held.at(*cut.facet) == values[*cut.facet];
    });
    charts[own == lines.facets.end() ? 0 : static_cast<std::size_t>(own - lines.facets.begin())]
        .series.push_back({.name = cut.landmark->name,
                           .style = ChartSeries::Style::Ringed,
                           .points = {{*x, estimate.mean}}});
}

/// Facets can be compared by eye only if they have the same axes.
void shareAxes(std::vector<ChartData>& charts) {
    if (charts.size() < 2)
        return;
    ChartData all;
    for (const ChartData& chart : charts)
        all.series.insert(all.series.end(), chart.series.begin(), chart.series.end());
    const QRectF range = layoutOf(all).range;
    for (ChartData& chart : charts) {
        chart.xScale = {.low = range.left(), .high = range.right()};
        chart.yScale = {.low = range.top(), .high = range.bottom()};
    }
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

void addTheory(ChartData& chart, const Plan& plan, const QString& measure, std::size_t factor,
               const ChartLines& lines, const ChartLines::Facet& facet) {
    double highest = 0;
    for (const ChartSeries& series : chart.series)
        for (qsizetype index = 0; index < series.points.size(); ++index)
            highest = std::max({highest, series.points[index].y(), series.high[index]});
    for (std::size_t line = 0; line < facet.lines.size(); ++line) {
        if (facet.lines[line].empty())
            continue;
        ChartSeries theory = theoryAlong(plan, measure, facet.lines[line].front(), factor, 2 * highest);
        if (!theory.points.isEmpty()) {
            theory.name +=
                lines.names.size() > 1 ? "; " + lines.names[static_cast<qsizetype>(line)] : QString();
            chart.series.push_back(std::move(theory));
        }
    }
}

/// Long names would be turned upright, and leave the bars no room. So the factors get letters, as in the
/// textbooks, and the axis has the key.
void abbreviateTerms(ChartData& chart, const Experiment& experiment, const std::vector<Effect>& effects) {
    constexpr qsizetype kLettersAcross = 70;
    constexpr std::size_t kAlphabet = 26;
    const auto fits = [&](const QString& name) {
        return name.size() * chart.categories.size() <= kLettersAcross;
    };
    if (std::ranges::all_of(chart.categories, fits) || experiment.factors.size() > kAlphabet)
        return;
    std::set<QString> keys;
    chart.categories.clear();
    for (const Effect& effect : effects) {
        QString letters;
        for (const std::size_t factor : effect.term) {
            const QString letter(QChar(static_cast<char16_t>(u'A' + factor)));
            letters += letters.endsWith(letter) ? QStringLiteral("²") : letter;
            keys.insert(letter + " = " + experiment.factors[factor].name);
        }
        chart.categories << letters;
    }
    chart.xTitle = QStringList(keys.begin(), keys.end()).join(", ");
}

} // namespace

QString measureTitle(const QString& measure, Dialect dialect) {
    const std::optional<PlainMeasure> plain = plainMeasure(measure, dialect);
    // That V$Cost is the value of a variable tells the reader nothing.
    const bool isExplained = plain && infoOf(plain->attribute).kind != Kind::Variable;
    return isExplained ? measure + " — " + causeOf(meaningOf(infoOf(plain->attribute))) : measure;
}

std::vector<ChartData> factorCharts(const Plan& plan, const Results& results, const QString& measure,
                                    const ChartCut& cut, std::optional<double> limit) {
    const Experiment& experiment = results.experiment();
    const Factor& factor = experiment.factors[cut.factor];
    const Abscissa across = [&](int point) { return std::optional(experiment.valuesAt(point)[cut.factor]); };
    std::set<double> limits;
    if (limit)
        limits.insert(*limit);
    const Objective goal = experiment.goal.value_or(Objective());
    for (const Limit& given : goal.limits)
        if (given.expression == measure)
            limits.insert(given.bound);
    const auto [least, most] = std::ranges::minmax(factor.values);
    const ChartLines lines = linesOfCut(results, measure, cut);
    std::vector<ChartData> charts = chartsOfLines(plan, results, measure, lines, across);
    for (std::size_t facet = 0; facet < charts.size(); ++facet) {
        ChartData& chart = charts[facet];
        chart.xTitle = factor.name;
        // A band would join intervals across the points that a search has skipped.
        for (ChartSeries& series : chart.series)
            series.band = !experiment.goal && !lines.isScatter;
        if (!lines.isScatter)
            addTheory(chart, plan, measure, cut.factor, lines, lines.facets[facet]);
        for (const double bound : limits) {
            chart.series.push_back({.name = ResultCharts::tr("Limit"),
                                    .style = ChartSeries::Style::Dashed,
                                    .points = {{least, bound}, {most, bound}}});
        }
    }
    addLandmark(charts, results, measure, cut, lines, across);
    shareAxes(charts);
    return charts;
}

std::vector<ChartData> measureCharts(const Plan& plan, const Results& results, const QString& measure,
                                     const QString& against, const ChartCut& cut) {
    const Abscissa across = [&](int point) {
        const Estimate estimate = results.estimate(point, against);
        return estimate.hasMean() ? std::optional(estimate.mean) : std::nullopt;
    };
    const ChartLines lines = linesOfCut(results, measure, cut);
    std::vector<ChartData> charts = chartsOfLines(plan, results, measure, lines, across);
    for (ChartData& chart : charts)
        chart.xTitle = measureTitle(against, plan.translation().parsed.dialect);
    addLandmark(charts, results, measure, cut, lines, across);
    shareAxes(charts);
    return charts;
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

ChartData heatMapChart(const Plan& plan, const Results& results, const QString& measure, const ChartCut& cut,
                       std::size_t up) {
    const Experiment& experiment = results.experiment();
    ChartData chart{.title = measureTitle(measure, plan.translation().parsed.dialect),
                    .xTitle = experiment.factors[cut.factor].name,
                    .yTitle = experiment.factors[up].name};
    if (!cut.held.empty())
        chart.title += "; " + labelOfValues(experiment, cut.held);
    std::set<double> columns;
    std::set<double> rows;
    std::map<std::pair<double, double>, double> means;
    for (const int point : results.points()) {
        const std::vector<double> values = experiment.valuesAt(point);
        if (!hasValues(values, cut.held))
            continue;
        columns.insert(values[cut.factor]);
        rows.insert(values[up]);
        if (const Estimate estimate = results.estimate(point, measure); estimate.hasMean())
            means[{values[up], values[cut.factor]}] = estimate.mean;
    }
    // Listed points may each have values of their own, which would make a vast and nearly empty grid.
    constexpr std::size_t kMostCells = 4 * static_cast<std::size_t>(kMaxPoints);
    if (rows.empty() || rows.size() * columns.size() > kMostCells)
        return chart;
    HeatMap map{.name = measure};
    for (const double column : columns)
        map.columns << figureText(column);
    for (const double row : rows) {
        map.rows << figureText(row);
        for (const double column : columns) {
            const auto mean = means.find({row, column});
            map.values << (mean == means.end() ? std::nan("") : mean->second);
        }
    }
    chart.heatMap = std::move(map);
    return chart;
}

ChartData effectsChart(const Experiment& experiment, const EffectTable& effects) {
    constexpr std::size_t kMostBars = 12;
    std::vector<Effect> sorted = effectsBySize(effects);
    ChartData chart{.title = ResultCharts::tr("Effects on %1, by size").arg(effects.measure),
                    .yTitle = ResultCharts::tr("Effect")};
    if (sorted.size() > kMostBars) {
        chart.title = ResultCharts::tr("%1 (the largest %2 of %3)")
                          .arg(chart.title, QString::number(kMostBars), QString::number(sorted.size()));
        sorted.resize(kMostBars);
    }
    ChartSeries bars{
        .name = ResultCharts::tr("Effect, with its %1 % interval").arg(figureText(experiment.confidence))};
    for (const Effect& effect : sorted) {
        bars.points << QPointF(static_cast<double>(chart.categories.size()), effect.size);
        chart.categories << effect.name;
        if (sorted.front().halfWidth) {
            bars.low << effect.size - effect.halfWidth.value_or(0);
            bars.high << effect.size + effect.halfWidth.value_or(0);
        }
    }
    chart.series.push_back(std::move(bars));
    abbreviateTerms(chart, experiment, sorted);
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
