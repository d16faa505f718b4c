#pragma once

// What the locator can find, and how it matches what the user types.

#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace gpss::ui {

class MainWindow;

struct LocatorEntry {
    QString name;
    QString place; ///< such as "facility, line 5" or "Simulation > Run"
    QString keys;
    std::function<void()> go; ///< empty for a command that cannot be used now
};

/// The names in the front model, then the commands of the menus, then GPSS World's names for them.
std::vector<LocatorEntry> locatorEntries(MainWindow& window);
/// Nothing unless `query` is the number of a line of the front model.
std::optional<LocatorEntry> lineEntry(MainWindow& window, const QString& query);
/// The entries that have every word of `query`, whatever the case and the punctuation. The best come first.
std::vector<LocatorEntry> entriesMatching(const std::vector<LocatorEntry>& entries, const QString& query);

} // namespace gpss::ui
