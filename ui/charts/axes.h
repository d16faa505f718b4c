#pragma once

#include <QStringList>

class QBarCategoryAxis;
class QCategoryAxis;
class QValueAxis;

namespace gpss::ui {

/// A category's name is cut to this many letters.
inline constexpr qsizetype kLongestLabel = 20;

/// Escapes a text, because Qt Charts reads every text as HTML.
QString asChartText(const QString& text);

/// An axis ignores a category whose name it already has, so repeated names are made distinct with zero-width
/// characters. Only every `stride`th name is written.
QStringList distinctLabels(const QStringList& categories, qsizetype stride = 1);

/// A step between ticks: 1, 2 or 5 times a power of ten, and no less than `least`.
double roundStep(double least);

/// Gives the axis at most `tickCount` ticks, at round values.
void fitValueAxis(QValueAxis& axis, double low, double high, double tickCount, bool isWhole);

/// `low` and `high` count the powers of ten from `firstPower`. The ticks stand at round figures.
void fitLogarithmicAxis(QCategoryAxis& axis, double low, double high, int firstPower, double tickCount);

/// Category n stands at coordinate n. `crowding` is the width of one label, measured in categories.
void fitCategoryAxis(QBarCategoryAxis& axis, const QStringList& categories, double low, double high,
                     double crowding);

} // namespace gpss::ui
