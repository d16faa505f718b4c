#include "ui/network/scheme_painter.h"

#include "ui/kit/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr double kPlainEdgeWidth = 1.4;
constexpr double kThinnestFlow = 1;
constexpr double kWidestFlow = 5;
constexpr double kBendRadius = 7;
constexpr double kGaugeWidth = 44;

QPointF towards(QPointF from, QPointF to, double distance) {
    return from + (to - from) * (distance / std::max((to - from).manhattanLength(), 1e-9));
}

/// The path runs backwards from the arrowhead, so that the dashes of edges that merge fall on each other.
QPainterPath roundedPathOf(const QPolygonF& points, double headLength) {
    QPainterPath path(points.last() - QPointF(headLength, 0));
    for (qsizetype corner = points.size() - 2; corner > 0; --corner) {
        const QPointF here = points[corner];
        const double radius = std::min({kBendRadius, (points[corner + 1] - here).manhattanLength() / 2,
                                        (points[corner - 1] - here).manhattanLength() / 2});
        path.lineTo(towards(here, points[corner + 1], radius));
        path.quadTo(here, towards(here, points[corner - 1], radius));
    }
    path.lineTo(points.first());
    return path;
}

void paintHead(QPainter& painter, QPointF tip, double length, double halfWidth, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF{tip, tip + QPointF(-length, -halfWidth), tip + QPointF(-length, halfWidth)});
}

void paintEdge(QPainter& painter, const NetworkEdge& edge, const SchemeEdge& shape,
               const EdgeFigures& figures, const NetworkColours& colours) {
    const double width =
        figures.flow ? kThinnestFlow + (kWidestFlow - kThinnestFlow) * *figures.flow : kPlainEdgeWidth;
    const bool isPlain = edge.type == NetworkEdge::Type::Plain;
    // A wide line is paler, so that it does not outweigh the symbols and the customers on it.
    const QColor colour = mixed(isPlain ? colours.line : colours.lost, colours.paper,
                                static_cast<float>(0.38 * figures.flow.value_or(0)));
    const double headLength = 6.5 + 0.7 * width;
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (!isPlain)
        pen.setDashPattern({5 / width, 3 / width});
    painter.strokePath(roundedPathOf(shape.points, headLength - 1), pen);
    paintHead(painter, shape.points.last(), headLength, 2.8 + 0.7 * width, colour);
    // All else flows to the right, so a stretch that leads left shows its direction.
    for (qsizetype point = 1; point < shape.points.size(); ++point) {
        const QPointF from = shape.points[point - 1];
        const QPointF to = shape.points[point];
        if (from.x() - to.x() > 48)
            paintHead(painter, to + QPointF(12, 0), -headLength, 2.8 + 0.5 * width, colour);
    }
}

/// Edges that share a stretch are painted from the least flow to the most, so the widest shows.
std::vector<int> edgesInView(const Scheme& scheme, const Figures& figures, const QRectF& area) {
    std::vector<int> edges;
    for (int edge = 0; edge < std::ssize(scheme.edges); ++edge) {
        const SchemeEdge& shape = scheme.edges[edge];
        if (area.intersects(shape.points.boundingRect().adjusted(-8, -8, 8, 8) | shape.labelBounds))
            edges.push_back(edge);
    }
    std::ranges::stable_sort(edges, {}, [&](int edge) {
        return std::pair(figures.edges[edge].flow.value_or(0),
                         scheme.network->edges[edge].type == NetworkEdge::Type::Plain);
    });
    return edges;
}

void paintGauge(QPainter& painter, const QRectF& room, double share, const QColor& colour,
                const NetworkColours& colours) {
    QRectF bar(room.center().x() - kGaugeWidth / 2, room.top() + 2, kGaugeWidth, 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.tint(colour, 2.2F));
    painter.drawRoundedRect(bar, 2, 2);
    bar.setWidth(kGaugeWidth * std::clamp(share, 0.0, 1.0));
    painter.setBrush(colour);
    painter.drawRoundedRect(bar, 2, 2);
}

QColor outlineOf(const NetworkNode& node, const SchemeNode& shape, const NodeFigures& figures,
                 const NetworkColours& colours) {
    if (figures.isDown || shape.isLoss || node.interruptedAt >= 0)
        return colours.lost;
    return figures.isAlarming ? colours.alarm : colours.ofKind(node.kind);
}

void paintHatching(QPainter& painter, const SchemeNode& shape, const QColor& colour) {
    painter.setPen(QPen(colour, 1.5));
    for (const QPointF& seat : shape.symbol.seats) {
        const double reach = shape.symbol.seatRadius * 0.7;
        painter.drawLine(seat + QPointF(-reach, reach), seat + QPointF(reach, -reach));
    }
}

