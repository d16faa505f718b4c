#include "ui/charts/plot_legend.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr double kSampleWidth = 44;
constexpr double kSampleGap = 5;
constexpr double kEntryGap = 14;

} // namespace

void PlotLegend::arrange(const std::vector<SeriesLook>& looks, QSizeF chart, const QPalette& palette,
                         const QFont& font) {
    prepareGeometryChange();
    palette_ = palette;
    font_ = font;
    entries_.clear();
    const QFontMetricsF metrics(font);
    const double pitch = metrics.height() + 2;
    const double room = chart.width() - 2 * kEntryGap;
    QPointF next;
    QRectF taken;
    for (SeriesLook look : looks) {
        if (look.legendName.isEmpty())
            continue;
        look.legendName =
            metrics.elidedText(look.legendName, Qt::ElideMiddle, room - kSampleWidth - kSampleGap);
        const double width = kSampleWidth + kSampleGap + metrics.horizontalAdvance(look.legendName);
        if (next.x() > 0 && next.x() + width > room)
            next = {0, next.y() + pitch};
        // The figures keep most of a small chart, and their tips still name the series.
        if (next.y() > 0 && next.y() + pitch > chart.height() * 0.4)
            break;
        entries_.push_back({std::move(look), QRectF(next, QSizeF(width, pitch))});
        taken |= entries_.back().box;
        next.rx() += width + kEntryGap;
    }
    area_ = taken.translated((chart.width() - taken.width()) / 2, chart.height() - taken.height() - 4);
    update();
}

void PlotLegend::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    painter->save();
    painter->setFont(font_);
    for (const auto& [look, place] : entries_) {
        const QRectF box = place.translated(area_.topLeft());
        const QPointF middle(box.left() + kSampleWidth / 2, box.center().y());
        painter->setPen(look.pen);
        painter->setBrush(look.brush);
        if (look.brush.style() != Qt::NoBrush)
            painter->drawRect(QRectF(box.left() + kSampleWidth - 24, middle.y() - 6, 24, 12));
        else
            painter->drawLine(middle - QPointF(kSampleWidth / 2, 0), middle + QPointF(kSampleWidth / 2, 0));
        paintMarker(*painter, middle, look, palette_.color(QPalette::Base));
        painter->setPen(palette_.color(QPalette::Text));
        painter->drawText(box.adjusted(kSampleWidth + kSampleGap, 0, 0, 0),
                          Qt::AlignVCenter | Qt::TextDontClip | Qt::TextSingleLine, look.legendName);
    }
    painter->restore();
}

} // namespace gpss::ui
