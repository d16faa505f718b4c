#include "ui/shell/main_window.h"

#include "engine/experiment/experiment_file.h"
#include "engine/report/report_reader.h"
#include "engine/source/message_text.h"
#include "ui/chains/node_tree.h"
#include "ui/chains/phase_table_panel.h"
#include "ui/editor/model_editor.h"
#include "ui/examples/catalogue.h"
#include "ui/help/manual_pages.h"
#include "ui/help/manual_view.h"
#include "ui/kit/icons.h"
#include "ui/network/network_panel.h"
#include "ui/shell/cyrillic_keys.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/document.h"
#include "ui/shell/exports.h"
#include "ui/shell/locator.h"
#include "ui/shell/menus.h"
#include "ui/shell/mode_bar.h"
#include "ui/shell/model_page.h"
#include "ui/shell/model_tabs.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/pane_stack.h"
#include "ui/shell/printed_reports.h"
#include "ui/shell/run_questions.h"
#include "ui/shell/settings.h"
#include "ui/shell/settings_dialog.h"
#include "ui/shell/start_page.h"
#include "ui/shell/status_bar.h"
#include "ui/shell/teaching_tools.h"
#include "ui/shell/workspace.h"

#include <QApplication>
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
constexpr int kManualWidth = 900;
/// A window's frame cannot be measured before it is shown, so this allows for a thick one.
constexpr QSize kFrameAllowance(16, 48);

} // namespace

/// The members are destroyed in reverse, so the widgets go before the settings and the actions that they use.
struct MainWindow::Parts {
    Parts(MainWindow* window, Settings initial)
        : settings(std::move(initial)), commands(window), arrangement(commands),
          tabs(new ModelTabs(settings, &arrangement, commands[Command::Vectors])),
          workspace(new Workspace(
              tabs, startPage,
              new ModeBar(commands.modes(), {commands[Command::Present], commands[Command::Locate]}),
              &arrangement)),
          centre(columnOf({notice, workspace}, workspace)), status(std::make_unique<StatusBar>(tabs)),
          teaching(tabs, workspace, settings), menus(window, commands, tabs, workspace, settings),
          locator(new Locator(window)) {}

    Settings settings;
    Recovery recovery;
    Commands commands;
    Arrangement arrangement;
    ModelTabs* tabs;
    StartPage* startPage = new StartPage;
    NoticeBar* notice = new NoticeBar;
    Workspace* workspace;
    std::unique_ptr<QWidget> centre;
    std::unique_ptr<StatusBar> status;
    TeachingTools teaching;
    Menus menus;
    Locator* locator;
    ManualView* manual = nullptr; ///< null until it is first asked for
    CyrillicKeys cyrillicKeys;
    QTimer keeper;
    Command lastStepBack = Command::BackPhase;
    bool hasWarnedOfRecovery = false;
};

MainWindow::MainWindow(Settings settings, QWidget* parent)
    : QMainWindow(parent), parts_(std::make_unique<Parts>(this, std::move(settings))) {
    Parts& parts = *parts_;
    setCentralWidget(parts.centre.get());
    setStatusBar(parts.status.get());
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    parts.menus.makeMenuBar(parts.status.get());
    parts.menus.makeToolBar();

    connectFileCommands();
    connectRunCommands();
    connectModeCommands();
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
    // Widgets emit signals while they are destroyed, and those must not reach this window any more.
    for (const QObject* sender : findChildren<QObject*>())
        sender->disconnect(this);
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
}

QSize MainWindow::firstSize(const QSize& room) {
    return kFirstSize.boundedTo(room - kFrameAllowance);
}

QAction* MainWindow::action(Command command) const {
    return parts_->commands[command];
}

ModelTabs* MainWindow::tabs() const {
    return parts_->tabs;
}

Workspace* MainWindow::workspace() const {
    return parts_->workspace;
}

void MainWindow::on(Command command, const std::function<void()>& act) {
    connect(action(command), &QAction::triggered, this, act);
}

void MainWindow::onPage(Command command, const std::function<void(ModelPage&)>& act) {
    on(command, [this, act] {
        workspace()->setStartPageShown(false);
        act(*tabs()->front());
    });
}

