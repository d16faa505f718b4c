#include "ui/kit/run_colours.h"

#include "ui/kit/theme.h"

namespace gpss::ui {

QColor foregroundOf(Tint tint, const QPalette& palette) {
    return tintColour(tint, isDark(palette));
}

QColor tintColour(Tint tint, bool onDark) {
    switch (tint) {
    case Tint::Active: return onDark ? QColor(0x7db8ff) : QColor(0x1558b0);
    case Tint::Changed: return onDark ? QColor(0x6fd38b) : QColor(0x1a7338);
    case Tint::Blocked: return onDark ? QColor(0xffb057) : QColor(0xb35400);
    case Tint::Tie: return onDark ? QColor(0xcfa3ff) : QColor(0x7438b8);
    case Tint::Error: break;
    }
    return onDark ? QColor(0xff8f87) : QColor(0xb3261e);
}

QColor backgroundOf(Tint tint, const QPalette& palette) {
    return mixed(palette.color(QPalette::Base), foregroundOf(tint, palette), isDark(palette) ? 0.22F : 0.14F);
}

QColor differenceColour(const QPalette& palette) {
    return mixed(palette.color(QPalette::Base), QColor(0xffb300), 0.2F);
}

QColor quietColour(const QPalette& palette) {
    return mixed(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.7F);
}

} // namespace gpss::ui
