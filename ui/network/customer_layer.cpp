#include "ui/network/customer_layer.h"

#include "engine/source/number_text.h"
#include "ui/kit/theme.h"
#include "ui/network/scheme_painter.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace gpss::ui {
namespace {

constexpr double kTokenRadius = 5;
/// A way of this length takes the usual time. A longer one takes up to twice that.
constexpr double kUsualWay = 130;
/// Priorities that a model computes may be countless, and past this many they no longer get a class each.
constexpr int kMostExtraClasses = 12;
constexpr qsizetype kMostWayPoints = 80;

double lengthOfWay(const QPolygonF& way) {
    double length = 0;
    for (qsizetype point = 1; point < way.size(); ++point)
        length += QLineF(way[point - 1], way[point]).length();
    return length;
}

/// What the token still has to go, beginning with where it is.
QPolygonF restOfWay(const CustomerLayer::Token& token, double now) {
    if (now >= token.arrival)
        return {token.way.last()};
    const double share = std::max(0.0, (now - token.departure) / (token.arrival - token.departure));
    double distance = lengthOfWay(token.way) * share * (2 - share); // It slows down as it arrives.
    for (qsizetype point = 1; point < token.way.size(); ++point) {
        const QLineF stretch(token.way[point - 1], token.way[point]);
        if (distance < stretch.length())
            return QPolygonF{stretch.pointAt(distance / stretch.length())} + token.way.mid(point);
        distance -= stretch.length();
    }
    return {token.way.last()};
}

void paintRing(QPainter& painter, QPointF centre, double radius, double shareLeft, const QPen& pen) {
    constexpr int kFullCircle = 360 * 16;
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawArc(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius), kFullCircle / 4,
                    qRound(kFullCircle * std::clamp(shareLeft, 0.0, 1.0)));
}

} // namespace

/// The first priority seen from a source has the class that its symbol shows. Others follow the sources'.
int CustomerLayer::classOf(const Scheme& scheme, int source, int priority) {
    if (source < 0 || source >= std::ssize(scheme.nodes))
        return 0;
    if (const auto known = classes_.find({source, priority}); known != classes_.end())
        return known->second;
    const int own = scheme.nodes[source].sourceIndex;
    if (std::ranges::none_of(classes_, [source](const auto& entry) { return entry.first.first == source; }))
        return classes_[{source, priority}] = own;
    if (extraClasses_ == kMostExtraClasses)
        return own;
    const auto sources = std::ranges::count(scheme.network->nodes, NodeKind::Source, &NetworkNode::kind);
    return classes_[{source, priority}] = static_cast<int>(sources) + extraClasses_++;
}

/// A customer keeps its place in a server for as long as it stays. In a bank, each member has its own places.
std::vector<int> CustomerLayer::placesOf(int node, const NodeState& state, int seats) const {
    std::vector<std::int64_t> firstOfMember{0};
    for (const NodeMember& member : state.members)
        firstOfMember.push_back(firstOfMember.back() + member.capacity);
    const bool isByMember = state.members.size() > 1 && firstOfMember.back() <= seats;
    std::vector<int> places(state.customers.size(), -1);
    std::vector<bool> isTaken(seats);
    for (const bool keepsPlace : {true, false}) {
        for (std::size_t index = 0; index < places.size(); ++index) {
            const Customer& customer = state.customers[index];
            const bool hasMember = isByMember && customer.member >= 0;
            auto place = hasMember ? firstOfMember[customer.member] : 0;
            auto end = hasMember ? firstOfMember[customer.member + 1] : seats;
            if (keepsPlace) {
                const auto before = tokens_.find(customer.number);
                if (before == tokens_.end() || before->second.node != node || before->second.seat < place)
                    continue;
                place = before->second.seat;
                end = std::min(end, place + 1);
            }
            while (place < end && isTaken[place])
                ++place;
            if (places[index] < 0 && place < end) {
                places[index] = static_cast<int>(place);
                isTaken[place] = true;
            }
        }
    }
    return places;
}

void CustomerLayer::seat(const Scheme& scheme, int node, const NodeState& state,
                         std::map<std::int64_t, Token>& seated) {
    const SchemeNode& shape = scheme.nodes[node];
    const int seats = static_cast<int>(shape.symbol.seats.size());
    const bool isServer = scheme.network->nodes[node].kind == NodeKind::Server;
    const std::vector<int> places = isServer ? placesOf(node, state, seats) : std::vector<int>();
    std::vector<bool> isTaken(seats);
    int shown = 0;
    for (int index = 0; index < std::ssize(state.customers) && shown < seats; ++index) {
        const int place = isServer ? places[index] : index;
        if (place < 0)
            continue;
        const Customer& customer = state.customers[index];
        seated[customer.number] = {node, place, classOf(scheme, customer.source, customer.priority), customer,
                                   QPolygonF{shape.centre + shape.symbol.seats[place]}};
        isTaken[place] = true;
        ++shown;
    }
    NodeContent& content = nodes_[node];
    if (const std::int64_t all = std::max(state.content, isServer ? state.busy : 0); all > seats && seats > 0)
        content.count = all;
    if (!isServer || state.isDown)
        return;
    const bool isOneEach = std::ssize(state.members) == seats && seats > 1;
    for (int place = 0; place < seats && shown < state.busy; ++place) {
        if (!isTaken[place] && (!isOneEach || state.members[place].content > 0)) {
            content.heldSeats.push_back(place);
            ++shown;
        }
    }
}

