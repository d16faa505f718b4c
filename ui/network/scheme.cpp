#include "ui/network/scheme.h"

#include "engine/debug/network_state.h"
#include "ui/network/figures.h"
#include "ui/network/layout/graph.h"
#include "ui/network/node_symbols.h"

#include <algorithm>
#include <ranges>

namespace gpss::ui {
namespace {

constexpr double kWidestName = 130;
constexpr double kWidestLaw = 120;
constexpr double kWidestEdgeLabel = 112;
/// Between a symbol or a line and its texts.
constexpr double kTextGap = 4;

/// Centred lines, one below another.
class TextStack {
public:
    explicit TextStack(Lettering& lettering) : lettering_(lettering) {}

    void add(const QString& text, TextRole role, double maxWidth, int mostLines) {
        for (const QString& line : lettering_.wrap(text, role, maxWidth, mostLines)) {
            const double lineWidth = lettering_.width(line, role);
            lines_.push_back({QRectF(-lineWidth / 2, height(), lineWidth, kFigureHeight), line, role});
            width_ = std::max(width_, lineWidth);
        }
    }

    [[nodiscard]] double width() const { return width_; }
    [[nodiscard]] double height() const { return kFigureHeight * static_cast<double>(lines_.size()); }

    void appendTo(std::vector<DiagramText>& texts, double top) const {
        for (DiagramText line : lines_) {
            line.box.translate(0, top);
            texts.push_back(std::move(line));
        }
    }

private:
    Lettering& lettering_;
    std::vector<DiagramText> lines_;
    double width_ = 0;
};

class SchemeBuilder {
public:
    SchemeBuilder(std::shared_ptr<const Network> network, const std::vector<std::int64_t>& capacities)
        : network_(*network), capacities_(capacities), exits_(network_.nodes.size()) {
        scheme_.network = std::move(network);
    }

    Scheme build(QSizeF room) {
        if (network_.nodes.empty() || network_.nodes.size() > kMostDrawnNodes)
            return std::move(scheme_);
        const std::vector<bool> losses = lossesOf(network_);
        for (const NetworkEdge& edge : network_.edges)
            ++exits_[edge.from];
        for (std::size_t node = 0; node < network_.nodes.size(); ++node)
            addNode(network_.nodes[node], capacities_[node], losses[node]);
        for (const NetworkEdge& edge : network_.edges)
            addEdge(edge);
        place(layered::layOut(graph_, room));
        return std::move(scheme_);
    }

private:
    void addNode(const NetworkNode& node, std::int64_t capacity, bool isLoss) {
        SchemeNode shape{.symbol = symbolOf(node, capacity), .isLoss = isLoss};
        if (node.kind == NodeKind::Source)
            shape.sourceIndex = sources_++;
        const QRectF body = shape.symbol.body;

        TextStack above(lettering_);
        if (node.name.isEmpty())
            above.add(nounOf(node, isLoss), TextRole::Comment, kWidestName, 1);
        else
            above.add(node.name, TextRole::Label, kWidestName, 2);
        TextStack below(lettering_);
        // Several laws have a line each, since one that is cut in two cannot be read.
        const QStringList laws = node.law.split("; ");
        const bool hasLineEach = laws.size() > 1 && laws.size() <= 4;
        for (const QString& law : hasLineEach ? laws : QStringList{node.law})
            below.add(law, TextRole::Caption, kWidestLaw, hasLineEach ? 2 : 3);
        below.add(capacityText(node, capacity), TextRole::Caption, kWidestLaw, 1);
        for (const Breakdown& breakdown : node.breakdowns | std::views::take(1))
            below.add(breakdownText(breakdown), TextRole::Caption, kWidestLaw, 2);

        const QStringList widest = widestFiguresOf(node, isLoss);
        double width = std::max({body.width(), above.width(), below.width()});
        for (const QString& line : widest)
            width = std::max(width, lettering_.width(line, TextRole::Caption));
        const double top = body.top() - kTextGap - above.height() - (node.isBank ? kBankOffset : 0);
        above.appendTo(shape.texts, top);
        below.appendTo(shape.texts, body.bottom() + kTextGap);
        shape.figures = QRectF(-width / 2, body.bottom() + kTextGap + below.height(), width,
                               kFigureHeight * static_cast<double>(widest.size()) +
                                   (node.kind == NodeKind::Server ? kGaugeHeight : 0));
        const layered::Extent extent{width, -top, shape.figures.bottom()};
        shape.bounds = extent.around({});
        graph_.nodes.push_back({extent, body.width(), node.kind == NodeKind::Queue});
        scheme_.nodes.push_back(std::move(shape));
    }