void MainWindow::connectFileCommands() {
    using enum Command;
    on(New, [this] { tabs()->openNew()->setFocus(); });
    on(Open, [this] { askFilesToOpen(); });
    onPage(Save, [](ModelPage& page) { page.document()->save(); });
    onPage(SaveAs, [](ModelPage& page) { page.document()->saveAs(); });
    onPage(SaveAsWorld, [](ModelPage& page) { page.document()->saveAsContainer(); });
    onPage(StrictCheck, [](ModelPage& page) {
        ModelText& text = page.model().text();
        text.setStrict(!text.options().isStrict);
    });
    on(CompareWithReport, [this] { PrintedReports::askFileAndCompare(tabs(), parts_->settings.encoding); });
    on(CompareWithClipboard, [this] { PrintedReports::compareWithClipboard(tabs()); });
    on(SaveAll, [this] { tabs()->saveAll(); });
    on(CloseTab, [this] { tabs()->closePage(tabs()->front()); });
    on(Preferences, [this] { askSettings(); });
    on(Quit, [this] { close(); });
    onPage(ExportLabReport, [](ModelPage& page) { page.exports()->exportLabReport(); });
    onPage(Print, [](ModelPage& page) { page.exports()->printLabReport(); });
    onPage(ExportDiagram, [](ModelPage& page) { page.exports()->exportDiagram(); });
    onPage(ExportNetwork, [](ModelPage& page) {
        if (page.model().translate())
            page.view<NetworkPanel>(Pane::Network)->askAndExport();
    });
    const auto phaseTable = [](ModelPage& page) {
        page.model().text().freshAnalysis(); // so that the session's remark is up to date
        return page.view<PhaseTablePanel>(Pane::PhaseTable);
    };
    onPage(ExportPhaseTable, [phaseTable](ModelPage& page) { phaseTable(page)->exportTable(); });
    onPage(CopyPhaseTable, [this, phaseTable](ModelPage& page) {
        phaseTable(page)->copy();
        statusBar()->showMessage(tr("The phase table is on the clipboard"), kMessageMilliseconds);
    });
}

void MainWindow::connectRunCommands() {
    using enum Command;
    const auto stepping = [this](Command forward, Command back, StepSize size) {
        onPage(forward, [this, back, size](ModelPage& page) {
            parts_->lastStepBack = back;
            if (page.beginStepping())
                page.model().go(Goal::step(size));
        });
        onPage(back, [this, back, size](ModelPage& page) {
            parts_->lastStepBack = back;
            page.panes()->enter(Mode::Step);
            page.model().session().stepBack(size);
        });
    };
    stepping(NextPhase, BackPhase, StepSize::Phase);
    stepping(NextMove, BackMove, StepSize::Move);
    stepping(NextBlock, BackBlock, StepSize::Block);
    onPage(NextStatement, [this](ModelPage& page) {
        parts_->lastStepBack = BackStatement;
        if (page.beginStepping())
            page.model().go(Goal::statement());
    });
    onPage(BackStatement, [this](ModelPage& page) {
        parts_->lastStepBack = BackStatement;
        page.panes()->enter(Mode::Step);
        page.model().session().stepBackStatement();
    });
    on(Back, [this] { action(parts_->lastStepBack)->trigger(); });
    onPage(RunBack, [](ModelPage& page) {
        page.panes()->enter(Mode::Step);
        page.model().session().runBack();
    });
    onPage(WhoChanged, [this](ModelPage& page) {
        if (askWhoChanged(&page.model().session())) {
            statusBar()->clearMessage();
            page.panes()->enter(Mode::Step);
            return;
        }
        page.panes()->focusPane(Pane::Entities);
        statusBar()->showMessage(
            tr("Choose a value in Entities, Transaction or Watches, and press Ctrl+B again."),
            kMessageMilliseconds);
    });
    onPage(EditBreakpoint,
           [](ModelPage& page) { emit page.editor()->breakpointEditRequested(page.editor()->cursorLine()); });
    onPage(Run, [](ModelPage& page) { page.model().runOrPause(); });
    onPage(PlayNetwork, [](ModelPage& page) { page.playNetwork(); });
    onPage(RunAnew, [](ModelPage& page) {
        if (page.model().restart())
            page.model().runOrPause();
    });
    onPage(Restart, [](ModelPage& page) {
        if (page.model().restart())
            page.beginStepping();
    });
    onPage(Stop, [](ModelPage& page) {
        page.model().stop();
        if (page.panes()->mode() == Mode::Step)
            page.panes()->enter(Mode::Edit);
    });
    const auto whileStepping = [this](Command command, const std::function<void(ModelPage&)>& act) {
        onPage(command, [act](ModelPage& page) {
            if (page.beginStepping())
                act(page);
        });
    };
    whileStepping(RunToCursor,
                  [](ModelPage& page) { page.model().go(Goal::toLine(page.editor()->cursorLine())); });
    whileStepping(RunToTime, [](ModelPage& page) { page.questions()->askTimeAndGo(); });
    whileStepping(RunUntilMoves, [](ModelPage& page) {
        page.model().go(Goal::untilMoves(page.model().session().selectedTransaction()));
    });
    onPage(ToggleBreakpoint, [](ModelPage& page) {
        page.panes()->showEditor();
        page.editor()->toggleBreakpoint();
    });
    onPage(Start, [](ModelPage& page) {
        if (page.model().translate())
            page.questions()->askCountAndStart();
    });
    onPage(Reset, [](ModelPage& page) { page.send("RESET"); });
    onPage(Clear, [](ModelPage& page) { page.send("CLEAR"); });
    onPage(Show, [](ModelPage& page) { page.questions()->askExpressionAndShow(); });
}

