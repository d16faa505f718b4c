#include "ui/help/help_view.h"

#include "ui/help/manual_pages.h"
#include "ui/help/manual_view.h"
#include "ui/help/page_html.h"
#include "ui/kit/fonts.h"
#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTabBar>
#include <QTextBrowser>

namespace gpss::ui {

HelpView::HelpView(QWidget* parent)
    : QWidget(parent), tabs_(new QTabBar(this)), reference_(new QWidget(this)), filter_(new QLineEdit(this)),
      index_(new QListWidget(this)), browser_(new QTextBrowser(this)) {
    filter_->setClearButtonEnabled(true);
    index_->setFrameShape(QFrame::NoFrame);
    index_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    browser_->setFrameShape(QFrame::NoFrame);
    browser_->setOpenLinks(false);
    browser_->document()->setDocumentMargin(12);
    auto* body = new QHBoxLayout;
    body->setSpacing(1);
    body->addWidget(index_);
    body->addWidget(browser_, 1);
    auto* column = new QVBoxLayout(reference_);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(filter_);
    column->addLayout(body, 1);
    tabs_->addTab({});
    tabs_->addTab({});
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(tabs_);
    layout->addWidget(reference_, 1);
    setFocusProxy(filter_);

    connect(tabs_, &QTabBar::currentChanged, this, &HelpView::showChosenTab);
    connect(filter_, &QLineEdit::textChanged, this, &HelpView::fillIndex);
    connect(filter_, &QLineEdit::returnPressed, this, [this] {
        const bool isWord = manualPageFor(filter_->text().trimmed(), dialect_) != nullptr;
        if (isWord || index_->count() > 1)
            showWord(isWord ? filter_->text() : index_->item(1)->text());
        index_->setFocus();
    });
    connect(index_, &QListWidget::currentTextChanged, this, [this](const QString& word) {
        if (const ManualPage* page = manualPageFor(word, dialect_))
            showPage(page->key);
    });
    connect(browser_, &QTextBrowser::anchorClicked, this, &HelpView::follow);
    retranslate();
    onChange(this, {QEvent::LanguageChange, QEvent::PaletteChange}, [this] { retranslate(); });
}

void HelpView::showChosenTab() {
    const bool isManual = tabs_->currentIndex() == 1;
    if (manual_ == nullptr) {
        manual_ = new ManualView(this);
        static_cast<QVBoxLayout*>(layout())->addWidget(manual_, 1);
    }
    reference_->setVisible(!isManual);
    manual_->setVisible(isManual);
    setFocusProxy(isManual ? static_cast<QWidget*>(manual_) : filter_);
}

void HelpView::showManual(const QString& page) {
    tabs_->setCurrentIndex(1);
    manual_->showPage(page);
}

bool HelpView::showWord(const QString& word) {
    tabs_->setCurrentIndex(0);
    return selectWord(word);
}

bool HelpView::selectWord(const QString& word) {
    const ManualPage* page = manualPageFor(word.trimmed(), dialect_);
    showPage(page != nullptr ? page->key : QString());
    const QSignalBlocker blocker(index_);
    index_->setCurrentItem(page != nullptr ? index_->findItems(page_, Qt::MatchExactly).value(0) : nullptr);
    return page != nullptr;
}

void HelpView::setDialect(Dialect dialect) {
    if (std::exchange(dialect_, dialect) != dialect)
        retranslate();
}

// In a narrow dock the page needs all the width, and the contents serve as the index.
void HelpView::resizeEvent(QResizeEvent* /*event*/) {
    index_->setVisible(width() > 4 * index_->maximumWidth() || !filter_->text().isEmpty());
}

void HelpView::retranslate() {
    tabs_->setTabText(0, tr("GPSS Language"));
    tabs_->setTabText(1, tr("Manual"));
    tabs_->setAccessibleName(tr("Kind of help"));
    filter_->setPlaceholderText(tr("Search the reference"));
    filter_->setAccessibleName(tr("Search the reference"));
    index_->setAccessibleName(tr("Index"));
    index_->setFixedWidth(fontMetrics().horizontalAdvance("MSAVEVALUE") * 3 / 2 +
                          index_->verticalScrollBar()->sizeHint().width());
    browser_->setAccessibleName(tr("Reference page"));
    fillIndex();
    selectWord(QString(page_));
}

void HelpView::fillIndex() {
    const QString sought = filter_->text().trimmed();
    const QSignalBlocker blocker(index_);
    index_->clear();
    for (PageHtml::Section& section : PageHtml(dialect_, palette()).sections()) {
        section.words.removeIf([&](const QString& word) {
            const ManualPage* page = manualPageFor(word, dialect_);
            return page == nullptr || !(word + ' ' + page->text()).contains(sought, Qt::CaseInsensitive);
        });
        if (section.words.isEmpty())
            continue;
        std::ranges::stable_partition(
            section.words, [&](const QString& word) { return word.startsWith(sought, Qt::CaseInsensitive); });
        auto* heading = new QListWidgetItem(section.title, index_);
        heading->setFont(boldFont(font()));
        heading->setFlags(Qt::NoItemFlags);
        heading->setForeground(EditorColours(palette()).faint);
        index_->addItems(section.words);
    }
    resizeEvent(nullptr);
}

void HelpView::showPage(const QString& key) {
    page_ = key;
    const PageHtml html(dialect_, palette());
    const auto page = std::ranges::find(manualPages(), key, &ManualPage::key);
    browser_->setHtml(page != manualPages().end() ? html.page(*page) : html.contents());
}

void HelpView::follow(const QUrl& link) {
    const auto page = std::ranges::find(manualPages(), page_, &ManualPage::key);
    if (link.scheme() == "example" && page != manualPages().end())
        emit exampleRequested(page->key, page->example);
    else
        showWord(link.path());
}

} // namespace gpss::ui
