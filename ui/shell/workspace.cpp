#include "ui/shell/workspace.h"

#include "ui/chains/breakpoint_panel.h"
#include "ui/chains/chains_panel.h"
#include "ui/chains/console_panel.h"
#include "ui/chains/entities_panel.h"
#include "ui/chains/facility_chart.h"
#include "ui/chains/inspector_panel.h"
#include "ui/chains/phase_table_panel.h"
#include "ui/chains/play_control.h"
#include "ui/chains/sentence_bar.h"
#include "ui/chains/timeline.h"
#include "ui/chains/watch_panel.h"
#include "ui/diagram/diagram_panel.h"
#include "ui/kit/icons.h"
#include "ui/kit/retranslation.h"
#include "ui/shell/document_tabs.h"
#include "ui/shell/pane_stack.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace gpss::ui {
namespace {

constexpr int kWhole = 1000;
/// In a narrower window the diagram gives way to a side pane.
constexpr int kWidthForFourColumns = 1500;

bool wantsHeight(Pane pane) {
    return pane == Pane::Charts || pane == Pane::Report || pane == Pane::Experiment;
}

QSplitter* splitterOf(Qt::Orientation orientation, const QList<QWidget*>& widgets, const QList<int>& shares) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    for (QWidget* widget : widgets)
        splitter->addWidget(widget);
    splitter->setSizes(shares);
    return splitter;
}

/// Sizes far above any real one are taken as proportions, whatever the widgets' least sizes.
QList<int> proportions(QList<int> shares) {
    for (int& share : shares)
        share *= 10;
    return shares;
}

QWidget* columnOf(QWidget* stretched, QWidget* below) {
    auto* widget = new QWidget;
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(stretched, 1);
    column->addWidget(below);
    return widget;
}

QWidget* makeRunControls(Session* session) {
    auto* player = new QWidget;
    auto* row = new QHBoxLayout(player);
    row->setContentsMargins(6, 2, 10, 2);
    row->setSpacing(12);
    row->addWidget(new PlayControl(session));
    row->addWidget(new Timeline(session), 1);
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return columnOf(line, columnOf(new SentenceBar(session), player));
}

} // namespace

Workspace::Workspace(Session* session, DocumentTabs* tabs, QWidget* startPage, QWidget* parent)
    : QWidget(parent), tabs_(tabs), diagram_(new DiagramPanel), chains_(new ChainsPanel(session)),
      controls_(makeRunControls(session)),
      lower_(
          new PaneStack(kLowerPanes, [this](int index) { return makers_.at(static_cast<Pane>(index))(); })),
      side_(
          new PaneStack(kPanes - kLowerPanes,
                        [this](int index) { return makers_.at(static_cast<Pane>(kLowerPanes + index))(); })),
      columns_(splitterOf(Qt::Horizontal, {tabs, diagram_, chains_}, proportions({385, 295, 320}))),
      rows_(splitterOf(Qt::Vertical, {columnOf(columns_, controls_), lower_},
                       proportions({kWhole - lowShare_, lowShare_}))),
      pages_(new QStackedWidget) {
    pages_->addWidget(startPage);
    pages_->addWidget(rows_);
    outer_ = splitterOf(Qt::Horizontal, {pages_, side_}, proportions({690, 310}));
    side_->setMinimumWidth(320);
    side_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(outer_);

    provide(Pane::PhaseTable, [session] { return new PhaseTablePanel(session); });
    provide(Pane::Entities, [session] { return new EntitiesPanel(session); });
    provide(Pane::Transaction, [session] { return new InspectorPanel(session); });
    provide(Pane::Facilities, [session] { return new FacilityChart(session); });
    provide(Pane::Console, [session] { return new ConsolePanel(session); });
    provide(Pane::Watches, [session] {
        return splitterOf(Qt::Horizontal, {new WatchPanel(session), new BreakpointPanel(session)},
                          proportions({500, 500}));
    });

    makeActions();
    keepTranslated(this, [this] { retranslate(); });
    connect(lower_->tabBar(), &QTabBar::currentChanged, this, &Workspace::lowerPaneChanged);
    connect(rows_, &QSplitter::splitterMoved, this, [this] {
        (wantsHeight(lowerPane()) ? tallShare_ : lowShare_) = lower_->height() * kWhole / rows_->height();
    });
}

void Workspace::makeActions() {
    const auto toggle = [this](bool isChecked, const std::function<void(bool)>& act) {
        auto* action = new QAction(this);
        action->setCheckable(true);
        action->setChecked(isChecked);
        connect(action, &QAction::toggled, this, act);
        return action;
    };
    showDiagram_ = toggle(true, [this](bool isOn) {
        diagramGaveWay_ = false;
        diagram_->setVisible(isOn);
    });
    showChains_ = toggle(true, [this](bool isOn) { chains_->setVisible(isOn); });
    enlarge_ = toggle(false, [this](bool isOn) {
        rows_->widget(0)->setVisible(!isOn);
        enlarge_->setIcon(themedIcon(isOn ? "collapse" : "expand"));
    });
    enlarge_->setIcon(themedIcon("expand"));
    enlarge_->setIconVisibleInMenu(false);
    enlarge_->setShortcut(Qt::Key_F12);
    lower_->addButton(enlarge_);

    closeSide_ = new QAction(themedIcon("close"), {}, this);
    closeSide_->setShortcut(Qt::SHIFT | Qt::Key_Escape);
    connect(closeSide_, &QAction::triggered, this, [this] {
        setSideShown(false);
        focusInside(isStartPageShown() ? pages_->currentWidget() : tabs_->currentWidget());
    });
    side_->addButton(closeSide_);
}

