#include "ui/chains/node_tree.h"

#include "ui/chains/look.h"
#include "ui/kit/run_colours.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>
#include <QToolTip>

namespace gpss::ui {
namespace {

constexpr int kNodeTransactionRole = Qt::UserRole;
constexpr int kNodeBlockRole = Qt::UserRole + 1;

class RoomyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, option.fontMetrics.height() + 5});
    }

    /// Shows the whole of a text that is cut short.
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override {
        const bool isCut = sizeHint(option, index).width() > option.rect.width();
        QToolTip::showText(event->globalPos(),
                           isCut ? Qt::convertFromPlainText(index.data().toString(), Qt::WhiteSpaceNormal)
                                 : QString(),
                           view);
        return true;
    }
};

} // namespace

NodeTree::NodeTree(Session* session, QWidget* parent) : QTreeWidget(parent) {
    setItemDelegate(new RoomyDelegate(this));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setSectionsMovable(false);
    header()->setResizeContentsPrecision(0);
    connect(this, &QTreeWidget::itemActivated, session, [session](const QTreeWidgetItem* item) {
        const std::int64_t transaction = item->data(0, kNodeTransactionRole).toLongLong();
        if (const int block = item->data(0, kNodeBlockRole).toInt(); block != 0)
            session->selectBlock(block);
        if (transaction != 0)
            session->selectTransaction(transaction);
    });
}

void NodeTree::setNodes(const std::vector<TreeNode>& nodes) {
    fill(invisibleRootItem(), nodes);
    executeDelayedItemsLayout();
    const int margin = fontMetrics().height();
    for (int column = 0; column + 1 < columnCount(); ++column) {
        const int wanted = std::max(sizeHintForColumn(column), header()->sectionSizeHint(column));
        if (wanted > columnWidth(column) || nodes.empty())
            setColumnWidth(column, wanted + margin);
    }
    viewport()->update();
}

void NodeTree::fill(QTreeWidgetItem* parent, const std::vector<TreeNode>& nodes) {
    int row = 0;
    for (const TreeNode& node : nodes) {
        // A node with children keeps its item, and so stays open or closed; a leaf takes any leaf's.
        QTreeWidgetItem* item = parent->child(row);
        const auto suits = [&](const QTreeWidgetItem* candidate) {
            return candidate->text(0) == node.cells.front() ||
                   (node.children.empty() && candidate->childCount() == 0);
        };
        if (item != nullptr && !suits(item) && parent->child(row + 1) != nullptr &&
            suits(parent->child(row + 1))) {
            delete item;
            item = parent->child(row);
        }
        if (item == nullptr || !suits(item)) {
            item = new QTreeWidgetItem;
            parent->insertChild(row, item);
        }
        for (int column = 0; column < columnCount(); ++column)
            item->setText(column, node.cells.value(column));
        item->setData(0, kNodeTransactionRole, static_cast<qlonglong>(node.transaction));
        item->setData(0, kNodeBlockRole, node.block);
        item->setData(0, Qt::FontRole, node.isHeading ? QVariant(boldFont({})) : QVariant());
        const bool wasLeaf = item->childCount() == 0;
        fill(item, node.children);
        if (wasLeaf && !node.children.empty())
            item->setExpanded(!node.startsClosed);
        ++row;
    }
    while (parent->childCount() > row)
        delete parent->child(parent->childCount() - 1);
}

void NodeTree::setPlaceholder(const QString& text) {
    placeholder_ = text;
    setAccessibleDescription(text);
    viewport()->update();
}

void NodeTree::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(quietColour(palette()));
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     placeholder_);
}

} // namespace gpss::ui
