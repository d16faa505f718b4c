#pragma once

#include "ui/diagram/live_state.h"
#include "ui/diagram/sheet_painter.h"

#include <QCoreApplication>

#include <optional>

namespace gpss::ui {

/// How many of a block's transactions are in one state.
struct Badge {
    BadgeState state = BadgeState::Working;
    std::int64_t count = 0;
    QRectF box = {}; ///< about the block's centre
};

/// Paints a run over a diagram: counts, the state of entities, heat and tokens.
class LiveLayer {
    Q_DECLARE_TR_FUNCTIONS(LiveLayer)

public:
    LiveLayer() = default;
    explicit LiveLayer(LiveState state);

    [[nodiscard]] const LiveState& state() const { return state_; }

    /// The state of the block's entity, such as "2/3 · 87%"; empty if it has none.
    [[nodiscard]] QString gaugeText(const FlowBlock& block, bool withHeat) const;
    [[nodiscard]] std::vector<Badge> badgesOf(const Node& node) const;
    /// The block's figures in words.
    [[nodiscard]] QString describe(const FlowBlock& block) const;
    /// From 0 to 1: a utilisation, or how long a queue is on average.
    [[nodiscard]] double heatOf(const FlowBlock& block) const;
    /// Whether the block takes the busiest facility or storage, and that is busy most of the time.
    [[nodiscard]] bool isBottleneck(const FlowBlock& block) const;

    void fill(QPainter& painter, const Node& node, const FlowBlock& block, const DiagramColours& colours,
              bool withHeat) const;
    /// `progress` is how much of the moves has been shown, from 0 to 1.
    void paint(QPainter& painter, const Sheet& sheet, const Flowchart& flow, const QRectF& area,
               const DiagramColours& colours, bool withHeat, double progress) const;

    /// Where the moving token is, and which transaction it is.
    [[nodiscard]] std::optional<std::pair<QPointF, std::int64_t>> tokenAt(const Sheet& sheet,
                                                                          double progress) const;

private:
    [[nodiscard]] const EntityLevel* entityOf(const FlowBlock& block) const;
    void paintFigures(QPainter& painter, const Node& node, const FlowBlock& block,
                      const DiagramColours& colours, bool withHeat) const;

    LiveState state_;
    QHash<std::pair<int, QString>, std::size_t> byName_;
    QHash<std::pair<int, qint64>, std::size_t> byNumber_;
    std::optional<std::size_t> busiest_;
};

/// Where the token of a transaction rests on its block.
QPointF restingPlace(const Node& node);
QRectF tokenBox(QPointF centre, std::int64_t transaction);

} // namespace gpss::ui
