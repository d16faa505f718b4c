#include "ui/chains/sentence_list.h"

#include "engine/debug/sentences.h"
#include "ui/chains/cycle_picture.h"
#include "ui/kit/fonts.h"
#include "ui/kit/run_colours.h"

#include <QPainter>
#include <QStringListModel>
#include <QStyledItemDelegate>
#include <QTextLayout>

#include <cmath>

namespace gpss::ui {
namespace {

constexpr int kLinePadding = 1;
constexpr int kListMargin = 3;

/// A line's text, wrapped beside its bullet.
class WrappedLine {
public:
    WrappedLine(QString text, const QFont& font, int lineWidth)
        : indent(QFontMetricsF(font).height()), width(std::max(lineWidth - indent - kListMargin, indent)),
          // A sum is not broken across lines.
          layout(text.replace(" + ", "\u00a0+\u00a0")
                     .replace(" = ", "\u00a0=\u00a0")
                     .replace(" ≈ ", "\u00a0≈\u00a0"),
                 font),
          height(wrapLayout(layout, width)) {}

    double indent;
    double width;
    QTextLayout layout;
    double height;
};

} // namespace

class SentenceList::Painter : public QStyledItemDelegate {
public:
    explicit Painter(SentenceList* list) : QStyledItemDelegate(list), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& index) const override {
        const int width = list_->viewport()->width();
        return {width, list_->heightOfLine(index.row(), width)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QPalette& palette = option.palette;
        const QColor accent = foregroundOf(Tint::Active, palette);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, QPalette().base());
        if (option.state.testFlag(QStyle::State_Selected) || option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(
                QPen(accent, 1, option.state.testFlag(QStyle::State_Selected) ? Qt::SolidLine : Qt::DotLine));
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        const WrappedLine line(index.data().toString(), list_->font(), list_->viewport()->width());
        painter->translate(option.rect.left() + line.indent, option.rect.top() + kLinePadding);
        painter->setPen(palette.color(QPalette::Text));
        line.layout.draw(painter, {});
        if (list_->sentences_.size() > 1) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(quietColour(palette));
            painter->drawEllipse(QPointF(-line.indent / 2, line.indent * 0.55), line.indent / 9,
                                 line.indent / 9);
        }
        painter->translate(0, line.height);
        CyclePicture(list_->sentences_.at(static_cast<std::size_t>(index.row())).cycle, list_->font(),
                     line.width)
            .paint(*painter, palette);
        painter->restore();
    }

private:
    SentenceList* list_;
};

SentenceList::SentenceList(QWidget* parent) : QListView(parent), texts_(new QStringListModel(this)) {
    setModel(texts_);
    setItemDelegate(new Painter(this));
    setEditTriggers(NoEditTriggers);
    setFrameShape(NoFrame);
    setLayoutMode(Batched);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTabKeyNavigation(false);
    connect(this, &QListView::clicked, this, &SentenceList::choose);
    connect(this, &QListView::activated, this, &SentenceList::choose);
}

bool SentenceList::setSentences(std::vector<Sentence> sentences) {
    QStringList texts;
    for (const Sentence& sentence : sentences)
        texts << sentenceText(sentence.message);
    sentences_ = std::move(sentences);
    return setLines(texts);
}

bool SentenceList::setNotice(const QString& text) {
    sentences_.assign(1, {});
    return setLines({text});
}

bool SentenceList::setLines(const QStringList& texts) {
    if (texts == texts_->stringList())
        return false;
    texts_->setStringList(texts);
    scrollToTop();
    return true;
}

int SentenceList::heightOfLine(int row, int width) const {
    const WrappedLine line(texts_->index(row).data().toString(), font(), width);
    const CyclePicture picture(sentences_.at(static_cast<std::size_t>(row)).cycle, font(), line.width);
    return static_cast<int>(std::ceil(line.height + picture.height())) + 2 * kLinePadding;
}

int SentenceList::heightOfLines(int width, int enough) const {
    int total = kListMargin;
    for (int row = 0; row < texts_->rowCount() && total <= enough; ++row)
        total += heightOfLine(row, width);
    return total;
}

void SentenceList::doItemsLayout() {
    // A scroll bar makes more lines wrap, so left to itself it would stay when the lines fit without it.
    setVerticalScrollBarPolicy(heightOfLines(width(), height()) <= height() ? Qt::ScrollBarAlwaysOff
                                                                            : Qt::ScrollBarAlwaysOn);
    QListView::doItemsLayout();
}

void SentenceList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    scheduleDelayedItemsLayout();
}

void SentenceList::choose(const QModelIndex& index) {
    emit chosen(Sentence(sentences_.at(static_cast<std::size_t>(index.row()))));
}

void SentenceList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    if (!selected.isEmpty())
        choose(selected.first().topLeft());
}

} // namespace gpss::ui
