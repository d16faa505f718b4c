#include "ui/session/session.h"

#include "engine/experiment/worker_pool.h"
#include "ui/session/runner.h"

#include <QMetaMethod>
#include <QTimer>

#include <algorithm>
#include <cmath>
#include <set>

namespace gpss::ui {
namespace {

/// Long enough that stepping by hand does not make a new thread for each step.
constexpr int kIdleThreadMilliseconds = 1000;
constexpr double kSlowestPlay = 0.1;
constexpr double kFastestPlay = 30;

std::vector<std::string> stdStringsOf(const QStringList& texts) {
    std::vector<std::string> strings;
    for (const QString& text : texts)
        strings.push_back(text.toStdString());
    return strings;
}

/// Only the window's thread uses it.
std::set<Session*>& loadedSessions() {
    static std::set<Session*> sessions;
    return sessions;
}

} // namespace

struct Session::Parts {
    explicit Parts(Session* session)
        : mailbox(session, [this] { worker.start([this] { runner.serve(); }); }) {
        worker.setExpiryTimeout(kIdleThreadMilliseconds);
    }

    void post(Order::Type type, std::function<void(Runner&)> carryOut) {
        // Before the first run an order can only store a setting, and that needs no thread.
        if (generation != 0)
            mailbox.post({type, ++posted, std::move(carryOut)});
        else if (type == Order::Type::Look)
            carryOut(runner);
    }

    [[nodiscard]] bool isSearching() const { return searchOrder > frame->answered; }

    /// An order to go somewhere must not wait for the end of a long search.
    void postMove(Order::Type type, std::function<void(Runner&)> carryOut) {
        if (isSearching())
            post(Order::Type::Pause, [](Runner& /*runner*/) {});
        post(type, std::move(carryOut));
    }

    void postRanges() {
        std::vector<RowRange> all;
        for (const auto& [viewer, wanted] : ranges)
            all.insert(all.end(), wanted.begin(), wanted.end());
        post(Order::Type::Look, [all](Runner& receiver) { receiver.interests().ranges = all; });
    }

    void postNetworkWatched() {
        const bool isWatched =
            std::ranges::any_of(networkViewers, [](const auto& each) { return each.second; });
        post(Order::Type::Look, [isWatched](Runner& receiver) { receiver.setNetworkWatched(isWatched); });
    }

    Mailbox mailbox;
    Runner runner{mailbox};
    WorkerPool worker{1};
    std::size_t historyBytes = 0;
    RunRequest request;
    QString remark;
    FramePtr frame = std::make_shared<const Frame>();
    FramePtr previousStop;
    std::uint64_t generation = 0;
    std::uint64_t posted = 0;
    std::uint64_t runOrder = 0;     ///< the order that last told it to run, unless another has ended that
    std::uint64_t forwardOrder = 0; ///< the order that last told it to go forward, until it is answered
    std::uint64_t searchOrder = 0;  ///< the order that last told it to search the past
    std::optional<Subject> lastSubject;
    Goal lastGoal;
    bool wasRunning = false;

    QTimer playTimer;
    StepSize playStep = StepSize::Move;
    double playSpeed = 1;
    bool playsAfterStart = false;

