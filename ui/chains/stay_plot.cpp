#include "ui/chains/stay_plot.h"

#include "engine/source/message_text.h"
#include "engine/source/number_text.h"
#include "ui/chains/look.h"
#include "ui/charts/axes.h"
#include "ui/kit/fonts.h"
#include "ui/kit/run_colours.h"
#include "ui/kit/theme.h"

#include <QFontMetrics>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <span>

namespace gpss::ui {
namespace {

constexpr std::size_t kMostLanes = 12; ///< of the holders of one entity, and of its waiters
constexpr std::size_t kMostBands = 100;
constexpr int kLanesAbove = 2; ///< the legend and the axis
constexpr int kContentLanes = 2;
constexpr int kLongestName = 24;

/// Puts the stay into the first lane that is free. Returns that lane, or nothing if all are taken.
std::optional<int> takeLane(std::vector<double>& busyUntil, const Stay& stay, double present) {
    const auto isFree = [&](double until) { return until <= stay.from && until < present; };
    const auto lane = static_cast<std::size_t>(std::ranges::find_if(busyUntil, isFree) - busyUntil.begin());
    if (lane == kMostLanes)
        return std::nullopt;
    busyUntil.resize(std::max(busyUntil.size(), lane + 1));
    busyUntil[lane] = stay.to;
    return static_cast<int>(lane);
}

} // namespace

StayPlot::StayPlot(const StayHistory& history, double from, double to, const QFont& font)
    : font_(font), from_(from), to_(to), laneHeight_(QFontMetrics(font).height() + 6), lanes_(kLanesAbove) {
    for (const EntityStays& entity :
         std::span(history.entities).first(std::min(history.entities.size(), kMostBands)))
        addBand(entity, history.to);
}

void StayPlot::addBand(const EntityStays& entity, double present) {
    const int band = static_cast<int>(bands_.size());
    Band& added = bands_.emplace_back(Band{QString::fromStdString(entity.name), entity.entity.kind, lanes_});
    const int ownLanes = entity.places != 0 ? static_cast<int>(entity.places) : kContentLanes;
    std::vector<double> held;
    std::vector<double> awaited;
    for (const Stay& stay : entity.stays) {
        if (stay.to < from_ || stay.from > to_)
            continue;
        if (stay.type == Stay::Type::Unavailable) {
            bars_.push_back({stay, band, lanes_, ownLanes});
        } else if (stay.type == Stay::Type::Content) {
            // A transaction that passes through at once leaves no mark.
            if (entity.places != 0 || (stay.to == stay.from && stay.to < present))
                continue;
            bars_.push_back({stay, band, lanes_, ownLanes});
            added.highest = std::max(added.highest, stay.content);
        } else if (stay.type != Stay::Type::Holds) {
            if (const auto lane = takeLane(awaited, stay, present))
                bars_.push_back({stay, band, lanes_ + ownLanes + *lane});
        } else if (entity.places != 0) {
            // At the present instant, a unit may have had two holders.
            const int lane = takeLane(held, stay, stay.from < present ? present : present + 1).value_or(0);
            bars_.push_back({stay, band, lanes_ + std::min(lane, ownLanes - 1)});
        }
    }
    const std::size_t fewestWaiting = added.kind == Kind::Queue ? 0 : 1;
    lanes_ += ownLanes + static_cast<int>(std::max(fewestWaiting, awaited.size()));
    const int nameWidth = QFontMetrics(boldFont(font_)).horizontalAdvance(added.name.left(kLongestName));
    const int kindWidth = QFontMetrics(font_).horizontalAdvance(causeOf(nounOf(added.kind)));
    const int scaleWidth = QFontMetrics(font_).horizontalAdvance(QString::number(added.highest));
    left_ = std::max(left_, std::max(nameWidth, kindWidth) + scaleWidth + laneHeight_);
}

int StayPlot::height() const {
    return lanes_ * laneHeight_ + 4;
}

double StayPlot::xOf(double time, int width) const {
    return left_ + (std::clamp(time, from_, to_) - from_) / (to_ - from_) * (width - left_ - 2 * laneHeight_);
}

QRectF StayPlot::rectangleOf(const Bar& bar, int width) const {
    const double left = xOf(bar.stay.from, width);
    return {left, bar.lane * laneHeight_ + 2.5, std::max(3.0, xOf(bar.stay.to, width) - left),
            bar.lanes * laneHeight_ - 4.0};
}

const StayPlot::Bar* StayPlot::barAt(const QPointF& point, int width) const {
    const Bar* found = nullptr;
    for (const Bar& bar : bars_) {
        if (rectangleOf(bar, width).contains(point) && (found == nullptr || found->stay.transaction == 0))
            found = &bar;
    }
    return found;
}

QString StayPlot::describe(const Bar& bar) const {
    const Stay& stay = bar.stay;
    const QString& name = bands_[bar.band].name;
    const QString from = clockText(stay.from);
    const QString to = clockText(stay.to);
    const QString number = QString::number(stay.transaction);
    switch (stay.type) {
    case Stay::Type::Waits: return tr("Transaction %1 awaited %2 from %3 to %4.").arg(number, name, from, to);
    case Stay::Type::Preempted:
        return tr("Transaction %1 was preempted at %2 from %3 to %4.").arg(number, name, from, to);
    case Stay::Type::Unavailable: return tr("%1 was unavailable from %2 to %3.").arg(name, from, to);
    case Stay::Type::Content:
        return tr("The content of %1 was %2 from %3 to %4.")
            .arg(name, QString::number(stay.content), from, to);
    case Stay::Type::Holds: break;
    }
    return stay.transaction == 0 ? tr("A unit of %1 was in use from %2 to %3.").arg(name, from, to)
                                 : tr("Transaction %1 held %2 from %3 to %4.").arg(number, name, from, to);
}

QString StayPlot::wordOf(Stay::Type type) {
    switch (type) {
    case Stay::Type::Holds: return tr("holds");
    case Stay::Type::Waits: return tr("waits");
    case Stay::Type::Preempted: return tr("is preempted");
    case Stay::Type::Unavailable: return tr("is unavailable");
    case Stay::Type::Content: break;
    }
    return tr("content");
}

void StayPlot::paintAxis(QPainter& painter, int width, const QPalette& palette) const {
    const int labelWidth = QFontMetrics(font_).horizontalAdvance(clockText(to_) + "0000");
    const double step = roundStep((to_ - from_) * labelWidth / std::max(labelWidth, width - left_));
    const QColor grid = mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.15F);
    const double first = std::ceil(from_ / step);
    painter.setFont(font_);
    for (int index = 0; index < 100 && (first + index) * step <= to_; ++index) {
        const double time = (first + index) * step;
        const auto x = static_cast<int>(xOf(time, width));
        painter.setPen(grid);
        painter.drawLine(x, kLanesAbove * laneHeight_, x, height());
        painter.setPen(quietColour(palette));
        painter.drawText(QRect(x - labelWidth, laneHeight_, 2 * labelWidth, laneHeight_), Qt::AlignCenter,
                         clockText(time));
    }
    for (const Band& band : bands_) {
        const QRect head(6, band.firstLane * laneHeight_, left_ - 10, laneHeight_);
        painter.setPen(grid);
        painter.drawLine(0, head.top(), width, head.top());
        painter.setFont(boldFont(font_));
        painter.setPen(palette.color(QPalette::Text));
        painter.drawText(head, Qt::AlignVCenter, band.name.left(kLongestName));
        painter.setFont(font_);
        painter.setPen(quietColour(palette));
        const QRect below = head.translated(0, laneHeight_);
        painter.drawText(below.translated(0, -4), Qt::AlignVCenter, causeOf(nounOf(band.kind)));
        if (band.highest > 0) {
            painter.drawText(head, Qt::AlignTop | Qt::AlignRight, QString::number(band.highest));
            painter.drawText(below, Qt::AlignBottom | Qt::AlignRight, "0");
        }
    }
}

