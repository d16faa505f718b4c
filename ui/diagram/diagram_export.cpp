#include "ui/diagram/diagram_export.h"

#include "engine/language/syntax.h"
#include "ui/diagram/layout.h"
#include "ui/diagram/sheet_painter.h"
#include "ui/kit/pdf_pages.h"
#include "ui/kit/saving.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QImage>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

struct DiagramFiles {
    Q_DECLARE_TR_FUNCTIONS(DiagramFiles)
};

/// Below this, the letters of an image cannot be read.
constexpr double kSmallestImageScale = 0.6;

double imageScaleOf(const Sheet& sheet) {
    constexpr double kMostPixels = 60e6;
    constexpr double kLongestSide = 32000;
    const QSizeF size = sheet.size;
    return std::min({2.0, std::sqrt(kMostPixels / (size.width() * size.height())),
                     kLongestSide / std::max(size.width(), size.height())});
}

QByteArray pdfOf(const Flowchart& flow, const QString& title, const LayoutOptions& options) {
    const QSizeF whole = layOut(flow, options).size;
    const bool lies = whole.width() > 1.2 * whole.height() && whole.height() * kSmallestPrintScale < 600 &&
                      whole.width() * kSmallestPrintScale > 660;
    PdfPages pages(title, lies ? QPageLayout::Landscape : QPageLayout::Portrait);
    const std::vector<Sheet> sheets = layOutPages(flow, pages.area().size() / kSmallestPrintScale, options);
    for (const Sheet& sheet : sheets) {
        pages.startPage();
        printSheet(pages.painter(), sheet, pages.area(), sheets.size() == 1 ? 1 : kSmallestPrintScale);
    }
    return pages.finish();
}

} // namespace

bool isDiagramFileName(const QString& path) {
    return QStringList{"svg", "png", "pdf"}.contains(formatOf(path));
}

QByteArray svgOf(const Sheet& sheet, const QString& title) {
    return drawSvg(sheet.size, title, [&sheet](QPainter& painter) {
        const QRectF area(QPointF(), sheet.size);
        painter.fillRect(area, Qt::white);
        paintSheet(painter, sheet, area, {});
    });
}

QImage imageOf(const Sheet& sheet) {
    if (sheet.nodes.empty())
        return {};
    const double scale = imageScaleOf(sheet);
    QImage image((sheet.size * scale).toSize(), QImage::Format_RGB32);
    if (image.isNull())
        return image;
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    paintSheet(painter, sheet, QRectF(QPointF(), sheet.size), {});
    painter.end();
    const int dotsPerMeter = qRound(scale * 96 / 0.0254);
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
    return std::move(image).convertToFormat(QImage::Format_Grayscale8);
}

void printSheet(QPainter& painter, const Sheet& sheet, const QRectF& area, double scale) {
    scale = std::min({scale, area.width() / sheet.size.width(), area.height() / sheet.size.height()});
    painter.save();
    painter.translate(area.center().x() - sheet.size.width() * scale / 2, area.top());
    painter.scale(scale, scale);
    paintSheet(painter, sheet, QRectF(QPointF(), sheet.size), {});
    painter.restore();
}

QString exportDiagram(const Flowchart& flow, const QString& title, const LayoutOptions& options,
                      const QString& path) {
    if (!isDiagramFileName(path))
        return DiagramFiles::tr("The name of a diagram's file must end in .svg, .png or .pdf.");
    if (flow.empty())
        return DiagramFiles::tr("The model has no blocks to draw.");
    if (formatOf(path) == "pdf")
        return writeFile(path, pdfOf(flow, title, options));
    const Sheet sheet = layOut(flow, options);
    if (formatOf(path) == "svg")
        return writeFile(path, svgOf(sheet, title));
    const QImage image = imageScaleOf(sheet) < kSmallestImageScale ? QImage() : imageOf(sheet);
    if (image.isNull())
        return DiagramFiles::tr("The diagram is too large for one image. Export it as PDF or SVG.");
    return writeFile(path, pngOf(image));
}

QString exportDiagram(const ParsedModel& model, const QString& path) {
    return exportDiagram(flowchartOf(model), titleOf(model), {}, path);
}

QString titleOf(const ParsedModel& model) {
    return model.files.empty() ? QString() : QFileInfo(model.files.front().path).completeBaseName();
}

} // namespace gpss::ui