    std::vector<Breakpoint> breakpoints;
    QStringList watches;
    std::int64_t selected = 0;
    std::map<const QObject*, std::vector<RowRange>> ranges;
    std::map<const QObject*, bool> networkViewers;
};

Session::Session(QObject* parent) : QObject(parent), parts_(std::make_unique<Parts>(this)) {
    parts_->playTimer.setInterval(static_cast<int>(1000 / parts_->playSpeed));
    connect(&parts_->playTimer, &QTimer::timeout, this, [this] {
        if (parts_->frame->answered == parts_->posted && parts_->frame->status != Status::Running)
            postGoal(Goal::step(parts_->playStep));
    });
}

Session::~Session() {
    parts_->mailbox.close();
    parts_->worker.waitForDone();
    // The worker's last act was to unlock the mailbox. Locking it shows ThreadSanitizer the order.
    parts_->mailbox.close();
    parts_->request = {};
    shareHistoryBudget();
}

void Session::load(RunRequest request) {
    parts_->request = std::move(request);
    shareHistoryBudget();
    restart();
}

void Session::shareHistoryBudget() {
    std::set<Session*>& loaded = loadedSessions();
    if (isLoaded())
        loaded.insert(this);
    else
        loaded.erase(this);
    for (Session* session : loaded) {
        const std::size_t share = DebuggerOptions().historyBytes / loaded.size();
        if (std::exchange(session->parts_->historyBytes, share) != share)
            session->parts_->post(Order::Type::Look,
                                  [share](Runner& runner) { runner.setHistoryBytes(share); });
    }
}

std::size_t Session::historyBytes() const {
    return isLoaded() ? parts_->historyBytes : 0;
}

bool Session::isLoaded() const {
    return parts_->request.program != nullptr;
}

const QString& Session::remark() const {
    return parts_->remark;
}

void Session::setRemark(const QString& remark) {
    if (std::exchange(parts_->remark, remark) != remark)
        emit remarkChanged();
}

const FramePtr& Session::frame() const {
    return parts_->frame;
}

bool Session::isRunning() const {
    const Frame& frame = *parts_->frame;
    return isPlaying() || isSearching() || parts_->runOrder > frame.answered ||
           (frame.status == Status::Running && frame.generation == parts_->generation);
}

bool Session::isSearching() const {
    return parts_->isSearching();
}

const FramePtr& Session::previousStop() const {
    return parts_->previousStop;
}

bool Session::isSettled() const {
    return parts_->frame->answered == parts_->posted && !parts_->frame->lacksPast && !isRunning();
}

void Session::restart() {
    parts_->post(Order::Type::Replace, [request = parts_->request, generation = ++parts_->generation](
                                           Runner& runner) { runner.load(request, generation); });
    parts_->forwardOrder = 0;
    parts_->searchOrder = 0;
    parts_->lastSubject.reset();
    if (std::exchange(parts_->selected, 0) != 0)
        emit transactionSelected(0);
    stopRunning();
}

void Session::postGoal(const Goal& goal) {
    parts_->postMove(Order::Type::Move, [goal](Runner& runner) { runner.go(goal); });
    parts_->lastGoal = goal;
    parts_->forwardOrder = parts_->posted;
    parts_->playsAfterStart = isPlaying();
}

void Session::go(const Goal& goal) {
    if (!isLoaded())
        return;
    stopRunning();
    postGoal(goal);
    if (!goal.isStep())
        parts_->runOrder = parts_->posted;
    announceRunning();
}

void Session::step(StepSize size) {
    go(Goal::step(size));
}

void Session::stepBack(StepSize size) {
    parts_->postMove(Order::Type::Move, [size](Runner& runner) {
        runner.travel([size](Debugger& debugger) { debugger.stepBack(size); });
    });
    stopRunning();
}

void Session::postSearch(std::function<void(Runner&)> search) {
    if (!isLoaded())
        return;
    parts_->post(Order::Type::Move, std::move(search));
    parts_->searchOrder = parts_->posted;
    stopRunning();
}

void Session::stepBackStatement() {
    postSearch(
        [](Runner& runner) { runner.search([](Debugger& debugger) { debugger.stepBackStatement(); }); });
}

void Session::runBack() {
    postSearch([](Runner& runner) { runner.search([](Debugger& debugger) { debugger.runBack(); }); });
}

void Session::goToChange(const Subject& subject) {
    parts_->lastSubject = subject;
    postSearch([subject](Runner& runner) { runner.goToChange(subject); });
}

const std::optional<Subject>& Session::lastSubject() const {
    return parts_->lastSubject;
}

void Session::pause() {
    parts_->post(Order::Type::Pause, [](Runner& runner) { runner.pause(); });
    stopRunning();
}

void Session::seek(const Moment& moment) {
    parts_->postMove(Order::Type::Seek, [moment](Runner& runner) {
        runner.travel([&moment](Debugger& debugger) { debugger.seek(moment); });
    });
    stopRunning();
}

void Session::seekTick(std::uint64_t tick) {
    parts_->postMove(Order::Type::Seek, [tick](Runner& runner) {
        runner.travel([tick](Debugger& debugger) { debugger.seekTick(tick); });
    });
    stopRunning();
}

bool Session::obtainModel() {
    emit modelNeeded();
    return isLoaded();
}

void Session::send(const QString& text) {
    if (obtainModel())
        parts_->postMove(Order::Type::Move, [text](Runner& runner) { runner.send(text, {}); });
}

void Session::start(std::int64_t terminationCount) {
    const Goal goal = parts_->lastGoal;
    parts_->postMove(Order::Type::Move, [terminationCount, goal](Runner& runner) {
        runner.send(QString("START %1").arg(terminationCount), goal);
    });
    if (!goal.isStep())
        parts_->runOrder = parts_->posted;
    if (parts_->playsAfterStart)
        parts_->playTimer.start();
    announceRunning();
}

void Session::play() {
    if (isPlaying() || !obtainModel())
        return;
    parts_->runOrder = 0;
    parts_->playTimer.start();
    postGoal(Goal::step(parts_->playStep));
    parts_->wasRunning = true;
    emit runningChanged();
}

void Session::stopRunning() {
    emit redirected();
    const bool wasPlaying = isPlaying();
    parts_->playTimer.stop();
    parts_->runOrder = 0;
    announceRunning(wasPlaying);
}

void Session::announceRunning(bool hasChangedAnyway) {
    if (std::exchange(parts_->wasRunning, isRunning()) != isRunning() || hasChangedAnyway)
        emit runningChanged();
}

bool Session::isPlaying() const {
    return parts_->playTimer.isActive();
}

void Session::setPlayStep(StepSize size) {
    announceRunning(std::exchange(parts_->playStep, size) != size);
}

StepSize Session::playStep() const {
    return parts_->playStep;
}

void Session::setPlaySpeed(double stepsPerSecond) {
    const double speed = std::clamp(stepsPerSecond, kSlowestPlay, kFastestPlay);
    parts_->playTimer.setInterval(static_cast<int>(std::lround(1000 / speed)));
    announceRunning(std::exchange(parts_->playSpeed, speed) != speed);
}

double Session::playSpeed() const {
    return parts_->playSpeed;
}

void Session::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    if (breakpoints == parts_->breakpoints)
        return;
    parts_->breakpoints = std::move(breakpoints);
    parts_->post(Order::Type::Look,
                 [all = parts_->breakpoints](Runner& runner) { runner.setBreakpoints(all); });
    emit breakpointsChanged();
}

