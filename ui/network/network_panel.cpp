#include "ui/network/network_panel.h"

#include "engine/analysis/model_analysis.h"
#include "engine/model/translation.h"
#include "engine/source/number_text.h"
#include "ui/diagram/diagram_export.h"
#include "ui/kit/icons.h"
#include "ui/kit/latest_job.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"
#include "ui/kit/view_action.h"
#include "ui/network/network_export.h"
#include "ui/network/network_player.h"
#include "ui/network/network_view.h"
#include "ui/session/session.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

/// A longer text is read, and a larger network is laid out, off the window's thread.
constexpr std::size_t kMostStatementsAtOnce = 200;
constexpr std::size_t kMostNodesAtOnce = 40;
constexpr double kZoomFactor = 1.25;
/// The speeds are the powers of two from the first of these to the second.
constexpr int kSlowestNotch = -3;
constexpr int kFastestNotch = 8;
constexpr double kGlideSeconds = 0.5;
constexpr int kResizeDelayMilliseconds = 120;

using NetworkPtr = std::shared_ptr<const Network>;
using SchemePtr = std::shared_ptr<const Scheme>;

bool hasBlock(const NetworkNode& node, int block) {
    return std::ranges::binary_search(node.blocks, block) ||
           std::ranges::any_of(node.breakdowns, [block](const Breakdown& breakdown) {
               return std::ranges::find(breakdown.blocks, block) != breakdown.blocks.end();
           });
}

} // namespace

struct NetworkPanel::Parts {
    Parts(NetworkPanel* owner, Session* shown) : panel(owner), session(shown), player(shown) {}

    NetworkPanel* panel;
    Session* session;
    NetworkPlayer player;
    QToolBar* bar = new QToolBar;
    QSlider* speed = new QSlider(Qt::Horizontal);
    QLabel* speedLabel = new QLabel;
    QLabel* status = new QLabel;
    NetworkView* view = new NetworkView;
    QAction* animate = nullptr;
    QAction* slower = nullptr;
    QAction* faster = nullptr;
    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* fit = nullptr;
    QAction* copy = nullptr;
    QAction* save = nullptr;
    QTimer resizeDelay;

    std::shared_ptr<const Translation> translation; ///< of the picture
    NetworkPtr textNetwork = std::make_shared<const Network>();
    NetworkPtr requestedNetwork;
    std::vector<std::int64_t> requestedCapacities;
    QSizeF requestedRoom;
    QSizeF room;
    bool showsRun = true;
    bool isStale = false;
    bool hasGoodPicture = false;
    int selectedBlock = 0;

    LatestJob<NetworkPtr> readingJob{[this](NetworkPtr network) { takeNetwork(std::move(network)); }};
    LatestJob<SchemePtr> layoutJob{[this](SchemePtr scheme) { takeScheme(std::move(scheme)); }};

    void addActions() {
        animate = addViewAction(view, "animate", "run", {Qt::Key_Space},
                                [this] { panel->setAnimated(!player.isPlaying()); });
        slower = addViewAction(view, "slower", nullptr, {Qt::Key_BracketLeft},
                               [this] { speed->setValue(speed->value() - 1); });
        faster = addViewAction(view, "faster", nullptr, {Qt::Key_BracketRight},
                               [this] { speed->setValue(speed->value() + 1); });
        zoomIn = addViewAction(view, "zoomIn", "zoom-in", {Qt::Key_Plus, Qt::Key_Equal},
                               [this] { view->setZoom(view->zoom() * kZoomFactor); });
        zoomOut = addViewAction(view, "zoomOut", "zoom-out", {Qt::Key_Minus},
                                [this] { view->setZoom(view->zoom() / kZoomFactor); });
        fit = addViewAction(view, "fit", "zoom-fit", {Qt::Key_0}, [this] { view->fit(); });
        copy = addViewAction(view, "copy", "copy", {}, [this] {
            QGuiApplication::clipboard()->setImage(
                imageOf(printableNetworkOf(view->scheme().network, view->run())));
        });
        save = addViewAction(view, "export", "export", {}, [this] { panel->askAndExport(); });

        speed->setRange(kSlowestNotch, kFastestNotch);
        speed->setPageStep(1);
        speed->setMinimumWidth(40);
        speed->setMaximumWidth(96);
        speed->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        speedLabel->setMinimumWidth(speedLabel->fontMetrics().horizontalAdvance("×256") + 8);
        speedLabel->setIndent(4);
        bar->setIconSize({16, 16});
        bar->addAction(animate);
        qobject_cast<QToolButton*>(bar->widgetForAction(animate))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->addWidget(speed);
        bar->addWidget(speedLabel);
        bar->addSeparator();
        bar->addActions({zoomOut, zoomIn, fit, save});
    }

