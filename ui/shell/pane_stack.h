#pragma once

// The parts that the window's layouts are built from.

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QSplitter;
class QStackedWidget;
class QTabBar;

namespace gpss::ui {

/// The place of a view that is made when it is first shown or asked for.
class LazyView : public QWidget {
public:
    explicit LazyView(std::function<QWidget*()> make);

    QWidget* view();
    /// A scroll area gives a view with wrapped text the height that it prefers. Here the view gets only
    /// what it needs, so that its foot stays in sight.
    [[nodiscard]] int heightForWidth(int /*width*/) const override { return minimumSizeHint().height(); }

protected:
    void showEvent(QShowEvent* /*event*/) override { view(); }

private:
    std::function<QWidget*()> make_;
    QWidget* view_ = nullptr;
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

/// `shares` are in thousandths.
QSplitter* splitterOf(Qt::Orientation orientation, const QList<QWidget*>& widgets, const QList<int>& shares);
void setShares(QSplitter* splitter, QList<int> shares);
/// The widgets one above another, with no gaps. `stretched` takes the spare height.
QWidget* columnOf(const QList<QWidget*>& widgets, const QWidget* stretched = nullptr);

} // namespace gpss::ui
