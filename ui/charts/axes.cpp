#include "ui/charts/axes.h"

#include "engine/source/number_text.h"

#include <QBarCategoryAxis>
#include <QCategoryAxis>
#include <QSet>
#include <QValueAxis>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

/// At most about `count` round figures from 10 to the power `low` up to 10 to the power `high`.
QList<double> logarithmicTicks(double low, double high, double count) {
    QList<double> ticks;
    const double powers = high - low;
    if (powers < 0.8) {
        // Less than a power of ten is nearly linear, and may hold no round figure of the other kinds.
        const double least = std::pow(10.0, low);
        const double most = std::pow(10.0, high);
        const double step = roundStep((most - least) / std::max(count * 0.6, 2.0));
        for (int tick = 0; tick <= count + 2; ++tick)
            ticks << (std::ceil(least / step) + tick) * step;
        return ticks;
    }
    const int stride = static_cast<int>(std::ceil(powers / count));
    const QList<double> factors = 3.4 * powers <= count ? QList<double>{1, 2, 5} : QList<double>{1};
    for (int power = static_cast<int>(std::floor(low / stride)) * stride; power <= high + 1e-9;
         power += stride) {
        for (const double factor : factors)
            ticks << factor * std::pow(10.0, power);
    }
    return ticks;
}

} // namespace

double roundStep(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0})
        if (factor * power >= least)
            return factor * power;
    return 10 * power;
}

QString asChartText(const QString& text) {
    return text.toHtmlEscaped();
}

QStringList distinctLabels(const QStringList& categories, qsizetype stride) {

    QStringList labels;
    QSet<QString> used;
    for (const QString& category : categories) {
        QString label =
            asChartText(category.size() > kLongestLabel ? category.left(kLongestLabel - 1) + u'…' : category);
        if (labels.size() % stride != 0)
            label.clear();
        if (label.isEmpty() || used.contains(label))
            label +=
                QString::number(labels.size(), 2).replace(u'0', QChar(0x200B)).replace(u'1', QChar(0x2060));
        used.insert(label);
        labels.append(label);
    }
    return labels;
}

void fitValueAxis(QValueAxis& axis, double low, double high, double tickCount, bool isWhole) {
    const double step =
        std::max(roundStep((high - low) / std::max(tickCount, 2.0)), isWhole && high - low >= 1 ? 1.0 : 0.0);
    const int decimals = std::max(0, static_cast<int>(-std::floor(std::log10(step) + 1e-9)));
    const bool isExtreme = std::max(std::abs(low), std::abs(high)) >= 1e10 || decimals > 8;
    // The ticks are fixed while the range changes, so that the old interval is never applied to the new
    // range.
    if (axis.tickInterval() != step)
        axis.setTickType(QValueAxis::TicksFixed);
    axis.setRange(low, high);
    axis.setLabelFormat(isExtreme ? QStringLiteral("%.6g") : QStringLiteral("%.%1f").arg(decimals));
    // Qt finds the ticks by adding steps, and rounding could leave the one at 0 to be printed as -0.0.
    axis.setTickAnchor(low < 0 && high > 0 && !isExtreme ? step * 1e-13 : 0);
    axis.setTickInterval(step);
    axis.setTickType(QValueAxis::TicksDynamic);
}

void fitLogarithmicAxis(QCategoryAxis& axis, double low, double high, int firstPower, double tickCount) {
    constexpr double kSlack = 1e-9;
    QStringList labels;
    QList<double> places;
    for (const double tick :
         logarithmicTicks(low + firstPower, high + firstPower, std::max(tickCount, 3.0))) {
        const double place = std::log10(tick) - firstPower;
        if (place >= low - kSlack && place <= high + kSlack && !labels.contains(figureText(tick, 7))) {
            labels << figureText(tick, 7);
            places << std::clamp(place, low, high);
        }
    }
    axis.setRange(low, high);
    if (labels == axis.categoriesLabels() &&
        (labels.isEmpty() || axis.endValue(labels.last()) == places.last()))
        return;
    for (const QString& old : axis.categoriesLabels())
        axis.remove(old);
    axis.setStartValue(low - 1);
    for (qsizetype tick = 0; tick < labels.size(); ++tick)
        axis.append(labels[tick], places[tick]);
}

void fitCategoryAxis(QBarCategoryAxis& axis, const QStringList& categories, double low, double high,
                     double crowding) {
    const QStringList labels =
        distinctLabels(categories, static_cast<qsizetype>(std::ceil(std::clamp(crowding, 1.0, 1e6))));
    if (labels != axis.categories())
        axis.setCategories(labels);
    axis.setRange(axis.at(qRound(low + 0.5)), axis.at(qRound(high - 0.5)));
}

} // namespace gpss::ui
