#include "ui/network/node_symbols.h"

#include "ui/kit/run_colours.h"
#include "ui/kit/theme.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace gpss::ui {
namespace {

constexpr double kOutlineWidth = 1.5;
constexpr double kSlotWidth = 13;
constexpr double kQueueHeight = 24;
/// The open end of a queue that has no limit.
constexpr double kQueueMouth = 6;
constexpr int kMostSlots = 8;
constexpr int kMostPlaces = 24;

NodeSymbol boxOf(double width, double height) {
    return {QRectF(-width / 2, -height / 2, width, height)};
}

/// A row of seats, the first on the right.
NodeSymbol rowOf(int seats, double spareOnLeft, double spareOnRight, double height) {
    NodeSymbol symbol = boxOf(seats * kSlotWidth + spareOnLeft + spareOnRight, height);
    for (int seat = 0; seat < seats; ++seat)
        symbol.seats.emplace_back(symbol.body.right() - spareOnRight - (seat + 0.5) * kSlotWidth, 0);
    symbol.seatRadius = kSlotWidth / 2;
    return symbol;
}

NodeSymbol queueOf(const NetworkNode& node, std::int64_t capacity) {
    const bool isExact = capacity > 0 && capacity <= kMostSlots;
    const int usual = node.entity == Kind::None ? 4 : 6;
    NodeSymbol symbol =
        rowOf(isExact ? static_cast<int>(capacity) : usual, isExact ? 0 : kQueueMouth, 0, kQueueHeight);
    symbol.isExact = isExact;
    return symbol;
}

/// One circle for each place. Up to four stand in a column, as in the textbooks, and more in a grid.
NodeSymbol serverOf(const NetworkNode& node, std::int64_t capacity) {
    constexpr double kPadding = 4;
    if (capacity == 1 && !node.isBank)
        return {QRectF(-19, -19, 38, 38), {QPointF()}, 19, true};
    const bool isExact = capacity > 0 && capacity <= kMostPlaces;
    const int places = isExact ? static_cast<int>(capacity) : capacity == 0 ? 3 : 20;
    const int rows = places <= 4 ? places : places <= 6 || places == 9 ? 3 : 4;
    const int columns = (places + rows - 1) / rows;
    const double pitch = places <= 3 ? 28 : places <= 6 ? 23 : 18;
    NodeSymbol symbol = boxOf(columns * pitch + 2 * kPadding, rows * pitch + 2 * kPadding);
    for (int place = 0; place < places; ++place) {
        const int column = place / rows;
        symbol.seats.push_back(symbol.body.topLeft() + QPointF(kPadding + (column + 0.5) * pitch,
                                                               kPadding + (place % rows + 0.5) * pitch));
    }
    symbol.seatRadius = pitch / 2 - 1.5;
    symbol.isExact = isExact;
    return symbol;
}

/// A bank stands for several entities, so a second outline shows behind the first.
void paintBankShadow(QPainter& painter, const QRectF& body, double corner) {
    painter.drawRoundedRect(body.translated(kBankOffset, -kBankOffset), corner, corner);
}

void paintQueue(QPainter& painter, const NetworkNode& node, const NodeSymbol& symbol) {
    const QRectF& body = symbol.body;
    QPen pen = painter.pen();
    if (node.isBank)
        painter.drawPolyline(QPolygonF{body.topLeft() + QPointF(kBankOffset, -kBankOffset),
                                       body.topRight() + QPointF(kBankOffset, -kBankOffset),
                                       body.bottomRight() + QPointF(kBankOffset, -kBankOffset)});
    painter.fillRect(body, painter.brush());
    painter.setPen(QPen(mixed(painter.brush().color(), pen.color(), 0.5F), 1));
    for (const QPointF& seat : symbol.seats)
        painter.drawLine(
            QLineF(seat.x() - kSlotWidth / 2, body.top(), seat.x() - kSlotWidth / 2, body.bottom()));
    // No QUEUE block measures this waiting, so the report has no line for it.
    if (node.entity == Kind::None)
        pen.setDashPattern({2.5, 2});
    painter.setPen(pen);
    QPolygonF outline{body.topLeft(), body.topRight(), body.bottomRight(), body.bottomLeft()};
    if (symbol.isExact || node.capacity)
        outline << body.topLeft();
    painter.drawPolyline(outline);
}

void paintBreakdownMark(QPainter& painter, QPointF centre, const NetworkColours& colours) {
    painter.setPen(QPen(colours.lost, 1));
    painter.setBrush(colours.paper);
    painter.drawEllipse(centre, 7, 7);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.lost);
    painter.drawPolygon(
        QPolygonF{{1.6, -5.2}, {-3.2, 0.9}, {-0.4, 0.9}, {-1.6, 5.2}, {3.2, -1.1}, {0.4, -1.1}}.translated(
            centre));
}

