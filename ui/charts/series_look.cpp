#include "ui/charts/series_look.h"

#include "ui/kit/theme.h"

#include <QPainter>
#include <QPalette>

#include <algorithm>
#include <array>

namespace gpss::ui {
namespace {

constexpr int kMarkerShapes = 8;
constexpr int kRingMarker = kMarkerShapes;

QPen dashedPen(const QColor& colour, double width, const QList<double>& dashes) {
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
    if (!dashes.isEmpty())
        pen.setDashPattern(dashes);
    return pen;
}

SeriesLook barLook(const ChartData& chart, std::size_t index, const QPalette& palette) {
    static constexpr std::array kHatches{Qt::SolidPattern, Qt::BDiagPattern,     Qt::Dense4Pattern,
                                         Qt::HorPattern,   Qt::DiagCrossPattern, Qt::Dense7Pattern,
                                         Qt::FDiagPattern};
    const QColor colour = seriesColour(index, palette);
    const bool isParted = chart.barsTouch && chart.categories.size() <= 60 && chart.series.size() == 1;
    return {QPen(isParted ? palette.color(QPalette::Base) : colour, 1),
            QBrush(colour, kHatches[index % kHatches.size()]), -1, chart.series[index].name};
}

} // namespace

QColor seriesColour(std::size_t index, const QPalette& palette) {
    static constexpr std::array<QRgb, 6> kOnLight{0x1f6fc0, 0xd55e00, 0x00875f, 0xb0508a, 0x8a6d00, 0x555555};
    static constexpr std::array<QRgb, 6> kOnDark{0x6cb4ff, 0xff9d54, 0x3fcfa0, 0xe59ac6, 0xe6cf4f, 0xbbbbbb};
    return {(isDark(palette) ? kOnDark : kOnLight)[index % kOnLight.size()]};
}

std::vector<SeriesLook> looksOf(const ChartData& chart, const QPalette& palette) {
    using Style = ChartSeries::Style;
    // Five kinds of dashes and eight markers give forty different lines.
    static const QList<QList<double>> kOfFigures{
        {}, {7, 2, 1.5, 2}, {1.5, 2}, {11, 3}, {7, 2, 1.5, 2, 1.5, 2}};
    static const QList<QList<double>> kOfReferences{{5, 3}, {14, 4}, {2, 5}};
    const auto measured =
        std::ssize(chart.series) - std::ranges::count(chart.series, Style::Dashed, &ChartSeries::style);
    std::vector<SeriesLook> looks;
    QStringList references;
    int lineCount = 0;
    for (std::size_t index = 0; index < chart.series.size(); ++index) {
        const ChartSeries& series = chart.series[index];
        if (!chart.categories.isEmpty()) {
            looks.push_back(barLook(chart, index, palette));
        } else if (series.style == Style::Ringed) {
            looks.push_back(
                {QPen(palette.color(QPalette::Text), 1, Qt::NoPen), {}, kRingMarker, series.name});
        } else if (series.style == Style::Dashed) {
            // Those whose names differ only after a semicolon look alike, and share an entry in the legend.
            const QString name = series.name.section("; ", 0, 0);
            const bool isNew = !references.contains(name);
            if (isNew)
                references << name;
            const QList<double>& dashes = kOfReferences[references.indexOf(name) % kOfReferences.size()];
            looks.push_back(
                {dashedPen(palette.color(QPalette::Text), 1.3, dashes), {}, -1, isNew ? name : QString()});
        } else {
            QPen pen = dashedPen(seriesColour(index, palette), series.style == Style::Steps ? 1.3 : 1.8,
                                 kOfFigures[lineCount % kOfFigures.size()]);
            if (series.style == Style::Points)
                pen.setStyle(Qt::NoPen);
            const bool isMarked = measured > 1 || series.marksEachPoint();
            looks.push_back({pen, {}, isMarked ? lineCount % kMarkerShapes : -1, series.name});
            ++lineCount;
        }
    }
    return looks;
}

void paintMarker(QPainter& painter, QPointF centre, const SeriesLook& look, const QColor& paper) {
    static const QList<QPolygonF> kCorners{QPolygonF(), QPolygonF{{-3, -3}, {3, -3}, {3, 3}, {-3, 3}},
                                           QPolygonF{{0, -4}, {3.8, 3}, {-3.8, 3}},
                                           QPolygonF{{0, -4.2}, {4.2, 0}, {0, 4.2}, {-4.2, 0}}};
    if (look.marker < 0)
        return;
    if (look.marker == kRingMarker) {
        painter.setPen(QPen(look.pen.color(), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, 7.0, 7.0);
        painter.drawPoint(centre);
        return;
    }
    // Filled and hollow shapes take turns, and each shape comes once in either form.
    const bool isHollow = (look.marker + look.marker / kCorners.size()) % 2 == 1;
    painter.setPen(QPen(look.pen.color(), 1.2));
    painter.setBrush(isHollow ? paper : look.pen.color());
    const QPolygonF& corners = kCorners[look.marker % kCorners.size()];
    if (corners.isEmpty())
        painter.drawEllipse(centre, 2.8, 2.8);
    else
        painter.drawPolygon(corners.translated(centre));
}

} // namespace gpss::ui
