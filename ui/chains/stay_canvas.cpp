#include "ui/chains/stay_canvas.h"

#include "ui/chains/look.h"
#include "ui/charts/axes.h"
#include "ui/kit/run_colours.h"
#include "ui/kit/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

#include <array>
#include <cmath>

namespace gpss::ui {
namespace {

constexpr std::size_t kStaysInView = 16; ///< of the busiest facility's holders, before any zoom
constexpr std::size_t kMostWaitingLanes = 12;
constexpr std::size_t kMostBands = 100;
constexpr int kLanesAbove = 2; ///< the legend and the axis

double usualSpan(const FacilityHistory& history) {
    double from = history.from;
    for (const FacilityStays& facility : history.facilities) {
        std::size_t holders = 0;
        for (std::size_t end = facility.stays.size(); end > 0; --end) {
            const Stay& stay = facility.stays[end - 1];
            if (stay.type == Stay::Type::Holds && stay.to > stay.from && ++holders == kStaysInView)
                from = std::max(from, stay.from);
        }
    }
    return history.to > from ? history.to - from : 1;
}

} // namespace

StayCanvas::StayCanvas(Session* session, QWidget* parent)
    : QWidget(parent), session_(session), frame_(session->frame()) {
    setFocusPolicy(Qt::StrongFocus);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void StayCanvas::showFrame() {
    const FramePtr& frame = session_->frame();
    if (frame->generation != frame_->generation)
        zoom_ = 1;
    if (frame->moment != frame_->moment)
        back_ = 0;
    frame_ = frame;
    layOut();
}

void StayCanvas::layOut() {
    const FacilityHistory& history = frame_->facilityHistory;
    const double whole = history.to > history.from ? history.to - history.from : 1;
    const double usual = usualSpan(history);
    zoom_ = std::clamp(zoom_, std::min(1.0, usual / whole), 1024.0);
    const double span = usual / zoom_;
    back_ = std::clamp(back_, 0.0, std::max(0.0, whole - span));
    from_ = std::max(history.from, history.to - back_ - span);
    to_ = from_ + span;

    bars_.clear();
    bands_.clear();
    left_ = laneHeight();
    int lane = kLanesAbove;
    QStringList holders;
    for (const FacilityStays& facility :
         std::span(history.facilities).first(std::min(history.facilities.size(), kMostBands))) {
        const QString name = QString::fromStdString(facility.name);
        bands_.push_back({name, lane});
        left_ =
            std::max(left_, QFontMetrics(boldFont(font())).horizontalAdvance(name.left(24)) + laneHeight());
        std::vector<double> busyUntil;
        for (const Stay& stay : facility.stays) {
            if (stay.to < from_ || stay.from > to_)
                continue;
            if (stay.type == Stay::Type::Holds) {
                bars_.push_back({stay, lane, name});
                if (stay.to == history.to)
                    holders << describe(bars_.back());
                continue;
            }
            const auto free = static_cast<std::size_t>(
                std::ranges::find_if(busyUntil,
                                     [&](double until) { return until <= stay.from && until < history.to; }) -
                busyUntil.begin());
            if (free == kMostWaitingLanes)
                continue;
            busyUntil.resize(std::max(busyUntil.size(), free + 1));
            busyUntil[free] = stay.to;
            bars_.push_back({stay, lane + 1 + static_cast<int>(free), name});
        }
        lane += 1 + static_cast<int>(std::max<std::size_t>(1, busyUntil.size()));
    }
    setMinimumHeight(lane * laneHeight() + 4);
    setAccessibleName(tr("Who held and who awaited each facility"));
    const auto chosen = std::ranges::find(bars_, session_->selectedTransaction(),
                                          [](const Bar& bar) { return bar.stay.transaction; });
    setAccessibleDescription(chosen != bars_.end() ? describe(*chosen) : holders.join(' '));
    update();
}

void StayCanvas::zoom(double factor) {
    zoom_ *= factor;
    layOut();
}

void StayCanvas::pan(double share) {
    back_ -= share * (to_ - from_);
    layOut();
}

void StayCanvas::selectNeighbour(int direction) {
    std::int64_t best = 0;
    const std::int64_t selected = session_->selectedTransaction();
    for (const Bar& bar : bars_) {
        const std::int64_t number = bar.stay.transaction;
        if ((selected == 0 || (number - selected) * direction > 0) &&
            (best == 0 || (number - best) * direction < 0))
            best = number;
    }
    if (best != 0)
        session_->selectTransaction(best);
}

int StayCanvas::laneHeight() const {
    return fontMetrics().height() + 6;
}

double StayCanvas::xOf(double time) const {
    return left_ +
           (std::clamp(time, from_, to_) - from_) / (to_ - from_) * (width() - left_ - 2 * laneHeight());
}

QRectF StayCanvas::rectangleOf(const Bar& bar) const {
    const double left = xOf(bar.stay.from);
    return {left, bar.lane * laneHeight() + 2.5, std::max(3.0, xOf(bar.stay.to) - left), laneHeight() - 4.0};
}

const StayCanvas::Bar* StayCanvas::barAt(const QPointF& point) const {
    const auto bar =
        std::ranges::find_if(bars_, [&](const Bar& one) { return rectangleOf(one).contains(point); });
    return bar != bars_.end() ? &*bar : nullptr;
}

QString StayCanvas::describe(const Bar& bar) {
    QString text = tr("Transaction %1 held %2 from %3 to %4.");
    if (bar.stay.type == Stay::Type::Waits)
        text = tr("Transaction %1 awaited %2 from %3 to %4.");
    else if (bar.stay.type == Stay::Type::Preempted)
        text = tr("Transaction %1 was preempted at %2 from %3 to %4.");
    return text.arg(QString::number(bar.stay.transaction), bar.facility, clockText(bar.stay.from),
                    clockText(bar.stay.to));
}

void StayCanvas::paintAxis(QPainter& painter) const {
    const int labelWidth = fontMetrics().horizontalAdvance(clockText(to_) + "0000");
    const double step = roundStep((to_ - from_) * labelWidth / std::max(labelWidth, width() - left_));
    const QColor grid = mixed(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.15F);
    const double first = std::ceil(from_ / step);
    for (int index = 0; index < 100 && (first + index) * step <= to_; ++index) {
        const double time = (first + index) * step;
        const auto x = static_cast<int>(xOf(time));
        painter.setPen(grid);
        painter.drawLine(x, kLanesAbove * laneHeight(), x, height());
        painter.setPen(quietColour(palette()));
        painter.drawText(QRect(x - labelWidth, laneHeight(), 2 * labelWidth, laneHeight()), Qt::AlignCenter,
                         clockText(time));
    }
    painter.setFont(boldFont(font()));
    for (const Band& band : bands_) {
        const int top = band.firstLane * laneHeight();
        painter.setPen(grid);
        painter.drawLine(0, top, width(), top);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(QRect(6, top, left_ - 8, laneHeight()), Qt::AlignVCenter, band.name);
    }
}

void StayCanvas::paintBar(QPainter& painter, const QRectF& rectangle, Stay::Type type, const QString& text,
                          bool isSelected) const {
    const bool holds = type == Stay::Type::Holds;
    const Tint waiting = type == Stay::Type::Waits ? Tint::Blocked : Tint::Tie;
    const Tint tint = holds ? Tint::Active : waiting;
    const QColor foreground = foregroundOf(tint, palette());
    painter.setBrush(holds ? foreground : backgroundOf(tint, palette()));
    painter.setPen(QPen(holds ? palette().color(QPalette::Base) : foreground, 1,
                        type == Stay::Type::Preempted ? Qt::DashLine : Qt::SolidLine));
    if (isSelected)
        painter.setPen(QPen(palette().color(QPalette::Text), 2.5));
    painter.drawRoundedRect(rectangle, 2, 2);
    painter.setFont(isSelected ? boldFont(font()) : font());
    painter.setPen(palette().color(holds ? QPalette::Base : QPalette::Text));
    if (painter.fontMetrics().horizontalAdvance(text) + 2 <= rectangle.width())
        painter.drawText(rectangle, Qt::AlignCenter, text);
}

void StayCanvas::paintLegend(QPainter& painter) const {
    const std::array names{tr("holds"), tr("waits"), tr("is preempted")};
    double left = left_;
    for (std::size_t type = 0; type < names.size(); ++type) {
        const QRectF sample(left, 3.5, fontMetrics().horizontalAdvance(names[type]) + laneHeight(),
                            laneHeight() - 4);
        paintBar(painter, sample, static_cast<Stay::Type>(type), names[type], false);
        left = sample.right() + laneHeight() / 2.0;
    }
}

void StayCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (bands_.empty()) {
        painter.setPen(quietColour(palette()));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         frame_->status == Status::Running ? tr("The chart is drawn when the run pauses.")
                                                           : tr("No facility has been seized yet."));
        return;
    }
    paintAxis(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);
    for (const bool isSelected : {false, true}) {
        for (const Bar& bar : bars_) {
            if (isSelected == (bar.stay.transaction == session_->selectedTransaction()))
                paintBar(painter, rectangleOf(bar), bar.stay.type, QString::number(bar.stay.transaction),
                         isSelected);
        }
    }
    if (hasFocus()) {
        painter.setPen(QPen(foregroundOf(Tint::Active, palette()), 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

bool StayCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Bar* bar = barAt(help->pos());
        QToolTip::showText(help->globalPos(),
                           bar != nullptr ? Qt::convertFromPlainText(describe(*bar)) : QString(), this);
        return true;
    }
    if (event->type() == QEvent::FontChange || event->type() == QEvent::LanguageChange)
        layOut();
    return QWidget::event(event);
}

void StayCanvas::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoom(2);
    case Qt::Key_Minus: return zoom(0.5);
    case Qt::Key_Left: return pan(-0.25);
    case Qt::Key_Right: return pan(0.25);
    case Qt::Key_Up: return selectNeighbour(-1);
    case Qt::Key_Down: return selectNeighbour(1);
    default: QWidget::keyPressEvent(event);
    }
}

void StayCanvas::mousePressEvent(QMouseEvent* event) {
    const Bar* bar = barAt(event->position());
    session_->selectTransaction(bar != nullptr ? bar->stay.transaction : 0);
}

void StayCanvas::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom(std::pow(1.4, notches.y()));
    else if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(notches.x()) > std::abs(notches.y()))
        pan(-0.1 * (notches.x() + notches.y()));
    else
        event->ignore();
}

} // namespace gpss::ui
