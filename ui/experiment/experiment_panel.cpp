#include "ui/experiment/experiment_panel.h"

#include "engine/experiment/experiment_file.h"
#include "engine/experiment/points_file.h"
#include "engine/experiment/results_text.h"
#include "engine/report/csv.h"
#include "engine/source/message_text.h"
#include "ui/experiment/answer_bar.h"
#include "ui/experiment/experiment_form.h"
#include "ui/experiment/factor_list.h"
#include "ui/experiment/questions_page.h"
#include "ui/experiment/result_tables.h"
#include "ui/experiment/results_view.h"
#include "ui/experiment/warmup_page.h"
#include "ui/kit/remark_label.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"
#include "ui/model/model_text.h"
#include "ui/model/run_log.h"
#include "ui/model/study.h"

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

#include <algorithm>

namespace gpss::ui {
namespace {

QString csvOfPoints(const Results& results) {
    return pointTableCsv(pointTableOf(results));
}

QString csvOfEffects(const Results& results) {
    std::vector<EffectTable> tables;
    for (const QString& measure : results.measures())
        tables.push_back(effectsOf(results, measure));
    return effectsCsv(tables);
}

} // namespace

struct ExperimentPanel::Parts {
    ExperimentPanel* panel = nullptr;
    Study* study = nullptr;

    QPushButton* runButton = new QPushButton;
    QPushButton* fileButton = new QPushButton;
    QAction* openAction = nullptr;
    QAction* saveAction = nullptr;
    QAction* exportAction = nullptr;
    QAction* exportPointsAction = nullptr;
    QAction* exportEffectsAction = nullptr;
    QAction* exportRunsAction = nullptr;
    QProgressBar* progress = new QProgressBar;
    QPlainTextEdit* notes = new QPlainTextEdit;
    RemarkLabel* remark = new RemarkLabel;
    QScrollArea* scroller = new QScrollArea;
    ExperimentForm* form = new ExperimentForm;
    QuestionsPage* start = new QuestionsPage;
    AnswerBar* answer = nullptr;
    ResultsView* view = nullptr;

