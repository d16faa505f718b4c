#include "ui/experiment/chart_cut.h"

#include "engine/experiment/answer.h"
#include "ui/experiment/result_tables.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

/// More lines than this cannot be told apart. A facet is small, and takes half as many.
constexpr std::size_t kMostLines = 8;

struct CutWords {
    Q_DECLARE_TR_FUNCTIONS(ChartCut)
};

using FactorValues = std::map<std::size_t, double>;

/// The lowest and the highest mean among the points of a line or a facet.
struct MeanRange {
    double low = INFINITY;
    double high = -INFINITY;
};

/// A search keeps the groups that come nearest to its goal. A sweep keeps those with the lowest and the
/// highest point, and an even sample between them.
std::set<FactorValues> keptGroups(const Experiment& experiment,
                                  const std::map<FactorValues, MeanRange>& groups, std::size_t most,
                                  const std::optional<FactorValues>& landmark) {
    std::vector<FactorValues> ranked;
    ranked.reserve(groups.size());
    for (const auto& group : groups)
        ranked.push_back(group.first);
    if (ranked.size() <= most)
        return {ranked.begin(), ranked.end()};
    const bool isMaximum = experiment.goal && experiment.goal->isMaximum;
    std::ranges::stable_sort(ranked, {}, [&](const FactorValues& key) {
        return isMaximum ? -groups.at(key).high : groups.at(key).low;
    });
    std::set<FactorValues> kept;
    if (landmark && groups.contains(*landmark))
        kept.insert(*landmark);
    if (!experiment.goal) {
        kept.insert(
            std::ranges::max_element(groups, {}, [](const auto& group) { return group.second.high; })->first);
        for (std::size_t index = 0; index + 1 < most && kept.size() < most; ++index)
            kept.insert(ranked[index * ranked.size() / (most - 1)]);
    }
    for (std::size_t index = 0; kept.size() < most; ++index)
        kept.insert(ranked[index]);
    return kept;
}

struct PlacedPoint {
    int point = 0;
    double x = 0;
    FactorValues line = {};
    FactorValues facet = {};
};

PlacedPoint placeInCut(const ChartCut& cut, int point, const std::vector<double>& values) {
    PlacedPoint placed{point, values.at(cut.factor)};
    for (std::size_t factor = 0; factor < values.size(); ++factor) {
        if (factor != cut.factor && !cut.held.contains(factor))
            (factor == cut.facet ? placed.facet : placed.line).emplace(factor, values[factor]);
    }
    return placed;
}

} // namespace

std::optional<Landmark> landmarkOf(const Results& results, const QString& measure, bool isHighest) {
    const Experiment& experiment = results.experiment();
    std::optional<int> point;
    QString name;
    if (experiment.goal) {
        const SearchVerdict verdict = verdictOf(results);
        point = verdict.point;
        name = verdict.meetsLimits() ? CutWords::tr("Best point: %1") : CutWords::tr("Nearest point: %1");
    } else if (experiment.factors.size() > 1) {
        point = extremePoint(results, measure, isHighest);
        name = isHighest ? CutWords::tr("Highest point: %1") : CutWords::tr("Lowest point: %1");
    }
    if (!point)
        return {};
    return Landmark{*point, name.arg(experiment.labelOf(*point))};
}

bool isHeldAtFirst(const Experiment& experiment, std::size_t factor, std::size_t along) {
    // In the other designs, few points share the values of the factors that would be held.
    if (experiment.design.type != Design::Type::Full)
        return false;
    if (experiment.goal)
        return true;
    std::size_t lines = 1;
    for (std::size_t earlier = 0; earlier < factor; ++earlier)
        lines *= earlier == along ? 1 : experiment.factors[earlier].values.size();
    return lines > 1 && lines * experiment.factors[factor].values.size() > kMostLines;
}

std::size_t longestFactor(const Experiment& experiment) {
    const auto longest = std::ranges::max_element(experiment.factors, {},
                                                  [](const Factor& factor) { return factor.values.size(); });
    return static_cast<std::size_t>(longest - experiment.factors.begin());
}

QString labelOfValues(const Experiment& experiment, const std::map<std::size_t, double>& values) {
    QStringList parts;
    for (const auto& [factor, value] : values)
        parts << experiment.factors[factor].name + '=' + figureText(value);
    return parts.join(", ");
}

bool hasValues(const std::vector<double>& point, const std::map<std::size_t, double>& values) {
    return std::ranges::all_of(values, [&](const auto& value) { return point[value.first] == value.second; });
}

ChartLines linesOfCut(const Results& results, const QString& measure, const ChartCut& cut) {
    const Experiment& experiment = results.experiment();
    std::vector<PlacedPoint> points;
    std::map<FactorValues, MeanRange> lines;
    std::map<FactorValues, MeanRange> facets;
    std::set<std::pair<FactorValues, FactorValues>> curves;
    for (const int point : results.points()) {
        const std::vector<double> values = experiment.valuesAt(point);
        if (!hasValues(values, cut.held))
            continue;
        const PlacedPoint& placed = points.emplace_back(placeInCut(cut, point, values));
        curves.emplace(placed.facet, placed.line);
        const Estimate estimate = results.estimate(point, measure);
        for (MeanRange* range : {&lines[placed.line], &facets[placed.facet]}) {
            if (estimate.hasMean())
                *range = {std::min(range->low, estimate.mean), std::max(range->high, estimate.mean)};
        }
    }
    ChartLines found;
    found.isScatter = lines.size() > 1 && curves.size() == points.size();
    if (found.isScatter) {
        lines = {{FactorValues(), MeanRange()}};
        for (PlacedPoint& placed : points)
            placed.line.clear();
    }
    found.lineCount = lines.size();
    found.facetCount = facets.size();

    std::optional<FactorValues> markedLine;
    std::optional<FactorValues> markedFacet;
    if (cut.landmark) {
        const PlacedPoint marked =
            placeInCut(cut, cut.landmark->point, experiment.valuesAt(cut.landmark->point));
        markedLine = marked.line;
        markedFacet = marked.facet;
    }
    const std::set<FactorValues> keptLines =
        keptGroups(experiment, lines, cut.facet ? kMostLines / 2 : kMostLines, markedLine);
    const std::set<FactorValues> keptFacets = keptGroups(experiment, facets, kMostFacets, markedFacet);
    for (const FactorValues& line : keptLines)
        found.names << labelOfValues(experiment, line);
    for (FactorValues held : keptFacets) {
        held.insert(cut.held.begin(), cut.held.end());
        found.facets.push_back({held, std::vector<std::vector<int>>(keptLines.size())});
    }
    // With no point to show, there is still a chart for the landmark.
    if (found.facets.empty())
        found.facets.push_back({cut.held, {}});
    std::ranges::stable_sort(points, {}, &PlacedPoint::x);
    for (const PlacedPoint& placed : points) {
        const auto line = keptLines.find(placed.line);
        const auto facet = keptFacets.find(placed.facet);
        if (line != keptLines.end() && facet != keptFacets.end()) {
            found.facets[static_cast<std::size_t>(std::distance(keptFacets.begin(), facet))]
                .lines[static_cast<std::size_t>(std::distance(keptLines.begin(), line))]
                .push_back(placed.point);
        }
    }
    return found;
}

} // namespace gpss::ui
