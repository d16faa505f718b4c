#pragma once

// What the window does differently on Linux, Windows and macOS.

#include <QFont>
#include <QKeySequence>
#include <QOperatingSystemVersion>

namespace gpss::ui {

/// The font for a model's text and for reports. All its letters have one width, whatever fonts are installed.
QFont fixedFont();

/// If Windows names a font that it lacks, as Wine does, Qt takes the first that it finds. This chooses better
/// ones.
void replaceMissingFonts();

/// Reads keys such as "Ctrl+W; Ctrl+F4", and puts others in place of those that `system` keeps for itself.
QList<QKeySequence>
shortcutsOf(const QString& keys,
            QOperatingSystemVersion::OSType system = QOperatingSystemVersion::currentType());

} // namespace gpss::ui
