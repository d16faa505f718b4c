#pragma once

#include <QVariantMap>
#include <QWidget>

#include <functional>
#include <map>

class QSplitter;
class QStackedWidget;

namespace gpss::ui {

class ChainsPanel;
class DiagramPanel;
class DocumentTabs;
class PaneStack;
class Session;

// clang-format off
enum class Pane : std::uint8_t {
    // Below the model.
    PhaseTable, Entities, Transaction, Facilities, Watches, Charts, Report, Experiment, Problems, Console,
    // Beside it.
    Help, Lessons, Predict,
};
// clang-format on
inline constexpr int kLowerPanes = static_cast<int>(Pane::Help);
inline constexpr int kPanes = static_cast<int>(Pane::Predict) + 1;

/// Where everything is in the window: the start page, or the editor, the diagram and the chains above
/// the lower panes; and the side panes.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Session* session, DocumentTabs* tabs, QWidget* startPage, QWidget* parent = nullptr);

    static QString titleOf(Pane pane);

    [[nodiscard]] DiagramPanel* diagram() const { return diagram_; }
    [[nodiscard]] ChainsPanel* chains() const { return chains_; }
    /// For the View menu. They show or hide the diagram and the chains, and enlarge the lower pane.
    [[nodiscard]] QList<QAction*> layoutActions() const { return {showDiagram_, showChains_, enlarge_}; }

    /// Says how a pane's panel is made. Those that need only the session are known already.
    void provide(Pane pane, std::function<QWidget*()> make);
    template <class Panel>
    Panel* panel(Pane pane) {
        return qobject_cast<Panel*>(widgetOf(pane));
    }
    [[nodiscard]] bool isMade(Pane pane) const;
    [[nodiscard]] bool isShown(Pane pane) const;
    void showPane(Pane pane);
    void focusPane(Pane pane);
    /// A number after the pane's title; 0 for none.
    void setCount(Pane pane, int count);
    /// Goes back from a pane of results to the one that was in use while stepping.
    void showSteppingPane();

    void setStartPageShown(bool isShown);
    [[nodiscard]] bool isStartPageShown() const;
    /// Moves the focus to the next area (1) or the one before (-1).
    void cycleFocus(int direction);

    [[nodiscard]] QVariantMap layoutState() const;
    void restoreLayout(const QVariantMap& state);

signals:
    void paneShown(gpss::ui::Pane pane);
    void startPageToggled(bool isShown);

private:
    void makeActions();
    void retranslate();
    void lowerPaneChanged();
    void setSideShown(bool isShown);
    QWidget* widgetOf(Pane pane);
    [[nodiscard]] std::pair<PaneStack*, int> placeOf(Pane pane) const;
    [[nodiscard]] Pane lowerPane() const;

    DocumentTabs* tabs_;
    DiagramPanel* diagram_;
    ChainsPanel* chains_;
    QWidget* controls_;
    PaneStack* lower_;
    PaneStack* side_;
    int lowShare_ = 270;
    int tallShare_ = 620;
    QSplitter* columns_;
    QSplitter* rows_;
    QSplitter* outer_;
    QStackedWidget* pages_;
    QAction* showDiagram_ = nullptr;
    QAction* showChains_ = nullptr;
    QAction* enlarge_ = nullptr;
    QAction* closeSide_ = nullptr;

    std::map<Pane, std::function<QWidget*()>> makers_;
    std::map<Pane, int> counts_;
    Pane steppingPane_ = Pane::PhaseTable;
    /// The lower pane's share of the height, in thousandths: while stepping, and for results.
    bool diagramGaveWay_ = false;
};

} // namespace gpss::ui
