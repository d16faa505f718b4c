#include "ui/kit/theme.h"

#include "ui/kit/flat_style.h"
#include "ui/kit/platform.h"

#include <QApplication>
#include <QPixmapCache>
#include <QStyleHints>
#include <QToolTip>

namespace gpss::ui {
namespace {

struct Colours {
    QColor window;
    QColor base;
    QColor stripe;
    QColor button;
    QColor line;
    QColor text;
    QColor faintText;
    QColor accent;
    QColor link;
};

QPalette paletteOf(const Colours& colours) {
    QPalette palette(colours.button, colours.window);
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.stripe);
    palette.setColor(QPalette::Light, colours.button);
    palette.setColor(QPalette::Midlight, mixed(colours.window, colours.line, 0.5F));
    palette.setColor(QPalette::Mid, colours.line);
    palette.setColor(QPalette::Dark, mixed(colours.line, colours.text, 0.25F));
    palette.setColor(QPalette::PlaceholderText, colours.faintText);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.link);
    palette.setColor(QPalette::LinkVisited, colours.link);
    palette.setColor(QPalette::ToolTipBase, colours.button);
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
    palette.setColor(QPalette::Accent, colours.accent);
#endif
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, mixed(colours.window, colours.text, 0.42F));
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, colours.window);
    palette.setColor(QPalette::Disabled, QPalette::Highlight, colours.line);
    return palette;
}

QPalette lightPalette() {
    return paletteOf({.window = 0xf3f4f6,
                      .base = 0xffffff,
                      .stripe = 0xf7f8fa,
                      .button = 0xfcfcfd,
                      .line = 0xd3d7de,
                      .text = 0x1f2328,
                      .faintText = 0x5f6773,
                      .accent = 0x2468d4,
                      .link = 0x1a5fcc});
}

QPalette darkPalette() {
    return paletteOf({.window = 0x2a2c31,
                      .base = 0x1e1f23,
                      .stripe = 0x24262a,
                      .button = 0x363940,
                      .line = 0x44474f,
                      .text = 0xdfe1e5,
                      .faintText = 0x9ba1ab,
                      .accent = 0x3370d0,
                      .link = 0x78b0fa});
}

/// Lives as long as the application.
class ThemeKeeper : public QObject {
public:
    ThemeKeeper() : QObject(qApp), isSystemDark_(isDark(QApplication::palette())) {
        QApplication::setStyle(new FlatStyle);
        replaceMissingFonts();
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        const auto follow = [this](Qt::ColorScheme scheme) {
            if (scheme != Qt::ColorScheme::Unknown)
                isSystemDark_ = scheme == Qt::ColorScheme::Dark;
            apply(theme_);
        };
        connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, follow);
        follow(QGuiApplication::styleHints()->colorScheme());
#endif
    }

    void apply(Theme theme) {
        theme_ = theme;
        const bool wantsDark = theme == Theme::System ? isSystemDark_ : theme == Theme::Dark;
        const QPalette palette = wantsDark ? darkPalette() : lightPalette();
        QPixmapCache::clear();
        QApplication::setPalette(palette);
        QToolTip::setPalette(palette);
    }

private:
    Theme theme_ = Theme::System;
    bool isSystemDark_;
};

} // namespace

void applyTheme(Theme theme) {
    static auto* const keeper = new ThemeKeeper;
    keeper->apply(theme);
}

QPalette paperPalette() {
    QPalette paper(Qt::white, Qt::white);
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    return paper;
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor mixed(const QColor& under, const QColor& over, float share) {
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(under.redF(), over.redF()), mix(under.greenF(), over.greenF()),
                            mix(under.blueF(), over.blueF()));
}

} // namespace gpss::ui
