#include "ui/shell/locator_entries.h"

#include "engine/analysis/name_index.h"
#include "engine/source/message_text.h"
#include "ui/editor/model_editor.h"
#include "ui/help/gpss_world_names.h"
#include "ui/shell/locator.h"
#include "ui/shell/main_window.h"
#include "ui/shell/model_page.h"
#include "ui/shell/model_tabs.h"

#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTextBlock>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr std::size_t kMostMatches = 200;
/// Deeper than this are only the long lists of encodings.
constexpr qsizetype kDeepestMenu = 2;

QStringList wordsOf(const QString& text) {
    static const QRegularExpression kBetweenWords(R"([^\p{L}\p{N}_]+)");
    return text.toCaseFolded().split(kBetweenWords, Qt::SkipEmptyParts);
}

std::function<void()> goingTo(ModelPage* page, const QString& path, const Span& span) {
    return [alive = QPointer(page), path, span] {
        if (!alive)
            return;
        emit alive->attentionWanted();
        alive->reveal(path, span);
    };
}

void addNames(std::vector<LocatorEntry>& entries, ModelPage* page) {
    const AnalysisPtr analysis = page->model().text().freshAnalysis();
    std::vector<const Occurrence*> definitions;
    for (int kind = 0; kind <= static_cast<int>(Kind::None); ++kind) {
        for (const Occurrence* name : analysis->names->namesOf(static_cast<Kind>(kind)))
            definitions.push_back(&analysis->names->definitionOf(*name));
    }
    std::ranges::sort(definitions, {}, [](const Occurrence* name) {
        return std::tuple(name->span.file, name->span.line, name->span.column);
    });
    definitions.erase(std::ranges::unique(definitions).begin(), definitions.end());
    for (const Occurrence* name : definitions) {
        const QString path =
            name->span.file != 0 ? analysis->translation->parsed.files[name->span.file].path : QString();
        const QString what = name->kind == Kind::None ? Locator::tr("name") : causeOf(nounOf(name->kind));
        entries.push_back({.name = name->typed,
                           .place = Locator::tr("%1, line %2").arg(what).arg(name->span.line),
                           .go = goingTo(page, path, name->span)});
    }
}

LocatorEntry entryOf(QAction* action, const QStringList& menus) {
    LocatorEntry entry{.name = action->text().remove(QRegularExpression("&(?!&)")),
                       .place = menus.join(" > "),
                       .keys = action->shortcut().toString(QKeySequence::NativeText)};
    if (action->isEnabled()) {
        entry.go = [alive = QPointer(action)] {
            if (alive)
                alive->trigger();
        };
    }
    return entry;
}

/// `byId` collects the commands by their actions' object names.
void addCommands(std::vector<LocatorEntry>& entries, QHash<QString, LocatorEntry>& byId,
                 const QWidget* parent, const QStringList& menus) {
    for (QAction* action : parent->actions()) {
        if (QMenu* menu = action->menu()) {
            if (!action->isEnabled() || menus.size() >= kDeepestMenu)
                continue;
            emit menu->aboutToShow(); // Some menus are filled only then.
            addCommands(entries, byId, menu, menus + QStringList{action->iconText()});
        } else if (!action->isSeparator() && action->isVisible()) {
            entries.push_back(entryOf(action, menus));
            if (!action->objectName().isEmpty())
                byId[action->objectName()] = entries.back();
        }
    }
}

/// Lower is better.
std::optional<int> rankOf(const LocatorEntry& entry, const QStringList& wanted) {
    const QString name = wordsOf(entry.name).join(' ');
    const QString query = wanted.join(' ');
    const auto hasAllWords = [&wanted](const QString& text) {
        return std::ranges::all_of(wanted, [&text](const QString& word) { return text.contains(word); });
    };
    if (name == query)
        return 0;
    if (wordsOf(entry.name.section('>', -1)) == wanted)
        return 1;
    if (name.startsWith(query))
        return 2;
    if (hasAllWords(name))
        return 3;
    return hasAllWords(name + ' ' + entry.place.toCaseFolded()) ? std::optional(4) : std::nullopt;
}

} // namespace

std::vector<LocatorEntry> locatorEntries(MainWindow& window) {
    std::vector<LocatorEntry> entries;
    if (ModelPage* front = window.tabs()->front())
        addNames(entries, front);
    QHash<QString, LocatorEntry> byId;
    addCommands(entries, byId, window.menuBar(), {});
    for (const GpssWorldName& name : gpssWorldNames()) {
        // With no model open the editor has no commands, and the help page says what to do.
        LocatorEntry entry = byId.value(
            byId.contains(name.id) ? name.id : window.action(Command::GpssWorldNames)->objectName());
        entry.place += " > " + std::exchange(entry.name, name.path);
        entries.push_back(std::move(entry));
    }
    return entries;
}

std::optional<LocatorEntry> lineEntry(MainWindow& window, const QString& query) {
    ModelPage* front = window.tabs()->front();
    const int line = query.toInt();
    if (front == nullptr || line < 1 || line > front->editor()->document()->blockCount())
        return std::nullopt;
    return LocatorEntry{.name = Locator::tr("Line %1").arg(line),
                        .place = front->editor()->document()->findBlockByNumber(line - 1).text().simplified(),
                        .go = goingTo(front, {}, {.line = line, .column = 1})};
}

std::vector<LocatorEntry> entriesMatching(const std::vector<LocatorEntry>& entries, const QString& query) {
    const QStringList wanted = wordsOf(query);
    std::vector<std::pair<int, const LocatorEntry*>> ranked;
    for (const LocatorEntry& entry : entries) {
        if (const std::optional<int> rank = rankOf(entry, wanted))
            ranked.emplace_back(*rank, &entry);
    }
    std::ranges::stable_sort(ranked, {},
                             [](const auto& match) { return std::pair(match.first, !match.second->go); });
    ranked.resize(std::min(ranked.size(), kMostMatches));
    std::vector<LocatorEntry> matches;
    matches.reserve(ranked.size());
    for (const auto& match : ranked)
        matches.push_back(*match.second);
    return matches;
}

} // namespace gpss::ui
