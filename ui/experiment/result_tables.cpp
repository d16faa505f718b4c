#include "ui/experiment/result_tables.h"

#include "engine/experiment/theory.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace gpss::ui {
namespace {

struct ResultTables {
    Q_DECLARE_TR_FUNCTIONS(ResultTables)
};

DataCell roundedCell(std::optional<double> value) {
    return value ? figureCell(*value, roundedText(*value)) : DataCell();
}

DataCell countCell(int count) {
    return figureCell(count, QString::number(count));
}

DataCell chanceCell(std::optional<double> chance) {
    constexpr double kLeastShown = 0.0001;
    if (!chance)
        return {};
    return figureCell(*chance, *chance < kLeastShown ? "<" + QString::number(kLeastShown, 'f', 4)
                                                     : QString::number(*chance, 'f', 4));
}

DataRow varianceRow(const QString& source, const Variation& variation) {
    return {DataCell{source},
            DataCell(),
            DataCell(),
            countCell(variation.freedom),
            roundedCell(variation.squares),
            roundedCell(variation.meanSquare()),
            roundedCell(variation.ratio),
            chanceCell(variation.chance)};
}

bool breaksALimit(const Results& results, int point) {
    return std::ranges::any_of(results.experiment().goal->limits, [&](const Limit& limit) {
        const Estimate estimate = results.estimate(point, limit.expression);
        const double excess = limit.isUpper ? estimate.mean - limit.bound : limit.bound - estimate.mean;
        return estimate.hasMean() && (excess > 0 || (limit.isStrict && excess == 0));
    });
}

} // namespace

QString leadingMeasure(const Results& results) {
    const QStringList measures = results.measures();
    // Of the standard measures, a wait is the one that most assignments ask about.
    const qsizetype wait =
        results.experiment().measures.isEmpty() ? measures.indexOf(QRegularExpression("QT.*")) : 0;
    return measures.value(std::max<qsizetype>(0, wait));
}

std::optional<int> extremePoint(const Results& results, const QString& measure, bool isHighest) {
    std::optional<int> extreme;
    double least = 0;
    for (const int point : results.points()) {
        if (std::ranges::any_of(results.at(point), [](const auto& run) { return run.second.hasFailed(); }))
            continue;
        const Estimate estimate = results.estimate(point, measure);
        const double cost = isHighest ? -estimate.mean : estimate.mean;
        if (estimate.hasMean() && (!extreme || cost < least)) {
            extreme = point;
            least = cost;
        }
    }
    return extreme;
}

PointRows::PointRows(const Plan& plan, const Results& results, const QStringList& measures)
    : plan_(&plan), table_(pointTableOf(results)), hasFailures_(results.failureCount() > 0) {
    if (results.experiment().goal)
        rankSearch(results);
    else
        markExtremes(results);
    for (std::size_t column = 0; column < table_.measures.size(); ++column) {
        const QString& measure = table_.measures[column].measure;
        if (!measures.isEmpty() && !measures.contains(measure))
            continue;
        shown_.push_back(column);
        // The theory reads the model again for each point, so a few rows decide whether it has a column.
        constexpr std::size_t kProbes = 8;
        for (std::size_t probe = 0; probe <= kProbes && !table_.rows.empty(); ++probe) {
            if (theoreticalValue(plan, table_.rows[(table_.rows.size() - 1) * probe / kProbes].factors,
                                 measure)) {
                withTheory_.insert(column);
                break;
            }
        }
    }
}

void PointRows::rankSearch(const Results& results) {
    const SearchVerdict& verdict = table_.verdict;
    for (const int rival : verdict.rivals)
        verdicts_[rival] = ResultTables::tr("undecided");
    if (verdict.point) {
        verdicts_[*verdict.point] =
            verdict.meetsLimits() ? ResultTables::tr("best") : ResultTables::tr("nearest to the limits");
        marked_.insert(*verdict.point);
    }
    // A point that breaks a limit is often the cheapest, and must not pass for a runner-up.
    std::set<int> broken;
    for (const PointRow& row : table_.rows) {
        if (!verdicts_.contains(row.point) && breaksALimit(results, row.point)) {
            broken.insert(row.point);
            verdicts_[row.point] = ResultTables::tr("breaks a limit");
        }
    }
    // The plan puts the goal first among the measures.
    const double sign = results.experiment().goal->isMaximum ? -1 : 1;
    std::ranges::stable_sort(table_.rows, {}, [&](const PointRow& row) {
        const Estimate& goal = row.cells.front();
        return std::tuple(!marked_.contains(row.point), broken.contains(row.point),
                          !verdicts_.contains(row.point), row.failures > 0 || !goal.hasMean(),
                          sign * goal.mean);
    });
}

