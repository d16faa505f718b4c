#include "ui/network/figures.h"

#include "engine/debug/network_state.h"
#include "engine/source/number_text.h"
#include "ui/network/scheme.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace gpss::ui {
namespace {

/// Until an edge has carried this many, none is drawn at full width.
constexpr std::int64_t kLeastFullFlow = 30;

struct NetworkWords {
    Q_DECLARE_TR_FUNCTIONS(NetworkWords)

public:
    static QString length(const QString& mean) { return tr("length %1").arg(mean); }
    static QString wait(const QString& mean) { return tr("wait %1").arg(mean); }
    static QString content(const QString& mean) { return tr("holds %1").arg(mean); }
    static QString busy(double share) { return tr("busy %1").arg(percentText(share)); }
    static QString load(double share) { return tr("load %1").arg(percentText(share)); }
    static QString bottleneck() { return tr("bottleneck"); }
};

QString meanText(double mean) {
    return mean >= 1000 ? compactCount(std::llround(std::min(mean, 1e18)))
                        : figureText(mean, mean < 1 ? 2 : 3);
}

double shareOf(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

bool hasBottleneck(const NetworkState& run) {
    return run.bottleneck >= 0 && run.measuredTime > 0 &&
           std::ranges::count(run.network->nodes, NodeKind::Server, &NetworkNode::kind) > 1;
}

NodeFigures loadOf(const NetworkNode& node) {
    if (!node.load || node.kind != NodeKind::Server)
        return {};
    // The load of a loop is found by iteration, so a full one may fall a hair short of 1.
    const double load = std::round(*node.load * 1e6) / 1e6;
    NodeFigures figures{{NetworkWords::load(load)}, load, load >= 1};
    if (figures.isAlarming)
        figures.lines << NetworkWords::tr("overloaded");
    return figures;
}

NodeFigures statisticsOf(const NetworkNode& node, const NodeState& state) {
    NodeFigures figures{.isDown = state.isDown};
    switch (node.kind) {
    case NodeKind::Source:
    case NodeKind::Sink: figures.lines << compactCount(state.entries); break;
    case NodeKind::Queue:
        figures.lines << NetworkWords::length(meanText(state.meanContent))
                      << NetworkWords::wait(meanText(state.meanTime));
        break;
    case NodeKind::Server:
        // The run knows no utilisation of a facility that nobody has used yet.
        figures.gauge = state.entries == 0 ? state.utilisation.value_or(0) : state.utilisation;
        figures.lines << (figures.gauge ? NetworkWords::busy(*figures.gauge)
                                        : NetworkWords::content(meanText(state.meanContent)));
        break;
    case NodeKind::Join: figures.lines << NetworkWords::wait(meanText(state.meanTime)); break;
    case NodeKind::Delay:
    case NodeKind::Process: figures.lines << NetworkWords::content(meanText(state.meanContent)); break;
    case NodeKind::Split: break;
    }
    return figures;
}

std::vector<EdgeFigures> flowsOf(const Network& network, const NetworkState& run) {
    std::vector<std::int64_t> left(network.nodes.size());
    std::int64_t most = kLeastFullFlow;
    for (std::size_t edge = 0; edge < network.edges.size(); ++edge) {
        left[network.edges[edge].from] += run.edges[edge].countSinceReset;
        most = std::max(most, run.edges[edge].countSinceReset);
    }
    std::vector<EdgeFigures> flows;
    flows.reserve(network.edges.size());
    for (std::size_t edge = 0; edge < network.edges.size(); ++edge) {
        const std::int64_t count = run.edges[edge].countSinceReset;
        const std::int64_t all = left[network.edges[edge].from];
        flows.push_back({shareOf(count, most), all > 0 ? percentText(shareOf(count, all)) : QString()});
    }
    return flows;
}

QString nameOf(const NetworkNode& node, bool isLoss = false) {
    return node.name.isEmpty() ? nounOf(node, isLoss) : node.name;
}

QStringList describeState(const NetworkNode& node, const NodeState& state) {
    QStringList lines{NetworkWords::tr("Entries: %1").arg(countText(state.entries))};
    if (node.kind == NodeKind::Source || node.kind == NodeKind::Sink || node.kind == NodeKind::Split)
        return lines;
    lines << NetworkWords::tr("Content: %1 now, %2 on average, %3 at most")
                 .arg(countText(state.content), meanText(state.meanContent), countText(state.maximum))
          << NetworkWords::tr("Mean time here: %1").arg(meanText(state.meanTime));
    if (state.utilisation)
        lines << NetworkWords::busy(*state.utilisation);
    if (state.isDown)
        lines << NetworkWords::tr("It is out of service.");
    for (const NodeMember& member : state.members | std::views::take(node.isBank ? 12 : 0)) {
        lines << member.name + ": " +
                     (node.kind == NodeKind::Server ? NetworkWords::busy(member.utilisation)
                                                    : countText(member.content));
    }
    return lines;
}

} // namespace

QString percentText(double share) {
    // A rare event must not read as one that never happens, nor a nearly certain one as certain.
    if (share > 0 && share < 0.001)
        return QStringLiteral("<0.1%");
    if (share > 0.999 && share < 1)
        return QStringLiteral(">99.9%");
    const bool isFine = share < 0.0995 || (share > 0.99 && share < 1);
    return (isFine ? figureText(std::round(share * 1000) / 10) : figureText(std::round(share * 100))) + '%';
}

std::vector<bool> lossesOf(const Network& network) {
    std::vector<bool> losses(network.nodes.size());
    for (const NetworkEdge& edge : network.edges) {
        if (edge.type == NetworkEdge::Type::Loss)
            losses[edge.to] = true;
    }
    for (const NetworkEdge& edge : network.edges) {
        if (edge.type == NetworkEdge::Type::Plain)
            losses[edge.to] = false;
    }
    return losses;
}

Figures figuresOf(const Network& network, const NetworkState* run, bool marksBottleneck) {
    // Until something has happened, the loads say more than rows of zeros.
    if (run != nullptr && run->moveCount == 0)
        run = nullptr;
    Figures figures;
    for (std::size_t node = 0; node < network.nodes.size(); ++node)
        figures.nodes.push_back(run != nullptr ? statisticsOf(network.nodes[node], run->nodes[node])
                                               : loadOf(network.nodes[node]));
    if (run == nullptr) {
        figures.edges.resize(network.edges.size());
        return figures;
    }
    figures.edges = flowsOf(network, *run);
    const std::vector<bool> losses = lossesOf(network);
    for (std::size_t node = 0; node < network.nodes.size(); ++node) {
        if (losses[node] && run->arrivals > 0)
            figures.nodes[node].lines << percentText(shareOf(run->nodes[node].entries, run->arrivals));
    }
    if (marksBottleneck && hasBottleneck(*run)) {
        figures.nodes[run->bottleneck].lines << NetworkWords::bottleneck();
        figures.nodes[run->bottleneck].isAlarming = true;
    }
    return figures;
}

QStringList widestFiguresOf(const NetworkNode& node, bool isLoss) {
    QStringList lines =
        statisticsOf(node, {.entries = 88888, .meanContent = 88.8, .meanTime = 88.8, .utilisation = 0.88})
            .lines;
    if (node.kind == NodeKind::Server)
        lines << NetworkWords::bottleneck();
    if (isLoss)
        lines << percentText(1);
    return lines;
}

QString nounOf(const NetworkNode& node, bool isLoss) {
    switch (node.kind) {
    case NodeKind::Source: return NetworkWords::tr("source");
    case NodeKind::Queue:
        return node.interruptedAt >= 0 ? NetworkWords::tr("interrupted") : NetworkWords::tr("queue");
    case NodeKind::Server: return NetworkWords::tr("server");
    case NodeKind::Delay: return NetworkWords::tr("delay");
    case NodeKind::Split: return NetworkWords::tr("split");
    case NodeKind::Join: return NetworkWords::tr("join");
    case NodeKind::Sink: return isLoss ? NetworkWords::tr("lost") : NetworkWords::tr("sink");
    case NodeKind::Process: break;
    }
    return NetworkWords::tr("process");
}

QString capacityText(const NetworkNode& node, std::int64_t capacity) {
    // GPSS/H gives a storage that has no definition the largest capacity there is.
    constexpr std::int64_t kAsGoodAsUnlimited = 1'000'000'000;
    if (capacity == 0 || capacity >= kAsGoodAsUnlimited || (capacity == 1 && node.kind == NodeKind::Server))
        return {};
    if (node.kind == NodeKind::Source)
        return NetworkWords::tr("%1 in all").arg(countText(capacity));
    return NetworkWords::tr("places: %1").arg(countText(capacity));
}

QString breakdownText(const Breakdown& breakdown) {
    if (breakdown.between.isEmpty() || breakdown.repair.isEmpty())
        return NetworkWords::tr("breaks down");
    return NetworkWords::tr("down for %1 every %2").arg(breakdown.repair, breakdown.between);
}

QString tooLargeText() {
    return NetworkWords::tr(
               "The network has more than %1 nodes, which is too many to draw. Use the block diagram.")
        .arg(kMostDrawnNodes);
}

QString describeNode(const Network& network, int node, const NetworkState* run) {
    const NetworkNode& shown = network.nodes[node];
    const std::vector<bool> losses = lossesOf(network);
    QStringList lines{(nounOf(shown, losses[node]) + ' ' + shown.name).trimmed(), shown.law,
                      capacityText(shown, shown.capacity.value_or(0))};
    for (const Breakdown& breakdown : shown.breakdowns)
        lines << breakdownText(breakdown);
    lines << (run != nullptr ? describeState(shown, run->nodes[node]) : loadOf(shown).lines);
    for (std::size_t index = 0; index < network.edges.size(); ++index) {
        const NetworkEdge& edge = network.edges[index];
        if (edge.from != node)
            continue;
        QString line = NetworkWords::tr("Leads to %1").arg(nameOf(network.nodes[edge.to], losses[edge.to]));
        if (!edge.label.isEmpty())
            line += " (" + edge.label + ')';
        lines << (run != nullptr ? line + ": " + countText(run->edges[index].countSinceReset) : line);
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString summaryOf(const NetworkState& run) {
    QStringList parts{NetworkWords::tr("Time %1").arg(clockText(run.clock))};
    if (run.measuredTime < run.clock)
        parts << NetworkWords::tr("measured over the last %1").arg(clockText(run.measuredTime));
    if (run.arrivals > 0)
        parts << NetworkWords::tr("%1 lost").arg(percentText(shareOf(run.lost, run.arrivals)));
    if (hasBottleneck(run))
        parts << NetworkWords::bottleneck() + ": " + nameOf(run.network->nodes[run.bottleneck]);
    return parts.join(QStringLiteral(" · "));
}

} // namespace gpss::ui
