#include "ui/shell/pane_stack.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace gpss::ui {

LazyView::LazyView(std::function<QWidget*()> make) : make_(std::move(make)), standIn_(new QLabel) {
    (new QVBoxLayout(this))->setContentsMargins({});
    standIn_->setAlignment(Qt::AlignCenter);
    standIn_->setWordWrap(true);
    standIn_->setMargin(16);
    standIn_->setForegroundRole(QPalette::PlaceholderText);
    layout()->addWidget(standIn_);
    standIn_->hide();
}

QWidget* LazyView::view() {
    if (view_ == nullptr) {
        view_ = make_();
        layout()->addWidget(view_);
        view_->setVisible(standIn_->isHidden());
    }
    return view_;
}

void LazyView::setStandIn(const QString& sentence) {
    standIn_->setText(sentence);
    standIn_->setHidden(sentence.isEmpty());
    if (view_ != nullptr || (isVisible() && sentence.isEmpty()))
        view()->setVisible(sentence.isEmpty());
}

void LazyView::showEvent(QShowEvent* /*event*/) {
    if (standIn_->isHidden())
        view();
}

PaneStack::PaneStack(QWidget* parent)
    : QWidget(parent), tabBar_(new QTabBar), header_(new QHBoxLayout), stack_(new QStackedWidget) {
    tabBar_->setDrawBase(false);
    tabBar_->setExpanding(false);
    tabBar_->setElideMode(Qt::ElideNone);
    header_->addWidget(tabBar_, 1);
    header_->setContentsMargins(0, 0, 2, 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(header_);
    column->addWidget(stack_, 1);
    connect(tabBar_, &QTabBar::currentChanged, stack_, &QStackedWidget::setCurrentIndex);
}

void PaneStack::addPane(LazyView* pane) {
    panes_ << pane;
    stack_->addWidget(scrollerOf(pane));
    tabBar_->addTab({});
}

void PaneStack::addButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    header_->addWidget(button);
}

void PaneStack::setCollapsed(bool isCollapsed) {
    stack_->setHidden(isCollapsed);
    setMaximumHeight(isCollapsed ? header_->sizeHint().height() : QWIDGETSIZE_MAX);
}

QWidget* PaneStack::view(int index) {
    return panes_[index]->view();
}

void PaneStack::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(0, stack_->y() - 1, width(), 1, palette().mid());
}

bool focusInside(QWidget* area) {
    if (auto* stack = qobject_cast<PaneStack*>(area)) {
        QWidget* front = stack->view(stack->tabBar()->currentIndex());
        if (!front->isVisibleTo(stack) || !focusInside(front))
            stack->tabBar()->setFocus(Qt::TabFocusReason);
        return true;
    }
    if (auto* lazy = dynamic_cast<LazyView*>(area))
        return focusInside(lazy->view());
    if (area->isHidden())
        return false;
    QWidget* target = area->focusProxy();
    for (QWidget* next = area->nextInFocusChain(); target == nullptr && next != area;
         next = next->nextInFocusChain()) {
        if (area->isAncestorOf(next) && next->isVisible() && next->isEnabled() &&
            (next->focusPolicy() & Qt::TabFocus) != 0)
            target = next;
    }
    if (target != nullptr)
        target->setFocus(Qt::TabFocusReason);
    return target != nullptr;
}

void focusFirstOf(const QList<QWidget*>& areas) {
    for (QWidget* area : areas) {
        if (area->isVisibleTo(area->window()) && focusInside(area))
            return;
    }
}

QWidget* scrollerOf(QWidget* view) {
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(view);
    return scroller;
}

QSplitter* splitterOf(Qt::Orientation orientation, const QList<QWidget*>& widgets, const QList<int>& shares) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    for (QWidget* widget : widgets)
        splitter->addWidget(widget);
    setShares(splitter, shares);
    return splitter;
}

void setShares(QSplitter* splitter, QList<int> shares) {
    // QSplitter treats sizes that are far too large as proportions, so minimum sizes do not distort them.
    for (int& share : shares)
        share *= 10;
    splitter->setSizes(shares);
}

QWidget* columnOf(const QList<QWidget*>& widgets, const QWidget* stretched) {
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* widget : widgets)
        column->addWidget(widget, widget == stretched ? 1 : 0);
    return whole;
}

} // namespace gpss::ui
