#include "ui/charts/plot.h"

#include "ui/charts/axes.h"
#include "ui/charts/plot_legend.h"
#include "ui/charts/plot_marks.h"
#include "ui/kit/fonts.h"
#include "ui/kit/theme.h"

#include <QAreaSeries>
#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QCategoryAxis>
#include <QFontMetricsF>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

/// Whether the same axes and series serve both, so that only the points need be replaced.
bool haveSameParts(const ChartData& first, const ChartData& second) {
    const auto partsOf = [](const ChartSeries& series) {
        return std::tuple(series.name, series.style, series.band);
    };
    const auto gridOf = [](const ChartData& chart) {
        return chart.heatMap ? QList{chart.heatMap->columns, chart.heatMap->rows} : QList<QStringList>();
    };
    return first.categories == second.categories && first.barsTouch == second.barsTouch &&
           gridOf(first) == gridOf(second) && first.xScale == second.xScale &&
           first.yScale == second.yScale &&
           std::ranges::equal(first.series, second.series, {}, partsOf, partsOf);
}

QList<QPointF> drawnPoints(const ChartSeries& series) {
    QList<QPointF> points;
    for (const QPointF point : series.points) {
        if (!isPlottable(point.x()) || !isPlottable(point.y()))
            continue;
        if (series.style == ChartSeries::Style::Steps && !points.isEmpty() && points.last().y() != point.y())
            points.append({point.x(), points.last().y()});
        points.append(point);
    }
    return points;
}

} // namespace

Plot::Plot() : marks_(new PlotMarks(this, &content_, &layout_.drawn)), legend_(new PlotLegend(this)) {
    layout()->setContentsMargins(0, 0, 0, 0);
    setBackgroundRoundness(0);
    legend()->hide();
    connect(this, &QChart::plotAreaChanged, this, [this] { fitAxes(); });
    rebuild();
}

void Plot::setContent(ChartData content) {
    const bool sameParts = haveSameParts(content_, content);
    if (content.title != content_.title || content.xScale != content_.xScale ||
        content.yScale != content_.yScale)
        zoom_.reset();
    range_ = {}; // The axes are not fitted until they suit the new content.
    content_ = std::move(content);
    layout_ = layoutOf(content_);
    if (sameParts)
        fillSeries();
    else
        rebuild();
}

void Plot::setLook(const QPalette& palette, const QFont& font) {
    look_ = palette;
    look_.setCurrentColorGroup(QPalette::Active);
    font_ = font;
    rebuild();
}

const QStringList& Plot::xCategories() const {
    return content_.heatMap ? content_.heatMap->columns : content_.categories;
}

void Plot::rebuild() {
    removeAllSeries();
    lines_.clear();
    bands_.clear();
    const QColor ink = look_.color(QPalette::Text);
    const QColor paper = look_.color(QPalette::Base);
    const auto replaceAxis = [&](QAbstractAxis*& axis, const QStringList& categories, const AxisMap& map,
                                 Qt::Alignment side) {
        if (QAbstractAxis* old = std::exchange(axis, nullptr)) {
            old->hide(); // Its lines stay in the scene until the event loop next runs.
            removeAxis(old);
            delete old;
        }
        QAbstractAxis* made = nullptr;
        if (map.isLogarithmic) {
            auto* powers = new QCategoryAxis;
            powers->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
            made = powers;
        } else if (categories.isEmpty()) {
            made = new QValueAxis;
        } else {
            auto* names = new QBarCategoryAxis;
            names->append(distinctLabels(categories));
            made = names;
        }
        made->setGridLineVisible(categories.isEmpty());
        made->setGridLineColor(mixed(paper, ink, 0.12F));
        made->setLinePenColor(mixed(paper, ink, 0.5F));
        made->setTruncateLabels(false);
        made->setLabelsBrush(ink);
        made->setLabelsFont(font_);
        made->setTitleBrush(ink);
        made->setTitleFont(font_);
        addAxis(made, side);
        axis = made;
    };
    range_ = {};
    replaceAxis(xAxis_, xCategories(), layout_.xMap, Qt::AlignBottom);
    replaceAxis(yAxis_, content_.heatMap ? content_.heatMap->rows : QStringList(), layout_.yMap,
                Qt::AlignLeft);

    if (!content_.heatMap && content_.categories.isEmpty())
        addLines();
    else if (!content_.heatMap)
        addBars();
    for (QAbstractSeries* added : series()) {
        added->attachAxis(xAxis_);
        added->attachAxis(yAxis_);
    }
    setTitleFont(boldFont(font_));
    setTitleBrush(ink);
    setBackgroundBrush(paper);
    fillSeries();
}

