#include "ui/teaching/presentation_window.h"

#include "ui/chains/chains_panel.h"
#include "ui/chains/clock_indicator.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/remark_label.h"
#include "ui/kit/retranslation.h"
#include "ui/network/network_panel.h"
#include "ui/session/session.h"
#include "ui/teaching/lesson_player.h"
#include "ui/teaching/lesson_text.h"
#include "ui/teaching/question_bar.h"
#include "ui/teaching/result_slides.h"
#include "ui/teaching/stage.h"
#include "ui/teaching/time_axis.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QScreen>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

constexpr double kLeastPoints = 18;
/// The height of the screen for which the least size is right.
constexpr double kSmallScreenHeight = 768;
constexpr double kPointsOfEnlargement = 2;
constexpr int kMostEnlargement = 9;
constexpr int kSideMargin = 8;

Stage::View stageViewOf(LessonFigure::Type type) {
    switch (type) {
    case LessonFigure::Type::Diagram: return Stage::View::Diagram;
    case LessonFigure::Type::Network: return Stage::View::Network;
    case LessonFigure::Type::PhaseTable: return Stage::View::PhaseTable;
    case LessonFigure::Type::Chart: return Stage::View::Chart;
    case LessonFigure::Type::Report: return Stage::View::Report;
    case LessonFigure::Type::Listing:
    case LessonFigure::Type::TimeAxis: break;
    }
    return Stage::View::Listing;
}

} // namespace

struct PresentationWindow::Parts {
    /// What takes the height that the other parts leave.
    enum class Main : std::uint8_t { Stage, Page, Axis };

    PresentationWindow* window = nullptr;
    Session* session = nullptr;
    LessonPlayer* lesson = nullptr;
    StepSize size = StepSize::Phase;
    int enlargement = 0;
    double usualPoints = kLeastPoints;

    Main main = Main::Stage;
    Stage::View chosenView = Stage::View::Listing; ///< the lecturer's, for pages that show no figure
    Stage::View viewBeforeSolo = Stage::View::Listing;
    bool showsKeys = false;
    bool showsAxis = false;
    bool wantsAxis = false; ///< the lecturer has switched it on
    bool showsLesson = false;
    bool hasQuestion = false;

    QLabel* counter = new QLabel;
    ClockIndicator* clock = nullptr;
    LessonText* band = new LessonText;
    QuestionBar* question = nullptr;
    TimeAxis* axis = nullptr;
    Stage* stage = nullptr;
    QTextBrowser* keys = new QTextBrowser;
    QLabel* foot = new QLabel;
    QLabel* hint = new QLabel;

    void build();
    void bind(const QList<QKeySequence>& sequences, const std::function<void()>& act);
    void bindRunKeys();
    void bindViewKeys();
    [[nodiscard]] bool hasLesson() const { return lesson != nullptr && lesson->ownsRun(); }
    [[nodiscard]] bool isShowing(Stage::View view) const {
        return main == Main::Stage && stage->view() == view;
    }
    [[nodiscard]] bool isSolo() const {
        return isShowing(Stage::View::Explanation) || isShowing(Stage::View::Chains);
    }
    void turn(int direction) const;
    void choose(Stage::View view);
    void showNextPartAlone();
    void scroll(QAbstractSlider::SliderAction action) const;
    void showLesson();
    void showCounter() const;
    void arrange() const;
    void showTexts() const;
};

