#pragma once

#include <QWidget>

class QToolButton;

namespace gpss::ui {

class ChainView;
class Session;

/// Every chain that has members, each in a box under its owner.
class ChainsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChainsPanel(Session* session, QWidget* parent = nullptr);

    /// For a projector: 18 points or more, and no button.
    void setLargeText(bool isLarge);
    /// Shows the vectors of the textbooks in place of columns.
    void setVectors(bool showsVectors);
    [[nodiscard]] bool showsVectors() const;

    /// The height at which every box shows its title and its first row. With less, the boxes scroll.
    [[nodiscard]] int heightForWidth(int width) const override;

signals:
    void vectorsToggled(bool showsVectors);

private:
    ChainView* view_;
    QAction* vectors_;
    QToolButton* vectorsButton_;
    bool isLarge_ = false;
};

} // namespace gpss::ui
