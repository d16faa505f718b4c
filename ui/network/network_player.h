#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <cstdint>

namespace gpss {
struct NetworkState;
}

namespace gpss::ui {

class Session;

/// Lets a session's run keep step with a clock that passes evenly. It only tells the session how far to go,
/// so the figures are those of a run at full speed.
class NetworkPlayer : public QObject {
    Q_OBJECT

public:
    explicit NetworkPlayer(Session* session);

    void play();
    /// Pauses the run too.
    void pause();
    [[nodiscard]] bool isPlaying() const { return timer_.isActive(); }

    /// At a speed of 1, two or three things happen in a second, whatever the model's unit of time is.
    void setSpeed(double speed) { speed_ = speed; }
    [[nodiscard]] double speed() const { return speed_; }
    /// The model's time on view. It lies between the run's clock and its next event.
    [[nodiscard]] double clock() const { return clock_; }

signals:
    void playingChanged();
    void clockChanged();

private:
    void tick();
    void takeFrame();
    void measurePace(const NetworkState& run);
    void goOn();
    void stop();

    Session* session_;
    QTimer timer_;
    QElapsedTimer sinceTick_;
    QElapsedTimer sinceOrder_;
    double speed_ = 1;
    double clock_ = 0;
    double runClock_ = 0;
    bool isOrdering_ = false;
    bool awaitsFrame_ = false;

    /// The first events of a run set the pace, which then stays as it is.
    struct Pace {
        std::uint64_t generation = 0;
        double unitsPerSecond = 0;
        double start = 0;
        double lastEvent = 0;
        int events = -1; ///< -1 until the first state has been seen
    } pace_;
};

} // namespace gpss::ui
