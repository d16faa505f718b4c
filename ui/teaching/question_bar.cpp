#include "ui/teaching/question_bar.h"

#include "ui/kit/plain_label.h"
#include "ui/kit/run_colours.h"
#include "ui/teaching/answer_mark.h"
#include "ui/teaching/lesson_player.h"

#include <QGridLayout>
#include <QLineEdit>

namespace gpss::ui {

QuestionBar::QuestionBar(LessonPlayer* player, QWidget* parent)
    : QWidget(parent), player_(player), prompt_(new QLabel), field_(new QLineEdit), mark_(new AnswerMark),
      verdict_(plainLabel()) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(prompt_, 0, 0, 1, 2);
    layout->addWidget(field_, 0, 2);
    layout->addWidget(mark_, 1, 0);
    layout->addWidget(verdict_, 1, 1, 1, 2);
    layout->setColumnStretch(2, 1);
    field_->setObjectName("answer");
    verdict_->setObjectName("verdict");
    verdict_->setMargin(4);
    verdict_->setAutoFillBackground(true);
    setFocusProxy(field_);
    connect(field_, &QLineEdit::returnPressed, this, &QuestionBar::submit);
}

bool QuestionBar::isAsking() const {
    return player_->isOpen() && player_->page().question;
}

bool QuestionBar::showPage() {
    prompt_->setText(tr("Your answer:"));
    field_->setAccessibleName(tr("Your answer:"));
    field_->setPlaceholderText(tr("Type it and press Enter"));
    field_->clear();
    mark_->hide();
    prompt_->setVisible(isAsking());
    field_->setVisible(isAsking());
    const bool hasAnswer = player_->isOpen() && player_->rehearsed().answer;
    verdict_->setVisible(hasAnswer);
    if (!hasAnswer)
        return isAsking();

    const LessonAnswer& answer = *player_->rehearsed().answer;
    const std::optional<QString>& given = player_->givenAnswer();
    Tint tint = Tint::Active;
    if (!given) {
        verdict_->setText(tr("The run gives %1.").arg(answer.value));
    } else if (answer.mark(*given) == LessonMark::Right) {
        verdict_->setText(tr("Right: the run gives %1.").arg(answer.value));
        tint = Tint::Changed;
    } else {
        verdict_->setText(tr("You answered %1, but the run gives %2.").arg(*given, answer.value));
        tint = Tint::Error;
    }
    if (given)
        mark_->setRight(tint != Tint::Error);
    QPalette colours;
    colours.setColor(QPalette::Window, backgroundOf(tint, palette()));
    verdict_->setPalette(colours);
    return true;
}

void QuestionBar::submit() {
    if (player_->answer(field_->text()))
        return;
    verdict_->setPalette({});
    verdict_->setText(field_->text().trimmed().isEmpty() ? tr("Type an answer, or press PageDown to see it.")
                                                         : tr("The answer is a number, such as 12 or 3.5."));
    verdict_->show();
    field_->selectAll();
}

} // namespace gpss::ui
