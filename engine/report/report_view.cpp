#include "engine/report/report_view.h"

#include <QCoreApplication>
#include <fmt/format.h>

namespace gpss {
namespace {

ReportCell cellOf(const std::string& text) {
    return QString::fromStdString(text);
}

ReportCell cellOf(const ReportValue& value) {
    if (const auto* number = std::get_if<double>(&value))
        return *number;
    const auto* text = std::get_if<std::string>(&value);
    return text ? cellOf(*text) : ReportCell();
}

ReportCell cellOf(const std::optional<double>& limit) {
    return limit ? ReportCell(*limit) : ReportCell();
}

ReportCell countOf(std::integral auto count) {
    return static_cast<std::int64_t>(count);
}

ReportCell frequencyOf(const TableClass& range) {
    const auto whole = static_cast<std::int64_t>(range.frequency);
    return static_cast<double>(whole) == range.frequency ? ReportCell(whole) : ReportCell(range.frequency);
}

/// A line that begins with its entity.
ReportLine lineAbout(const ReportEntity& entity, std::initializer_list<ReportCell> figures) {
    ReportLine line{{cellOf(entity.label())}, entity.number, {}};
    line.cells.insert(line.cells.end(), figures);
    return line;
}

} // namespace

/// One function for each section: its columns, and then its lines in the same order.
class ReportSections {
    Q_DECLARE_TR_FUNCTIONS(gpss::ReportSections)

public:
    static std::vector<SectionSource> of(const Report& report) {
        return {times(report),
                names(report),
                blocks(report),
                facilities(report),
                queues(report),
                storages(report),
                tables(report),
                tableClasses(report),
                userChains(report),
                groups(report.transactionGroups, {"transaction_groups", tr("Transaction groups"),
                                                  tr("Sets of transactions, changed by JOIN and REMOVE.")}),
                groups(report.numericGroups, {"numeric_groups", tr("Numeric groups"),
                                              tr("Sets of numbers, changed by JOIN and REMOVE.")}),
                switches(report),
                savevalues(report),
                matrices(report),
                matrixElements(report),
                chain(report.currentEvents,
                      {"cec", tr("Current events chain"),
                       tr("Transactions that are to move at the present time.")},
                      {"mark_time", "M1", tr("Mark time"),
                       tr("The time at which the transaction was generated or last marked.")}),
                chain(report.futureEvents,
                      {"fec", tr("Future events chain"), tr("Transactions that wait for a later time.")},
                      {"departure_time", "BDT", tr("Departure time"),
                       tr("The time at which the transaction leaves this chain.")}),
                parameters(report)};
    }

private:
    static ReportColumn nameColumn(const char* heading) {
        return {"name", heading, tr("Name"), tr("The entity's name, or its number if it has none.")};
    }

    static ReportColumn retryColumn() {
        return {"retry", "RETRY", tr("Retry"),
                tr("Transactions that are blocked until this entity changes.")};
    }

    static ReportColumn valueColumn() {
        return {"value", "VALUE", tr("Value"),
                tr("The value at the end of the period; empty if unspecified.")};
    }

    static ReportColumn availableColumn(const char* heading) {
        return {"available", heading, tr("Available"),
                tr("1 if the entity is available, 0 if it has been made unavailable.")};
    }

    static ReportColumn delayColumn() {
        return {"delay", "DELAY", tr("Waiting"),
                tr("Transactions on the entity's delay chain, waiting to get in.")};
    }

    static ReportColumn averageContentColumn(const char* heading) {
        return {"average_content", heading, tr("Average content"), tr("The content, averaged over time.")};
    }

    static ReportColumn maximumColumn(const char* heading) {
        return {"maximum", heading, tr("Maximum"), tr("The greatest content during the period.")};
    }

    static ReportColumn transactionColumn() {
        return {"transaction", "XN", tr("Transaction"), tr("The transaction's number.")};
    }

    static SectionSource times(const Report& report) {
        ReportSection section{"times", tr("Summary"), tr("The period measured, and the size of the model.")};
        section.columns = {
            {"start_time", "START TIME", tr("Start time"), tr("The clock at the last RESET, or 0.")},
            {"end_time", "END TIME", tr("End time"), tr("The clock when the report was made.")},
            {"blocks", "BLOCKS", tr("Blocks"), tr("The number of blocks.")},
            {"facilities", "FACILITIES", tr("Facilities"), tr("The number of facilities used.")},
            {"storages", "STORAGES", tr("Storages"), tr("The number of storages defined.")}};
        return {std::move(section), [&report](const LineVisitor& add) {
                    if (report.hasHeading) {
                        add({{report.startTime, report.endTime, countOf(report.blocks.size()),
                              countOf(report.facilities.total()), countOf(report.storages.total())}});
                    }
                }};
    }

