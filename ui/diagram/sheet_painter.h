#pragma once

#include "ui/diagram/sheet.h"

#include <QColor>

#include <functional>

class QPainter;
class QPalette;
class QPen;

namespace gpss::ui {

struct DiagramColours {
    QColor paper = Qt::white;
    QColor foreground = Qt::black;
    QColor faint{0x44, 0x44, 0x44};
    QColor body = Qt::white;
    QColor accent = Qt::black;
    QColor alarm = Qt::black;
    QColor blocked = Qt::black;

    static DiagramColours of(const QPalette& palette);
};

/// Fills a node's body and flag, with the painter's origin at its centre.
using NodeFiller = std::function<void(QPainter&, const Node&)>;

/// Paints what of the sheet lies in `area`.
void paintSheet(QPainter& painter, const Sheet& sheet, const QRectF& area, const DiagramColours& colours,
                const NodeFiller& fill = {}, bool withTexts = true);

void paintOutline(QPainter& painter, const Symbol& symbol, const QPen& pen);

} // namespace gpss::ui
