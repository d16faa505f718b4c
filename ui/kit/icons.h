#pragma once

#include <QIcon>

namespace gpss::ui {

/// resources/icons/NAME.svg, sharp at any scale. Its `currentColor` is the theme's colour of text.
QIcon themedIcon(const QString& name);

QIcon applicationIcon();

} // namespace gpss::ui
