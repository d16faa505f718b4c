#include "ui/shell/menus.h"

#include "engine/source/message_text.h"
#include "ui/chains/clock_indicator.h"
#include "ui/diagram/diagram_panel.h"
#include "ui/editor/model_editor.h"
#include "ui/kit/retranslation.h"
#include "ui/network/network_panel.h"
#include "ui/shell/document.h"
#include "ui/shell/model_page.h"
#include "ui/shell/model_tabs.h"
#include "ui/shell/settings.h"
#include "ui/shell/status_bar.h"
#include "ui/shell/workspace.h"

#include <QActionGroup>
#include <QDir>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace gpss::ui {
namespace {

/// The settings dialog changes the same things, so `isChosen` is asked whenever the menu opens.
QAction* addOption(QMenu* menu, QActionGroup* group, const std::function<bool()>& isChosen,
                   const std::function<void()>& choose) {
    QAction* action = menu->addAction(QString(), menu, choose);
    action->setCheckable(true);
    group->addAction(action);
    QObject::connect(menu, &QMenu::aboutToShow, action,
                     [action, isChosen] { action->setChecked(isChosen()); });
    return action;
}

} // namespace

Menus::Menus(QMainWindow* window, const Commands& commands, ModelTabs* tabs, Workspace* workspace,
             Settings& settings)
    : window_(window), commands_(commands), tabs_(tabs), workspace_(workspace), settings_(settings) {}

QMenu* Menus::makeMenu(QWidget* parent, QString (*title)()) {
    auto* menu = new QMenu(parent);
    parent->addAction(menu->menuAction());
    keepTranslated(menu, [menu, title] { menu->setTitle(title()); });
    return menu;
}

/// Adds a group of commands, with a separator before it if it is not the first.
void Menus::add(QWidget* target, std::initializer_list<Command> group) const {
    if (!target->actions().isEmpty()) {
        auto* separator = new QAction(target);
        separator->setSeparator(true);
        target->addAction(separator);
    }
    for (const Command command : group)
        target->addAction(commands_[command]);
}

void Menus::makeMenuBar(const StatusBar* status) {
    using enum Command;
    QMenuBar* bar = window_->menuBar();
    makeFileMenu(status);
    edit_ = makeMenu(bar, [] { return tr("&Edit"); });

    QMenu* simulation = makeMenu(bar, [] { return tr("&Simulation"); });
    add(simulation, {Run, PlayNetwork, RunAnew, Restart, Stop});
    add(simulation, {Start, Reset, Clear, Show});
    add(simulation, {NextPhase, NextMove, NextBlock, NextStatement});
    add(simulation, {BackPhase, BackMove, BackBlock, BackStatement, RunBack, WhoChanged});
    add(simulation, {RunToCursor, RunToTime, RunUntilMoves});
    add(simulation, {ToggleBreakpoint, EditBreakpoint, CopyPhaseTable});
    simulation->addSeparator();
    simulation->addMenu(status->dialectMenu());
    simulation->addMenu(status->schedulerMenu());
    simulation->addAction(commands_[StrictCheck]);

    diagram_ = makeMenu(bar, [] { return tr("&Diagram"); });
    connect(diagram_, &QMenu::aboutToShow, this, [this] {
        diagram_->clear();
        ModelPage* page = tabs_->front();
        const Pane network =
            page->panes()->isShown(Pane::NetworkResults) ? Pane::NetworkResults : Pane::Network;
        diagram_->addActions(page->panes()->isShown(network)
                                 ? page->view<NetworkPanel>(network)->menuActions()
                                 : page->view<DiagramPanel>(Pane::Diagram)->menuActions());
    });
    makeViewMenu();
    add(makeMenu(bar, [] { return tr("&Teaching"); }), {Lessons, Predict, Present, Worksheets});
    QMenu* help = makeMenu(bar, [] { return tr("&Help"); });
    add(help, {Explain, Reference, Manual, GpssWorldNames});
    add(help, {About});

    connect(tabs_, &ModelTabs::frontChanged, this, &Menus::showEditorActions);
    showEditorActions();
}

void Menus::makeFileMenu(const StatusBar* status) {
    using enum Command;
    QMenu* file = makeMenu(window_->menuBar(), [] { return tr("&File"); });
    add(file, {New, Open});
    QMenu* recent = makeMenu(file, [] { return tr("&Recent Files"); });
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentFiles(recent); });
    connect(file, &QMenu::aboutToShow, this,
            [this, recent] { recent->setEnabled(!settings_.recentFiles.isEmpty()); });
    file->addMenu(status->encodingMenu());
    add(file, {Save, SaveAs, SaveAll});
    add(file, {SaveAsWorld});
    QMenu* asText = makeMenu(file, [] { return tr("Save as Text"); });
    connect(asText, &QMenu::aboutToShow, this,
            [this, asText] { tabs_->front()->document()->fillSavingMenu(asText); });
    connect(file, &QMenu::aboutToShow, this,
            [this, asText] { asText->setEnabled(tabs_->front() != nullptr); });
    add(file, {CompareWithReport, CompareWithClipboard});
    add(file, {ExportLabReport, ExportDiagram, ExportNetwork, ExportPhaseTable});
    add(file, {Print});
    add(file, {Preferences});
    add(file, {CloseTab, Quit});
}

