#pragma once

// Series differ in their dashes, markers or hatching as well as in colour, so that a chart can be read in
// black and white.

#include "ui/charts/chart_data.h"

#include <QBrush>
#include <QPen>

class QPainter;
class QPalette;

namespace gpss::ui {

/// Chosen to stay apart for the colour-blind.
QColor seriesColour(std::size_t index, const QPalette& palette);

struct SeriesLook {
    QPen pen;           ///< of the line, or around the bars
    QBrush brush;       ///< of the bars
    int marker = -1;    ///< the number of its shape; -1 if it has none
    QString legendName; ///< empty if another series' entry in the legend stands for it
};

/// One for each of the chart's series.
std::vector<SeriesLook> looksOf(const ChartData& chart, const QPalette& palette);

/// A hollow marker is filled with `paper`.
void paintMarker(QPainter& painter, QPointF centre, const SeriesLook& look, const QColor& paper);

} // namespace gpss::ui
