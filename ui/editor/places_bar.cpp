#include "ui/editor/places_bar.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

namespace gpss::ui {

PlacesBar::PlacesBar(QWidget* text, QWidget* parent)
    : InlineBar(text, parent), title_(new QLabel(this)), list_(new QListWidget(this)) {
    title_->setTextFormat(Qt::PlainText);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 2, 4, 4);
    layout->setSpacing(2);
    layout->addWidget(title_, 0, 0);
    layout->addWidget(closeButton(), 0, 1);
    layout->addWidget(list_, 1, 0, 1, 2);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            emit chosen(entries_[row].span, false);
    });
    connect(list_, &QListWidget::activated, this, [this](const QModelIndex& index) {
        dismiss();
        emit chosen(entries_[index.row()].span, true);
    });
}

void PlacesBar::list(const QString& title, std::vector<Entry> entries, int current) {
    constexpr int kRowsInView = 9;
    list_->clear();
    entries_ = std::move(entries);
    title_->setText(title);
    list_->setAccessibleName(title_->text());
    list_->setFont(parentWidget()->focusProxy()->font());
    for (const Entry& entry : entries_)
        list_->addItem(entry.text);
    list_->setFixedHeight(list_->sizeHintForRow(0) * std::min(list_->count(), kRowsInView) +
                          2 * list_->frameWidth());
    list_->setCurrentRow(current);
    show();
    list_->setFocus();
}

} // namespace gpss::ui
