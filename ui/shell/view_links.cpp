#include "ui/shell/view_links.h"

#include "engine/source/message_text.h"
#include "ui/chains/breakpoint_dialog.h"
#include "ui/chains/live_diagram.h"
#include "ui/diagram/diagram_panel.h"
#include "ui/editor/model_editor.h"
#include "ui/editor/problems_panel.h"
#include "ui/network/network_panel.h"
#include "ui/shell/model_page.h"

#include <QScopedValueRollback>

namespace gpss::ui {
namespace {

int lineInModel(const Span& span) {
    return span.file == 0 ? span.line : 0;
}

/// A transaction that has entered no block yet is shown at its GENERATE.
int blockShowing(const TransactionRow& row) {
    return row.currentBlock != 0 ? row.currentBlock : row.nextBlock;
}

/// The line of the statement that comes next, or else that of the active transaction's block.
int activeLineOf(const Frame& frame) {
    if (frame.nextStatement)
        return lineInModel(*frame.nextStatement);
    const BlockRow* block = frame.active ? frame.block(blockShowing(*frame.active)) : nullptr;
    return block != nullptr ? lineInModel(block->span) : 0;
}

} // namespace

ViewLinks::ViewLinks(ModelPage* page)
    : page_(page), model_(&page->model()), session_(&model_->session()), editor_(page->editor()),
      problems_(page->view<ProblemsPanel>(Pane::Problems)) {
    linkEditor();
    linkProblems();
    linkSession();
}

void ViewLinks::linkEditor() {
    connect(editor_, &ModelEditor::analysed, this, &ViewLinks::showAnalysis);
    connect(editor_, &ModelEditor::cursorBlockChanged, this,
            [this](int block) { selectBlock(block, editor_); });
    connect(editor_, &ModelEditor::breakpointToggled, this, &ViewLinks::sendBreakpoints);
    connect(editor_, &ModelEditor::breakpointEditRequested, this, [this](int line) {
        sendBreakpoints();
        editLineBreakpoint(session_, line, editor_);
    });
    connect(editor_, &ModelEditor::watchRequested, this, [this](const QString& expression) {
        session_->addWatch(expression);
        page_->panes()->showPane(Pane::Watches);
    });
    connect(editor_, &ModelEditor::openRequested, this, [this](const QString& path, int line, int column) {
        page_->reveal(path, {.line = line, .column = column});
    });
    connect(editor_, &ModelEditor::valueRequested, session_, &Session::evaluate);
    connect(session_, &Session::evaluated, editor_, &ModelEditor::showLiveValue);
}

QWidget* ViewLinks::makeDiagram() {
    diagram_ = new DiagramPanel;
    connect(diagram_, &DiagramPanel::blockClicked, this, [this](int block) { selectBlock(block, diagram_); });
    connect(diagram_, &DiagramPanel::editRequested, this,
            [this](Span span, const QString& text) { editor_->applyFix({span, text.toStdString()}); });
    if (const AnalysisPtr analysis = editor_->analysis())
        showAnalysis(analysis);
    return diagram_;
}

NetworkPanel* ViewLinks::makeNetwork() {
    auto* network = new NetworkPanel(session_);
    networks_ << network;
    connect(network, &NetworkPanel::blocksClicked, this, [this, network](const QList<int>& blocks) {
        selectBlock(blocks.first(), network);
        editor_->markBlocks(blocks);
    });
    network->setShowsRun(showsRun_);
    if (const AnalysisPtr analysis = editor_->analysis())
        network->setModel(analysis->translation);
    return network;
}

void ViewLinks::linkProblems() {
    connect(problems_, &ProblemsPanel::activated, this, [this](const Span& span, const QString& path) {
        page_->reveal(span.file != 0 ? path : QString(), span);
    });
    connect(problems_, &ProblemsPanel::fixesRequested, this, [this](const std::vector<Fix>& fixes) {
        if (editor_->isAnalysisFresh())
            editor_->applyFixes(fixes);
    });
    connect(problems_, &ProblemsPanel::countsChanged, this, [this](int errors, int warnings) {
        page_->panes()->setCount(Pane::Problems, errors + warnings);
    });
    connect(model_, &Model::refused, this, [this](const Diagnostic& firstError) {
        page_->panes()->showPane(Pane::Problems);
        editor_->goTo({firstError.span.file, firstError.span.line, firstError.span.column, 0});
    });
}

void ViewLinks::linkSession() {
    connect(model_, &Model::runChanged, this, [this] {
        oldGeneration_ = session_->frame()->generation;
        showRun(false);
        sendBreakpoints();
    });
    connect(session_, &Session::frameChanged, this, [this](const FramePtr& frame) {
        showRun(frame->status != Status::Running);
        if (frame->culprit && frame->culprit->line != 0 && showsRun_)
            editor_->goTo({.line = frame->culprit->line, .column = 1}, false);
        const Inspection& inspection = frame->inspection;
        if (transactionToFind_ != 0 && inspection.transaction == transactionToFind_) {
            transactionToFind_ = 0;
            if (inspection.details && showsRun_ && !frame->nextStatement)
                selectBlock(blockShowing(inspection.details->row), session_);
        }
    });
    connect(session_, &Session::transactionSelected, this,
            [this](std::int64_t number) { transactionToFind_ = number; });
    connect(session_, &Session::blockSelected, this, [this](int block) {
        // A block that is chosen with a transaction outranks the block that the transaction is in now.
        transactionToFind_ = 0;
        if (showsRun_)
            selectBlock(block, session_);
    });
    connect(session_, &Session::breakpointsChanged, this, [this] {
        if (!isLinking_)
            editor_->setLineBreakpoints(session_->lineBreakpoints());
    });
}

void ViewLinks::showAnalysis(const AnalysisPtr& analysis) {
    problems_->setAnalysis(analysis);
    if (diagram_ != nullptr)
        diagram_->setModel(analysis->translation->parsed);
    for (NetworkPanel* network : std::as_const(networks_))
        network->setModel(analysis->translation);
    showRun(false);
    sendBreakpoints();
}

void ViewLinks::showRun(bool reveals) {
    static const Frame kNoRun;
    const bool didShowRun = showsRun_;
    showsRun_ = model_->isRunCurrent() && session_->frame()->generation > oldGeneration_;
    for (NetworkPanel* network : std::as_const(networks_))
        network->setShowsRun(showsRun_);
    if (!showsRun_ && !didShowRun)
        return;
    const Frame& frame = showsRun_ ? *session_->frame() : kNoRun;
    std::vector<GutterCount> counts;
    counts.reserve(frame.blocks.size());
    for (const auto& block : frame.blocks)
        counts.push_back({block.current, static_cast<qint64>(block.entries)});
    editor_->setBlockCounts(counts);

    const bool isAtRest = showsRun_ && frame.status != Status::Running;
    const int activeLine = isAtRest ? activeLineOf(frame) : 0;
    editor_->setActiveLine(activeLine, reveals && activeLine != 0);
    editor_->setLiveValuesAvailable(isAtRest);
    if (diagram_ != nullptr && showsRun_)
        diagram_->setLive(liveStateOf(frame));
    else if (diagram_ != nullptr)
        diagram_->clearLive();

    if (std::exchange(showsStop_, frame.error.has_value()) == frame.error.has_value())
        return;
    if (const auto& error = frame.error) {
        editor_->setStopLine(lineInModel(error->span), causeOf(error->message));
        problems_->setRunTimeStop(Diagnostic{Severity::Error, error->span, error->message});
    } else {
        editor_->setStopLine(0);
        problems_->setRunTimeStop(std::nullopt);
    }
}

void ViewLinks::selectBlock(int block, const QObject* origin) {
    if (isLinking_)
        return;
    const QScopedValueRollback linking(isLinking_, true);
    // The editor shows the guilty statement of a procedure, and not the block that called it.
    const std::optional<Culprit>& culprit = session_->frame()->culprit;
    const bool showsStatement =
        origin == session_ && culprit && culprit->line != 0 && culprit->block == block;
    if (const int line = editor_->lineOfBlock(block); origin != editor_ && line > 0 && !showsStatement)
        editor_->goTo({.line = line, .column = 1}, false);
    if (diagram_ != nullptr && origin != diagram_)
        diagram_->selectBlock(block);
    for (NetworkPanel* network : std::as_const(networks_)) {
        if (origin != network)
            network->selectBlock(block);
    }
    if (origin != session_ && showsRun_)
        session_->selectBlock(block);
}

void ViewLinks::sendBreakpoints() {
    const QScopedValueRollback linking(isLinking_, true);
    session_->setLineBreakpoints(editor_->lineBreakpoints());
}

} // namespace gpss::ui
