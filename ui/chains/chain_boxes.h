#pragma once

// What the boxes of the chains say. chain_layout.h gives them their places.

#include "ui/chains/chain_member.h"
#include "ui/session/frame.h"

#include <QCoreApplication>

#include <array>
#include <unordered_map>

namespace gpss::ui {

/// A chain that has had a member in this run. It keeps its box, so that the boxes below it stay in place.
struct ChainBox {
    ChainRef chain;
    std::size_t size = 0;
    QString ownerName = {};
    QString order = {}; ///< of a user chain: operand B of its LINK

    std::size_t first = 0; ///< the position that it is scrolled to
    /// A position that is shown even if it lies further down, such as that of the latest arrival.
    std::optional<std::size_t> pinned = {};
    int keptLines = 0; ///< the room that it has needed before, and keeps while there is some to spare

    [[nodiscard]] bool isWaiting() const {
        return chain.place != Place::Current && chain.place != Place::Future;
    }
};

struct ChainPosition {
    ChainRef chain;
    std::size_t position = 0;
};

/// The boxes of a run: the CEC, the FEC, and then the waiting chains in the order in which they appeared,
/// those of one owner together.
class ChainBoxes {
    Q_DECLARE_TR_FUNCTIONS(ChainBoxes)

public:
    ChainBoxes() { showFrame(frame_); }

    void showFrame(const FramePtr& frame);
    [[nodiscard]] const Frame& frame() const { return *frame_; }

    [[nodiscard]] const std::vector<ChainBox>& all() const { return boxes_; }
    /// Null if the chain has no box.
    [[nodiscard]] ChainBox* find(const ChainRef& chain);
    void forgetKeptLines();

    /// Nothing if the frame does not hold that row.
    [[nodiscard]] std::optional<ChainMember> memberAt(const ChainPosition& at) const;
    [[nodiscard]] std::optional<ChainPosition> positionOf(std::int64_t transaction) const;
    /// Whether the transaction has come to its chain since the frame of `before`.
    [[nodiscard]] bool hasArrived(std::int64_t transaction, const ChainBoxes& before) const;
    /// Pins the position of the scan, and the row that has arrived in each box. Returns the boxes that have
    /// one.
    std::vector<ChainRef> pinArrivals(const ChainBoxes& before);

    /// Such as "Facility LATHE, held by 2", which must fit one line of a projector in every language. It is
    /// empty if the box's own name says whose it is.
    [[nodiscard]] QString ownerTitleOf(const ChainBox& box) const;
    [[nodiscard]] static QString nameOf(const ChainBox& box, bool isShort = false);
    /// Such as "by priority".
    [[nodiscard]] static QString orderOf(const ChainBox& box);
    /// Counts the chains beyond those that have boxes. It is empty if there are none.
    [[nodiscard]] QString restText() const;
    /// All of a row in words, for a tool tip and for a screen reader.
    [[nodiscard]] QString describe(const ChainPosition& at) const;
    [[nodiscard]] static QString heading(int column, bool isShort);
    /// The column's longest text so far in this run, so that the columns do not jitter.
    [[nodiscard]] const QString& longestCell(int column) const { return longestCells_[column]; }

private:
    /// What the last step did to a transaction.
    struct Change {
        bool isNew = false;
        bool hasEntered = false;
        bool cameInTie = false;
        Place from = Place::Nowhere;
    };

    void addBox(const ChainRef& chain, std::size_t size);
    void readEvents();
    void readRows();
    [[nodiscard]] bool isTied(const ChainPosition& at, const TransactionRow& row, const Change& change) const;
    [[nodiscard]] QString remarkOn(const ChainMember& member, const Change& change) const;

    FramePtr frame_ = std::make_shared<const Frame>();
    std::vector<ChainBox> boxes_;
    std::unordered_map<std::int64_t, Change> changes_;
    std::unordered_map<std::int64_t, ChainPosition> positions_;
    std::array<QString, ChainMember::ColumnCount> longestCells_;
};

} // namespace gpss::ui
