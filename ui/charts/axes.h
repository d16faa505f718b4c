#pragma once

#include <QStringList>

class QBarCategoryAxis;
class QValueAxis;

namespace gpss::ui {

/// A category's name is cut to this many letters.
inline constexpr qsizetype kLongestLabel = 20;

/// Qt Charts reads every text as markup.
QString asChartText(const QString& text);

/// An axis drops a category that it already has, so equal ones get marks of no width. Only each
/// `stride`th is written.
QStringList distinctLabels(const QStringList& categories, qsizetype stride = 1);

/// A step between ticks: 1, 2 or 5 times a power of ten, and no less than `least`.
double roundStep(double least);

/// Gives the axis at most `tickCount` ticks, at round values.
void fitValueAxis(QValueAxis& axis, double low, double high, double tickCount, bool isWhole);

/// Category n is at n. `crowding` is how many categories' room one label takes.
void fitCategoryAxis(QBarCategoryAxis& axis, const QStringList& categories, double low, double high,
                     double crowding);

} // namespace gpss::ui
