#include "ui/chains/breakpoint_panel.h"

#include "engine/source/message_text.h"
#include "ui/chains/breakpoint_dialog.h"
#include "ui/chains/look.h"
#include "ui/chains/node_tree.h"
#include "ui/kit/retranslation.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include <array>

namespace gpss::ui {
namespace {

constexpr std::array kAddedTypes{Breakpoint::Type::Condition, Breakpoint::Type::Block,
                                 Breakpoint::Type::Transaction, Breakpoint::Type::Tie};

} // namespace

struct BreakpointPanel::Parts {
    Session* session = nullptr;
    QComboBox* type = nullptr;
    QLineEdit* line = nullptr;
    QToolButton* addButton = nullptr;
    QAction* remove = nullptr;
    QLabel* complaint = nullptr;
    NodeTree* tree = nullptr;

    [[nodiscard]] Breakpoint::Type chosenType() const { return kAddedTypes[type->currentIndex()]; }

    static QString describe(const Breakpoint& breakpoint, const Frame& frame) {
        QString text = describeHit(breakpoint, frame);
        if (breakpoint.type != Breakpoint::Type::Condition && !breakpoint.condition.empty())
            text = tr("%1, if %2").arg(text, QString::fromStdString(breakpoint.condition));
        return breakpoint.hitCount > 1
                   ? tr("%1, from hit %2 on").arg(text, QString::number(breakpoint.hitCount))
                   : text;
    }

    static QString describeHit(const Breakpoint& breakpoint, const Frame& frame) {
        const auto block = static_cast<int>(breakpoint.number);
        switch (breakpoint.type) {
        case Breakpoint::Type::Block:
            return tr("block %1 is entered")
                .arg(frame.block(block) != nullptr ? blockText(frame, block) : QString::number(block));
        case Breakpoint::Type::Line: return tr("line %1 is reached").arg(breakpoint.number);
        case Breakpoint::Type::Transaction: return tr("transaction %1 enters a block").arg(breakpoint.number);
        case Breakpoint::Type::Condition:
            return tr("%1 becomes true").arg(QString::fromStdString(breakpoint.condition));
        case Breakpoint::Type::Tie: break;
        }
        return tr("there is a time tie");
    }

    void showForm() const {
        const QStringList names{tr("Condition"), tr("Block"), tr("Transaction"), tr("Time tie")};
        const QStringList examples{"Q$Line > 5", tr("Number or label"), tr("Number"), {}};
        for (int index = 0; index < names.size(); ++index)
            type->setItemText(index, names[index]);
        type->setAccessibleName(tr("Type of the new breakpoint"));
        line->setAccessibleName(type->currentText());
        line->setPlaceholderText(examples[type->currentIndex()]);
        line->setEnabled(chosenType() != Breakpoint::Type::Tie);
        addButton->setText(tr("Add"));
        remove->setText(tr("Remove"));
        complaint->hide();
        tree->setAccessibleName(tr("Breakpoints"));
        tree->setHeaderLabels({tr("Stop when"), tr("Problem")});
        tree->setPlaceholder(tr("Add a breakpoint above, or press F9 on a line of the model."));
    }

    void showList() const {
        const Frame& frame = *session->frame();
        const std::vector<Breakpoint>& breakpoints = session->breakpoints();
        std::vector<TreeNode> nodes;
        for (const Breakpoint& breakpoint : breakpoints) {
            const bool isKnown = frame.breakpointProblems.size() == breakpoints.size();
            const auto problem = isKnown ? frame.breakpointProblems[nodes.size()] : std::nullopt;
            nodes.push_back({{describe(breakpoint, frame), problem ? causeOf(*problem) : QString()}});
        }
        const QSignalBlocker blocker(tree);
        tree->setNodes(nodes);
        for (int row = 0; row < tree->topLevelItemCount(); ++row)
            tree->topLevelItem(row)->setCheckState(0,
                                                   breakpoints[row].isEnabled ? Qt::Checked : Qt::Unchecked);
        remove->setEnabled(!nodes.empty());
    }

