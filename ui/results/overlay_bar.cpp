#include "ui/results/overlay_bar.h"

#include "ui/kit/retranslation.h"
#include "ui/model/run_log.h"
#include "ui/results/run_charts.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace gpss::ui {
namespace {

/// A longer menu would not fit on a laptop's screen.
constexpr int kMostRunsOffered = 20;

QToolButton* menuButton(const char* name) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    return button;
}

QAction* addChoice(QMenu* menu, QString text, bool isChosen) {
    QAction* action = menu->addAction(text.replace(u'&', "&&"));
    action->setCheckable(true);
    action->setChecked(isChosen);
    return action;
}

template <class Item>
void toggleIn(QList<Item>& list, const Item& item) {
    if (!list.removeOne(item))
        list.append(item);
}

} // namespace

OverlayBar::OverlayBar(RunLog* log, QWidget* parent)
    : QWidget(parent), log_(log), plots_(menuButton("otherPlots")), runs_(menuButton("otherRuns")),
      againstLabel_(new QLabel), against_(new QComboBox) {
    against_->setObjectName("against");
    against_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    against_->setMinimumContentsLength(12);
    againstLabel_->setBuddy(against_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 2);
    row->addWidget(runs_);
    row->addWidget(plots_);
    row->addWidget(againstLabel_);
    row->addWidget(against_);
    row->addStretch();
    connect(plots_->menu(), &QMenu::aboutToShow, this, [this] { listPlots(plots_->menu()); });
    connect(runs_->menu(), &QMenu::aboutToShow, this, [this] { listRuns(runs_->menu()); });
    connect(against_, &QComboBox::activated, this, [this](int index) {
        overlay().against = otherPlots_.value(index - 1);
        emit changed();
    });
    against_->addItem({});
    keepTranslated(this, [this] {
        runs_->setText(tr("Other Runs"));
        runs_->setToolTip(tr("Draw the figures of earlier runs on this chart"));
        plots_->setText(tr("Other Plots"));
        plots_->setToolTip(tr("Draw other expressions of the list on this chart"));
        againstLabel_->setText(tr("Against:"));
        against_->setAccessibleName(tr("Horizontal axis"));
        against_->setItemText(0, tr("Model time"));
    });
}

ChartOverlay& OverlayBar::overlay() const {
    return log_->chartChoices().overlays[item_];
}

void OverlayBar::showFor(const QString& item, const QStringList& plots) {
    item_ = item;
    QStringList others = plots;
    isPlot_ = others.removeOne(item);
    if (std::exchange(otherPlots_, others) != others) {
        while (against_->count() > 1)
            against_->removeItem(1);
        against_->addItems(others);
    }
    if (!against_->view()->isVisible())
        against_->setCurrentIndex(static_cast<int>(others.indexOf(overlay().against)) + 1);
    for (QWidget* ofPlot : std::initializer_list<QWidget*>{plots_, againstLabel_, against_}) {
        ofPlot->setVisible(isPlot_);
        ofPlot->setEnabled(!others.isEmpty());
    }
}

void OverlayBar::listPlots(QMenu* menu) {
    menu->clear();
    for (const QString& plot : std::as_const(otherPlots_)) {
        connect(addChoice(menu, plot, overlay().expressions.contains(plot)), &QAction::triggered, this,
                [this, plot] {
                    toggleIn(overlay().expressions, plot);
                    emit changed();
                });
    }
}

void OverlayBar::listRuns(QMenu* menu) {
    menu->clear();
    for (int index = 0; index < log_->reportCount(); ++index) {
        const KeptRun& run = *log_->reportAt(index);
        const int number = run.number;
        const bool isChosen = overlay().reports.contains(number);
        if (!isChosen && (index < log_->reportCount() - kMostRunsOffered || &run == log_->reportOfPresent() ||
                          !hasChart(*log_, number, isPlot_ ? item_ : QString(), item_)))
            continue;
        const QString name = run.name() + ": " + QString::fromStdString(run.report.title);
        connect(addChoice(menu, name, isChosen), &QAction::triggered, this, [this, number] {
            toggleIn(overlay().reports, number);
            emit changed();
        });
    }
    if (menu->isEmpty())
        menu->addAction(tr("No other run has this chart. Change the model and run it again."))
            ->setEnabled(false);
}

} // namespace gpss::ui
