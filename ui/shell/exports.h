#pragma once

#include "ui/results/lab_dialog.h"
#include "ui/shell/notice_bar.h"

#include <memory>

class QPrinter;

namespace gpss {
struct Translation;
}

namespace gpss::ui {

class Model;
struct KeptRun;

/// Exports or prints a model's lab report, and exports its diagram. A lab report may have to wait for the end
/// of a run. Until it is written this bar says so, and if it never will be, the bar says why.
class Exports : public NoticeBar {
    Q_OBJECT

public:
    /// `storedChoices` are those of LabChoices::toMap, which all models share.
    Exports(Model* model, QVariantMap& storedChoices);

    /// These two ask for the sections, and run the model first if its present text has no report.
    void exportLabReport();
    void printLabReport();
    void exportDiagram();

    [[nodiscard]] bool isWaiting() const { return !awaited_.empty(); }
    /// Asks if a lab report is still to be written. False if the user wants to wait for it.
    bool mayClose();

signals:
    void exported(const QString& path);
    /// An export was given up while another tab was in front.
    void abandonedUnseen(const QString& explanation);

private:
    struct Order {
        LabChoices choices;
        QString path;
        std::shared_ptr<QPrinter> printer = {}; ///< in place of the path
    };

    bool askChoices(LabDialog::Purpose purpose);
    void place(Order order);
    void takeOutcome();
    void showWaiting();
    void giveUp(const QString& reason);
    /// `run` is a report of `translation`, or null if there is none.
    void writeLabReport(const Order& order, const Translation& translation, const KeptRun* run);
    void conclude(const QString& path, const QString& problem);
    [[nodiscard]] QString awaitedNames() const;

    Model* model_;
    QPushButton* cancel_;
    QVariantMap& storedChoices_;
    LabChoices choices_;         ///< the last for this model, with its topic and its conclusions
    std::vector<Order> awaited_; ///< to be written when the run ends
};

} // namespace gpss::ui
