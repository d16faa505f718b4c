#include "ui/diagram/picture_files.h"

#include "ui/kit/pdf_pages.h"
#include "ui/kit/saving.h"

#include <QCoreApplication>
#include <QImage>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

struct PictureFiles {
    Q_DECLARE_TR_FUNCTIONS(PictureFiles)
};

/// Below this, the letters of an image cannot be read.
constexpr double kSmallestImageScale = 0.6;

double imageScaleOf(QSizeF size) {
    constexpr double kMostPixels = 60e6;
    constexpr double kLongestSide = 32000;
    return std::min({2.0, std::sqrt(kMostPixels / (size.width() * size.height())),
                     kLongestSide / std::max(size.width(), size.height())});
}

} // namespace

bool isDiagramFileName(const QString& path) {
    return QStringList{"svg", "png", "pdf"}.contains(formatOf(path));
}

QByteArray svgOf(const Printable& picture, const QString& title) {
    return drawSvg(picture.size, title, [&picture](QPainter& painter) {
        painter.fillRect(QRectF(QPointF(), picture.size), Qt::white);
        picture.paint(painter);
    });
}

QImage imageOf(const Printable& picture) {
    if (picture.size.isEmpty())
        return {};
    const double scale = imageScaleOf(picture.size);
    QImage image((picture.size * scale).toSize(), QImage::Format_RGB32);
    if (image.isNull())
        return image;
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    picture.paint(painter);
    painter.end();
    const int dotsPerMeter = qRound(scale * 96 / 0.0254);
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
    if (picture.isGrey)
        image.convertTo(QImage::Format_Grayscale8);
    return image;
}

void printPicture(QPainter& painter, const Printable& picture, const QRectF& area, double scale) {
    scale = std::min({scale, area.width() / picture.size.width(), area.height() / picture.size.height()});
    painter.save();
    painter.translate(area.center().x() - picture.size.width() * scale / 2, area.top());
    painter.scale(scale, scale);
    picture.paint(painter);
    painter.restore();
}

QByteArray onePagePdfOf(const Printable& picture, const QString& title) {
    // A picture that is no wider than this can be read on an upright page.
    constexpr double kWidestUpright = 840;
    const bool lies = picture.size.width() > std::max(kWidestUpright, picture.size.height());
    PdfPages pages(title, lies ? QPageLayout::Landscape : QPageLayout::Portrait);
    pages.startPage();
    printPicture(pages.painter(), picture, pages.area(), 1.25);
    return pages.finish();
}

QString exportPicture(const Printable& picture, const QString& title, const QString& path,
                      const std::function<QByteArray()>& pdf) {
    if (!isDiagramFileName(path))
        return PictureFiles::tr("The name of a diagram's file must end in .svg, .png or .pdf.");
    if (picture.size.isEmpty())
        return PictureFiles::tr("The model has no blocks to draw.");
    if (formatOf(path) == "pdf")
        return writeFile(path, pdf());
    if (formatOf(path) == "svg")
        return writeFile(path, svgOf(picture, title));
    const QImage image = imageScaleOf(picture.size) < kSmallestImageScale ? QImage() : imageOf(picture);
    if (image.isNull())
        return PictureFiles::tr("The diagram is too large for one image. Export it as PDF or SVG.");
    return writeFile(path, pngOf(image));
}

} // namespace gpss::ui
