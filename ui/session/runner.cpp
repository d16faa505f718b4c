#include "ui/session/runner.h"

#include "engine/analysis/model_analysis.h"
#include "engine/debug/network_tracker.h"
#include "engine/debug/sentences.h"
#include "engine/report/report.h"

#include <algorithm>
#include <iterator>
#include <new>
#include <utility>

namespace gpss::ui {
namespace {

using namespace std::chrono_literals;

constexpr auto kSlice = 8ms;
constexpr auto kFrameInterval = 40ms;
/// A run spends this many times as long on going forward as on making frames.
constexpr int kRunToFrameRatio = 25;
constexpr auto kLongestFrameInterval = 1s;
constexpr auto kPaceMemory = 3s;

} // namespace

Runner::~Runner() {
    if (debugger_)
        debugger_->saveFiles();
}

void Runner::serve() {
    for (;;) {
        try {
            work();
            return;
        } catch (const std::bad_alloc&) {
            // The run is given up, so that the window and the user's unsaved texts live on.
            debugger_.reset();
            load({}, generation_);
            lastLines_.push_back(
                {JournalLine::Type::Error,
                 Session::tr("The run was ended, because the computer has no more memory for it.")});
            hasNews_ = true;
        }
    }
}

void Runner::work() {
    while (!mailbox_.isClosed()) {
        if (takeOrder())
            continue;
        // While the run stands, the user may look at its files or change them.
        if (host_ && (!goal_ || awaitsLaterGoal_))
            host_->flushData();
        publishIfDue();
        if (isNetworkBehind_ && isNetworkWatched_ && !isStepping()) {
            catchUpNetwork();
        } else if (goal_ && !awaitsLaterGoal_) {
            advance();
        } else if (lacksRecentPast_ && !hasNews_) {
            // This waits until the frame is out, so that the user sees the run stop at once.
            lacksRecentPast_ = false;
            debugger_->recordRecentPast();
            hasNews_ = true;
        } else if (mailbox_.rest(hasNews_)) {
            return;
        }
    }
}

bool Runner::takeOrder() {
    std::optional<Order> order;
    if (!deferred_.empty() && !isStepping()) {
        order = std::move(deferred_.front());
        deferred_.pop_front();
    } else {
        order = mailbox_.takeOrder();
    }
    if (!order)
        return false;
    taken_ = std::max(taken_, order->number);
    if (order->type == Order::Type::Move || order->type == Order::Type::Seek) {
        if (isStepping()) {
            deferred_.push_back(std::move(*order));
            return true;
        }
        if (debugger_)
            order->carryOut(*this);
    } else {
        order->carryOut(*this);
    }
    hasNews_ = true;
    return true;
}

void Runner::load(const RunRequest& request, std::uint64_t generation) {
    generation_ = generation;
    deferred_.clear();
    goal_.reset();
    stop_.reset();
    lacksRecentPast_ = false;
    hasStepped_ = false;
    newReports_.clear();
    newValues_.clear();
    culprit_.reset();
    commands_.clear();
    interests_.transaction = 0;
    unfollowedModel_ = request.model;
    isNetworkBehind_ = false;
    if (debugger_) {
        debugger_->saveFiles();
        std::ranges::move(host_->takeLines(), std::back_inserter(lastLines_));
    }
    debugger_.reset();
    host_.reset();
    if (!request.program)
        return;

    host_ = std::make_unique<JournalHost>(request, mailbox_);
    DebuggerOptions options{.settings = request.settings,
                            .host = host_.get(),
                            .historyBytes = historyBytes_,
                            .recordsRecentPastItself = false};
    for (const QString& command : request.commands)
        options.commands.push_back(command.toStdString());
    options.reportMade = [this](Report report) {
        newReports_.push_back({std::make_shared<const Report>(std::move(report)), commands_});
    };
    debugger_ = std::make_unique<Debugger>(request.program, std::move(options));
    debugger_->setBreakpoints(breakpoints_);
    debugger_->setSampled(sampled_);
    followNetworkIfWatched();
}

void Runner::setNetworkWatched(bool isWatched) {
    isNetworkWatched_ = isWatched;
    followNetworkIfWatched();
}

void Runner::followNetworkIfWatched() {
    if (!isNetworkWatched_ || !debugger_ || !unfollowedModel_)
        return;
    debugger_->followNetwork(std::make_shared<const Network>(networkOf(ModelAnalysis(*unfollowedModel_))));
    unfollowedModel_.reset();
    catchUpNetwork();
}

void Runner::catchUpNetwork() {
    isNetworkBehind_ = !debugger_->catchUpNetwork(kSlice);
    hasNews_ = hasNews_ || !isNetworkBehind_;
}

void Runner::go(const Goal& goal) {
    if (goal_ && !isStepping() && goal.isStep())
        debugger_->recordRecentPast();
    goal_ = goal;
    awaitsLaterGoal_ = false;
    stop_.reset();
    lacksRecentPast_ = false;
    milestones_.clear();
    nextFrame_ = Clock::now() + kFrameInterval;
    advance();
}

void Runner::advance() {
    host_->setPausable(true);
    const bool hadFailed = debugger_->rest() == Stop::Failed;
    const Moment before = debugger_->moment();
    const Stop stop = debugger_->go(*goal_, kSlice);
    host_->setPausable(false);
    hasNews_ = true;
    awaitsLaterGoal_ = stop == Stop::Reached && goal_->type == Goal::Type::Through;
    if (stop == Stop::SliceEnded || awaitsLaterGoal_)
        return;
    hasStepped_ = isStepping() && debugger_->moment() != before;
    // The end of a run that the user has had to wait for is shown before its past is filled in.
    lacksRecentPast_ = stop == Stop::Interrupted || (!isStepping() && !milestones_.empty());
    if (!lacksRecentPast_ && !isStepping())
        debugger_->recordRecentPast();
    goal_.reset();
    stop_ = stop;
    if (stop == Stop::Interrupted)
        deferred_.clear();
    if (stop == Stop::Failed && !hadFailed)
        host_->add(JournalLine::Type::Error, paragraphOf(explainRest(stop, debugger_->simulation())));
}

void Runner::pause() {
    deferred_.clear();
    lacksRecentPast_ = lacksRecentPast_ || goal_.has_value();
    goal_.reset();
}

void Runner::travel(const std::function<void(Debugger&)>& move) {
    goal_.reset();
    stop_.reset();
    lacksRecentPast_ = false;
    hasStepped_ = false;
    move(*debugger_);
}

void Runner::search(const std::function<void(Debugger&)>& move) {
    host_->setPausable(true);
    travel(move);
    host_->setPausable(false);
    debugger_->recordRecentPast(); // A search that finds nothing may have ended a run at full speed.
}

void Runner::goToChange(const Subject& subject) {
    search([&](Debugger& debugger) { culprit_ = debugger.goToChange(subject); });
}

void Runner::printValue(const QString& expression) {
    const auto value = debugger_->watch(expression.toStdString()).value;
    if (const auto* datum = std::get_if<Datum>(&value))
        host_->add(JournalLine::Type::Output, QString::fromStdString(toText(*datum)));
    else
        host_->add(JournalLine::Type::Error, sentenceText(std::get<Message>(value)));
}

void Runner::send(const QString& text, const Goal& then) {
    host_->add(JournalLine::Type::Command, text);
    if (debugger_->isExpression(text.toStdString())) {
        printValue(text);
        return;
    }
    // The command is listed first, since it may be a REPORT. If the user has gone back, the later ones go.
    std::vector<SentCommand> before = commands_;
    commands_.resize(debugger_->moment().inputs);
    commands_.push_back({debugger_->simulation().clock(), text});
    host_->setPausable(true);
    const Sent sent = debugger_->send(text.toStdString());
    host_->setPausable(false);
    if (debugger_->moment().inputs < commands_.size())
        commands_ = std::move(before);
    for (const Diagnostic& diagnostic : sent.diagnostics)
        host_->warn(diagnostic);
    stop_.reset();
    hasStepped_ = false;
    if (sent.wasAccepted && debugger_->rest() == Stop::Failed)
        host_->add(JournalLine::Type::Error, paragraphOf(explainRest(Stop::Failed, debugger_->simulation())));
    if (debugger_->rest())
        goal_.reset();
    else if (sent.wantsToRun)
        go(then);
}

void Runner::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    breakpoints_ = std::move(breakpoints);
    if (debugger_)
        debugger_->setBreakpoints(breakpoints_);
}

