#include "ui/chains/watch_panel.h"

#include "engine/source/message_text.h"
#include "ui/chains/look.h"
#include "ui/chains/node_tree.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/table_export.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace gpss::ui {

struct WatchPanel::Parts {
    Session* session = nullptr;
    QLineEdit* line = nullptr;
    QAction* remove = nullptr;
    NodeTree* tree = nullptr;

    static QString valueText(const Frame& frame, const QString& expression) {
        const auto watch =
            std::ranges::find(frame.watches, expression.toStdString(), &WatchValue::expression);
        if (watch == frame.watches.end())
            return "–";
        if (const auto* cause = std::get_if<Message>(&watch->value))
            return tr("no value: %1").arg(causeOf(*cause));
        return datumText(std::get<Datum>(watch->value));
    }

    void show() const {
        line->setAccessibleName(tr("Expression to watch"));
        line->setPlaceholderText(tr("An expression, such as Q$Line"));
        remove->setText(tr("Remove"));
        tree->setAccessibleName(tr("Watched expressions"));
        tree->setHeaderLabels({tr("Expression"), tr("Value")});
        tree->setPlaceholder(tr("Type an expression above and press Enter. Watching never changes the run."));
        std::vector<TreeNode> nodes = describe(*session->frame());
        if (const Frame* before = frameToCompare(*session)) {
            markChanges(nodes, describe(*before));
            // A watch that has only just been added has nothing to be compared with.
            for (TreeNode& node : nodes) {
                node.hasChanged = node.hasChanged && std::ranges::count(before->watches, node.subject->name,
                                                                        &WatchValue::expression) != 0;
            }
        }
        tree->setNodes(nodes);
        remove->setEnabled(!session->watches().isEmpty());
    }

    /// The watches come first. The variables of the statement at which the run has stopped follow.
    [[nodiscard]] std::vector<TreeNode> describe(const Frame& frame) const {
        std::vector<TreeNode> nodes;
        for (const QString& expression : session->watches()) {
            nodes.push_back(
                {.cells = {expression, valueText(frame, expression)},
                 .subject = Subject{.type = Subject::Type::Expression, .name = expression.toStdString()}});
        }
        if (!frame.nextStatement)
            return nodes;
        const auto addGroup = [&](const QString& title, const std::vector<NamedValue>& values) {
            TreeNode& group = nodes.emplace_back(TreeNode{.cells = {title}, .isHeading = true});
            std::ranges::transform(values, std::back_inserter(group.children), nodeOf);
        };
        for (const ProcedureCall& call : frame.calls) {
            addGroup(tr("Temporaries of %1").arg(QString::fromStdString(call.name)), call.temporaries);
            // Procedures may give their temporaries the same names, and an expression sees only the
            // innermost.
            for (TreeNode& temporary : nodes.back().children) {
                if (&call != &frame.calls.front())
                    temporary.subject.reset();
            }
        }
        if (frame.dialect == Dialect::H && !frame.namedValues.empty())
            addGroup(tr("Ampervariables"), frame.namedValues);
        return nodes;
    }

    void add() const {
        session->addWatch(line->text());
        line->clear();
    }

    /// Removes the last watch if none is chosen.
    void removeCurrent() const {
        QStringList watches = session->watches();
        const int row = tree->indexOfTopLevelItem(tree->currentItem());
        if (tree->currentItem() != nullptr && (row < 0 || row >= watches.size()))
            return;
        watches.removeAt(row >= 0 ? row : watches.size() - 1);
        session->setWatches(watches);
    }
};

WatchPanel::WatchPanel(Session* session, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(Parts{session, new QLineEdit(this), new QAction(this),
                                                            new NodeTree(session, this)})) {
    Parts& parts = *parts_;
    parts.remove->setShortcut(QKeySequence::Delete);
    parts.remove->setShortcutContext(Qt::WidgetShortcut);
    parts.tree->addAction(parts.remove);
    offerTable(parts.tree, [session] { return QStringList{session->remark()}; });
    parts.tree->setRootIsDecorated(false);
    auto* button = new QToolButton(this);
    button->setDefaultAction(parts.remove);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 4, 4, 4);
    top->setSpacing(6);
    top->addWidget(parts.line);
    top->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(parts.tree);
    setFocusProxy(parts.line);
    keepTranslated(this, [this] { parts_->show(); });

    connect(parts.line, &QLineEdit::returnPressed, this, [this] { parts_->add(); });
    connect(parts.remove, &QAction::triggered, this, [this] { parts_->removeCurrent(); });
    connect(parts.tree, &QTreeWidget::activated, this, [this] {
        parts_->line->setText(parts_->tree->currentItem()->text(0));
        parts_->line->setFocus();
    });
    connect(session, &Session::watchesChanged, this, [this] { parts_->show(); });
    showFrames(this, session, [this] { parts_->show(); });
}

WatchPanel::~WatchPanel() = default;

} // namespace gpss::ui
