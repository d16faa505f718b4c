#include "ui/diagram/diagram_panel.h"

#include "engine/language/syntax.h"
#include "ui/diagram/block_form.h"
#include "ui/diagram/block_palette.h"
#include "ui/diagram/diagram_export.h"
#include "ui/diagram/diagram_view.h"
#include "ui/diagram/layout.h"
#include "ui/kit/latest_job.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"
#include "ui/kit/view_action.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QShortcut>
#include <QToolBar>

#include <algorithm>

namespace gpss::ui {
namespace {

/// A model with more blocks is laid out off the window's thread.
constexpr std::size_t kMostBlocksAtOnce = 200;
constexpr double kZoomStep = 1.25;

std::shared_ptr<const Picture> pictureOf(const std::shared_ptr<const Flowchart>& flow,
                                         LayoutOptions options) {
    return std::make_shared<Picture>(Picture{*flow, layOut(*flow, options)});
}

} // namespace

struct DiagramPanel::Parts {
    explicit Parts(DiagramPanel* owner) : panel(owner) {}

    DiagramPanel* panel;
    QToolBar* bar = new QToolBar;
    QLabel* notice = new QLabel;
    DiagramView* view = new DiagramView;
    BlockPalette* palette = new BlockPalette;
    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* actualSize = nullptr;
    QAction* fit = nullptr;
    QAction* comments = nullptr;
    QAction* heat = nullptr;
    QAction* insert = nullptr;
    QAction* edit = nullptr;
    QAction* remove = nullptr;
    QAction* copy = nullptr;
    QAction* save = nullptr;

    std::shared_ptr<const Flowchart> flow = std::make_shared<Flowchart>();
    QString text;
    QString title;
    Dialect dialect = Dialect::World;
    bool hasGoodPicture = false;
    bool isStale = false;
    int wantedBlock = 0; ///< to be selected in the next picture

    LatestJob<std::shared_ptr<const Picture>> layoutJob{
        [this](std::shared_ptr<const Picture> picture) { show(std::move(picture)); }};

    [[nodiscard]] LayoutOptions options(bool roomForRun) const { return {comments->isChecked(), roomForRun}; }

    void addActions() {
        zoomIn = addViewAction(view, "zoomIn", "zoom-in", {Qt::Key_Plus, Qt::Key_Equal},
                               [this] { view->setZoom(view->zoom() * kZoomStep); });
        zoomOut = addViewAction(view, "zoomOut", "zoom-out", {Qt::Key_Minus},
                                [this] { view->setZoom(view->zoom() / kZoomStep); });
        actualSize = addViewAction(view, "actualSize", nullptr, {Qt::Key_1}, [this] { view->setZoom(1); });
        fit = addViewAction(view, "fit", "zoom-fit", {Qt::Key_0}, [this] { view->fit(); });
        comments = addViewAction(view, "comments", "comment", {}, [this] { redraw(); });
        heat = addViewAction(view, "heat", "heat", {}, [this](bool shown) { view->setHeatShown(shown); });
        insert = addViewAction(view, "insert", "insert-block", {Qt::Key_Insert},
                               [this](bool shown) { showPalette(shown); });
        edit = addViewAction(view, "edit", "edit", {}, [this] { editBlock(); });
        remove = addViewAction(view, "remove", nullptr, {Qt::Key_Delete}, [this] { removeBlock(); });
        copy = addViewAction(view, "copy", "copy", {}, [this] {
            QGuiApplication::clipboard()->setImage(imageOf(layOut(*flow, options(false))));
        });
        save = addViewAction(view, "export", "export", {}, [this] { askAndExport(); });
        palette->addAction(insert);
        auto* closePalette = new QShortcut(QKeySequence::Cancel, palette, insert, &QAction::trigger);
        closePalette->setContext(Qt::WidgetShortcut);
        for (QAction* option : {comments, heat, insert}) {
            option->setCheckable(true);
            option->setChecked(option != insert);
        }

        bar->addActions({insert, edit});
        bar->addSeparator();
        bar->addActions({zoomOut, actualSize, zoomIn, fit});
        bar->addSeparator();
        bar->addActions({comments, heat, save});
    }

