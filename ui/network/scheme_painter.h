#pragma once

#include "ui/network/figures.h"
#include "ui/network/node_symbols.h"

namespace gpss::ui {

/// Paints what of the scheme lies in `area`, with its figures and without customers.
void paintScheme(QPainter& painter, const Scheme& scheme, const Figures& figures, const QRectF& area,
                 const NetworkColours& colours, bool withTexts = true);

/// Paints a halo for the node and its edges. The scheme is painted over it.
void paintNodeHalo(QPainter& painter, const Scheme& scheme, int node, const QColor& colour);

/// Paints one line in the middle of `box`, in the painter's font, narrowed if it would not fit.
void paintCentred(QPainter& painter, const QRectF& box, const QString& text);

} // namespace gpss::ui
