#pragma once

#include "ui/kit/theme.h"
#include "ui/model/model_state.h"

#include <QFont>

#include <vector>

namespace gpss::ui {

/// The codes of the window's languages. The first is empty, and stands for the system's.
inline const QStringList kLanguages{"", "en", "ru", "uk"};
/// A language is named in its own words, so that it can be found from any other.
QString nameOfLanguage(const QString& code);
/// The encodings that are offered first, beginning with UTF-8.
QStringList commonEncodings();

/// The user's choices, and the window as it was left.
struct Settings {
    static constexpr int kVersion = 2;

    /// A newer program wrote the stored settings: they are neither used nor overwritten.
    bool areNewer = false;

    Theme theme = Theme::System;
    QString language;   ///< empty for the system's
    QString encoding;   ///< of text files that are opened or begun; empty for UTF-8
    QString fontFamily; ///< of the editor; empty for the system's
    int fontSize = 0;
    int zoom = 0;
    int startCount = 1; ///< the termination count that the START dialog was last given
    bool showsVectors = false;
    QStringList recentFiles;
    QString lessonFolder;
    QVariantMap
        labReport; ///< see LabChoices::toMap. A program that does not know this key leaves it as it is.

    QByteArray geometry;
    QVariantMap layout;
    std::vector<ModelState> tabs;
    int frontTab = 0;

    QVariantMap lastSaved;

    [[nodiscard]] QFont editorFont() const;

    /// Also reads the settings of version 1.
    static Settings load();
    /// Writes nothing if nothing has changed since the last time.
    void save();
};

} // namespace gpss::ui