    void build();
    void buildFileMenu();
    void connectQuestions();
    void askForPoints() const;
    void retranslate() const;
    void showNotes(const QStringList& lines) const;
    [[nodiscard]] std::shared_ptr<const Plan> plan() const;
    void followStudy();
    void showSetup() const;
    void showRemark() const;
    void begin() const;
    void showProgress(bool hasNewResults) const;
    void finish() const;
    void debug(int point, int index) const;
    void exportCsv(const QString& ending, QString (*write)(const Results&)) const;
};

void ExperimentPanel::Parts::build() {
    auto* warmup = new WarmupPage([this] { return plan(); });
    answer = new AnswerBar(study);
    view = new ResultsView(start, warmup, [this] {
        study->text().freshAnalysis();
        return QStringList{study->isOfEarlierText() ? RunLog::earlierTextRemark() : QString()};
    });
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
    column->addWidget(remark);
    column->addWidget(answer);
    column->addWidget(notes);
    column->addWidget(view, 1);
    auto* splitter = new QSplitter;
    splitter->addWidget(scroller);
    splitter->addWidget(right);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({panel->fontMetrics().horizontalAdvance('0') * 40, 1});
    // In a font with narrow digits, that width would cut the form's right edge off.
    onChange(scroller->widget(), {QEvent::LayoutRequest}, [area = scroller] {
        area->setMinimumWidth(area->widget()->minimumSizeHint().width() +
                              area->verticalScrollBar()->sizeHint().width());
    });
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

    const auto toggle = [this] { study->isRunning() ? study->cancel() : panel->run(); };
    connect(runButton, &QPushButton::clicked, panel, toggle);
    new QShortcut(Qt::CTRL | Qt::Key_Return, panel, panel, toggle, Qt::WidgetWithChildrenShortcut);
    connect(warmup, &WarmupPage::warmupChosen, form, &ExperimentForm::setWarmup);
    connect(view, &ResultsView::replicationChosen, panel,
            [this](int point, int index) { debug(point, index); });
    connect(form, &ExperimentForm::modelNeeded, panel, [this] { form->offer(study->translation()->parsed); });
    connect(form, &ExperimentForm::pointsFileNeeded, panel, [this] { askForPoints(); });
    connect(answer, &AnswerBar::refused, panel, [this](const QString& reason) { showNotes({reason}); });
    buildFileMenu();
    connectQuestions();
}

void ExperimentPanel::Parts::connectQuestions() {
    connect(start, &QuestionsPage::sweepChosen, form, &ExperimentForm::proposeSweep);
    connect(start, &QuestionsPage::searchChosen, form, &ExperimentForm::proposeSearch);
    connect(start, &QuestionsPage::effectsChosen, form, &ExperimentForm::proposeEffects);
    // The model is usually edited while the panel is out of view, and then nothing needs to follow it.
    onChange(panel, {QEvent::Show}, [this] {
        const std::shared_ptr<const Translation> present = study->translation();
        start->offer(present->parsed);
        form->offer(present->parsed);
    });
    connect(&study->text(), &ModelText::analysed, panel, [this](const AnalysisPtr& analysis) {
        if (start->isVisible())
            start->offer(analysis->translation->parsed);
    });
}

void ExperimentPanel::Parts::askForPoints() const {
    const QString path = QFileDialog::getOpenFileName(panel, tr("Open a list of points"),
                                                      QFileInfo(study->text().path()).path(),
                                                      tr("CSV table (*.csv)") + ";;" + tr("All files (*)"));
    if (!path.isEmpty())
        panel->usePointsFile(path);
}

void ExperimentPanel::Parts::followStudy() {
    connect(form, &ExperimentForm::edited, panel, [this] {
        try {
            study->edit(form->experiment());
        } catch (const ExperimentError&) {
            return; // A field is half typed, so the study keeps the last setup that made sense.
        }
    });
    connect(study, &Study::opened, panel, [this] { showSetup(); });
    connect(study, &Study::begun, panel, [this] { begin(); });
    connect(study, &Study::progressed, panel, [this](bool hasNewResults) { showProgress(hasNewResults); });
    connect(study, &Study::finished, panel, [this] { finish(); });
    connect(&study->text(), &ModelText::analysed, panel, [this] { showRemark(); });
    showSetup();
}

void ExperimentPanel::Parts::showSetup() const {
    form->setExperiment(study->setup());
    form->offer(study->translation()->parsed);
    showNotes({});
    // Results from an earlier start of the program come with their setup.
    if (study->hasRecalledResults()) {
        begin();
        showProgress(true);
        finish();
    }
}

void ExperimentPanel::Parts::showRemark() const {
    remark->setRemark(study->isOfEarlierText() ? RunLog::earlierTextRemark() : QString());
}

void ExperimentPanel::Parts::buildFileMenu() {
    auto* menu = new QMenu(panel);
    fileButton->setMenu(menu);
    const auto filter = [] { return tr("Experiments (*.json)"); };
    openAction = menu->addAction(QString(), panel, [this, filter] {
        const QString path = QFileDialog::getOpenFileName(panel, tr("Open an experiment"),
                                                          QFileInfo(study->text().path()).path(), filter());
        if (!path.isEmpty())
            emit panel->openRequested(path);
    });
    saveAction = menu->addAction(QString(), panel, [this, filter] {
        const QString modelPath = study->text().path();
        if (modelPath.isEmpty()) {
            showNotes({panel->save({})});
            return;
        }
        askAndSave(panel, tr("Save the experiment"), experimentFileFor(modelPath), {filter()},
                   [this](const QString& path) { return panel->save(path); });
    });
    menu->addSeparator();
    exportAction = menu->addAction(QString(), panel, [this] { exportCsv(".csv", resultsCsv); });
    exportPointsAction = menu->addAction(QString(), panel, [this] { exportCsv(".points.csv", csvOfPoints); });
    exportEffectsAction =
        menu->addAction(QString(), panel, [this] { exportCsv(".effects.csv", csvOfEffects); });
    exportRunsAction = menu->addAction(QString(), panel, [this] { exportCsv(".runs.csv", replicationsCsv); });
}

void ExperimentPanel::Parts::exportCsv(const QString& ending, QString (*write)(const Results&)) const {
    const QFileInfo file(study->plan()->experiment().model);
    const QString stem =
        file.fileName().isEmpty() ? "experiment" : file.dir().filePath(file.completeBaseName());
    askAndSave(panel, tr("Export the results"), stem + ending, {tr("CSV table (*.csv)")},
               [&](const QString& path) {
                   QString table = write(*study->results());
                   if (study->isOfEarlierText())
                       table += csvLine({RunLog::earlierTextRemark()});
                   return writeFile(path, kByteOrderMark + table.toUtf8());
               });
}

void ExperimentPanel::Parts::retranslate() const {
    panel->setAccessibleName(tr("Experiment"));
    runButton->setText(study->isRunning() ? tr("Cancel") : tr("Run the experiment"));
    runButton->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    fileButton->setText(tr("File"));
    openAction->setText(tr("Open an experiment…"));
    saveAction->setText(tr("Save the experiment…"));
    exportAction->setText(tr("Export the table as CSV…"));
    exportRunsAction->setText(tr("Export every replication as CSV…"));
    exportPointsAction->setText(tr("Export a row for each point as CSV…"));
    exportEffectsAction->setText(tr("Export the effects as CSV…"));
    exportPointsAction->setEnabled(study->results() != nullptr);
    exportEffectsAction->setEnabled(study->results() && !study->isRunning() &&
                                    hasEffects(study->results()->experiment()));
    exportAction->setEnabled(study->results() != nullptr);
    exportRunsAction->setEnabled(study->results() != nullptr);
    progress->setAccessibleName(tr("Progress of the experiment"));
    notes->setAccessibleName(tr("Notes on the experiment"));
}

void ExperimentPanel::Parts::showNotes(const QStringList& lines) const {
    const QString text = lines.join('\n');
    if (text != notes->toPlainText())
        notes->setPlainText(text);
    notes->setVisible(!text.isEmpty());
}

std::shared_ptr<const Plan> ExperimentPanel::Parts::plan() const {
    const std::shared_ptr<const Translation> present = study->translation();
    if (!present->program) {
        const Diagnostic* error = firstErrorOf(present->diagnostics);
        showNotes({tr("The model has errors. Correct them first."),
                   error == nullptr
                       ? QString()
                       : tr("Line %1: %2").arg(QString::number(error->span.line), causeOf(error->message))});
        return {};
    }
    try {
        study->edit(form->experiment());
        auto made = std::make_shared<const Plan>(study->experiment(), present, study->options());
        showNotes({});
        return made;
    } catch (const ExperimentError& error) {
        showNotes({error.text()});
        return {};
    }
}

void ExperimentPanel::Parts::begin() const {
    answer->refresh();
    view->begin(study->plan(), study->results());
    progress->show();
    showProgress(false);
    showRemark();
    retranslate();
}

void ExperimentPanel::Parts::showProgress(bool hasNewResults) const {
    if (hasNewResults) {
        answer->refresh();
        view->refresh();
        showNotes(failureNotes(*study->results()));
    }
    const SweepProgress now = study->sweep()->progress();
    progress->setRange(0, std::max(1, now.total));
    progress->setValue(now.done);
    progress->setFormat(study->isWaiting() ? tr("Waiting for its turn") : progressText(now));
}

void ExperimentPanel::Parts::finish() const {
    const Results& results = *study->results();
    QStringList lines = failureNotes(results) + measureNotes(results);
    if (study->sweep()->isCancelled()) {
        lines.prepend(tr("Cancelled. The replications that had finished are kept: %1 of %2.")
                          .arg(results.count())
                          .arg(study->sweep()->progress().total));
    } else {
        lines += precisionNotes(results);
    }
    showNotes(lines);
    answer->refresh();
    view->finish();
    progress->hide();
    retranslate();
}

void ExperimentPanel::Parts::debug(int point, int index) const {
    if (study->isOfEarlierText())
        showNotes(
            {tr("The model in the editor is not the one that these results came from. Run the experiment "
                "again, or undo the changes.")});
    else
        emit panel->replicationRequested(study->replication(point, index));
}

ExperimentPanel::ExperimentPanel(Study* study, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>()) {
    parts_->panel = this;
    parts_->study = study;
    parts_->build();
    parts_->followStudy();
    keepTranslated(this, [this] { parts_->retranslate(); });
}

ExperimentPanel::~ExperimentPanel() {
    parts_->form->disconnect(this);
}

void ExperimentPanel::vary(const QString& name) {
    const std::shared_ptr<const Translation> present = parts_->study->translation();
    try {
        parts_->form->offer(present->parsed);
        parts_->form->factorList()->vary(factorNamed(present->parsed, name));
        parts_->scroller->verticalScrollBar()->setValue(0);
        parts_->showNotes({});
    } catch (const ExperimentError& error) {
        parts_->showNotes({error.text()});
    }
}

void ExperimentPanel::usePointsFile(const QString& path) {
    // A spreadsheet saves in UTF-8 or in the computer's code page, which is then the model's too.
    const QString encoding = parts_->study->options().encoding;
    try {
        const ListedPoints points =
            readPoints(path, encoding.startsWith("UTF", Qt::CaseInsensitive) ? QString() : encoding);
        const std::shared_ptr<const Translation> present = parts_->study->translation();
        for (const QString& name : points.factors)
            static_cast<void>(factorNamed(present->parsed, name));
        Experiment setup = parts_->form->experiment();
        usePoints(setup, points);
        parts_->form->setExperiment(setup);
        parts_->showNotes(points.notes);
        parts_->study->edit(setup);
    } catch (const ExperimentError& error) {
        parts_->showNotes({error.text()});
    }
}

void ExperimentPanel::run() {
    if (auto plan = parts_->study->isRunning() ? nullptr : parts_->plan())
        parts_->study->run(std::move(plan));
}

QString ExperimentPanel::save(const QString& path) {
    if (parts_->study->text().path().isEmpty())
        return tr("Save the model first: the experiment's file refers to it.");
    try {
        parts_->study->edit(parts_->form->experiment());
        writeExperiment(path, parts_->study->experiment());
    } catch (const ExperimentError& error) {
        return error.text();
    }
    return {};
}

} // namespace gpss::ui
