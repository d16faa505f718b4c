#include "ui/experiment/experiment_panel.h"

#include "engine/experiment/experiment_file.h"
#include "engine/experiment/results_text.h"
#include "engine/source/message_text.h"
#include "ui/experiment/experiment_form.h"
#include "ui/experiment/factor_list.h"
#include "ui/experiment/results_view.h"
#include "ui/experiment/warmup_page.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QTimer>
#include <QtConcurrentRun>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr int kRefreshMilliseconds = 200;

} // namespace

struct ExperimentPanel::Parts {
    ExperimentPanel* panel = nullptr;
    std::function<ExperimentModel()> source;
    /// The experiment last opened: while its model is in front, its dialect and scheduler hold.
    Experiment opened;

    QPushButton* runButton = new QPushButton;
    QPushButton* fileButton = new QPushButton;
    QAction* openAction = nullptr;
    QAction* saveAction = nullptr;
    QAction* exportAction = nullptr;
    QAction* exportRunsAction = nullptr;
    QProgressBar* progress = new QProgressBar;
    QPlainTextEdit* notes = new QPlainTextEdit;
    QScrollArea* scroller = new QScrollArea;
    ExperimentForm* form = new ExperimentForm;
    ResultsView* view = nullptr;

    std::shared_ptr<Sweep> sweep;
    QFutureWatcher<void> work;
    QTimer refreshTimer;

    void build();
    void buildFileMenu();
    void retranslate() const;
    void showNotes(const QStringList& lines) const;
    [[nodiscard]] ExperimentModel model() const;
    [[nodiscard]] Experiment experimentOn(const ExperimentModel& front) const;
    [[nodiscard]] std::shared_ptr<const Plan> plan() const;
    void collect();
    void finish();
    void debug(int point, int index) const;
    void exportCsv(const QString& ending, QString (*write)(const Results&)) const;
};

void ExperimentPanel::Parts::build() {
    auto* warmup = new WarmupPage([this] { return plan(); });
    view = new ResultsView(warmup);
    scroller->setWidget(form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);

    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->setContentsMargins({});
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    buttons->addWidget(runButton);
    buttons->addWidget(fileButton);
    buttons->addWidget(progress, 1);
    buttons->addStretch();
    column->addWidget(notes);
    column->addWidget(view, 1);
    auto* splitter = new QSplitter;
    splitter->addWidget(scroller);
    splitter->addWidget(right);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({panel->fontMetrics().horizontalAdvance('0') * 40, 1});
    (new QVBoxLayout(panel))->addWidget(splitter);

    runButton->setObjectName("run");
    notes->setObjectName("notes");
    notes->setReadOnly(true);
    notes->setTabChangesFocus(true);
    notes->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    notes->setFixedHeight(panel->fontMetrics().lineSpacing() * 3 + 12);
    notes->hide();
    progress->hide();
    panel->setFocusProxy(runButton);
    refreshTimer.setSingleShot(true);

    const auto toggle = [this] { panel->isRunning() ? panel->cancel() : panel->run(); };
    connect(runButton, &QPushButton::clicked, panel, toggle);
    new QShortcut(Qt::CTRL | Qt::Key_Return, panel, panel, toggle, Qt::WidgetWithChildrenShortcut);
    connect(&refreshTimer, &QTimer::timeout, panel, [this] { collect(); });
    connect(&work, &QFutureWatcherBase::finished, panel, [this] { finish(); });
    connect(warmup, &WarmupPage::warmupChosen, form, &ExperimentForm::setWarmup);
    connect(view, &ResultsView::replicationChosen, panel,
            [this](int point, int index) { debug(point, index); });
    connect(form, &ExperimentForm::modelNeeded, panel, [this] {
        if (const ExperimentModel front = model(); front.translation)
            form->offer(front.translation->parsed);
    });
    buildFileMenu();
    retranslate();
}

