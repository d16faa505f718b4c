#pragma once

// The textbooks' symbols for the nodes, and the tokens that stand for customers.

#include "ui/kit/run_colours.h"
#include "ui/network/scheme.h"

#include <QColor>

class QPainter;
class QPalette;

namespace gpss::ui {

/// How far the second outline of a bank stands out.
inline constexpr double kBankOffset = 3;

/// The defaults are for white paper.
struct NetworkColours {
    QColor paper = Qt::white;
    QColor text{0x1f2328};
    QColor faint{0x57606a};
    QColor line{0x6e7a8a};
    QColor accent = tintColour(Tint::Active, false);
    QColor lost = tintColour(Tint::Blocked, false);
    QColor alarm = tintColour(Tint::Error, false);
    bool isDark = false;

    static NetworkColours of(const QPalette& palette);

    /// The outline of a kind of node.
    [[nodiscard]] QColor ofKind(NodeKind kind) const;
    [[nodiscard]] QColor ofClass(int customerClass) const;
    /// A pale ground in that colour.
    [[nodiscard]] QColor tint(const QColor& colour, float strength = 1) const;
};

/// `capacity` is 0 if there is no limit.
NodeSymbol symbolOf(const NetworkNode& node, std::int64_t capacity);

/// Paints the symbol around the painter's origin, with `outline` as its colour.
void paintSymbol(QPainter& painter, const NetworkNode& node, const SchemeNode& shape, const QColor& outline,
                 const NetworkColours& colours);

/// Each class has its own shape as well as its own colour, so that neither is needed alone.
void paintToken(QPainter& painter, QPointF centre, double radius, int customerClass, const QColor& fill);

} // namespace gpss::ui
