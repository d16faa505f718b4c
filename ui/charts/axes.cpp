#include "ui/charts/axes.h"

#include <QBarCategoryAxis>
#include <QSet>
#include <QValueAxis>

#include <algorithm>
#include <cmath>

namespace gpss::ui {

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
    axis.setTickInterval(step);
    axis.setTickType(QValueAxis::TicksDynamic);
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
