#pragma once

#include "engine/course/rehearsal.h"
#include "ui/kit/latest_job.h"
#include "ui/session/session.h"

#include <QObject>
#include <QPointer>

#include <deque>

namespace gpss::ui {

/// Keeps a session at the open page of a lesson, wherever the student has stepped it meanwhile.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    /// `session` may be null, and may be deleted at any time.
    explicit LessonPlayer(Session* session, QObject* parent = nullptr);

    /// For a receiver of `modelRequested`: the session that it has loaded the model in.
    void setSession(Session* session);

    /// Throws LessonError if the lesson cannot be read. It is then rehearsed off the window's thread, and
    /// either `changed` or `failed` follows.
    void open(const QString& path, int page = 0);
    void close();
    [[nodiscard]] bool isOpen() const { return !pages_.empty(); }

    /// Pages count from 0. One that does not exist is ignored.
    void turnTo(int page);
    [[nodiscard]] int pageNumber() const { return page_; }
    [[nodiscard]] int pageCount() const { return static_cast<int>(pages_.size()); }
    /// The page of the last question, or else the last page.
    [[nodiscard]] int lastQuestion() const;
    /// Answers the page's question, and turns to the page that marks it. If the text is no answer at all, it
    /// returns false and stays.
    bool answer(const QString& typed);
    /// What `answer` was given, if that is how the present page was reached.
    [[nodiscard]] const std::optional<QString>& givenAnswer() const { return givenAnswer_; }

    /// Whether the session has yet to reach the page.
    [[nodiscard]] bool isTurning() const { return isTurning_ || rehearsal_.isPending(); }
    /// Whether the session's run is the one that the lesson began.
    [[nodiscard]] bool ownsRun() const;

    // These need an open lesson.
    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] const LessonPage& page() const { return lesson_.pages.at(static_cast<std::size_t>(page_)); }
    [[nodiscard]] const RehearsedPage& rehearsed() const {
        return pages_.at(static_cast<std::size_t>(page_));
    }

signals:
    /// As `LessonPanel::modelRequested`.
    void modelRequested(const QString& title, const QString& text, const QString& path);
    /// A page is about to be turned in the run that is there already.
    void aboutToTurn();
    /// Another page or lesson is open, or none.
    void changed();
    /// The session has reached the open page.
    void arrived();
    /// A model of the lesson cannot be run, and no lesson is open.
    void failed(const QString& problem);

private:
    QPointer<Session> session_;
    Lesson lesson_;
    std::vector<RehearsedPage> pages_;
    int page_ = 0;
    std::optional<QString> givenAnswer_;

    int firstOfRun_ = -1; ///< the page that began the session's run
    int reached_ = -1;    ///< the last page of that run that the session has been to
    std::optional<std::uint64_t> generation_;
    std::deque<Goal> goals_;
    std::optional<Goal> lastGoal_;
    bool isTurning_ = false;
    int firstShown_ = 0; ///< the page at which the lesson in rehearsal will open
    LatestJob<RehearsedLesson> rehearsal_{[this](RehearsedLesson done) { begin(std::move(done)); }};

    void begin(RehearsedLesson done);
    void turnTo(int page, std::optional<QString> given);
    void proceed();
};

} // namespace gpss::ui
