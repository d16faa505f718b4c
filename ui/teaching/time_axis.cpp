#include "ui/teaching/time_axis.h"

#include "ui/chains/look.h"
#include "ui/charts/axes.h"
#include "ui/kit/fonts.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/run_colours.h"

#include <QPainter>
#include <QPointer>
#include <QTimer>

#include <algorithm>
#include <cmath>
#include <map>

namespace gpss::ui {
namespace {

constexpr std::size_t kJumpsInView = 10;
constexpr int kJumpMilliseconds = 400;
/// The height of the arcs, the line and the times, in lines of text.
constexpr double kEventRowLines = 2.5;
constexpr double kComparisonLines = 7;

} // namespace

AxisRange axisRangeOf(const ClockJumps& jumps, double clock, const std::vector<double>& scheduled,
                      std::size_t mostJumps) {
    double first = jumps.isWhole ? 0 : jumps.times.empty() ? clock : jumps.times.front();
    if (jumps.times.size() > mostJumps)
        first = jumps.times[jumps.times.size() - mostJumps - 1];
    const double next = scheduled.empty() ? clock : std::max(clock, scheduled.front());
    // A distant event, such as the timer's, would squeeze all the others into a corner.
    const double reach = next + 2 * (next - first);
    double last = next;
    for (const double time : scheduled)
        last = time <= reach ? std::max(last, time) : last;
    if (last <= first || !std::isfinite(last - first))
        return {first, first + std::max(1.0, first)};
    const double unit = roundStep((last - first) / 8);
    return {std::floor(first / unit) * unit, std::ceil(last / unit) * unit};
}

TimeAxis::TimeAxis(Session* session, QWidget* parent) : QWidget(parent), session_(session) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    jump_.setDuration(kJumpMilliseconds);
    jump_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&jump_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    showFrames(this, session, [this] { showFrame(); });
    keepTranslated(this, [this] {
        setAccessibleName(tr("Time axis"));
        setToolTip(tr("The time axis: a dot is a past event, a ring is an event on the FEC, and the triangle "
                      "is the clock."));
        showFrame();
    });
}

void TimeAxis::setFixedStep(double step) {
    step_ = step;
    updateGeometry();
    showFrame();
}

void TimeAxis::showOnlyWithRoom(QWidget* room, int lines) {
    const auto fit = [axis = QPointer(this), room, lines] {
        if (!axis)
            return;
        axis->hasRoom_ = room->height() >= lines * axis->fontMetrics().height();
        axis->setVisible(axis->hasRoom_ || axis->isDemanded_);
    };
    onChange(room, {QEvent::Resize}, fit);
    // The axis may have no parent yet, so showing it now would make it a window of its own.
    QTimer::singleShot(0, this, fit);
}

void TimeAxis::setDemanded(bool isDemanded) {
    isDemanded_ = isDemanded;
    setVisible(hasRoom_ || isDemanded_);
}

void TimeAxis::showFrame() {
    const Frame& frame = *session_->frame();
    jumps_ = clockJumpsOf(frame.phaseRows);
    scheduled_.clear();
    for (std::size_t position = 0; position < Frame::kHeadRows; ++position) {
        if (const TransactionRow* row = frame.rowAt({Place::Future, {}}, position))
            scheduled_.push_back(row->moveTime);
    }
    range_ = step_ > 0 ? axisRangeOf(jumps_, frame.clock, {}, jumps_.times.size())
                       : axisRangeOf(jumps_, frame.clock, scheduled_, kJumpsInView);
    if (const double before = std::exchange(clock_, frame.clock); before != clock_) {
        jump_.stop();
        jump_.setStartValue(std::clamp(before, range_.from, range_.to));
        jump_.setEndValue(clock_);
        if (isVisible() && frame.status != Status::Running)
            jump_.start();
    }
    setAccessibleDescription(text());
    update();
}

QString TimeAxis::jumpsCaption() const {
    return tr("From event to event. Jumps: %1").arg(jumps_.times.size());
}

QString TimeAxis::stepsCaption() const {
    const FixedSteps counts = fixedStepsOf(jumps_, step_);
    return tr("By a fixed step of %1. Steps: %2, idle: %3")
        .arg(figureText(step_), figureText(counts.steps), figureText(counts.idle));
}

