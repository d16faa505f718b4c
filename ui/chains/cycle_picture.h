#pragma once

#include "engine/runtime/outcome.h"

#include <QCoreApplication>
#include <QFont>
#include <QRectF>

#include <span>

class QPainter;
class QPalette;

namespace gpss::ui {

/// A deadlock as a loop of arrows: a transaction waits for an entity, which the next transaction holds. A
/// loop that is too wide goes on in further rows.
class CyclePicture {
    Q_DECLARE_TR_FUNCTIONS(CyclePicture)

public:
    CyclePicture(std::span<const CycleLink> cycle, const QFont& font, double width);

    [[nodiscard]] double height() const;
    /// Draws from the painter's origin.
    void paint(QPainter& painter, const QPalette& palette) const;

private:
    struct Node {
        QRectF box;
        QString name;
        QString caption; ///< of the arrow that leaves it
        double arrowEnd = 0;
        bool isTransaction = false;
    };

    void drawHead(QPainter& painter, const QPointF& tip) const;

    QFont font_;
    double unit_; ///< the height of a line of text
    std::vector<Node> nodes_;
};

} // namespace gpss::ui