    [[nodiscard]] std::int64_t numberIn(const QString& text) const {
        const std::vector<BlockRow>& blocks = session->frame()->blocks;
        const auto labelled = std::ranges::find_if(blocks, [&](const BlockRow& block) {
            return !text.isEmpty() &&
                   text.compare(QString::fromStdString(block.label), Qt::CaseInsensitive) == 0;
        });
        if (chosenType() == Breakpoint::Type::Block && labelled != blocks.end())
            return labelled - blocks.begin() + 1;
        return chosenType() == Breakpoint::Type::Block ? text.toInt() : text.toLongLong();
    }

    void add() const {
        const QString text = line->text().trimmed();
        Breakpoint added{chosenType()};
        complaint->clear();
        if (added.type == Breakpoint::Type::Condition) {
            added.condition = text.toStdString();
            if (text.isEmpty())
                complaint->setText(tr("Type a condition first."));
        } else if (added.type != Breakpoint::Type::Tie) {
            added.number = numberIn(text);
            if (added.number <= 0) {
                complaint->setText(added.type == Breakpoint::Type::Block
                                       ? tr("Type a block's number, or a label of the model that is running.")
                                       : tr("Type the number of a transaction."));
            }
        }
        complaint->setHidden(complaint->text().isEmpty());
        if (!complaint->isHidden())
            return;
        line->clear();
        std::vector<Breakpoint> all = session->breakpoints();
        if (std::ranges::find(all, added) == all.end())
            all.push_back(added);
        session->setBreakpoints(std::move(all));
    }

    /// Removes the last breakpoint if none is chosen.
    void removeCurrent() const {
        std::vector<Breakpoint> all = session->breakpoints();
        const int row = tree->currentIndex().row();
        all.erase(row >= 0 ? all.begin() + row : all.end() - 1);
        session->setBreakpoints(std::move(all));
    }

    void readCheck(const QTreeWidgetItem* item) const {
        std::vector<Breakpoint> all = session->breakpoints();
        all[tree->indexFromItem(item).row()].isEnabled = item->checkState(0) == Qt::Checked;
        session->setBreakpoints(std::move(all));
    }
};

BreakpointPanel::BreakpointPanel(Session* session, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(Parts{session, new QComboBox(this), new QLineEdit(this),
                                                            new QToolButton(this), new QAction(this),
                                                            new QLabel(this), new NodeTree(session, this)})) {
    Parts& parts = *parts_;
    parts.type->addItems(QStringList(kAddedTypes.size(), QString()));
    parts.type->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    parts.remove->setShortcut(QKeySequence::Delete);
    parts.remove->setShortcutContext(Qt::WidgetShortcut);
    parts.tree->addAction(parts.remove);
    parts.tree->setRootIsDecorated(false);
    parts.complaint->setWordWrap(true);
    parts.complaint->setMargin(4);
    auto* removeButton = new QToolButton(this);
    removeButton->setDefaultAction(parts.remove);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 4, 4, 4);
    top->setSpacing(6);
    top->addWidget(parts.type);
    top->addWidget(parts.line, 1);
    top->addWidget(parts.addButton);
    top->addWidget(removeButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(parts.complaint);
    layout->addWidget(parts.tree, 1);
    setFocusProxy(parts.type);
    setTabOrder(parts.addButton, removeButton);
    keepTranslated(this, [this] {
        parts_->showForm();
        parts_->showList();
    });

    connect(parts.type, &QComboBox::currentIndexChanged, this, [this] { parts_->showForm(); });
    connect(parts.line, &QLineEdit::returnPressed, this, [this] { parts_->add(); });
    connect(parts.addButton, &QToolButton::clicked, this, [this] { parts_->add(); });
    connect(parts.remove, &QAction::triggered, this, [this] { parts_->removeCurrent(); });
    connect(parts.tree, &QTreeWidget::itemChanged, this,
            [this](const QTreeWidgetItem* item) { parts_->readCheck(item); });
    connect(parts.tree, &QTreeWidget::activated, this, [this, session](const QModelIndex& index) {
        editBreakpoint(session, session->breakpoints()[index.row()], this);
    });
    connect(session, &Session::breakpointsChanged, this, [this] { parts_->showList(); });
    showFrames(this, session, [this] { parts_->showList(); });
}

BreakpointPanel::~BreakpointPanel() = default;

} // namespace gpss::ui