const std::vector<Breakpoint>& Session::breakpoints() const {
    return parts_->breakpoints;
}

void Session::setLineBreakpoints(const std::vector<Breakpoint>& onLines) {
    if (onLines == lineBreakpoints())
        return;
    std::vector<Breakpoint> all = parts_->breakpoints;
    std::erase_if(all,
                  [](const Breakpoint& breakpoint) { return breakpoint.type == Breakpoint::Type::Line; });
    all.insert(all.begin(), onLines.begin(), onLines.end());
    setBreakpoints(std::move(all));
}

std::vector<Breakpoint> Session::lineBreakpoints() const {
    std::vector<Breakpoint> onLines = parts_->breakpoints;
    std::erase_if(onLines,
                  [](const Breakpoint& breakpoint) { return breakpoint.type != Breakpoint::Type::Line; });
    std::ranges::sort(onLines, {}, &Breakpoint::number);
    return onLines;
}

void Session::addWatch(const QString& expression) {
    if (const QString text = expression.simplified(); !text.isEmpty() && !parts_->watches.contains(text))
        setWatches(watches() << text);
}

void Session::setWatches(const QStringList& expressions) {
    if (expressions == parts_->watches)
        return;
    parts_->watches = expressions;
    parts_->post(Order::Type::Look,
                 [all = stdStringsOf(expressions)](Runner& runner) { runner.interests().watches = all; });
    emit watchesChanged();
}

