#pragma once

#include "ui/shell/arrangement.h"

#include <QTimer>
#include <QWidget>

#include <functional>
#include <map>

class QSplitter;
class QStackedLayout;

namespace gpss::ui {

class LazyView;
class PaneStack;

/// Where the views of one model are in each mode. It knows nothing of what they show.
class PageLayout : public QWidget {
    Q_OBJECT

public:
    /// `make` is called when a pane is first shown or asked for.
    PageLayout(QWidget* page, Arrangement* arrangement, QWidget* editor,
               const std::function<QWidget*(Pane)>& make);

    static QString titleOf(Pane pane);

    [[nodiscard]] Mode mode() const { return arrangement_->mode(); }
    /// Only the page in front can change the window's mode; for any other this does nothing.
    void enter(Mode mode);

    QWidget* view(Pane pane);
    [[nodiscard]] bool isShown(Pane pane) const;
    /// Brings the pane into view, in a mode that has it.
    void showPane(Pane pane);
    /// The same by the user's choice, which is remembered. The pane also gets the keyboard.
    void focusPane(Pane pane);
    /// Brings the editor into view. Step stays Step, and any other mode becomes Edit.
    void showEditor();
    /// Enters Edit, with the editor in view.
    void showEditMode();
    /// Takes one step back towards the plain editor, as Esc does.
    void escape();

    /// A number after the pane's title; 0 for none.
    void setCount(Pane pane, int count);
    /// Edit opens the list of problems for errors. For warnings it shows only the list's tab.
    void setHasErrors(bool hasErrors);
    /// Until there is a run, a sentence stands in for each table that would be empty.
    void setHasRun(bool hasRun);
    /// What F6 visits, in order.
    [[nodiscard]] QList<QWidget*> areas() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void rememberChoices();
    void chooseProblemsList(bool isOpen);
    void retranslate();
    void arrange();
    void arrangeEditAndStep();
    void applySizes();
    [[nodiscard]] bool isInFront() const { return !page_->isHidden(); }

    QWidget* page_;
    Arrangement* arrangement_;
    QWidget* editor_;
    std::map<Pane, LazyView*> views_;
    std::map<Pane, int> counts_;
    PaneStack* lower_;
    PaneStack* results_;
    PaneStack* pictures_; ///< the diagram and the network
    QWidget* experiment_ = nullptr;
    QWidget* upper_ = nullptr;
    QSplitter* columns_ = nullptr;
    QSplitter* rows_ = nullptr;
    QStackedLayout* modes_;
    QTimer problemsDelay_;
    Pane chosenLowerPane_; ///< the one that the user last chose in Step
    Pane lowerPane_;       ///< the one that Step shows now, which an error may have brought up
    bool hasErrors_ = false;
    bool showsProblemsTab_ = false;
    bool showsProblems_ = false;
    bool isProblemsListChosen_ = false; ///< the user has opened the list, so warnings keep it open
    bool hasRun_ = false;
    bool isArranging_ = false;
};

} // namespace gpss::ui
