#include "ui/kit/pdf_pages.h"

#include <QPainterPath>
#include <QTextDocument>

namespace gpss::ui {
namespace {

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

PdfPages::PdfPages(const QString& title, QPageLayout::Orientation orientation) : writer_(&buffer_) {
    buffer_.open(QIODevice::WriteOnly);
    writer_.setResolution(96);
    setUp(writer_, title, orientation, QMarginsF(18, 16, 14, 12));
    painter_.begin(&writer_);
}

QRectF PdfPages::area() const {
    return {0, 0, static_cast<double>(writer_.width()), writer_.height() - kFootHeight};
}

void PdfPages::startPage() {
    if (pageNumber_++ > 0)
        writer_.newPage();
    QFont font;
    font.setPixelSize(10);
    painter_.setFont(font);
    painter_.setPen(QColor(0x55, 0x55, 0x55));
    // The footer is drawn as shapes. As text, it would appear inside a listing that is copied across pages.
    const QFontMetrics metrics = painter_.fontMetrics();
    const double baseline = area().bottom() + kFootHeight - metrics.descent();
    const QString number = QString::number(pageNumber_);
    drawOutlines({0, baseline}, metrics.elidedText(writer_.title(), Qt::ElideRight, writer_.width() - 60));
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
