#include "ui/shell/locator.h"

#include "ui/shell/main_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace gpss::ui {
namespace {

constexpr QSize kLocatorSize(820, 360);

} // namespace

Locator::Locator(MainWindow* window)
    : QFrame(window), window_(window), query_(new QLineEdit), list_(new QTreeWidget) {
    setFrameStyle(QFrame::Box | QFrame::Plain);

    setAutoFillBackground(true);
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setFocusProxy(query_);
    list_->setFrameShape(QFrame::NoFrame);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(query_);
    column->addWidget(list_);
    query_->installEventFilter(this);
    connect(query_, &QLineEdit::textChanged, this, &Locator::showMatches);
    connect(list_, &QTreeWidget::itemClicked, this, &Locator::choose);
    hide();
}

void Locator::open() {
    if (isHidden())
        focusedBefore_ = window_->focusWidget();
    query_->setPlaceholderText(
        tr("A label, an entity, a line number, a command, or a menu item of GPSS World"));
    query_->setAccessibleName(tr("What to find"));
    list_->setAccessibleName(tr("What was found"));
    entries_ = locatorEntries(*window_);
    query_->clear();
    showMatches();
    const QRect room = window_->centralWidget()->geometry();
    resize(kLocatorSize.boundedTo(room.size()));
    move(room.center().x() - width() / 2, room.top());
    show();
    raise();
    query_->setFocus();
}

void Locator::showMatches() {
    matches_ = entriesMatching(entries_, query_->text());
    if (std::optional<LocatorEntry> line = lineEntry(*window_, query_->text()))
        matches_.insert(matches_.begin(), *line);
    list_->clear();
    for (const LocatorEntry& entry : matches_) {
        auto* item = new QTreeWidgetItem(list_, {entry.name, entry.place, entry.keys});
        item->setDisabled(!entry.go);
        for (const int column : {1, 2})
            item->setForeground(column, palette().placeholderText());
    }
    if (matches_.empty())
        (new QTreeWidgetItem(list_, {tr("Nothing has this name.")}))->setDisabled(true);
    else if (matches_.front().go)
        list_->setCurrentItem(list_->topLevelItem(0));
}

void Locator::dismiss() {
    if (focusedBefore_)
        focusedBefore_->setFocus();
    hide();
}

void Locator::choose() {
    const int row = list_->indexOfTopLevelItem(list_->currentItem());
    if (row < 0 || row >= std::ssize(matches_) || !matches_[row].go)
        return;
    const std::function<void()> go = matches_[row].go;
    dismiss();
    go();
}

bool Locator::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        // Switching the keyboard layout takes the focus from the whole window for a moment.
        if (window_->focusWidget() != query_)
            hide();
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Escape: dismiss(); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(); return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown: QApplication::sendEvent(list_, event); return true;
    default: return false;
    }
}

} // namespace gpss::ui