void PresentationWindow::Parts::build() {
    // The font comes first, so that the views inherit it and grow with it.
    window->setEnlargement(0);
    clock = new ClockIndicator(session, window);
    clock->setLargeText(true);
    axis = new TimeAxis(session);
    stage = new Stage(session, window);
    keys->setObjectName("keys");
    counter->setObjectName("counter");
    foot->setObjectName("foot");
    hint->setObjectName("hint");
    foot->setTextFormat(Qt::PlainText);
    foot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    band->setFitsPictures(true);
    for (QWidget* widget : std::initializer_list<QWidget*>{band, stage, keys})
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    axis->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);

    auto* layout = new QVBoxLayout(window);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(kSideMargin, 2, kSideMargin, 2);
    layout->setSpacing(4);
    const auto addRow = [layout](QWidget* wide, QWidget* narrow) {
        auto* row = new QHBoxLayout;
        layout->addLayout(row);
        row->addWidget(wide, 1);
        row->addWidget(narrow);
        narrow->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    };
    addRow(clock, counter);
    auto* remark = new RemarkLabel;
    layout->addWidget(remark);
    remark->setRemark(session->remark());
    connect(session, &Session::remarkChanged, remark,
            [this, remark] { remark->setRemark(session->remark()); });
    layout->addWidget(band, 1);
    if (lesson != nullptr) {
        question = new QuestionBar(lesson);
        layout->addWidget(question);
    }
    layout->addWidget(axis);
    layout->addWidget(stage, 1);
    layout->addWidget(keys, 1);
    addRow(foot, hint);
    // The window keeps the focus, or else a view would scroll when a presenter's remote control sends a key.
    for (QWidget* child : window->findChildren<QWidget*>()) {
        if (question == nullptr || !question->isAncestorOf(child))
            child->setFocusPolicy(Qt::NoFocus);
    }
    window->setFocusPolicy(Qt::StrongFocus);
    connect(stage, &Stage::crowdingChanged, window, [this] { showTexts(); });
}

void PresentationWindow::Parts::bind(const QList<QKeySequence>& sequences, const std::function<void()>& act) {
    auto* action = new QAction(window);
    action->setShortcuts(sequences);
    window->addAction(action);
    const bool isScrolling = sequences.contains(Qt::Key_Up) || sequences.contains(Qt::Key_Down);
    connect(action, &QAction::triggered, window, [this, act, isScrolling] {
        const bool showedKeys = showsKeys;
        act();
        showsKeys = showsKeys && (!showedKeys || isScrolling);
        arrange();
    });
}

void PresentationWindow::Parts::bindRunKeys() {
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
        if (stage->network()->isAnimated())
            stage->network()->setAnimated(false);
        else if (session->isRunning())
            session->pause();
        else if (isShowing(Stage::View::Network))
            stage->network()->setAnimated(true);
        else
            session->play();
    });
    bind({Qt::Key_Home, Qt::CTRL | Qt::SHIFT | Qt::Key_F5},
         [this] { hasLesson() ? lesson->turnTo(0) : session->restart(); });
    bind({Qt::Key_End}, [this] { hasLesson() ? lesson->turnTo(lesson->lastQuestion()) : session->run(); });
}

