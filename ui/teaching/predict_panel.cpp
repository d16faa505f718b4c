#include "ui/teaching/predict_panel.h"

#include "engine/source/number_text.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/run_colours.h"
#include "ui/session/session.h"
#include "ui/teaching/answer_mark.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>

#include <array>
#include <cmath>

namespace gpss::ui {
namespace {

constexpr std::size_t kOtherChainsAsked = 6;

QLabel* namedLabel(const char* name) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    return label;
}

/// The answers to "which chain", in the order of the list.
constexpr std::array kChainsOffered{Place::Current, Place::Future,    Place::Delay,
                                    Place::Pending, Place::Interrupt, Place::Retry,
                                    Place::Match,   Place::User,      Place::Nowhere};

} // namespace

/// A field for a time. It takes as little room as a time needs, in any font.
class TimeField : public QLineEdit {
public:
    explicit TimeField(const QString& name) { setObjectName(name); }

    [[nodiscard]] QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance("00000.000"), QLineEdit::sizeHint().height()};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

    [[nodiscard]] std::optional<double> time() const { return finiteNumberIn(text().replace(',', '.')); }
};

/// The title of one answer, with its mark before it and a remark under its fields.
struct AnswerFrame {
    QWidget* box = new QWidget;
    QFormLayout* form = new QFormLayout(box);
    AnswerMark* mark = new AnswerMark;
    QLabel* name = plainLabel();
    QLabel* remark = plainLabel();

    /// `side` moves under `main` where the panel is too narrow for both.
    void arrange(QWidget* main, QLayout* side) const {
        form->setContentsMargins(4, 3, 4, 3);
        form->setVerticalSpacing(2);
        form->setRowWrapPolicy(QFormLayout::WrapLongRows);
        form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        auto* title = new QHBoxLayout;
        title->setSpacing(6);
        title->addWidget(mark, 0, Qt::AlignTop);
        title->addWidget(name, 1);
        form->addRow(title);
        if (main != nullptr)
            form->addRow(main, side);
        else
            form->addRow(side);
        form->addRow(remark);
        remark->hide();
    }

    void showRemark(const QString& text) const {
        remark->setText(text);
        remark->setVisible(!text.isEmpty());
    }
};

struct PredictPanel::Parts {
    enum class Stage : std::uint8_t { Idle, Asking, Stepping, Told };
    struct Row {
        AnswerFrame frame;
        QComboBox* chain;
        QComboBox* block;
        TimeField* time;

        [[nodiscard]] Place place() const {
            return kChainsOffered.at(static_cast<std::size_t>(chain->currentIndex()));
        }
    };

    PredictPanel* panel = nullptr;
    Session* session = nullptr;
    Stage stage = Stage::Idle;
    FramePtr shown; ///< the frame that was asked about or, once told, the one that answered
    Question question;
    Prediction prediction;
    int asked = 0;
    int right = 0;

    QLabel* prompt = namedLabel("prompt");
    QScrollArea* scroller = new QScrollArea;
    std::optional<AnswerFrame> clockFrame;
    TimeField* clock = nullptr;
    std::vector<Row> rows;
    QPushButton* button = new QPushButton;
    QLabel* score = plainLabel();

    void follow();
    void ask();
    void addRow(QLayout* sheet, const TransactionRow& transaction);
    void press();
    [[nodiscard]] bool areTimesNumbers() const;
    void check();
    void showVerdict();
    void retranslate();
};

