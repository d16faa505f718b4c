#include "ui/chains/node_tree.h"

#include "ui/chains/look.h"
#include "ui/kit/fonts.h"
#include "ui/kit/run_colours.h"

#include <QApplication>
#include <QHeaderView>
#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>
#include <QToolTip>

#include <map>

namespace gpss::ui {
namespace {

constexpr int kNodeTransactionRole = Qt::UserRole;
constexpr int kNodeBlockRole = Qt::UserRole + 1;

struct NodeItem : QTreeWidgetItem {
    std::optional<Subject> subject;
};

const std::optional<Subject>& subjectOf(const QTreeWidgetItem* item) {
    return static_cast<const NodeItem*>(item)->subject;
}

using SubjectKey = std::tuple<Subject::Type, Kind, std::int64_t, std::string, std::int64_t, std::int64_t>;

SubjectKey keyOf(const Subject& subject) {
    return {subject.type, subject.entity.kind, subject.entity.number,
            subject.name, subject.transaction, subject.offset};
}

void collectValues(const std::vector<TreeNode>& nodes, std::map<SubjectKey, QString>& values) {
    for (const TreeNode& node : nodes) {
        if (node.subject)
            values.try_emplace(keyOf(*node.subject), node.cells.value(1));
        collectValues(node.children, values);
    }
}

void markDifferences(std::vector<TreeNode>& nodes, const std::map<SubjectKey, QString>& values) {
    for (TreeNode& node : nodes) {
        if (node.subject) {
            const auto before = values.find(keyOf(*node.subject));
            node.hasChanged = before == values.end() || before->second != node.cells.value(1);
        }
        markDifferences(node.children, values);
    }
}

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

void markChanges(std::vector<TreeNode>& nodes, const std::vector<TreeNode>& before) {
    std::map<SubjectKey, QString> values;
    collectValues(before, values);
    markDifferences(nodes, values);
}

TreeNode nodeOf(const NamedValue& named) {
    return {.cells = {QString::fromStdString(named.name), datumText(named.value)},
            .subject = Subject{.type = Subject::Type::Expression, .name = named.name}};
}

bool askWhoChanged(Session* session) {
    const auto* tree = qobject_cast<const NodeTree*>(QApplication::focusWidget());
    std::optional<Subject> subject = tree != nullptr ? tree->currentSubject() : std::nullopt;
    if (!subject)
        subject = session->lastSubject();
    if (subject)
        session->goToChange(*subject);
    return subject.has_value();
}

NodeTree::NodeTree(Session* session, QWidget* parent) : QTreeWidget(parent), session_(session) {
    setItemDelegate(new RoomyDelegate(this));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setSectionsMovable(false);
    header()->setResizeContentsPrecision(0);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this, &NodeTree::showMenu);
    connect(this, &QTreeWidget::itemActivated, session, [session](const QTreeWidgetItem* item) {
        const std::int64_t transaction = item->data(0, kNodeTransactionRole).toLongLong();
        if (const int block = item->data(0, kNodeBlockRole).toInt(); block != 0)
            session->selectBlock(block);
        if (transaction != 0)
            session->selectTransaction(transaction);
    });
}

void NodeTree::setNodes(const std::vector<TreeNode>& nodes) {
    const std::optional<Subject> chosen = currentSubject();
    fill(invisibleRootItem(), nodes);
    if (chosen && chosen != currentSubject())
        chooseRowOf(*chosen);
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
        // A node with children keeps its item, and so stays open or closed; a leaf may reuse any item.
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
            item = new NodeItem;
            parent->insertChild(row, item);
        }
        for (int column = 0; column < columnCount(); ++column)
            item->setText(column, node.cells.value(column));
        item->setData(0, kNodeTransactionRole, static_cast<qlonglong>(node.transaction));
        item->setData(0, kNodeBlockRole, node.block);
        item->setData(0, Qt::FontRole, node.isHeading ? QVariant(boldFont({})) : QVariant());
        static_cast<NodeItem*>(item)->subject = node.subject;
        item->setData(1, Qt::FontRole, node.hasChanged ? QVariant(boldFont({})) : QVariant());
        item->setData(1, Qt::BackgroundRole,
                      node.hasChanged ? QVariant(QBrush(backgroundOf(Tint::Changed, palette())))
                                      : QVariant());
        item->setData(1, Qt::AccessibleDescriptionRole,
                      node.hasChanged ? QVariant(tr("changed")) : QVariant());
        const bool wasLeaf = item->childCount() == 0;
        fill(item, node.children);
        if (wasLeaf && !node.children.empty())
            item->setExpanded(!node.startsClosed);
        ++row;
    }
    while (parent->childCount() > row)
        delete parent->child(parent->childCount() - 1);
}

std::optional<Subject> NodeTree::currentSubject() const {
    return currentItem() != nullptr ? subjectOf(currentItem()) : std::nullopt;
}

/// Rows come and go as the run moves, and the user's choice must not slip to another subject.
void NodeTree::chooseRowOf(const Subject& subject) {
    QTreeWidgetItemIterator item(this);
    while (*item != nullptr && subjectOf(*item) != subject)
        ++item;
    setCurrentItem(*item);
}

void NodeTree::showMenu(QPoint position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const std::optional<Subject> subject = currentSubject()) {
        connect(menu->addAction(tr("&Who Changed This?") + "\tCtrl+B"), &QAction::triggered, session_,
                [this, subject] { session_->goToChange(*subject); });
    }
    menu->addActions(actions());
    menu->popup(viewport()->mapToGlobal(position));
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