QStringList Session::watches() const {
    return parts_->watches;
}

void Session::evaluate(const QString& expression) {
    parts_->post(Order::Type::Look,
                 [text = expression.toStdString()](Runner& runner) { runner.evaluate(text); });
}

void Session::setSampled(const QStringList& expressions) {
    parts_->post(Order::Type::Look,
                 [all = stdStringsOf(expressions)](Runner& runner) { runner.setSampled(all); });
}

void Session::selectTransaction(std::int64_t number) {
    if (std::exchange(parts_->selected, number) == number)
        return;
    parts_->post(Order::Type::Look, [number](Runner& runner) { runner.interests().transaction = number; });
    emit transactionSelected(number);
}

std::int64_t Session::selectedTransaction() const {
    return parts_->selected;
}

void Session::selectBlock(int number) {
    emit blockSelected(number);
}

void Session::setRowsInView(const QObject* viewer, std::vector<RowRange> ranges) {
    const auto [known, isNew] = parts_->ranges.try_emplace(viewer);
    if (isNew) {
        connect(viewer, &QObject::destroyed, this, [this, viewer] {
            parts_->ranges.erase(viewer);
            parts_->postRanges();
        });
    }
    if (known->second != ranges) {
        known->second = std::move(ranges);
        parts_->postRanges();
    }
}

void Session::setNetworkWatched(const QObject* viewer, bool isWatched) {
    const auto [known, isNew] = parts_->networkViewers.try_emplace(viewer, false);
    if (isNew) {
        connect(viewer, &QObject::destroyed, this, [this, viewer] {
            parts_->networkViewers.erase(viewer);
            parts_->postNetworkWatched();
        });
    }
    if (std::exchange(known->second, isWatched) != isWatched)
        parts_->postNetworkWatched();
}

void Session::answerFileRequest(bool isAllowed) {
    parts_->mailbox.answer(isAllowed);
}

void Session::collect() {
    if (const FramePtr frame = parts_->mailbox.takeFrame(); frame && frame->generation == parts_->generation)
        receive(frame);
    if (const std::optional<QString> path = parts_->mailbox.takeQuestion()) {
        if (isSignalConnected(QMetaMethod::fromSignal(&Session::fileRequested)))
            emit fileRequested(*path);
        else
            answerFileRequest(false);
    }
}

void Session::receive(const FramePtr& frame) {
    const FramePtr before = std::exchange(parts_->frame, frame);
    // At the beginning nothing has a value yet, so there is nothing to compare with.
    if (before->generation != frame->generation || before->moment == Moment{})
        parts_->previousStop.reset();
    else if (before->status != Status::Running &&
             (before->moment != frame->moment || before->statement != frame->statement))
        parts_->previousStop = before;
    const bool hasArrived = parts_->forwardOrder != 0 && frame->answered >= parts_->forwardOrder &&
                            frame->status != Status::Running;
    if (hasArrived)
        parts_->forwardOrder = 0;
    if (hasArrived && isPlaying() && frame->stop && frame->stop != Stop::Reached)
        stopRunning();
    emit frameChanged(frame);
    if (frame->culprit) {
        if (frame->culprit->transaction != 0)
            selectTransaction(frame->culprit->transaction);
        if (frame->culprit->block != 0)
            selectBlock(frame->culprit->block);
    }
    for (const MadeReport& made : frame->newReports)
        emit reportMade(made);
    for (const auto& [expression, value] : frame->newValues) {
        const auto* datum = std::get_if<Datum>(&value);
        emit evaluated(QString::fromStdString(expression), datum != nullptr ? datumText(*datum) : QString());
    }
    announceRunning();
    if (hasArrived && frame->stop == Stop::NeedsStart)
        emit startNeeded();
    else if (isSettled() && frame->status != Status::NeedsStart)
        emit rested();
}

} // namespace gpss::ui
