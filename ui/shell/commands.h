#pragma once

#include "ui/shell/pane.h"

#include <QObject>

#include <map>

class QAction;

namespace gpss::ui {

Q_NAMESPACE

// clang-format off
/// Each name is also its action's object name, by which the table of GPSS World's menus refers to it.
enum class Command : std::uint8_t {
    New, Open, Save, SaveAs, SaveAll, ExportLabReport, ExportDiagram, ExportNetwork,
    ExportPhaseTable, Preferences, CloseTab,
    Print, Quit, SaveAsWorld, StrictCheck, CompareWithReport, CompareWithClipboard,
    Run, PlayNetwork, RunAnew, Restart, Stop, NextPhase, NextMove, NextBlock, Back, BackPhase, BackMove, BackBlock,
    RunToCursor, RunToTime, RunUntilMoves, ToggleBreakpoint, CopyPhaseTable, Start, Reset, Clear, Show,
    NextStatement, BackStatement, RunBack, WhoChanged, EditBreakpoint,
    // These are in the order of Mode.
    EditMode, StepMode, ResultsMode, ExperimentMode,
    // These are in the order of Pane.
    PhaseTable, Entities, Transaction, Facilities, Watches, Charts, Report, Experiment, Problems, Console,
    Findings, TimeChart, Diagram, Chains, Network,
    Locate, StartPage, ToggleDiagram, ToggleChains, SwapDiagram, DiagramAlone, EnlargeLower, Vectors,
    NextTab, PreviousTab, NextArea, PreviousArea,
    Lessons, Present, Predict, Worksheets,
    Explain, Reference, Manual, GpssWorldNames, About,
};
// clang-format on
Q_ENUM_NS(Command)

constexpr Command commandOf(Mode mode) {
    return static_cast<Command>(static_cast<int>(Command::EditMode) + static_cast<int>(mode));
}

constexpr Command commandOf(Pane pane) {
    return static_cast<Command>(static_cast<int>(Command::PhaseTable) + static_cast<int>(pane));
}
static_assert(commandOf(Pane::Network) == Command::Network);

/// The window's actions, with their names, keys and icons. MainWindow says what they do.
class Commands : public QObject {
    Q_OBJECT

public:
    explicit Commands(QWidget* window);

    [[nodiscard]] QAction* operator[](Command command) const { return actions_.at(command); }
    [[nodiscard]] QList<QAction*> modes() const;
    /// Enables or disables the commands that need an open model.
    void setDocumentOpen(bool isOpen);
    /// Run turns into Pause.
    void setRunning(bool isRunning);

private:
    void retranslate();

    std::map<Command, QAction*> actions_;
    bool isRunning_ = false;
};

} // namespace gpss::ui
