#include "ui/chains/inspector_panel.h"

#include "ui/chains/look.h"
#include "ui/chains/node_tree.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/table_export.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace gpss::ui {
namespace {

constexpr std::size_t kMostVisitsListed = 200;

} // namespace

struct InspectorPanel::Parts {
    Session* session = nullptr;
    QLabel* caption = nullptr;
    QLineEdit* number = nullptr;
    QToolButton* follow = nullptr;
    NodeTree* tree = nullptr;

    static QString awaited(const Frame& frame, const TransactionDetails& details) {
        const TransactionRow& row = details.row;
        if (row.place == Place::Future)
            return tr("the clock to reach %1").arg(clockText(row.moveTime));
        if (row.place == Place::Match)
            return tr("its relatives");
        if (row.place == Place::User)
            return tr("an UNLINK from %1").arg(frame.nameOf(row.waitsFor));
        const bool waits =
            row.place != Place::Current || (row.isBlocked && frame.scheduler == Scheduler::Textbook);
        if (!waits)
            return tr("nothing: it is ready to move");
        if (row.waitsFor.kind != Kind::None)
            return entityText(frame, row.waitsFor);
        if (!details.preemptedAt.empty())
            return entityText(frame, details.preemptedAt.front());
        return tr("the condition of block %1").arg(blockText(frame, row.nextBlock));
    }

    static void addList(std::vector<TreeNode>& nodes, const QString& title, const Frame& frame,
                        const std::vector<EntityRef>& entities) {
        QStringList names;
        for (const EntityRef& entity : entities)
            names << entityText(frame, entity);
        if (!names.isEmpty())
            nodes.push_back({{title, names.join(", ")}});
    }

    static TreeNode describeParameters(const TransactionDetails& details) {
        TreeNode parameters{.cells = {tr("Parameters"), details.parameters.empty() ? tr("none") : QString()},
                            .isHeading = true};
        for (const ParameterRow& parameter : details.parameters) {
            const QString name = parameter.name.empty() ? QString("P%1").arg(parameter.number)
                                                        : QString::fromStdString(parameter.name);
            parameters.children.push_back({.cells = {name, datumText(parameter.value)},
                                           .subject = Subject{.type = Subject::Type::Parameter,
                                                              .entity = {Kind::Parameter, parameter.number},
                                                              .name = parameter.name,
                                                              .transaction = details.row.number}});
        }
        return parameters;
    }

    static std::vector<TreeNode> describe(const Frame& frame, const TransactionDetails& details) {
        const TransactionRow& row = details.row;
        std::vector<TreeNode> nodes{
            describeParameters(details),
            {{tr("Chain"), chainTitle(row.place)}},
            {{tr("Waits for"), awaited(frame, details)}},
            {{tr("Current block"), blockText(frame, row.currentBlock)}, {}, 0, row.currentBlock},
            {{tr("Next block"), blockText(frame, row.nextBlock)}, {}, 0, row.nextBlock},
            {.cells = {tr("Priority"), QString::number(row.priority)},
             .subject = Subject{.type = Subject::Type::Priority, .transaction = row.number}},
        };
        if (row.currentBlock != 0)
            nodes.push_back({{tr("Mark time"), clockText(row.markTime)}});
        addList(nodes, tr("Holds or is in"), frame, details.holds);
        addList(nodes, tr("Preempted at"), frame, details.preemptedAt);

        TreeNode family{.cells = {tr("Family"), tr("assembly set %1").arg(row.assemblySet)},
                        .isHeading = true};
        for (const std::int64_t relative : details.relatives)
            family.children.push_back({{tr("transaction %1").arg(relative)}, {}, relative});
        nodes.push_back(std::move(family));
        return nodes;
    }

    static TreeNode describe(const Frame& frame, const Path& path) {
        const bool isWhole = path.isWhole && path.visits.size() <= kMostVisitsListed;
        TreeNode node{.cells = {tr("Path"), isWhole ? QString() : tr("its latest part")}, .isHeading = true};
        for (const Visit& visit :
             std::span(path.visits).last(std::min(path.visits.size(), kMostVisitsListed))) {
            const QString block = blockText(frame, visit.block);
            node.children.push_back({{tr("at %1").arg(clockText(visit.clock)),
                                      visit.wasRefused ? tr("refused by %1").arg(block) : block},
                                     {},
                                     0,
                                     visit.block});
        }
        return node;
    }

    void show() const {
        caption->setText(tr("Transaction"));
        number->setAccessibleName(tr("Number of the transaction to inspect"));
        follow->setText(tr("Run until it moves"));
        tree->setAccessibleName(tr("The selected transaction"));
        tree->setPlaceholder(tr("Select a transaction on a chain, or type its number above."));

        const Frame& frame = *session->frame();
        const Inspection& inspection = frame.inspection;
        follow->setEnabled(inspection.details && frame.status == Status::Paused);
        std::vector<TreeNode> nodes;
        if (inspection.details)
            nodes = describe(frame, *inspection.details);
        else if (inspection.transaction != 0)
            nodes.push_back({{tr("Chain"), tr("none: it is not in the model now")}});
        if (const Frame* before = frameToCompare(*session);
            before != nullptr && before->inspection.details &&
            before->inspection.transaction == inspection.transaction)
            markChanges(nodes, describe(*before, *before->inspection.details));
        if (!inspection.path.visits.empty())
            nodes.push_back(describe(frame, inspection.path));
        tree->setNodes(nodes);
    }

    void showNumber(std::int64_t selected) const {
        if (number->text().toLongLong() != selected)
            number->setText(selected != 0 ? QString::number(selected) : QString());
    }
};

InspectorPanel::InspectorPanel(Session* session, QWidget* parent)
    : QWidget(parent),
      parts_(std::make_unique<Parts>(Parts{session, new QLabel(this), new QLineEdit(this),
                                           new QToolButton(this), new NodeTree(session, this)})) {
    Parts& parts = *parts_;
    parts.number->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), this));
    parts.number->setMaximumWidth(fontMetrics().averageCharWidth() * 14);
    parts.caption->setBuddy(parts.number);
    parts.tree->setColumnCount(2);
    parts.tree->setHeaderHidden(true);
    offerTable(parts.tree, [session] { return QStringList{session->remark()}; });
    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 4, 4, 4);
    top->setSpacing(6);
    top->addWidget(parts.caption);
    top->addWidget(parts.number);
    top->addWidget(parts.follow);
    top->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(parts.tree);
    setFocusProxy(parts.number);
    parts.showNumber(session->selectedTransaction());
    keepTranslated(this, [this] { parts_->show(); });

    connect(parts.number, &QLineEdit::textEdited, session,
            [session](const QString& text) { session->selectTransaction(text.toLongLong()); });
    connect(parts.follow, &QToolButton::clicked, session,
            [session] { session->go(Goal::untilMoves(session->selectedTransaction())); });
    connect(session, &Session::transactionSelected, this,
            [this](std::int64_t selected) { parts_->showNumber(selected); });
    showFrames(this, session, [this] { parts_->show(); });
}

InspectorPanel::~InspectorPanel() = default;

} // namespace gpss::ui
