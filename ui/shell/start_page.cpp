#include "ui/shell/start_page.h"

#include "ui/examples/catalogue.h"
#include "ui/kit/icons.h"
#include "ui/kit/retranslation.h"
#include "ui/shell/card_list.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>

namespace gpss::ui {
namespace {

QLabel* makeHeading(double scale) {
    auto* label = new QLabel;
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QLabel* makeRemark() {
    auto* label = new QLabel;
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace

StartPage::StartPage(QWidget* parent)
    : QWidget(parent), beginnings_(new QWidget), recentHeading_(makeHeading(1.1)),
      recent_(new CardList(CardList::Look::Rows)), gallery_(new CardList(CardList::Look::Cards)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeSideColumn());
    row->addWidget(makeGallery(), 1);
    setFocusProxy(gallery_);
    connect(recent_, &CardList::chosen, this, &StartPage::fileChosen);
    connect(gallery_, &CardList::chosen, this, &StartPage::exampleChosen);
}

QWidget* StartPage::makeSideColumn() {
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(QSize(44, 44), devicePixelRatio()));
    QLabel* name = makeHeading(1.45);
    name->setText("GPSS Workbench");
    auto* title = new QHBoxLayout;
    title->addWidget(logo);
    title->addWidget(name, 1);
    QLabel* motto = makeRemark();
    (new QVBoxLayout(beginnings_))->setContentsMargins({});

    auto* side = new QWidget;
    side->setFixedWidth(std::max(280, name->sizeHint().width() + 100));
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(22, 22, 22, 12);
    column->setSpacing(10);
    column->addLayout(title);
    column->addWidget(motto);
    column->addSpacing(6);
    column->addWidget(beginnings_);
    column->addSpacing(10);
    column->addWidget(recentHeading_);
    column->addWidget(recent_, 1);
    column->addStretch();
    keepTranslated(this, [this, motto] {
        motto->setText(tr("Write a model, run it, and watch the interpreter work."));
        recentHeading_->setText(tr("Recent files"));
        recent_->setAccessibleName(recentHeading_->text());
    });
    return side;
}

QWidget* StartPage::makeGallery() {
    QLabel* heading = makeHeading(1.45);
    QLabel* advice = makeRemark();
    heading->setIndent(CardList::kGap);
    advice->setIndent(CardList::kGap);
    auto* area = new QWidget;
    area->setBackgroundRole(QPalette::Base);
    area->setAutoFillBackground(true);
    auto* column = new QVBoxLayout(area);
    column->setContentsMargins(22, 28, 4, 0);
    column->addWidget(heading);
    column->addWidget(advice);
    column->addSpacing(6);
    column->addWidget(gallery_, 1);
    keepTranslated(this, [this, heading, advice] {
        heading->setText(tr("Examples"));
        advice->setText(
            tr("Open one. Then press Phase (F10) to take a step, or Run (F5) to get its report."));
        gallery_->setAccessibleName(heading->text());
        fillGallery();
    });
    return area;
}

void StartPage::fillGallery() {
    gallery_->clear();
    for (const Example& example : examples())
        gallery_->addCard(example.title, example.description, example.fileName);
    gallery_->setCurrentRow(0);
}

void StartPage::setBeginnings(const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->icon(), {});
        button->setMinimumHeight(fontMetrics().height() + 18);
        beginnings_->layout()->addWidget(button);
        const auto label = [button, action] { button->setText(' ' + action->text().remove('&')); };
        label();
        connect(action, &QAction::changed, button, label);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
    }
}

void StartPage::setRecentFiles(const QStringList& paths) {
    recent_->clear();
    for (const QString& path : paths)
        recent_->addCard(QFileInfo(path).fileName(), QDir::toNativeSeparators(QFileInfo(path).path()), path);
    recentHeading_->setVisible(!paths.isEmpty());
    recent_->setVisible(!paths.isEmpty());
}

} // namespace gpss::ui
