#include "ui/shell/page_layout.h"

#include "ui/kit/retranslation.h"
#include "ui/shell/pane_stack.h"

#include <QAction>
#include <QApplication>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabBar>

namespace gpss::ui {
namespace {

const QList<Pane> kLowerPanes{Pane::PhaseTable, Pane::Entities, Pane::Transaction, Pane::Facilities,
                              Pane::Watches,    Pane::Problems, Pane::Console};
const QList<Pane> kResultPanes{Pane::Findings, Pane::Report, Pane::Charts, Pane::TimeChart,
                               Pane::NetworkResults};
const QList<Pane> kPicturePanes{Pane::Diagram, Pane::Network};

/// The shares of the editor, the diagram and the chains. Edit hides the chains.
const QList<int> kEditShares{640, 360, 0};
const QList<int> kStepShares{370, 320, 310};

/// A half-typed line is wrong for a moment, and must not make the list of problems come and go.
constexpr int kProblemsDelayMilliseconds = 1500;

int tabOf(const QList<Pane>& panes, Pane pane) {
    return static_cast<int>(panes.indexOf(pane));
}

} // namespace

PageLayout::PageLayout(QWidget* page, Arrangement* arrangement, QWidget* editor,
                       const std::function<QWidget*(Pane)>& make)
    : page_(page), arrangement_(arrangement), editor_(editor), lower_(new PaneStack), results_(new PaneStack),
      pictures_(new PaneStack), modes_(new QStackedLayout(this)),
      chosenLowerPane_(arrangement->steppingPane()), lowerPane_(chosenLowerPane_) {
    for (int index = 0; index < kPanes; ++index) {
        const auto pane = static_cast<Pane>(index);
        views_[pane] = new LazyView([make, pane] { return make(pane); });
    }
    for (const Pane pane : kLowerPanes)
        lower_->addPane(views_[pane]);
    lower_->addButton(arrangement->enlargeLower);
    for (const Pane pane : kResultPanes)
        results_->addPane(views_[pane]);
    for (const Pane pane : kPicturePanes)
        pictures_->addPane(views_[pane]);
    pictures_->addButton(arrangement->diagramAlone);
    experiment_ = scrollerOf(views_[Pane::Experiment]);
    columns_ = splitterOf(Qt::Horizontal, {editor, pictures_, views_[Pane::Chains]}, kStepShares);
    upper_ = columnOf({columns_, views_[Pane::Controls]}, columns_);
    rows_ = splitterOf(Qt::Vertical, {upper_, lower_}, {kWholeShare, 0});
    modes_->addWidget(rows_);
    modes_->addWidget(results_);
    modes_->addWidget(experiment_);

    problemsDelay_.setSingleShot(true);
    problemsDelay_.setInterval(0); // The problems of a file that has just been opened are shown at once.
    connect(&problemsDelay_, &QTimer::timeout, this, [this] {
        problemsDelay_.setInterval(kProblemsDelayMilliseconds);
        showsProblemsTab_ = counts_[Pane::Problems] > 0;
        showsProblems_ = hasErrors_ || (showsProblemsTab_ && isProblemsListChosen_);
        arrange();
    });
    connect(arrangement, &Arrangement::modeChanged, this, [this] { lowerPane_ = chosenLowerPane_; });
    connect(arrangement, &Arrangement::changed, this, &PageLayout::arrange);
    arrange();
    rememberChoices();
    keepTranslated(this, [this] { retranslate(); });
}

void PageLayout::rememberChoices() {
    connect(lower_->tabBar(), &QTabBar::currentChanged, this, [this](int tab) {
        if (isArranging_)
            return;
        lowerPane_ = kLowerPanes[tab];
        if (lowerPane_ != Pane::Problems)
            arrangement_->setSteppingPane(chosenLowerPane_ = lowerPane_);
    });
    connect(lower_->tabBar(), &QTabBar::tabBarClicked, this, [this] {
        if (mode() == Mode::Edit)
            chooseProblemsList(!showsProblems_);
    });
    connect(pictures_->tabBar(), &QTabBar::currentChanged, this,
            [this](int tab) { arrangement_->showNetwork->setChecked(kPicturePanes[tab] == Pane::Network); });
    connect(columns_, &QSplitter::splitterMoved, this,
            [this] { arrangement_->sizes().columns = columns_->saveState(); });
    connect(rows_, &QSplitter::splitterMoved, this,
            [this] { arrangement_->sizes().lowerShare = lower_->height() * kWholeShare / rows_->height(); });
}

QString PageLayout::titleOf(Pane pane) {
    switch (pane) {
    case Pane::PhaseTable: return tr("Phase Table");
    case Pane::Entities: return tr("Entities");
    case Pane::Transaction: return tr("Transaction");
    case Pane::Facilities: return tr("Occupancy");
    case Pane::Watches: return tr("Watch and Break");
    case Pane::Charts: return tr("Charts");
    case Pane::Report: return tr("Report");
    case Pane::Experiment: return tr("Experiment");
    case Pane::Problems: return tr("Problems");
    case Pane::Console: return tr("Console");
    case Pane::Findings: return tr("Findings");
    case Pane::TimeChart: return tr("Time Chart");
    case Pane::Diagram: return tr("Block Diagram");
    case Pane::Chains: return tr("Events Chains");
    case Pane::Network:
    case Pane::NetworkResults: return tr("Network");
    case Pane::Controls: break;
    }
    return {};
}

void PageLayout::retranslate() {
    const auto label = [this](const PaneStack* stack, const QList<Pane>& panes) {
        for (const Pane pane : panes) {
            const int count = counts_.contains(pane) ? counts_.at(pane) : 0;
            stack->tabBar()->setTabText(tabOf(panes, pane),
                                        count > 0 ? QString("%1 (%2)").arg(titleOf(pane)).arg(count)
                                                  : titleOf(pane));
        }
    };
    label(lower_, kLowerPanes);
    label(results_, kResultPanes);
    label(pictures_, kPicturePanes);
    pictures_->tabBar()->setAccessibleName(tr("Pictures of the model"));
    lower_->tabBar()->setAccessibleName(tr("Lower panes"));
    results_->tabBar()->setAccessibleName(tr("Results"));

    const auto standIn = [this](Pane pane, const QString& sentence) {
        views_[pane]->setStandIn(hasRun_ ? QString() : sentence);
    };
    standIn(Pane::Chains,
            tr("Press F10 to see the transactions on the current and the future events chain."));
    standIn(Pane::PhaseTable, tr("Each press of F10 adds one phase to this table."));
    for (const Pane pane : {Pane::Entities, Pane::Transaction, Pane::Facilities, Pane::TimeChart})
        standIn(pane, tr("The model has not run yet. Press F5 to run it, or F10 to step through it."));
}

void PageLayout::setHasRun(bool hasRun) {
    if (std::exchange(hasRun_, hasRun) != hasRun)
        retranslate();
}

void PageLayout::setCount(Pane pane, int count) {
    const bool hasChanged = !counts_.contains(pane) || counts_[pane] != count;
    counts_[pane] = count;
    if (hasChanged)
        retranslate();
    if (pane == Pane::Problems && (hasChanged || problemsDelay_.isActive()))
        problemsDelay_.start();
}

void PageLayout::setHasErrors(bool hasErrors) {
    if (std::exchange(hasErrors_, hasErrors) != hasErrors)
        problemsDelay_.start();
}

void PageLayout::chooseProblemsList(bool isOpen) {
    showsProblems_ = isProblemsListChosen_ = isOpen;
    arrange();
}

QWidget* PageLayout::view(Pane pane) {
    return views_.at(pane)->view();
}

bool PageLayout::isShown(Pane pane) const {
    return views_.at(pane)->isVisibleTo(this);
}

void PageLayout::enter(Mode mode) {
    if (isInFront())
        arrangement_->setMode(mode);
}

void PageLayout::showEditor() {
    if (!isInFront())
        return;
    if (mode() != Mode::Step)
        enter(Mode::Edit);
    arrangement_->diagramAlone->setChecked(false);
    arrangement_->enlargeLower->setChecked(false);
}

void PageLayout::showEditMode() {
    enter(Mode::Edit);
    showEditor();
}

void PageLayout::escape() {
    if (mode() == Mode::Edit && !editor_->isHidden() && !upper_->isHidden()) {
        chooseProblemsList(false);
    } else if (!arrangement_->diagramAlone->isChecked()) {
        enter(Mode::Edit);
    }
    showEditor();
    editor_->setFocus();
}

void PageLayout::showPane(Pane pane) {
    if (kResultPanes.contains(pane)) {
        results_->tabBar()->setCurrentIndex(tabOf(kResultPanes, pane));
        enter(Mode::Results);
        return;
    }
    if (pane == Pane::Experiment) {
        enter(Mode::Experiment);
        return;
    }
    const bool isPicture = kPicturePanes.contains(pane);
    const bool isInEditToo = pane == Pane::Problems || isPicture;
    enter(isInEditToo && mode() != Mode::Step ? Mode::Edit : Mode::Step);
    if (kLowerPanes.contains(pane))
        lowerPane_ = pane;
    showsProblems_ = showsProblems_ || pane == Pane::Problems;
    if (isInFront()) {
        if (isPicture || pane == Pane::Chains) {
            (isPicture ? arrangement_->showDiagram : arrangement_->showChains)->setChecked(true);
            arrangement_->enlargeLower->setChecked(false);
        }
        if (isPicture)
            arrangement_->showNetwork->setChecked(pane == Pane::Network);
        else
            arrangement_->diagramAlone->setChecked(false);
    }
    arrange();
}

void PageLayout::focusPane(Pane pane) {
    showPane(pane);
    if (kLowerPanes.contains(pane)) {
        if (pane == Pane::Problems)
            chooseProblemsList(true);
        else
            arrangement_->setSteppingPane(chosenLowerPane_ = pane);
        focusInside(lower_);
    } else if (kResultPanes.contains(pane)) {
        focusInside(results_);
    } else {
        focusInside(views_[pane]);
    }
}

QList<QWidget*> PageLayout::areas() const {
    return {editor_, pictures_, views_.at(Pane::Chains),    views_.at(Pane::Controls),
            lower_,  results_,  views_.at(Pane::Experiment)};
}

void PageLayout::arrange() {
    const QScopedValueRollback arranging(isArranging_, true);
    const QWidget* focused = window()->focusWidget();
    if (mode() == Mode::Results) {
        modes_->setCurrentWidget(results_);
    } else if (mode() == Mode::Experiment) {
        modes_->setCurrentWidget(experiment_);
    } else {
        arrangeEditAndStep();
        modes_->setCurrentWidget(rows_);
    }
    // The keyboard must not be left with a view that has gone.
    if (isAncestorOf(focused) && !focused->isVisibleTo(this))
        focusFirstOf(areas());
}

void PageLayout::arrangeEditAndStep() {
    const bool isStepping = mode() == Mode::Step;
    const bool isDiagramAlone = arrangement_->diagramAlone->isChecked();
    const bool isEnlarged = arrangement_->enlargeLower->isChecked();
    editor_->setHidden(isDiagramAlone);
    pictures_->tabBar()->setCurrentIndex(
        tabOf(kPicturePanes, arrangement_->showNetwork->isChecked() ? Pane::Network : Pane::Diagram));
    pictures_->setHidden(!isDiagramAlone && !arrangement_->showDiagram->isChecked());
    views_[Pane::Chains]->setHidden(isDiagramAlone || !isStepping || !arrangement_->showChains->isChecked());
    views_[Pane::Controls]->setHidden(!isStepping);

    QTabBar* tabs = lower_->tabBar();
    for (const Pane pane : kLowerPanes)
        tabs->setTabVisible(tabOf(kLowerPanes, pane), isStepping || pane == Pane::Problems);
    tabs->setCurrentIndex(tabOf(kLowerPanes, isStepping ? lowerPane_ : Pane::Problems));
    const bool isLowerOpen = isStepping || showsProblems_ || isEnlarged;
    lower_->setCollapsed(!isLowerOpen);
    lower_->setHidden(isDiagramAlone || !(isLowerOpen || showsProblemsTab_));
    upper_->setHidden(isEnlarged);
    applySizes();
}

void PageLayout::applySizes() {
    const Arrangement::Sizes& sizes = arrangement_->sizes();
    if (!columns_->restoreState(sizes.columns))
        setShares(columns_, mode() == Mode::Step ? kStepShares : kEditShares);
    setShares(rows_, {kWholeShare - sizes.lowerShare, sizes.lowerShare});
}

/// The user may have dragged a handle on another page.
void PageLayout::showEvent(QShowEvent* /*event*/) {
    applySizes();
}

} // namespace gpss::ui
