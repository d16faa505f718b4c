#include "ui/model/study.h"

#include "engine/experiment/shards.h"
#include "engine/experiment/worker_pool.h"
#include "engine/source/file_output.h"
#include "ui/model/model_text.h"
#include "ui/model/stored_results.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QtConcurrentRun>

namespace gpss::ui {
namespace {

constexpr int kCollectMilliseconds = 200;

QThreadPool* sweepQueue() {
    static QThreadPool* const kQueue = [] {
        auto* pool = new WorkerPool(1);
        pool->setParent(QCoreApplication::instance());
        pool->setExpiryTimeout(0);
        return pool;
    }();
    return kQueue;
}

} // namespace

Study::Study(ModelText* text) : text_(text) {
    collector_.setSingleShot(true);
    connect(&collector_, &QTimer::timeout, this, &Study::collect);
    connect(&work_, &QFutureWatcherBase::finished, this, &Study::finish);
}

Study::~Study() {
    if (sweep_)
        sweep_->cancel();
}

void Study::edit(Experiment experiment) {
    experiment.check();
    experiment.modernGenerator = setup_.modernGenerator; // The form has no field for it.
    setup_ = std::move(experiment);
    setup_.model.clear();
    setup_.dialect.reset();
    setup_.scheduler.reset();
}

void Study::open(const Experiment& experiment) {
    edit(experiment);
    setup_.modernGenerator = experiment.modernGenerator;
    if (experiment.dialect)
        text_->setDialect(experiment.dialect);
    if (experiment.scheduler)
        text_->setScheduler(experiment.scheduler);
    emit opened();
}

Experiment Study::experiment() const {
    Experiment whole = setup_;
    whole.model = text_->path();
    whole.dialect = text_->options().dialect;
    whole.scheduler = text_->options().scheduler;
    return whole;
}

ModelOptions Study::options() const {
    ModelOptions reading = text_->readingOptions();
    reading.modernGenerator = setup_.modernGenerator;
    return reading;
}

std::shared_ptr<const Translation> Study::translation() const {
    if (!setup_.modernGenerator)
        return text_->freshAnalysis()->translation;
    return std::make_shared<const Translation>(translateModel(text_->source(), options()));
}

void Study::run(std::shared_ptr<const Plan> plan) {
    plan_ = std::move(plan);
    results_ = std::make_shared<Results>(plan_->experiment(), plan_->certainty());
    sweep_ = std::make_shared<Sweep>(plan_);
    hasBegun_ = std::make_shared<std::atomic<bool>>(false);
    isRunning_ = true;
    work_.setFuture(QtConcurrent::run(sweepQueue(), [queued = sweep_, hasBegun = hasBegun_] {
        *hasBegun = true;
        queued->run();
    }));
    emit begun();
    collector_.start(kCollectMilliseconds);
}

void Study::cancel() {
    if (!isRunning_)
        return;
    sweep_->cancel();
    if (isWaiting())
        finish();
}

void Study::collect() {
    QElapsedTimer cost;
    cost.start();
    std::vector<Replication> replications = sweep_->takeFinished();
    for (Replication& done : replications)
        results_->add(std::move(done));
    emit progressed(!replications.empty());
    // A huge experiment is redrawn less often, so that the window stays responsive.
    collector_.start(std::max(kCollectMilliseconds, static_cast<int>(cost.elapsed()) * 10));
}

void Study::finish() {
    if (!isRunning_)
        return;
    collect();
    collector_.stop();
    isRunning_ = false;
    emit finished();
}

void Study::storeResults(const QString& path) {
    if (sweep_->isCancelled())
        return;
    // If this fails, the results are still on the screen, and another run gives them again.
    QDir().mkpath(QFileInfo(path).path());
    holdOnStored_.reset(); // The new lock may be that of the same file.
    holdOnStored_ = holdStoredResults(path);
    static_cast<void>(saveFile(path, shardText(*plan_, {}, *results_).toUtf8()));
    pruneStoredResults();
}

void Study::recallResults(const QString& path) {
    QFile file(path);
    if (results_ || !file.open(QIODevice::ReadOnly))
        return;
    holdOnStored_.reset();
    holdOnStored_ = holdStoredResults(path);
    if (!translation()->program)
        return;
    const QByteArray stored = file.readAll();
    try {
        auto present = std::make_shared<const Plan>(experiment(), translation(), options());
        if (QJsonDocument::fromJson(stored)["identity"] != present->identity())
            return;
        ShardMerger merger;
        merger.add(stored, path);
        results_ = std::make_shared<Results>(merger.results());
        plan_ = std::move(present);
    } catch (const ExperimentError&) {
        return; // The file is damaged, or the setup does not fit the model any more.
    }
    sweep_ = std::make_shared<Sweep>(plan_);
    emit opened();
}

bool Study::isOfEarlierText() const {
    return plan_ && !haveSameSource(plan_->translation().parsed, text_->freshAnalysis()->translation->parsed);
}

RunRequest Study::replication(int point, int index) const {
    const Experiment& ran = plan_->experiment();
    QStringList label{ran.labelOf(point), tr("seed %1").arg(ran.seed + index)};
    label.removeAll(QString());
    RunRequest request{plan_->translation().program,     text_->path(), plan_->options(),
                       plan_->settingsFor(point, index), ran.commands,  label.join(", ")};
    request.options.keepsFilesInMemory = true;
    return request;
}

} // namespace gpss::ui
