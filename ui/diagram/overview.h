#pragma once

#include "ui/diagram/sheet_painter.h"

#include <QTransform>

namespace gpss::ui {

/// What a diagram shows when it is too small for its own texts: a coloured band behind the blocks of each
/// segment and branch, and on it the name, in letters that do not shrink.
class Overview {
public:
    /// A name in the viewport.
    struct Caption {
        QRectF box;
        QStringList lines;
        bool isUpright = true; ///< or else it reads from the bottom up
        int segment = 0;
    };

    Overview() = default;
    Overview(const Flowchart& flow, const Sheet& sheet);

    /// The names that there is room for. They lie within `viewport`, and no two overlap.
    [[nodiscard]] std::vector<Caption> captions(const QTransform& toViewport, const QRectF& viewport) const;
    /// Empty if no band is at that point of the sheet.
    [[nodiscard]] QString nameAt(QPointF point) const;

    /// The painter must work in the viewport's coordinates.
    void paintBands(QPainter& painter, const QTransform& toViewport, const DiagramColours& colours) const;
    static void paintCaptions(QPainter& painter, const std::vector<Caption>& placed,
                              const DiagramColours& colours);

private:
    /// Blocks of one section that stand one below another.
    struct Band {
        QRectF box; ///< on the sheet
        QString name;
        int segment = 0; ///< a segment and its branches share a colour
        bool startsSegment = false;
    };

    std::vector<Band> bands_; ///< those whose names matter most come first
};

} // namespace gpss::ui
