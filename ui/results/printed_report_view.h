#pragma once

#include "engine/report/report_comparison.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <functional>
#include <optional>

class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;

namespace gpss::ui {

class Model;
class RemarkLabel;

/// The reports that GPSS World printed, as tables, and how a model's run compares with them.
class PrintedReportView : public QWidget {
    Q_OBJECT

public:
    using Reader = std::function<std::vector<PrintedReport>()>;

    /// `read` gives at least one report, and is called again when the language changes. `frontModel` gives
    /// the model to compare with, or null.
    PrintedReportView(Reader read, std::function<Model*()> frontModel, QWidget* parent = nullptr);

    /// Compares with the front model's run on view, and again whenever that model makes a report.
    void compare();

private:
    void showReport();
    /// Also sets the verdict and the remarks. Nothing if there is no run to compare.
    std::optional<ReportComparison> showComparison(const PrintedReport& printed);
    void addTable(QWidget* page, ReportSection section);

    std::function<Model*()> frontModel_;
    std::vector<PrintedReport> reports_;
    bool isComparing_ = false;
    QPointer<Model> model_;
    QTimer pause_; ///< lets a run that makes many reports be compared once for many
    QComboBox* chooser_;
    QPushButton* compare_;
    QLabel* verdict_;
    QLabel* details_;
    RemarkLabel* remark_;
    QScrollArea* scroller_;
};

} // namespace gpss::ui