QString TimeAxis::text() const {
    const auto listOf = [](std::span<const double> times) {
        QStringList texts;
        for (const double time : times)
            texts << clockText(time);
        return texts.isEmpty() ? "-" : texts.join(", ");
    };
    QStringList parts{
        tr("Past events: %1. Scheduled events: %2.")
            .arg(listOf(std::span(jumps_.times).last(std::min(jumps_.times.size(), kJumpsInView))),
                 listOf(scheduled_))};
    if (step_ > 0 && jumps_.isWhole)
        parts << jumpsCaption() << stepsCaption();
    return parts.join('\n');
}

QSize TimeAxis::sizeHint() const {
    const int line = fontMetrics().height();
    return {20 * line, static_cast<int>(std::ceil(line * (step_ > 0 ? kComparisonLines : kEventRowLines)))};
}

double TimeAxis::xOf(double time) const {
    const double margin = 1.5 * fontMetrics().height();
    const bool hasDistantEvent = !scheduled_.empty() && scheduled_.back() > range_.to;
    const double room = width() - margin * (hasDistantEvent ? 4 : 2);
    // The last fixed step may end after the last event.
    const double to = step_ > 0 ? std::max(range_.to, fixedStepAt(clock_, step_) * step_) : range_.to;
    return margin + room * (time - range_.from) / (to - range_.from);
}

void TimeAxis::paintEvents(QPainter& painter, double y) const {
    const double line = fontMetrics().height();
    const double radius = line / 5;
    const QColor active = foregroundOf(Tint::Active, palette());
    painter.setPen(QPen(quietColour(palette()), line / 16));
    painter.drawLine(QLineF(line / 2, y, width() - line / 2, y));

    double before = jumps_.isWhole ? 0 : -1;
    for (const double time : jumps_.times) {
        if (time >= range_.from) {
            const double x = xOf(time);
            if (before >= range_.from) {
                const double rise = std::min(0.9 * line, (x - xOf(before)) * 0.8);
                painter.setPen(time == clock_ ? QPen(active, line / 9)
                                              : QPen(quietColour(palette()), line / 20));
                painter.drawArc(QRectF(xOf(before), y - rise, x - xOf(before), 2 * rise), 0, 180 * 16);
            }
            painter.setPen(Qt::NoPen);
            painter.setBrush(palette().color(QPalette::WindowText));
            const double size = jumps_.times.size() > 5 * kJumpsInView && step_ > 0 ? radius / 3 : radius;
            painter.drawEllipse(QPointF(x, y), size, size);
        }
        before = time;
    }

    // The rings of a time tie stand on one another.
    painter.setBrush(palette().color(QPalette::Base));
    for (auto time = scheduled_.begin(); time != scheduled_.end(); ++time) {
        const auto level = static_cast<double>(std::count(scheduled_.begin(), time, *time));
        const bool isTied = std::ranges::count(scheduled_, *time) > 1;
        const bool isDistant = *time > range_.to;
        painter.setPen(QPen(isTied && !isDistant ? foregroundOf(Tint::Tie, palette()) : active, line / 12));
        if (level < 3) {
            painter.drawEllipse(
                QPointF(isDistant ? width() - 1.5 * line : xOf(*time), y - 2 * radius * level), radius,
                radius);
        }
        if (isDistant) {
            painter.setPen(QPen(palette().color(QPalette::Window), line / 6, Qt::DotLine, Qt::FlatCap));
            painter.drawLine(QLineF(width() - 3.5 * line, y, width() - 2.2 * line, y));
            break;
        }
    }

    const double x =
        xOf(jump_.state() == QVariantAnimation::Running ? jump_.currentValue().toDouble() : clock_);
    painter.setPen(Qt::NoPen);
    painter.setBrush(active);
    painter.drawPolygon(
        QPolygonF{QPointF(x, y - radius), QPointF(x - line / 3, y - line), QPointF(x + line / 3, y - line)});
}