    static SectionSource names(const Report& report) {
        ReportSection section{
            "names", tr("Names"),
            tr("A label stands for its block's number. Other names are numbered from 10000, "
               "unless the model gives them a value.")};
        section.columns = {{"name", "NAME", tr("Name"), tr("A name that the model uses.")}, valueColumn()};
        return {std::move(section), [&report](const LineVisitor& add) {
                    for (const NameRow& row : report.names)
                        add({{cellOf(row.name), cellOf(row.value)}});
                }};
    }

    static SectionSource blocks(const Report& report) {
        ReportSection section{"blocks", tr("Blocks"), tr("How many transactions passed through each block.")};
        section.columns = {
            {"number", "LOC", tr("Number"), tr("The block's place in the model.")},
            {"label", "LABEL", tr("Label"), tr("The block's label, if it has one.")},
            {"type", "BLOCK TYPE", tr("Block"), tr("The kind of block.")},
            {"entries", "ENTRY COUNT", tr("Entries"), tr("Transactions that entered the block (N).")},
            {"current", "CURRENT COUNT", tr("Now inside"),
             tr("Transactions in the block now (W), with those that the next block refuses.")},
            retryColumn()};
        return {std::move(section), [&report](const LineVisitor& add) {
                    for (const ReportBlock& row : report.blocks) {
                        add({{row.entity.number, cellOf(row.entity.name), cellOf(row.type), row.entries,
                              row.current, row.retry},
                             row.entity.number,
                             row.span});
                    }
                }};
    }

    static SectionSource facilities(const Report& report) {
        ReportSection section{"facilities", tr("Facilities"),
                              tr("Servers that one transaction holds at a time.")};
        section.columns = {
            nameColumn("FACILITY"),
            {"entries", "ENTRIES", tr("Entries"), tr("How many times the facility was seized or preempted.")},
            {"utilisation", "UTIL.", tr("Utilisation"),
             tr("The share of the period in which the facility was busy.")},
            {"average_time", "AVE. TIME", tr("Average time"), tr("Busy time divided by entries.")},
            availableColumn("AVAIL."),
            {"owner", "OWNER", tr("Owner"), tr("The transaction that holds the facility, or 0.")},
            {"pending", "PEND", tr("Pending"), tr("Transactions waiting to preempt the facility.")},
            {"interrupted", "INTER", tr("Interrupted"),
             tr("Transactions that were preempted and wait to resume.")},
            retryColumn(),
            delayColumn()};
        return {std::move(section), [&report](const LineVisitor& add) {
                    for (const FacilityRow& row : report.facilities) {
                        add(lineAbout(row.entity,
                                      {row.entries, row.utilisation, row.averageTime, countOf(row.available),
                                       row.owner, row.pending, row.interrupted, row.retry, row.delayed}));
                    }
                }};
    }

    static SectionSource queues(const Report& report) {
        ReportSection section{"queues", tr("Queues"), tr("Waiting, measured between QUEUE and DEPART.")};
        section.columns = {
            nameColumn("QUEUE"),
            maximumColumn("MAX"),
            {"content", "CONT.", tr("Content"), tr("The content at the end of the period.")},
            {"entries", "ENTRY", tr("Entries"), tr("Units that entered.")},
            {"zero_entries", "ENTRY(0)", tr("Zero entries"), tr("Entries that left without waiting.")},
            averageContentColumn("AVE.CONT."),
            {"average_time", "AVE.TIME", tr("Average time"),
             tr("The average wait of all entries. Those still inside count with their wait so far.")},
            {"average_nonzero_time", "AVE.(-0)", tr("Average if waited"),
             tr("The average wait, leaving out the zero entries.")},
            retryColumn()};
        return {std::move(section), [&report](const LineVisitor& add) {
                    for (const QueueRow& row : report.queues) {
                        add(lineAbout(row.entity, {row.maximum, row.content, row.entries, row.zeroEntries,
                                                   row.averageContent, row.averageTime,
                                                   row.averageNonZeroTime, row.retry}));
                    }
                }};
    }

