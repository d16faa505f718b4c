#include "ui/teaching/lesson_player.h"

#include <QFileInfo>

namespace gpss::ui {

LessonPlayer::LessonPlayer(Session* session, QObject* parent) : QObject(parent) {
    setSession(session);
}

void LessonPlayer::setSession(Session* session) {
    if (session_)
        session_->disconnect(this);
    session_ = session;
    // Queued, so that every view has seen one frame before the next is asked for.
    if (session_)
        connect(session_, &Session::frameChanged, this, &LessonPlayer::proceed, Qt::QueuedConnection);
}

void LessonPlayer::open(const QString& path, int page) {
    rehearsal_.start([read = readLesson(path)] { return rehearse(read); });
    firstShown_ = page;
}

void LessonPlayer::begin(RehearsedLesson done) {
    if (done.failure) {
        close();
        emit failed(done.failure->text());
        return;
    }
    lesson_ = std::move(done.lesson);
    pages_ = std::move(done.pages);
    firstOfRun_ = -1;
    turnTo(std::min(firstShown_, pageCount() - 1));
}

void LessonPlayer::close() {
    rehearsal_.cancel();
    pages_.clear();
    isTurning_ = false;
    emit changed();
}

bool LessonPlayer::ownsRun() const {
    return isOpen() && session_ && (!generation_ || generation_ == session_->frame()->generation);
}

int LessonPlayer::lastQuestion() const {
    const bool endsWithAnswer = isOpen() && pages_.back().answer;
    return pageCount() - (endsWithAnswer ? 2 : 1);
}

bool LessonPlayer::answer(const QString& typed) {
    if (!isOpen() || !page().question ||
        pages_[static_cast<std::size_t>(page_) + 1].answer->mark(typed) == LessonMark::Unreadable)
        return false;
    turnTo(page_ + 1, typed.simplified());
    return true;
}

void LessonPlayer::turnTo(int page) {
    turnTo(page, std::nullopt);
}

void LessonPlayer::turnTo(int page, std::optional<QString> given) {
    if (page < 0 || page >= pageCount())
        return;
    givenAnswer_ = std::move(given);
    const auto at = [](int number) { return static_cast<std::size_t>(number); };
    page_ = page;
    int first = page;
    while (!lesson_.pages[at(first)].beginsRun)
        --first;
    // A console command has changed the run, so it is not the lesson's run any more.
    const FramePtr frame = session_ ? session_->frame() : nullptr;
    const bool canGoOn = frame && first == firstOfRun_ && reached_ >= first &&
                         generation_ == frame->generation && frame->furthest.inputs == 0 &&
                         session_->isLoaded();
    int from = first - 1;
    isTurning_ = false;
    if (canGoOn) {
        emit aboutToTurn();
        // The steps start from the previous page, so that the student sees the last step happen.
        from = std::clamp(page - 1, first, reached_);
        if (const Moment& moment = pages_[at(from)].chains.moment;
            !session_->isSettled() || frame->moment != moment) {
            session_->pause();
            session_->seek(moment);
        }
    } else {
        const SourceFile& model = rehearsed().model;
        emit modelRequested(QFileInfo(model.path).completeBaseName(), model.text,
                            model.path.startsWith(':') ? QString() : model.path);
        firstOfRun_ = first;
        reached_ = -1;
        generation_.reset();
    }
    goals_.clear();
    lastGoal_.reset();
    for (int number = from + 1; number <= page; ++number) {
        goals_.insert(goals_.end(), lesson_.pages[at(number)].goals.begin(),
                      lesson_.pages[at(number)].goals.end());
    }
    isTurning_ = session_ && session_->isLoaded();
    emit changed();
    proceed();
}

void LessonPlayer::proceed() {
    if (!isTurning_ || !session_ || !session_->isSettled())
        return;
    const Frame& frame = *session_->frame();
    if (generation_.value_or(frame.generation) != frame.generation) {
        isTurning_ = false;
        return;
    }
    generation_ = frame.generation;
    if (lastGoal_ && lastGoal_->type != Goal::Type::Step && frame.stop == Stop::Breakpoint)
        goals_.push_front(*lastGoal_);
    if (goals_.empty()) {
        isTurning_ = false;
        reached_ = frame.moment == rehearsed().chains.moment ? std::max(reached_, page_) : -1;
        emit arrived();
        return;
    }
    lastGoal_ = goals_.front();
    goals_.pop_front();
    if (lastGoal_->type == Goal::Type::Step)
        session_->step(lastGoal_->size);
    else
        session_->go(*lastGoal_);
}

} // namespace gpss::ui