    void retranslate() const {
        zoomIn->setText(tr("Zoom In"));
        zoomOut->setText(tr("Zoom Out"));
        actualSize->setText(tr("Actual Size"));
        actualSize->setToolTip(actualSize->text());
        fit->setText(tr("Fit the Whole Diagram"));
        comments->setText(tr("Show Comments"));
        heat->setText(tr("Colour by Load"));
        insert->setText(tr("Palette of Blocks"));
        edit->setText(tr("Edit Block…"));
        remove->setText(tr("Delete Block"));
        copy->setText(tr("Copy Diagram as Image"));
        save->setText(tr("Export Diagram…"));
        notice->setText(tr("The model has errors. The diagram will be updated once you fix them."));
        bar->setAccessibleName(tr("Diagram tools"));
        view->setAccessibleName(tr("Block diagram"));
        palette->setAccessibleName(tr("Palette of Blocks"));
        palette->setToolTip(tr("Double-click or drag a block to insert it after the selected one."));
    }

    void showZoom() const { actualSize->setIconText(QStringLiteral("%1%").arg(qRound(view->zoom() * 100))); }

    void updateActions() const {
        const int block = view->selected();
        const bool editable = !isStale && !layoutJob.isPending() && block != 0 &&
                              view->picture().flow[block - 1].span.file == 0;
        edit->setEnabled(editable);
        remove->setEnabled(editable);
        palette->setEnabled(!isStale);
        for (QAction* action : {zoomIn, zoomOut, actualSize, fit, copy, save})
            action->setEnabled(!flow->empty());
        notice->setVisible(isStale);
    }

    void show(std::shared_ptr<const Picture> picture) {
        view->setPicture(std::move(picture));
        if (wantedBlock != 0)
            view->select(std::exchange(wantedBlock, 0));
        updateActions();
    }

    void redraw() {
        if (flow->size() > kMostBlocksAtOnce) {
            layoutJob.start([blocks = flow, chosen = options(true)] { return pictureOf(blocks, chosen); });
            return;
        }
        layoutJob.cancel();
        show(pictureOf(flow, options(true)));
    }

    void showPalette(bool shown) const {
        palette->setDialect(dialect);
        palette->setVisible(shown);
        (shown ? static_cast<QWidget*>(palette) : view)->setFocus();
    }

    /// Opens the form, and asks for the edit if the text is still the one that the form was opened on.
    void openForm(const std::shared_ptr<const BlockText>& source, const BlockDraft& draft, int block) {
        auto* form = new BlockForm(*source, draft, block, panel);
        form->setAttribute(Qt::WA_DeleteOnClose);
        const int after = view->selected();
        connect(form, &QDialog::accepted, form, [this, form, source, block, after, opened = text] {
            if (text != opened || isStale)
                return;
            const TextEdit change =
                block != 0 ? source->changed(block, form->draft()) : source->inserted(after, form->draft());
            if (block == 0)
                wantedBlock = (after != 0 ? after : static_cast<int>(flow->size())) + 1;
            emit panel->editRequested(change.span, change.replacement);
        });
        form->open();
    }

    [[nodiscard]] std::shared_ptr<const BlockText> blockText() const {
        return std::make_shared<BlockText>(text, dialect, *flow);
    }

    void insertBlock(Verb verb) {
        if (!isStale)
            openForm(blockText(), {verb}, 0);
    }

    void editBlock() {
        const auto source = blockText();
        if (const auto draft = source->draftOf(view->selected()); draft && edit->isEnabled())
            openForm(source, *draft, view->selected());
    }

    void removeBlock() {
        const auto source = blockText();
        if (!source->draftOf(view->selected()))
            return;
        const TextEdit change = source->removed(view->selected());
        // Until the edited text comes back, the lines that are known here are out of date.
        edit->setEnabled(false);
        remove->setEnabled(false);
        emit panel->editRequested(change.span, change.replacement);
    }