void Plot::placeLegend() {
    const bool isNeeded = content_.series.size() > 1 && !content_.heatMap;
    legend_->arrange(isNeeded ? looksOf(content_, look_) : std::vector<SeriesLook>(), size(), look_, font_);
    const QMargins wanted(4, 4, 14, 2 + qRound(legend_->boundingRect().height()));
    if (margins() != wanted)
        setMargins(wanted);
}

void Plot::resizeEvent(QGraphicsSceneResizeEvent* event) {
    QChart::resizeEvent(event);
    placeLegend();
}

void Plot::addLines() {
    const std::vector<SeriesLook> looks = looksOf(content_, look_);
    for (std::size_t i = 0; i < content_.series.size(); ++i) {
        const ChartSeries& given = content_.series[i];
        QColor colour = looks[i].pen.color();
        auto* line = new QLineSeries;
        line->setPen(looks[i].pen);
        QAreaSeries* band = nullptr;
        if (given.band) {
            band = new QAreaSeries;
            band->setUpperSeries(new QLineSeries(band));
            band->setLowerSeries(new QLineSeries(band));
            colour.setAlpha(55);
            band->setBrush(colour);
            band->setPen(QPen(Qt::transparent));
            addSeries(band);
        }
        addSeries(line);
        lines_.append(line);
        bands_.append(band);
    }
}

void Plot::addBars() {
    auto* bars = new QBarSeries;
    bars->setBarWidth(barsWidthOf(content_));
    for (const SeriesLook& look : looksOf(content_, look_)) {
        auto* set = new QBarSet({});
        set->append(QList<double>(content_.categories.size(), 0));
        set->setBrush(look.brush);
        set->setPen(look.pen);
        bars->append(set);
    }
    addSeries(bars);
}

void Plot::fillSeries() {
    setTitle(asChartText(content_.title));
    xAxis_->setTitleText(asChartText(content_.xTitle));
    yAxis_->setTitleText(asChartText(content_.yTitle));
    for (qsizetype i = 0; i < lines_.size(); ++i) {
        const ChartSeries& given = layout_.drawn.series[i];
        lines_[i]->replace(drawnPoints(given));
        if (bands_[i] == nullptr)
            continue;
        QList<QPointF> lower;
        QList<QPointF> upper;
        for (qsizetype k = 0; k < std::min({given.points.size(), given.low.size(), given.high.size()}); ++k) {
            if (isPlottable(given.low[k]) && isPlottable(given.high[k])) {
                lower.append({given.points[k].x(), given.low[k]});
                upper.append({given.points[k].x(), given.high[k]});
            }
        }
        bands_[i]->lowerSeries()->replace(lower);
        bands_[i]->upperSeries()->replace(upper);
    }
    if (const auto* bars = qobject_cast<QBarSeries*>(series().value(0))) {
        for (int i = 0; i < bars->count(); ++i) {
            QList<double> heights(content_.categories.size(), 0);
            for (const QPointF point : layout_.drawn.series[i].points)
                if (point.x() >= 0 && point.x() < static_cast<double>(heights.size()) &&
                    isPlottable(point.y()))
                    heights[static_cast<qsizetype>(point.x())] = point.y();
            QBarSet* set = bars->barSets().at(i);
            for (int k = 0; k < set->count(); ++k)
                if (set->at(k) != heights[k])
                    set->replace(k, heights[k]);
        }
    }
    placeLegend();
    applyRange();
}

void Plot::zoomTo(std::optional<QRectF> range) {
    zoom_ = range;
    applyRange();
    zoom_ = range_ == layout_.range ? std::nullopt : std::optional(range_);
}

void Plot::applyRange() {
    const QRectF whole = layout_.range;
    const QRectF wanted = zoom_.value_or(whole).normalized();
    const auto within = [](double low, double size, double wholeLow, double wholeSize, bool byCategory) {
        const double least = std::min(wholeSize, std::max(wholeSize * 1e-6, std::abs(wholeLow) * 1e-10));
        size = std::clamp(byCategory ? std::max(1.0, std::round(size)) : size, least, wholeSize);
        low = std::clamp(byCategory ? std::round(low + 0.5) - 0.5 : low, wholeLow,
                         wholeLow + (wholeSize - size));
        return std::pair(low, size);
    };
    const auto [left, width] =
        within(wanted.left(), wanted.width(), whole.left(), whole.width(), !xCategories().isEmpty());
    const auto [top, height] = within(wanted.top(), wanted.height(), whole.top(), whole.height(),
                                      yAxis_->type() == QAbstractAxis::AxisTypeBarCategory);
    range_ = {left, top, width, height};
    fitAxes();
}

