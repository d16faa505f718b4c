#include "ui/chains/sentence_bar.h"

#include "engine/debug/sentences.h"
#include "ui/chains/look.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/run_colours.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QResizeEvent>
#include <QTextEdit>
#include <QTimer>

#include <cmath>

namespace gpss::ui {
namespace {

constexpr int kFewestSentenceLines = 2;
constexpr int kMostSentenceLines = 5;
constexpr int kMostLargeSentenceLines = 9;
constexpr int kSentenceMargin = 6;
constexpr int kSearchNoticeMilliseconds = 200;

} // namespace

struct SentenceBar::Parts {
    SentenceBar* bar = nullptr;
    Session* session = nullptr;
    QTextEdit* page = nullptr;
    bool isLarge = false;
    int lines = kFewestSentenceLines; ///< only grows during a run, so that the panels above stay put
    std::uint64_t generation = 0;

    [[nodiscard]] int heightOf(int count) const {
        return static_cast<int>(std::ceil(count * std::ceil(QFontMetricsF(bar->font()).lineSpacing()))) +
               2 * kSentenceMargin + 2;
    }

    void fitHeight(bool mayShrink) {
        int needed = mayShrink ? kFewestSentenceLines : lines;
        const double tall = bar->isVisible() ? page->document()->size().height() : 0;
        while (heightOf(needed) < tall && needed < (isLarge ? kMostLargeSentenceLines : kMostSentenceLines))
            ++needed;
        if (std::exchange(lines, needed) != needed)
            bar->updateGeometry();
    }

    void showFrame() {
        const Frame& frame = *session->frame();
        QPalette palette;
        palette.setColor(
            QPalette::Base,
            backgroundOf(frame.status == Status::Failed ? Tint::Error : Tint::Active, bar->palette()));
        page->setPalette(palette);
        page->setAccessibleName(tr("What the last step did"));

        const QString text = bar->text();
        if (text != page->toPlainText()) {
            // A sum is not broken across lines.
            page->setPlainText(QString(text).replace(" + ", "\u00a0+\u00a0").replace(" = ", "\u00a0=\u00a0"));
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
            if (QAccessible::isActive() && !session->isRunning()) {
                QAccessibleAnnouncementEvent announcement(page, text);
                QAccessible::updateAccessibility(&announcement);
            }
#endif
        }
        fitHeight(std::exchange(generation, frame.generation) != frame.generation);
    }
};

SentenceBar::SentenceBar(Session* session, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(Parts{this, session, new QTextEdit(this)})) {
    QTextEdit* page = parts_->page;
    page->setReadOnly(true);
    page->setUndoRedoEnabled(false);
    page->setFrameShape(QFrame::NoFrame);
    page->setTabChangesFocus(true);
    page->setMinimumHeight(1);
    page->document()->setDocumentMargin(kSentenceMargin);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(page);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setFocusProxy(page);
    connect(session, &Session::frameChanged, this, [this] { parts_->showFrame(); });
    connect(session, &Session::runningChanged, this, [this] {
        // Most searches end at once, and then the notice would only flicker.
        QTimer::singleShot(kSearchNoticeMilliseconds, this, [this] { parts_->showFrame(); });
    });
    parts_->showFrame();
    onChange(this, {QEvent::LanguageChange, QEvent::PaletteChange}, [this] { parts_->showFrame(); });
}

SentenceBar::~SentenceBar() = default;

void SentenceBar::setLargeText(bool isLarge) {
    parts_->isLarge = isLarge;
    setLargeFont(this, isLarge);
    parts_->fitHeight(true);
}

QString SentenceBar::text() const {
    const Frame& frame = *parts_->session->frame();
    if (frame.status == Status::Empty)
        return tr("Press F10 to go through the model phase by phase, or F5 to run it. Each step is explained "
                  "here.");
    if (parts_->session->isSearching())
        return tr("Searching the earlier part of the run. Press F5 to cancel.");
    if (frame.status == Status::Running)
        return tr("The model is running. Pause it to see the chains step by step; you can also go back.");
    return paragraphOf(frame.sentences);
}

QSize SentenceBar::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 60, parts_->heightOf(parts_->lines)};
}

QSize SentenceBar::minimumSizeHint() const {
    return {fontMetrics().averageCharWidth() * 20,
            parts_->heightOf(std::min(parts_->lines, kMostSentenceLines))};
}

void SentenceBar::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        parts_->fitHeight(true);
}

} // namespace gpss::ui
