#include "ui/editor/inline_bar.h"

#include "ui/kit/retranslation.h"

#include <QKeyEvent>
#include <QToolButton>

namespace gpss::ui {

InlineBar::InlineBar(QWidget* text, QWidget* parent) : QWidget(parent), text_(text), close_(addButton()) {
    close_->setText("✕");
    close_->setFocusPolicy(Qt::NoFocus);
    connect(close_, &QToolButton::clicked, this, &InlineBar::dismiss);
    keepTranslated(this, [this] {
        close_->setAccessibleName(tr("Close"));
        close_->setToolTip(tr("Close"));
    });
    hide();
}

void InlineBar::dismiss() {
    text_->setFocus();
    hide();
}

QToolButton* InlineBar::addButton() {
    auto* button = new QToolButton(this);
    button->setAutoRaise(true);
    return button;
}

bool InlineBar::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (isKey && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        if (event->type() == QEvent::KeyPress)
            dismiss();
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

} // namespace gpss::ui