void Plot::fitAxes() {
    if (range_.isEmpty())
        return;
    const QFontMetricsF metrics(font_);
    // The size of the whole chart decides. The size of the plot area depends on the labels, so using it would
    // make the two keep changing each other.
    const QSizeF room =
        size() - QSizeF(9, 6) * metrics.height() - QSizeF(0, legend_->boundingRect().height());
    if (auto* powers = qobject_cast<QCategoryAxis*>(xAxis_)) {
        fitLogarithmicAxis(*powers, range_.left(), range_.right(), layout_.xMap.firstPower,
                           room.width() / (4 * metrics.height()));
    } else if (auto* values = qobject_cast<QValueAxis*>(xAxis_)) {
        const double labelWidth =
            metrics.horizontalAdvance(shortFigure(range_.right())) + 2.5 * metrics.height();
        fitValueAxis(*values, range_.left(), range_.right(), room.width() / labelWidth, layout_.hasWholeX);
    } else if (auto* names = qobject_cast<QBarCategoryAxis*>(xAxis_)) {
        const double each = std::max(room.width() + 2 * metrics.height(), 1.0) / range_.width();
        double widest = 0;
        for (const QString& name : xCategories())
            widest = std::max(widest, metrics.horizontalAdvance(name.left(kLongestLabel)) + 8);
        // Crowded names are turned vertical, whereas a numeric scale just leaves out some of its labels.
        const bool upright = widest > each && !content_.barsTouch && !content_.heatMap;
        names->setLabelsAngle(upright ? -90 : 0);
        fitCategoryAxis(*names, xCategories(), range_.left(), range_.right(),
                        (upright ? 0.8 * metrics.height() : widest) / each);
    }
    if (auto* powers = qobject_cast<QCategoryAxis*>(yAxis_))
        fitLogarithmicAxis(*powers, range_.top(), range_.bottom(), layout_.yMap.firstPower,
                           room.height() / (1.4 * metrics.height()));
    else if (auto* values = qobject_cast<QValueAxis*>(yAxis_))
        fitValueAxis(*values, range_.top(), range_.bottom(), room.height() / (1.7 * metrics.height()),
                     layout_.hasWholeY);
    else if (auto* names = qobject_cast<QBarCategoryAxis*>(yAxis_))
        fitCategoryAxis(*names, content_.heatMap->rows, range_.top(), range_.bottom(),
                        metrics.height() * range_.height() / std::max(room.height(), 1.0));
    marks_->refresh(range_, look_, font_);
}

QPointF Plot::valueAt(QPointF position) const {
    return marks_->valueAt(position);
}

QString Plot::describeAt(QPointF position) const {
    if (!plotArea().contains(position))
        return {};
    const QPointF value = valueAt(position);
    if (const auto& map = content_.heatMap) {
        const QPoint cell = value.toPoint();
        const double figure = map->values.value(cell.y() * map->columns.size() + cell.x(), NAN);
        return QStringLiteral("%1: %2\n%3: %4\n%5: %6")
            .arg(content_.xTitle, map->columns.value(cell.x()), content_.yTitle, map->rows.value(cell.y()),
                 map->name, std::isfinite(figure) ? shortFigure(figure) : QStringLiteral("–"));
    }
    QString text;
    double least = INFINITY;
    for (const ChartSeries& given : content_.series) {
        for (const QPointF point : given.points) {
            const QPointF away = marks_->positionOf({layout_.xMap.coordinateOf(point.x()),
                                                     layout_.yMap.coordinateOf(point.y())}) -
                                 position;
            const double distance =
                std::abs(away.x()) + std::abs(away.y()) * (content_.categories.isEmpty() ? 0.2 : 0.001);
            if (!(distance < least))
                continue;
            least = distance;
            text =
                QStringLiteral("%1: %2\n%3: %4")
                    .arg(content_.xTitle,
                         content_.categories.isEmpty() ? shortFigure(point.x())
                                                       : content_.categories.value(qRound(point.x())),
                         content_.series.size() > 1 ? given.name : content_.yTitle, shortFigure(point.y()));
        }
    }
    return text;
}

} // namespace gpss::ui
