#include "ui/editor/prompt_bar.h"

#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace gpss::ui {

PromptBar::PromptBar(QWidget* text, QWidget* parent)
    : InlineBar(text, parent), question_(new QLabel(this)), answer_(new QLineEdit(this)),
      accept_(addButton()), objection_(new QLabel(this)) {
    question_->setTextFormat(Qt::PlainText);
    objection_->setTextFormat(Qt::PlainText);
    objection_->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->addWidget(question_);
    row->addWidget(answer_, 1);
    row->addWidget(accept_);
    row->addWidget(closeButton());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->addLayout(row);
    layout->addWidget(objection_);
    connect(answer_, &QLineEdit::returnPressed, this, &PromptBar::submit);
    connect(answer_, &QLineEdit::textEdited, objection_, &QWidget::hide);
    connect(accept_, &QToolButton::clicked, this, &PromptBar::submit);
    keepTranslated(this, [this] { accept_->setText(tr("OK")); });
}

void PromptBar::ask(const QString& question, const QString& proposal, Handler handler) {
    handler_ = std::move(handler);
    question_->setText(question);
    objection_->hide();
    answer_->setAccessibleName(question);
    answer_->setText(proposal);
    answer_->selectAll();
    show();
    answer_->setFocus();
}

void PromptBar::submit() {
    // The handler may move the focus on, so the bar gives it up first.
    dismiss();
    const QString objection = handler_(answer_->text().trimmed());
    if (objection.isEmpty())
        return;
    objection_->setText(objection);
    objection_->show();
    show();
    answer_->setFocus();
}

} // namespace gpss::ui
