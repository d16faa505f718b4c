#include "ui/chains/chain_model.h"

#include "ui/kit/run_colours.h"

#include <QTextDocument>

#include <algorithm>
#include <array>

namespace gpss::ui {

ChainGroup groupOf(Place place) {
    if (place == Place::Current)
        return ChainGroup::Current;
    return place == Place::Future ? ChainGroup::Future : ChainGroup::Waiting;
}

void ChainModel::setFrame(FramePtr frame) {
    frame_ = std::move(frame);
    segments_.clear();
    int rows = 0;
    const auto add = [&](const ChainRef& chain, std::size_t size) {
        segments_.push_back({chain, rows, static_cast<int>(size)});
        rows += static_cast<int>(size);
    };
    if (group_ == ChainGroup::Current)
        add({Place::Current, {}}, frame_->currentSize);
    if (group_ == ChainGroup::Future)
        add({Place::Future, {}}, frame_->futureSize);
    if (group_ == ChainGroup::Waiting) {
        for (const ChainSize& other : frame_->otherChains)
            add(other.chain, other.size);
    }
    readEvents();

    // Resetting the model would make the view lose its scroll position.
    if (rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    } else if (rows < rows_) {
        beginRemoveRows({}, rows, rows_ - 1);
        rows_ = rows;
        endRemoveRows();
    }
}

void ChainModel::announceRows(int first, int last) {
    if (first <= last)
        emit dataChanged(index(first, 0), index(last, ColumnCount - 1));
}

void ChainModel::readEvents() {
    changes_.clear();
    bool isTie = false;
    for (const StepEvent& event : frame_->events) {
        switch (event.type) {
        case StepEvent::Type::ClockAdvanced: isTie = event.dueCount > 1; break;
        case StepEvent::Type::Created: changes_[event.transaction].isNew = true; break;
        case StepEvent::Type::Entered: changes_[event.transaction].hasEntered = true; break;
        case StepEvent::Type::Moved:
            changes_[event.transaction].from = event.from;
            changes_[event.transaction].cameInTie = isTie && event.from == Place::Future;
            break;
        default: break;
        }
    }
}

void ChainModel::setHeadings(bool areShort, bool namesState) {
    if (areShort == hasShortHeadings_ && namesState == namesState_)
        return;
    hasShortHeadings_ = areShort;
    namesState_ = namesState;
    emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
}

QString ChainModel::heading(int column, bool isShort) {
    switch (column) {
    case Vector: return isShort ? tr("Vector") : tr("[No., time, block, priority, next]");
    case Number: return tr("No.");
    case Time: return tr("Time");
    case Block: return tr("Block");
    case Priority: return isShort ? tr("Pr.") : tr("Priority");
    case Next: return isShort ? tr("Next") : tr("Next block");
    default: return tr("State");
    }
}

const ChainModel::Segment* ChainModel::segmentAt(int row) const {
    const auto later = std::ranges::upper_bound(segments_, row, {}, &Segment::first);
    return later == segments_.begin() ? nullptr : &*std::prev(later);
}

const TransactionRow* ChainModel::transactionAt(int row) const {
    const Segment* segment = segmentAt(row);
    return segment != nullptr ? frame_->rowAt(segment->chain, row - segment->first) : nullptr;
}

std::vector<Session::RowRange> ChainModel::rangesOf(int first, int count) const {
    std::vector<Session::RowRange> ranges;
    for (const Segment& segment : segments_) {
        if (segment.first < first + count && segment.first + segment.size > first) {
            ranges.push_back({segment.chain, static_cast<std::size_t>(std::max(0, first - segment.first)),
                              static_cast<std::size_t>(count)});
        }
    }
    return ranges;
}

int ChainModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

int ChainModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

ChainModel::Change ChainModel::changeOf(const TransactionRow& transaction) const {
    const auto change = changes_.find(transaction.number);
    return change != changes_.end() ? change->second : Change();
}

bool ChainModel::isTied(int row, const TransactionRow& transaction) const {
    if (group_ != ChainGroup::Future)
        return changeOf(transaction).cameInTie;
    return std::ranges::any_of(
        std::array{transactionAt(row - 1), transactionAt(row + 1)},
        [&](const auto* other) { return other != nullptr && other->moveTime == transaction.moveTime; });
}

bool ChainModel::isActive(const TransactionRow& transaction) const {
    return frame_->phase == Phase::Scan && frame_->status != Status::Running && frame_->active &&
           frame_->active->number == transaction.number;
}

bool ChainModel::hasChanged(int column, const TransactionRow& transaction) const {
    const Change change = changeOf(transaction);
    const bool hasMoved = change.isNew || change.from != Place::Nowhere;
    switch (column) {
    case Vector: return hasMoved || change.hasEntered;
    case Number:
    case Time: return hasMoved;
    case Block:
    case Next: return change.isNew || change.hasEntered;
    case Priority: return change.isNew;
    default: return false;
    }
}

QVariant ChainModel::tintOf(int row, const TransactionRow& transaction) const {
    if (transaction.isBlocked && frame_->scheduler == Scheduler::Textbook)
        return static_cast<int>(Tint::Blocked);
    if (isTied(row, transaction))
        return static_cast<int>(Tint::Tie);
    if (hasChanged(Vector, transaction))
        return static_cast<int>(group_ == ChainGroup::Waiting ? Tint::Blocked : Tint::Changed);
    return {};
}

QString ChainModel::stateOf(int row, const TransactionRow& transaction) const {
    if (group_ == ChainGroup::Waiting) {
        const ChainRef& chain = segmentAt(row)->chain;
        const bool hasName = chain.owner.kind != Kind::None && chain.owner.kind != Kind::Block;
        return (hasName ? frame_->nameOf(chain.owner) : entityText(*frame_, chain.owner)) + ": " +
               chainTitle(chain.place);
    }
    QStringList words;
    const Change change = changeOf(transaction);
    if (transaction.isBlocked && frame_->scheduler == Scheduler::Textbook) {
        const bool hasCause =
            transaction.waitsFor.kind != Kind::None && transaction.waitsFor.kind != Kind::Block;
        words << (hasCause ? tr("awaits %1").arg(frame_->nameOf(transaction.waitsFor)) : tr("blocked"));
    }
    if (isTied(row, transaction))
        words << tr("tie");
    if (change.isNew)
        words << tr("new");
    else if (change.from == Place::Future && !change.cameInTie)
        words << tr("from FEC");
    else if (change.from == Place::Current)
        words << tr("from CEC");
    else if (change.from != Place::Nowhere && !change.cameInTie)
        words << tr("woken");
    return words.join(", ");
}

QStringList ChainModel::shorterStatesOf(int row, const TransactionRow& transaction) const {
    const QString first = stateOf(row, transaction).section(group_ == ChainGroup::Waiting ? ':' : ',', 0, 0);
    if (group_ == ChainGroup::Waiting)
        return {first};
    if (transaction.isBlocked && frame_->scheduler == Scheduler::Textbook)
        return {first, tr("waits"), "×"};
    return {first, isTied(row, transaction) ? "=" : ""};
}

QString ChainModel::textOf(const QModelIndex& index, const TransactionRow& transaction) const {
    switch (index.column()) {
    case Vector: return vectorOf(transaction);
    case Number: return QString::number(transaction.number);
    case Time:
        if (group_ == ChainGroup::Waiting)
            return "-";
        return group_ == ChainGroup::Future ? clockText(transaction.moveTime) : asapText();
    case Block: return shortBlockText(*frame_, transaction.currentBlock);
    case Priority: return QString::number(transaction.priority);
    case Next: return shortBlockText(*frame_, transaction.nextBlock);
    default: return stateOf(index.row(), transaction);
    }
}

QVariant ChainModel::data(const QModelIndex& index, int role) const {
    const int column = index.column();
    // A priority next to the number of the next block would read as one number.
    if (role == Qt::TextAlignmentRole && column == Priority)
        return static_cast<int>(Qt::AlignCenter);
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter |
                                (column == Number || column == Time ? Qt::AlignRight : Qt::AlignLeft));
    const TransactionRow* transaction = transactionAt(index.row());
    if (transaction == nullptr)
        return role == Qt::DisplayRole && column <= Number ? QString("…") : QVariant();
    switch (role) {
    case Qt::DisplayRole: return textOf(index, *transaction);
    case Qt::AccessibleDescriptionRole: return isActive(*transaction) ? tr("active transaction") : QString();
    case Qt::ToolTipRole:
        if (column == Block || column == Next) {
            const int block = column == Block ? transaction->currentBlock : transaction->nextBlock;
            return Qt::convertFromPlainText(blockText(*frame_, block));
        }
        return column == State ? Qt::convertFromPlainText(stateOf(index.row(), *transaction)) : QVariant();
    case kShorterRole:
        if (column == Block || column == Next)
            return QStringList{textOf(index, *transaction).section(' ', 0, 0)};
        return column == State ? shorterStatesOf(index.row(), *transaction) : QStringList();
    case kTintRole: return tintOf(index.row(), *transaction);
    case kChangedRole: return hasChanged(column, *transaction);
    case kActiveRole: return column <= Number && isActive(*transaction);
    default: return {};
    }
}

QVariant ChainModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return section != State || namesState_ ? heading(section, hasShortHeadings_) : QString();
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole: return heading(section, false);
    case Qt::TextAlignmentRole: return data(createIndex(0, section), role);
    default: return {};
    }
}

} // namespace gpss::ui
