#pragma once

// Reads the standard reports that GPSS World printed: its own .gpr files, and text that was saved or pasted.

#include "engine/report/report_view.h"
#include "engine/source/message.h"

#include <QByteArray>

namespace gpss {

struct UnreadLine {
    int number = 0; ///< from 1, in the file
    QString text;
};

struct PrintedReport {
    QString title; ///< such as "Shop.1.1"; empty if it was cut off
    bool isByWorkbench = false;
    int decimals = 3; ///< of the reals; GPSS World has a setting that gives six
    /// Those that have lines, in the report's order. They have the columns of our own reports.
    std::vector<ReportSection> sections;
    /// Lines of figures that fit no section: the report is damaged there, or has a section that is not known.
    std::vector<UnreadLine> unread;
};

/// The reports in a text, in their order. Words around them are skipped, and spacing does not matter.
/// Throws SourceError, which names `path`, if there is no report or a limit is passed.
std::vector<PrintedReport> parseReports(const QString& text, const QString& path);
/// The same for the bytes of a file. See readSource() for `encoding`.
std::vector<PrintedReport> decodeReports(const QByteArray& bytes, const QString& path,
                                         const QString& encoding = {});

/// Whether a file is to be opened as a report and not as a model.
bool isReportFile(const QString& path);

/// The warning about one of a report's unread lines.
Message warningOf(const UnreadLine& line);

} // namespace gpss