void Runner::setSampled(std::vector<std::string> expressions) {
    sampled_ = std::move(expressions);
    if (debugger_)
        debugger_->setSampled(sampled_);
}

void Runner::setHistoryBytes(std::size_t bytes) {
    historyBytes_ = bytes;
    if (debugger_)
        debugger_->setHistoryBytes(bytes);
}

void Runner::evaluate(const std::string& expression) {
    if (debugger_)
        newValues_.push_back(debugger_->watch(expression));
}

Status Runner::status() const {
    if (!debugger_)
        return Status::Empty;
    if (goal_)
        return Status::Running;
    switch (debugger_->rest().value_or(Stop::Reached)) {
    case Stop::NeedsStart: return Status::NeedsStart;
    case Stop::Finished: return Status::Finished;
    case Stop::Failed: return Status::Failed;
    default: return Status::Paused;
    }
}

void Runner::publishIfDue() {
    const Clock::time_point start = Clock::now();
    if (!hasNews_ || (goal_ && !awaitsLaterGoal_ && start < nextFrame_) || !mailbox_.hasRoomForFrame())
        return;
    hasNews_ = false;
    if (!lacksRecentPast_)
        answered_ = deferred_.empty() ? taken_ : deferred_.front().number - 1;

    auto frame = std::make_shared<Frame>();
    frame->generation = generation_;
    frame->answered = answered_;
    frame->lacksPast = lacksRecentPast_;
    frame->status = status();
    if (debugger_) {
        frame->stop = stop_;
        frame->commands = commands_;
        describeState(*frame, *debugger_, interests_);
        if (auto network = isNetworkWatched_ ? networkStateOf(debugger_->simulation()) : std::nullopt)
            frame->network = std::make_shared<const NetworkState>(std::move(*network));
        if (goal_)
            measurePace(*frame);
        else if (lacksRecentPast_)
            frame->sentences = debugger_->sentences();
        else
            describePast(*frame, *debugger_, interests_);
        frame->hasStepped = std::exchange(hasStepped_, false);
        frame->newReports = std::exchange(newReports_, {});
        frame->newValues = std::exchange(newValues_, {});
        frame->culprit = std::exchange(culprit_, std::nullopt);
    }
    frame->newLines = std::exchange(lastLines_, {});
    if (host_)
        std::ranges::move(host_->takeLines(), std::back_inserter(frame->newLines));
    mailbox_.deliver(std::move(frame));
    nextFrame_ = start + std::clamp<Clock::duration>(kRunToFrameRatio * (Clock::now() - start),
                                                     kFrameInterval, kLongestFrameInterval);
}

void Runner::measurePace(Frame& frame) {
    const Milestone now{Clock::now(), frame.moment.ticks, frame.progress};
    if (!milestones_.empty() && now.progress < milestones_.back().progress)
        milestones_.clear(); // another START
    while (milestones_.size() > 1 && now.time - milestones_.front().time > kPaceMemory)
        milestones_.pop_front();
    if (!milestones_.empty()) {
        const Milestone& then = milestones_.front();
        const double seconds = std::chrono::duration<double>(now.time - then.time).count();
        frame.rate = static_cast<double>(now.ticks - then.ticks) / seconds;
        if (now.progress > then.progress)
            frame.secondsLeft = seconds * (1 - now.progress) / (now.progress - then.progress);
    }
    milestones_.push_back(now);
}

} // namespace gpss::ui
