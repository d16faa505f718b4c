#pragma once

#include "engine/report/report_view.h"
#include "engine/report/text_writer.h"

#include <span>

namespace gpss {

enum class ReportFormat : std::uint8_t { Text, Json, Csv, Html };

/// The "version" of a JSON document.
inline constexpr int kReportJsonVersion = 1;

/// Writes the reports of a run as one document, each as it comes and a few lines at a time.
class ReportWriter {
public:
    ReportWriter(ReportFormat format, TextSink sink) : format_(format), sink_(std::move(sink)) {}

    void add(const Report& report);
    /// Ends the document.
    void finish();

private:
    void begin(const std::string& title);

    ReportFormat format_;
    TextSink sink_;
    int reportCount_ = 0;
};

/// The reports of a run as one document. Texts can also be written one by one and joined.
QString writeReports(std::span<const Report> reports, ReportFormat format);

inline QString writeReport(const Report& report, ReportFormat format = ReportFormat::Text) {
    return writeReports({&report, 1}, format);
}

} // namespace gpss
