#pragma once

#include "engine/debug/goal.h"
#include "ui/kit/theme.h"
#include "ui/shell/tab_state.h"

#include <vector>

namespace gpss::ui {

/// The user's choices, and the window as it was left.
struct Settings {
    static constexpr int kVersion = 1;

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
    std::vector<TabState> tabs;
    int frontTab = 0;
    std::vector<Breakpoint> breakpoints; ///< those on lines belong to their tabs
    QStringList watches;

    static Settings load();
    void save() const;
};

} // namespace gpss::ui
