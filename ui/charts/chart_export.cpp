#include "ui/charts/chart_export.h"

#include "ui/charts/plot.h"
#include "ui/kit/fonts.h"
#include "ui/kit/saving.h"
#include "ui/kit/theme.h"

#include <QCoreApplication>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QPainter>

#include <utility>

namespace gpss::ui {
namespace {

constexpr QSize kExportedChartSize(720, 420);

void renderChart(QPainter& painter, const ChartData& chart, const QRectF& area, std::optional<QRectF> range) {

    QGraphicsScene scene;
    auto* plot = new Plot;
    scene.addItem(plot);
    plot->resize(area.size());
    plot->setLook(paperPalette(), pictureFont());
    plot->setContent(chart);
    plot->zoomTo(range);
    // The first pass places the labels, and the second makes room for them.
    for (int pass = 0; pass < 2; ++pass) {
        plot->layout()->invalidate();
        plot->layout()->activate();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    scene.render(&painter, area, QRectF(QPointF(), area.size()));
    painter.restore();
}

} // namespace

void printChart(QPainter& painter, const ChartData& chart, const QRectF& area) {
    renderChart(painter, chart, area, std::nullopt);
}

LabPicture labPictureOf(ChartData chart) {
    constexpr QSizeF kSize(kLabTextWidth, 330);
    const QString caption = std::exchange(chart.title, {});
    return {caption, kSize, [kSize, untitled = std::move(chart)](QPainter& painter) {
                printChart(painter, untitled, {QPointF(), kSize});
            }};
}

QImage imageOf(const ChartData& chart, std::optional<QRectF> range) {
    constexpr int kScale = 2;
    QImage image(kExportedChartSize * kScale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(kScale, kScale);
    renderChart(painter, chart, QRectF(QPointF(), kExportedChartSize), range);
    painter.end();
    const int dotsPerMeter = qRound(kScale * 96 / 0.0254);
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
    return image;
}

QByteArray svgOf(const ChartData& chart, std::optional<QRectF> range) {
    return drawSvg(kExportedChartSize, chart.title, [&](QPainter& painter) {
        renderChart(painter, chart, QRectF(QPointF(), kExportedChartSize), range);
    });
}

} // namespace gpss::ui
