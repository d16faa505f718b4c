#pragma once

// A chart on white, whatever the window's theme.

#include "engine/report/lab_document.h"
#include "ui/charts/chart_data.h"

#include <QRectF>

class QImage;
class QPainter;

namespace gpss::ui {

void printChart(QPainter& painter, const ChartData& chart, const QRectF& area);

/// The chart across a page of the lab report. Its title becomes the caption.
LabPicture labPictureOf(ChartData chart);

/// With a `range`, as Plot::range gives it, only that part is shown.
QImage imageOf(const ChartData& chart, std::optional<QRectF> range = std::nullopt);
QByteArray svgOf(const ChartData& chart, std::optional<QRectF> range = std::nullopt);

} // namespace gpss::ui
