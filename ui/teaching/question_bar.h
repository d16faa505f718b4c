#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace gpss::ui {

class AnswerMark;
class LessonPlayer;

/// Takes the answer to a lesson's question, and on the page after it shows the mark.
class QuestionBar : public QWidget {
    Q_OBJECT

public:
    explicit QuestionBar(LessonPlayer* player, QWidget* parent = nullptr);

    /// Follows the player's page. Returns whether that has a question or an answer for the bar to show.
    bool showPage();
    /// Whether it waits for an answer, and so needs the keyboard.
    [[nodiscard]] bool isAsking() const;

private:
    void submit();

    LessonPlayer* player_;
    QLabel* prompt_;
    QLineEdit* field_;
    AnswerMark* mark_;
    QLabel* verdict_;
};

} // namespace gpss::ui
