#pragma once

#include "ui/model/model.h"
#include "ui/shell/page_layout.h"

namespace gpss::ui {

class Document;
class Exports;
class ModelEditor;
class NoticeBar;
class RunQuestions;
class ViewLinks;

/// One tab: a model and its own views, for life. The page makes each view and connects it to the model.
/// Where the views go is up to PageLayout.
class ModelPage : public QWidget {
    Q_OBJECT

public:
    /// `vectors` is the window's switch between the two ways to show the chains.
    ModelPage(Arrangement* arrangement, QAction* vectors);
    ~ModelPage() override;
    Q_DISABLE_COPY_MOVE(ModelPage)

    [[nodiscard]] Model& model() { return model_; }
    [[nodiscard]] Document* document() const { return document_; }
    [[nodiscard]] ModelEditor* editor() const;
    [[nodiscard]] PageLayout* panes() const { return panes_; }
    [[nodiscard]] Exports* exports() const { return exports_; }
    /// Makes the view if it is not there yet.
    template <class View>
    View* view(Pane pane) {
        return qobject_cast<View*>(panes_->view(pane));
    }

    [[nodiscard]] ModelState state() const;
    void restore(const ModelState& state);
    /// Asks about whatever would be lost. False if the user cancels.
    bool mayClose();
    /// Shows a place in this model if `path` is empty or its own, and otherwise asks for that file.
    void reveal(const QString& path, Span span);
    void askTimeAndGo();

signals:
    /// The page has a question, or has begun a run that the user is to see.
    void attentionWanted();
    void sourceRequested(const QString& path, gpss::Span span);
    void experimentRequested(const QString& path);
    /// Views of the model that live outside the page must be deleted now.
    void aboutToBeDeleted();

private:
    QWidget* make(Pane pane);
    QWidget* makeChains();
    QWidget* makeControls();
    QWidget* makeCharts();
    QWidget* makeReports();
    QWidget* makeExperiment();
    NoticeBar* makeReplicationNotice();
    void followRuns();

    Model model_;
    QAction* vectors_;
    Document* document_;
    PageLayout* panes_;
    Exports* exports_;
    RunQuestions* questions_;
    std::unique_ptr<ViewLinks> links_;
    bool showsOutcome_ = false; ///< the user has asked for a run to the end, and waits for it
};

} // namespace gpss::ui
