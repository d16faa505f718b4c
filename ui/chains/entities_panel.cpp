#include "ui/chains/entities_panel.h"

#include "engine/report/report.h"
#include "engine/report/section_tables.h"
#include "ui/chains/look.h"
#include "ui/chains/node_tree.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/table_export.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QElapsedTimer>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gpss::ui {
namespace {

constexpr std::size_t kMostEntitiesListed = 200;
constexpr std::size_t kMostMembersListed = 20;
constexpr std::size_t kMostChainsListed = 100;
/// Figures that change faster than this cannot be read anyway.
constexpr int kEntitiesRefreshMilliseconds = 250;

/// Lays out a frame's entities, each with the chains that it owns.
class EntityOutline {
    Q_DECLARE_TR_FUNCTIONS(EntityOutline)

public:
    explicit EntityOutline(const Frame& frame) : frame_(frame) {}

    std::vector<TreeNode> nodes() && {
        const Report& report = *frame_.report;
        addGroup(tr("Facilities"), Kind::Facility, report.facilities);
        addGroup(tr("Storages"), Kind::Storage, report.storages);
        addGroup(tr("Queues"), Kind::Queue, report.queues);
        addGroup(tr("User chains"), Kind::UserChain, report.userChains);
        addGroup(tr("Logic switches"), Kind::Switch, report.switches);
        addGroup(tr("Savevalues"), Kind::Savevalue, report.savevalues);
        addNamedValues();
        addGroup(tr("Matrices"), Kind::Matrix, report.matrices);
        addGroup(tr("Tables"), Kind::Table, report.tables);
        addGroup(tr("Transaction groups"), Kind::Group, report.transactionGroups);
        addGroup(tr("Numeric groups"), Kind::NumericGroup, report.numericGroups);
        addBlocks();
        nodes_.push_back({{tr("Model"), tr("transactions: %1").arg(countText(frame_.liveTransactions)),
                           tr("termination count %1").arg(frame_.terminationCount)},
                          chainsOf({}),
                          0,
                          0,
                          true});
        return std::move(nodes_);
    }

private:
    static QString unless(bool isAvailable) { return isAvailable ? QString() : ", " + tr("unavailable"); }
    static TreeNode more(std::size_t count) { return {{tr("and %1 more").arg(countText(count))}}; }

    static TreeNode describe(const FacilityRow& row) {
        const QString state = row.owner != 0 ? tr("held by transaction %1").arg(row.owner) : tr("idle");
        return {{state + unless(row.available),
                 tr("entries %1, utilisation %2, mean time %3")
                     .arg(countText(row.entries), clockText(row.utilisation), clockText(row.averageTime))},
                {},
                row.owner};
    }
    static TreeNode describe(const StorageRow& row) {
        return {
            {tr("%1 of %2 in use").arg(row.capacity - row.remaining).arg(row.capacity) +
                 unless(row.available),
             tr("entries %1, utilisation %2, mean content %3")
                 .arg(countText(row.entries), clockText(row.utilisation), clockText(row.averageContent))}};
    }
    template <class Row>
    static TreeNode describeLine(const Row& row, std::int64_t length) {
        return {{tr("length %1").arg(length),
                 tr("entries %1, longest %2, mean length %3, mean time %4")
                     .arg(countText(row.entries), countText(row.maximum), clockText(row.averageContent),
                          clockText(row.averageTime))}};
    }
    static TreeNode describe(const QueueRow& row) { return describeLine(row, row.content); }
    static TreeNode describe(const UserChainRow& row) { return describeLine(row, row.size); }
    static TreeNode describe(const SwitchRow& row) { return {{row.isSet ? tr("set") : tr("reset")}}; }
    static TreeNode describe(const SavevalueRow& row) { return {{datumText(row.value)}}; }
    static TreeNode describe(const GroupRow& row) { return {{tr("members: %1").arg(row.size)}}; }
    static TreeNode describe(const TableRow& row) {
        const std::int64_t entries =
            std::llround(std::accumulate(row.frequencies.begin(), row.frequencies.end(), 0.0));
        return {{tr("entries %1").arg(countText(entries)),
                 tr("mean %1, standard deviation %2").arg(clockText(row.mean), clockText(row.deviation))}};
    }
    static TreeNode describe(const MatrixRow& row) {
        QStringList extents;
        for (const int extent : row.extents)
            extents << QString::number(extent);
        TreeNode node{
            .cells = {extents.join(" × "), tr("elements other than 0: %1").arg(row.elements.total())},
            .startsClosed = true};
        for (const MatrixElement& element :
             std::span(row.elements).first(std::min(row.elements.size(), kMostEntitiesListed)))
            node.children.push_back(
                {.cells = {QString::fromStdString(indicesOf(row, element.offset)), datumText(element.value)},
                 .subject = Subject{.type = Subject::Type::MatrixElement,
                                    .entity = {Kind::Matrix, row.entity.number},
                                    .name = row.entity.name,
                                    .offset = element.offset}});
        if (row.elements.total() > node.children.size())
            node.children.push_back(more(row.elements.total() - node.children.size()));
        return node;
    }

