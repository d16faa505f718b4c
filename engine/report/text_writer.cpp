#include "engine/report/text_writer.h"

#include <fmt/format.h>

#include <functional>
#include <iterator>
#include <numeric>

#include <cmath>
#include <utility>

namespace gpss {
namespace {

/// A value in a field made for a real. Adding 0 turns -0 into 0.
std::string valueText(const ReportValue& value) {
    if (const auto* number = std::get_if<double>(&value))
        return fmt::format("{:.3f}", *number + 0.0);
    const auto* text = std::get_if<std::string>(&value);
    return text ? '"' + *text + '"' : "UNSPECIFIED";
}

class TextWriter {
public:
    explicit TextWriter(const TextSink& sink) : sink_(sink) {}

    void write(const Report& report) {
        for (const std::string& text : report.journal)
            line("{}", text);
        if (report.hasHeading)
            heading(report);
        section("              NAME                       VALUE  ", report.names);
        section(" LABEL              LOC  BLOCK TYPE     ENTRY COUNT CURRENT COUNT RETRY", report.blocks);
        section("FACILITY         ENTRIES  UTIL.   AVE. TIME AVAIL. OWNER PEND INTER RETRY DELAY",
                report.facilities);
        section("QUEUE              MAX CONT. ENTRY ENTRY(0) AVE.CONT. AVE.TIME   AVE.(-0) RETRY",
                report.queues);
        section("STORAGE            CAP. REM. MIN. MAX.  ENTRIES AVL.  AVE.C. UTIL. RETRY DELAY",
                report.storages);
        section("TABLE              MEAN    STD.DEV.       RANGE           RETRY FREQUENCY CUM.%",
                report.tables);
        section("USER CHAIN         SIZE RETRY  AVE.CONT   ENTRIES  MAX     AVE.TIME", report.userChains);
        section("XACT GROUP          GROUP SIZE   RETRY", report.transactionGroups);
        section("NUMERIC GROUP       GROUP SIZE   RETRY", report.numericGroups);
        section("LOGICSWITCH              VALUE   RETRY", report.switches);
        section("SAVEVALUE               RETRY       VALUE", report.savevalues);
        section("MATRIX                  RETRY    INDICES    NUMERIC VALUE", report.matrices);
        section("CEC XN   PRI          M1      ASSEM  CURRENT  NEXT  PARAMETER    VALUE",
                report.currentEvents);
        section("FEC XN   PRI         BDT      ASSEM  CURRENT  NEXT  PARAMETER    VALUE",
                report.futureEvents);
        if (lineCount_ > report.journal.size())
            text_ += '\n';
        sink_(text_);
    }

private:
    template <class... Values>
    void line(fmt::format_string<Values...> format, Values&&... values) {
        constexpr std::size_t kPieceBytes = 1U << 16U;
        if (text_.size() > kPieceBytes) {
            sink_(text_);
            text_.clear();
        }
        ++lineCount_;
        fmt::format_to(std::back_inserter(text_), format, std::forward<Values>(values)...);
        text_ += '\n';
    }

    template <class Row>
    void section(std::string_view header, const std::vector<Row>& rows) {
        if (!rows.empty())
            line("\n\n{}", header);
        for (const Row& each : rows)
            row(each);
    }

    template <class Row>
    void section(std::string_view header, const Listing<Row>& rows) {
        bool hasHeader = false;
        rows.forEach([&](const Row& each) {
            if (!std::exchange(hasHeader, true))
                line("\n\n{}", header);
            row(each);
        });
    }

    void heading(const Report& report) {
        line("\n\n              GPSS Workbench Simulation Report - {}\n\n", report.title);
        if (!report.date.empty())
            line("                   {}  \n", report.date);
        line("           START TIME           END TIME  BLOCKS  FACILITIES  STORAGES");
        line("{:21.3f} {:18.3f} {:5} {:8} {:10}", report.startTime, report.endTime, report.blocks.size(),
             report.facilities.total(), report.storages.total());
    }

    void row(const NameRow& name) {
        const bool isUnspecified = std::holds_alternative<std::monostate>(name.value);
        line("          {:<24} {:>{}}", name.name, valueText(name.value), isUnspecified ? 14 : 12);
    }

    void row(const ReportBlock& block) {
        line("{:<16} {:4}    {:<10} {:11} {:13} {:7}", block.entity.name, block.entity.number, block.type,
             block.entries, block.current, block.retry);
    }

