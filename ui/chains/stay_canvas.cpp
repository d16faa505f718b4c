#include "ui/chains/stay_canvas.h"

#include "ui/kit/run_colours.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTextDocument>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

constexpr std::int64_t kStaysInView = 16; ///< in a lane of the busiest entity, before any zoom

double usualSpan(const StayHistory& history) {
    double from = history.from;
    for (const EntityStays& entity : history.entities) {
        const bool hasLanes = entity.places != 0;
        const Stay::Type counted = hasLanes ? Stay::Type::Holds : Stay::Type::Content;
        std::int64_t wanted = kStaysInView * (hasLanes ? entity.places : EntityStays::kMostUnits);
        for (std::size_t end = entity.stays.size(); end > 0; --end) {
            const Stay& stay = entity.stays[end - 1];
            if (stay.type == counted && stay.to > stay.from && --wanted == 0)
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
    const StayHistory& history = frame_->stayHistory;
    const double whole = history.to > history.from ? history.to - history.from : 1;
    const double usual = usualSpan(history);
    zoom_ = std::clamp(zoom_, std::min(1.0, usual / whole), 1024.0);
    const double span = usual / zoom_;
    back_ = std::clamp(back_, 0.0, std::max(0.0, whole - span));
    from_ = std::max(history.from, history.to - back_ - span);
    to_ = from_ + span;

    plot_ = StayPlot(history, from_, to_, font());
    setMinimumHeight(plot_.height());
    setAccessibleName(tr("Facilities, storages and queues over time"));
    QString chosen;
    QStringList present;
    for (const StayPlot::Bar& bar : plot_.bars()) {
        const Stay& stay = bar.stay;
        if (chosen.isEmpty() && stay.transaction != 0 && stay.transaction == session_->selectedTransaction())
            chosen = plot_.describe(bar);
        if (stay.to == history.to && stay.type != Stay::Type::Waits && stay.type != Stay::Type::Preempted)
            present << plot_.describe(bar);
    }
    setAccessibleDescription(chosen.isEmpty() ? present.join(' ') : chosen);
    update();
}

TimeChartExcerpt StayCanvas::excerpt() const {
    return {frame_->stayHistory, from_, to_, session_->remark()};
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
    for (const StayPlot::Bar& bar : plot_.bars()) {
        const std::int64_t number = bar.stay.transaction;
        if (number != 0 && (selected == 0 || (number - selected) * direction > 0) &&
            (best == 0 || (number - best) * direction < 0))
            best = number;
    }
    if (best != 0)
        session_->selectTransaction(best);
}

void StayCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (plot_.isEmpty()) {
        painter.setPen(quietColour(palette()));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         frame_->status == Status::Running
                             ? tr("The chart is drawn when the run pauses.")
                             : tr("No facility, storage or queue has been used yet."));
        return;
    }
    plot_.paint(painter, width(), palette(), session_->selectedTransaction());
    if (hasFocus()) {
        painter.setPen(QPen(foregroundOf(Tint::Active, palette()), 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

bool StayCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const StayPlot::Bar* bar = plot_.barAt(help->pos(), width());
        QToolTip::showText(help->globalPos(),
                           bar != nullptr ? Qt::convertFromPlainText(plot_.describe(*bar)) : QString(), this);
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
    const StayPlot::Bar* bar = plot_.barAt(event->position(), width());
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