    template <class Row>
    void addGroup(const QString& title, Kind kind, const Listing<Row>& rows) {
        if (rows.empty())
            return;
        TreeNode group{.cells = {title}, .isHeading = true};
        for (const Row& row : std::span(rows).first(std::min(rows.size(), kMostEntitiesListed))) {
            TreeNode& node = group.children.emplace_back(describe(row));
            node.cells.prepend(QString::fromStdString(row.entity.label()));
            node.subject = Subject{.entity = {kind, row.entity.number}, .name = row.entity.name};
            const std::vector<TreeNode> chains = chainsOf({kind, row.entity.number});
            node.children.insert(node.children.begin(), chains.begin(), chains.end());
        }
        if (rows.size() > kMostEntitiesListed)
            group.children.push_back(more(rows.total() - kMostEntitiesListed));
        nodes_.push_back(std::move(group));
    }

    void addNamedValues() {
        const std::span values(frame_.namedValues);
        if (values.empty())
            return;
        TreeNode group{
            .cells = {values.front().name.starts_with('&') ? tr("Ampervariables") : tr("Named values")},
            .isHeading = true};
        for (const NamedValue& value : values.first(std::min(values.size(), kMostEntitiesListed)))
            group.children.push_back(nodeOf(value));
        if (values.size() > kMostEntitiesListed)
            group.children.push_back(more(values.size() - kMostEntitiesListed));
        nodes_.push_back(std::move(group));
    }

    void addBlocks() {
        TreeNode group{.cells = {tr("Blocks that are awaited")}, .isHeading = true};
        for (const ChainSize& other : frame_.otherChains) {
            const auto block = static_cast<int>(other.chain.owner.number);
            if (other.chain.owner.kind == Kind::Block &&
                std::ranges::count(group.children, block, &TreeNode::block) == 0)
                group.children.push_back({{blockText(frame_, block)}, chainsOf(other.chain.owner), 0, block});
        }
        if (!group.children.empty())
            nodes_.push_back(std::move(group));
    }

    [[nodiscard]] TreeNode describe(const TransactionRow& row) const {
        return {{tr("transaction %1").arg(row.number), tr("priority %1").arg(row.priority),
                 tr("next block: %1").arg(blockText(frame_, row.nextBlock))},
                {},
                row.number};
    }

    /// The textbook's scan has no delay chains: those who wait for an entity are on the CEC.
    [[nodiscard]] TreeNode blockedBy(const EntityRef& owner) const {
        TreeNode node{{tr("blocked on the CEC")}};
        if (frame_.scheduler != Scheduler::Textbook || owner.kind == Kind::None)
            return node;
        for (std::size_t at = 0; at < std::min(frame_.currentSize, Frame::kHeadRows); ++at) {
            const TransactionRow* row = frame_.rowAt({}, at);
            if (row != nullptr && row->isBlocked && row->waitsFor == owner)
                node.children.push_back(describe(*row));
        }
        if (frame_.currentSize > Frame::kHeadRows)
            node.cells << tr("among its first %1").arg(Frame::kHeadRows);
        return node;
    }