    void addEdge(const NetworkEdge& edge) {
        SchemeEdge shape;
        TextStack label(lettering_);
        label.add(edge.label, TextRole::Caption, kWidestEdgeLabel, 3);
        layered::Extent extent{label.width(), label.height() > 0 ? label.height() + kTextGap : 0, 0};
        label.appendTo(shape.texts, -extent.above);
        if (exits_[edge.from] > 1 && network_.nodes[edge.from].kind != NodeKind::Split) {
            const double width = lettering_.width(percentText(1), TextRole::Caption);
            shape.figure = QRectF(-width / 2, kTextGap, width, kFigureHeight);
            extent = {std::max(extent.width, width), extent.above, shape.figure.bottom()};
        }
        if (extent.width > 0)
            shape.labelBounds = extent.around({});
        graph_.edges.push_back({edge.from, edge.to, extent, weightOf(edge)});
        scheme_.edges.push_back(std::move(shape));
    }

    /// The main line goes on through the system, and a way out of it branches off.
    [[nodiscard]] double weightOf(const NetworkEdge& edge) const {
        if (edge.type != NetworkEdge::Type::Plain)
            return 0.02;
        const double share = std::max(0.05, edge.share.value_or(1.0 / exits_[edge.from]));
        return !edge.share && network_.nodes[edge.to].kind == NodeKind::Sink ? share * 0.9 : share;
    }

    void place(layered::Drawing drawing) {
        scheme_.size = drawing.size;
        for (std::size_t index = 0; index < scheme_.nodes.size(); ++index) {
            SchemeNode& node = scheme_.nodes[index];
            node.centre = drawing.centres[index];
            node.bounds.translate(node.centre);
            node.figures.translate(node.centre);
            for (DiagramText& text : node.texts)
                text.box.translate(node.centre);
        }
        for (std::size_t index = 0; index < scheme_.edges.size(); ++index) {
            SchemeEdge& edge = scheme_.edges[index];
            layered::Route& route = drawing.routes[index];
            edge.points = std::move(route.points);
            edge.leadsBack = route.leadsBack;
            edge.figure.translate(route.labelPoint);
            edge.labelBounds.translate(route.labelPoint);
            for (DiagramText& text : edge.texts)
                text.box.translate(route.labelPoint);
        }
    }

    const Network& network_;
    const std::vector<std::int64_t>& capacities_;
    std::vector<int> exits_; ///< how many edges leave each node
    int sources_ = 0;
    Lettering lettering_;
    layered::Graph graph_;
    Scheme scheme_;
};

} // namespace

std::vector<std::int64_t> capacitiesOf(const Network& network, const NetworkState* run) {
    std::vector<std::int64_t> capacities;
    capacities.reserve(network.nodes.size());
    for (std::size_t index = 0; index < network.nodes.size(); ++index) {
        const NetworkNode& node = network.nodes[index];
        const std::int64_t measured = run != nullptr ? run->nodes[index].capacity.value_or(0) : 0;
        const std::int64_t written = node.capacity.value_or(0);
        // A run knows only the members of a bank that it has used so far.
        capacities.push_back(node.isBank || measured == 0 ? std::max(measured, written) : measured);
    }
    return capacities;
}

Scheme schemeOf(std::shared_ptr<const Network> network, const std::vector<std::int64_t>& capacities,
                QSizeF room) {
    return SchemeBuilder(std::move(network), capacities).build(room);
}

} // namespace gpss::ui
