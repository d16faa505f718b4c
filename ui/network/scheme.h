#pragma once

// A network with its geometry: what queueing courses call the Q-scheme. A unit is 1/96 inch.

#include "engine/analysis/network.h"
#include "ui/diagram/lettering.h"

#include <QPolygonF>

namespace gpss {
struct NetworkState;
}

namespace gpss::ui {

/// A network with more nodes is not drawn.
inline constexpr std::size_t kMostDrawnNodes = 2000;
/// The height of a line of small text.
inline constexpr double kFigureHeight = 13;
/// The room for the bar that shows a server's load.
inline constexpr double kGaugeHeight = 7;

/// A node's symbol, around the origin.
struct NodeSymbol {
    QRectF body;
    /// Where customers are drawn. The first of a queue is next to its server.
    std::vector<QPointF> seats = {};
    double seatRadius = 0;
    /// Whether the node holds no more customers than it has seats.
    bool isExact = false;
};

struct SchemeNode {
    QPointF centre;
    NodeSymbol symbol;
    QRectF bounds;                  ///< of the symbol, the texts and the figures
    QRectF figures;                 ///< kept free for the figures of a run, so that a run moves nothing
    std::vector<DiagramText> texts; ///< the name and the law
    bool isLoss = false;            ///< a sink that only those who were turned away reach
    int sourceIndex = 0;            ///< of a source: how many sources come before it
};

struct SchemeEdge {
    QPolygonF points;
    std::vector<DiagramText> texts; ///< the label, above the line
    QRectF figure;                  ///< for the measured share, below the line; null if there is no choice
    QRectF labelBounds;             ///< of both; null if there is neither
    bool leadsBack = false;
};

struct Scheme {
    std::shared_ptr<const Network> network = std::make_shared<const Network>();
    QSizeF size;
    /// One for each of the network's, or none if it has more than kMostDrawnNodes.
    std::vector<SchemeNode> nodes;
    std::vector<SchemeEdge> edges;
};

/// The places of each node, or 0 for no limit. A run knows some that the text does not give away.
std::vector<std::int64_t> capacitiesOf(const Network& network, const NetworkState* run = nullptr);

/// Lays the network out so that it can be shown as large as possible in `room`. Any thread may call it.
Scheme schemeOf(std::shared_ptr<const Network> network, const std::vector<std::int64_t>& capacities,
                QSizeF room);

} // namespace gpss::ui
