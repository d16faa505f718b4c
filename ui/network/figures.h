#pragma once

// The words and figures that the picture of a network carries.

#include "engine/analysis/network.h"

#include <QStringList>

namespace gpss {
struct NetworkState;
}

namespace gpss::ui {

struct NodeFigures {
    QStringList lines;
    std::optional<double> gauge; ///< a server's utilisation, or before a run its load
    bool isAlarming = false;     ///< it is the bottleneck, or is asked for more than it can do
    bool isDown = false;
};

struct EdgeFigures {
    std::optional<double> flow; ///< as a share of the busiest edge's; none before a run
    QString share;              ///< of those who left its node
};

struct Figures {
    std::vector<NodeFigures> nodes;
    std::vector<EdgeFigures> edges;
};

/// The statistics of `run`, which must be of this network. With no run, the loads that the text gives away.
/// Early in a run the busiest server changes often, so an animation does not mark it.
Figures figuresOf(const Network& network, const NetworkState* run, bool marksBottleneck = true);
/// Lines as many and as wide as the node's figures usually get.
QStringList widestFiguresOf(const NetworkNode& node, bool isLoss);

/// For each node, whether only those who were turned away reach it.
std::vector<bool> lossesOf(const Network& network);

/// What a node with no name is called, such as "queue".
QString nounOf(const NetworkNode& node, bool isLoss);
/// Such as "3 places". It is empty if the symbol says enough.
QString capacityText(const NetworkNode& node, std::int64_t capacity);
QString breakdownText(const Breakdown& breakdown);
QString percentText(double share);
/// Why a network of more than kMostDrawnNodes has no picture.
QString tooLargeText();

/// All that is known of a node, in lines, for its tool tip and for a screen reader.
QString describeNode(const Network& network, int node, const NetworkState* run);
/// One line about the whole run: its time, the share lost and the bottleneck.
QString summaryOf(const NetworkState& run);

} // namespace gpss::ui
