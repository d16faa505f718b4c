#include "ui/kit/pdf_pages.h"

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
    const QRectF foot(0, area().bottom(), area().width(), kFootHeight);
    painter_.drawText(
        foot, Qt::AlignLeft | Qt::AlignBottom,
        painter_.fontMetrics().elidedText(writer_.title(), Qt::ElideRight, writer_.width() - 60));
    painter_.drawText(foot, Qt::AlignRight | Qt::AlignBottom, QString::number(pageNumber_));
    painter_.setPen(Qt::black);
}

QByteArray PdfPages::finish() {
    painter_.end();
    return buffer_.data();
}

} // namespace gpss::ui
