#include "ui/model/model.h"

#include "ui/model/stored_results.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gpss::ui {
namespace {

std::shared_ptr<const ParsedModel> parsedOf(const std::shared_ptr<const Translation>& translation) {
    return {translation, &translation->parsed};
}

} // namespace

Model::Model() {
    connect(&text_, &ModelText::analysed, this, &Model::takeAnalysis);
    connect(&log_, &RunLog::presentModelNeeded, &text_, &ModelText::freshAnalysis);
    connect(&study_, &Study::finished, this,
            [this] { study_.storeResults(storedResultsPathOf(file_.path(), title())); });
    connect(&session_, &Session::reportMade, this, &Model::keepReport);
    connect(&session_, &Session::rested, this, [this] {
        if (running_ && session_.frame()->status == Status::Empty) {
            stop();
            emit ranOutOfMemory();
        }
    });
    connect(&session_, &Session::modelNeeded, this, [this] {
        // A console command must never reach the run of an earlier text.
        if (!prepare())
            stop();
    });
}

QString Model::title() const {
    return file_.path().isEmpty() ? title_ : QFileInfo(file_.path()).fileName();
}

QString Model::pathEndingWith(const QString& ending) const {
    if (!file_.path().isEmpty()) {
        const QFileInfo own(file_.path());
        return own.dir().filePath(own.completeBaseName() + ending);
    }
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString name = QString(title_).remove(QRegularExpression(R"(\.gps$|[/\\:*?"<>|])"));
    return (documents.exists() ? documents : QDir::home()).filePath(name + ending);
}

ModelState Model::state() const {
    return {.path = file_.path(),
            .title = title(),
            .encoding = file_.encoding(),
            .dialect = text_.options().dialect,
            .scheduler = text_.options().scheduler,
            .breakpoints = session_.breakpoints(),
            .watches = session_.watches(),
            .plots = log_.plots(),
            .experiment = study_.setup()};
}

void Model::restore(const ModelState& state) {
    text_.setDialect(state.dialect);
    text_.setScheduler(state.scheduler);
    session_.setBreakpoints(state.breakpoints);
    session_.setWatches(state.watches);
    log_.setPlots(state.plots);
    study_.open(state.experiment);
    study_.recallResults(storedResultsPathOf(file_.path(), title()));
}

std::shared_ptr<const Translation> Model::translate() {
    if (!text_.freshAnalysis()->translation->program && consent_) {
        // The analysis asks no questions, so this translation is made only for the sake of asking them.
        ModelOptions asking = text_.readingOptions();
        asking.askForFile = [this](const QString& path) {
            const QString folder = QFileInfo(path).path();
            if (!text_.options().allowedFolders.contains(folder) && consent_(path))
                text_.allowFolder(folder);
            return text_.options().allowedFolders.contains(folder);
        };
        translateModel(text_.source(), asking);
    }
    std::shared_ptr<const Translation> translation = text_.freshAnalysis()->translation;
    if (translation->program)
        return translation;
    const Diagnostic* error = firstErrorOf(translation->diagnostics);
    emit refused(error != nullptr ? *error : Diagnostic());
    return nullptr;
}

void Model::markSession() {
    QStringList remarks;
    if (!replication_.isEmpty())
        remarks << RunLog::replicationRemark(replication_);
    if (running_ && !isRunCurrent_)
        remarks << RunLog::earlierTextRemark();
    session_.setRemark(remarks.join(". "));
}

bool Model::hasEnded() const {
    const Status status = session_.frame()->status;
    return session_.isSettled() && (status == Status::Finished || status == Status::Failed);
}

bool Model::prepare() {
    text_.freshAnalysis();
    return isRunCurrent_ || restart();
}

bool Model::restart() {
    const std::shared_ptr<const Translation> translation = translate();
    if (!translation)
        return false;
    if (running_ && !isRunCurrent_)
        log_.addLines({{JournalLine::Type::Warning, tr("The model has changed, so a new run begins here.")}});
    else if (!replication_.isEmpty())
        log_.addLines({{JournalLine::Type::Output,
                        tr("The replication has ended, and a run of the model begins here.")}});
    begin(translation, {translation->program, file_.path(), text_.readingOptions()});
    return true;
}

void Model::replicate(const RunRequest& request) {
    log_.addLines({{JournalLine::Type::Output, RunLog::replicationRemark(request.replication)}});
    begin(text_.freshAnalysis()->translation, request);
}

void Model::stop() {
    if (running_)
        begin(nullptr, {});
}

void Model::begin(std::shared_ptr<const Translation> translation, RunRequest request) {
    running_ = std::move(translation);
    isRunCurrent_ = running_ != nullptr;
    replication_ = request.replication;
    reportNumber_ = 0;
    if (running_) {
        request.model = parsedOf(running_);
        log_.markRunStart();
    }
    session_.load(std::move(request));
    markSession();
    emit runChanged();
}

void Model::runOrPause() {
    if (session_.isRunning()) {
        session_.pause();
    } else if (hasEnded() ? restart() : prepare()) {
        emit runRequested();
        session_.run();
    }
}

void Model::go(const Goal& goal) {
    if (prepare())
        session_.go(goal);
}

void Model::takeAnalysis(const AnalysisPtr& analysis) {
    log_.setPresentModel(parsedOf(analysis->translation));
    isRunCurrent_ = running_ && haveSameSource(running_->parsed, analysis->translation->parsed);
    markSession();
}

void Model::keepReport(const MadeReport& made) {
    if (!running_)
        return;
    if (reportNumber_++ == 0)
        ++runNumber_;
    KeptRun run{.report = *made.report,
                .model = parsedOf(running_),
                .commands = made.commands,
                .replication = replication_,
                .runNumber = runNumber_};
    const QString name = QFileInfo(pathEndingWith({})).fileName();
    run.report.title = (name + QString(".%1.%2").arg(runNumber_).arg(reportNumber_)).toStdString();
    log_.addReport(std::move(run));
}

} // namespace gpss::ui
