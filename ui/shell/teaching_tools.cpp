#include "ui/shell/teaching_tools.h"

#include "engine/report/report_view.h"
#include "ui/editor/model_editor.h"
#include "ui/help/help_view.h"
#include "ui/results/charts_panel.h"
#include "ui/results/report_charts.h"
#include "ui/results/report_panel.h"
#include "ui/shell/model_page.h"
#include "ui/shell/model_tabs.h"
#include "ui/shell/settings.h"
#include "ui/shell/workspace.h"
#include "ui/teaching/lesson_panel.h"
#include "ui/teaching/lesson_player.h"
#include "ui/teaching/predict_panel.h"
#include "ui/teaching/presentation_window.h"
#include "ui/teaching/time_axis.h"
#include "ui/teaching/worksheet_dialog.h"

namespace gpss::ui {
namespace {

void showReportSection(ModelPage& page, const QString& key) {
    const std::vector<ReportSection> sections = sectionsOf(*page.model().session().frame()->report);
    const auto section = std::ranges::find(sections, key, &ReportSection::key);
    if (section == sections.end())
        return;
    // The lesson keeps the keyboard, so that PageDown still turns its pages.
    QWidget* focused = page.window()->focusWidget();
    page.view<ReportPanel>(Pane::Report)->showRow(key, section->lines.front().number);
    if (focused != nullptr)
        focused->setFocus();
}

} // namespace

TeachingTools::TeachingTools(ModelTabs* tabs, Workspace* workspace, Settings& settings)
    : tabs_(tabs), workspace_(workspace), settings_(settings) {
    workspace->provide(SidePane::Help, [this] { return makeReference(); });
    workspace->provide(SidePane::Lessons, [this] { return makeLessons(); });
    workspace->provide(SidePane::Predict, [tabs] {
        return new FrontView(tabs, [](Session* session) { return new PredictPanel(session); });
    });
    connect(tabs, &ModelTabs::pageAdded, this, [this](const ModelPage* page) {
        connect(page->editor(), &ModelEditor::helpRequested, this, &TeachingTools::showReference);
    });
}

TeachingTools::~TeachingTools() {
    delete presentation_;
}

QWidget* TeachingTools::makeReference() {
    auto* view = new HelpView;
    connect(view, &HelpView::exampleRequested, tabs_, &ModelTabs::openText);
    return view;
}

QWidget* TeachingTools::makeLessons() {
    auto* panel = new LessonPanel(nullptr);
    player_ = panel->player();
    panel->setFolder(settings_.lessonFolder);
    connect(panel, &LessonPanel::folderChanged, this,
            [this](const QString& folder) { settings_.lessonFolder = folder; });
    connect(panel, &LessonPanel::modelRequested, this, &TeachingTools::loadLesson);
    connect(player_, &LessonPlayer::aboutToTurn, this, [this] {
        if (tabs_->pages().contains(lessonPage_))
            tabs_->bringToFront(lessonPage_);
    });
    connect(player_, &LessonPlayer::changed, this, &TeachingTools::plotForLesson);
    connect(player_, &LessonPlayer::arrived, this, &TeachingTools::showLessonFigure);
    return panel;
}

/// This comes before the page's steps, so that they need not be replayed for the chart.
void TeachingTools::plotForLesson() {
    if (!player_->isOpen() || !lessonPage_)
        return;
    RunLog& log = lessonPage_->model().log();
    const QString& plot = player_->rehearsed().plot;
    if (!plot.isEmpty() && !log.plots().contains(plot))
        log.setPlots(log.plots() + QStringList{plot});
}

void TeachingTools::showLessonFigure() {
    if (!player_->isOpen() || !lessonPage_)
        return;
    PageLayout* panes = lessonPage_->panes();
    const LessonFigure figure = player_->page().figure.value_or(LessonFigure{});
    auto* axis = panes->view(Pane::Controls)->findChild<TimeAxis*>();
    axis->setFixedStep(figure.step);
    axis->setDemanded(figure.type == LessonFigure::Type::TimeAxis);
    switch (figure.type) {
    case LessonFigure::Type::Listing:
    case LessonFigure::Type::TimeAxis: return panes->enter(Mode::Step);
    case LessonFigure::Type::Diagram:
    case LessonFigure::Type::Network:
        panes->enter(Mode::Step);
        panes->showPane(figure.type == LessonFigure::Type::Network ? Pane::Network : Pane::Diagram);
        return;
    case LessonFigure::Type::PhaseTable: return panes->showPane(Pane::PhaseTable);
    case LessonFigure::Type::Report:
        // Until the run ends it has made no report, but the entities have the same figures.
        if (!lessonPage_->model().hasEnded())
            return panes->showPane(Pane::Entities);
        panes->showPane(Pane::Report);
        return showReportSection(*lessonPage_, figure.subject);
    case LessonFigure::Type::Chart: break;
    }
    auto* charts = lessonPage_->view<ChartsPanel>(Pane::Charts);
    // The charts take the present frame when they are shown, and otherwise only after a delay.
    panes->enter(Mode::Step);
    panes->showPane(Pane::Charts);
    const QString& plot = player_->rehearsed().plot;
    charts->showChart(plot.isEmpty() ? histogramTitle(figure.subject.toUpper()) : plot);
}

void TeachingTools::loadLesson(const QString& title, const QString& text, const QString& path) {
    ModelPage* page = path.isEmpty() ? nullptr : tabs_->open(path);
    // A lesson's pages describe its model as the teacher wrote it.
    if (page == nullptr || page->editor()->text() != text)
        page = tabs_->openText(title, text);
    Model& model = page->model();
    model.text().setDialect(std::nullopt);
    model.text().setScheduler(std::nullopt);
    player_->setSession(&model.session());
    if (model.restart())
        page->beginStepping();
    else
        model.stop();
    if (std::exchange(lessonPage_, page) == page)
        return;
    // The lesson has gone on to another model, and a presentation goes with it.
    const bool wasPresenting = presentation_ && presentation_->isVisible();
    dropPresentation();
    if (wasPresenting)
        present(*page);
}

void TeachingTools::explain() {
    const ModelPage* front = workspace_->isStartPageShown() ? nullptr : tabs_->front();
    showReference(front != nullptr ? front->editor()->helpWord() : QString());
}

void TeachingTools::showReference(const QString& word) {
    auto* view = workspace_->view<HelpView>(SidePane::Help);
    if (const ModelPage* front = tabs_->front())
        view->setDialect(front->editor()->freshAnalysis()->translation->parsed.dialect);
    // Reading about a word leaves the cursor in the text; looking for one needs the keyboard.
    if (view->showWord(word))
        workspace_->showPane(SidePane::Help);
    else
        workspace_->focusPane(SidePane::Help);
}

void TeachingTools::showLessons() {
    workspace_->showPane(SidePane::Lessons);
    workspace_->view<LessonPanel>(SidePane::Lessons)->showCatalogue();
}

void TeachingTools::predict(ModelPage& page) {
    if (page.beginStepping())
        workspace_->focusPane(SidePane::Predict);
}

void TeachingTools::dropPresentation() {
    if (PresentationWindow* old = std::exchange(presentation_, nullptr)) {
        enlargement_ = old->enlargement();
        old->hide();
        old->deleteLater(); // It may be handling the key that has led here.
    }
}

void TeachingTools::present(ModelPage& page) {
    Model* model = &page.model();
    if (!model->prepare())
        return;
    if (std::exchange(presentedPage_, &page) != &page)
        dropPresentation();
    if (presentation_) {
        enlargement_ = presentation_->enlargement();
    } else {
        auto* made = new PresentationWindow(&model->session(), lessonPage_ == &page ? player_ : nullptr,
                                            workspace_->window());
        presentation_ = made;
        connect(made, &PresentationWindow::closed, workspace_, &QWidget::activateWindow);
        connect(&page, &ModelPage::aboutToBeDeleted, made, [made] { delete made; });
        connect(model, &Model::runChanged, made, [made, model] {
            if (model->running())
                made->setModel(model->running());
            else
                made->close();
        });
    }
    presentation_->setModel(model->running());
    presentation_->present(enlargement_);
}

void TeachingTools::makeWorksheets(ModelPage& page) {
    if (auto translation = page.model().translate())
        WorksheetDialog(std::move(translation), page.model().title(), workspace_).exec();
}

} // namespace gpss::ui