    void retranslate() const {
        slower->setText(tr("Slower"));
        faster->setText(tr("Faster"));
        zoomIn->setText(tr("Zoom In"));
        zoomOut->setText(tr("Zoom Out"));
        fit->setText(tr("Fit the Whole Network"));
        copy->setText(tr("Copy Network as Image"));
        save->setText(tr("Export Network…"));
        bar->setAccessibleName(tr("Network tools"));
        view->setAccessibleName(tr("Network"));
        speed->setAccessibleName(tr("Speed of the animation"));
        speed->setToolTip(speed->accessibleName());
        showPlayer();
    }

    void showPlayer() const {
        animate->setText(player.isPlaying() ? tr("Pause") : tr("Play"));
        animate->setToolTip(player.isPlaying() ? tr("Pause") : tr("Watch the model run in its own time"));
        animate->setIcon(themedIcon(player.isPlaying() ? "pause" : "run"));
        // The button is wide enough for either word, so that the slider after it never moves.
        const QFontMetrics metrics = bar->fontMetrics();
        QWidget* button = bar->widgetForAction(animate);
        button->setMinimumWidth(
            button->sizeHint().width() - metrics.horizontalAdvance(animate->text()) +
            std::max(metrics.horizontalAdvance(tr("Pause")), metrics.horizontalAdvance(tr("Play"))));
        const int notch = speed->value();
        speedLabel->setText(QString(notch < 0 ? "÷%1" : "×%1").arg(1 << std::abs(notch)));
    }

    void showStatus() const {
        const bool hasLoads = std::ranges::any_of(
            view->figures().nodes, [](const NodeFigures& node) { return node.gauge.has_value(); });
        const QString text =
            isStale              ? tr("The model has errors. The network will be updated once you fix them.")
            : player.isPlaying() ? tr("Time %1").arg(shortFigure(player.clock()))
            : view->run() != nullptr
                ? QStringList{summaryOf(*view->run()), session->remark()}.join('\n').trimmed()
            : hasLoads ? tr("The loads are worked out from the text.")
                       : QString();
        // A label asks for a new layout of the window whenever its text is set.
        if (text != status->text())
            status->setText(text);
    }

    void read() {
        if (!translation)
            return;
        const auto job = [model = translation] {
            return std::make_shared<const Network>(networkOf(ModelAnalysis(model->parsed)));
        };
        if (translation->parsed.statements.size() > kMostStatementsAtOnce) {
            readingJob.start(job);
            return;
        }
        readingJob.cancel();
        takeNetwork(job());
    }

    void takeNetwork(NetworkPtr network) {
        textNetwork = std::move(network);
        hasGoodPicture = translation->program && !textNetwork->nodes.empty();
        refresh();
    }

    /// Null if the picture is that of the text alone.
    [[nodiscard]] std::shared_ptr<const NetworkState> runState() const {
        return showsRun && !isStale ? session->frame()->network : nullptr;
    }

    /// Brings the view up to date, with a new layout if the network or the room has changed.
    void refresh() {
        if (!panel->isVisible())
            return;
        const std::shared_ptr<const NetworkState> run = runState();
        const NetworkPtr network = run ? run->network : textNetwork;
        std::vector<std::int64_t> capacities = capacitiesOf(*network, run.get());
        if (network == requestedNetwork && capacities == requestedCapacities && room == requestedRoom) {
            showRun();
            return;
        }
        requestedNetwork = network;
        requestedCapacities = capacities;
        requestedRoom = room;
        const auto job = [network, places = std::move(capacities), size = room] {
            return std::make_shared<const Scheme>(schemeOf(network, places, size));
        };
        if (network->nodes.size() > kMostNodesAtOnce) {
            layoutJob.start(job);
            return;
        }
        layoutJob.cancel();
        takeScheme(job());
    }

    void takeScheme(SchemePtr scheme) {
        for (QAction* action : {zoomIn, zoomOut, fit, copy, save})
            action->setEnabled(!scheme->nodes.empty());
        view->setScheme(std::move(scheme));
        if (selectedBlock != 0)
            panel->selectBlock(selectedBlock);
        showRun();
    }

    void showRun() const {
        std::shared_ptr<const NetworkState> run = runState();
        if (run && run->network != view->scheme().network)
            run.reset();
        const bool isPlaying = player.isPlaying();
        // A frame that only answers a question about the same moment must not cut the gliding short.
        const bool isSameMoment = run && view->run() != nullptr && run->moveCount == view->run()->moveCount;
        const double glide = isPlaying ? kGlideSeconds / std::sqrt(std::max(player.speed(), 1.0))
                             : session->frame()->hasStepped || isSameMoment ? kGlideSeconds
                                                                            : 0;
        view->setRun(std::move(run), {glide, isPlaying});
        showStatus();
    }

    void pickNode(int node) {
        selectedBlock = 0;
        const std::vector<int>& blocks = view->scheme().network->nodes[node].blocks;
        if (!blocks.empty())
            emit panel->blocksClicked(QList<int>(blocks.begin(), blocks.end()));
    }

    void takeRoom() {
        room = view->room();
        refresh();
    }
};

