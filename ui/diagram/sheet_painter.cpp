#include "ui/diagram/sheet_painter.h"

#include "ui/kit/run_colours.h"
#include "ui/kit/theme.h"

#include <QPainter>
#include <QPalette>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr double kPenWidth = 1.2;

void paintArrow(QPainter& painter, const Arrow& arrow, const QColor& foreground) {
    constexpr double kHeadLength = 8;
    QPolygonF line = arrow.points;
    const QPointF tip = line.last();
    const QPointF way = tip - line[line.size() - 2];
    const QPointF along = way / std::max(way.manhattanLength(), 1.0);
    if (arrow.hasHead)
        line.last() -= along * (kHeadLength - 1);
    painter.setPen(
        QPen(foreground, kPenWidth, arrow.dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolyline(line);
    if (!arrow.hasHead)
        return;
    const QPointF across(along.y() * 3.2, along.x() * 3.2);
    const QPointF base = tip - along * kHeadLength;
    painter.setPen(Qt::NoPen);
    painter.setBrush(foreground);
    painter.drawPolygon(QPolygonF{tip, base + across, base - across});
}

/// As in the editor's gutter, a tinted ground tells a block's number from its counts.
void paintNumberGrounds(QPainter& painter, const std::vector<const Node*>& nodes,
                        const DiagramColours& colours) {
    const QColor ground = mixed(colours.paper, colours.accent, 0.12F);
    for (const Node* node : nodes)
        for (const DiagramText& text : node->notes)
            if (text.role == TextRole::Number)
                painter.fillRect(text.box.translated(node->centre).adjusted(-3, 1, 3, -1), ground);
}

/// All texts of one role are drawn together, since changing the font costs more than drawing a text.
void paintTexts(QPainter& painter, const std::vector<const Node*>& nodes, const DiagramColours& colours) {
    for (const TextRole role : {TextRole::Verb, TextRole::Operand, TextRole::Number, TextRole::Label,
                                TextRole::Comment, TextRole::Caption, TextRole::Heading}) {
        painter.setFont(fontOf(role));
        painter.setPen(role == TextRole::Comment ? colours.faint : colours.foreground);
        const double baseline = kLineHeight / 2 + QFontMetricsF(fontOf(role)).capHeight() / 2;
        for (const Node* node : nodes)
            for (const auto* texts : {&node->symbol.texts, &node->notes})
                for (const DiagramText& text : *texts)
                    if (text.role == role)
                        painter.drawText(node->centre + text.box.topLeft() + QPointF(0, baseline), text.text);
    }
}

} // namespace

DiagramColours DiagramColours::of(const QPalette& palette) {
    DiagramColours colours;
    colours.paper = palette.color(QPalette::Active, QPalette::Base);
    colours.foreground = palette.color(QPalette::Active, QPalette::Text);
    const bool dark = isDark(palette);
    colours.faint = mixed(colours.foreground, colours.paper, 0.3F);
    colours.accent = foregroundOf(Tint::Active, palette);
    colours.alarm = dark ? QColor(0xff, 0x8a, 0x65) : QColor(0xc6, 0x34, 0x12);
    colours.blocked = foregroundOf(Tint::Blocked, palette);
    colours.body = mixed(colours.paper, colours.accent, dark ? 0.08F : 0.04F);
    return colours;
}

void paintOutline(QPainter& painter, const Symbol& symbol, const QPen& pen) {
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    for (const QPainterPath* path : {&symbol.body, &symbol.flag, &symbol.details})
        if (!path->isEmpty())
            painter.drawPath(*path);
}

void paintSheet(QPainter& painter, const Sheet& sheet, const QRectF& area, const DiagramColours& colours,
                const NodeFiller& fill, bool withTexts) {
    painter.save();
    const QRectF reach = area.adjusted(-8, -8, 8, 8);
    std::vector<const Node*> visible;
    for (const Node& node : sheet.nodes)
        if (node.extent.intersects(reach))
            visible.push_back(&node);

    const QPen outline(colours.foreground, kPenWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    for (const Node* node : visible) {
        painter.translate(node->centre);
        if (fill) {
            fill(painter, *node);
        } else if (colours.body != colours.paper) {
            painter.fillPath(node->symbol.body, colours.body);
            painter.fillPath(node->symbol.flag, colours.body);
        }
        paintOutline(painter, node->symbol, outline);
        for (const QRectF& box : node->connectors)
            painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
        painter.translate(-node->centre);
    }
    for (const Arrow& arrow : sheet.arrows)
        if (arrow.points.boundingRect().adjusted(-1, -1, 1, 1).intersects(reach))
            paintArrow(painter, arrow, colours.foreground);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.foreground);
    for (const QPointF& junction : sheet.junctions)
        if (reach.contains(junction))
            painter.drawEllipse(junction, 2.4, 2.4);
    if (withTexts) {
        paintNumberGrounds(painter, visible, colours);
        paintTexts(painter, visible, colours);
    }
    painter.restore();
}

} // namespace gpss::ui