    void askAndExport() const {
        askAndSave(panel, tr("Export Diagram"), title.isEmpty() ? tr("diagram") : fileNameFor(title),
                   {tr("SVG image (*.svg)"), tr("PNG image (*.png)"), tr("PDF document (*.pdf)")},
                   [this](const QString& path) { return exportDiagram(*flow, title, options(false), path); });
    }
};

DiagramPanel::DiagramPanel(QWidget* parent) : QWidget(parent), parts_(std::make_unique<Parts>(this)) {
    Parts& parts = *parts_;
    parts.addActions();
    parts.bar->setIconSize({16, 16});
    parts.notice->setObjectName("notice");
    parts.notice->setWordWrap(true);
    parts.notice->setMargin(4);
    parts.view->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* row = new QHBoxLayout;
    row->setSpacing(1);
    row->addWidget(parts.palette);
    row->addWidget(parts.view, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(parts.bar);
    column->addLayout(row, 1);
    column->addWidget(parts.notice);
    parts.palette->hide();
    setFocusProxy(parts.view);

    connect(parts.view, &DiagramView::picked, this,
            [this](int block) { emit blockClicked(block, parts_->view->picture().flow[block - 1].span); });
    connect(parts.view, &DiagramView::activated, this, [this] { parts_->editBlock(); });
    connect(parts.view, &DiagramView::selectionChanged, this, [this] { parts_->updateActions(); });
    connect(parts.view, &DiagramView::zoomChanged, this, [this] { parts_->showZoom(); });
    connect(parts.view, &DiagramView::verbDropped, this, [this](Verb verb) { parts_->insertBlock(verb); });
    connect(parts.palette, &BlockPalette::verbChosen, this, [this](Verb verb) { parts_->insertBlock(verb); });
    keepTranslated(this, [this] { parts_->retranslate(); });
    parts.showZoom();
    parts.updateActions();
}

DiagramPanel::~DiagramPanel() {
    parts_->view->disconnect(this);
}

void DiagramPanel::setModel(const ParsedModel& model) {
    Parts& parts = *parts_;
    parts.isStale = hasErrors(model.diagnostics);
    if (!parts.isStale || !parts.hasGoodPicture) {
        parts.text = model.files.empty() ? QString() : model.files.front().text;
        parts.title = titleOf(model);
        parts.dialect = model.dialect;
        if (!parts.palette->isHidden())
            parts.palette->setDialect(model.dialect);
        Flowchart flow = flowchartOf(model);
        parts.hasGoodPicture = !parts.isStale && !flow.empty();
        if (flow != *parts.flow) {
            parts.flow = std::make_shared<Flowchart>(std::move(flow));
            parts.redraw();
        }
    }
    parts.updateActions();
}

void DiagramPanel::clear() {
    parts_->flow = std::make_shared<Flowchart>();
    parts_->text.clear();
    parts_->hasGoodPicture = false;
    parts_->isStale = false;
    parts_->wantedBlock = 0;
    clearLive();
    parts_->redraw();
}

void DiagramPanel::setLive(const LiveState& state) {
    parts_->view->setLive(state);
}

void DiagramPanel::clearLive() {
    parts_->view->setLive({});
}

void DiagramPanel::selectBlock(int blockNumber) {
    if (parts_->layoutJob.isPending())
        parts_->wantedBlock = blockNumber;
    parts_->view->select(blockNumber);
}

void DiagramPanel::setPresented(double zoom) {
    parts_->bar->hide();
    parts_->view->setContextMenuPolicy(Qt::NoContextMenu);
    parts_->view->setAcceptDrops(false);
    disconnect(parts_->view, &DiagramView::activated, this, nullptr);
    parts_->view->setUsualZoom(zoom);
}

QList<QAction*> DiagramPanel::menuActions() const {
    return parts_->view->actions();
}

} // namespace gpss::ui
