#pragma once

#include <QString>

#include <vector>

namespace gpss::ui {

/// One item of GPSS World's menus, as handouts name it, and what does the same here.
struct GpssWorldName {
    QString path; ///< such as "Command > Create Simulation"; GPSS World has only English menus
    QString id;   ///< the object name of our action; empty if no single action matches
    QString ours; ///< what to do here, in the user's language
};

/// In the order of GPSS World's menus.
std::vector<GpssWorldName> gpssWorldNames();

/// The help page that lists them all, as Markdown in the user's language.
QString gpssWorldPage();

} // namespace gpss::ui
