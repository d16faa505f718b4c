#include "ui/help/manual_view.h"

#include "ui/help/manual_pages.h"
#include "ui/kit/icons.h"
#include "ui/kit/retranslation.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QToolButton>
#include <QToolTip>

namespace gpss::ui {
namespace {

constexpr int kPageMargin = 12;

} // namespace

ManualView::ManualView(QWidget* parent)
    : QWidget(parent), page_(userManualPages().front()), back_(new QToolButton), pages_(new QComboBox),
      sought_(new QLineEdit), browser_(new QTextBrowser) {
    back_->setIcon(themedIcon("back"));
    back_->setAutoRaise(true);
    back_->setEnabled(false);
    back_->setShortcut(QKeySequence::Back);
    pages_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    pages_->setMinimumContentsLength(10);
    pages_->setMaxVisibleItems(20);
    sought_->setClearButtonEnabled(true);
    browser_->setFrameShape(QFrame::NoFrame);
    browser_->setOpenLinks(false);
    // If the scroll bar came and went with the size of the pictures, each would keep changing the other.
    browser_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    browser_->document()->setDocumentMargin(kPageMargin);
    browser_->viewport()->installEventFilter(this);
    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    bar->addWidget(back_);
    bar->addWidget(pages_, 1);
    bar->addWidget(sought_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(bar);
    layout->addWidget(browser_, 1);
    setFocusProxy(browser_);

    connect(back_, &QToolButton::clicked, this, &ManualView::goBack);
    connect(pages_, &QComboBox::activated, this, [this] { showPage(pages_->currentData().toString()); });
    connect(sought_, &QLineEdit::returnPressed, this, &ManualView::findNext);
    connect(browser_, &QTextBrowser::anchorClicked, this, &ManualView::follow);
    retranslate();
    onChange(this, {QEvent::LanguageChange, QEvent::PaletteChange}, [this] { retranslate(); });
}

void ManualView::retranslate() {
    back_->setText(tr("Back to the previous page"));
    back_->setToolTip(back_->text());
    pages_->setAccessibleName(tr("Page of the manual"));
    sought_->setPlaceholderText(tr("Search the manual"));
    sought_->setAccessibleName(sought_->placeholderText());
    browser_->setAccessibleName(tr("Manual"));
    pages_->clear();
    for (const QString& page : userManualPages())
        pages_->addItem(titleOfManualPage(page), page);
    const int scrolled = browser_->verticalScrollBar()->value();
    load(QString(page_));
    browser_->verticalScrollBar()->setValue(scrolled);
}

void ManualView::load(const QString& page) {
    page_ = page;
    pages_->setCurrentIndex(pages_->findData(page));
    QTextDocument& document = *browser_->document();
    typesetManualPage(page, palette(), document);
    fitPictures(document, browser_->viewport()->width() - 2 * kPageMargin);
    browser_->moveCursor(QTextCursor::Start);
    // Asking for the size lays the whole page out, so that it can be scrolled to any place at once.
    browser_->verticalScrollBar()->setMaximum(qRound(document.size().height()) -
                                              browser_->viewport()->height());
    browser_->verticalScrollBar()->setValue(0);
}

void ManualView::showPage(const QString& address) {
    const QUrl url(address);
    const QString page = userManualPages().contains(url.path()) ? url.path() : userManualPages().front();
    if (page != page_ || url.hasFragment())
        history_.append({page_, browser_->verticalScrollBar()->value()});
    back_->setEnabled(!history_.isEmpty());
    load(page);
    const QTextDocument& document = *browser_->document();
    if (const int position = positionOfHeading(document, url.fragment()); position >= 0) {
        const QRectF heading = document.documentLayout()->blockBoundingRect(document.findBlock(position));
        browser_->verticalScrollBar()->setValue(qRound(heading.top()) - kPageMargin);
    }
}

void ManualView::follow(const QUrl& link) {
    if (link.isRelative())
        showPage(link.path().isEmpty() ? page_ + link.toString() : link.toString());
    else
        QDesktopServices::openUrl(link);
}

void ManualView::goBack() {
    const auto [page, scrolled] = history_.takeLast();
    back_->setEnabled(!history_.isEmpty());
    load(page);
    browser_->verticalScrollBar()->setValue(scrolled);
}

/// Goes on from the cursor, through the later pages, and round to the present one.
void ManualView::findNext() {
    const QString sought = sought_->text().trimmed();
    if (sought.isEmpty() || browser_->find(sought))
        return;
    const QStringList pages = userManualPages();
    for (qsizetype step = 1; step <= pages.size(); ++step) {
        const QString& page = pages[(pages.indexOf(page_) + step) % pages.size()];
        QTextDocument other;
        typesetManualPage(page, palette(), other);
        if (!other.find(sought).isNull()) {
            showPage(page);
            browser_->find(sought);
            return;
        }
    }
    QToolTip::showText(sought_->mapToGlobal(sought_->rect().bottomLeft()), tr("The manual has no such text."),
                       sought_);
}

bool ManualView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitPictures(*browser_->document(), browser_->viewport()->width() - 2 * kPageMargin);
    return QWidget::eventFilter(watched, event);
}

} // namespace gpss::ui
