#include "engine/experiment/point_table.h"

#include "engine/experiment/answer.h"
#include "engine/experiment/model_terms.h"
#include "engine/report/csv.h"
#include "engine/source/message_text.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace gpss {
namespace {

MeasureColumn columnFor(const QString& measure) {
    // Results do not tell their dialect, and an attribute means the same in each that can read it.
    std::optional<PlainMeasure> plain;
    for (const Dialect dialect : kDialects)
        plain = plain ? plain : plainMeasure(measure, dialect);
    const auto isOneOf = [&](std::initializer_list<Sna> attributes) {
        return plain && std::ranges::find(attributes, plain->attribute) != attributes.end();
    };
    if (isOneOf({Sna::Fr, Sna::Sr}))
        return {measure, causeOf(say("unit", "share of time")), 0.001};
    if (isOneOf({Sna::Qt, Sna::Qx, Sna::Ft, Sna::St, Sna::Ct}))
        return {measure, causeOf(say("unit", "time units"))};
    if (isOneOf({Sna::Q, Sna::Qa, Sna::Qm, Sna::Ch, Sna::Ca, Sna::Cm, Sna::W}))
        return {measure, causeOf(say("unit", "transactions"))};
    if (isOneOf({Sna::Qc, Sna::Qz, Sna::Fc, Sna::Cc, Sna::N}))
        return {measure, causeOf(say("unit", "entries"))};
    if (isOneOf({Sna::S, Sna::R, Sna::Sa, Sna::Sm}))
        return {measure, causeOf(say("unit", "storage units"))};
    return {measure, QString()};
}

/// Two digits of a typical half-width, or else four of a typical mean.
int decimalsOf(const std::vector<PointRow>& rows, std::size_t column) {
    constexpr int kMostDecimals = 12;
    std::vector<double> halfWidths;
    std::vector<double> fractions;
    for (const PointRow& row : rows) {
        const Estimate& cell = row.cells[column];
        if (cell.halfWidth > 0 && cell.deviation > 0)
            halfWidths.push_back(cell.halfWidth);
        if (cell.mean != std::floor(cell.mean))
            fractions.push_back(std::abs(cell.mean));
    }
    std::vector<double>& sizes = halfWidths.empty() ? fractions : halfWidths;
    if (sizes.empty())
        return 0;
    // The lower quartile serves, since a few overloaded points would hide the digits of all the others.
    const auto typical = sizes.begin() + std::ssize(sizes) / 4;
    std::ranges::nth_element(sizes, typical);
    const double decimals = (halfWidths.empty() ? 3 : 1) - std::floor(std::log10(*typical));
    return static_cast<int>(std::clamp<double>(decimals, 0, kMostDecimals));
}

} // namespace

QString MeasureColumn::heading() const {
    return unit.isEmpty() ? measure : measure + " (" + unit + ')';
}

QString MeasureColumn::textOf(double figure) const {
    const QString text = QString::number(figure, 'f', decimals);
    return text.toDouble() == 0 ? QString::number(0.0, 'f', decimals) : text;
}

PointTable pointTableOf(const Results& results) {
    const Experiment& experiment = results.experiment();
    PointTable table;
    table.factors = experiment.factorNames();
    for (const QString& measure : results.measures())
        table.measures.push_back(columnFor(measure));
    if (experiment.goal)
        table.verdict = verdictOf(results);
    for (const int point : results.points()) {
        PointRow row{point, experiment.valuesAt(point), {}};
        for (const MeasureColumn& column : table.measures) {
            Estimate& cell = row.cells.emplace_back(results.estimate(point, column.measure));
            cell.mean *= column.scale;
            cell.deviation *= column.scale;
            cell.halfWidth *= column.scale;
        }
        row.runs = results.countedRuns(point);
        for (const auto& [index, replication] : results.at(point))
            row.failures += replication.hasFailed() ? 1 : 0;
        table.rows.push_back(std::move(row));
    }
    for (std::size_t column = 0; column < table.measures.size(); ++column)
        table.measures[column].decimals = decimalsOf(table.rows, column);
    return table;
}

QString pointTableCsv(const PointTable& table) {
    const bool hasBest = table.verdict.meetsLimits();
    const std::set<int> rivals(table.verdict.rivals.begin(), table.verdict.rivals.end());
    QStringList headings = table.factors + QStringList{"runs", "failures"};
    for (const MeasureColumn& column : table.measures)
        headings << column.heading() << column.measure + " ±";
    QString text = csvLine(hasBest ? headings << "verdict" : headings);
    for (const PointRow& row : table.rows) {
        QStringList cells;
        for (const double value : row.factors)
            cells << figureText(value);
        cells << QString::number(row.runs) << QString::number(row.failures);
        for (std::size_t column = 0; column < table.measures.size(); ++column) {
            const Estimate& cell = row.cells[column];
            cells << (cell.hasMean() ? table.measures[column].textOf(cell.mean) : QString())
                  << (cell.hasInterval() ? table.measures[column].textOf(cell.halfWidth) : QString());
        }
        if (hasBest)
            cells << (table.verdict.point == row.point
                          ? QString("best")
                          : QString(rivals.contains(row.point) ? "undecided" : ""));
        text += csvLine(cells);
    }
    return text;
}

} // namespace gpss
