#include "ui/shell/card_list.h"

#include "ui/kit/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gpss::ui {
namespace {

constexpr int kCardPadding = 11;
constexpr int kRemarkLines = 3;

class CardPainter : public QStyledItemDelegate {
public:
    CardPainter(CardList::Look look, CardList* list) : QStyledItemDelegate(list), look_(look), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return look_ == CardList::Look::Cards ? list_->gridSize()
                                              : QSize(1, 2 * option.fontMetrics.height() + 12);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool isCard = look_ == CardList::Look::Cards;
        const QPalette& palette = option.palette;
        const QColor accent = palette.color(QPalette::Highlight);
        QColor fill = palette.color(isCard ? QPalette::AlternateBase : QPalette::Window);
        if (option.state.testFlag(QStyle::State_MouseOver))
            fill = mixed(fill, accent, 0.1F);
        const QColor outline = isCard ? palette.color(QPalette::Mid) : fill;
        const int gap = isCard ? CardList::kGap : 0;
        const QRect card = option.rect.adjusted(gap, gap, -gap, -gap);

        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(fill);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? accent : outline);
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

        const int padding = isCard ? kCardPadding : 5;
        QRect area = card.adjusted(padding, padding, -padding, 0);
        QFont bold = option.font;
        bold.setBold(isCard);
        painter->setFont(bold);
        painter->setPen(palette.color(isCard ? QPalette::Text : QPalette::Link));
        painter->drawText(
            area, Qt::TextSingleLine,
            QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideRight, area.width()));

        area.setTop(area.top() + option.fontMetrics.height() + (isCard ? 5 : 1));
        const QString remark = index.data(Qt::AccessibleDescriptionRole).toString();
        painter->setFont(option.font);
        painter->setPen(palette.color(QPalette::PlaceholderText));
        painter->drawText(area, Qt::TextWordWrap,
                          isCard ? remark
                                 : option.fontMetrics.elidedText(remark, Qt::ElideLeft, area.width()));
        painter->restore();
    }

private:
    CardList::Look look_;
    const CardList* list_;
};

} // namespace

CardList::CardList(Look look, QWidget* parent) : QListWidget(parent), look_(look) {
    setItemDelegate(new CardPainter(look, this));
    setFrameShape(NoFrame);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    if (look == Look::Cards) {
        setFlow(LeftToRight);
        setWrapping(true);
        setResizeMode(Adjust);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    } else {
        viewport()->setBackgroundRole(QPalette::Window);
    }
    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { emit chosen(item->data(Qt::UserRole).toString()); });
}

void CardList::addCard(const QString& title, const QString& remark, const QString& key) {
    auto* item = new QListWidgetItem(title, this);
    item->setData(Qt::AccessibleDescriptionRole, remark);
    item->setData(Qt::UserRole, key);
}

void CardList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (currentItem() != nullptr && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        emit chosen(currentItem()->data(Qt::UserRole).toString());
    else
        QListWidget::keyPressEvent(event);
}

void CardList::resizeEvent(QResizeEvent* event) {
    if (look_ == Look::Cards) {
        const int room = viewport()->width() - verticalScrollBar()->sizeHint().width();
        const int columns = std::max(1, room / (fontMetrics().averageCharWidth() * 38));
        const int text = (1 + kRemarkLines) * fontMetrics().height();
        setGridSize({room / columns, text + 2 * (kCardPadding + kGap) + 3});
    }
    QListWidget::resizeEvent(event);
}

} // namespace gpss::ui