void PointRows::markExtremes(const Results& results) {
    const QString measure = leadingMeasure(results);
    if (table_.rows.size() < 3 || measure.isEmpty())
        return;
    const std::optional<int> lowest = extremePoint(results, measure, false);
    const std::optional<int> highest = extremePoint(results, measure, true);
    if (lowest == highest)
        return;
    verdicts_[*lowest] = ResultTables::tr("lowest %1").arg(measure);
    verdicts_[*highest] = ResultTables::tr("highest %1").arg(measure);
    marked_ = {*lowest, *highest};
}

QStringList PointRows::headings() const {
    QStringList all = table_.factors;
    if (!verdicts_.empty())
        all << ResultTables::tr("Verdict");
    for (const std::size_t column : shown_) {
        all << table_.measures[column].heading() << QStringLiteral("±");
        if (withTheory_.contains(column))
            all << ResultTables::tr("Steady-state theory");
    }
    all << ResultTables::tr("Replications");
    if (hasFailures_)
        all << ResultTables::tr("Stopped");
    return all;
}

DataRow PointRows::cellsOf(int row) const {
    const PointRow& given = table_.rows.at(static_cast<std::size_t>(row));
    DataRow cells;
    for (const double value : given.factors)
        cells.push_back(figureCell(value, figureText(value)));
    if (!verdicts_.empty())
        cells.push_back({verdicts_.contains(given.point) ? verdicts_.at(given.point) : QString()});
    for (const std::size_t index : shown_) {
        const MeasureColumn& column = table_.measures[index];
        const auto add = [&](bool isKnown, double value) {
            cells.push_back(isKnown ? figureCell(value, column.textOf(value)) : DataCell());
        };
        const Estimate& estimate = given.cells[index];
        add(estimate.hasMean(), estimate.mean);
        add(estimate.hasInterval(), estimate.halfWidth);
        if (withTheory_.contains(index)) {
            const auto theory = theoreticalValue(*plan_, given.factors, column.measure);
            add(theory.has_value(), theory ? theory->value * column.scale : 0);
        }
    }
    cells.push_back(countCell(given.runs));
    if (hasFailures_)
        cells.push_back(countCell(given.failures));
    return cells;
}

QList<int> PointRows::markedRows() const {
    QList<int> rows;
    for (int row = 0; row < count(); ++row)
        if (marked_.contains(pointOf(row)))
            rows << row;
    return rows;
}

DataRow estimateCells(const Estimate& estimate) {
    const auto cell = [](bool isKnown, double value) { return isKnown ? roundedCell(value) : DataCell(); };
    return {countCell(estimate.count), cell(estimate.hasMean(), estimate.mean),
            cell(estimate.hasInterval(), estimate.deviation), cell(estimate.hasInterval(), estimate.low()),
            cell(estimate.hasInterval(), estimate.high())};
}

bool hasEffects(const Experiment& experiment) {
    try {
        checkHasEffects(experiment);
    } catch (const ExperimentError&) {
        return false;
    }
    return true;
}

DataTable varianceTable(const EffectTable& effects) {
    DataTable table{ResultTables::tr("Effects on %1, and the analysis of variance").arg(effects.measure),
                    {ResultTables::tr("Source of variation"), ResultTables::tr("Effect"), QStringLiteral("±"),
                     ResultTables::tr("Deg. of freedom"), ResultTables::tr("Sum of squares"),
                     ResultTables::tr("Mean square"), "F", "p"}};
    if (effects.effects.empty())
        return table;
    const bool hasAliases =
        std::ranges::any_of(effects.effects, [](const Effect& effect) { return !effect.aliases.isEmpty(); });
    if (hasAliases)
        table.headings << ResultTables::tr("Aliased with");
    for (const Effect& effect : effectsBySize(effects)) {
        DataRow& row = table.rows.emplace_back(varianceRow(effect.name, effect.variation));
        row[1] = roundedCell(effect.size);
        row[2] = roundedCell(effect.halfWidth);
        row.push_back({effect.aliases.join(", ")});
    }
    if (effects.lackOfFit.freedom > 0)
        table.rows.push_back(varianceRow(ResultTables::tr("Lack of fit"), effects.lackOfFit));
    if (effects.error.freedom > 0)
        table.rows.push_back(varianceRow(ResultTables::tr("Residual error"), effects.error));
    // The total has no mean square.
    table.rows.emplace_back(varianceRow(ResultTables::tr("Total"), effects.total)).resize(5);
    for (DataRow& row : table.rows)
        row.resize(static_cast<std::size_t>(table.headings.size()));
    return table;
}

} // namespace gpss::ui
