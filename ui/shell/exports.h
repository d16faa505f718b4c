#pragma once

#include "ui/shell/notice_bar.h"

namespace gpss::ui {

class Model;
struct KeptRun;

/// Exports a model's lab report and its diagram. A lab report may have to wait for the end of a run.
/// Until it is written this bar says so, and if it never will be, the bar says why.
class Exports : public NoticeBar {
    Q_OBJECT

public:
    explicit Exports(Model* model);

    /// Runs the model first if its present text has no report.
    void exportLabReport();
    void exportDiagram();

    [[nodiscard]] bool isWaiting() const { return !awaited_.isEmpty(); }
    /// Asks if a lab report is still to be written. False if the user wants to wait for it.
    bool mayClose();

signals:
    void exported(const QString& path);
    /// An export was given up while another tab was in front.
    void abandonedUnseen(const QString& explanation);

private:
    void takeOutcome();
    void showWaiting();
    void giveUp(const QString& reason);
    /// With no `run`, the lab report has the model of the present run and no report.
    void writeLabReport(const QString& path, const KeptRun* run);
    void conclude(const QString& path, const QString& problem);
    [[nodiscard]] QString awaitedNames() const;

    Model* model_;
    QPushButton* cancel_;
    QStringList awaited_; ///< the paths to write when the run ends
};

} // namespace gpss::ui
