#include "ui/diagram/diagram_export.h"

#include "engine/language/syntax.h"
#include "ui/diagram/layout.h"
#include "ui/diagram/sheet_painter.h"
#include "ui/kit/pdf_pages.h"

#include <QFileInfo>
#include <QImage>
#include <QPainter>

namespace gpss::ui {
namespace {

/// The sheet must outlive the picture.
Printable printableOf(const Sheet& sheet) {
    return {sheet.nodes.empty() ? QSizeF() : sheet.size,
            [&sheet](QPainter& painter) { paintSheet(painter, sheet, QRectF(QPointF(), sheet.size), {}); },
            true};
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

QByteArray svgOf(const Sheet& sheet, const QString& title) {
    return svgOf(printableOf(sheet), title);
}

QImage imageOf(const Sheet& sheet) {
    return imageOf(printableOf(sheet));
}

void printSheet(QPainter& painter, const Sheet& sheet, const QRectF& area, double scale) {
    printPicture(painter, printableOf(sheet), area, scale);
}

QString exportDiagram(const Flowchart& flow, const QString& title, const LayoutOptions& options,
                      const QString& path) {
    const Sheet sheet = layOut(flow, options);
    return exportPicture(printableOf(sheet), title, path, [&] { return pdfOf(flow, title, options); });
}

QString exportDiagram(const ParsedModel& model, const QString& path) {
    return exportDiagram(flowchartOf(model), titleOf(model), {}, path);
}

QString titleOf(const ParsedModel& model) {
    return model.files.empty() ? QString() : QFileInfo(model.files.front().path).completeBaseName();
}

} // namespace gpss::ui
