#include "ui/shell/status_bar.h"

#include "ui/editor/model_editor.h"
#include "ui/kit/retranslation.h"
#include "ui/shell/document.h"
#include "ui/shell/model_page.h"
#include "ui/shell/model_tabs.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace gpss::ui {
namespace {

QString dialectTitle(Dialect dialect) {
    return dialect == Dialect::Classic ? StatusBar::tr("Classic GPSS")
                                       : QString::fromUtf8(rulesOf(dialect).title);
}

QString schedulerTitle(Scheduler scheduler) {
    return scheduler == Scheduler::Textbook ? StatusBar::tr("Textbook scan") : StatusBar::tr("Delay chains");
}

void addChoice(QMenu* menu, const QString& text, bool isChosen, const std::function<void()>& choose) {
    QAction* action = menu->addAction(text, menu, choose);
    action->setCheckable(true);
    action->setChecked(isChosen);
}

} // namespace

StatusBar::StatusBar(ModelTabs* tabs, QWidget* parent)
    : QStatusBar(parent), tabs_(tabs), run_(new QLabel), position_(new QLabel) {
    setSizeGripEnabled(false);
    run_->setTextFormat(Qt::PlainText);
    run_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    run_->setIndent(6);
    position_->setContentsMargins(6, 0, 6, 0);
    addWidget(run_, 1);
    addPermanentWidget(position_);
    encoding_ = addMenuButton("encoding");
    dialect_ = addMenuButton("dialect");
    scheduler_ = addMenuButton("scheduler");
    connect(encodingMenu(), &QMenu::aboutToShow, this,
            [this] { tabs_->front()->document()->fillEncodingMenu(encodingMenu()); });
    connect(dialectMenu(), &QMenu::aboutToShow, this, &StatusBar::fillDialectMenu);
    connect(schedulerMenu(), &QMenu::aboutToShow, this, &StatusBar::fillSchedulerMenu);

    connect(tabs, &ModelTabs::frontStateChanged, this, &StatusBar::showDocument);
    keepTranslated(this, [this] {
        encodingMenu()->setTitle(tr("Reopen with &Encoding"));
        dialectMenu()->setTitle(tr("&Dialect"));
        schedulerMenu()->setTitle(tr("Sc&heduler"));
        encoding_->setToolTip(tr("The file's encoding"));
        dialect_->setToolTip(tr("The dialect in force"));
        scheduler_->setToolTip(tr("The scheduler in force"));
        showDocument();
    });
}

QToolButton* StatusBar::addMenuButton(const QString& name) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    addPermanentWidget(button);
    return button;
}

QMenu* StatusBar::encodingMenu() const {
    return encoding_->menu();
}

QMenu* StatusBar::dialectMenu() const {
    return dialect_->menu();
}

QMenu* StatusBar::schedulerMenu() const {
    return scheduler_->menu();
}

void StatusBar::fillDialectMenu() {
    ModelText* front = &tabs_->front()->model().text();
    const auto chosen = front->options().dialect;
    QMenu* menu = dialectMenu();
    menu->clear();
    addChoice(menu, tr("As the Model Says"), !chosen, [front] { front->setDialect(std::nullopt); });
    menu->addSeparator();
    for (const Dialect dialect : kDialects)
        addChoice(menu, dialectTitle(dialect), chosen == dialect,
                  [front, dialect] { front->setDialect(dialect); });
}

void StatusBar::fillSchedulerMenu() {
    ModelText* front = &tabs_->front()->model().text();
    const auto chosen = front->options().scheduler;
    QMenu* menu = schedulerMenu();
    menu->clear();
    addChoice(menu, tr("As the Model Says"), !chosen, [front] { front->setScheduler(std::nullopt); });
    menu->addSeparator();
    addChoice(menu, tr("Textbook scan: the blocked stay on the CEC"), chosen == Scheduler::Textbook,
              [front] { front->setScheduler(Scheduler::Textbook); });
    addChoice(menu, tr("Delay chains: the blocked wait at their entities, as in GPSS World"),
              chosen == Scheduler::Chains, [front] { front->setScheduler(Scheduler::Chains); });
}

void StatusBar::showDocument() {
    ModelPage* front = tabs_->front();
    const AnalysisPtr analysis = front != nullptr ? front->editor()->analysis() : nullptr;
    const bool isPlainFile =
        front != nullptr && !front->model().file().path().isEmpty() && !front->model().file().isContainer();
    position_->setVisible(front != nullptr);
    encoding_->setVisible(isPlainFile);
    encodingMenu()->menuAction()->setEnabled(isPlainFile);
    for (QToolButton* button : {dialect_, scheduler_}) {
        button->setVisible(analysis != nullptr);
        button->menu()->menuAction()->setEnabled(front != nullptr);
    }
    if (front != nullptr) {
        const ModelEditor* editor = front->editor();
        position_->setText(tr("Line %1, column %2").arg(editor->cursorLine()).arg(editor->cursorColumn()));
        encoding_->setText(front->model().file().encodingInForce());
    }
    if (analysis) {
        dialect_->setText(dialectTitle(analysis->translation->parsed.dialect));
        scheduler_->setText(schedulerTitle(analysis->translation->parsed.scheduler));
    }
    run_->setText(front != nullptr ? runText(front->model()) : QString());
}

QString StatusBar::runText(Model& model) {
    if (!model.running())
        return {};
    const QString title =
        model.replication().isEmpty() ? model.title() : model.title() + " (" + model.replication() + ')';
    if (!model.isRunCurrent())
        return tr("%1 has changed: the figures on view are of the earlier text, and the next step begins a "
                  "new run")
            .arg(title);
    if (model.session().isRunning())
        return tr("%1 is running").arg(title);
    switch (model.session().frame()->status) {
    case Status::Finished: return tr("%1 has finished").arg(title);
    case Status::Failed: return tr("%1 has stopped with an error").arg(title);
    default: return tr("%1 is paused").arg(title);
    }
}

} // namespace gpss::ui
