#pragma once

#include "ui/kit/theme.h"
#include "ui/model/model_state.h"

#include <vector>

namespace gpss::ui {

/// The user's choices, and the window as it was left.
struct Settings {
    static constexpr int kVersion = 2;

    /// A newer program wrote the stored settings: they are neither used nor overwritten.
    bool areNewer = false;

    Theme theme = Theme::System;
    QString language; ///< empty for the system's
    int zoom = 0;
    bool showsVectors = false;
    QStringList recentFiles;
    QString lessonFolder;

    QByteArray geometry;
    QVariantMap layout;
    std::vector<ModelState> tabs;
    int frontTab = 0;

    QVariantMap lastSaved;

    /// Also reads the settings of version 1.
    static Settings load();
    /// Writes nothing if nothing has changed since the last time.
    void save();
};

} // namespace gpss::ui
