#include "ui/session/mailbox.h"

#include <QObject>

#include <utility>

namespace gpss::ui {

void Mailbox::post(Order order) {
    const std::scoped_lock lock(mutex_);
    if (order.type == Order::Type::Seek && !orders_.empty() && orders_.back().type == Order::Type::Seek)
        orders_.pop_back();
    if (order.type == Order::Type::Pause && !pausePosted_)
        pausePosted_ = std::chrono::steady_clock::now();
    if (order.type == Order::Type::Replace) {
        std::erase_if(orders_, [](const Order& waiting) {
            return waiting.type == Order::Type::Move || waiting.type == Order::Type::Seek;
        });
        ++replacementsWaiting_;
    }
    orders_.push_back(std::move(order));
    changed_.notify_one();
    wakeWorker();
}

FramePtr Mailbox::takeFrame() {
    const std::scoped_lock lock(mutex_);
    if (restsWithNews_)
        wakeWorker();
    return std::exchange(frame_, nullptr);
}

std::optional<QString> Mailbox::takeQuestion() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(question_, std::nullopt);
}

void Mailbox::answer(bool isAllowed) {
    const std::scoped_lock lock(mutex_);
    answer_ = isAllowed;
    changed_.notify_one();
}

void Mailbox::close() {
    const std::scoped_lock lock(mutex_);
    isClosed_ = true;
    changed_.notify_one();
}

std::optional<Order> Mailbox::takeOrder() {
    const std::scoped_lock lock(mutex_);
    if (orders_.empty() || isClosed_)
        return std::nullopt;
    Order order = std::move(orders_.front());
    orders_.pop_front();
    if (order.type == Order::Type::Pause)
        pausePosted_.reset();
    if (order.type == Order::Type::Replace)
        --replacementsWaiting_;
    return order;
}

bool Mailbox::rest(bool hasNews) {
    const std::scoped_lock lock(mutex_);
    isResting_ = orders_.empty() && (!hasNews || frame_ != nullptr);
    restsWithNews_ = hasNews;
    return isResting_;
}

void Mailbox::wakeWorker() {
    if (!isClosed_ && std::exchange(isResting_, false))
        startWorker_();
}

bool Mailbox::hasRoomForFrame() {
    const std::scoped_lock lock(mutex_);
    return !frame_;
}

void Mailbox::deliver(FramePtr frame) {
    const std::scoped_lock lock(mutex_);
    frame_ = std::move(frame);
    notifyReceiver();
}

bool Mailbox::askForFile(const QString& path) {
    std::unique_lock lock(mutex_);
    question_ = path;
    answer_.reset();
    notifyReceiver();
    changed_.wait(lock, [this] { return answer_ || isClosed_ || replacementsWaiting_ > 0; });
    question_.reset();
    return answer_.value_or(false);
}

bool Mailbox::isClosed() {
    const std::scoped_lock lock(mutex_);
    return isClosed_;
}

bool Mailbox::isObsolete() {
    const std::scoped_lock lock(mutex_);
    return isClosed_ || replacementsWaiting_ > 0;
}

bool Mailbox::takeOverduePause(std::chrono::steady_clock::duration patience) {
    const std::scoped_lock lock(mutex_);
    if (!pausePosted_ || std::chrono::steady_clock::now() - *pausePosted_ < patience)
        return false;
    pausePosted_.reset();
    return true;
}

void Mailbox::notifyReceiver() {
    // The slot is called by name, so that no object of ours passes between the threads without the lock.
    QMetaObject::invokeMethod(receiver_, "collect", Qt::QueuedConnection);
}

} // namespace gpss::ui
