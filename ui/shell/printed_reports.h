#pragma once

#include <QCoreApplication>

namespace gpss::ui {

class ModelTabs;
class PrintedReportView;

/// Opens the reports that GPSS World printed, each file in a window of its own beside the models.
class PrintedReports {
    Q_DECLARE_TR_FUNCTIONS(gpss::ui::PrintedReports)

public:
    /// Null, after a complaint, if the file holds no report.
    static PrintedReportView* open(ModelTabs* tabs, const QString& path, const QString& encoding);
    /// These two open a report and compare it with the run of the model in front.
    static void askFileAndCompare(ModelTabs* tabs, const QString& encoding);
    static void compareWithClipboard(ModelTabs* tabs);
};

} // namespace gpss::ui
