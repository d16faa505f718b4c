#include "ui/teaching/predict_panel.h"

#include "ui/kit/plain_label.h"
#include "ui/kit/retranslation.h"
#include "ui/session/session.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>

#include <cmath>

namespace gpss::ui {
namespace {

constexpr std::size_t kOtherChainsAsked = 6;

QLabel* namedLabel(const char* name) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    return label;
}

QComboBox* narrowCombo(const QString& name) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    return box;
}

} // namespace

struct PredictPanel::Parts {
    enum class Stage : std::uint8_t { Idle, Asking, Stepping, Told };
    struct Row {
        QLabel* name;
        QComboBox* chain;
        QComboBox* block;
        QLabel* remark;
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
    QLabel* clockName = nullptr;
    QLineEdit* clock = nullptr;
    QLabel* clockRemark = nullptr;
    std::vector<Row> rows;
    QPushButton* button = new QPushButton;
    QLabel* score = new QLabel;

    void follow();
    void ask();
    void addRow(QGridLayout* grid, const TransactionRow& transaction);
    void press();
    void check();
    void showVerdict();
    void retranslate();
};

void PredictPanel::Parts::follow() {
    if (!panel->isVisible())
        return;
    const FramePtr& frame = session->frame();
    std::vector<Session::RowRange> ranges;
    for (std::size_t index = 0; index < std::min(frame->otherChains.size(), kOtherChainsAsked); ++index)
        ranges.push_back({frame->otherChains[index].chain, 0, kOtherChainsAsked});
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
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({0, 0, 2, 0});
    clockName = new QLabel;
    clock = new QLineEdit;
    clock->setObjectName("clock");
    clockRemark = namedLabel("clockRemark");
    grid->addWidget(clockName, 0, 0);
    grid->addWidget(clock, 0, 1);
    grid->addWidget(clockRemark, 1, 0, 1, 2);
    clockRemark->hide();
    for (const TransactionRow& transaction : question.transactions)
        addRow(grid, transaction);
    grid->setRowStretch(grid->rowCount(), 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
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
        last = row.block;
    }
    setTabOrder(last, button);
    retranslate();
    if (hadFocus)
        clock->setFocus();
}

void PredictPanel::Parts::addRow(QGridLayout* grid, const TransactionRow& transaction) {
    const QString number = QString::number(transaction.number);
    const Row row{plainLabel(), narrowCombo("chain" + number), narrowCombo("block" + number), plainLabel()};
    row.remark->setObjectName("remark" + number);
    const int top = grid->rowCount();
    grid->addWidget(row.name, top, 0, 1, 2);
    grid->addWidget(row.chain, top + 1, 0);
    grid->addWidget(row.block, top + 1, 1);
    grid->addWidget(row.remark, top + 2, 0, 1, 2);
    row.remark->hide();

    row.chain->addItems(QStringList(4, QString()));
    row.block->addItem({});
    for (const BlockRow& block : shown->blocks) {
        row.block->addItem(QString::number(row.block->count()) + ' ' +
                           QString::fromStdString(block.text).simplified());
    }
    const Whereabouts now = whereaboutsOf(transaction);
    row.chain->setCurrentIndex(static_cast<int>(now.chain));
    row.block->setCurrentIndex(now.block);
    connect(row.chain, &QComboBox::currentIndexChanged, row.block, [row](int index) {
        row.block->setEnabled(index != static_cast<int>(Whereabouts::Chain::Destroyed));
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

void PredictPanel::Parts::check() {
    bool isNumber = false;
    prediction = {clock->text().replace(',', '.').toDouble(&isNumber), {}};
    if (!isNumber || !std::isfinite(prediction.clock)) {
        clockRemark->setText(tr("Type the clock as a number."));
        clockRemark->show();
        clock->setFocus();
        return;
    }
    button->setFocus();
    clock->setReadOnly(true);
    for (const Row& row : rows) {
        prediction.places.push_back(
            {static_cast<Whereabouts::Chain>(row.chain->currentIndex()), row.block->currentIndex()});
        row.chain->setEnabled(false);
        row.block->setEnabled(false);
    }
    stage = Stage::Stepping;
    session->step(StepSize::Phase);
}

void PredictPanel::Parts::showVerdict() {
    const Verdict verdict = judge(question, prediction, runViewOf(*shown));
    QStringList wrong;
    QLabel* firstWrong = nullptr;
    const auto tell = [&](QLabel* label, const Remark& remark, const QString& subject) {
        label->setText(remark.isRight ? "✓ " + tr("Right.") : "✗ " + tr("Wrong.") + ' ' + remark.reason);
        QFont font = panel->font();
        font.setBold(!remark.isRight);
        label->setFont(font);
        label->show();
        if (!remark.isRight) {
            wrong << subject + ": " + remark.reason;
            firstWrong = firstWrong != nullptr ? firstWrong : label;
        }
    };
    tell(clockRemark, verdict.clock, clockName->text());
    for (std::size_t index = 0; index < rows.size(); ++index)
        tell(rows[index].remark, verdict.places[index], rows[index].name->text());
    prompt->setText(wrong.isEmpty() ? tr("All your answers are right.")
                                    : tr("Mistakes: %1.").arg(wrong.size()));
    button->setAccessibleDescription(prompt->text() + ' ' + wrong.join(' '));
    if (firstWrong != nullptr) {
        QMetaObject::invokeMethod(
            firstWrong, [this, firstWrong] { scroller->ensureWidgetVisible(firstWrong); },
            Qt::QueuedConnection);
    }
}

void PredictPanel::Parts::retranslate() {
    panel->setAccessibleName(tr("Predict"));
    score->setText(asked == 0 ? QString() : tr("Right: %1 of %2").arg(right).arg(asked));
    button->setAccessibleDescription({});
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
    clockName->setText(tr("Clock (now %1)").arg(clockText(question.clock)));
    clock->setAccessibleName(tr("The clock after the phase"));
    const QStringList chains{tr("On the CEC"), tr("On the FEC"), tr("On another chain"), tr("Destroyed")};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        const TransactionRow& transaction = question.transactions[index];
        const bool hasVector = whereaboutsOf(transaction).chain != Whereabouts::Chain::Other;
        row.name->setText(tr("Transaction %1").arg(transaction.number) +
                          (hasVector ? "  " + vectorOf(transaction) : QString()));
        for (int chain = 0; chain < chains.size(); ++chain)
            row.chain->setItemText(chain, chains[chain]);
        row.block->setItemText(0, tr("In no block yet"));
        row.chain->setAccessibleName(
            tr("The chain of transaction %1 after the phase").arg(transaction.number));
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
    foot->addWidget(parts.score, 1, Qt::AlignRight);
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