QString Workspace::titleOf(Pane pane) {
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
    case Pane::Help: return tr("Reference");
    case Pane::Lessons: return tr("Lessons");
    case Pane::Predict: return tr("Predict");
    }
    return {};
}

void Workspace::retranslate() {
    for (int pane = 0; pane < kPanes; ++pane)
        setCount(static_cast<Pane>(pane), counts_[static_cast<Pane>(pane)]);
    lower_->tabBar()->setAccessibleName(tr("Lower panes"));
    side_->tabBar()->setAccessibleName(tr("Side panes"));
    showDiagram_->setText(tr("Block &Diagram"));
    showChains_->setText(tr("Events &Chains"));
    enlarge_->setText(tr("&Enlarge the Lower Pane"));
    closeSide_->setText(tr("Close the Side Pane (Shift+Esc)"));
}

std::pair<PaneStack*, int> Workspace::placeOf(Pane pane) const {
    const int index = static_cast<int>(pane);
    return index < kLowerPanes ? std::pair(lower_, index) : std::pair(side_, index - kLowerPanes);
}

Pane Workspace::lowerPane() const {
    return static_cast<Pane>(lower_->tabBar()->currentIndex());
}

void Workspace::provide(Pane pane, std::function<QWidget*()> make) {
    makers_[pane] = std::move(make);
}

QWidget* Workspace::widgetOf(Pane pane) {
    const auto [stack, index] = placeOf(pane);
    return stack->panel(index);
}

bool Workspace::isMade(Pane pane) const {
    const auto [stack, index] = placeOf(pane);
    return stack->existingPanel(index) != nullptr;
}

bool Workspace::isShown(Pane pane) const {
    const auto [stack, index] = placeOf(pane);
    return stack->isVisibleTo(this) && stack->tabBar()->currentIndex() == index;
}

void Workspace::showPane(Pane pane) {
    const auto [stack, index] = placeOf(pane);
    stack->tabBar()->setCurrentIndex(index);
    if (stack == side_)
        setSideShown(true);
    else if (tabs_->count() > 0)
        setStartPageShown(false);
}

void Workspace::focusPane(Pane pane) {
    showPane(pane);
    placeOf(pane).first->focusPanel();
}

void Workspace::setCount(Pane pane, int count) {
    counts_[pane] = count;
    const auto [stack, index] = placeOf(pane);
    stack->setTitle(index, count > 0 ? QString("%1 (%2)").arg(titleOf(pane)).arg(count) : titleOf(pane));
}

void Workspace::showSteppingPane() {
    const Pane pane = lowerPane();
    if (pane == Pane::Report || pane == Pane::Experiment || pane == Pane::Problems) {
        enlarge_->setChecked(false);
        showPane(steppingPane_);
    }
}

void Workspace::lowerPaneChanged() {
    const Pane pane = lowerPane();
    if (!wantsHeight(pane) && pane != Pane::Problems)
        steppingPane_ = pane;
    const int share = wantsHeight(pane) ? tallShare_ : lowShare_;
    rows_->setSizes(proportions({kWhole - share, share}));
    emit paneShown(pane);
}

void Workspace::setSideShown(bool isShown) {
    if (isShown == !side_->isHidden())
        return;
    if (isShown && showDiagram_->isChecked() && width() < kWidthForFourColumns) {
        showDiagram_->setChecked(false);
        diagramGaveWay_ = true;
    }
    side_->setVisible(isShown);
    if (!isShown && diagramGaveWay_)
        showDiagram_->setChecked(true);
}

void Workspace::setStartPageShown(bool isShown) {
    if (isShown == isStartPageShown())
        return;
    pages_->setCurrentIndex(isShown ? 0 : 1);
    emit startPageToggled(isShown);
}

bool Workspace::isStartPageShown() const {
    return pages_->currentIndex() == 0;
}

void Workspace::cycleFocus(int direction) {
    const QList<QWidget*> areas{pages_->widget(0), tabs_, diagram_, chains_, controls_, lower_, side_};
    const auto focused = std::ranges::find_if(
        areas, [](const QWidget* area) { return area->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype from = focused == areas.end() ? 0 : focused - areas.begin();
    for (qsizetype step = 1; step <= areas.size(); ++step) {
        QWidget* area = areas[(from + areas.size() + direction * step) % areas.size()];
        if (!area->isVisible())
            continue;
        if (auto* stack = qobject_cast<PaneStack*>(area)) {
            stack->focusPanel();
            return;
        }
        if (focusInside(area == tabs_ ? tabs_->currentWidget() : area))
            return;
    }
}

QVariantMap Workspace::layoutState() const {
    return {{"columns", columns_->saveState()},
            {"side", outer_->saveState()},
            {"low", lowShare_},
            {"tall", tallShare_},
            {"pane", static_cast<int>(steppingPane_)},
            {"diagram", showDiagram_->isChecked() || diagramGaveWay_},
            {"chains", showChains_->isChecked()}};
}

void Workspace::restoreLayout(const QVariantMap& state) {
    columns_->restoreState(state["columns"].toByteArray());
    outer_->restoreState(state["side"].toByteArray());
    lowShare_ = std::clamp(state.value("low", lowShare_).toInt(), 1, kWhole - 1);
    tallShare_ = std::clamp(state.value("tall", tallShare_).toInt(), 1, kWhole - 1);
    showDiagram_->setChecked(state.value("diagram", true).toBool());
    showChains_->setChecked(state.value("chains", true).toBool());
    lower_->tabBar()->setCurrentIndex(state["pane"].toInt());
    lowerPaneChanged();
}

} // namespace gpss::ui
