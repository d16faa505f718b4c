#pragma once

// Points that the user lists in a spreadsheet: a row of the factors' names, then a row for each point.

#include "engine/experiment/experiment.h"

namespace gpss {

inline constexpr int kMaxListedFactors = 30;

struct ListedPoints {
    QStringList factors;
    std::vector<std::vector<double>> rows; ///< all different
    QStringList notes;                     ///< on what was left out, such as a repeated row
};

// Both throw ExperimentError. `encoding` is that of a file with no byte order mark; UTF-8 by default.
ListedPoints readPoints(const QString& path, const QString& encoding = {});
ListedPoints decodePoints(const QByteArray& bytes, const QString& path, const QString& encoding = {});

/// Makes them the experiment's design. Factors that they do not name stay, unless an earlier list gave them.
void usePoints(Experiment& experiment, const ListedPoints& points);

} // namespace gpss
