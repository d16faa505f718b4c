#pragma once

#include "engine/analysis/tokens.h"

#include <QColor>
#include <QTextCharFormat>

class QPainter;
class QPalette;

namespace gpss::ui {

/// The editor's colours for a light or a dark palette.
struct EditorColours {
    explicit EditorColours(const QPalette& palette);

    [[nodiscard]] QTextCharFormat formatOf(Token::Role role) const;
    [[nodiscard]] QColor colourOf(Severity severity) const;
    /// The page's colour with a share of `colour` in it.
    [[nodiscard]] QColor tint(const QColor& colour, float share) const;

    QColor page;
    QColor text;
    bool isDark;
    QColor faint;
    QColor accent; ///< of the active transaction
    QColor match;
};

/// Draws `text` in the middle of a filled box with round corners.
void paintTag(QPainter& painter, const QRectF& box, qreal radius, const QString& text,
              const QColor& background, const QColor& foreground);

/// A cross in a disc, an exclamation mark in a triangle or an "i" in a disc: the shape tells them apart too.
void paintSeverity(QPainter& painter, const QRectF& box, Severity severity, const EditorColours& colours);

} // namespace gpss::ui
