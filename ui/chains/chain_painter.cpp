#include "ui/chains/chain_painter.h"

#include "ui/chains/look.h"
#include "ui/kit/fonts.h"
#include "ui/kit/theme.h"

#include <QPainter>
#include <QPalette>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

/// The place beyond the last row in view.
QRect endOf(const PlacedBox& box, QSize size) {
    return {QPoint(box.frame.left() + 1, box.frame.bottom() - size.height()), size};
}

/// Where a transaction has gone that has no seat now. Nothing if it has only been scrolled out of view.
std::optional<QRect> exitOf(const Seat& seat, const ChainRef& left, const ChainBoxes& later,
                            const ChainLayout& after) {
    const QRect& from = seat.rectangle;
    if (const std::optional<ChainPosition> now = later.positionOf(seat.transaction)) {
        const PlacedBox* box = after.boxOf(now->chain);
        return box != nullptr && now->chain != left ? std::optional(endOf(*box, from.size())) : std::nullopt;
    }
    // A frame holds only the head of a long chain, but a step's events tell which chain it was.
    std::optional<QRect> exit;
    if (later.frame().sizeOf(left) <= Frame::kHeadRows)
        exit = from.translated(from.width() / 2, 0);
    for (const StepEvent& event : later.frame().events) {
        if (event.transaction != seat.transaction || !later.frame().hasStepped)
            continue;
        if (event.type == StepEvent::Type::Terminated)
            return from.translated(from.width() / 2, 0);
        for (const PlacedBox& box : after.boxes) {
            const bool isOwner =
                box.chain.owner == event.entity || event.to == Place::Current || event.to == Place::Future;
            if (event.type == StepEvent::Type::Moved && box.chain.place == event.to && isOwner)
                exit = endOf(box, from.size());
        }
    }
    return exit;
}

QRect rectangleBetween(const QRect& from, const QRect& to, double share) {
    const auto between = [share](int start, int end) { return qRound(std::lerp(start, end, share)); };
    return {between(from.x(), to.x()), between(from.y(), to.y()), between(from.width(), to.width()),
            between(from.height(), to.height())};
}

QColor ruleColour(const QPalette& palette) {
    return mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.3F);
}

void paintFrame(QPainter& painter, const QPalette& palette, const PlacedBox& box, const QRect& frame) {
    const QColor base = palette.color(QPalette::Base);
    const Place place = box.chain.place;
    QColor stripe = foregroundOf(place == Place::Interrupt ? Tint::Error : Tint::Blocked, palette);
    if (place == Place::Current || place == Place::Future)
        stripe = place == Place::Current ? foregroundOf(Tint::Active, palette) : quietColour(palette);
    painter.fillRect(frame, base);
    const bool sharesTitleLine = !box.seats.empty() && box.seats.front().isFramed;
    if (box.size != 0 && !sharesTitleLine)
        painter.fillRect(QRect(frame.topLeft(), QSize(frame.width(), box.titleHeight + 1)),
                         mixed(base, stripe, 0.1F));
    painter.setPen(ruleColour(palette));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame.adjusted(0, 0, -1, -1));
    painter.fillRect(QRect(frame.topLeft(), QSize(3, box.titleHeight + 1)),
                     box.size == 0 ? ruleColour(palette) : stripe);
    paintLabels(painter, palette, box.titles, frame.topLeft());
}