void CustomerLayer::show(const Scheme& scheme, const NetworkState& run, double now, double glideSeconds) {
    std::map<std::int64_t, Token> seated;
    nodes_.assign(scheme.nodes.size(), {});
    for (int node = 0; node < std::ssize(scheme.nodes); ++node)
        seat(scheme, node, run.nodes[node], seated);
    // If some moves are missing, the ways that the customers took are not known.
    const bool glides = glideSeconds > 0 && run.moveCount >= moveCount_ && !scheme.nodes.empty() &&
                        run.moveCount - moveCount_ <= run.moves.size();
    const std::uint64_t seen = std::exchange(moveCount_, run.moveCount);
    clock_ = run.clock;
    if (!glides) {
        tokens_ = std::move(seated);
        lastArrival_ = 0;
        return;
    }

    std::map<std::int64_t, QPolygonF> ways;
    for (const NetworkMove& move : run.moves) {
        if (move.serial <= seen)
            continue;
        ways[move.transaction] += scheme.edges[move.edge].points;
        seated.try_emplace(move.transaction,
                           Token{.customerClass = classOf(scheme, move.source, move.priority)});
    }
    for (const auto& [number, before] : tokens_) {
        if (before.node < 0 && now < before.arrival)
            seated.try_emplace(number, before);
    }
    for (auto& [number, token] : seated) {
        const auto before = tokens_.find(number);
        const auto taken = ways.find(number);
        const bool wasShown = before != tokens_.end();
        if (wasShown && taken == ways.end() && before->second.way.last() == token.way.last()) {
            token.way = before->second.way;
            token.departure = before->second.departure;
            token.arrival = before->second.arrival;
            continue;
        }
        QPolygonF way = wasShown ? restOfWay(before->second, now) : QPolygonF();
        // One that is still on its way to a seat goes straight on, and not to that seat first.
        if (way.size() > 1 && before->second.node >= 0)
            way.removeLast();
        way += taken != ways.end() ? taken->second : QPolygonF();
        way += token.way;
        token.way = way.mid(std::max<qsizetype>(0, way.size() - kMostWayPoints));
        token.departure = now;
        token.arrival = now + glideSeconds * std::min(2.0, std::sqrt(lengthOfWay(token.way) / kUsualWay));
        lastArrival_ = std::max(lastArrival_, token.arrival);
    }
    tokens_ = std::move(seated);
}

void CustomerLayer::paint(QPainter& painter, const Scheme& scheme, const NetworkColours& colours, double now,
                          double clock) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(colours.paper, colours.accent, 0.3F));
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        const SchemeNode& shape = scheme.nodes[node];
        for (const int place : nodes_[node].heldSeats)
            painter.drawEllipse(shape.centre + shape.symbol.seats[place], shape.symbol.seatRadius - 2,
                                shape.symbol.seatRadius - 2);
    }
    for (const auto& [number, token] : tokens_) {
        const QColor colour = colours.ofClass(token.customerClass);
        if (now < token.arrival) {
            const QPointF point = restOfWay(token, now).first();
            paintToken(painter, point, kTokenRadius + 2, token.customerClass, colours.paper);
            paintToken(painter, point, kTokenRadius + 0.5, token.customerClass, colour);
            continue;
        }
        if (token.node < 0)
            continue;
        const Customer& customer = token.customer;
        const bool isInterrupted = customer.activity == Customer::Activity::Interrupted;
        const double room = scheme.nodes[token.node].symbol.seatRadius;
        const bool hasRing =
            customer.serviceTime > 0 && scheme.network->nodes[token.node].kind != NodeKind::Queue;
        const double radius = std::clamp(room * 0.45, hasRing ? 3.4 : kTokenRadius, 7.5);
        paintToken(painter, token.way.last(), radius, token.customerClass, colour);
        if (isInterrupted) // It is drawn hollow.
            paintToken(painter, token.way.last(), radius * 0.55, token.customerClass, colours.paper);
        if (hasRing) {
            const double passed = customer.activity == Customer::Activity::IsServed ? clock - clock_ : 0;
            const double width = std::clamp(room * 0.2, 1.3, 3.5);
            paintRing(painter, token.way.last(), room > 15 ? room - 4.5 : room - width / 2,
                      (customer.serviceLeft - passed) / customer.serviceTime,
                      QPen(isInterrupted ? colours.lost : colour, width, Qt::SolidLine, Qt::FlatCap));
        }
    }
    paintCounts(painter, scheme, colours);
}

/// The count covers the tail of a queue, and the foot of any other symbol.
void CustomerLayer::paintCounts(QPainter& painter, const Scheme& scheme,
                                const NetworkColours& colours) const {
    painter.setFont(fontOf(TextRole::Verb));
    const QFontMetricsF metrics(painter.font());
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        if (nodes_[node].count == 0)
            continue;
        const QString text = compactCount(nodes_[node].count);
        const QRectF body = scheme.nodes[node].symbol.body.translated(scheme.nodes[node].centre);
        QRectF badge(0, 0, std::max(19.0, metrics.horizontalAdvance(text) + 9), 16);
        badge.moveCenter(body.center());
        if (scheme.network->nodes[node].kind == NodeKind::Server)
            badge.moveBottom(body.bottom() + 2);
        else if (badge.width() < body.width())
            badge.moveLeft(body.left());
        painter.setPen(QPen(colours.paper, 1));
        painter.setBrush(mixed(colours.paper, colours.text, 0.85F));
        painter.drawRoundedRect(badge, 8, 8);
        paintCentred(painter, badge, text);
    }
}

} // namespace gpss::ui
