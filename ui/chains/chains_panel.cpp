#include "ui/chains/chains_panel.h"

#include "ui/chains/chain_view.h"
#include "ui/chains/flight_layer.h"
#include "ui/kit/retranslation.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QSplitter>
#include <QToolButton>

namespace gpss::ui {
namespace {

constexpr int kFlightMilliseconds = 450;
constexpr std::array kChainGroups{ChainGroup::Current, ChainGroup::Future, ChainGroup::Waiting};

struct Placed {
    ChainGroup group = ChainGroup::Current;
    QString text;
    QRect rectangle; ///< in the panel
};
using Placement = std::map<std::int64_t, Placed>;

} // namespace

struct ChainsPanel::Parts {
    struct Section {
        QWidget* box = nullptr;
        QHBoxLayout* heading = nullptr;
        QLabel* title = nullptr;
        ChainView* view = nullptr;
    };

    ChainsPanel* panel = nullptr;
    Session* session = nullptr;
    QSplitter* splitter = nullptr;
    std::array<Section, kChainGroups.size()> sections;
    QAction* vectors = nullptr;
    QToolButton* vectorsButton = nullptr;
    FlightLayer* flights = nullptr;
    FramePtr shown = std::make_shared<const Frame>();
    bool isLarge = false;
    bool hasHadWaiters = false;

    Section& of(ChainGroup group) { return sections[static_cast<std::size_t>(group)]; }

    void addSection(ChainGroup group, const char* name) {
        Section& section = of(group);
        section.box = new QWidget(splitter);
        section.title = new QLabel(section.box);
        section.title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        section.view = new ChainView(group, session, section.box);
        section.view->setObjectName(name);
        section.view->setContextMenuPolicy(Qt::ActionsContextMenu);
        section.view->addAction(vectors);
        section.heading = new QHBoxLayout;
        section.heading->setContentsMargins(6, 2, 2, 2);
        section.heading->addWidget(section.title, 1);
        auto* layout = new QVBoxLayout(section.box);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addLayout(section.heading);
        layout->addWidget(section.view, 1);
        splitter->setStretchFactor(splitter->count() - 1, 1);
    }

    void showTitles() {
        const std::array names{tr("Current events chain (CEC)"), tr("Future events chain (FEC)"),
                               tr("Waiting on other chains")};
        const std::array shortNames{tr("CEC"), tr("FEC"), tr("Waiting")};
        for (std::size_t index = 0; index < sections.size(); ++index) {
            const Section& section = sections[index];
            const QString count = ": " + countText(section.view->model()->rowCount());
            section.title->setFont(boldFont(panel->font()));
            const bool fits =
                section.title->fontMetrics().horizontalAdvance(names[index] + count) < section.title->width();
            section.title->setText((fits ? names : shortNames)[index] + count);
            section.view->setAccessibleName(names[index]);
        }
        vectors->setText(tr("Vectors"));
        vectors->setToolTip(
            tr("Write each transaction as the textbooks do: [number, time, block, priority, next block]"));
    }

    [[nodiscard]] QRect inPanel(ChainGroup group, const QRect& rectangle) {
        const QWidget* viewport = of(group).view->viewport();
        return {viewport->mapTo(panel, rectangle.topLeft()), rectangle.size()};
    }

    Placement placement() {
        Placement placement;
        for (const ChainGroup group : kChainGroups) {
            if (of(group).box->isHidden())
                continue;
            for (const auto& [transaction, rectangle] : of(group).view->seats())
                placement.try_emplace(transaction.number,
                                      Placed{group, vectorOf(transaction), inPanel(group, rectangle)});
        }
        return placement;
    }

    /// Makes a flight for each transaction that has changed chains, or has left the model.
    std::vector<FlightLayer::Flight> flightsFrom(const Placement& before) {
        const Placement after = placement();
        std::vector<FlightLayer::Flight> found;
        for (const auto& [number, was] : before) {
            if (const auto now = after.find(number); now != after.end()) {
                const QRect& to = now->second.rectangle;
                const QRect view = inPanel(now->second.group, of(now->second.group).view->viewport()->rect());
                if (now->second.group != was.group)
                    found.push_back({now->second.text, was.rectangle, to, view.contains(to)});
            } else if (const std::optional<QRect> exit = exitOf(number, was)) {
                found.push_back({was.text, was.rectangle, *exit, false});
            }
        }
        return found;
    }

