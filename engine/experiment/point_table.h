#pragma once

// Results as people read them: a row for each point, and a column for each factor and measure.

#include "engine/experiment/results.h"
#include "engine/experiment/verdict.h"

namespace gpss {

struct MeasureColumn {
    QString measure;
    QString unit;     ///< in the user's language; empty if it is not known
    double scale = 1; ///< by which the cells have been multiplied: 0.001 makes a utilisation a fraction
    int decimals = 0; ///< as many as the intervals justify

    /// The measure, with its unit if it has one.
    [[nodiscard]] QString heading() const;
    /// A mean or a half-width of this column.
    [[nodiscard]] QString textOf(double figure) const;
};

struct PointRow {
    int point = 0;
    std::vector<double> factors;
    std::vector<Estimate> cells; ///< one for each of the measures' columns
    int runs = 0;
    int failures = 0;
};

struct PointTable {
    QStringList factors;
    std::vector<MeasureColumn> measures;
    std::vector<PointRow> rows; ///< in the order of Results::points()
    SearchVerdict verdict;      ///< empty unless the experiment is a search
};

PointTable pointTableOf(const Results& results);
/// The factors, `runs` and `failures`, each measure and its half-width, then `verdict` if a row is the best.
QString pointTableCsv(const PointTable& table);

} // namespace gpss