void StayPlot::paintContents(QPainter& painter, int width, const QPalette& palette) const {
    std::vector<QPolygonF> outlines(bands_.size());
    for (const Bar& bar : bars_) {
        if (bar.stay.type != Stay::Type::Content)
            continue;
        const QRectF room = rectangleOf(bar, width);
        const double share =
            static_cast<double>(bar.stay.content) / static_cast<double>(bands_[bar.band].highest);
        const double top = room.bottom() - share * room.height();
        const double right = xOf(bar.stay.to, width);
        QPolygonF& outline = outlines[bar.band];
        // The outline comes down to the floor only where the content was zero for some time.
        if (!outline.isEmpty() && outline.back().x() == room.left())
            outline.pop_back();
        else
            outline << room.bottomLeft();
        outline << QPointF(room.left(), top) << QPointF(right, top) << QPointF(right, room.bottom());
    }
    for (std::size_t band = 0; band < bands_.size(); ++band) {
        const Tint tint = bands_[band].kind == Kind::Queue ? Tint::Blocked : Tint::Active;
        painter.setPen(foregroundOf(tint, palette));
        painter.setBrush(backgroundOf(tint, palette));
        if (!outlines[band].isEmpty())
            painter.drawPolygon(outlines[band]);
    }
}

void StayPlot::paintBar(QPainter& painter, const QRectF& rectangle, Stay::Type type, const QString& text,
                        const QPalette& palette, bool isSelected) const {
    const bool holds = type == Stay::Type::Holds;
    const bool isOutage = type == Stay::Type::Unavailable;
    Tint tint = type == Stay::Type::Waits ? Tint::Blocked : Tint::Tie;
    if (holds || isOutage)
        tint = holds ? Tint::Active : Tint::Error;
    const QColor foreground = foregroundOf(tint, palette);
    painter.setBrush(holds ? foreground : backgroundOf(tint, palette));
    painter.setPen(QPen(holds ? palette.color(QPalette::Base) : foreground, 1,
                        type == Stay::Type::Preempted ? Qt::DashLine : Qt::SolidLine));
    if (isSelected)
        painter.setPen(QPen(palette.color(QPalette::Text), 2.5));
    painter.drawRoundedRect(rectangle, 2, 2);
    if (isOutage) {
        // The cross tells it from a wait on black and white paper.
        painter.drawLine(rectangle.topLeft(), rectangle.bottomRight());
        painter.drawLine(rectangle.bottomLeft(), rectangle.topRight());
    }
    painter.setFont(isSelected ? boldFont(font_) : font_);
    painter.setPen(palette.color(holds ? QPalette::Base : QPalette::Text));
    if (painter.fontMetrics().horizontalAdvance(text) + 2 <= rectangle.width())
        painter.drawText(rectangle, Qt::AlignCenter, text);
}

