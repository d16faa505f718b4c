#include "ui/teaching/presentation_window.h"

#include "ui/chains/chains_panel.h"
#include "ui/chains/clock_indicator.h"
#include "ui/chains/live_diagram.h"
#include "ui/chains/sentence_bar.h"
#include "ui/diagram/diagram_panel.h"
#include "ui/kit/remark_label.h"
#include "ui/kit/retranslation.h"
#include "ui/session/session.h"
#include "ui/teaching/lesson_player.h"
#include "ui/teaching/lesson_text.h"
#include "ui/teaching/listing_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QScreen>
#include <QScrollBar>
#include <QStackedWidget>

#include <cmath>

namespace gpss::ui {
namespace {

constexpr double kLeastPoints = 18;
/// The height of the screen for which the least size is right.
constexpr double kSmallScreenHeight = 768;

} // namespace

/// A lesson's page, as tall as its text.
class LessonBand : public LessonText {
public:
    LessonBand() {
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void present(const QString& markdown) {
        setPage(markdown);
        fit();
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        LessonText::resizeEvent(event);
        fit();
    }

private:
    void fit() {
        const int wanted = static_cast<int>(std::ceil(document()->size().height())) + 2 * frameWidth();
        const int most = window()->height() * 2 / 5;
        setVerticalScrollBarPolicy(wanted > most ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
        setFixedHeight(std::min(wanted, most));
    }
};

struct PresentationWindow::Parts {
    PresentationWindow* window = nullptr;
    Session* session = nullptr;
    LessonPlayer* lesson = nullptr;
    StepSize size = StepSize::Phase;
    bool showsKeys = false;

    LessonBand* band = new LessonBand;
    QStackedWidget* views = new QStackedWidget;
    ListingView* source = new ListingView;
    DiagramPanel* diagram = new DiagramPanel;
    ChainsPanel* chains = nullptr;
    QLabel* keys = new QLabel;
    QLabel* foot = new QLabel;

    void build();
    void bindKeys();
    [[nodiscard]] bool hasLesson() const { return lesson != nullptr && lesson->ownsRun(); }
    void turn(int direction) const;
    void showFrame(const FramePtr& frame) const;
    void showLesson() const;
    void showTexts() const;
};

void PresentationWindow::Parts::build() {
    QFont large = window->font();
    large.setPointSizeF(kLeastPoints);
    window->setFont(large);
    auto* clock = new ClockIndicator(session);
    auto* sentence = new SentenceBar(session);
    chains = new ChainsPanel(session);
    chains->setVectors(true);
    diagram->setPresented(1.6);
    keys->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    keys->setWordWrap(true);
    keys->setMargin(8);
    keys->setObjectName("keys");
    foot->setTextFormat(Qt::PlainText);
    foot->setObjectName("foot");
    foot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    views->addWidget(source);
    views->addWidget(diagram);
    views->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    chains->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    keys->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* layout = new QVBoxLayout(window);
    layout->setContentsMargins(8, 4, 8, 2);
    layout->setSpacing(4);
    layout->addWidget(clock);
    auto* remark = new RemarkLabel;
    layout->addWidget(remark);
    remark->setRemark(session->remark());
    connect(session, &Session::remarkChanged, remark,
            [this, remark] { remark->setRemark(session->remark()); });
    layout->addWidget(band);
    auto* middle = new QHBoxLayout;
    layout->addLayout(middle, 1);
    middle->addWidget(views, 11);
    middle->addWidget(chains, 9);
    middle->addWidget(keys, 20);
    layout->addWidget(sentence);
    layout->addWidget(foot);
    // The views are made only now, so that they inherit the window's font and grow with it.
    clock->setLargeText(true);
    sentence->setLargeText(true);
    chains->setLargeText(true);
    // The window keeps the focus, or else a view would scroll when a presenter's remote control sends a key.
    for (QWidget* child : window->findChildren<QWidget*>())
        child->setFocusPolicy(Qt::NoFocus);
    window->setFocusPolicy(Qt::StrongFocus);
}

void PresentationWindow::Parts::bindKeys() {
    const auto bind = [this](const QList<QKeySequence>& sequences, const std::function<void()>& act) {
        auto* action = new QAction(window);
        action->setShortcuts(sequences);
        window->addAction(action);
        connect(action, &QAction::triggered, window, [this, act] {
            const bool showedKeys = showsKeys;
            act();
            showsKeys = showsKeys && !showedKeys;
            showTexts();
        });
    };
    bind({Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Space}, [this] { turn(1); });
    bind({Qt::Key_PageUp, Qt::Key_Left}, [this] { turn(-1); });
    const std::initializer_list<std::tuple<Qt::Key, Qt::Key, StepSize>> steps{
        {Qt::Key_F10, Qt::Key_1, StepSize::Phase},
        {Qt::Key_F8, Qt::Key_2, StepSize::Move},
        {Qt::Key_F11, Qt::Key_3, StepSize::Block}};
    for (const auto& [stepKey, choiceKey, stepSize] : steps) {
        const StepSize chosen = stepSize;
        bind({stepKey}, [this, chosen] { session->step(chosen); });
        bind({Qt::CTRL | stepKey}, [this, chosen] { session->stepBack(chosen); });
        bind({choiceKey}, [this, chosen] { size = chosen; });
    }
    bind({Qt::Key_F5}, [this] {
        session->setPlayStep(size);
        session->isRunning() ? session->pause() : session->play();
    });
    bind({Qt::Key_Home, Qt::CTRL | Qt::SHIFT | Qt::Key_F5},
         [this] { hasLesson() ? lesson->turnTo(0) : session->restart(); });
    bind({Qt::Key_Tab}, [this] {
        views->setCurrentIndex(1 - views->currentIndex());
        showFrame(session->frame());
    });
    bind({Qt::Key_Down},
         [this] { source->verticalScrollBar()->triggerAction(QScrollBar::SliderSingleStepAdd); });
    bind({Qt::Key_Up},
         [this] { source->verticalScrollBar()->triggerAction(QScrollBar::SliderSingleStepSub); });
    bind({Qt::Key_F2}, [this] { chains->setVectors(!chains->showsVectors()); });
    bind({Qt::Key_F1}, [this] { showsKeys = true; });
    bind({Qt::Key_Escape}, [this] {
        if (!showsKeys)
            window->close();
    });
}

void PresentationWindow::Parts::turn(int direction) const {
    if (hasLesson())
        lesson->turnTo(lesson->pageNumber() + direction);
    else if (direction > 0)
        session->step(size);
    else
        session->stepBack(size);
}

void PresentationWindow::Parts::showFrame(const FramePtr& frame) const {
    if (views->currentWidget() == diagram)
        diagram->setLive(liveStateOf(*frame));
    else
        source->showFrame(frame);
}

void PresentationWindow::Parts::showLesson() const {
    band->setVisible(hasLesson());
    if (hasLesson())
        band->present(lesson->rehearsed().text);
    showTexts();
}

void PresentationWindow::Parts::showTexts() const {
    window->setWindowTitle(tr("Presentation"));
    band->setAccessibleName(tr("Text of the page"));
    source->setAccessibleName(tr("Text of the model"));
    views->setVisible(!showsKeys);
    chains->setVisible(!showsKeys);
    keys->setVisible(showsKeys);
    keys->setText(QStringList{
        tr("PageDown, PageUp: forwards, backwards"), tr("1, 2, 3: by a phase, by a move, by a block"),
        tr("F10, F8, F11: next phase, move, block; with Ctrl, back"), tr("F5: play or pause"),
        tr("Home: to the beginning"), tr("Tab: the source or the diagram"), tr("F2: vectors or columns"),
        tr("Esc: leave")}
                      .join('\n'));
    QString place;
    if (hasLesson()) {
        place =
            QString("%1/%2  ").arg(lesson->pageNumber() + 1).arg(lesson->pageCount()) + lesson->page().title;
    } else if (size == StepSize::Phase) {
        place = tr("PageDown: next phase");
    } else {
        place = size == StepSize::Move ? tr("PageDown: next move") : tr("PageDown: next block");
    }
    foot->setText(place + "   ·   " + tr("F1: keys"));
}

PresentationWindow::PresentationWindow(Session* session, LessonPlayer* lesson, QWidget* parent)
    : QWidget(parent, Qt::Window), parts_(std::make_unique<Parts>()) {
    parts_->window = this;
    parts_->session = session;
    parts_->lesson = lesson;
    parts_->build();
    parts_->bindKeys();
    connect(session, &Session::frameChanged, this, [this](const FramePtr& frame) {
        if (isVisible())
            parts_->showFrame(frame);
        if (parts_->band->isHidden() == parts_->hasLesson())
            parts_->showLesson();
    });
    if (lesson != nullptr) {
        connect(lesson, &LessonPlayer::modelRequested, this,
                [this](const QString& /*title*/, const QString& text, const QString& path) {
                    setModel(std::make_shared<const Translation>(translateModel({path, text})));
                });
        connect(lesson, &LessonPlayer::changed, this, [this] { parts_->showLesson(); });
    }
    parts_->showLesson();
    onChange(this, {QEvent::LanguageChange}, [this] { parts_->showTexts(); });
}

PresentationWindow::~PresentationWindow() = default;

void PresentationWindow::setModel(const std::shared_ptr<const Translation>& translation) {
    const ParsedModel& model = translation->parsed;
    parts_->source->setModel(model);
    parts_->diagram->clear();
    parts_->diagram->setModel(model);
}

void PresentationWindow::present() {
    const QScreen* target = parentWidget() != nullptr ? parentWidget()->screen() : screen();
    QFont large = font();
    large.setPointSizeF(
        std::round(kLeastPoints * std::max(1.0, target->geometry().height() / kSmallScreenHeight)));
    setFont(large);
    // Without a window manager, nothing else would give the window the size of the screen.
    setGeometry(target->geometry());
    showFullScreen();
    activateWindow();
    setFocus();
    parts_->showLesson();
    parts_->showFrame(parts_->session->frame());
}

void PresentationWindow::closeEvent(QCloseEvent* event) {
    QWidget::closeEvent(event);
    emit closed();
}

} // namespace gpss::ui
