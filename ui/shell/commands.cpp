#include "ui/shell/commands.h"

#include "ui/kit/icons.h"
#include "ui/kit/platform.h"
#include "ui/kit/retranslation.h"
#include "ui/shell/page_layout.h"

#include <QAction>
#include <QActionGroup>
#include <QMetaEnum>
#include <QWidget>

namespace gpss::ui {
namespace {

struct CommandRow {
    Command command;
    QString text;
    QString keys;
    const char* icon = nullptr;
    QString shortText; ///< for the tool bar
    QString hint;
};

} // namespace

void Commands::retranslate() {
    using enum Command;
    const CommandRow run{Run, tr("&Run"), "F5", "run", tr("Run"), tr("Run until the model stops")};
    const CommandRow pause{Run, tr("&Pause"), "F5", "pause", tr("Pause")};
    std::vector<CommandRow> rows{
        {New, tr("&New Model"), "Ctrl+N", "new"},
        {Open, tr("&Open…"), "Ctrl+O", "open"},
        {Save, tr("&Save"), "Ctrl+S", "save"},
        {SaveAs, tr("Save &As…"), "Ctrl+Shift+S"},
        {SaveAsWorld, tr("Save as GPSS World's File…")},
        {StrictCheck, tr("Warn of What GPSS World Would Refuse")},
        {CompareWithReport, tr("Compare with GPSS World's Report…")},
        {CompareWithClipboard, tr("Compare with a Report on the Clipboard")},
        {SaveAll, tr("Save A&ll")},
        {ExportLabReport, tr("E&xport the Lab Report…"), "Ctrl+Shift+E", "export"},
        {ExportDiagram, tr("Export the &Diagram…")},
        {ExportNetwork, tr("Export the Net&work…")},
        {ExportPhaseTable, tr("Export the &Phase Table…")},
        {Print, tr("Pr&int the Lab Report…"), "Ctrl+P"},
        {Preferences, tr("Se&ttings…"), "Ctrl+,"},
        {CloseTab, tr("&Close"), "Ctrl+W; Ctrl+F4"},
        {Quit, tr("&Quit"), "Ctrl+Q"},
        isRunning_ ? pause : run,
        {PlayNetwork, tr("Play on the Net&work"), "Ctrl+Shift+A"},
        {RunAnew, tr("Run from the Beginning")},
        {Restart, tr("R&estart"), "Ctrl+Shift+F5", "restart"},
        {Stop, tr("E&nd the Run"), "Shift+F5", "stop"},
        {NextPhase, tr("Next Ph&ase"), "F10", "phase", tr("Phase"),
         tr("Next phase: input, clock update or scan")},
        {NextMove, tr("Next &Move"), "F8", "move", tr("Move"),
         tr("Next move: one transaction, until it stops")},
        {NextBlock, tr("Next &Block"), "F11", "block", tr("Block"),
         tr("Next block: one attempt to enter a block")},
        {Back, tr("Back"), "", "back", tr("Back"), tr("Take back a step of the size last taken")},
        {BackPhase, tr("Back a Phase"), "Ctrl+F10"},
        {BackMove, tr("Back a Move"), "Ctrl+F8"},
        {BackBlock, tr("Back a Block"), "Ctrl+F11"},
        {NextStatement, tr("Next Statement"), "Shift+F11"},
        {BackStatement, tr("Back a Statement"), "Ctrl+Shift+F11"},
        {RunBack, tr("Run Back to a Breakpoint"), "Ctrl+F5"},
        {WhoChanged, tr("Who Changed This?"), "Ctrl+B"},
        {EditBreakpoint, tr("Breakpoint Condition…"), "Shift+F9"},
        {RunToCursor, tr("Run to the &Cursor"), "Ctrl+R"},
        {RunToTime, tr("Run to &Time…"), "Ctrl+T"},
        {RunUntilMoves, tr("Run &Until the Selected Transaction Moves"), "Shift+F8"},
        {ToggleBreakpoint, tr("Toggle Brea&kpoint"), "F9", "breakpoint"},
        {CopyPhaseTable, tr("Cop&y the Phase Table"), "Ctrl+Shift+C"},
        {Start, "START…"},
        {Reset, "RESET"},
        {Clear, "CLEAR"},
        {Show, "SHOW…"},
        {EditMode, tr("Edit Mode"), "Ctrl+1", "edit", tr("Edit"), tr("Write the model")},
        {StepMode, tr("Step Mode"), "Ctrl+2", "phase", tr("Step"), tr("Watch the model step by step")},
        {ResultsMode, tr("Results Mode"), "Ctrl+3", "results", tr("Results"),
         tr("Read the results of a run")},
        {ExperimentMode, tr("Experiment Mode"), "Ctrl+4", "experiment", tr("Experiment"),
         tr("Compare many runs with different values")},
        {Locate, tr("L&ocate…"), "Ctrl+K", "locate", {}, tr("Find a label, an entity, a line or a command")},
        {ToggleDiagram, tr("&Diagram or Network")},
        {SwapDiagram, tr("&Network in Place of the Diagram"), "Ctrl+Shift+N"},
        {ToggleChains, tr("Events &Chains")},
        {DiagramAlone, tr("Diagram &Alone"), "Shift+F12"},
        {EnlargeLower, tr("&Enlarge the Lower Pane"), "F12"},
        {StartPage, tr("&Start Page and Examples"), "Alt+Home", "home"},
        {Vectors, tr("Transactions as &Vectors")},
        {NextTab, tr("Next Tab"), "Ctrl+Tab; Ctrl+PgDown"},
        {PreviousTab, tr("Previous Tab"), "Ctrl+Shift+Tab; Ctrl+PgUp"},
        {NextArea, tr("Next Area"), "F6"},
        {PreviousArea, tr("Previous Area"), "Shift+F6"},
        {Lessons, tr("&Lessons"), "Shift+F1", "lesson"},
        {Present, tr("&Presentation"), "Ctrl+Shift+P", "present"},
        {Predict, tr("Predict the &Next Phase"), "F7"},
        {Worksheets, tr("&Worksheets…")},
        {Explain, tr("&Explain the Word at the Cursor"), "F1", "help"},
        {Reference, tr("Language &Reference")},
        {Manual, tr("User &Manual")},
        {GpssWorldNames, tr("Coming from &GPSS World")},
        {About, tr("&About GPSS Workbench")},
    };
    for (int index = 0; index < kTitledPanes; ++index) {
        const auto pane = static_cast<Pane>(index);
        rows.push_back({commandOf(pane), PageLayout::titleOf(pane),
                        pane <= Pane::Console ? QString("Alt+%1").arg((index + 1) % 10) : QString()});
    }
    for (const CommandRow& row : rows) {
        QAction* action = actions_.at(row.command);
        action->setText(row.text);
        action->setIconText(row.shortText);
        action->setShortcuts(shortcutsOf(row.keys));
        if (row.icon != nullptr)
            action->setIcon(themedIcon(row.icon));
        const QString hint = row.hint.isEmpty() ? action->iconText() : row.hint;
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(keys.isEmpty() ? hint : QString("%1 (%2)").arg(hint, keys));
    }
}

Commands::Commands(QWidget* window) : QObject(window) {
    for (int command = 0; command <= static_cast<int>(Command::About); ++command) {
        auto* action = new QAction(this);
        action->setObjectName(QMetaEnum::fromType<Command>().valueToKey(command));
        window->addAction(action);
        actions_[static_cast<Command>(command)] = action;
    }
    actions_[Command::Quit]->setMenuRole(QAction::QuitRole);
    actions_[Command::About]->setMenuRole(QAction::AboutRole);
    actions_[Command::Preferences]->setMenuRole(QAction::PreferencesRole);
    using enum Command;
    for (const Command command : {StartPage, StrictCheck, Vectors, ToggleDiagram, ToggleChains, SwapDiagram,
                                  DiagramAlone, EnlargeLower})
        actions_[command]->setCheckable(true);
    auto* oneMode = new QActionGroup(this);
    for (QAction* mode : modes())
        oneMode->addAction(mode)->setCheckable(true);
    keepTranslated(window, [this] { retranslate(); });
}

QList<QAction*> Commands::modes() const {
    using enum Command;
    return {actions_.at(EditMode), actions_.at(StepMode), actions_.at(ResultsMode),
            actions_.at(ExperimentMode)};
}

void Commands::setDocumentOpen(bool isOpen) {
    using enum Command;
    for (const Command command : {Save,
                                  SaveAs,
                                  SaveAll,
                                  ExportLabReport,
                                  Print,
                                  ExportDiagram,
                                  CloseTab,
                                  Run,
                                  Restart,
                                  NextPhase,
                                  NextMove,
                                  NextBlock,
                                  RunToCursor,
                                  RunToTime,
                                  ToggleBreakpoint,
                                  NextTab,
                                  PreviousTab,
                                  Present,
                                  Predict,
                                  Worksheets,
                                  Start,
                                  Reset,
                                  Clear,
                                  Show,
                                  DiagramAlone,
                                  NextStatement,
                                  EditBreakpoint,
                                  RunAnew,
                                  ExportNetwork,
                                  PlayNetwork})
        actions_[command]->setEnabled(isOpen);
    for (const Command command : {SaveAsWorld, StrictCheck, CompareWithReport, CompareWithClipboard})
        actions_[command]->setEnabled(isOpen);
    for (QAction* mode : modes())
        mode->setEnabled(isOpen);
    for (int pane = 0; pane < kTitledPanes; ++pane)
        actions_[commandOf(static_cast<Pane>(pane))]->setEnabled(isOpen);
}

void Commands::setRunning(bool isRunning) {
    if (std::exchange(isRunning_, isRunning) != isRunning)
        retranslate();
}

} // namespace gpss::ui
