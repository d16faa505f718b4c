#pragma once

#include <QColor>

#include <cstdint>

class QPalette;

namespace gpss::ui {

/// What a colour means in every view of a run. A word or a shape beside the colour always says the same.
enum class Tint : std::uint8_t { Active, Changed, Blocked, Tie, Error };

/// For lines, and for text on the palette's base.
QColor foregroundOf(Tint tint, const QPalette& palette);
/// The same where only the kind of ground is known, as on paper.
QColor tintColour(Tint tint, bool onDark);
/// A background for ordinary text.
QColor backgroundOf(Tint tint, const QPalette& palette);
/// The background of a figure or a line in which two reports differ.
QColor differenceColour(const QPalette& palette);
/// For text that matters less, and is still easy to read.
QColor quietColour(const QPalette& palette);

} // namespace gpss::ui