/// Where times would overlap, the clock is written first, then the scheduled events, then the past.
void TimeAxis::paintTimes(QPainter& painter, double top) const {
    const double line = fontMetrics().height();
    QList<QRectF> taken;
    const auto write = [&](double time, const QColor& colour, bool isBold) {
        painter.setFont(isBold ? boldFont(font()) : font());
        const QString label = clockText(time);
        const double length = painter.fontMetrics().horizontalAdvance(label) + line / 3;
        const double x = time > range_.to ? width() - 1.5 * line : xOf(time);
        const QRectF usual(std::max(0.0, std::min(x - length / 2, width() - length)), top, length, line);
        // Two close times can both be read if each gives way a little.
        double lean = 0;
        for (const std::vector<double>* times : {&jumps_.times, &scheduled_}) {
            for (const double other : *times) {
                if (const double gap = (x - xOf(other)) / length; other != time && std::abs(gap) < 1)
                    lean = std::copysign(std::min(0.45, 0.51 - std::abs(gap) / 2), gap);
            }
        }
        for (const double shift : {lean, 0.0, -0.4, 0.4}) {
            const QRectF box = usual.translated(shift * length, 0);
            if (box.left() < 0 || box.right() > width() ||
                std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            taken << box;
            painter.setPen(colour);
            painter.drawText(box, Qt::AlignCenter, label);
            return;
        }
    };
    const QColor active = foregroundOf(Tint::Active, palette());
    write(clock_, palette().color(QPalette::WindowText), true);
    double written = clock_;
    for (const double time : scheduled_) {
        if (written <= range_.to && std::exchange(written, time) != time)
            write(time, active, false);
    }
    const bool isDense = step_ > 0 && jumps_.times.size() > 5 * kJumpsInView;
    for (auto time = jumps_.times.rbegin(); time != jumps_.times.rend() && !isDense; ++time) {
        if (*time < clock_ && *time >= range_.from)
            write(*time, palette().color(QPalette::WindowText), false);
    }
    if (range_.from == 0 && clock_ > 0)
        write(0, quietColour(palette()), false);
}

/// An idle step is an empty cell. A step with events is filled, and has their number if there are several.
void TimeAxis::paintFixedSteps(QPainter& painter, double y) const {
    const double line = fontMetrics().height();
    const double steps = fixedStepAt(clock_, step_);
    const double length = xOf(step_) - xOf(0);
    painter.setFont(font());
    painter.setPen(quietColour(palette()));
    painter.setBrush(palette().color(QPalette::Base));
    painter.drawRect(QRectF(xOf(0), y, steps * length, 1.2 * line));
    for (int number = 1; length >= 2 && number < steps; ++number)
        painter.drawLine(QLineF(xOf(number * step_), y, xOf(number * step_), y + 1.2 * line));

    std::map<double, int> timesInStep;
    for (const double time : jumps_.times)
        ++timesInStep[fixedStepAt(time, step_)];
    for (const auto& [number, count] : timesInStep) {
        const QRectF cell(xOf((number - 1) * step_), y, length, 1.2 * line);
        painter.setPen(palette().color(QPalette::Base));
        painter.setBrush(foregroundOf(count > 1 ? Tint::Tie : Tint::Active, palette()));
        painter.drawRect(cell);
        if (const QString label = QString::number(count);
            count > 1 && fontMetrics().horizontalAdvance(label) < length)
            painter.drawText(cell, Qt::AlignCenter, label);
    }
}

void TimeAxis::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double line = fontMetrics().height();
    double top = std::max(0, height() - sizeHint().height()) / 2.0;
    if (step_ > 0 && jumps_.isWhole) {
        painter.setFont(boldFont(font()));
        const QRectF caption(line / 2, top, width(), line);
        painter.drawText(caption, Qt::AlignVCenter, jumpsCaption());
        top += 1.2 * line;
        painter.drawText(caption.translated(0, 5.6 * line), Qt::AlignVCenter, stepsCaption());
        paintFixedSteps(painter, top + (kEventRowLines + 0.4) * line);
    }
    paintEvents(painter, top + 1.15 * line);
    paintTimes(painter, top + 1.45 * line);
}

} // namespace gpss::ui
