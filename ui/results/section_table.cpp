#include "ui/results/section_table.h"

#include "ui/kit/table_export.h"
#include "ui/results/section_model.h"

#include <QAction>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QScrollBar>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr int kMostRowsOnView = 30;

} // namespace

QWidget* sectionHeading(const QString& title, const QString& explanation) {
    auto* heading =
        new QLabel("<b>" + title.toHtmlEscaped() + "</b>&nbsp;&nbsp; " + explanation.toHtmlEscaped());
    heading->setTextFormat(Qt::RichText);
    heading->setWordWrap(true);
    heading->setContentsMargins(0, 8, 0, 0);
    return heading;
}

SectionTable::SectionTable(SectionModel* model, std::function<QStringList()> remarks, QWidget* parent)
    : QTableView(parent), model_(model) {
    model->setParent(this);
    setModel(model);
    setAccessibleName(model->section().title);
    setAccessibleDescription(model->section().explanation);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setVerticalScrollBarPolicy(model->rowCount() > kMostRowsOnView ? Qt::ScrollBarAlwaysOn
                                                                   : Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setResizeContentsPrecision(100);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    for (int column = 0; column < model->columnCount(); ++column) {
        const QString title = model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const int widest =
            std::max(sizeHintForColumn(column), header->fontMetrics().size(0, title).width() + 8);
        setColumnWidth(column, std::min(widest, 60 * fontMetrics().averageCharWidth()) + 8);
    }

    const auto addCommand = [this](const QString& text, const QKeySequence& key, auto slot) {
        auto* action = new QAction(text, this);
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, slot);
        addAction(action);
    };
    addCommand(tr("Show in the Model"), {}, [this] { emit rowFollowed(std::max(currentIndex().row(), 0)); });
    addCommand(tr("Sort by This Column"), Qt::CTRL | Qt::Key_Down, [this, header] {
        const int column = std::max(currentIndex().column(), 0);
        const bool rises =
            header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::AscendingOrder;
        sortByColumn(column, rises ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    offerTable(this, std::move(remarks));

    // The sorted column needs room for its arrow.
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this, header](int column) {
        if (column >= 0)
            setColumnWidth(column, std::max(columnWidth(column), header->sectionSizeHint(column)));
    });
    connect(header, &QHeaderView::sectionResized, this, &QWidget::updateGeometry);
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { emit rowFollowed(index.row()); });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == 0 && QGuiApplication::keyboardModifiers() == Qt::NoModifier)
            emit rowFollowed(index.row());
    });
}

QSize SectionTable::sizeHint() const {
    const int rows = std::min(model_->rowCount(), kMostRowsOnView);
    const int barWidth = model_->rowCount() > rows ? verticalScrollBar()->sizeHint().width() : 0;
    const int wanted = horizontalHeader()->length() + barWidth + 2 * frameWidth();
    const int barHeight = width() < wanted ? horizontalScrollBar()->sizeHint().height() : 0;
    return {wanted, horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() +
                        barHeight + 2 * frameWidth()};
}

void SectionTable::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        emit rowFollowed(currentIndex().row());
    else
        QTableView::keyPressEvent(event);
}

void SectionTable::explain(const QModelIndex& index) {
    if (!index.isValid())
        return;
    const QString explanation = model_->explanationOf(index.column());
    const QString change = index.data(Qt::AccessibleDescriptionRole).toString();
    emit explained(change == explanation ? explanation : explanation + u' ' + change);
}

void SectionTable::focusInEvent(QFocusEvent* event) {
    QTableView::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        selectionModel()->select(currentIndex(), QItemSelectionModel::ClearAndSelect);
    explain(currentIndex());
}

void SectionTable::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        clearSelection();
    QTableView::focusOutEvent(event);
}

void SectionTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    updateGeometry();
}

void SectionTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    explain(current);
}

} // namespace gpss::ui