    static SectionSource storages(const Report& report) {
        ReportSection section{"storages", tr("Storages"),
                              tr("Pools of units, taken by ENTER and freed by LEAVE.")};
        section.columns = {
            nameColumn("STORAGE"),
            {"capacity", "CAP.", tr("Capacity"), tr("The number of units.")},
            {"remaining", "REM.", tr("Free"), tr("Units free at the end of the period.")},
            {"minimum", "MIN.", tr("Minimum"), tr("The least content during the period.")},
            maximumColumn("MAX."),
            {"entries", "ENTRIES", tr("Entries"), tr("Units taken in all.")},
            availableColumn("AVL."),
            averageContentColumn("AVE.C."),
            {"utilisation", "UTIL.", tr("Utilisation"), tr("Average content divided by capacity.")},
            retryColumn(),
            delayColumn()};
        return {std::move(section), [&report](const LineVisitor& add) {
                    for (const StorageRow& row : report.storages) {
                        add(lineAbout(row.entity, {row.capacity, row.remaining, row.minimum, row.maximum,
                                                   row.entries, countOf(row.available), row.averageContent,
                                                   row.utilisation, row.retry, row.delayed}));
                    }
                }};
    }

    static SectionSource tables(const Report& report) {
        ReportSection section{"tables", tr("Tables"), tr("The values that each TABLE and QTABLE collected.")};
        section.columns = {nameColumn("TABLE"),
                           {"mean", "MEAN", tr("Mean"), tr("The mean of the values.")},
                           {"deviation", "STD.DEV.", tr("Deviation"), tr("Their sample standard deviation.")},
                           retryColumn()};
        return {std::move(section), [&report](const LineVisitor& add) {
                    for (const TableRow& row : report.tables)
                        add(lineAbout(row.entity, {row.mean, row.deviation, row.retry}));
                }};
    }

    static SectionSource tableClasses(const Report& report) {
        ReportSection section{"table_classes", tr("Frequency classes"),
                              tr("The classes of each table, from the first that is not empty to the last.")};
        section.columns = {
            nameColumn("TABLE"),
            {"lower", "RANGE", tr("Above"),
             tr("The class holds values above this limit. The first class has none.")},
            {"upper", "RANGE", tr("Up to"), tr("The greatest value in the class. The last class has none.")},
            {"frequency", "FREQUENCY", tr("Frequency"), tr("The number of values in the class.")},
            {"cumulative_percent", "CUM.%", tr("Cumulative %"),
             tr("The percentage of values in this class and those before it.")}};
        return {std::move(section), [&report](const LineVisitor& add) {
                    for (const TableRow& row : report.tables) {
                        for (const TableClass& range : shownClasses(row)) {
                            add(lineAbout(row.entity, {cellOf(range.lower), cellOf(range.upper),
                                                       frequencyOf(range), range.cumulativePercent}));
                        }
                    }
                }};
    }

    static SectionSource userChains(const Report& report) {
        ReportSection section{"user_chains", tr("User chains"),
                              tr("Transactions set aside by LINK until UNLINK.")};
        section.columns = {
            nameColumn("USER CHAIN"),
            {"size", "SIZE", tr("Content"), tr("The content at the end of the period.")},
            retryColumn(),
            averageContentColumn("AVE.CONT"),
            {"entries", "ENTRIES", tr("Entries"), tr("Transactions that were linked.")},
            maximumColumn("MAX"),
            {"average_time", "AVE.TIME", tr("Average time"), tr("The average time spent on the chain.")}};
        return {std::move(section), [&report](const LineVisitor& add) {
                    for (const UserChainRow& row : report.userChains) {
                        add(lineAbout(row.entity, {row.size, row.retry, row.averageContent, row.entries,
                                                   row.maximum, row.averageTime}));
                    }
                }};
    }

    static SectionSource groups(const std::vector<GroupRow>& rows, ReportSection section) {
        section.columns = {nameColumn("GROUP"),
                           {"size", "GROUP SIZE", tr("Members"), tr("The number of members.")},
                           retryColumn()};
        return {std::move(section), [&rows](const LineVisitor& add) {
                    for (const GroupRow& row : rows)
                        add(lineAbout(row.entity, {row.size, row.retry}));
                }};
    }

    static SectionSource switches(const Report& report) {
        ReportSection section{"logic_switches", tr("Logic switches"), tr("Flags, changed by LOGIC.")};
        section.columns = {
            nameColumn("LOGICSWITCH"),
            {"value", "VALUE", tr("Value"), tr("1 if the logic switch is set, 0 if it is reset.")},
            retryColumn()};
        return {std::move(section), [&report](const LineVisitor& add) {
                    for (const SwitchRow& row : report.switches)
                        add(lineAbout(row.entity, {countOf(row.isSet), row.retry}));
                }};
    }