void PresentationWindow::Parts::bindViewKeys() {
    using enum Stage::View;
    bind({Qt::Key_Tab}, [this] {
        choose(isShowing(Listing) ? Diagram : isShowing(Diagram) ? Network : Listing);
    });
    bind({Qt::Key_F2}, [this] { stage->chains()->setVectors(!stage->chains()->showsVectors()); });
    bind({Qt::Key_F3}, [this] { choose(isShowing(PhaseTable) ? Listing : PhaseTable); });
    bind({Qt::Key_F4}, [this] {
        isShowing(Chart) ? stage->chart()->chooseNext() : stage->chart()->choose({});
        choose(Chart);
    });
    bind({Qt::Key_F6}, [this] {
        isShowing(Report) ? stage->report()->chooseNext() : stage->report()->choose({});
        choose(Report);
    });
    bind({Qt::Key_F7}, [this] {
        wantsAxis = showsAxis = !showsAxis;
        if (main == Main::Axis)
            main = Main::Stage;
    });
    bind({Qt::Key_F9}, [this] { showNextPartAlone(); });
    bind({Qt::Key_Down}, [this] { scroll(QAbstractSlider::SliderSingleStepAdd); });
    bind({Qt::Key_Up}, [this] { scroll(QAbstractSlider::SliderSingleStepSub); });
    // With Ctrl these also work while an answer is being typed.
    bind({Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
         [this] { window->setEnlargement(enlargement + 1); });
    bind({Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus}, [this] { window->setEnlargement(enlargement - 1); });
    bind({Qt::Key_0, Qt::CTRL | Qt::Key_0}, [this] { window->setEnlargement(0); });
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

void PresentationWindow::Parts::choose(Stage::View view) {
    main = Main::Stage;
    stage->setView(view);
    // A chart or a report of one page would mean nothing on the next.
    if (view != Stage::View::Chart && view != Stage::View::Report)
        chosenView = view;
}

void PresentationWindow::Parts::showNextPartAlone() {
    if (isShowing(Stage::View::Explanation)) {
        stage->setView(Stage::View::Chains);
    } else if (isShowing(Stage::View::Chains)) {
        stage->setView(viewBeforeSolo);
        main = showsLesson ? Main::Page : Main::Stage;
    } else if (main == Main::Page) {
        main = Main::Stage;
    } else {
        viewBeforeSolo = stage->view();
        stage->setView(Stage::View::Explanation);
        main = Main::Stage;
    }
}

void PresentationWindow::Parts::scroll(QAbstractSlider::SliderAction action) const {
    QWidget* part = showsKeys ? keys : main == Main::Stage ? stage->figure() : band;
    auto* area = qobject_cast<QAbstractScrollArea*>(part);
    if (area == nullptr)
        area = part->findChild<QAbstractScrollArea*>();
    if (area != nullptr)
        area->verticalScrollBar()->triggerAction(action);
}

void PresentationWindow::Parts::showLesson() {
    showsLesson = hasLesson();
    hasQuestion = showsLesson && question->showPage();
    const std::optional<LessonFigure> figure = showsLesson ? lesson->page().figure : std::nullopt;
    const bool isAxis = figure && figure->type == LessonFigure::Type::TimeAxis;
    main = Main::Stage;
    if (showsLesson) {
        band->showPage(*lesson);
        if (!figure && !lesson->page().pictures.isEmpty())
            main = Main::Page;
        else if (isAxis && figure->step > 0)
            main = Main::Axis;
    }
    showsAxis = isAxis || (wantsAxis && !figure && main == Main::Stage);
    axis->setFixedStep(isAxis ? figure->step : 0);
    stage->setView(figure ? stageViewOf(figure->type) : chosenView);
    if (isShowing(Stage::View::Chart))
        stage->chart()->choose(figure->subject);
    else if (isShowing(Stage::View::Report))
        stage->report()->choose(figure->subject);
    arrange();
}

void PresentationWindow::Parts::showCounter() const {
    const QString count = QString::number(session->frame()->terminationCount);
    const QString named = tr("Termination counter %1").arg(count);
    const int room = window->width() - clock->minimumSizeHint().width() - window->fontMetrics().height();
    counter->setText(window->fontMetrics().horizontalAdvance(named) <= room ? named : "TG1 = " + count);
    counter->setAccessibleName(named);
}

void PresentationWindow::Parts::arrange() const {
    const bool showsPage = showsLesson && !showsKeys && !isSolo();
    band->setVisible(showsPage);
    if (question != nullptr)
        question->setVisible(showsPage && hasQuestion);
    axis->setVisible(showsAxis && !showsKeys && !isSolo() && main != Main::Page);
    stage->setVisible(main == Main::Stage && !showsKeys);
    keys->setVisible(showsKeys);
    (showsPage && question->isAsking() ? static_cast<QWidget*>(question) : window)->setFocus();

    if (showsPage && main == Main::Page) {
        band->setMinimumHeight(0);
        band->setMaximumHeight(QWIDGETSIZE_MAX);
        band->setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    } else if (showsPage) {
        const int most = window->height() * 2 / 5;
        const int wanted = lesson->page().pictures.isEmpty()
                               ? band->heightForWidth(window->width() - 2 * kSideMargin)
                               : most;
        // A scroll bar that came for a moment would wrap the text anew, and then be needed.
        band->setVerticalScrollBarPolicy(wanted >= most ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
        band->setFixedHeight(std::min(wanted, most));
    }
    showCounter();
    showTexts();
}

void PresentationWindow::Parts::showTexts() const {
    window->setWindowTitle(tr("Presentation"));
    band->setAccessibleName(tr("Text of the page"));
    const QString list = QStringList{tr("PageDown, PageUp: forwards, backwards"),
                                     tr("1, 2, 3: by a phase, by a move, by a block"),
                                     tr("F10, F8, F11: next phase, move, block; with Ctrl, back"),
                                     tr("F5: play or pause"),
                                     tr("Home, End: to the beginning, to the end"),
                                     tr("Tab: the source, the diagram or the network"),
                                     tr("F2: vectors or columns"),
                                     tr("F3: the phase table"),
                                     tr("F4: a chart; again, the next one"),
                                     tr("F6: the report; again, its next section"),
                                     tr("F7: the time axis"),
                                     tr("F9: the explanation alone, then the chains, then the page"),
                                     tr("Up, Down: scroll"),
                                     tr("+, −, 0: larger, smaller or usual text"),
                                     tr("Esc: leave")}
                             .join('\n');
    if (keys->toPlainText() != list)
        keys->setPlainText(list);
    if (hasLesson()) {
        foot->setText(QString("%1/%2  ").arg(lesson->pageNumber() + 1).arg(lesson->pageCount()) +
                      lesson->page().title);
    } else if (size == StepSize::Phase) {
        foot->setText(tr("PageDown: next phase"));
    } else {
        foot->setText(size == StepSize::Move ? tr("PageDown: next move") : tr("PageDown: next block"));
    }
    const bool isPageCut = hasLesson() && !band->isHidden() && main != Main::Page &&
                           lesson->page().pictures.isEmpty() &&
                           band->verticalScrollBarPolicy() == Qt::ScrollBarAsNeeded;
    if (isSolo() && stage->isCrowded())
        hint->setText(tr("Up, Down: scroll"));
    else
        hint->setText((!stage->isHidden() && stage->isCrowded()) || isPageCut ? tr("F9: the rest")
                                                                              : tr("F1: keys"));
}

PresentationWindow::PresentationWindow(Session* session, LessonPlayer* lesson, QWidget* parent)
    : QWidget(parent, Qt::Window), parts_(std::make_unique<Parts>()) {
    parts_->window = this;
    parts_->session = session;
    parts_->lesson = lesson;
    parts_->build();
    parts_->bindRunKeys();
    parts_->bindViewKeys();
    connect(session, &Session::frameChanged, this, [this] {
        parts_->showCounter();
        if (parts_->showsLesson != parts_->hasLesson())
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
    onChange(this, {QEvent::LanguageChange, QEvent::Resize}, [this] { parts_->arrange(); });
}

PresentationWindow::~PresentationWindow() = default;

void PresentationWindow::setModel(const std::shared_ptr<const Translation>& translation) {
    parts_->stage->setModel(translation);
}

int PresentationWindow::enlargement() const {
    return parts_->enlargement;
}

void PresentationWindow::setEnlargement(int steps) {
    // On a large screen the usual size is above the least, and the text may be made smaller.
    const auto fewest = static_cast<int>((kLeastPoints - parts_->usualPoints) / kPointsOfEnlargement);
    parts_->enlargement = std::clamp(steps, fewest, kMostEnlargement);
    QFont large = font();
    large.setPointSizeF(parts_->usualPoints + kPointsOfEnlargement * parts_->enlargement);
    setFont(large);
}

void PresentationWindow::present(int enlargement) {
    const QScreen* target = parentWidget() != nullptr ? parentWidget()->screen() : screen();
    parts_->usualPoints =
        std::round(kLeastPoints * std::max(1.0, target->geometry().height() / kSmallScreenHeight));
    setEnlargement(enlargement);
    // Without a window manager, nothing else would give the window the size of the screen.
    setGeometry(target->geometry());
    showFullScreen();
    activateWindow();
    parts_->showLesson();
}

void PresentationWindow::closeEvent(QCloseEvent* event) {
    if (parts_->stage->network()->isAnimated())
        parts_->stage->network()->setAnimated(false);
    QWidget::closeEvent(event);
    emit closed();
}

} // namespace gpss::ui
