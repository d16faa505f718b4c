#pragma once

// An experiment's results as rows of cells, for the window and for the lab report.

#include "engine/experiment/effects.h"
#include "engine/experiment/plan.h"
#include "engine/experiment/point_table.h"
#include "engine/report/data_table.h"

#include <memory>

namespace gpss::ui {

/// The measure that is shown first: the user's first one or, of the standard measures, a wait.
QString leadingMeasure(const Results& results);

/// The point of a sweep with the lowest mean, or the highest. A point with an abnormal stop is never chosen.
std::optional<int> extremePoint(const Results& results, const QString& measure, bool isHighest);

/// A row for each point, and a column for each measure. A search lists its best point first, then those that
/// could not be told from it, and then the rest by the goal.
class PointRows {
public:
    /// The plan must outlive the rows. If `measures` is not empty, only those have a column.
    PointRows(const Plan& plan, const Results& results, const QStringList& measures = {});

    [[nodiscard]] QStringList headings() const;
    [[nodiscard]] int count() const { return static_cast<int>(table_.rows.size()); }
    [[nodiscard]] DataRow cellsOf(int row) const;
    [[nodiscard]] int pointOf(int row) const { return table_.rows.at(static_cast<std::size_t>(row)).point; }
    /// The rows of the best point of a search, or of the lowest and highest points of a sweep.
    [[nodiscard]] QList<int> markedRows() const;

private:
    const Plan* plan_;
    PointTable table_;
    std::vector<std::size_t> shown_; ///< of the table's measures
    std::set<std::size_t> withTheory_;
    std::map<int, QString> verdicts_; ///< by point
    std::set<int> marked_;            ///< points
    bool hasFailures_;

    void rankSearch(const Results& results);
    void markExtremes(const Results& results);
};

/// The number of values, the mean, the deviation, and the ends of the interval.
DataRow estimateCells(const Estimate& estimate);

/// Whether the experiment passes checkHasEffects().
bool hasEffects(const Experiment& experiment);
/// The effects with their intervals and aliases, and the analysis of variance.
DataTable varianceTable(const EffectTable& effects);

} // namespace gpss::ui
