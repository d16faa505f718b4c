// Any bytes give reports that can be shown and compared, or a refusal.

#include "engine/report/report_comparison.h"
#include "engine/source/message_text.h"
#include "tests/fuzz/fuzzer.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gpss;
    try {
        const std::vector<PrintedReport> reports = decodeReports(fuzz::bytesOf(data, size), "r.gpr");
        for (const PrintedReport& report : reports) {
            for (const ReportSection& section : report.sections) {
                for (const ReportLine& line : section.lines)
                    fuzz::require(line.cells.size() == section.columns.size(), "a row fills its columns");
            }
            const ReportComparison withItself(report, report.sections);
            fuzz::require(withItself.differenceCount() == 0, "a report agrees with itself");
            fuzz::require(report.unread.empty() || withItself.agreement() == Agreement::Partial,
                          "a damaged report is never identical");
            fuzz::require(ReportComparison(report, {}).agreement() == Agreement::Different,
                          "a report has figures");
            fuzz::require(!ReportComparison(report, reports.front().sections).text().isEmpty(),
                          "there is a verdict");
        }
    } catch (const SourceError& error) {
        fuzz::require(causeOf(error.message).contains(u"r.gpr"), "a refusal names the file");
    }
    return 0;
}
