#include "ui/shell/settings.h"

#include "ui/editor/model_editor.h"

#include <QSettings>
#include <QStringDecoder>

#include <utility>

namespace gpss::ui {
namespace {

/// In the order of Theme.
const QStringList kThemeNames{"system", "light", "dark"};

/// Version 1 had one layout, which becomes Step's. It stored the lower pane by its number, and all tabs
/// shared the watches and those breakpoints that are not on lines.
void upgradeFromVersion1(const QSettings& stored, Settings& settings) {
    const QStringList panes{"phase-table", "entities", "transaction", "facilities", "watches",
                            "charts",      "report",   "experiment",  "problems",   "console"};
    settings.layout["pane"] = panes.value(settings.layout["pane"].toInt());
    settings.layout["stepColumns"] = settings.layout.take("columns");
    settings.layout["stepLower"] = settings.layout.take("low");
    const ModelState shared = ModelState::fromMap(
        {{"breakpoints", stored.value("window/breakpoints")}, {"watches", stored.value("window/watches")}});
    for (ModelState& tab : settings.tabs) {
        tab.breakpoints.insert(tab.breakpoints.end(), shared.breakpoints.begin(), shared.breakpoints.end());
        tab.watches = shared.watches;
    }
}

} // namespace

QString nameOfLanguage(const QString& code) {
    return code == "ru" ? "Русский" : code == "uk" ? "Українська" : "English";
}

QStringList commonEncodings() {
    QStringList names{"UTF-8",        "Windows-1251", "KOI8-R",   "KOI8-U",  "CP866",
                      "Windows-1250", "Windows-1252", "UTF-16LE", "UTF-16BE"};
    names.removeIf([](const QString& name) { return !QStringDecoder(qPrintable(name)).isValid(); });
    return names;
}

QFont Settings::editorFont() const {
    QFont font = ModelEditor::defaultFont();
    if (!fontFamily.isEmpty())
        font.setFamilies(QStringList(fontFamily) + font.families()); // The chosen font may have been removed.
    if (fontSize > 0)
        font.setPointSize(fontSize);
    return font;
}

Settings Settings::load() {
    const QSettings stored;
    const int version = stored.value("version").toInt();
    if (version > kVersion)
        return {.areNewer = true};
    const qsizetype theme = kThemeNames.indexOf(stored.value("theme").toString());
    Settings settings{.theme = theme < 0 ? Theme::System : static_cast<Theme>(theme),
                      .language = stored.value("language").toString(),
                      .encoding = stored.value("encoding").toString(),
                      .fontFamily = stored.value("fontFamily").toString(),
                      .fontSize = stored.value("fontSize").toInt(),
                      .zoom = stored.value("zoom").toInt(),
                      .startCount = stored.value("startCount", 1).toInt(),
                      .showsVectors = stored.value("vectors").toBool(),
                      .recentFiles = stored.value("recentFiles").toStringList(),
                      .lessonFolder = stored.value("lessonFolder").toString(),
                      .labReport = stored.value("labReport").toMap(),
                      .geometry = stored.value("window/geometry").toByteArray(),
                      .layout = stored.value("window/layout").toMap(),
                      .frontTab = stored.value("window/frontTab").toInt()};
    for (const QVariant& tab : stored.value("window/tabs").toList())
        settings.tabs.push_back(ModelState::fromMap(tab.toMap()));
    if (version == 1)
        upgradeFromVersion1(stored, settings);
    return settings;
}

void Settings::save() {
    QVariantList tabList;
    for (const ModelState& tab : tabs)
        tabList << tab.toMap();
    const QVariantMap values{{"version", kVersion},
                             {"theme", kThemeNames[static_cast<int>(theme)]},
                             {"language", language},
                             {"encoding", encoding},
                             {"fontFamily", fontFamily},
                             {"fontSize", fontSize},
                             {"zoom", zoom},
                             {"startCount", startCount},
                             {"vectors", showsVectors},
                             {"recentFiles", recentFiles},
                             {"lessonFolder", lessonFolder},
                             {"labReport", labReport},
                             {"window/geometry", geometry},
                             {"window/layout", layout},
                             {"window/tabs", tabList},
                             {"window/frontTab", frontTab}};
    if (areNewer || std::exchange(lastSaved, values) == values)
        return;
    QSettings stored;
    stored.remove("window"); // with the keys that only version 1 had
    for (auto value = values.begin(); value != values.end(); ++value)
        stored.setValue(value.key(), value.value());
}

} // namespace gpss::ui
