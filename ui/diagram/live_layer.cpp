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

/// Badges and the token fit into the gap between two blocks.
constexpr double kBadgeHeight = 14;
constexpr double kBadgeSignWidth = 9;

double badgeWidthFor(const QString& text) {
    return std::max(kBadgeHeight + 2, QFontMetricsF(fontOf(TextRole::Verb)).horizontalAdvance(text) + 8);
}

QString tokenText(std::int64_t transaction) {
    return QStringLiteral("▶ %1").arg(transaction);
}

/// Each state has its own shape and sign, so that the colours are not needed to tell them apart.
void paintBadge(QPainter& painter, const Badge& badge, const DiagramColours& colours) {
    const QRectF& box = badge.box;
    const QRectF sign(box.left() + 4, box.top() + 3, kBadgeSignWidth - 3, box.height() - 6);
    QRectF text = box.adjusted(kBadgeSignWidth, 0, 0, 0);
    switch (badge.state) {
    case BadgeState::Working:
    case BadgeState::Unknown:
        text = box;
        painter.setPen(QPen(badge.state == BadgeState::Working ? colours.accent : colours.faint, 1.2));
        painter.setBrush(colours.paper);
        painter.drawRoundedRect(box, kBadgeHeight / 2, kBadgeHeight / 2);
        break;
    case BadgeState::Waiting: // An hourglass, on a solid square.
        painter.fillRect(box, colours.blocked);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.paper);
        painter.drawPolygon(
            QPolygonF{sign.topLeft(), sign.topRight(), sign.bottomLeft(), sign.bottomRight()});
        painter.setPen(colours.paper);
        break;
    case BadgeState::Interrupted: // The bars of a pause button, in a broken frame.
        painter.setPen(QPen(colours.alarm, 1.2, Qt::DotLine));
        painter.setBrush(colours.paper);
        painter.drawRect(box);
        painter.fillRect(sign.adjusted(0, 0, -4, 0), colours.alarm);
        painter.fillRect(sign.adjusted(4, 0, 0, 0), colours.alarm);
        break;
    }
    painter.drawText(text, Qt::AlignCenter | Qt::TextDontClip, compactCount(badge.count));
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
    // Under a segment's title the token sinks into the dome of the GENERATE.
    double top = node.symbol.bodyBox.top() - kBadgeHeight;
    for (const DiagramText& note : node.notes) {
        if (note.role == TextRole::Heading)
            top = std::max(top, note.box.bottom() + 0.5);
    }
    return node.centre + QPointF(0, top + kBadgeHeight / 2);
}

QRectF tokenBox(QPointF centre, std::int64_t transaction) {
    const double width = badgeWidthFor(tokenText(transaction));
    return {centre.x() - width / 2, centre.y() - kBadgeHeight / 2, width, kBadgeHeight};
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

std::vector<Badge> LiveLayer::badgesOf(const Node& node) const {
    const BlockCounts& counts = state_.blocks[node.block - 1];
    const BadgeState unhindered = state_.tellsWaiters ? BadgeState::Working : BadgeState::Unknown;
    std::vector<Badge> badges{{BadgeState::Waiting, counts.waiting},
                              {BadgeState::Interrupted, counts.interrupted},
                              {unhindered, counts.current - counts.waiting - counts.interrupted}};
    std::erase_if(badges, [](const Badge& badge) { return badge.count <= 0; });
    if (badges.empty())
        return badges;

    // They stand below the block, where its transactions leave it, and clear of the token and of every text.
    std::vector<QRectF> taken = node.connectors;
    taken.push_back(node.countBox);
    for (const DiagramText& note : node.notes)
        taken.push_back(note.box);
    constexpr double kClearOfToken = 22;
    double right = -kClearOfToken;
    for (Badge& badge : badges) {
        const bool hasSign = badge.state == BadgeState::Waiting || badge.state == BadgeState::Interrupted;
        const double width = badgeWidthFor(compactCount(badge.count)) + (hasSign ? kBadgeSignWidth : 0);
        badge.box = QRectF(right - width, std::max(node.symbol.bounds.bottom(), node.countBox.bottom()) + 1,
                           width, kBadgeHeight);
        const auto isInTheWay = [&](const QRectF& box) { return box.intersects(badge.box); };
        for (auto box = std::ranges::find_if(taken, isInTheWay); box != taken.end();
             box = std::ranges::find_if(taken, isInTheWay))
            badge.box.moveRight(box->left() - 2);
        right = badge.box.left() - 3;
    }
    return badges;
}

QString LiveLayer::describe(const FlowBlock& block) const {
    const BlockCounts& counts = state_.blocks[block.number - 1];
    QStringList lines{tr("Entered: %1. In the block now: %2.").arg(counts.total).arg(counts.current)};
    if (counts.waiting > 0)
        lines.append(tr("Waiting: %1.").arg(counts.waiting));
    if (counts.interrupted > 0)
        lines.append(tr("Interrupted: %1.").arg(counts.interrupted));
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
    for (const Badge& badge : badgesOf(node))
        paintBadge(painter, badge, colours);
    if (state_.refusingBlock == node.block) {
        // A no-entry sign.
        const QPointF sign(0, node.symbol.bodyBox.top() - kBadgeHeight / 2);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.alarm);
        painter.drawEllipse(sign, kBadgeHeight / 2, kBadgeHeight / 2);
        painter.fillRect(QRectF(sign - QPointF(5, 1.5), QSizeF(10, 3)), colours.paper);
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
        const QRectF box = tokenBox(token->first, token->second);
        painter.setPen(QPen(colours.paper, 1.2));
        painter.setBrush(colours.accent);
        painter.drawRoundedRect(box, kBadgeHeight / 2, kBadgeHeight / 2);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, tokenText(token->second));
    }
    painter.restore();
}

} // namespace gpss::ui