void paintNode(QPainter& painter, const NetworkNode& node, const SchemeNode& shape,
               const NodeFigures& figures, const NetworkColours& colours) {
    const QColor outline = outlineOf(node, shape, figures, colours);
    painter.translate(shape.centre);
    paintSymbol(painter, node, shape, outline, colours);
    if (figures.isDown && !node.isBank)
        paintHatching(painter, shape, outline);
    painter.translate(-shape.centre);
    if (figures.gauge)
        paintGauge(painter, shape.figures, *figures.gauge,
                   figures.isAlarming ? colours.alarm : colours.accent, colours);
}

/// All texts of one role are drawn together, since changing the font costs more than drawing a text.
void paintSchemeTexts(QPainter& painter, const std::vector<const DiagramText*>& texts,
                      const NetworkColours& colours) {
    for (const TextRole role : {TextRole::Label, TextRole::Comment, TextRole::Caption}) {
        painter.setFont(fontOf(role));
        painter.setPen(role == TextRole::Comment ? colours.faint : colours.text);
        const double drop = QFontMetricsF(fontOf(role)).capHeight() / 2;
        for (const DiagramText* text : texts) {
            if (text->role == role)
                painter.drawText(QPointF(text->box.left(), text->box.center().y() + drop), text->text);
        }
    }
}

void paintFigureLines(QPainter& painter, const SchemeNode& shape, const NodeFigures& figures,
                      const NetworkColours& colours) {
    painter.setPen(figures.isAlarming ? colours.alarm : shape.isLoss ? colours.lost : colours.accent);
    QRectF box(shape.figures.left(), shape.figures.top() + (figures.gauge ? kGaugeHeight : 0),
               shape.figures.width(), kFigureHeight);
    for (const QString& line : figures.lines) {
        paintCentred(painter, box, line);
        box.translate(0, kFigureHeight);
    }
}

} // namespace

void paintCentred(QPainter& painter, const QRectF& box, const QString& text) {
    const QFontMetricsF metrics(painter.font());
    const double width = metrics.horizontalAdvance(text);
    const double baseline = box.center().y() + metrics.capHeight() / 2;
    if (width <= box.width() + 1) {
        painter.drawText(QPointF(box.center().x() - width / 2, baseline), text);
        return;
    }
    painter.save();
    painter.translate(box.left(), baseline);
    painter.scale(box.width() / width, 1);
    painter.drawText(QPointF(), text);
    painter.restore();
}

void paintScheme(QPainter& painter, const Scheme& scheme, const Figures& figures, const QRectF& area,
                 const NetworkColours& colours, bool withTexts) {
    const Network& network = *scheme.network;
    const std::vector<int> edges = edgesInView(scheme, figures, area);
    std::vector<int> nodes;
    std::vector<const DiagramText*> texts;
    for (const int edge : edges) {
        paintEdge(painter, network.edges[edge], scheme.edges[edge], figures.edges[edge], colours);
        for (const DiagramText& text : scheme.edges[edge].texts)
            texts.push_back(&text);
    }
    for (int node = 0; node < std::ssize(scheme.nodes); ++node) {
        if (!area.intersects(scheme.nodes[node].bounds.adjusted(-8, 0, 8, 0)))
            continue;
        nodes.push_back(node);
        paintNode(painter, network.nodes[node], scheme.nodes[node], figures.nodes[node], colours);
        for (const DiagramText& text : scheme.nodes[node].texts)
            texts.push_back(&text);
    }
    if (!withTexts)
        return;
    paintSchemeTexts(painter, texts, colours);
    painter.setFont(fontOf(TextRole::Caption));
    for (const int node : nodes)
        paintFigureLines(painter, scheme.nodes[node], figures.nodes[node], colours);
    for (const int edge : edges) {
        if (scheme.edges[edge].figure.isNull() || figures.edges[edge].share.isEmpty())
            continue;
        painter.setPen(network.edges[edge].type == NetworkEdge::Type::Plain ? colours.accent : colours.lost);
        paintCentred(painter, scheme.edges[edge].figure, figures.edges[edge].share);
    }
}

void paintNodeHalo(QPainter& painter, const Scheme& scheme, int node, const QColor& colour) {
    for (std::size_t edge = 0; edge < scheme.edges.size(); ++edge) {
        if (const NetworkEdge& ends = scheme.network->edges[edge]; ends.from == node || ends.to == node)
            painter.strokePath(roundedPathOf(scheme.edges[edge].points, 0),
                               QPen(colour, 9, Qt::SolidLine, Qt::FlatCap));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(scheme.nodes[node].bounds.adjusted(-5, -4, 5, 3), 8, 8);
}

} // namespace gpss::ui