void PredictPanel::Parts::follow() {
    if (!panel->isVisible())
        return;
    const FramePtr& frame = session->frame();
    std::vector<Session::RowRange> ranges;
    for (std::size_t index = 0; index < std::min(frame->waitingChains.size(), kOtherChainsAsked); ++index)
        ranges.push_back({frame->waitingChains[index].chain, 0, kOtherChainsAsked});
    session->setRowsInView(panel, std::move(ranges));

    const bool isSameRun = shown && shown->generation == frame->generation;
    const bool isSameMoment = isSameRun && shown->moment == frame->moment;
    if (stage == Stage::Stepping && isSameRun && frame->status != Status::Empty) {
        if (session->isSettled()) {
            shown = frame;
            stage = Stage::Told;
            ++asked;
            right += judge(question, prediction, runViewOf(*shown)).mistakes() == 0 ? 1 : 0;
            retranslate();
        }
        return;
    }
    // Another frame of the same moment must not wipe what has been typed, unless it brings more to ask about.
    const std::optional<Question> now = questionOf(runViewOf(*frame));
    const bool hasMore = now && now->transactions.size() > question.transactions.size();
    if (!isSameMoment || stage == Stage::Idle || (stage == Stage::Asking && hasMore))
        ask();
}

void PredictPanel::Parts::ask() {
    shown = session->frame();
    const std::optional<Question> now = questionOf(runViewOf(*shown));
    const bool hadFocus = panel->isAncestorOf(panel->window()->focusWidget());
    stage = now ? Stage::Asking : Stage::Idle;
    scroller->setVisible(now.has_value());
    if (!now) {
        retranslate();
        return;
    }
    question = *now;
    rows.clear();
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(2);
    clock = new TimeField("clock");
    auto* side = new QHBoxLayout;
    side->addWidget(clock);
    side->addStretch(1);
    clockFrame.emplace().arrange(nullptr, side);
    clockFrame->remark->setObjectName("clockRemark");
    column->addWidget(clockFrame->box);
    for (const TransactionRow& transaction : question.transactions)
        addRow(column, transaction);
    column->addStretch(1);
    scroller->setFocusPolicy(Qt::NoFocus);
    if (QWidget* old = scroller->takeWidget()) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    scroller->setWidget(sheet);

    setTabOrder(button, clock);
    QWidget* last = clock;
    for (const Row& row : rows) {
        setTabOrder(last, row.chain);
        setTabOrder(row.chain, row.block);
        setTabOrder(row.block, row.time);
        last = row.time;
    }
    setTabOrder(last, button);
    // A field takes its place in the order of tabs only while it is enabled.
    for (const Row& row : rows)
        row.time->setEnabled(row.place() == Place::Future);
    retranslate();
    if (hadFocus)
        clock->setFocus();
}

void PredictPanel::Parts::addRow(QLayout* sheet, const TransactionRow& transaction) {
    const QString number = QString::number(transaction.number);
    const Row row{{}, new QComboBox, new QComboBox, new TimeField("time" + number)};
    row.chain->setObjectName("chain" + number);
    row.chain->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    row.block->setObjectName("block" + number);
    row.block->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    row.block->setMinimumContentsLength(10);
    auto* side = new QHBoxLayout;
    side->addWidget(row.block, 1);
    side->addWidget(row.time);
    row.frame.arrange(row.chain, side);
    row.frame.mark->setObjectName("mark" + number);
    row.frame.remark->setObjectName("remark" + number);
    sheet->addWidget(row.frame.box);

    for (const Place place : kChainsOffered)
        row.chain->addItem({}, static_cast<int>(place));
    row.block->addItem({});
    for (const BlockRow& block : shown->blocks) {
        row.block->addItem(QString::number(row.block->count()) + ' ' +
                           QString::fromStdString(block.text).simplified());
    }
    const Whereabouts now = whereaboutsOf(transaction);
    row.chain->setCurrentIndex(row.chain->findData(static_cast<int>(now.chain)));
    row.block->setCurrentIndex(now.block);
    if (now.moveTime)
        row.time->setText(clockText(*now.moveTime));
    connect(row.chain, &QComboBox::currentIndexChanged, row.block, [row] {
        row.block->setEnabled(row.place() != Place::Nowhere);
        row.time->setEnabled(row.place() == Place::Future);
    });
    rows.push_back(row);
}

