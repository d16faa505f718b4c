#include "ui/shell/page_layout.h"

#include "ui/kit/icons.h"
#include "ui/kit/retranslation.h"
#include "ui/shell/pane_stack.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>
#include <QTabBar>

namespace gpss::ui {
namespace {

constexpr int kWhole = 1000;

/// What the settings call the lower panes, in the order of Pane.
const QStringList kPaneNames{"phase-table", "entities", "transaction", "facilities", "watches",
                             "charts",      "report",   "experiment",  "problems",   "console"};

bool wantsHeight(Pane pane) {
    return pane == Pane::Charts || pane == Pane::Report || pane == Pane::Experiment;
}

} // namespace

Arrangement::Arrangement(QWidget* window)
    : showDiagram_(new QAction(this)), showChains_(new QAction(this)), enlarge_(new QAction(this)) {
    for (QAction* action : actions()) {
        action->setCheckable(true);
        action->setChecked(action != enlarge_);
    }
    connect(showDiagram_, &QAction::toggled, this, [this] { diagramGaveWay_ = false; });
    connect(enlarge_, &QAction::toggled, this,
            [this](bool isOn) { enlarge_->setIcon(themedIcon(isOn ? "collapse" : "expand")); });
    enlarge_->setIcon(themedIcon("expand"));
    enlarge_->setIconVisibleInMenu(false);
    enlarge_->setShortcut(Qt::Key_F12);
    keepTranslated(window, [this] {
        showDiagram_->setText(tr("Block &Diagram"));
        showChains_->setText(tr("Events &Chains"));
        enlarge_->setText(tr("&Enlarge the Lower Pane"));
    });
}

void Arrangement::setCramped(bool isCramped) {
    if (isCramped && showDiagram_->isChecked()) {
        showDiagram_->setChecked(false);
        diagramGaveWay_ = true;
    } else if (!isCramped && diagramGaveWay_) {
        showDiagram_->setChecked(true);
    }
}

QVariantMap Arrangement::state() const {
    return {{"columns", columns_},
            {"low", lowShare_},
            {"tall", tallShare_},
            {"pane", kPaneNames[static_cast<int>(steppingPane_)]},
            {"diagram", showDiagram_->isChecked() || diagramGaveWay_},
            {"chains", showChains_->isChecked()}};
}

void Arrangement::restore(const QVariantMap& state) {
    columns_ = state["columns"].toByteArray();
    lowShare_ = std::clamp(state.value("low", lowShare_).toInt(), 1, kWhole - 1);
    tallShare_ = std::clamp(state.value("tall", tallShare_).toInt(), 1, kWhole - 1);
    steppingPane_ = static_cast<Pane>(std::max<qsizetype>(0, kPaneNames.indexOf(state["pane"].toString())));
    showDiagram_->setChecked(state.value("diagram", true).toBool());
    showChains_->setChecked(state.value("chains", true).toBool());
}

PageLayout::PageLayout(Arrangement* arrangement, QWidget* editor, const std::function<QWidget*(Pane)>& make)
    : arrangement_(arrangement), editor_(editor), lower_(new PaneStack),
      steppingPane_(arrangement->steppingPane_) {
    for (int index = 0; index < kPanes; ++index) {
        const auto pane = static_cast<Pane>(index);
        views_[pane] = new LazyView([make, pane] { return make(pane); });
        if (index < kLowerPanes)
            lower_->addPane(views_[pane]);
    }
    columns_ =
        splitterOf(Qt::Horizontal, {editor, views_[Pane::Diagram], views_[Pane::Chains]}, {385, 295, 320});
    QWidget* upper = columnOf({columns_, views_[Pane::Controls]}, columns_);
    rows_ =
        splitterOf(Qt::Vertical, {upper, lower_}, {kWhole - arrangement->lowShare_, arrangement->lowShare_});
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(rows_);

    const auto follow = [this](QAction* action, QWidget* widget, bool hidesWhen) {
        const auto apply = [=] { widget->setHidden(action->isChecked() == hidesWhen); };
        connect(action, &QAction::toggled, this, apply);
        apply();
    };
    follow(arrangement->showDiagram_, views_[Pane::Diagram], false);
    follow(arrangement->showChains_, views_[Pane::Chains], false);
    follow(arrangement->enlarge_, upper, true);
    lower_->addButton(arrangement->enlarge_);

    showPane(steppingPane_);
    connect(lower_->tabBar(), &QTabBar::currentChanged, this, [this] {
        if (!wantsHeight(lowerPane()) && lowerPane() != Pane::Problems)
            arrangement_->steppingPane_ = steppingPane_ = lowerPane();
        shareHeight();
    });
    connect(columns_, &QSplitter::splitterMoved, this,
            [this] { arrangement_->columns_ = columns_->saveState(); });
    connect(rows_, &QSplitter::splitterMoved, this, [this] {
        int& share = wantsHeight(lowerPane()) ? arrangement_->tallShare_ : arrangement_->lowShare_;
        share = lower_->height() * kWhole / rows_->height();
    });
    keepTranslated(this, [this] {
        for (int index = 0; index < kLowerPanes; ++index)
            setCount(static_cast<Pane>(index), counts_[static_cast<Pane>(index)]);
        lower_->tabBar()->setAccessibleName(tr("Lower panes"));
    });
}

QString PageLayout::titleOf(Pane pane) {
    switch (pane) {
    case Pane::PhaseTable: return tr("Phase Table");
    case Pane::Entities: return tr("Entities");
    case Pane::Transaction: return tr("Transaction");
    case Pane::Facilities: return tr("Facilities");
    case Pane::Watches: return tr("Watch and Break");
    case Pane::Charts: return tr("Charts");
    case Pane::Report: return tr("Report");
    case Pane::Experiment: return tr("Experiment");
    case Pane::Problems: return tr("Problems");
    case Pane::Console: return tr("Console");
    case Pane::Diagram:
    case Pane::Chains:
    case Pane::Controls: break;
    }
    return {};
}

QWidget* PageLayout::view(Pane pane) {
    return views_.at(pane)->view();
}

Pane PageLayout::lowerPane() const {
    return static_cast<Pane>(lower_->tabBar()->currentIndex());
}

bool PageLayout::isShown(Pane pane) const {
    return views_.at(pane)->isVisibleTo(this);
}

void PageLayout::showPane(Pane pane) {
    lower_->tabBar()->setCurrentIndex(static_cast<int>(pane));
}

void PageLayout::focusPane(Pane pane) {
    showPane(pane);
    focusInside(lower_);
}

void PageLayout::setCount(Pane pane, int count) {
    counts_[pane] = count;
    lower_->tabBar()->setTabText(
        static_cast<int>(pane), count > 0 ? QString("%1 (%2)").arg(titleOf(pane)).arg(count) : titleOf(pane));
}

void PageLayout::showSteppingPane() {
    const Pane pane = lowerPane();
    if (pane == Pane::Report || pane == Pane::Experiment || pane == Pane::Problems) {
        arrangement_->enlarge_->setChecked(false);
        showPane(steppingPane_);
    }
}

QList<QWidget*> PageLayout::areas() const {
    return {editor_, views_.at(Pane::Diagram), views_.at(Pane::Chains), views_.at(Pane::Controls), lower_};
}

void PageLayout::shareHeight() {
    const int share = wantsHeight(lowerPane()) ? arrangement_->tallShare_ : arrangement_->lowShare_;
    setShares(rows_, {kWhole - share, share});
}

void PageLayout::showEvent(QShowEvent* /*event*/) {
    columns_->restoreState(arrangement_->columns_);
    shareHeight();
}

} // namespace gpss::ui
