#pragma once

#include "ui/chains/chain_model.h"

#include <QTableView>

#include <array>

namespace gpss::ui {

/// A table of chains, which asks the session for the rows that it has in view.
class ChainView : public QTableView {
    Q_OBJECT

public:
    struct Seat {
        TransactionRow transaction;
        QRect rectangle; ///< in the viewport
    };

    ChainView(ChainGroup group, Session* session, QWidget* parent);

    void showFrame(const FramePtr& frame);
    void setVectors(bool showsVectors);
    [[nodiscard]] std::vector<Seat> seats() const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    [[nodiscard]] int firstRow() const;
    [[nodiscard]] int endRow() const;
    void askForRows();
    void fitColumns(bool mayShrink);
    void followScan(const Frame& frame);
    void showSelection();
    void passOnSelection();

    Session* session_;
    ChainModel* model_;
    ChainGroup group_;
    std::array<int, ChainModel::ColumnCount> contentWidths_{};
    std::uint64_t generation_ = 0;
    bool isSelectingItself_ = false;
    bool awaitsSelectedRow_ = false; ///< the user has selected a row that is yet to come
};

} // namespace gpss::ui
