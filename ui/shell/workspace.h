#pragma once

#include <QStackedWidget>

#include <functional>
#include <map>

class QSplitter;

namespace gpss::ui {

class Arrangement;
class ModelPage;
class ModelTabs;
class PaneStack;
class Session;

/// A place outside the pages for a view of the front model's run. Each model gets a view of its own,
/// which is made when that model is first in front.
class FrontView : public QStackedWidget {
public:
    FrontView(ModelTabs* tabs, const std::function<QWidget*(Session*)>& make);

private:
    std::map<const ModelPage*, QWidget*> views_;
};

enum class SidePane : std::uint8_t { Help, Lessons, Predict };
inline constexpr int kSidePanes = static_cast<int>(SidePane::Predict) + 1;

/// The middle of the window: the start page or the mode bar with the tabs, and the side panes.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(ModelTabs* tabs, QWidget* startPage, QWidget* modeBar, Arrangement* arrangement);

    /// Says how a side pane's view is made.
    void provide(SidePane pane, std::function<QWidget*()> make) { makers_[pane] = std::move(make); }
    template <class View>
    View* view(SidePane pane) {
        return qobject_cast<View*>(widgetOf(pane));
    }
    [[nodiscard]] bool isShown(SidePane pane) const;
    void showPane(SidePane pane);
    void focusPane(SidePane pane);

    void setStartPageShown(bool isShown);
    [[nodiscard]] bool isStartPageShown() const;
    /// What F6 visits, in order. Some may be hidden.
    [[nodiscard]] QList<QWidget*> areas() const;
    /// Moves the focus to the next area (1) or the one before (-1).
    void cycleFocus(int direction);

    [[nodiscard]] QVariantMap layoutState() const;
    void restoreLayout(const QVariantMap& state);

signals:
    void startPageToggled(bool isShown);

private:
    QWidget* widgetOf(SidePane pane);

    ModelTabs* tabs_;
    Arrangement* arrangement_;
    QStackedWidget* pages_;
    PaneStack* side_;
    QSplitter* splitter_ = nullptr;
    std::map<SidePane, std::function<QWidget*()>> makers_;
};

} // namespace gpss::ui
