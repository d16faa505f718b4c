#pragma once

#include "ui/chains/look.h"
#include "ui/kit/run_colours.h"

#include <QAbstractTableModel>

#include <unordered_map>

namespace gpss::ui {

/// Which chains a table lists. `Waiting` is all but the CEC and the FEC, one after another.
enum class ChainGroup : std::uint8_t { Current, Future, Waiting };

ChainGroup groupOf(Place place);

/// The transactions of a group of chains. It knows only the rows that the frame holds.
class ChainModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Vector, Number, Time, Block, Priority, Next, State, ColumnCount };
    /// The row's Tint as an int, if it has one; whether the cell has just changed; whether it bears the mark.
    static constexpr int kTintRole = Qt::UserRole;
    static constexpr int kChangedRole = Qt::UserRole + 1;
    static constexpr int kActiveRole = Qt::UserRole + 2;
    /// Ever shorter texts, for a cell that is too narrow.
    static constexpr int kShorterRole = Qt::UserRole + 3;

    ChainModel(ChainGroup group, QObject* parent) : QAbstractTableModel(parent), group_(group) {}

    /// The caller then calls `announceRows` for the rows in view. Announcing a million rows would be slow.
    void setFrame(FramePtr frame);
    void announceRows(int first, int last);
    void setHeadings(bool areShort, bool namesState);
    [[nodiscard]] static QString heading(int column, bool isShort);

    [[nodiscard]] const TransactionRow* transactionAt(int row) const;
    [[nodiscard]] std::vector<Session::RowRange> rangesOf(int first, int count) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Segment {
        ChainRef chain;
        int first = 0;
        int size = 0;
    };
    /// What the last step did to a transaction.
    struct Change {
        bool isNew = false;
        bool hasEntered = false;
        bool cameInTie = false;
        Place from = Place::Nowhere;
    };

    void readEvents();
    [[nodiscard]] const Segment* segmentAt(int row) const;
    [[nodiscard]] Change changeOf(const TransactionRow& transaction) const;
    [[nodiscard]] bool isTied(int row, const TransactionRow& transaction) const;
    [[nodiscard]] bool isActive(const TransactionRow& transaction) const;
    [[nodiscard]] bool hasChanged(int column, const TransactionRow& transaction) const;
    [[nodiscard]] QVariant tintOf(int row, const TransactionRow& transaction) const;
    [[nodiscard]] QString stateOf(int row, const TransactionRow& transaction) const;
    [[nodiscard]] QStringList shorterStatesOf(int row, const TransactionRow& transaction) const;
    [[nodiscard]] QString textOf(const QModelIndex& index, const TransactionRow& transaction) const;

    ChainGroup group_;
    FramePtr frame_ = std::make_shared<const Frame>();
    std::vector<Segment> segments_;
    std::unordered_map<std::int64_t, Change> changes_;
    int rows_ = 0;
    bool hasShortHeadings_ = false;
    bool namesState_ = true;
};

} // namespace gpss::ui