void PredictPanel::Parts::press() {
    const Status status = session->frame()->status;
    if (stage == Stage::Asking) {
        check();
    } else if (stage == Stage::Told) {
        ask();
    } else if (stage == Stage::Idle && session->isRunning()) {
        session->pause();
    } else if (stage == Stage::Idle) {
        emit session->modelNeeded();
        if (status == Status::Finished || status == Status::Failed)
            session->restart();
        if (session->isLoaded())
            session->step(StepSize::Phase);
    }
}

/// Puts the cursor in the first field that is not a number.
bool PredictPanel::Parts::areTimesNumbers() const {
    if (!clock->time()) {
        clockFrame->showRemark(tr("Type the clock as a number."));
        clock->setFocus();
        scroller->ensureWidgetVisible(clock);
        return false;
    }
    const auto faulty = std::ranges::find_if(rows, [](const Row& row) {
        return row.time->isEnabled() && !row.time->text().trimmed().isEmpty() && !row.time->time();
    });
    if (faulty == rows.end())
        return true;
    faulty->frame.showRemark(tr("Type the time as a number, or leave it empty if chance decides it."));
    faulty->time->setFocus();
    scroller->ensureWidgetVisible(faulty->time);
    return false;
}

void PredictPanel::Parts::check() {
    if (!areTimesNumbers())
        return;
    prediction = {clock->time().value_or(0), {}};
    button->setFocus();
    clock->setReadOnly(true);
    for (const Row& row : rows) {
        prediction.places.push_back({row.place(), row.block->currentIndex(), row.time->time()});
        row.chain->setEnabled(false);
        row.block->setEnabled(false);
        row.time->setEnabled(false);
    }
    stage = Stage::Stepping;
    session->step(StepSize::Phase);
}

void PredictPanel::Parts::showVerdict() {
    const Verdict verdict = judge(question, prediction, runViewOf(*shown));
    QStringList wrong;
    QWidget* firstWrong = nullptr;
    const auto tell = [&](const AnswerFrame& frame, const Remark& remark) {
        frame.mark->setRight(remark.isRight);
        frame.mark->setAccessibleName(remark.isRight ? tr("Right.") : tr("Wrong."));
        frame.showRemark(remark.isRight ? remark.unmarked : remark.reason);
        if (remark.isRight)
            return;
        QPalette tinted;
        tinted.setColor(QPalette::Window, backgroundOf(Tint::Error, panel->palette()));
        frame.box->setPalette(tinted);
        frame.box->setAutoFillBackground(true);
        wrong << frame.name->text() + ": " + remark.reason;
        firstWrong = firstWrong != nullptr ? firstWrong : frame.box;
    };
    tell(*clockFrame, verdict.clock);
    for (std::size_t index = 0; index < rows.size(); ++index)
        tell(rows[index].frame, verdict.places[index]);
    prompt->setText(wrong.isEmpty() ? tr("All your answers are right.")
                                    : tr("Mistakes: %1.").arg(wrong.size()));
    // The fields are disabled now, so the sheet takes the keys that scroll it.
    scroller->setAccessibleName(prompt->text() + ' ' + wrong.join(' '));
    scroller->setFocusPolicy(Qt::StrongFocus);
    if (button->hasFocus())
        scroller->setFocus();
    if (firstWrong != nullptr) {
        QMetaObject::invokeMethod(
            firstWrong,
            [this, firstWrong] {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                scroller->ensureWidgetVisible(firstWrong, 0, 0);
            },
            Qt::QueuedConnection);
    }
}

