#include "ui/shell/workspace.h"

#include "ui/kit/icons.h"
#include "ui/kit/retranslation.h"
#include "ui/shell/model_page.h"
#include "ui/shell/model_tabs.h"
#include "ui/shell/pane_stack.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QSplitter>
#include <QTabBar>

namespace gpss::ui {
namespace {

/// In a narrower window the diagram gives way to a side pane.
constexpr int kWidthForFourColumns = 1500;

} // namespace

FrontView::FrontView(ModelTabs* tabs, const std::function<QWidget*(Session*)>& make) {
    const auto turnToFront = [this, tabs, make] {
        ModelPage* page = tabs->front();
        if (page == nullptr)
            return;
        QWidget*& view = views_[page];
        if (view == nullptr) {
            view = make(&page->model().session());
            addWidget(view);
            connect(page, &ModelPage::aboutToBeDeleted, view,
                    [this, page] { delete views_.extract(page).mapped(); });
        }
        setCurrentWidget(view);
    };
    turnToFront();
    connect(tabs, &ModelTabs::frontChanged, this, turnToFront);
}

Workspace::Workspace(ModelTabs* tabs, QWidget* startPage, QWidget* modeBar, Arrangement* arrangement)
    : tabs_(tabs), arrangement_(arrangement), pages_(new QStackedWidget), side_(new PaneStack) {
    pages_->addWidget(startPage);
    auto* models = new QWidget;
    auto* row = new QHBoxLayout(models);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(modeBar);
    row->addWidget(tabs, 1);
    pages_->addWidget(models);
    for (int index = 0; index < kSidePanes; ++index)
        side_->addPane(new LazyView([this, index] { return makers_.at(static_cast<SidePane>(index))(); }));
    splitter_ = splitterOf(Qt::Horizontal, {pages_, side_}, {690, 310});
    side_->setMinimumWidth(320);
    side_->hide();
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(splitter_);

    auto* closeSide = new QAction(themedIcon("close"), {}, this);
    closeSide->setShortcut(Qt::SHIFT | Qt::Key_Escape);
    connect(closeSide, &QAction::triggered, this, [this] {
        side_->hide();
        arrangement_->setCramped(false);
        focusFirstOf(areas());
    });
    side_->addButton(closeSide);
    keepTranslated(this, [bar = side_->tabBar(), closeSide] {
        for (int index = 0; const QString& title : {tr("Reference"), tr("Lessons"), tr("Predict")})
            bar->setTabText(index++, title);
        bar->setAccessibleName(tr("Side panes"));
        closeSide->setText(tr("Close the Side Pane (Shift+Esc)"));
    });
}

QWidget* Workspace::widgetOf(SidePane pane) {
    return side_->view(static_cast<int>(pane));
}

bool Workspace::isShown(SidePane pane) const {
    return !side_->isHidden() && side_->tabBar()->currentIndex() == static_cast<int>(pane);
}

void Workspace::showPane(SidePane pane) {
    side_->tabBar()->setCurrentIndex(static_cast<int>(pane));
    if (side_->isHidden())
        arrangement_->setCramped(width() < kWidthForFourColumns);
    side_->show();
}

void Workspace::focusPane(SidePane pane) {
    showPane(pane);
    focusInside(side_);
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

QList<QWidget*> Workspace::areas() const {
    QList<QWidget*> all = isStartPageShown() || tabs_->front() == nullptr ? QList{pages_->widget(0)}
                                                                          : tabs_->front()->panes()->areas();
    return all << side_;
}

void Workspace::cycleFocus(int direction) {
    const QList<QWidget*> areas = this->areas();
    const auto focused = std::ranges::find_if(
        areas, [](const QWidget* area) { return area->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype from = focused == areas.end() ? areas.size() - 1 : focused - areas.begin();
    for (qsizetype step = 1; step <= areas.size(); ++step) {
        QWidget* area = areas[(from + areas.size() + direction * step) % areas.size()];
        if (area->isVisible() && focusInside(area))
            return;
    }
}

QVariantMap Workspace::layoutState() const {
    QVariantMap state = arrangement_->state();
    state["side"] = splitter_->saveState();
    return state;
}

void Workspace::restoreLayout(const QVariantMap& state) {
    arrangement_->restore(state);
    splitter_->restoreState(state["side"].toByteArray());
}

} // namespace gpss::ui
