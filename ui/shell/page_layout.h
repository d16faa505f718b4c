#pragma once

#include "ui/shell/pane.h"

#include <QVariantMap>
#include <QWidget>

#include <functional>
#include <map>

class QSplitter;

namespace gpss::ui {

class LazyView;
class PaneStack;

/// The sizes and the switches that the layouts of all pages share, so that nothing jumps between tabs.
class Arrangement : public QObject {
    Q_OBJECT

public:
    explicit Arrangement(QWidget* window);

    /// For the View menu. They show or hide the diagram and the chains, and enlarge the lower pane.
    [[nodiscard]] QList<QAction*> actions() const { return {showDiagram_, showChains_, enlarge_}; }
    /// Hides the diagram for a while, to make room for a side pane.
    void setCramped(bool isCramped);

    [[nodiscard]] QVariantMap state() const;
    void restore(const QVariantMap& state);

private:
    friend class PageLayout;

    QAction* showDiagram_;
    QAction* showChains_;
    QAction* enlarge_;
    bool diagramGaveWay_ = false;
    QByteArray columns_;
    /// The lower pane's share of the height, in thousandths: while stepping, and for results.
    int lowShare_ = 270;
    int tallShare_ = 620;
    Pane steppingPane_ = Pane::PhaseTable; ///< the one that a new page begins with
};

/// Where the views of one model are: the editor, the diagram and the chains above the lower panes.
/// It knows nothing of what they show.
class PageLayout : public QWidget {
    Q_OBJECT

public:
    /// `make` is called when a pane is first shown or asked for.
    PageLayout(Arrangement* arrangement, QWidget* editor, const std::function<QWidget*(Pane)>& make);

    static QString titleOf(Pane pane);

    QWidget* view(Pane pane);
    [[nodiscard]] bool isShown(Pane pane) const;
    /// These take a lower pane.
    void showPane(Pane pane);
    void focusPane(Pane pane);
    /// A number after the pane's title; 0 for none.
    void setCount(Pane pane, int count);
    /// Goes back from a pane of results to the one that was in use while stepping.
    void showSteppingPane();
    /// What F6 visits, in order.
    [[nodiscard]] QList<QWidget*> areas() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] Pane lowerPane() const;
    void shareHeight();

    Arrangement* arrangement_;
    QWidget* editor_;
    std::map<Pane, LazyView*> views_;
    std::map<Pane, int> counts_;
    PaneStack* lower_;
    QSplitter* columns_ = nullptr;
    QSplitter* rows_ = nullptr;
    Pane steppingPane_;
};

} // namespace gpss::ui
