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
struct Settings;

/// One tab: a model and its own views. The page makes each view, connects it to the model, and enters the
/// mode that suits what the model does. PageLayout decides where the views go.
class ModelPage : public QWidget {
    Q_OBJECT

public:
    /// `vectors` is the window's switch between the two ways to show the chains.
    ModelPage(Settings& settings, Arrangement* arrangement, QAction* vectors);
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

    [[nodiscard]] RunQuestions* questions() const { return questions_; }
    /// Enters Step, with a run of the present text. False if the text has errors, which are shown instead.
    bool beginStepping();
    /// Shows the network and animates it, or pauses its animation.
    void playNetwork();
    /// Sends a command such as RESET, and shows the console, which has the answer.
    void send(const QString& command);

signals:
    /// The page has a question, or has begun a run that the user is to see.
    void attentionWanted();
    void sourceRequested(const QString& path, gpss::Span span);
    void experimentRequested(const QString& path);
    /// Views of the model that live outside the page must be deleted now.
    void aboutToBeDeleted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* make(Pane pane);
    QWidget* makeNetwork(Pane pane);
    QWidget* makeChains();
    QWidget* makeControls();
    QWidget* makeFindings();
    QWidget* makeCharts();
    QWidget* makeReports();
    QWidget* makeExperiment();
    NoticeBar* makeReplicationNotice();
    void followEditor();
    void followRuns();
    void showOutcome();
    void selectCauseOfError();

    Model model_;
    QAction* vectors_;
    Document* document_;
    PageLayout* panes_;
    Exports* exports_;
    RunQuestions* questions_;
    std::unique_ptr<ViewLinks> links_;
    /// The user has asked for a run to the end, and has not turned to anything else since.
    bool awaitsOutcome_ = false;
    /// How much of the present error's cause has been selected.
    enum class Selected : std::uint8_t { Nothing, Transaction, Block } selected_ = Selected::Nothing;
};

} // namespace gpss::ui