    void row(const FacilityRow& facility) {
        line(" {:<16} {:5} {:8.3f} {:11.3f} {:2d} {:8} {:4} {:4} {:5} {:6}", facility.entity.label(),
             facility.entries, facility.utilisation, facility.averageTime, facility.available, facility.owner,
             facility.pending, facility.interrupted, facility.retry, facility.delayed);
    }

    void row(const QueueRow& queue) {
        line(" {:<16} {:4} {:4} {:6} {:6} {:9.3f} {:10.3f} {:10.3f} {:3}", queue.entity.label(),
             queue.maximum, queue.content, queue.entries, queue.zeroEntries, queue.averageContent,
             queue.averageTime, queue.averageNonZeroTime, queue.retry);
    }

    void row(const StorageRow& storage) {
        line(" {:<16} {:4} {:4} {:3} {:5} {:8} {:3d} {:8.3f} {:6.3f} {:4} {:4}", storage.entity.label(),
             storage.capacity, storage.remaining, storage.minimum, storage.maximum, storage.entries,
             storage.available, storage.averageContent, storage.utilisation, storage.retry, storage.delayed);
    }

    void row(const TableRow& table) {
        line(" {:<14} {:8.3f} {:8.3f} {:27}", table.entity.label(), table.mean, table.deviation, table.retry);
        for (const TableClass& range : shownClasses(table)) {
            line("{:>40}  - {:>12}       {:7.{}f} {:8.2f}", range.lower ? valueText(*range.lower) : "_",
                 range.upper ? valueText(*range.upper) : " _          ", range.frequency,
                 range.frequency == std::trunc(range.frequency) ? 0 : 3, range.cumulativePercent);
        }
    }

    void row(const UserChainRow& chain) {
        line(" {:<16} {:5} {:4} {:10.3f} {:8} {:5} {:12.3f}", chain.entity.label(), chain.size, chain.retry,
             chain.averageContent, chain.entries, chain.maximum, chain.averageTime);
    }

    void row(const GroupRow& group) {
        line(" {:<20} {:8} {:7}", group.entity.label(), group.size, group.retry);
    }

    void row(const SwitchRow& logic) {
        line(" {:<20} {:8d} {:7}", logic.entity.label(), logic.isSet, logic.retry);
    }

    void row(const SavevalueRow& savevalue) {
        line(" {:<20} {:5} {:>14}{:28}", savevalue.entity.label(), savevalue.retry,
             valueText(savevalue.value), "");
    }

    void row(const MatrixRow& matrix) {
        line(" {:<20} {:5}", matrix.entity.label(), matrix.retry);
        std::int64_t next = 0;
        const auto skipTo = [&](std::int64_t offset) {
            if (offset > next)
                line("{:>57}", "Intermediate Values are Zero.");
            next = offset + 1;
        };
        matrix.elements.forEach([&](const MatrixElement& element) {
            skipTo(element.offset);
            line("{:>40} {:>16}", indicesOf(matrix, element.offset), valueText(element.value));
        });
        if (matrix.elements.unlisted != 0 && !matrix.elements.visitUnlisted)
            return; // The elements that are not listed here need not be zero.
        skipTo(std::accumulate(matrix.extents.begin(), matrix.extents.end(), std::int64_t{1},
                               std::multiplies()));
    }

    void row(const ReportTransaction& transaction) {
        line("{:6} {:4} {:15.3f}   {:4} {:6} {:6}", transaction.number, transaction.priority,
             transaction.time, transaction.assemblySet, transaction.currentBlock, transaction.nextBlock);
        for (const ReportParameter& parameter : transaction.parameters) {
            const std::string& name = parameter.entity.name;
            const std::string value = valueText(parameter.value);
            if (!name.empty()) {
                // GPSS World's fields are both 10 wide, and may touch only where the name is padded.
                line("{:52}{:<9} {:>10}", "", name, value);
            } else if (&parameter == &transaction.parameters.front()) {
                text_.pop_back();
                line(" {:7} {:>14}", parameter.entity.number, value);
            } else {
                line("{:56} {:>14}", parameter.entity.number, value);
            }
        }
    }

    const TextSink& sink_;
    std::string text_;
    std::size_t lineCount_ = 0;
};

} // namespace

void writeReportText(const Report& report, const TextSink& sink) {
    TextWriter(sink).write(report);
}

} // namespace gpss
