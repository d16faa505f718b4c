#pragma once

#include <QBuffer>
#include <QPageLayout>
#include <QPainter>
#include <QPdfWriter>

#include <cstdint>

namespace gpss::ui {

/// Lays a document out on the pages of a printer.
void printHtml(const QString& html, QPagedPaintDevice& device);
/// The same on A4 pages.
QByteArray pdfOfHtml(const QString& html, const QString& title,
                     QPageLayout::Orientation orientation = QPageLayout::Portrait);

/// Pages that have their document's title and their number at the foot. A unit is 1/96 inch.
class PdfPages {
public:
    enum class Foot : std::uint8_t { Numbered, Blank };

    /// An A4 document, which `finish` returns. The margins are in millimetres.
    explicit PdfPages(const QString& title, QPageLayout::Orientation orientation = QPageLayout::Portrait,
                      const QMarginsF& margins = {18, 16, 14, 12});
    /// The same pages on a printer's paper. The painter is not active if the printer would not start.
    PdfPages(QPagedPaintDevice& printer, QString title, const QMarginsF& margins);

    void startPage(Foot foot = Foot::Numbered);
    /// False on a printer, which might print a text that is meant to be invisible.
    [[nodiscard]] bool canBeCopied() const { return device_ == &writer_; }
    /// Draws with the painter's font and pen, as shapes that a reader neither selects nor copies.
    void drawOutlines(const QPointF& baseline, const QString& text);
    [[nodiscard]] QPainter& painter() { return painter_; }
    /// The part of a page that is free for its content.
    [[nodiscard]] QRectF area() const;

    QByteArray finish();

private:
    QBuffer buffer_;
    QPdfWriter writer_{&buffer_};
    QPagedPaintDevice* device_ = &writer_;
    QString title_;
    QPainter painter_;
    int pageNumber_ = 0;
};

} // namespace gpss::ui