    static SectionSource savevalues(const Report& report) {
        ReportSection section{"savevalues", tr("Savevalues"), tr("Values kept by SAVEVALUE and INITIAL.")};
        section.columns = {nameColumn("SAVEVALUE"), retryColumn(), valueColumn()};
        return {std::move(section), [&report](const LineVisitor& add) {
                    for (const SavevalueRow& row : report.savevalues)
                        add(lineAbout(row.entity, {row.retry, cellOf(row.value)}));
                }};
    }

    static SectionSource matrices(const Report& report) {
        ReportSection section{"matrices", tr("Matrices"), tr("Arrays of values, defined by MATRIX.")};
        section.columns = {nameColumn("MATRIX"),
                           {"size", "SIZE", tr("Size"), tr("The number of elements along each dimension.")},
                           retryColumn()};
        return {std::move(section), [&report](const LineVisitor& add) {
                    for (const MatrixRow& row : report.matrices) {
                        QStringList extents;
                        for (const int extent : row.extents)
                            extents << QString::number(extent);
                        add(lineAbout(row.entity, {extents.join(u'x'), row.retry}));
                    }
                }};
    }

    static SectionSource matrixElements(const Report& report) {
        ReportSection section{"matrix_elements", tr("Matrix elements"),
                              tr("The elements that are not zero.")};
        section.columns = {
            nameColumn("MATRIX"),
            {"indices", "INDICES", tr("Indices"), tr("The element's row, column and further indices.")},
            valueColumn()};
        return {std::move(section), [&report](const LineVisitor& add) {
                    for (const MatrixRow& row : report.matrices) {
                        row.elements.forEach([&](const MatrixElement& element) {
                            add(lineAbout(row.entity,
                                          {cellOf(indicesOf(row, element.offset)), cellOf(element.value)}));
                        });
                    }
                }};
    }

    static SectionSource chain(const Listing<ReportTransaction>& rows, ReportSection section,
                               const ReportColumn& time) {
        section.columns = {
            transactionColumn(),
            {"priority", "PRI", tr("Priority"), tr("A higher priority moves first.")},
            time,
            {"assembly_set", "ASSEM", tr("Assembly set"),
             tr("The transaction's own number, or that of the transaction from which it was split.")},
            {"current_block", "CURRENT", tr("Current block"),
             tr("The block that the transaction is in; 0 before it enters the model.")},
            {"next_block", "NEXT", tr("Next block"),
             tr("The block that the transaction will try to enter.")}};
        return {std::move(section), [&rows](const LineVisitor& add) {
                    rows.forEach([&](const ReportTransaction& row) {
                        add({{row.number, row.priority, row.time, row.assemblySet, row.currentBlock,
                              row.nextBlock},
                             row.number});
                    });
                }};
    }

    static SectionSource parameters(const Report& report) {
        ReportSection section{"parameters", tr("Parameters"),
                              tr("The parameters of the transactions on the two events chains.")};
        section.columns = {transactionColumn(),
                           {"parameter", "PARAMETER", tr("Parameter"), tr("The parameter's name or number.")},
                           valueColumn()};
        return {std::move(section), [&report](const LineVisitor& add) {
                    for (const auto* rows : {&report.currentEvents, &report.futureEvents}) {
                        rows->forEach([&](const ReportTransaction& row) {
                            for (const ReportParameter& parameter : row.parameters) {
                                add({{row.number, cellOf(parameter.entity.label()), cellOf(parameter.value)},
                                     row.number});
                            }
                        });
                    }
                }};
    }
};

std::vector<SectionSource> sectionSourcesOf(const Report& report) {
    return ReportSections::of(report);
}

std::vector<ReportSection> sectionsOf(const Report& report) {
    std::vector<ReportSection> sections;
    for (SectionSource& source : sectionSourcesOf(report)) {
        source.forEachLine([&](ReportLine line) { source.section.lines.push_back(std::move(line)); });
        if (!source.section.lines.empty())
            sections.push_back(std::move(source.section));
    }
    return sections;
}

QString cellText(const ReportCell& cell) {
    if (const auto* count = std::get_if<std::int64_t>(&cell))
        return QString::number(*count);
    if (const auto* real = std::get_if<double>(&cell))
        return QString::fromStdString(fmt::format("{:.3f}", *real + 0.0));
    const auto* text = std::get_if<QString>(&cell);
    return text ? *text : QString();
}

} // namespace gpss
