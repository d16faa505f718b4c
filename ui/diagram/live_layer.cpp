#include "ui/diagram/live_layer.h"

#include "engine/source/number_text.h"
#include "ui/kit/theme.h"

#include <QPainter>

#include <algorithm>

namespace gpss::ui {
namespace {

bool isResource(const EntityLevel& entity) {
    return entity.kind == Kind::Facility || entity.kind == Kind::Storage;
}

double utilisationOf(const EntityLevel& entity) {
    return entity.capacity > 0
               ? std::clamp(entity.meanContent / static_cast<double>(entity.capacity), 0.0, 1.0)
               : 0;
}

bool takesEntity(Verb verb) {
    return verb == Verb::Seize || verb == Verb::Preempt || verb == Verb::Enter || verb == Verb::Queue ||
           verb == Verb::Link;
}

void paintPill(QPainter& painter, QPointF centre, const QString& text, const QColor& fill,
               const QColor& foreground) {
    const double width = std::max(18.0, QFontMetricsF(painter.font()).horizontalAdvance(text) + 9);
    const QRectF box(centre.x() - width / 2, centre.y() - 9, width, 18);
    painter.setPen(QPen(foreground, 1.2));
    painter.setBrush(fill);
    painter.drawRoundedRect(box, 9, 9);
    painter.drawText(box, Qt::AlignCenter, text);
}

QPointF pointAlong(const QPolygonF& way, double share) {
    double length = 0;
    for (qsizetype i = 1; i < way.size(); ++i)
        length += QLineF(way[i - 1], way[i]).length();
    double left = length * share;
    for (qsizetype i = 1; i < way.size(); ++i) {
        const QLineF stretch(way[i - 1], way[i]);
        if (left < stretch.length())
            return stretch.pointAt(left / stretch.length());
        left -= stretch.length();
    }
    return way.last();
}

} // namespace

QPointF restingPlace(const Node& node) {
    return node.centre + QPointF(0, node.symbol.bodyBox.top() - 4);
}

LiveLayer::LiveLayer(LiveState state) : state_(std::move(state)) {
    double most = 0.5;
    for (std::size_t i = 0; i < state_.entities.size(); ++i) {
        const EntityLevel& entity = state_.entities[i];
        if (!entity.name.isEmpty())
            byName_.insert({static_cast<int>(entity.kind), entity.name}, i);
        byNumber_.insert({static_cast<int>(entity.kind), entity.number}, i);
        if (isResource(entity) && utilisationOf(entity) > most) {
            most = utilisationOf(entity);
            busiest_ = i;
        }
    }
}

const EntityLevel* LiveLayer::entityOf(const FlowBlock& block) const {
    const int kind = static_cast<int>(block.entity.kind);
    if (const auto named = byName_.constFind({kind, block.entity.name}); named != byName_.cend())
        return &state_.entities[*named];
    const auto numbered = byNumber_.constFind({kind, block.entity.number});
    return block.entity.number != 0 && numbered != byNumber_.cend() ? &state_.entities[*numbered] : nullptr;
}

double LiveLayer::heatOf(const FlowBlock& block) const {
    const EntityLevel* entity = takesEntity(block.verb) ? entityOf(block) : nullptr;
    if (entity == nullptr)
        return 0;
    // An M/M/1 station with this average content has this utilisation. Using it puts queues and
    // facilities on one scale of colours.
    return isResource(*entity) ? utilisationOf(*entity) : entity->meanContent / (1 + entity->meanContent);
}

bool LiveLayer::isBottleneck(const FlowBlock& block) const {
    return busiest_ && takesEntity(block.verb) && entityOf(block) == &state_.entities[*busiest_];
}

QString LiveLayer::gaugeText(const FlowBlock& block, bool withHeat) const {
    const EntityLevel* entity = takesEntity(block.verb) ? entityOf(block) : nullptr;
    if (entity == nullptr)
        return {};
    if (!isResource(*entity))
        return tr("%1 now · mean %2").arg(compactCount(entity->content), compactMean(entity->meanContent));
    const QString now = entity->kind == Kind::Storage
                            ? compactCount(entity->content) + u'/' + compactCount(entity->capacity)
                        : entity->content > 0 ? tr("busy")
                                              : tr("idle");
    const QString text = QStringLiteral("%1 · %2%").arg(now).arg(qRound(100 * utilisationOf(*entity)));
    return withHeat && isBottleneck(block) ? text + u' ' + tr("bottleneck") : text;
}

QString LiveLayer::describe(const FlowBlock& block) const {
    const BlockCounts& counts = state_.blocks[block.number - 1];
    QStringList lines{tr("Entered: %1. In the block now: %2.").arg(counts.total).arg(counts.current)};
    if (const QString gauge = gaugeText(block, true); !gauge.isEmpty())
        lines.append(block.operands.value(0) + ": " + gauge);
    if (state_.activeBlock == block.number)
        lines.append(tr("The active transaction, %1, is here.").arg(state_.activeTransaction));
    if (state_.refusingBlock == block.number)
        lines.append(tr("It has just refused a transaction."));
    return lines.join(u'\n');
}

void LiveLayer::fill(QPainter& painter, const Node& node, const FlowBlock& block,
                     const DiagramColours& colours, bool withHeat) const {
    const auto heat = static_cast<float>(withHeat ? heatOf(block) : 0);
    painter.fillPath(node.symbol.body, mixed(colours.body, colours.alarm, 0.5F * heat * heat));
    const EntityLevel* entity = entityOf(block);
    if (node.symbol.flag.isEmpty())
        return;
    if (entity == nullptr || entity->content <= 0 || !takesEntity(block.verb)) {
        painter.fillPath(node.symbol.flag, colours.body);
        return;
    }
    // The flag fills from below, like a vessel.
    const auto content = static_cast<double>(entity->content);
    const double level = std::clamp(
        content / (isResource(*entity) ? static_cast<double>(entity->capacity) : content + 3), 0.01, 0.99);
    const QRectF box = node.symbol.flag.boundingRect();
    QLinearGradient vessel(box.bottomLeft(), box.topLeft());
    vessel.setColorAt(level, mixed(colours.body, colours.accent, 0.35F));
    vessel.setColorAt(level + 0.001, colours.body);
    painter.fillPath(node.symbol.flag, vessel);
}

void LiveLayer::paintFigures(QPainter& painter, const Node& node, const FlowBlock& block,
                             const DiagramColours& colours, bool withHeat) const {
    const BlockCounts& counts = state_.blocks[node.block - 1];
    painter.setFont(fontOf(TextRole::Caption));
    painter.setPen(colours.faint);
    painter.drawText(node.countBox, Qt::AlignRight | Qt::AlignVCenter, compactCount(counts.total));
    const bool marked = withHeat && isBottleneck(block);
    if (const QString gauge = gaugeText(block, withHeat); !gauge.isEmpty()) {
        painter.setPen(marked ? colours.alarm : colours.accent);
        painter.drawText(node.gaugeBox, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, gauge);
    }
    if (marked)
        paintOutline(painter, node.symbol,
                     QPen(colours.alarm, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setFont(fontOf(TextRole::Verb));
    const QRectF& body = node.symbol.bodyBox;
    if (counts.current > 0)
        paintPill(painter, {body.left() * 0.8, body.top() - 2}, compactCount(counts.current), colours.paper,
                  colours.accent);
    if (state_.refusingBlock == node.block) {
        // A no-entry sign.
        const QPointF sign(0, body.top() - 4);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.alarm);
        painter.drawEllipse(sign, 8, 8);
        painter.fillRect(QRectF(sign - QPointF(5.5, 1.5), QSizeF(11, 3)), colours.paper);
    }
}

std::optional<std::pair<QPointF, std::int64_t>> LiveLayer::tokenAt(const Sheet& sheet,
                                                                   double progress) const {
    if (progress >= 1 || state_.moves.empty()) {
        const Node* node = sheet.nodeOf(state_.activeBlock);
        if (node == nullptr || state_.activeTransaction == 0)
            return std::nullopt;
        return std::pair(restingPlace(*node), state_.activeTransaction);
    }
    const double position = progress * static_cast<double>(state_.moves.size());
    const auto index = static_cast<std::size_t>(position);
    const TokenMove& move = state_.moves[index];
    const Node* from = sheet.nodeOf(move.from);
    const Node* to = sheet.nodeOf(move.to);
    if (to == nullptr)
        return std::nullopt;
    QPolygonF way;
    for (const Arrow& arrow : sheet.arrows) {
        if (from != nullptr && arrow.from == move.from && arrow.to == move.to && way.isEmpty())
            way << restingPlace(*from) << from->centre << arrow.points;
    }
    // With no arrow, or one that ends in a connector, the token jumps.
    if (way.isEmpty())
        way << restingPlace(*to) - QPointF(0, 20);
    if (way.last().x() == to->centre.x())
        way << restingPlace(*to);
    return std::pair(pointAlong(way, position - static_cast<double>(index)), move.transaction);
}

void LiveLayer::paint(QPainter& painter, const Sheet& sheet, const Flowchart& flow, const QRectF& area,
                      const DiagramColours& colours, bool withHeat, double progress) const {
    painter.save();
    for (const Node& node : sheet.nodes) {
        if (!node.extent.intersects(area.adjusted(-40, -20, 40, 20)))
            continue;
        painter.translate(node.centre);
        if (node.block == state_.activeBlock && progress >= 1)
            paintOutline(painter, node.symbol,
                         QPen(colours.accent, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        paintFigures(painter, node, flow[node.block - 1], colours, withHeat);

        painter.translate(-node.centre);
    }
    if (const auto token = tokenAt(sheet, progress)) {
        painter.setFont(fontOf(TextRole::Verb));
        paintPill(painter, token->first, QStringLiteral("▶ %1").arg(token->second), colours.accent,
                  colours.paper);
    }
    painter.restore();
}

} // namespace gpss::ui
