#pragma once

#include "ui/model/analysis.h"

#include <QObject>

namespace gpss::ui {

class DiagramPanel;
class Model;
class ModelEditor;
class ModelPage;
class NetworkPanel;
class ProblemsPanel;
class Session;

/// Keeps a page's editor, diagram, networks, chains and problems showing the same text, the same moment,
/// the same selection and the same breakpoints.
class ViewLinks : public QObject {
    Q_OBJECT

public:
    explicit ViewLinks(ModelPage* page);

    QWidget* makeDiagram();
    NetworkPanel* makeNetwork();
    /// Tells the session where the editor's breakpoints are, since they move with their lines.
    void sendBreakpoints();

private:
    void linkEditor();
    void linkProblems();
    void linkSession();

    void showAnalysis(const AnalysisPtr& analysis);
    void showRun(bool reveals);
    void selectBlock(int block, const QObject* origin);

    ModelPage* page_;
    Model* model_;
    Session* session_;
    ModelEditor* editor_;
    ProblemsPanel* problems_;
    DiagramPanel* diagram_ = nullptr; ///< null until it is first shown
    QList<NetworkPanel*> networks_;
    bool showsRun_ = false;
    bool showsStop_ = false;
    bool isLinking_ = false;          ///< so that a change that is passed on does not come back
    std::uint64_t oldGeneration_ = 0; ///< frames up to this one are of earlier runs
    std::int64_t transactionToFind_ = 0;
};

} // namespace gpss::ui
