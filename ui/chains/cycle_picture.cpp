#include "ui/chains/cycle_picture.h"

#include "ui/kit/run_colours.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPalette>

namespace gpss::ui {
namespace {

// These sizes are in lines of text.
constexpr double kCycleIndent = 1.2;
constexpr double kCycleTop = 0.45;
constexpr double kCycleNodeHeight = 1.3;
constexpr double kCycleRowPitch = 2.2;
constexpr double kCycleReturnDepth = 1.05; ///< from the middle of a row to the line that leads on from it

} // namespace

CyclePicture::CyclePicture(std::span<const CycleLink> cycle, const QFont& font, double width)
    : font_(font), unit_(QFontMetricsF(font).height()) {
    constexpr std::size_t kMostLinks = 50;
    const QFontMetricsF metrics(font);
    QPointF corner(kCycleIndent * unit_, kCycleTop * unit_);
    const auto add = [&](const QString& name, const QString& caption, bool isTransaction) {
        const double boxWidth =
            std::max(metrics.horizontalAdvance(name) + 0.7 * unit_, kCycleNodeHeight * unit_);
        const double step = boxWidth + metrics.horizontalAdvance(caption) + unit_;
        if (!nodes_.empty() && corner.x() + step > width)
            corner = {kCycleIndent * unit_, corner.y() + kCycleRowPitch * unit_};
        nodes_.push_back({QRectF(corner, QSizeF(boxWidth, kCycleNodeHeight * unit_)), name, caption,
                          corner.x() + step, isTransaction});
        corner.rx() += step;
    };
    for (const CycleLink& link : cycle.first(std::min(cycle.size(), kMostLinks))) {
        add(QString::number(link.transaction), tr("waits for"), true);
        add(QString::fromStdString(link.entity), tr("held by"), false);
    }
    if (cycle.size() > kMostLinks)
        add("…", {}, true);
}

double CyclePicture::height() const {
    return nodes_.empty() ? 0 : nodes_.back().box.center().y() + (kCycleReturnDepth + 0.25) * unit_;
}

void CyclePicture::drawHead(QPainter& painter, const QPointF& tip) const {
    painter.setBrush(painter.pen().color());
    painter.drawPolygon(
        QPolygonF{tip, tip + QPointF(-0.35, -0.15) * unit_, tip + QPointF(-0.35, 0.15) * unit_});
}

void CyclePicture::paint(QPainter& painter, const QPalette& palette) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font_);
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const Node& node = nodes_[index];
        const QRectF& next = nodes_[(index + 1) % nodes_.size()].box;
        const double y = node.box.center().y();
        const QPointF tip(next.left() - 1, next.center().y());
        QPolygonF arrow{QPointF(node.box.right(), y)};
        if (const bool isLast = index + 1 == nodes_.size(); isLast || next.top() != node.box.top()) {
            const double below = y + kCycleReturnDepth * unit_;
            const double left = (isLast ? 0.1 : 0.5) * unit_;
            arrow << QPointF(node.arrowEnd - 0.3 * unit_, y) << QPointF(node.arrowEnd - 0.3 * unit_, below)
                  << QPointF(left, below) << QPointF(left, tip.y());
        }
        painter.setPen(QPen(foregroundOf(Tint::Error, palette), unit_ / 12));
        painter.drawPolyline(arrow << tip);
        drawHead(painter, tip);

        painter.setPen(
            QPen(foregroundOf(node.isTransaction ? Tint::Blocked : Tint::Active, palette), unit_ / 12));
        painter.setBrush(palette.base());
        const double radius = node.isTransaction ? node.box.height() / 2 : 0;
        painter.drawRoundedRect(node.box, radius, radius);
        painter.setPen(palette.color(QPalette::Text));
        painter.drawText(node.box, Qt::AlignCenter, node.name);
        painter.drawText(
            QRectF(QPointF(node.box.right(), y - unit_), QPointF(node.arrowEnd - 0.2 * unit_, y)),
            Qt::AlignCenter, node.caption);
    }
}

} // namespace gpss::ui
