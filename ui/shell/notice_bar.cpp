#include "ui/shell/notice_bar.h"

#include "ui/kit/icons.h"
#include "ui/kit/remark_label.h"
#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace gpss::ui {

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent), label_(new QLabel), buttons_(new QHBoxLayout) {
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(themedIcon("close"));
    dismiss->setAutoRaise(true);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    buttons_->addStretch();
    auto* column = new QVBoxLayout;
    column->addWidget(label_);
    column->addLayout(buttons_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 4, 6);
    row->addLayout(column, 1);
    row->addWidget(dismiss, 0, Qt::AlignTop);
    keepTranslated(this, [dismiss] {
        dismiss->setText(tr("Hide this notice"));
        dismiss->setToolTip(dismiss->text());
    });
    hide();
}

void NoticeBar::setText(const QString& text) {
    label_->setText(text);
    setAccessibleName(text);
}

QString NoticeBar::text() const {
    return label_->text();
}

QPushButton* NoticeBar::addButton() {
    auto* button = new QPushButton;
    buttons_->insertWidget(buttons_->count() - 1, button);
    return button;
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    paintAmberStrip(this);
}

} // namespace gpss::ui
