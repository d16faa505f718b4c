#pragma once

#include "ui/session/frame.h"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

class QObject;

namespace gpss::ui {

class Runner;

/// Something for the worker to do.
struct Order {
    enum class Type : std::uint8_t {
        Look,    ///< changes no state of the run, and may be carried out at any time
        Move,    ///< waits for a step that is under way
        Seek,    ///< a Move that is dropped if another Seek follows at once
        Pause,   ///< also interrupts a long calculation or search
        Replace, ///< replaces the run, so the worker drops what it is doing
    };

    Type type = Type::Look;
    std::uint64_t number = 0;
    std::function<void(Runner&)> carryOut;
};

/// All that the window's thread and the worker share. No call holds the lock for long.
class Mailbox {
public:
    /// `receiver` has a slot `collect()`, which is called in its own thread when there is something to take.
    /// `startWorker` is called when there is work and the worker has gone to rest.
    Mailbox(QObject* receiver, std::function<void()> startWorker)
        : receiver_(receiver), startWorker_(std::move(startWorker)) {}

    // For the window.
    void post(Order order);
    FramePtr takeFrame();
    std::optional<QString> takeQuestion();
    void answer(bool isAllowed);
    void close();

    // For the worker.
    std::optional<Order> takeOrder();
    /// Whether the worker may give its thread back: there is no order, nor room for a frame if it `hasNews`.
    bool rest(bool hasNews);
    /// Only one frame is in flight at a time.
    bool hasRoomForFrame();
    void deliver(FramePtr frame);
    /// Waits for the user's answer.
    bool askForFile(const QString& path);
    bool isClosed();
    /// Whether the worker's present run is no longer wanted.
    bool isObsolete();
    /// True once for each Pause that has been kept waiting for `patience`.
    bool takeOverduePause(std::chrono::steady_clock::duration patience);

private:
    void notifyReceiver();
    void wakeWorker();

    QObject* receiver_;
    std::function<void()> startWorker_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Order> orders_;
    int replacementsWaiting_ = 0;
    std::optional<std::chrono::steady_clock::time_point> pausePosted_;
    FramePtr frame_;
    std::optional<QString> question_;
    std::optional<bool> answer_;
    bool isClosed_ = false;
    bool isResting_ = true;
    bool restsWithNews_ = false;
};

} // namespace gpss::ui
