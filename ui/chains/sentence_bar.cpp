#include "ui/chains/sentence_bar.h"

#include "engine/debug/sentences.h"
#include "ui/chains/look.h"
#include "ui/chains/sentence_list.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/run_colours.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QResizeEvent>
#include <QTimer>

namespace gpss::ui {
namespace {

constexpr int kFewestSentenceLines = 2;
/// The share of its window's height that the list asks for at most.
constexpr double kLargestSentenceShare = 0.25;
constexpr int kSearchNoticeMilliseconds = 200;

/// What is shown in place of the sentences, if anything.
QString noticeOf(const Session& session) {
    const Status status = session.frame()->status;
    if (status == Status::Empty)
        return SentenceBar::tr(
            "Press F10 to go through the model phase by phase, or F5 to run it. Each step is explained "
            "here.");
    if (session.isSearching())
        return SentenceBar::tr("Searching the earlier part of the run. Press F5 to cancel.");
    if (status == Status::Running)
        return SentenceBar::tr(
            "The model is running. Pause it to see the chains step by step; you can also go back.");
    return {};
}

} // namespace

struct SentenceBar::Parts {
    SentenceBar* bar = nullptr;
    Session* session = nullptr;
    SentenceList* list = nullptr;
    int wantedHeight = 0; ///< only grows during a run, so that the panels above stay put
    std::uint64_t generation = 0;

    void fitHeight(bool mayShrink) {
        const int most = static_cast<int>(bar->window()->height() * kLargestSentenceShare);
        const int needed = bar->isVisible() ? list->heightOfLines(bar->width(), most) : 0;
        wantedHeight = std::min(most, std::max(needed, mayShrink ? 0 : wantedHeight));
        bar->updateGeometry();
    }

    void showFrame() {
        const Frame& frame = *session->frame();
        QPalette palette;
        palette.setColor(
            QPalette::Base,
            backgroundOf(frame.status == Status::Failed ? Tint::Error : Tint::Active, bar->palette()));
        list->setPalette(palette);
        list->setAccessibleName(tr("What the last step did"));

        const QString instead = noticeOf(*session);
        const bool isNewRun = std::exchange(generation, frame.generation) != frame.generation;
        const bool hasChanged =
            instead.isEmpty() ? list->setSentences(frame.sentences) : list->setNotice(instead);
        if (hasChanged || isNewRun)
            fitHeight(isNewRun);
        if (hasChanged && instead.isEmpty() && frame.error)
            showStop(frame);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (hasChanged && QAccessible::isActive() && !session->isRunning()) {
            QAccessibleAnnouncementEvent announcement(list, bar->text());
            QAccessible::updateAccessibility(&announcement);
        }
#endif
    }

    /// An abnormal stop is told last, and must be in view however long the step was.
    void showStop(const Frame& frame) const {
        const auto row = static_cast<int>(std::ssize(frame.sentences) - std::ssize(frame.error->waits) - 2);
        list->setLayoutMode(QListView::SinglePass);
        list->doItemsLayout();
        list->scrollTo(list->model()->index(row, 0), QListView::PositionAtTop);
        list->setLayoutMode(QListView::Batched);
    }
};

SentenceBar::SentenceBar(Session* session, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(Parts{this, session, new SentenceList(this)})) {
    SentenceList* list = parts_->list;
    list->setMinimumHeight(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(list);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setFocusProxy(list);
    connect(list, &SentenceList::chosen, session, [session](const Sentence& sentence) {
        if (sentence.transaction != 0)
            session->selectTransaction(sentence.transaction);
        if (sentence.block != 0)
            session->selectBlock(sentence.block);
    });
    connect(session, &Session::frameChanged, this, [this] { parts_->showFrame(); });
    connect(session, &Session::runningChanged, this, [this] {
        // Most searches end at once, and then the notice would only flicker.
        QTimer::singleShot(kSearchNoticeMilliseconds, this, [this] { parts_->showFrame(); });
    });
    parts_->showFrame();
    onChange(this, {QEvent::LanguageChange, QEvent::PaletteChange}, [this] { parts_->showFrame(); });
    onChange(this, {QEvent::FontChange, QEvent::Show}, [this] { parts_->fitHeight(true); });
}

SentenceBar::~SentenceBar() = default;

void SentenceBar::setLargeText(bool isLarge) {
    setLargeFont(this, isLarge);
}

QString SentenceBar::text() const {
    const QString notice = noticeOf(*parts_->session);
    return notice.isEmpty() ? paragraphOf(parts_->session->frame()->sentences) : notice;
}

int SentenceBar::heightForWidth(int width) const {
    return parts_->list->heightOfLines(width, window()->height());
}

QSize SentenceBar::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 60,
            std::max(parts_->wantedHeight, minimumSizeHint().height())};
}

QSize SentenceBar::minimumSizeHint() const {
    return {fontMetrics().averageCharWidth() * 20, kFewestSentenceLines * (fontMetrics().height() + 4)};
}

void SentenceBar::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        parts_->fitHeight(true);
}

} // namespace gpss::ui
