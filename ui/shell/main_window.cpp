#include "ui/shell/main_window.h"

#include "ui/chains/chains_panel.h"
#include "ui/chains/phase_table_panel.h"
#include "ui/editor/model_editor.h"
#include "ui/examples/catalogue.h"
#include "ui/kit/icons.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/document.h"
#include "ui/shell/document_tabs.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/results_host.h"
#include "ui/shell/run_controller.h"
#include "ui/shell/settings.h"
#include "ui/shell/start_page.h"
#include "ui/shell/status_bar.h"
#include "ui/shell/teaching_host.h"
#include "ui/shell/view_links.h"
#include "ui/shell/workspace.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>

namespace gpss::ui {
namespace {

/// How old the copies on disk of the unsaved texts and of the settings may be.
constexpr int kKeepingMilliseconds = 1500;
constexpr int kMessageMilliseconds = 8000;
constexpr QSize kFirstSize(1360, 860);

} // namespace

/// The members are destroyed in reverse: the links, then the widgets, and the session that they use last.
struct MainWindow::Parts {
    Parts(MainWindow* window, Settings initial)
        : settings(std::move(initial)), commands(window), tabs(new DocumentTabs(settings)),
          runs(&session, tabs), centre(std::make_unique<QWidget>()),
          status(std::make_unique<StatusBar>(&runs, tabs)),
          workspace(new Workspace(&session, tabs, startPage, centre.get())), links(&runs, tabs, workspace),
          results(&runs, tabs, workspace, &links), teaching(&runs, tabs, workspace, settings),
          menus(window, commands, tabs, workspace, settings) {}