void ExperimentPanel::Parts::buildFileMenu() {
    auto* menu = new QMenu(panel);
    fileButton->setMenu(menu);
    const auto filter = [] { return tr("Experiments (*.json)"); };
    openAction = menu->addAction(QString(), panel, [this, filter] {
        const QString path = QFileDialog::getOpenFileName(panel, tr("Open an experiment"),
                                                          QFileInfo(model().path).path(), filter());
        if (!path.isEmpty())
            showNotes({panel->open(path)});
    });
    saveAction = menu->addAction(QString(), panel, [this, filter] {
        const QString modelPath = model().path;
        if (modelPath.isEmpty()) {
            showNotes({panel->save({})});
            return;
        }
        askAndSave(panel, tr("Save the experiment"), experimentFileFor(modelPath), {filter()},
                   [this](const QString& path) { return panel->save(path); });
    });
    menu->addSeparator();
    exportAction = menu->addAction(QString(), panel, [this] { exportCsv(".csv", resultsCsv); });
    exportRunsAction = menu->addAction(QString(), panel, [this] { exportCsv(".runs.csv", replicationsCsv); });
}

void ExperimentPanel::Parts::exportCsv(const QString& ending, QString (*write)(const Results&)) const {
    const QFileInfo file(view->plan()->experiment().model);
    const QString stem =
        file.fileName().isEmpty() ? "experiment" : file.dir().filePath(file.completeBaseName());
    askAndSave(panel, tr("Export the results"), stem + ending, {tr("CSV table (*.csv)")},
               [&](const QString& path) {
                   return writeFile(path, kByteOrderMark + write(*view->results()).toUtf8());
               });
}

void ExperimentPanel::Parts::retranslate() const {
    panel->setAccessibleName(tr("Experiment"));
    runButton->setText(sweep ? tr("Cancel") : tr("Run the experiment"));
    runButton->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    fileButton->setText(tr("File"));
    openAction->setText(tr("Open an experiment…"));
    saveAction->setText(tr("Save the experiment…"));
    exportAction->setText(tr("Export the table as CSV…"));
    exportRunsAction->setText(tr("Export every replication as CSV…"));
    exportAction->setEnabled(view->results() != nullptr);
    exportRunsAction->setEnabled(view->results() != nullptr);
    progress->setAccessibleName(tr("Progress of the experiment"));
    notes->setAccessibleName(tr("Notes on the experiment"));
}

void ExperimentPanel::Parts::showNotes(const QStringList& lines) const {
    const QString text = lines.join('\n');
    if (text != notes->toPlainText())
        notes->setPlainText(text);
    notes->setVisible(!text.isEmpty());
}

ExperimentModel ExperimentPanel::Parts::model() const {
    ExperimentModel front = source ? source() : ExperimentModel();
    if (front.translation && (opened.dialect || opened.scheduler) &&
        QFileInfo(front.path) == QFileInfo(opened.model)) {
        front.options.dialect = front.options.dialect ? front.options.dialect : opened.dialect;
        front.options.scheduler = front.options.scheduler ? front.options.scheduler : opened.scheduler;
        front.translation = std::make_shared<const Translation>(
            translateModel(front.translation->parsed.files.at(0), front.options));
    }
    return front;
}

Experiment ExperimentPanel::Parts::experimentOn(const ExperimentModel& front) const {
    Experiment experiment = form->experiment();
    experiment.model = front.path;
    experiment.dialect = front.options.dialect;
    experiment.scheduler = front.options.scheduler;
    return experiment;
}

std::shared_ptr<const Plan> ExperimentPanel::Parts::plan() const {
    const ExperimentModel front = model();
    if (!front.translation) {
        showNotes({tr("Open a model first.")});
        return {};
    }
    if (!front.translation->program) {
        const auto& diagnostics = front.translation->diagnostics;
        const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
        showNotes({tr("The model has errors. Correct them first."),
                   error == diagnostics.end()
                       ? QString()
                       : tr("Line %1: %2").arg(QString::number(error->span.line), causeOf(error->message))});
        return {};
    }
    try {
        auto made = std::make_shared<const Plan>(experimentOn(front), front.translation, front.options);
        showNotes({});
        return made;
    } catch (const ExperimentError& error) {
        showNotes({error.text()});
        return {};
    }
}