void paintServer(QPainter& painter, const NetworkNode& node, const NodeSymbol& symbol,
                 const NetworkColours& colours) {
    if (symbol.body.width() == 2 * symbol.seatRadius) {
        painter.drawEllipse(symbol.body);
    } else {
        if (node.isBank)
            paintBankShadow(painter, symbol.body, 9);
        painter.drawRoundedRect(symbol.body, 9, 9);
        painter.setPen(QPen(mixed(colours.paper, painter.pen().color(), 0.6F), 1));
        painter.setBrush(colours.paper);
        for (const QPointF& seat : symbol.seats)
            painter.drawEllipse(seat, symbol.seatRadius, symbol.seatRadius);
    }
    if (!node.breakdowns.empty())
        paintBreakdownMark(painter, symbol.body.topRight() + QPointF(-2, 4), colours);
}

void paintDelay(QPainter& painter, const QRectF& body) {
    painter.drawRoundedRect(body, body.height() / 2, body.height() / 2);
    const QPointF clock(body.left() + 13, 0);
    painter.setPen(QPen(painter.pen().color(), 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawEllipse(clock, 6, 6);
    painter.drawPolyline(QPolygonF{clock + QPointF(0, -3.4), clock, clock + QPointF(2.6, 1.4)});
}

void paintSink(QPainter& painter, const QRectF& body, bool isLoss) {
    painter.drawEllipse(body);
    if (isLoss) {
        painter.drawLine(QLineF(-4.5, -4.5, 4.5, 4.5));
        painter.drawLine(QLineF(-4.5, 4.5, 4.5, -4.5));
    } else {
        painter.setBrush(painter.pen().color());
        painter.drawEllipse(QPointF(), 6, 6);
    }
}

} // namespace

NetworkColours NetworkColours::of(const QPalette& palette) {
    const QColor ground = palette.color(QPalette::Active, QPalette::Base);
    const QColor ink = palette.color(QPalette::Active, QPalette::Text);
    return {.paper = ground,
            .text = ink,
            .faint = mixed(ground, ink, 0.74F),
            .line = mixed(mixed(ground, ink, 0.56F), foregroundOf(Tint::Active, palette), 0.15F),
            .accent = foregroundOf(Tint::Active, palette),
            .lost = foregroundOf(Tint::Blocked, palette),
            .alarm = foregroundOf(Tint::Error, palette),
            .isDark = ui::isDark(palette)};
}

QColor NetworkColours::ofKind(NodeKind kind) const {
    switch (kind) {
    case NodeKind::Server: return accent;
    case NodeKind::Source: return tintColour(Tint::Changed, isDark);
    case NodeKind::Delay: return {isDark ? 0x62d0d6U : 0x0b7480U};
    case NodeKind::Split:
    case NodeKind::Join: return tintColour(Tint::Tie, isDark);
    case NodeKind::Queue:
    case NodeKind::Sink:
    case NodeKind::Process: break;
    }
    return mixed(line, text, 0.4F);
}

QColor NetworkColours::ofClass(int customerClass) const {
    static constexpr std::array<QRgb, 7> kOnLight{0x2474e0, 0xe8710a, 0x149a5c, 0xc2409a,
                                                  0x7a55d6, 0x0e9aae, 0x9a7b12};
    static constexpr std::array<QRgb, 7> kOnDark{0x66adff, 0xffa24d, 0x4fd392, 0xf283cc,
                                                 0xb59aff, 0x52d3e3, 0xe0c552};
    return {(isDark ? kOnDark : kOnLight)[customerClass % kOnLight.size()]};
}

QColor NetworkColours::tint(const QColor& colour, float strength) const {
    return mixed(paper, colour, strength * (isDark ? 0.15F : 0.08F));
}

NodeSymbol symbolOf(const NetworkNode& node, std::int64_t capacity) {
    switch (node.kind) {
    case NodeKind::Source: return boxOf(38, 28);
    case NodeKind::Queue: return queueOf(node, capacity);
    case NodeKind::Server: return serverOf(node, capacity);
    case NodeKind::Delay: return rowOf(4, 22, 6, 26);
    case NodeKind::Split: return boxOf(28, 32);
    case NodeKind::Join: return {boxOf(32, 34).body, {QPointF(-6, 0)}, kSlotWidth / 2};
    case NodeKind::Sink: return boxOf(26, 26);
    case NodeKind::Process: break;
    }
    return rowOf(3, 6, 6, 28);
}

void paintSymbol(QPainter& painter, const NetworkNode& node, const SchemeNode& shape, const QColor& outline,
                 const NetworkColours& colours) {
    const QRectF& body = shape.symbol.body;
    painter.setPen(QPen(outline, kOutlineWidth, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.setBrush(colours.tint(outline));
    switch (node.kind) {
    case NodeKind::Source:
        painter.drawPolygon(QPolygonF{body.topLeft(), body.topRight() - QPointF(12, 0),
                                      QPointF(body.right(), 0), body.bottomRight() - QPointF(12, 0),
                                      body.bottomLeft()});
        paintToken(painter, {-4, 0}, 5, shape.sourceIndex, colours.ofClass(shape.sourceIndex));
        break;
    case NodeKind::Queue: paintQueue(painter, node, shape.symbol); break;
    case NodeKind::Server: paintServer(painter, node, shape.symbol, colours); break;
    case NodeKind::Delay: paintDelay(painter, body); break;
    case NodeKind::Split:
        painter.drawPolygon(QPolygonF{QPointF(body.left(), 0), body.topRight(), body.bottomRight()});
        break;
    case NodeKind::Join:
        painter.drawPolygon(QPolygonF{body.topLeft(), QPointF(body.right(), 0), body.bottomLeft()});
        break;
    case NodeKind::Sink: paintSink(painter, body, shape.isLoss); break;
    case NodeKind::Process: painter.drawRect(body); break;
    }
}

void paintToken(QPainter& painter, QPointF centre, double radius, int customerClass, const QColor& fill) {
    static const std::array<QPolygonF, 5> kCorners{
        QPolygonF{{-0.88, -0.88}, {0.88, -0.88}, {0.88, 0.88}, {-0.88, 0.88}},
        QPolygonF{{0, -1.12}, {1.1, 0.88}, {-1.1, 0.88}},
        QPolygonF{{0, -1.25}, {1.1, 0}, {0, 1.25}, {-1.1, 0}},
        QPolygonF{{0, 1.12}, {1.1, -0.88}, {-1.1, -0.88}},
        QPolygonF{{0, -1.2},
                  {0.36, -0.36},
                  {1.2, 0},
                  {0.36, 0.36},
                  {0, 1.2},
                  {-0.36, 0.36},
                  {-1.2, 0},
                  {-0.36, -0.36}}};
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    const std::size_t shape = customerClass % (kCorners.size() + 1);
    if (shape == 0)
        painter.drawEllipse(centre, radius, radius);
    else
        painter.drawPolygon(
            QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(kCorners[shape - 1]));
}

} // namespace gpss::ui