void Menus::fillRecentFiles(QMenu* menu) {
    menu->clear();
    for (const QString& path : std::as_const(settings_.recentFiles))
        menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                        [this, path] { tabs_->open(path); });
}

void Menus::makeViewMenu() {
    using enum Command;
    QMenu* view = makeMenu(window_->menuBar(), [] { return tr("&View"); });
    add(view, {Locate, StartPage});
    add(view, {EditMode, StepMode, ResultsMode, ExperimentMode});
    makePaneMenu(view);
    add(view, {ToggleDiagram, SwapDiagram, ToggleChains, DiagramAlone, EnlargeLower, Vectors});
    add(view, {NextTab, PreviousTab, NextArea, PreviousArea});
    view->addSeparator();
    zoom_ = makeMenu(view, [] { return tr("Text Si&ze"); });
    makeThemeMenu(view);
    makeLanguageMenu(view);
}

void Menus::makePaneMenu(QMenu* view) {
    QMenu* menu = makeMenu(view, [] { return tr("Go to &Pane"); });
    for (int pane = 0; pane < kTitledPanes; ++pane)
        menu->addAction(commands_[commandOf(static_cast<Pane>(pane))]);
}

void Menus::makeThemeMenu(QMenu* view) {
    QMenu* menu = makeMenu(view, [] { return tr("&Theme"); });
    auto* group = new QActionGroup(menu);
    for (const Theme theme : {Theme::System, Theme::Light, Theme::Dark}) {
        addOption(
            menu, group, [this, theme] { return settings_.theme == theme; },
            [this, theme] {
                settings_.theme = theme;
                applyTheme(theme);
            });
    }
    keepTranslated(menu, [actions = menu->actions()] {
        actions[0]->setText(tr("As the &System"));
        actions[1]->setText(tr("&Light"));
        actions[2]->setText(tr("&Dark"));
    });
}

void Menus::makeLanguageMenu(QMenu* view) {
    QMenu* menu = makeMenu(view, [] { return tr("&Language"); });
    auto* group = new QActionGroup(menu);
    const auto offer = [this, menu, group](const QString& language) {
        return addOption(
            menu, group, [this, language] { return settings_.language == language; },
            [this, language] {
                settings_.language = language;
                installTranslations(language);
            });
    };
    keepTranslated(menu, [system = offer({})] { system->setText(tr("As the &System")); });
    for (const QString& language : kLanguages.mid(1))
        offer(language)->setText(nameOfLanguage(language));
}

void Menus::showEditorActions() {
    const ModelPage* front = tabs_->front();
    for (QMenu* menu : {edit_, zoom_, diagram_}) {
        menu->clear();
        menu->menuAction()->setEnabled(front != nullptr);
    }
    if (front != nullptr) {
        edit_->addActions(front->editor()->editActions());
        zoom_->addActions(front->editor()->zoomActions());
    }
}

void Menus::makeToolBar() {
    using enum Command;
    auto* bar = new QToolBar;
    bar->setMovable(false);

    bar->toggleViewAction()->setVisible(false);
    window_->setContextMenuPolicy(Qt::NoContextMenu);
    window_->addToolBar(bar);
    add(bar, {StartPage, Open, Save});
    add(bar, {Run, Restart, Stop});
    add(bar, {Back, NextPhase, NextMove, NextBlock});

    const auto buttonOf = [this, bar](Command command) {
        return qobject_cast<QToolButton*>(bar->widgetForAction(commands_[command]));
    };
    for (const Command command : {Run, Back, NextPhase, NextMove, NextBlock})
        buttonOf(command)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const Command command : {Back, NextPhase, NextMove, NextBlock})
        buttonOf(command)->setAutoRepeat(true);

    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(space);
    QAction* clock =
        bar->addWidget(new FrontView(tabs_, [](Session* session) { return new ClockIndicator(session); }));
    clock->setVisible(!workspace_->isStartPageShown());
    connect(workspace_, &Workspace::startPageToggled, clock,
            [clock](bool isShown) { clock->setVisible(!isShown); });
    keepTranslated(bar, [bar, run = buttonOf(Run)] {
        bar->setWindowTitle(tr("Tool bar"));
        // The button is wide enough for either word, so that the buttons after it never move.
        const QFontMetrics metrics = run->fontMetrics();
        run->setMinimumWidth(bar->iconSize().width() + 22 +
                             std::max(metrics.horizontalAdvance(Commands::tr("Run")),
                                      metrics.horizontalAdvance(Commands::tr("Pause"))));
    });
}

} // namespace gpss::ui
