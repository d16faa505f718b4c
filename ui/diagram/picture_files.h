#pragma once

// How the block diagram, the network and the time chart become images, pages and files.

#include <QByteArray>
#include <QSizeF>
#include <QString>

#include <functional>

class QImage;
class QPainter;
class QRectF;

namespace gpss::ui {

/// A picture for white paper. A unit is 1/96 inch.
struct Printable {
    QSizeF size;
    std::function<void(QPainter&)> paint;
    bool isGrey = false;
};

/// Whether the file's name ends in .svg, .png or .pdf.
bool isDiagramFileName(const QString& path);

QByteArray svgOf(const Printable& picture, const QString& title);
/// Null for an empty picture. A very large one is scaled down to bound the memory that it takes.
QImage imageOf(const Printable& picture);
/// Prints the picture at the top of `area`, centred, at `scale` or as much smaller as it takes to fit.
void printPicture(QPainter& painter, const Printable& picture, const QRectF& area, double scale);
QByteArray onePagePdfOf(const Printable& picture, const QString& title);

/// Writes the picture in the format that the file's name asks for. `pdf` makes the PDF document.
/// Returns what went wrong, in the user's language, or an empty string.
[[nodiscard]] QString exportPicture(const Printable& picture, const QString& title, const QString& path,
                                    const std::function<QByteArray()>& pdf);

} // namespace gpss::ui