void PredictPanel::Parts::retranslate() {
    panel->setAccessibleName(tr("Predict"));
    score->setText(asked == 0 ? QString() : tr("Right: %1 of %2").arg(right).arg(asked));
    if (stage == Stage::Idle) {
        const Status status = session->frame()->status;
        const bool isOver = status == Status::Finished || status == Status::Failed;
        prompt->setText(isOver
                            ? tr("The run is over.")
                            : tr("Before each phase, say what the clock will be and where each transaction "
                                 "will be. The interpreter then shows whether you were right."));
        button->setText(isOver ? tr("Begin again") : tr("Begin"));
        return;
    }
    clockFrame->name->setText(tr("Clock (now %1)").arg(clockText(question.clock)));
    clock->setAccessibleName(tr("The clock after the phase"));
    const QStringList chains{tr("On the CEC"),
                             tr("On the FEC"),
                             tr("On a delay chain"),
                             tr("On a pending chain"),
                             tr("On an interrupt chain"),
                             tr("On a retry chain"),
                             tr("On a match chain"),
                             tr("On a user chain"),
                             tr("Destroyed")};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        const TransactionRow& transaction = question.transactions[index];
        const bool hasVector = transaction.place == Place::Current || transaction.place == Place::Future;
        row.frame.name->setText(tr("Transaction %1").arg(transaction.number) +
                                (hasVector ? "  " + vectorOf(transaction) : QString()));
        for (int chain = 0; chain < chains.size(); ++chain)
            row.chain->setItemText(chain, chains[chain]);
        row.block->setItemText(0, tr("In no block yet"));
        row.chain->setAccessibleName(
            tr("The chain of transaction %1 after the phase").arg(transaction.number));
        row.time->setPlaceholderText(tr("until"));
        row.time->setAccessibleName(
            tr("The move time of transaction %1 after the phase").arg(transaction.number));
        row.time->setToolTip(row.time->accessibleName() + ". " + tr("Leave it empty if chance decides it."));
        row.block->setAccessibleName(
            tr("The block of transaction %1 after the phase").arg(transaction.number));
    }
    button->setText(stage == Stage::Told ? tr("Next phase") : tr("Check"));
    if (stage == Stage::Told) {
        showVerdict();
    } else {
        prompt->setText(question.phase == Phase::ClockUpdate
                            ? tr("How will things stand after the clock update?")
                            : tr("How will things stand after the scan?"));
    }
}

RunView runViewOf(const Frame& frame) {
    RunView run{.isPaused = frame.status == Status::Paused,
                .hasFailed = frame.status == Status::Failed,
                .clock = frame.clock,
                .phaseRows = frame.phaseRows,
                .events = frame.events,
                .blocks = frame.blocks,
                .nameOf = [&frame](const EntityRef& entity) { return frame.nameOf(entity); }};
    for (const ChainWindow& window : frame.windows) {
        if (window.first == 0)
            run.headRows.insert(run.headRows.end(), window.rows.begin(), window.rows.end());
    }
    return run;
}

PredictPanel::PredictPanel(Session* session, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>()) {
    Parts& parts = *parts_;
    parts.panel = this;
    parts.session = session;
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(parts.prompt);
    layout->addWidget(parts.scroller, 1);
    auto* foot = new QHBoxLayout;
    layout->addLayout(foot);
    layout->addStretch();
    foot->addWidget(parts.button);
    foot->addWidget(parts.score, 1);
    parts.score->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    parts.scroller->setWidgetResizable(true);
    parts.scroller->setFrameShape(QFrame::NoFrame);
    parts.scroller->setFocusPolicy(Qt::NoFocus);
    parts.scroller->hide();
    parts.button->setObjectName("check");
    setFocusProxy(parts.button);

    const auto press = [this] { parts_->press(); };
    connect(parts.button, &QPushButton::clicked, this, press);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, this, this, press, Qt::WidgetWithChildrenShortcut);
    connect(session, &Session::frameChanged, this, [this] { parts_->follow(); });
    keepTranslated(this, [this] { parts_->retranslate(); });
}

PredictPanel::~PredictPanel() = default;

void PredictPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    parts_->follow();
}

void PredictPanel::hideEvent(QHideEvent* event) {
    // Steps that are taken while the panel is hidden are not marked as answers.
    if (parts_->stage == Parts::Stage::Stepping)
        parts_->stage = Parts::Stage::Idle;
    QWidget::hideEvent(event);
}

} // namespace gpss::ui