void MainWindow::connectModeCommands() {
    for (const Mode mode : {Mode::Edit, Mode::Step, Mode::Results, Mode::Experiment}) {
        onPage(commandOf(mode), [mode](ModelPage& page) {
            if (mode == Mode::Edit)
                page.panes()->showEditMode();
            else
                page.panes()->enter(mode);
            focusFirstOf(page.panes()->areas());
        });
    }
    for (int index = 0; index < kTitledPanes; ++index) {
        const auto pane = static_cast<Pane>(index);
        onPage(commandOf(pane), [pane](ModelPage& page) { page.panes()->focusPane(pane); });
    }
    connect(&parts_->arrangement, &Arrangement::modeChanged, this, &MainWindow::updateCommands);
    // A page that comes to the front gives the keyboard to the view that last had it, perhaps in another
    // mode.
    connect(tabs(), &ModelTabs::frontChanged, this, [this] {
        if (focusWidget() != nullptr && !focusWidget()->isVisibleTo(this))
            focusFirstOf(workspace()->areas());
    });
}

void MainWindow::connectViewCommands() {
    using enum Command;
    const auto turnTab = [this](int by) {
        const int count = tabs()->count();
        tabs()->bringToFront(tabs()->pages()[(tabs()->currentIndex() + count + by) % count]);
    };
    on(Locate, [this] { parts_->locator->open(); });
    on(NextTab, [turnTab] { turnTab(1); });
    on(PreviousTab, [turnTab] { turnTab(-1); });
    on(NextArea, [this] { workspace()->cycleFocus(1); });
    on(PreviousArea, [this] { workspace()->cycleFocus(-1); });
    on(StartPage, [this] {
        workspace()->setStartPageShown(!workspace()->isStartPageShown() || tabs()->count() == 0);
        updateCommands();
    });
    on(Lessons, [this] { parts_->teaching.showLessons(); });
    onPage(Present, [this](ModelPage& page) { parts_->teaching.present(page); });
    onPage(Predict, [this](ModelPage& page) { parts_->teaching.predict(page); });
    onPage(Worksheets, [this](ModelPage& page) { parts_->teaching.makeWorksheets(page); });
    on(Explain, [this] { parts_->teaching.explain(); });
    on(Reference, [this] { parts_->teaching.showReference({}); });
    on(Manual, [this] { showManual({}); });
    on(GpssWorldNames, [this] { showManual(kGpssWorldPage); });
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
    connect(workspace(), &Workspace::startPageToggled, this, [this] {
        focusFirstOf(workspace()->areas());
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
    connect(tabs(), &ModelTabs::recentFilesChanged, this, showRecentFiles);

    connect(tabs(), &ModelTabs::attentionWanted, this, [this] { workspace()->setStartPageShown(false); });
    connect(tabs(), &ModelTabs::frontStateChanged, this, [this] {
        if (tabs()->count() == 0)
            workspace()->setStartPageShown(true);
        updateCommands();
        updateTitle();
    });
    connect(tabs(), &ModelTabs::pageAdded, this, [this](const ModelPage* page) {
        connect(page->document(), &Document::saved, this, &MainWindow::keepUnsavedTexts);
        connect(page->exports(), &Exports::abandonedUnseen, this, &MainWindow::notify);
        connect(page->exports(), &Exports::exported, this, [this](const QString& path) {
            statusBar()->showMessage(tr("Exported to %1").arg(QDir::toNativeSeparators(path)),
                                     kMessageMilliseconds);
        });
    });
}

void MainWindow::updateCommands() {
    using enum Command;
    Model* model = tabs()->front() != nullptr ? &tabs()->front()->model() : nullptr;
    parts_->commands.setDocumentOpen(model != nullptr);
    parts_->commands.setRunning(model != nullptr && model->session().isRunning());
    const bool hasRun = model != nullptr && model->running();
    for (const Command command : {Stop, Back, BackPhase, BackMove, BackBlock, BackStatement, RunBack,
                                  WhoChanged, CopyPhaseTable, ExportPhaseTable})
        action(command)->setEnabled(hasRun);
    action(RunUntilMoves)
        ->setEnabled(hasRun && model->isRunCurrent() && model->session().selectedTransaction() != 0);
    action(StrictCheck)->setChecked(model != nullptr && model->text().options().isStrict);
    action(StartPage)->setChecked(workspace()->isStartPageShown());
    const Mode mode = parts_->arrangement.mode();
    action(commandOf(mode))->setChecked(true);
    action(EnlargeLower)->setEnabled(model != nullptr && (mode == Mode::Edit || mode == Mode::Step));
}

void MainWindow::updateTitle() {
    ModelPage* front = tabs()->front();
    setWindowTitle(front != nullptr ? front->model().title() + "[*]" : QString("GPSS Workbench"));
    setWindowModified(front != nullptr && front->model().text().isModified());
}

void MainWindow::askFilesToOpen() {
    const QString latest = parts_->settings.recentFiles.value(0);
    const QString filters =
        tr("Models, reports and experiments (*.gps *.gpss *.txt *.gpr *.experiment.json)") + ";;" +
        Document::tr("All files (*)");
    for (const QString& path : QFileDialog::getOpenFileNames(
             this, tr("Open"), latest.isEmpty() ? latest : QFileInfo(latest).path(), filters))
        openFile(path);
}

void MainWindow::askSettings() {
    Settings& settings = parts_->settings;
    if (SettingsDialog(settings, this).exec() != QDialog::Accepted)
        return;
    installTranslations(settings.language);
    applyTheme(settings.theme);
    tabs()->applySettings();
}

ModelPage* MainWindow::openFile(const QString& path, const QString& encoding) {
    if (isExperimentFile(path)) {
        tabs()->openExperiment(path);
        return nullptr;
    }
    if (isReportFile(path)) {
        PrintedReports::open(tabs(), path, encoding.isEmpty() ? parts_->settings.encoding : encoding);
        return nullptr;
    }
    ModelPage* page = tabs()->open(path, encoding);
    if (page != nullptr)
        page->setFocus();
    return page;
}

bool MainWindow::openExample(const QString& fileName) {
    const std::vector<Example> gallery = examples();
    const auto example = std::ranges::find(gallery, fileName, &Example::fileName);
    if (example != gallery.end())
        tabs()->openText(example->fileName, example->text())->setFocus();
    return example != gallery.end();
}

void MainWindow::showManual(const QString& page) {
    ManualView*& manual = parts_->manual;
    if (manual == nullptr) {
        manual = new ManualView(this);
        manual->setWindowFlag(Qt::Window);
        manual->resize(std::min(width(), kManualWidth), height());
        manual->addAction(QString(), QKeySequence(Qt::Key_Escape), manual, &QWidget::close);
    }
    manual->setWindowTitle(action(Command::Manual)->iconText());
    manual->showPage(page);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void MainWindow::notify(const QString& text) {
    NoticeBar* notice = parts_->notice;
    notice->setText(notice->isHidden() ? text : notice->text() + '\n' + text);
    notice->show();
}

void MainWindow::restoreState() {
    const Settings& settings = parts_->settings;
    if (!restoreGeometry(settings.geometry))
        resize(firstSize(screen()->availableSize()));
    else if (!isMaximized() && !isFullScreen())
        resize(size().boundedTo(screen()->availableSize() - kFrameAllowance));
    workspace()->restoreLayout(settings.layout);
    action(Command::Vectors)->setChecked(settings.showsVectors);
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
    settings.showsVectors = action(Command::Vectors)->isChecked();
    tabs()->storeTabs();
    settings.save();
}

void MainWindow::keepUnsavedTexts() {
    const QString problem = parts_->recovery.keep(tabs()->unsavedTexts());
    if (!problem.isEmpty() && !std::exchange(parts_->hasWarnedOfRecovery, true))
        notify(tr("Unsaved text cannot be copied to %1, so it would be lost in a crash: %2")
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
    // The old copies are deleted only after the new ones have been written.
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
    for (ModelPage* page : tabs()->pages())
        page->model().stop();
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    // Some file systems report no changes, so the files are checked whenever the user comes back.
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