    /// Where a transaction went that is now out of view.
    std::optional<QRect> exitOf(std::int64_t number, const Placed& was) {
        std::optional<QRect> exit;
        for (const StepEvent& event : shown->events) {
            if (event.transaction != number || !shown->hasStepped)
                continue;
            if (event.type == StepEvent::Type::Terminated)
                return was.rectangle.translated(was.rectangle.width() / 2, 0);
            if (event.type == StepEvent::Type::Moved && event.to != Place::Nowhere) {
                const QRect view = inPanel(groupOf(event.to), of(groupOf(event.to)).view->viewport()->rect());
                exit = QRect(view.left(), view.bottom() - was.rectangle.height(), view.width(),
                             was.rectangle.height());
            }
        }
        return exit;
    }

    void showWaitingSection() {
        // On a projector the room is wanted for the two chains that every model has.
        const bool isExpected =
            !isLarge && shown->status != Status::Empty && shown->scheduler == Scheduler::Chains;
        QWidget* box = of(ChainGroup::Waiting).box;
        if (box->isHidden() != (hasHadWaiters || isExpected))
            return;
        box->setVisible(hasHadWaiters || isExpected);
        shareHeight();
    }

    /// The FEC is usually the longest chain, so it gets half of the height.
    void shareHeight() const {
        const int share = splitter->width() + splitter->height();
        splitter->setSizes({6 * share, 11 * share, 5 * share});
    }

    void showFrame(const FramePtr& frame) {
        const bool isSameRun = frame->generation == shown->generation;
        const bool hasMoved = !isSameRun || frame->moment != shown->moment;
        const bool isAnimated = isSameRun && hasMoved && panel->isVisible() &&
                                frame->status != Status::Running && shown->status != Status::Running &&
                                (frame->hasStepped || frame->moment < shown->moment);
        const Placement before = isAnimated ? placement() : Placement();
        shown = frame;
        hasHadWaiters = (hasHadWaiters && isSameRun) || !frame->otherChains.empty();
        showWaitingSection();
        for (const Section& section : sections)
            section.view->showFrame(frame);
        showTitles();
        if (hasMoved) {
            const int playing = static_cast<int>(700 / session->playSpeed());
            flights->launch(flightsFrom(before), session->isPlaying() ? std::min(playing, kFlightMilliseconds)
                                                                      : kFlightMilliseconds);
        }
    }
};

ChainsPanel::ChainsPanel(Session* session, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>()) {
    Parts& parts = *parts_;
    parts.panel = this;
    parts.session = session;
    parts.splitter = new QSplitter(Qt::Vertical, this);
    parts.splitter->setChildrenCollapsible(false);
    parts.vectors = new QAction(this);
    parts.vectors->setCheckable(true);
    parts.addSection(ChainGroup::Current, "currentChain");
    parts.addSection(ChainGroup::Future, "futureChain");
    parts.addSection(ChainGroup::Waiting, "waitingChains");
    parts.shareHeight();
    parts.vectorsButton = new QToolButton(this);
    parts.vectorsButton->setDefaultAction(parts.vectors);
    parts.vectorsButton->setAutoRaise(true);
    parts.of(ChainGroup::Current).heading->addWidget(parts.vectorsButton);
    parts.flights = new FlightLayer(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(parts.splitter);
    setFocusProxy(parts.of(ChainGroup::Current).view);

    connect(parts.vectors, &QAction::toggled, this, &ChainsPanel::vectorsToggled);
    connect(parts.vectors, &QAction::toggled, this, [this](bool isOn) {
        for (const Parts::Section& section : parts_->sections)
            section.view->setVectors(isOn);
    });
    connect(session, &Session::frameChanged, this,
            [this](const FramePtr& frame) { parts_->showFrame(frame); });
    for (const Parts::Section& section : parts.sections)
        section.title->installEventFilter(this);
    parts.showFrame(session->frame());
    onChange(this, {QEvent::LanguageChange, QEvent::FontChange}, [this] { parts_->showTitles(); });
}

ChainsPanel::~ChainsPanel() = default;

void ChainsPanel::setLargeText(bool isLarge) {
    parts_->isLarge = isLarge;
    parts_->vectorsButton->setVisible(!isLarge);
    setLargeFont(this, isLarge);
    parts_->showWaitingSection();
}

void ChainsPanel::setVectors(bool showsVectors) {
    parts_->vectors->setChecked(showsVectors);
}

bool ChainsPanel::showsVectors() const {
    return parts_->vectors->isChecked();
}

bool ChainsPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize)
        parts_->showTitles();
    return QWidget::eventFilter(watched, event);
}

} // namespace gpss::ui
