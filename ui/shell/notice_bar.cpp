#include "ui/shell/notice_bar.h"

#include "ui/kit/icons.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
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
    const QColor amber(0xf0b429);
    QPainter painter(this);
    painter.fillRect(rect(), mixed(palette().color(QPalette::Base), amber, 0.18F));
    painter.fillRect(0, 0, 3, height(), amber);
    painter.fillRect(0, height() - 1, width(), 1, palette().mid());
}

} // namespace gpss::ui