void ExperimentPanel::Parts::collect() {
    QElapsedTimer cost;
    cost.start();
    if (std::vector<Replication> finished = sweep->takeFinished(); !finished.empty()) {
        view->add(std::move(finished));
        showNotes(failureNotes(*view->results()));
    }
    const SweepProgress now = sweep->progress();
    progress->setRange(0, std::max(1, now.total));
    progress->setValue(now.done);
    progress->setFormat(progressText(now));
    // A huge experiment is redrawn less often, so that the window stays responsive.
    refreshTimer.start(std::max(kRefreshMilliseconds, static_cast<int>(cost.elapsed()) * 10));
}

void ExperimentPanel::Parts::finish() {
    collect();
    refreshTimer.stop();
    const Results& results = *view->results();
    QStringList lines = failureNotes(results) + measureNotes(results);
    if (sweep->isCancelled()) {
        lines.prepend(tr("Cancelled. The replications that had finished are kept: %1 of %2.")
                          .arg(results.count())
                          .arg(sweep->progress().total));
    } else {
        lines += precisionNotes(results);
    }
    showNotes(lines);
    progress->hide();
    sweep.reset();
    retranslate();
    emit panel->runningChanged(false);
}

void ExperimentPanel::Parts::debug(int point, int index) const {
    const std::shared_ptr<const Plan> ran = view->plan();
    const Experiment& experiment = ran->experiment();
    if (!experiment.model.isEmpty() && model().path != experiment.model)
        emit panel->modelRequested(experiment.model);
    const ExperimentModel front = model();
    if (!front.translation ||
        front.translation->parsed.files.at(0).text != ran->translation().parsed.files.at(0).text) {
        showNotes(
            {tr("The model in the editor is not the one that these results came from. Run the experiment "
                "again, or undo the changes.")});
        return;
    }
    emit panel->replicationRequested({ran->translation().program, experiment.model, ran->options(),
                                      ran->settingsFor(point, index), experiment.commands});
}

ExperimentPanel::ExperimentPanel(QWidget* parent) : QWidget(parent), parts_(std::make_unique<Parts>()) {
    parts_->panel = this;
    parts_->build();
    onChange(this, {QEvent::LanguageChange}, [this] { parts_->retranslate(); });
}

ExperimentPanel::~ExperimentPanel() {
    cancel();
    parts_->work.waitForFinished();
}

void ExperimentPanel::setModelSource(std::function<ExperimentModel()> source) {
    parts_->source = std::move(source);
}

void ExperimentPanel::vary(const QString& name) {
    const ExperimentModel front = parts_->model();
    if (!front.translation)
        return;
    try {
        parts_->form->offer(front.translation->parsed);
        parts_->form->factorList()->vary(factorNamed(front.translation->parsed, name));
        parts_->scroller->verticalScrollBar()->setValue(0);
        parts_->showNotes({});
    } catch (const ExperimentError& error) {
        parts_->showNotes({error.text()});
    }
}

void ExperimentPanel::run() {
    const std::shared_ptr<const Plan> plan = isRunning() ? nullptr : parts_->plan();
    if (!plan)
        return;
    parts_->view->begin(plan);
    parts_->sweep = std::make_shared<Sweep>(plan);
    parts_->work.setFuture(QtConcurrent::run([sweep = parts_->sweep] { sweep->run(); }));
    parts_->progress->show();
    parts_->collect();
    parts_->retranslate();
    emit runningChanged(true);
}

void ExperimentPanel::cancel() {
    if (parts_->sweep)
        parts_->sweep->cancel();
}

bool ExperimentPanel::isRunning() const {
    return parts_->sweep != nullptr;
}

QString ExperimentPanel::open(const QString& path) {
    try {
        parts_->opened = readExperiment(path);
    } catch (const ExperimentError& error) {
        return error.text();
    }
    parts_->form->setExperiment(parts_->opened);
    parts_->showNotes({});
    emit modelRequested(parts_->opened.model);
    emit parts_->form->modelNeeded();
    return {};
}

QString ExperimentPanel::save(const QString& path) {
    const ExperimentModel front = parts_->model();
    if (front.path.isEmpty())
        return tr("Save the model first: the experiment's file refers to it.");
    try {
        writeExperiment(path, parts_->experimentOn(front));
    } catch (const ExperimentError& error) {
        return error.text();
    }
    return {};
}

} // namespace gpss::ui