    Settings settings;
    Recovery recovery;
    Session session;
    Commands commands;
    DocumentTabs* tabs;
    StartPage* startPage = new StartPage;
    NoticeBar* notice = new NoticeBar;
    RunController runs;
    std::unique_ptr<QWidget> centre;
    std::unique_ptr<StatusBar> status;
    Workspace* workspace;
    ViewLinks links;
    ResultsHost results;
    TeachingHost teaching;
    Menus menus;
    QTimer keeper;
    StepSize lastStep = StepSize::Phase;
    bool hasWarnedOfRecovery = false;
};

MainWindow::MainWindow(Settings settings, QWidget* parent)
    : QMainWindow(parent), parts_(std::make_unique<Parts>(this, std::move(settings))) {
    Parts& parts = *parts_;
    auto* column = new QVBoxLayout(parts.centre.get());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(parts.notice);
    column->addWidget(parts.workspace, 1);
    setCentralWidget(parts.centre.get());
    setStatusBar(parts.status.get());
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    parts.menus.makeMenuBar(parts.status.get());
    parts.menus.makeToolBar(&parts.session);

    connectFileCommands();
    connectRunCommands();
    connectViewCommands();
    connectDocuments();
    restoreState();
    updateCommands();
    updateTitle();

    connect(&parts.keeper, &QTimer::timeout, this, [this] {
        keepUnsavedTexts();
        storeState();
    });
    parts.keeper.start(kKeepingMilliseconds);
}

MainWindow::~MainWindow() {
    // Widgets give signals as they go, which must not reach a window that is half gone.
    for (const QObject* sender : findChildren<QObject*>())
        sender->disconnect(this);
    parts_->session.disconnect(this);
    parts_->runs.disconnect(this);
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
}

QAction* MainWindow::action(Command command) const {
    return parts_->commands[command];
}

DocumentTabs* MainWindow::tabs() const {
    return parts_->tabs;
}

RunController* MainWindow::runs() const {
    return &parts_->runs;
}

Workspace* MainWindow::workspace() const {
    return parts_->workspace;
}

void MainWindow::on(Command command, const std::function<void()>& act) {
    connect(action(command), &QAction::triggered, this, act);
}

void MainWindow::connectFileCommands() {
    using enum Command;
    on(New, [this] { tabs()->openNew()->setFocus(); });
    on(Open, [this] { askFilesToOpen(); });
    on(Save, [this] { tabs()->front()->save(); });
    on(SaveAs, [this] { tabs()->front()->saveAs(); });
    on(SaveAll, [this] { tabs()->saveAll(); });
    on(CloseTab, [this] { tabs()->closeDocument(tabs()->front()); });
    on(Quit, [this] { close(); });
    on(ExportLabReport, [this] { parts_->results.exportLabReport(); });
    on(ExportDiagram, [this] { parts_->results.exportDiagram(); });
    on(ExportPhaseTable, [this] { workspace()->panel<PhaseTablePanel>(Pane::PhaseTable)->exportTable(); });
    on(CopyPhaseTable, [this] {
        workspace()->panel<PhaseTablePanel>(Pane::PhaseTable)->copy();
        statusBar()->showMessage(tr("The phase table is on the clipboard"), kMessageMilliseconds);
    });
    connect(&parts_->results, &ResultsHost::exported, statusBar(), [this](const QString& path) {
        statusBar()->showMessage(tr("Exported to %1").arg(QDir::toNativeSeparators(path)),
                                 kMessageMilliseconds);
    });
}

void MainWindow::connectRunCommands() {
    using enum Command;
    Session* session = &parts_->session;
    const auto stepping = [this, session](Command forward, Command back, StepSize size) {
        on(forward, [this, size] {
            parts_->lastStep = size;
            workspace()->showSteppingPane();
            runs()->step(size);
        });
        on(back, [this, session, size] {
            parts_->lastStep = size;
            tabs()->bringToFront(runs()->document());
            workspace()->showSteppingPane();
            session->stepBack(size);
        });
    };
    stepping(NextPhase, BackPhase, StepSize::Phase);
    stepping(NextMove, BackMove, StepSize::Move);
    stepping(NextBlock, BackBlock, StepSize::Block);
    on(Back, [this] {
        const StepSize size = parts_->lastStep;
        action(size == StepSize::Phase  ? BackPhase
               : size == StepSize::Move ? BackMove
                                        : BackBlock)
            ->trigger();
    });
    on(Run, [this] { runs()->runOrPause(); });
    on(Restart, [this] {
        workspace()->showSteppingPane();
        runs()->restart();
    });
    on(Stop, [this] { runs()->stop(); });
    on(RunToCursor, [this] { runs()->go(Goal::toLine(tabs()->front()->editor()->cursorLine())); });
    on(RunToTime, [this] { runs()->askTimeAndGo(); });
    on(RunUntilMoves, [session] { session->go(Goal::untilMoves(session->selectedTransaction())); });
    on(ToggleBreakpoint, [this] { tabs()->front()->editor()->toggleBreakpoint(); });
    connect(session, &Session::runningChanged, this, &MainWindow::updateCommands);
    connect(session, &Session::transactionSelected, this, &MainWindow::updateCommands);
    connect(runs(), &RunController::runChanged, this, &MainWindow::updateCommands);
}

void MainWindow::connectViewCommands() {
    using enum Command;
    const auto turnTab = [this](int by) {
        const int count = tabs()->count();
        tabs()->bringToFront(tabs()->documents()[(tabs()->currentIndex() + count + by) % count]);
    };
    on(NextTab, [turnTab] { turnTab(1); });
    on(PreviousTab, [turnTab] { turnTab(-1); });
    on(NextArea, [this] { workspace()->cycleFocus(1); });
    on(PreviousArea, [this] { workspace()->cycleFocus(-1); });
    on(Vectors, [this] { workspace()->chains()->setVectors(!workspace()->chains()->showsVectors()); });
    on(StartPage, [this] {
        workspace()->setStartPageShown(!workspace()->isStartPageShown() || tabs()->count() == 0);
        updateCommands();
    });
    on(Lessons, [this] { parts_->teaching.showLessons(); });
    on(Present, [this] { parts_->teaching.present(); });
    on(Predict, [this] { parts_->teaching.predict(); });
    on(Worksheets, [this] { parts_->teaching.makeWorksheets(); });
    on(Explain, [this] { parts_->teaching.explain(); });
    on(Reference, [this] { parts_->teaching.showReference({}); });
    on(About, [this] {
        QMessageBox::about(
            this, action(About)->iconText(),
            "<h3>GPSS Workbench " GPSS_VERSION "</h3><p>" +
                tr("A desktop IDE in which GPSS models are written, run and watched phase by phase.") +
                "</p><p>" +
                tr("Free software under the GNU General Public License, version 3 or later. "
                   "Built with Qt %1.")
                    .arg(qVersion()) +
                "</p>");
    });
    connect(workspace(), &Workspace::startPageToggled, this, [this](bool isShown) {
        (isShown ? static_cast<QWidget*>(parts_->startPage) : tabs()->front())->setFocus();
        updateCommands();
    });
}

void MainWindow::connectDocuments() {
    StartPage* startPage = parts_->startPage;
    startPage->setBeginnings({action(Command::New), action(Command::Open), action(Command::Lessons)});
    connect(
        startPage, &StartPage::fileChosen, this, [this](const QString& path) { openFile(path); },
        Qt::QueuedConnection);
    connect(startPage, &StartPage::exampleChosen, this, &MainWindow::openExample);
    const auto showRecentFiles = [this, startPage] {
        startPage->setRecentFiles(parts_->settings.recentFiles);
    };
    showRecentFiles();
    connect(tabs(), &DocumentTabs::recentFilesChanged, this, showRecentFiles);

    connect(tabs(), &DocumentTabs::attentionWanted, this, [this] { workspace()->setStartPageShown(false); });
    connect(tabs(), &DocumentTabs::frontChanged, this, [this](const Document* front) {
        if (front == nullptr)
            workspace()->setStartPageShown(true);
        updateCommands();
        updateTitle();
    });
    connect(tabs(), &DocumentTabs::documentAdded, this, [this](const Document* document) {
        connect(document, &Document::stateChanged, this, &MainWindow::updateTitle);
        connect(document, &Document::saved, this, &MainWindow::keepUnsavedTexts);
    });
}

void MainWindow::updateCommands() {
    using enum Command;
    const Session& session = parts_->session;
    parts_->commands.setDocumentOpen(tabs()->count() > 0);
    parts_->commands.setRunning(session.isRunning());
    const bool hasRun = runs()->document() != nullptr;
    for (const Command command :
         {Stop, Back, BackPhase, BackMove, BackBlock, CopyPhaseTable, ExportPhaseTable})
        action(command)->setEnabled(hasRun);
    action(RunUntilMoves)->setEnabled(hasRun && session.selectedTransaction() != 0);
    action(StartPage)->setChecked(workspace()->isStartPageShown());
}

void MainWindow::updateTitle() {
    const Document* front = tabs()->front();
    setWindowTitle(front != nullptr ? front->title() + "[*]" : QString("GPSS Workbench"));
    setWindowModified(front != nullptr && front->isModified());
}

void MainWindow::askFilesToOpen() {
    const QString latest = parts_->settings.recentFiles.value(0);
    const QString filters = tr("Models and experiments (*.gps *.gpss *.txt *.experiment.json)") + ";;" +
                            Document::tr("All files (*)");
    for (const QString& path : QFileDialog::getOpenFileNames(
             this, tr("Open"), latest.isEmpty() ? latest : QFileInfo(latest).path(), filters))
        openFile(path);
}

Document* MainWindow::openFile(const QString& path, const QString& encoding) {
    if (path.endsWith(".json", Qt::CaseInsensitive)) {
        parts_->results.openExperiment(path);
        return nullptr;
    }
    Document* document = tabs()->open(path, encoding);
    if (document != nullptr)
        document->setFocus();
    return document;
}

bool MainWindow::openExample(const QString& fileName) {
    const std::vector<Example> gallery = examples();
    const auto example = std::ranges::find(gallery, fileName, &Example::fileName);
    if (example != gallery.end())
        tabs()->openText(example->fileName, example->text())->setFocus();
    return example != gallery.end();
}

void MainWindow::notify(const QString& text) {
    NoticeBar* notice = parts_->notice;
    notice->setText(notice->isHidden() ? text : notice->text() + '\n' + text);
    notice->show();
}

void MainWindow::restoreState() {
    const Settings& settings = parts_->settings;
    if (!restoreGeometry(settings.geometry))
        resize(kFirstSize.boundedTo(screen()->availableSize()));
    workspace()->restoreLayout(settings.layout);
    workspace()->chains()->setVectors(settings.showsVectors);
    action(Command::Vectors)->setChecked(settings.showsVectors);
    parts_->session.setBreakpoints(settings.breakpoints);
    parts_->session.setWatches(settings.watches);
    parts_->startPage->setFocus();
    if (const QStringList lost = tabs()->restoreTabs(); !lost.isEmpty())
        notify(tr("These files could not be opened again: %1").arg(lost.join(", ")));
    if (settings.areNewer)
        notify(tr("Your settings were written by a newer version of GPSS Workbench. This version leaves them "
                  "as they are, and keeps no settings of its own."));
}

void MainWindow::storeState() {
    Settings& settings = parts_->settings;
    settings.geometry = saveGeometry();
    settings.layout = workspace()->layoutState();
    settings.showsVectors = workspace()->chains()->showsVectors();
    settings.breakpoints = parts_->session.breakpoints();
    settings.watches = parts_->session.watches();
    action(Command::Vectors)->setChecked(settings.showsVectors);
    tabs()->storeTabs();
    settings.save();
}

void MainWindow::keepUnsavedTexts() {
    const QString problem = parts_->recovery.keep(tabs()->unsavedTexts());
    if (!problem.isEmpty() && !std::exchange(parts_->hasWarnedOfRecovery, true))
        notify(tr("Unsaved text cannot be copied to %1, so it would not outlast a crash: %2")
                   .arg(QDir::toNativeSeparators(Recovery::folder()), problem));
}

void MainWindow::offerRecovery() {
    Recovery& recovery = parts_->recovery;
    const Recovery::Found found = recovery.claimAbandoned();
    for (const QString& path : found.unreadableFiles)
        notify(
            tr("The unsaved text in %1 cannot be recovered by this version: the file is newer, or damaged.")
                .arg(QDir::toNativeSeparators(path)));
    if (found.texts.empty())
        return;
    QStringList titles;
    for (const UnsavedText& unsaved : found.texts)
        titles << unsaved.tab.title;
    const int answer =
        ask(this, tr("GPSS Workbench was not closed properly. Recover the unsaved text?"), titles.join('\n'),
            {{tr("&Recover")},
             {tr("&Discard"), QMessageBox::DestructiveRole},
             {tr("Ask &Next Time"), QMessageBox::RejectRole}});
    if (answer == 0) {
        for (const UnsavedText& unsaved : found.texts)
            tabs()->recover(unsaved);
    }
    // The old copies go only once the new ones are safe.
    if (answer == 1 || (answer == 0 && recovery.keep(tabs()->unsavedTexts()).isEmpty()))
        recovery.discardClaimed();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!tabs()->mayCloseAll()) {
        event->ignore();
        return;
    }
    parts_->keeper.stop();
    storeState();
    parts_->recovery.keep({});
    runs()->stop();
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    // Not every file system tells of changes.
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        tabs()->checkDisk();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            QTimer::singleShot(0, this, [this, url] { openFile(url.toLocalFile()); });
    }
}

} // namespace gpss::ui