void StayPlot::paintLegend(QPainter& painter, const QPalette& palette) const {
    using enum Stay::Type;
    double left = left_;
    for (const Stay::Type type : {Holds, Waits, Preempted, Unavailable}) {
        if (std::ranges::none_of(bars_, [type](const Bar& bar) { return bar.stay.type == type; }))
            continue;
        const QRectF sample(left, 4.5, laneHeight_, laneHeight_ - 8);
        paintBar(painter, sample, type, {}, palette, false);
        const QRectF label(sample.right() + 4, 0,
                           QFontMetrics(font_).horizontalAdvance(wordOf(type)) + laneHeight_, laneHeight_);
        painter.setPen(palette.color(QPalette::Text));
        painter.drawText(label, Qt::AlignVCenter, wordOf(type));
        left = label.right();
    }
}

void StayPlot::paint(QPainter& painter, int width, const QPalette& palette, std::int64_t selected) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintAxis(painter, width, palette);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter, palette);
    // A holder may go on while its station is unavailable, so the outages lie beneath.
    for (const Bar& bar : bars_) {
        if (bar.stay.type == Stay::Type::Unavailable)
            paintBar(painter, rectangleOf(bar, width), bar.stay.type, {}, palette, false);
    }
    paintContents(painter, width, palette);
    for (const bool isSelected : {false, true}) {
        for (const Bar& bar : bars_) {
            const std::int64_t number = bar.stay.transaction;
            if (bar.stay.type == Stay::Type::Unavailable || bar.stay.type == Stay::Type::Content ||
                isSelected != (number != 0 && number == selected))
                continue;
            paintBar(painter, rectangleOf(bar, width), bar.stay.type,
                     number != 0 ? QString::number(number) : QString(), palette, isSelected);
        }
    }
    painter.restore();
}

} // namespace gpss::ui
