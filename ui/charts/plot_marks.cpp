#include "ui/charts/plot_marks.h"

#include "ui/kit/theme.h"

#include <QChart>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace gpss::ui {

double barsWidthOf(const ChartData& chart) {
    return chart.barsTouch
               ? 1
               : std::min(0.65, 0.16 * static_cast<double>(chart.categories.size() * chart.series.size()));
}

PlotMarks::PlotMarks(QChart* chart, const ChartData* figures, const ChartData* drawn)
    : QGraphicsItem(chart), chart_(chart), figures_(figures), data_(drawn) {
    constexpr double kAboveSeries = 6;
    setZValue(kAboveSeries);
}

void PlotMarks::refresh(const QRectF& range, const QPalette& palette, const QFont& font) {
    prepareGeometryChange();
    area_ = chart_->plotArea();
    range_ = range;
    palette_ = palette;
    font_ = font;
    update();
}

QPointF PlotMarks::positionOf(QPointF value) const {
    return {area_.left() + (value.x() - range_.left()) / range_.width() * area_.width(),
            area_.bottom() - (value.y() - range_.top()) / range_.height() * area_.height()};
}

QPointF PlotMarks::valueAt(QPointF position) const {
    return {range_.left() + (position.x() - area_.left()) / area_.width() * range_.width(),
            range_.top() + (area_.bottom() - position.y()) / area_.height() * range_.height()};
}

void PlotMarks::paintHeatMap(QPainter& painter) const {
    const HeatMap& map = *data_->heatMap;
    double least = INFINITY;
    double most = -INFINITY;
    for (const double value : map.values) {
        if (std::isfinite(value)) {
            least = std::min(least, value);
            most = std::max(most, value);
        }
    }
    const QColor paper = palette_.color(QPalette::Base);
    for (qsizetype i = 0; i < std::min(map.values.size(), map.rows.size() * map.columns.size()); ++i) {
        const double value = map.values[i];
        const qsizetype row = i / map.columns.size();
        const QPointF middle(static_cast<double>(i % map.columns.size()), static_cast<double>(row));
        const QRectF cell(positionOf(middle + QPointF(-0.5, 0.5)), positionOf(middle + QPointF(0.5, -0.5)));
        if (!std::isfinite(value) || !area_.contains(cell.center()))
            continue;
        const double share = most > least ? (value - least) / (most - least) : 0.5;
        const QColor shade = mixed(paper, seriesColour(0, palette_), static_cast<float>(0.1 + 0.9 * share));
        painter.fillRect(cell.adjusted(0.5, 0.5, -0.5, -0.5), shade);
        painter.setPen(qGray(shade.rgb()) < 125 ? Qt::white : Qt::black);
        const QSizeF needed = painter.fontMetrics().size(0, shortFigure(value));
        if (needed.width() < cell.width() && needed.height() <= cell.height())
            painter.drawText(cell, Qt::AlignCenter, shortFigure(value));
    }
}

void PlotMarks::paintErrorBars(QPainter& painter) const {
    const bool hasBars = !data_->categories.isEmpty();
    const auto count = static_cast<double>(data_->series.size());
    for (std::size_t index = 0; index < data_->series.size(); ++index) {
        const ChartSeries& series = data_->series[index];
        if (series.band && !hasBars && series.points.size() > 1)
            continue;
        painter.setPen(QPen(hasBars ? palette_.color(QPalette::Text) : seriesColour(index, palette_), 1.3));
        const double shift =
            hasBars ? barsWidthOf(*data_) * ((static_cast<double>(index) + 0.5) / count - 0.5) : 0;
        for (qsizetype i = 0; i < std::min({series.points.size(), series.low.size(), series.high.size()});
             ++i) {
            if (!std::isfinite(series.low[i]) || !std::isfinite(series.high[i]))
                continue;
            const QPointF low = positionOf({series.points[i].x() + shift, series.low[i]});
            const QPointF high = positionOf({series.points[i].x() + shift, series.high[i]});
            painter.drawLine(low, high);
            for (const QPointF end : {low, high})
                painter.drawLine(end - QPointF(4, 0), end + QPointF(4, 0));
        }
    }
}

void PlotMarks::paintMarkers(QPainter& painter) const {
    // A line of many points has a marker only now and then, each series at places of its own.
    constexpr double kMarkerPitch = 90;
    const std::vector<SeriesLook> looks = looksOf(*data_, palette_);
    for (std::size_t index = 0; index < looks.size() && !data_->heatMap; ++index) {
        if (looks[index].marker < 0)
            continue;
        const ChartSeries& series = data_->series[index];
        const double pitch = series.marksEachPoint() ? 0 : kMarkerPitch;
        double last =
            area_.left() - pitch * (static_cast<double>(index) + 0.5) / static_cast<double>(looks.size());
        for (const QPointF point : series.points) {
            const QPointF place = positionOf(point);
            if (std::isfinite(place.y()) && area_.adjusted(-1, -1, 1, 1).contains(place) &&
                std::abs(place.x() - last) >= pitch) {
                paintMarker(painter, place, looks[index], palette_.color(QPalette::Base));
                last = place.x();
            }
        }
    }
}

void PlotMarks::paintBarFigures(QPainter& painter) const {
    if (data_->categories.isEmpty() || data_->series.size() != 1 || !data_->series.front().low.isEmpty())
        return;
    const QList<QPointF>& points = figures_->series.front().points;
    const QFontMetricsF metrics(font_);
    const double room = area_.width() / range_.width();
    if (std::ranges::any_of(
            points, [&](QPointF bar) { return metrics.horizontalAdvance(shortFigure(bar.y())) + 4 > room; }))
        return;
    for (qsizetype i = 0; i < points.size(); ++i) {
        const QPointF bar = points[i];
        const QPointF top = positionOf(data_->series.front().points[i]);
        QRectF box(top.x() - room / 2, top.y() - metrics.height() - 1, room, metrics.height());
        const bool isInside = box.top() < area_.top();
        if (isInside)
            box.moveTop(std::max(top.y(), area_.top()) + 2);
        painter.setPen(palette_.color(isInside ? QPalette::Base : QPalette::Text));
        if (area_.contains(box.center()))
            painter.drawText(box, Qt::AlignCenter, shortFigure(bar.y()));
    }
}

void PlotMarks::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    if (range_.isEmpty() || area_.isEmpty())
        return;
    painter->save();
    painter->setClipRect(area_, Qt::IntersectClip);
    painter->setFont(font_);
    if (data_->heatMap) {
        paintHeatMap(*painter);
    } else {
        paintErrorBars(*painter);
        paintBarFigures(*painter);
    }
    painter->restore();
    painter->save(); // A marker on an axis is drawn whole, so the markers are not clipped.
    paintMarkers(*painter);
    painter->restore();
}

} // namespace gpss::ui
