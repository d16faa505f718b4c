#pragma once

#include <QBuffer>
#include <QPageLayout>
#include <QPainter>
#include <QPdfWriter>

namespace gpss::ui {

/// Lays a document out on the pages of a printer.
void printHtml(const QString& html, QPagedPaintDevice& device);
/// The same on A4 pages.
QByteArray pdfOfHtml(const QString& html, const QString& title,
                     QPageLayout::Orientation orientation = QPageLayout::Portrait);

/// An A4 document whose pages have its title and their number at the foot. A unit is 1/96 inch.
class PdfPages {
public:
    explicit PdfPages(const QString& title, QPageLayout::Orientation orientation = QPageLayout::Portrait);

    void startPage();
    /// Draws with the painter's font and pen, as shapes that a reader neither selects nor copies.
    void drawOutlines(const QPointF& baseline, const QString& text);
    /// The number of the page that is being drawn; 0 before the first page.
    [[nodiscard]] int pageNumber() const { return pageNumber_; }
    [[nodiscard]] QPainter& painter() { return painter_; }
    /// The part of a page that is free for its content.
    [[nodiscard]] QRectF area() const;

    QByteArray finish();

private:
    QBuffer buffer_;
    QPdfWriter writer_;
    QPainter painter_;
    int pageNumber_ = 0;
};

} // namespace gpss::ui
