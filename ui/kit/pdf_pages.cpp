#include "ui/kit/pdf_pages.h"

#include <QPainterPath>
#include <QTextDocument>

namespace gpss::ui {
namespace {

constexpr int kUnitsInInch = 96;
constexpr double kFootHeight = 28;

void setUp(QPdfWriter& writer, const QString& title, QPageLayout::Orientation orientation,
           const QMarginsF& margins) {
    writer.setTitle(title);
    writer.setCreator("GPSS Workbench");
    writer.setPageLayout(
        QPageLayout(QPageSize(QPageSize::A4), orientation, margins, QPageLayout::Millimeter));
}

} // namespace

void printHtml(const QString& html, QPagedPaintDevice& device) {
    QTextDocument document;
    QFont font;
    font.setPointSize(10);
    document.setDefaultFont(font);
    document.setHtml(html);
    document.print(&device);
}

QByteArray pdfOfHtml(const QString& html, const QString& title, QPageLayout::Orientation orientation) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    setUp(writer, title, orientation, {}); // QTextDocument adds margins of its own.
    printHtml(html, writer);
    return buffer.data();
}

PdfPages::PdfPages(const QString& title, QPageLayout::Orientation orientation, const QMarginsF& margins)
    : title_(title) {
    buffer_.open(QIODevice::WriteOnly);
    writer_.setResolution(kUnitsInInch);
    setUp(writer_, title, orientation, margins);
    painter_.begin(&writer_);
}

PdfPages::PdfPages(QPagedPaintDevice& printer, QString title, const QMarginsF& margins)
    : device_(&printer), title_(std::move(title)) {
    printer.setPageMargins(margins, QPageLayout::Millimeter);
    if (painter_.begin(&printer))
        painter_.scale(printer.logicalDpiX() / double{kUnitsInInch},
                       printer.logicalDpiY() / double{kUnitsInInch});
}

QRectF PdfPages::area() const {
    return {0, 0, device_->width() * double{kUnitsInInch} / device_->logicalDpiX(),
            device_->height() * double{kUnitsInInch} / device_->logicalDpiY() - kFootHeight};
}

void PdfPages::startPage(Foot foot) {
    if (pageNumber_++ > 0)
        device_->newPage();
    if (foot == Foot::Blank)
        return;
    QFont font;
    font.setPixelSize(10);
    painter_.setFont(font);
    painter_.setPen(QColor(0x55, 0x55, 0x55));
    // The footer is drawn as shapes. As text, it would appear inside a listing that is copied across pages.
    const QFontMetrics metrics = painter_.fontMetrics();
    const double baseline = area().bottom() + kFootHeight - metrics.descent();
    const QString number = QString::number(pageNumber_);
    drawOutlines({0, baseline}, metrics.elidedText(title_, Qt::ElideRight, qRound(area().width()) - 60));
    drawOutlines({area().width() - metrics.horizontalAdvance(number), baseline}, number);
    painter_.setPen(Qt::black);
}

void PdfPages::drawOutlines(const QPointF& baseline, const QString& text) {
    QPainterPath outlines;
    outlines.addText(baseline, painter_.font(), text);
    painter_.fillPath(outlines, painter_.pen().color());
}

QByteArray PdfPages::finish() {
    painter_.end();
    return buffer_.data();
}

} // namespace gpss::ui
