#include "ui/kit/platform.h"

#include <QApplication>
#include <QFontDatabase>
#include <QHash>

namespace gpss::ui {

QFont fixedFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
#ifdef Q_OS_WIN
    // Where a font is missing, Windows takes a proportional one. So the program carries a font of its own.
    static const QString kFamily = [] {
        if (QFontDatabase::hasFamily("Consolas"))
            return QStringLiteral("Consolas");
        QFontDatabase::addApplicationFont(":/fonts/DejaVuSansMono.ttf");
        QFontDatabase::addApplicationFont(":/fonts/DejaVuSansMono-Bold.ttf");
        return QStringLiteral("DejaVu Sans Mono");
    }();
    font.setFamilies({kFamily});
#endif
    font.setStyleHint(QFont::Monospace);
    return font;
}

void replaceMissingFonts() {
#ifdef Q_OS_WIN
    if (QFont font = QApplication::font(); !QFontDatabase::hasFamily(font.family())) {
        font.setFamilies({"Segoe UI", "Tahoma", "Arial", "DejaVu Sans"});
        QApplication::setFont(font);
    }
    // Qt sets the code in help pages, lessons and tooltips in this font.
    QFont::insertSubstitution("Courier New", fixedFont().family());
#endif
}

QList<QKeySequence> shortcutsOf(const QString& keys, QOperatingSystemVersion::OSType system) {
    // On macOS, Qt's Ctrl is the Command key, and its Meta is the Control key.
    static const QHash<QString, QString> kOnMacOs{
        {"Ctrl+H", "Ctrl+Alt+F"},             // hides the program
        {"Ctrl+M", "Meta+M"},                 // minimises the window
        {"Ctrl+Space", "Alt+Esc"},            // Spotlight
        {"Ctrl+Tab", "Meta+Tab"},             // the next program
        {"Ctrl+Shift+Tab", "Meta+Shift+Tab"}, // the previous program
        {"Ctrl+F5", "Alt+F5"},                // VoiceOver
        {"F11", "Ctrl+'"},                    // shows the desktop
        {"Shift+F11", "Ctrl+;"},              // does so too
    };
    QList<QKeySequence> shortcuts;
    for (const QString& key : keys.split("; ", Qt::SkipEmptyParts))
        shortcuts << QKeySequence(system == QOperatingSystemVersion::MacOS ? kOnMacOs.value(key, key) : key);
    return shortcuts;
}

} // namespace gpss::ui