void paintSeat(QPainter& painter, const QPalette& palette, const Seat& seat, const QRect& rectangle,
               ChainHighlight highlight) {
    const QRectF outline = QRectF(rectangle).adjusted(1.5, 1.5, -0.5, -1.5);
    const QBrush ground = seat.tint ? QBrush(backgroundOf(*seat.tint, palette)) : QBrush();
    painter.setRenderHint(QPainter::Antialiasing);
    if (seat.isFramed) {
        painter.setPen(ruleColour(palette));
        painter.setBrush(ground);
        painter.drawRoundedRect(outline, 3, 3);
    } else {
        painter.fillRect(rectangle, ground);
    }
    const QColor accent = foregroundOf(Tint::Active, palette);
    if (seat.transaction != 0 && seat.transaction == highlight.selected) {
        painter.setPen(QPen(accent, highlight.hasFocus ? 2 : 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(outline.adjusted(0, -1, 0, 1), 3, 3);
    }
    if (!seat.mark.isNull()) {
        const QRectF mark = seat.mark.translated(rectangle.topLeft());
        const double half = mark.width() * 0.55;
        const double middle = mark.center().y();
        painter.setPen(Qt::NoPen);
        painter.setBrush(accent);
        painter.drawPolygon(
            QPolygonF({{mark.left(), middle - half}, {mark.right(), middle}, {mark.left(), middle + half}}));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (seat.followsGap) {
        painter.setPen(QPen(palette.color(QPalette::Text), 2, Qt::DotLine));
        painter.drawLine(rectangle.topLeft(), seat.isFramed ? rectangle.bottomLeft() : rectangle.topRight());
    }
    paintLabels(painter, palette, seat.labels, rectangle.topLeft());
}

void paintFlight(QPainter& painter, const QPalette& palette, const Flight& flight, double share) {
    const QRect card = rectangleBetween(flight.from, flight.to, share);
    painter.save();
    if (flight.end != Flight::End::Lands)
        painter.setOpacity(flight.end == Flight::End::Appears ? share : 1 - share * share);
    painter.setClipRect(card, Qt::IntersectClip);
    Seat seat = flight.seat;
    seat.tint = Tint::Active;
    seat.followsGap = false;
    paintSeat(painter, palette, seat, card, {seat.transaction, true});
    painter.restore();
}

} // namespace

ChainMotion motionBetween(const ChainBoxes& earlier, const ChainLayout& before, const ChainBoxes& later,
                          const ChainLayout& after) {
    ChainMotion motion{before, {}};
    for (const PlacedBox& box : after.boxes) {
        for (const Seat& seat : box.seats) {
            if (!later.hasArrived(seat.transaction, earlier))
                continue;
            const std::optional<ChainPosition> then = earlier.positionOf(seat.transaction);
            const PlacedBox* source = then ? before.boxOf(then->chain) : nullptr;
            if (const Seat* left = before.seatOf(seat.transaction))
                motion.flights.push_back({seat, left->rectangle, seat.rectangle});
            else if (source != nullptr)
                motion.flights.push_back({seat, endOf(*source, seat.rectangle.size()), seat.rectangle});
            else
                motion.flights.push_back({seat, seat.rectangle, seat.rectangle, Flight::End::Appears});
        }
    }
    for (const PlacedBox& box : before.boxes) {
        for (const Seat& seat : box.seats) {
            if (seat.transaction == 0 || after.seatOf(seat.transaction) != nullptr)
                continue;
            if (const std::optional<QRect> exit = exitOf(seat, box.chain, later, after))
                motion.flights.push_back({seat, seat.rectangle, *exit, Flight::End::Fades});
        }
    }
    return motion;
}

void paintLabels(QPainter& painter, const QPalette& palette, const std::vector<ChainLabel>& labels,
                 QPoint origin) {
    const QFont plain = painter.font();
    for (const ChainLabel& label : labels) {
        QColor colour = palette.color(QPalette::Text);
        if (label.style == ChainLabel::Style::Quiet)
            colour = quietColour(palette);
        else if (label.style == ChainLabel::Style::Note)
            colour = mixed(colour, foregroundOf(Tint::Blocked, palette), 0.8F);
        painter.setPen(colour);
        painter.setFont(label.style == ChainLabel::Style::Bold ? boldFont(plain) : plain);
        painter.drawText(label.rectangle.translated(origin),
                         Qt::AlignVCenter | Qt::TextDontClip | Qt::TextSingleLine, label.text);
    }
    painter.setFont(plain);
}

void paintChains(QPainter& painter, const QPalette& palette, const ChainLayout& layout,
                 const ChainMotion& motion, double share, ChainHighlight highlight) {
    const bool isMoving = share < 1;
    const QRect inView = painter.clipBoundingRect().toRect();
    for (const PlacedBox& box : layout.boxes) {
        const PlacedBox* was = isMoving ? motion.before.boxOf(box.chain) : nullptr;
        const QRect frame = was != nullptr ? rectangleBetween(was->frame, box.frame, share) : box.frame;
        if (!frame.adjusted(0, -4 * layout.lineHeight, 0, 0).intersects(inView))
            continue;
        paintFrame(painter, palette, box, frame);
        painter.save();
        painter.setClipRect(frame, Qt::IntersectClip);
        for (const Seat& seat : box.seats) {
            const auto isItsFlight = [&](const Flight& flight) {
                return flight.seat.transaction == seat.transaction;
            };
            if (isMoving && std::ranges::any_of(motion.flights, isItsFlight))
                continue;
            const Seat* left = isMoving ? motion.before.seatOf(seat.transaction) : nullptr;
            const QRect from = left != nullptr ? left->rectangle : seat.rectangle;
            paintSeat(painter, palette, seat, rectangleBetween(from, seat.rectangle, share), highlight);
        }
        painter.restore();
    }
    paintLabels(painter, palette, layout.foot);
    for (const Flight& flight : motion.flights) {
        if (isMoving)
            paintFlight(painter, palette, flight, share);
    }
}

} // namespace gpss::ui