NetworkPanel::NetworkPanel(Session* session, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(this, session)) {
    Parts& parts = *parts_;
    parts.addActions();
    parts.status->setObjectName("status");
    parts.status->setTextFormat(Qt::PlainText);
    parts.status->setWordWrap(true);
    parts.status->setMargin(4);
    parts.status->setForegroundRole(QPalette::PlaceholderText);
    parts.view->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(parts.bar);
    column->addWidget(parts.view, 1);
    column->addWidget(parts.status);
    setFocusProxy(parts.view);

    parts.resizeDelay.setSingleShot(true);
    parts.resizeDelay.setInterval(kResizeDelayMilliseconds);
    connect(&parts.resizeDelay, &QTimer::timeout, this, [this] { parts_->takeRoom(); });
    connect(parts.view, &NetworkView::resized, &parts.resizeDelay, qOverload<>(&QTimer::start));
    connect(parts.view, &NetworkView::picked, this, [this](int node) { parts_->pickNode(node); });
    connect(parts.speed, &QSlider::valueChanged, this, [this](int notch) {
        parts_->player.setSpeed(std::ldexp(1.0, notch));
        parts_->showPlayer();
    });
    connect(&parts.player, &NetworkPlayer::playingChanged, this, [this] {
        parts_->view->setClock(parts_->player.clock());
        parts_->showPlayer();
        parts_->showRun();
    });
    connect(&parts.player, &NetworkPlayer::clockChanged, this, [this] {
        parts_->view->setClock(parts_->player.clock());
        parts_->showStatus();
    });
    connect(session, &Session::frameChanged, this, [this] { parts_->refresh(); });
    onChange(this, {QEvent::Show}, [this] {
        parts_->session->setNetworkWatched(this, true);
        parts_->takeRoom();
    });
    onChange(this, {QEvent::Hide}, [this] {
        parts_->player.pause();
        parts_->session->setNetworkWatched(this, false);
    });
    // The labels of the edges are in the user's language, and all texts are measured for the layout.
    keepTranslated(this, [this] {
        parts_->retranslate();
        parts_->requestedNetwork.reset();
        parts_->read();
    });
}

NetworkPanel::~NetworkPanel() {
    hide();
    parts_->view->disconnect();
}

void NetworkPanel::setModel(std::shared_ptr<const Translation> translation) {
    Parts& parts = *parts_;
    parts.isStale = !translation->program;
    if (!parts.isStale || !parts.hasGoodPicture) {
        parts.translation = std::move(translation);
        parts.read();
    }
    parts.refresh();
}

void NetworkPanel::setShowsRun(bool showsRun) {
    if (std::exchange(parts_->showsRun, showsRun) != showsRun)
        parts_->refresh();
}

void NetworkPanel::selectBlock(int blockNumber) {
    Parts& parts = *parts_;
    parts.selectedBlock = blockNumber;
    const std::vector<NetworkNode>& nodes = parts.view->scheme().network->nodes;
    // Several nodes may share a block, and the one that is selected already stays so.
    if (const int selected = parts.view->selected(); selected >= 0 && hasBlock(nodes[selected], blockNumber))
        return;
    const auto found = std::ranges::find_if(
        nodes, [blockNumber](const NetworkNode& node) { return hasBlock(node, blockNumber); });
    parts.view->select(found == nodes.end() ? -1 : static_cast<int>(found - nodes.begin()));
}

void NetworkPanel::setLargeText(bool large) {
    constexpr double kZoomOfPoint = 0.09;
    parts_->bar->setVisible(!large);
    parts_->view->setContextMenuPolicy(large ? Qt::NoContextMenu : Qt::ActionsContextMenu);
    parts_->view->setUsualZoom(large ? kZoomOfPoint * font().pointSizeF() : 1);
}

void NetworkPanel::setAnimated(bool isAnimated) {
    if (!isAnimated) {
        parts_->player.pause();
        return;
    }
    parts_->player.play();
    if (parts_->player.isPlaying())
        emit animationStarted();
}

bool NetworkPanel::isAnimated() const {
    return parts_->player.isPlaying();
}

void NetworkPanel::askAndExport() {
    const std::shared_ptr<const Translation> model = parts_->translation;
    if (!model)
        return;
    // A panel that is out of view has had no state of the run. That comes while the user chooses the file.
    const QObject exporter;
    parts_->session->setNetworkWatched(&exporter, true);
    const QString title = titleOf(model->parsed);
    askAndSave(
        this, tr("Export Network"), title.isEmpty() ? tr("network") : fileNameFor(title),
        {tr("SVG image (*.svg)"), tr("PNG image (*.png)"), tr("PDF document (*.pdf)")},
        [&](const QString& path) { return exportNetwork(model->parsed, path, parts_->runState().get()); });
}

QList<QAction*> NetworkPanel::menuActions() const {
    return parts_->view->actions();
}

} // namespace gpss::ui
