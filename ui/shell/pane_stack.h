#pragma once

// The parts that the window's layouts are built from.

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QSplitter;
class QStackedWidget;
class QTabBar;

namespace gpss::ui {

/// The place of a view that is made when it is first shown or asked for.
class LazyView : public QWidget {
public:
    explicit LazyView(std::function<QWidget*()> make);

    QWidget* view();
    /// A sentence to show in place of the view. An empty one brings the view back.
    void setStandIn(const QString& sentence);
    /// A scroll area gives a view with wrapped text the height that it prefers. Here the view gets only
    /// what it needs, so that its foot stays in sight.
    [[nodiscard]] int heightForWidth(int /*width*/) const override { return minimumSizeHint().height(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::function<QWidget*()> make_;
    QWidget* view_ = nullptr;
    QLabel* standIn_;
};

/// Views under tabs. A view that needs more room than there is scrolls, so that none can make the window
/// larger than the screen.
class PaneStack : public QWidget {
    Q_OBJECT

public:
    explicit PaneStack(QWidget* parent = nullptr);

    [[nodiscard]] QTabBar* tabBar() const { return tabBar_; }
    void addPane(LazyView* pane);
    void addButton(QAction* action);
    /// A collapsed stack shows only its tabs.
    void setCollapsed(bool isCollapsed);
    QWidget* view(int index);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QTabBar* tabBar_;
    QHBoxLayout* header_;
    QStackedWidget* stack_;
    QList<LazyView*> panes_;
};

/// Focuses the first control of `area` that Tab would reach; in a PaneStack, that of the view in front.
/// False if there is none.
bool focusInside(QWidget* area);

/// Focuses the first of `areas` that is not hidden and has a control.
void focusFirstOf(const QList<QWidget*>& areas);

/// `view` with scroll bars for when it needs more room than there is.
QWidget* scrollerOf(QWidget* view);

inline constexpr int kWholeShare = 1000;
/// `shares` add up to kWholeShare.
QSplitter* splitterOf(Qt::Orientation orientation, const QList<QWidget*>& widgets, const QList<int>& shares);
void setShares(QSplitter* splitter, QList<int> shares);
/// The widgets one above another, with no gaps. `stretched` takes the spare height.
QWidget* columnOf(const QList<QWidget*>& widgets, const QWidget* stretched = nullptr);

} // namespace gpss::ui