    [[nodiscard]] std::vector<TreeNode> chainsOf(const EntityRef& owner) const {
        std::vector<TreeNode> chains;
        if (TreeNode blocked = blockedBy(owner); !blocked.children.empty())
            chains.push_back(std::move(blocked));
        for (const auto& [chain, size] : frame_.otherChains) {
            if (chain.owner.kind != owner.kind || (owner.kind != Kind::None && chain.owner != owner))
                continue;
            TreeNode& node =
                chains.emplace_back(TreeNode{{chainTitle(chain.place), tr("length %1").arg(size)}});
            for (std::size_t at = 0; at < std::min(size, kMostMembersListed); ++at) {
                if (const TransactionRow* row = frame_.rowAt(chain, at))
                    node.children.push_back(describe(*row));
            }
            if (size > node.children.size())
                node.children.push_back(more(size - node.children.size()));
        }
        return chains;
    }

    const Frame& frame_;
    std::vector<TreeNode> nodes_;
};

} // namespace

struct EntitiesPanel::Parts {
    Session* session = nullptr;
    NodeTree* tree = nullptr;
    QElapsedTimer sinceShown;

    /// The tree tells its figures in words, so a spreadsheet gets the tables of a report made at this moment.
    [[nodiscard]] std::vector<DataTable> tables() const {
        const Frame& frame = *session->frame();
        if (!frame.report)
            return {};
        QStringList remarks{session->remark()};
        if (std::ranges::any_of(frame.report->matrices,
                                [](const MatrixRow& row) { return row.elements.unlisted > 0; }))
            remarks << tr("Only the first elements of a large matrix are listed. The report has them all.");
        remarks.removeAll(QString());
        std::vector<DataTable> all = tablesOf(*frame.report, remarks);
        DataTable variables{tr("Ampervariables"), {tr("Name"), tr("Value")}, {}, remarks};
        for (const NamedValue& named : frame.namedValues) {
            if (named.name.starts_with('&'))
                variables.rows.push_back(
                    rowOfTexts({QString::fromStdString(named.name), datumText(named.value)}));
        }
        if (!variables.rows.empty())
            all.push_back(std::move(variables));
        return all;
    }

    void show() {
        const Frame& frame = *session->frame();
        if (frame.status == Status::Running && sinceShown.isValid() &&
            !sinceShown.hasExpired(kEntitiesRefreshMilliseconds))
            return;
        sinceShown.start();
        tree->setAccessibleName(tr("Entities"));
        tree->setHeaderLabels({tr("Entity"), tr("Now"), tr("Statistics")});
        tree->setPlaceholder(
            tr("Run or step a model to see its facilities, storages, queues and their chains."));
        std::vector<TreeNode> nodes = frame.report ? EntityOutline(frame).nodes() : std::vector<TreeNode>();
        if (const Frame* before = frameToCompare(*session); before != nullptr && before->report)
            markChanges(nodes, EntityOutline(*before).nodes());
        tree->setNodes(nodes);

        // Every frame has the heads of the first chains. The others must be asked for.
        std::vector<Session::RowRange> ranges;
        for (std::size_t at = Frame::kChainsWithHeads;
             at < std::min(frame.otherChains.size(), Frame::kChainsWithHeads + kMostChainsListed); ++at)
            ranges.push_back({frame.otherChains[at].chain, 0, kMostMembersListed});
        session->setRowsInView(tree, std::move(ranges));
    }
};

EntitiesPanel::EntitiesPanel(Session* session, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(Parts{session, new NodeTree(session, this)})) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(parts_->tree);
    setFocusProxy(parts_->tree);
    offerTables(parts_->tree, [this] { return parts_->tables(); });
    keepTranslated(this, [this] { parts_->show(); });
    showFrames(this, session, [this] { parts_->show(); });
}

EntitiesPanel::~EntitiesPanel() = default;

} // namespace gpss::ui
