#include "ui/chains/chain_boxes.h"

#include "engine/report/report.h"
#include "engine/source/message_text.h"
#include "ui/chains/look.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace gpss::ui {
namespace {

/// Frames hold the first rows of only so many chains, and no screen has room for more.
constexpr std::size_t kMostWaitingBoxes = Frame::kChainsWithHeads;

QString withCapital(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

template <class Row>
const Row* reportRowOf(const Listing<Row>& rows, const EntityRef& entity) {
    const auto found =
        std::ranges::find(rows, entity.number, [](const Row& row) { return row.entity.number; });
    return found != rows.end() ? &*found : nullptr;
}

} // namespace

void ChainBoxes::showFrame(const FramePtr& frame) {
    if (boxes_.empty() || frame->generation != frame_->generation) {
        boxes_ = {{{Place::Current, {}}}, {{Place::Future, {}}}};
        longestCells_ = {"00", "0000", "0", "0", "0"};
    }
    frame_ = frame;
    for (ChainBox& box : boxes_) {
        box.size = frame->sizeOf(box.chain);
        box.first = std::min(box.first, box.size);
    }
    const auto shown =
        std::span(frame->waitingChains).first(std::min(frame->waitingChains.size(), kMostWaitingBoxes));
    const bool isCrowded = boxes_.size() > kMostWaitingBoxes;
    std::erase_if(boxes_, [&](const ChainBox& box) {
        return box.isWaiting() && (isCrowded || box.size != 0) &&
               std::ranges::find(shown, box.chain, &ChainSize::chain) == shown.end();
    });
    for (const auto& [chain, size] : shown) {
        if (find(chain) == nullptr)
            addBox(chain, size);
        if (const WaitNotes* notes = frame->notesAt(chain, 0))
            find(chain)->order = QString::fromStdString(notes->order);
    }
    readEvents();
    readRows();
}

void ChainBoxes::addBox(const ChainRef& chain, std::size_t size) {
    const auto sibling = std::ranges::find_if(std::views::reverse(boxes_), [&](const ChainBox& box) {
        return box.isWaiting() && box.chain.owner == chain.owner;
    });
    boxes_.insert(sibling == boxes_.rend() ? boxes_.end() : sibling.base(),
                  {chain, size, frame_->nameOf(chain.owner)});
}

ChainBox* ChainBoxes::find(const ChainRef& chain) {
    const auto found = std::ranges::find(boxes_, chain, &ChainBox::chain);
    return found != boxes_.end() ? &*found : nullptr;
}

void ChainBoxes::forgetKeptLines() {
    for (ChainBox& box : boxes_)
        box.keptLines = 0;
}

void ChainBoxes::readEvents() {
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

void ChainBoxes::readRows() {
    const auto lengthen = [this](int column, const QString& text) {
        if (text.size() > longestCells_[column].size())
            longestCells_[column] = text;
    };
    positions_.clear();
    std::int64_t highestNumber = 0;
    for (const ChainWindow& window : frame_->windows) {
        if (find(window.chain) == nullptr)
            continue;
        std::size_t position = window.first;
        for (const TransactionRow& row : window.rows) {
            positions_[row.number] = {window.chain, position++};
            highestNumber = std::max(highestNumber, row.number);
            if (row.priority != 0)
                lengthen(ChainMember::Priority, QString::number(row.priority));
            if (row.place == Place::Future)
                lengthen(ChainMember::Time, clockText(row.moveTime));
        }
    }
    lengthen(ChainMember::Number, QString::number(highestNumber));
    // The longest verb in common use, with the highest number, is wide enough for any block.
    longestCells_[ChainMember::Block] = QString::number(frame_->blocks.size()) + " TERMINATE";
    longestCells_[ChainMember::Next] = longestCells_[ChainMember::Block];
}

std::optional<ChainPosition> ChainBoxes::positionOf(std::int64_t transaction) const {
    const auto found = positions_.find(transaction);
    return found != positions_.end() ? std::optional(found->second) : std::nullopt;
}

bool ChainBoxes::hasArrived(std::int64_t transaction, const ChainBoxes& before) const {
    const std::optional<ChainPosition> now = positionOf(transaction);
    if (!now)
        return false;
    if (const std::optional<ChainPosition> then = before.positionOf(transaction))
        return then->chain != now->chain;
    // A frame holds only the head of a long chain, so the row may have been further down all along.
    const auto change = changes_.find(transaction);
    return before.frame().sizeOf(now->chain) <= Frame::kHeadRows ||
           (frame_->hasStepped && change != changes_.end() &&
            (change->second.isNew || change->second.from != Place::Nowhere));
}

std::vector<ChainRef> ChainBoxes::pinArrivals(const ChainBoxes& before) {
    for (ChainBox& box : boxes_)
        box.pinned.reset();
    if (frame_->status == Status::Running)
        return {};
    for (const auto& [transaction, at] : positions_) {
        if (std::optional<std::size_t>& pinned = find(at.chain)->pinned; hasArrived(transaction, before))
            pinned = std::min(pinned.value_or(at.position), at.position);
    }
    std::vector<ChainRef> chains;
    for (const ChainBox& box : boxes_) {
        if (box.pinned)
            chains.push_back(box.chain);
    }
    if (frame_->active && frame_->phase == Phase::Scan) {
        if (const auto at = positionOf(frame_->active->number); at && at->chain.place == Place::Current) {
            ChainBox& current = boxes_.front();
            current.pinned = at->position;
            current.first = std::min(current.first, at->position);
        }
    }
    return chains;
}

bool ChainBoxes::isTied(const ChainPosition& at, const TransactionRow& row, const Change& change) const {
    if (at.chain.place != Place::Future)
        return change.cameInTie;
    return std::ranges::any_of(
        std::array{at.position == 0 ? nullptr : frame_->rowAt(at.chain, at.position - 1),
                   frame_->rowAt(at.chain, at.position + 1)},
        [&](const auto* other) { return other != nullptr && other->moveTime == row.moveTime; });
}

QString ChainBoxes::remarkOn(const ChainMember& member, const Change& change) const {
    const TransactionRow& row = member.row;
    if (row.place == Place::Delay || row.place == Place::Pending)
        return member.note.isEmpty() ? tr("awaits %1").arg(frame_->nameOf(row.waitsFor)) : QString();
    if (row.place == Place::User)
        return member.note.isEmpty() ? tr("awaits %1").arg("UNLINK") : QString();
    if (row.place != Place::Current && row.place != Place::Future)
        return {};
    QStringList words;
    if (member.isTied)
        words << tr("tie");
    if (change.isNew)
        words << tr("new");
    else if (change.from == Place::Future && !change.cameInTie)
        words << tr("from FEC");
    else if (change.from == Place::Current)
        words << tr("from CEC");
    else if (change.from == Place::Interrupt)
        words << tr("resumed");
    else if (change.from != Place::Nowhere && !change.cameInTie)
        words << tr("woken");
    return words.join(", ");
}

std::optional<ChainMember> ChainBoxes::memberAt(const ChainPosition& at) const {
    const TransactionRow* row = frame_->rowAt(at.chain, at.position);
    if (row == nullptr)
        return std::nullopt;
    const auto found = changes_.find(row->number);
    const Change change = found != changes_.end() ? found->second : Change();
    const bool hasMoved = change.isNew || change.from != Place::Nowhere;
    const bool isInNewBlock = change.isNew || change.hasEntered;
    const bool isWaiting = row->place != Place::Current && row->place != Place::Future;

    ChainMember member{.row = *row};
    const QString time = row->place == Place::Future ? clockText(row->moveTime) : asapText();
    member.cells = {QString::number(row->number), isWaiting ? "-" : time,
                    shortBlockText(*frame_, row->currentBlock), QString::number(row->priority),
                    shortBlockText(*frame_, row->nextBlock)};
    member.changedCells = {hasMoved, hasMoved, isInNewBlock, change.isNew, isInNewBlock};
    member.hasChanged = hasMoved || change.hasEntered;
    member.isActive = frame_->phase == Phase::Scan && frame_->status != Status::Running && frame_->active &&
                      frame_->active->number == row->number;
    member.isTied = isTied(at, *row, change);
    if (row->place == Place::Current && row->isBlocked)
        member.tint = Tint::Blocked;
    else if (member.isTied)
        member.tint = Tint::Tie;
    else if (member.hasChanged)
        member.tint = isWaiting ? Tint::Blocked : Tint::Changed;

    QStringList clauses;
    for (const Message& clause : frame_->notesAt(at.chain, at.position)->clauses)
        clauses << causeOf(clause);
    member.note = clauses.join("; ");
    member.remark = remarkOn(member, change);
    return member;
}

QString ChainBoxes::ownerTitleOf(const ChainBox& box) const {
    const EntityRef& owner = box.chain.owner;
    if (!box.isWaiting() || box.chain.place == Place::User)
        return {};
    if (owner.kind == Kind::None)
        return withCapital(entityText(*frame_, owner));
    if (owner.kind == Kind::Block)
        return tr("Block %1").arg(blockText(*frame_, static_cast<int>(owner.number)));

    const auto withState = [](const QString& title, bool isAvailable) {
        return isAvailable ? title : tr("%1, unavailable").arg(title);
    };
    const Report* report = frame_->report.get();
    if (owner.kind == Kind::Facility && report != nullptr) {
        if (const FacilityRow* row = reportRowOf(report->facilities, owner)) {
            return withState(
                row->owner == 0
                    ? tr("Facility %1, free").arg(box.ownerName)
                    : tr("Facility %1, held by %2").arg(box.ownerName, QString::number(row->owner)),
                row->available);
        }
    }
    if (owner.kind == Kind::Storage && report != nullptr) {
        if (const StorageRow* row = reportRowOf(report->storages, owner)) {
            return withState(
                tr("Storage %1, %2 of %3 free")
                    .arg(box.ownerName, QString::number(row->remaining), QString::number(row->capacity)),
                row->available);
        }
    }
    return withCapital(causeOf(nounOf(owner.kind))) + ' ' + box.ownerName;
}

QString ChainBoxes::nameOf(const ChainBox& box, bool isShort) {
    switch (box.chain.place) {
    case Place::Current: return isShort ? tr("CEC") : tr("Current events chain (CEC)");
    case Place::Future: return isShort ? tr("FEC") : tr("Future events chain (FEC)");
    case Place::User: break;
    default: return chainTitle(box.chain.place);
    }
    QString name = withCapital(chainTitle(Place::User)) + ' ' + box.ownerName;
    if (box.order.isEmpty())
        return name;
    const QString keyword = box.order.toUpper();
    return keyword == "FIFO" || keyword == "LIFO" ? name + ", " + keyword
                                                  : tr("%1, by %2").arg(name, box.order);
}

QString ChainBoxes::orderOf(const ChainBox& box) {
    switch (box.chain.place) {
    case Place::Current:
    case Place::Delay:
    case Place::Retry: return tr("by priority");
    case Place::Future: return tr("by time");
    case Place::Pending: return tr("earliest first");
    case Place::Interrupt: return tr("latest first");
    case Place::Match: return tr("by family");
    case Place::User:
    case Place::Nowhere: break;
    }
    return {};
}

QString ChainBoxes::restText() const {
    const std::vector<ChainSize>& chains = frame_->waitingChains;
    if (chains.size() <= kMostWaitingBoxes)
        return {};
    std::size_t members = 0;
    for (const ChainSize& each : std::span(chains).subspan(kMostWaitingBoxes))
        members += each.size;
    return tr("Further chains: %1. Transactions on them: %2.")
        .arg(countText(chains.size() - kMostWaitingBoxes), countText(members));
}

QString ChainBoxes::describe(const ChainPosition& at) const {
    const std::optional<ChainMember> member = memberAt(at);
    const auto box = std::ranges::find(boxes_, at.chain, &ChainBox::chain);
    if (!member || box == boxes_.end())
        return {};
    QStringList lines{ownerTitleOf(*box),
                      tr("%1: place %2 of %3")
                          .arg(withCapital(nameOf(*box)), countText(at.position + 1), countText(box->size))};
    std::array cells = member->cells;
    cells[ChainMember::Block] = blockText(*frame_, member->row.currentBlock);
    cells[ChainMember::Next] = blockText(*frame_, member->row.nextBlock);
    for (int column = 0; column < ChainMember::ColumnCount; ++column)
        lines << heading(column, false) + ": " + cells[column];
    lines << member->note << member->remark << (member->isActive ? tr("active transaction") : QString());
    lines.removeAll(QString());
    return lines.join('\n');
}

QString ChainBoxes::heading(int column, bool isShort) {
    switch (column) {
    case ChainMember::Number: return tr("No.");
    case ChainMember::Time: return tr("Time");
    case ChainMember::Block: return tr("Block");
    case ChainMember::Priority: return isShort ? tr("Pr.") : tr("Priority");
    default: return isShort ? tr("Next") : tr("Next block");
    }
}

} // namespace gpss::ui
