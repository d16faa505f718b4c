#include "ui/network/network_player.h"

#include "engine/debug/network_state.h"
#include "ui/session/session.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr int kTickMilliseconds = 16;
constexpr double kEventsPerSecond = 2.5;
constexpr int kEventsThatSetThePace = 24;
/// The clock waits for a run that has fallen this far behind.
constexpr int kMostLagMilliseconds = 150;
/// A stretch in which nothing happens, such as a night, is skipped if it would take longer than this.
constexpr double kLongestIdleSeconds = 8;

} // namespace

NetworkPlayer::NetworkPlayer(Session* session) : session_(session) {
    timer_.setInterval(kTickMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &NetworkPlayer::tick);
    connect(session, &Session::frameChanged, this, &NetworkPlayer::takeFrame);
    connect(session, &Session::redirected, this, [this] {
        if (!isOrdering_)
            stop();
    });
    connect(session, &Session::runningChanged, this, [this] {
        if (!isOrdering_ && !session_->isRunning())
            stop();
    });
}

void NetworkPlayer::play() {
    if (isPlaying())
        return;
    const FramePtr before = session_->frame();
    bool isReplaced = false;
    {
        // The owner of the session loads the present text now, unless that is loaded already.
        const QObject listener;
        connect(session_, &Session::redirected, &listener, [&isReplaced] { isReplaced = true; });
        emit session_->modelNeeded();
    }
    if (!session_->isLoaded()) {
        emit playingChanged();
        return;
    }
    const bool hasEnded = before->status == Status::Finished || before->status == Status::Failed;
    if (hasEnded && !isReplaced)
        session_->seek({});
    clock_ = runClock_ = hasEnded || isReplaced ? 0 : before->clock;
    pace_.events = pace_.events < kEventsThatSetThePace ? -1 : pace_.events;
    goOn();
    sinceTick_.start();
    timer_.start();
    emit playingChanged();
}

void NetworkPlayer::pause() {
    if (isPlaying())
        session_->pause();
}

void NetworkPlayer::stop() {
    if (!isPlaying())
        return;
    timer_.stop();
    emit playingChanged();
}

void NetworkPlayer::goOn() {
    const QScopedValueRollback ordering(isOrdering_, true);
    awaitsFrame_ = true;
    sinceOrder_.start();
    session_->go(Goal::through(clock_));
}

void NetworkPlayer::takeFrame() {
    const Frame& frame = *session_->frame();
    // Any other frame was made before the order arrived, or ends the animation.
    if (!isPlaying() || frame.status != Status::Running)
        return;
    awaitsFrame_ = false;
    // CLEAR turns the clock back.
    clock_ = frame.clock < runClock_ ? frame.clock : std::max(clock_, frame.clock);
    if (frame.generation != pace_.generation ||
        (frame.clock < runClock_ && pace_.events < kEventsThatSetThePace))
        pace_ = {.generation = frame.generation};
    runClock_ = frame.clock;
    if (frame.network)
        measurePace(*frame.network);
}

void NetworkPlayer::measurePace(const NetworkState& run) {
    if (pace_.events >= kEventsThatSetThePace)
        return;
    if (pace_.events < 0)
        pace_ = {.generation = pace_.generation, .start = run.clock, .lastEvent = run.clock, .events = 0};
    for (const NetworkMove& move : run.moves) {
        if (move.clock > pace_.lastEvent && move.clock <= run.clock) {
            pace_.lastEvent = move.clock;
            ++pace_.events;
        }
    }
    const double span = run.nextEvent.value_or(run.clock) - pace_.start;
    // The first wait is given a whole second, so that the eye can find the picture.
    if (span > 0)
        pace_.unitsPerSecond = span * (pace_.events == 0 ? 1 : kEventsPerSecond / (pace_.events + 1));
}

void NetworkPlayer::tick() {
    const double seconds = std::min(static_cast<double>(sinceTick_.restart()) / 1000, 0.25);
    const std::shared_ptr<const NetworkState> run = session_->frame()->network;
    if (awaitsFrame_ && sinceOrder_.elapsed() > kMostLagMilliseconds)
        return;
    const double rate = pace_.unitsPerSecond * speed_;
    clock_ += seconds * rate;
    const double next = run ? run->nextEvent.value_or(clock_) : clock_;
    if (!awaitsFrame_ && next - clock_ > pace_.unitsPerSecond * std::max(speed_, 1.0) * kLongestIdleSeconds)
        clock_ += (next - clock_) * seconds;
    if (!awaitsFrame_ && clock_ >= next)
        goOn();
    emit clockChanged();
}

} // namespace gpss::ui
