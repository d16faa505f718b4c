#include "ui/help/gpss_world_names.h"

#include <QCoreApplication>

namespace gpss::ui {
namespace {

class GpssWorldMenus {
    Q_DECLARE_TR_FUNCTIONS(GpssWorldMenus)

public:
    static std::vector<GpssWorldName> all() {
        const QString window = "Window > Simulation Window > ";
        const QString snapshot = "Window > Simulation Snapshot > ";
        const QString entities = tr("The Entities pane shows them at every moment of the run.");
        const QString chains = tr("The chains are always on view in Step mode (Ctrl+2).");
        const QString watches = tr("Add an expression in the Watch and Break pane.");
        const QString plots = tr("Type an expression in the Charts pane.");
        const QString problems =
            tr("Errors are marked as you type. F4 goes to the next, and Shift+F4 to the previous.");
        return {
            {"File > New", "New", tr("Ctrl+N begins a model. A data file is written in any text editor.")},
            {"File > Open", "Open", tr("Ctrl+O opens GPSS World's own models as well as plain text.")},
            {"File > Save", "Save",
             tr("Ctrl+S saves the file as what it was. File > Save as GPSS World's File makes one that GPSS "
                "World opens.")},
            {"File > Print", "ExportLabReport",
             tr("Export the lab report (Ctrl+Shift+E), and print that file.")},
            {"Edit > Expression Window", "Watches", watches},
            {"Edit > Plot Window", "Charts", plots},
            {"Edit > Insert Block", "Diagram", tr("Press Insert in the diagram, and choose a block.")},
            {"Edit > Insert Experiment", "ExperimentMode",
             tr("Choose the factors and the measures in Experiment mode (Ctrl+4).")},
            {"Edit > Settings", "Preferences",
             tr("The settings are in the File menu. The dialect is chosen in the status bar.")},
            {"Search > Find/Replace", "Replace", tr("Ctrl+F finds text, and Ctrl+H replaces it.")},
            {"Search > Go To Line", "GoToLine",
             tr("Ctrl+L goes to a line, and Ctrl+K to a label or an entity.")},
            {"Search > Next Error", "NextProblem", problems},
            {"Search > Previous Error", "PreviousProblem", problems},
            {"Command > Create Simulation", "RunAnew",
             tr("Simulation > Run from the Beginning. F5 does the same, unless a run is paused. If the model "
                "has no START, they ask for the count.")},
            {"Command > Retranslate", "Restart", tr("Ctrl+Shift+F5 begins a new run of the present text.")},
            {"Command > Repeat Last Command", "Console", tr("In the console, press Up and then Enter.")},
            {"Command > CONDUCT", "Console", tr("Type CONDUCT and the experiment's call in the console.")},
            {"Command > START", "Start", tr("Choose %1 in the Simulation menu.").arg("START")},
            {"Command > STEP 1", "NextBlock",
             tr("F11 makes one attempt to enter a block, and Ctrl+F11 takes it back.")},
            {"Command > HALT", "Run", tr("F5 pauses a model that is running.")},
            {"Command > CONTINUE", "Run", tr("F5 continues a run that is paused.")},
            {"Command > CLEAR", "Clear", tr("Choose %1 in the Simulation menu.").arg("CLEAR")},
            {"Command > RESET", "Reset", tr("Choose %1 in the Simulation menu.").arg("RESET")},
            {"Command > SHOW", "Show", tr("Choose %1 in the Simulation menu.").arg("SHOW")},
            {"Command > Custom", "Console", tr("Type any statement in the console.")},
            {window + "Blocks Window", "Diagram",
             tr("The diagram shows each block's counts. F9 sets a stop on a block, as Place does.")},
            {window + "Facilities Window", "Entities", entities},
            {window + "Storages Window", "Entities", entities},
            {window + "Queues Window", "Entities", entities},
            {window + "Savevalues Window", "Entities", entities},
            {window + "Logicswitches Window", "Entities", entities},
            {window + "Matrix Window", "Entities", entities},
            {window + "Table Window", "Charts", tr("The Charts pane has a histogram of each table.")},
            {window + "Expressions Window", "Watches", watches},
            {window + "Plot Window", "Charts", plots},
            {snapshot + "CEC Snapshot", "Chains", chains},
            {snapshot + "FEC Snapshot", "Chains", chains},
            {snapshot + "Transaction Snapshot", "Transaction",
             tr("Select a transaction, and the Transaction pane shows its parameters.")},
            {snapshot + "Userchains Snapshot", "Entities", entities},
            {snapshot + "Transaction Groups Snapshot", "Entities", entities},
            {snapshot + "Numeric Groups Snapshot", "Entities", entities},
            {snapshot + "User Stops", "Watches", tr("The Watch and Break pane lists the breakpoints.")},
            {"Window > JOURNAL", "Console", tr("The console holds the journal.")},
            {"Window > REPORT", "Report", tr("A finished run opens its report in Results mode (Ctrl+3).")},
            {"Help > Help Topics", "Reference", tr("F1 explains the word at the cursor.")},
        };
    }

    static QString page() {
        QString text =
            "# " + tr("Coming from GPSS World") + "\n\n" +
            tr("If a handout names a menu item of GPSS World, press Ctrl+K and type that name, or look "
               "it up below. Mind one key: in GPSS World F5 takes one step, but here it runs the model.") +
            "\n\n| " + tr("In GPSS World") + " | " + tr("Here") + " |\n|---|---|\n";
        for (const GpssWorldName& name : all())
            text += "| " + name.path + " | " + name.ours + " |\n";
        return text;
    }
};

} // namespace

std::vector<GpssWorldName> gpssWorldNames() {
    return GpssWorldMenus::all();
}

QString gpssWorldPage() {
    return GpssWorldMenus::page();
}

} // namespace gpss::ui
