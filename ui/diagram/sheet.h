#pragma once

// A diagram's geometry, in units of one pixel at 100 %.

#include "ui/diagram/symbol.h"

#include <QHash>
#include <QPolygonF>

namespace gpss::ui {

struct Node {
    int block = 0;
    int column = 0;
    int row = 0;
    QPointF centre;
    Symbol symbol; ///< about the centre, as are the next four
    std::vector<DiagramText>
        notes; ///< number, label, comment, heading, and the texts of branches and connectors
    std::vector<QRectF> connectors; ///< each stands for a block that is far away or on another page
    QRectF countBox;                ///< kept free for the entry count of a run
    QRectF gaugeBox;                ///< kept free for the state of its entity
    QRectF extent;                  ///< of all these, on the sheet

    [[nodiscard]] QRectF bounds() const { return symbol.bounds.translated(centre); }
};

struct Arrow {
    int from = 0;
    int to = 0;       ///< 0 if only the run can tell
    QPolygonF points; ///< its head is at the last
    bool dashed = false;
    bool hasHead = true;
};

struct Sheet {
    QSizeF size;
    std::vector<Node> nodes;
    std::vector<Arrow> arrows;
    std::vector<QPointF> junctions; ///< where arrows join, and do not merely cross
    QHash<int, std::size_t> indexOfBlock;

    /// Null if the block is not on this sheet.
    [[nodiscard]] const Node* nodeOf(int block) const {
        const auto found = indexOfBlock.constFind(block);
        return found == indexOfBlock.cend() ? nullptr : &nodes[*found];
    }
};

} // namespace gpss::ui
