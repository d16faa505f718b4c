#pragma once

#include <QColor>
#include <QPalette>

#include <cstdint>

namespace gpss::ui {

enum class Theme : std::uint8_t { System, Light, Dark };

/// Gives the whole application its style and colours. With `System` it goes on following the system.
void applyTheme(Theme theme);

/// Black on white, for whatever is printed or exported.
QPalette paperPalette();
bool isDark(const QPalette& palette);
/// Mixes two colours: `share` of the result is `over`, and the rest is `under`.
QColor mixed(const QColor& under, const QColor& over, float share);

} // namespace gpss::ui
