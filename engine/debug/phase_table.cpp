#include "engine/debug/phase_table.h"

#include "engine/report/csv.h"
#include "engine/report/html.h"
#include "engine/source/message_text.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>
#include <utility>

namespace gpss {
namespace {

struct TableWords {
    Q_DECLARE_TR_FUNCTIONS(PhaseTable)
};

QString keyOf(Phase phase) {
    switch (phase) {
    case Phase::Start: return "start";
    case Phase::Input: return "input";
    case Phase::ClockUpdate: return "clock";
    case Phase::Scan: break;
    }
    return "scan";
}

QString keyOf(Place place) {
    switch (place) {
    case Place::Delay: return "delay";
    case Place::Pending: return "pending";
    case Place::Interrupt: return "interrupt";
    case Place::Retry: return "retry";
    case Place::Match: return "match";
    case Place::User: return "user";
    case Place::Nowhere:
    case Place::Current:
    case Place::Future: break;
    }
    return {};
}

QStringList headingsOf(Wording wording, WaitingColumn column = WaitingColumn::Omitted) {
    if (wording == Wording::Translated)
        return phaseTableHeadings(column);
    QStringList headings{"row", "phase", "clock", "cec", "fec"};
    if (column == WaitingColumn::Shown)
        headings << "waiting";
    return headings;
}

QString moreText(std::size_t count, Wording wording) {
    return (wording == Wording::Fixed ? "and %1 more" : TableWords::tr("and %1 more")).arg(count);
}

QJsonArray jsonOf(const ChainHead& chain) {
    QJsonArray members;
    for (const TransactionRow& row : chain.rows) {
        QJsonObject member{
            {"number", static_cast<qint64>(row.number)},
            {"time", row.place == Place::Future ? QJsonValue(row.moveTime) : QJsonValue()},
            {"current", row.currentBlock != 0 ? QJsonValue(row.currentBlock) : QJsonValue()},
            {"priority", row.priority},
            {"next", row.nextBlock},
        };
        if (row.place == Place::Interrupt)
            member["time_left"] = row.timeLeft;
        members.append(member);
    }
    return members;
}

QJsonArray jsonOf(const std::vector<WaitingHead>& waiting) {
    QJsonArray chains;
    for (const WaitingHead& each : waiting) {
        chains.append(QJsonObject{
            {"chain", keyOf(each.chain.place)},
            {"owner", QString::fromStdString(each.owner)},
            {"owner_kind", QString::fromUtf8(nameOf(each.chain.owner.kind))},
            {"size", static_cast<qint64>(each.head.size)},
            {"transactions", jsonOf(each.head)},
        });
    }
    return chains;
}

/// The chains stand one below the other, because side by side they would be too wide for a terminal.
QString textRow(const QStringList& cells, Wording wording, const QStringList& waiting = {}) {
    qsizetype phaseWidth = headingsOf(wording)[1].size();
    for (const Phase phase : {Phase::Start, Phase::Input, Phase::ClockUpdate, Phase::Scan})
        phaseWidth = std::max(phaseWidth, (wording == Wording::Fixed ? keyOf(phase) : titleOf(phase)).size());
    const QString lead = cells[0].rightJustified(6) + "  " + cells[1].leftJustified(phaseWidth) + "  " +
                         cells[2].rightJustified(11);
    if (cells.size() == 3)
        return lead + '\n';
    const QStringList headings = headingsOf(wording);
    const auto chain = [&](int column) {
        return "  " + headings[column] + ' ' + (cells[column].isEmpty() ? "-" : cells[column]) + '\n';
    };
    const QString indent(lead.size(), ' ');
    QString text = lead + chain(3) + indent + chain(4);
    for (const QString& line : waiting)
        text += indent + "  " + line + '\n';
    return text;
}

QString markdownRow(const QStringList& cells) {
    return "| " + cells.join(" | ") + " |\n";
}

} // namespace

PhaseRow phaseRowOf(const Simulation& simulation, std::size_t chainLimit, std::size_t waitingLimit) {
    const auto headOf = [&](Place place) {
        const ChainRef chain{place, {}};
        return ChainHead{chainRows(simulation, chain, 0, chainLimit), chainSize(simulation, chain)};
    };
    PhaseRow row{.number = simulation.phasesBegun() + 1,
                 .phase = simulation.phase(),
                 .clock = simulation.clock(),
                 .current = headOf(Place::Current),
                 .future = headOf(Place::Future)};
    const std::vector<ChainSize> chains = waitingChains(simulation);
    for (const auto& [chain, size] : chains) {
        const std::size_t share =
            std::min(chainLimit, std::max<std::size_t>(waitingLimit / chains.size(), 1));
        if (row.waiting.size() < waitingLimit)
            row.waiting.push_back(
                {chain, ownerName(simulation, chain.owner), {chainRows(simulation, chain, 0, share), size}});
        else
            row.unlistedWaiters += size;
    }
    return row;
}

bool mayHaveWaitingChains(const Simulation& simulation) {
    using enum Verb;
    constexpr std::array kUnderBothSchedulers{Preempt, Funavail, Link, Assemble, Gather, Match};
    constexpr std::array kRefusing{Seize, Enter, Test, Gate};
    for (int block = 1; block <= static_cast<int>(blockCount(simulation)); ++block) {
        const Verb verb = blockRow(simulation, block).verb;
        if (std::ranges::count(kUnderBothSchedulers, verb) != 0 ||
            (simulation.scheduler() == Scheduler::Chains && std::ranges::count(kRefusing, verb) != 0))
            return true;
    }
    return false;
}

bool hasWaitingChains(std::span<const PhaseRow> rows) {
    return std::ranges::any_of(rows, [](const PhaseRow& row) { return !row.waiting.empty(); });
}

QString titleOf(Phase phase) {
    switch (phase) {
    case Phase::Start: return TableWords::tr("start");
    case Phase::Input: return TableWords::tr("input");
    case Phase::ClockUpdate: return TableWords::tr("clock update");
    case Phase::Scan: break;
    }
    return TableWords::tr("scan");
}

QString chainTitle(Place place) {
    switch (place) {
    case Place::Current: return TableWords::tr("current events chain");
    case Place::Future: return TableWords::tr("future events chain");
    case Place::Delay: return TableWords::tr("delay chain");
    case Place::Pending: return TableWords::tr("pending chain");
    case Place::Interrupt: return TableWords::tr("interrupt chain");
    case Place::Retry: return TableWords::tr("retry chain");
    case Place::Match: return TableWords::tr("match chain");
    case Place::User: return TableWords::tr("user chain");
    case Place::Nowhere: break;
    }
    return "-";
}

QStringList phaseTableHeadings(WaitingColumn column) {
    QStringList headings{TableWords::tr("Row"), TableWords::tr("Phase"), TableWords::tr("Clock"),
                         TableWords::tr("CEC"), TableWords::tr("FEC")};
    if (column == WaitingColumn::Shown)
        headings << TableWords::tr("Other chains");
    return headings;
}

QString datumText(const Datum& datum) {
    const auto* number = std::get_if<double>(&datum);
    return QString::fromStdString(number != nullptr ? shortNumber(*number) : toText(datum));
}

QString asapText() {
    return TableWords::tr("ASAP");
}

QString vectorOf(const TransactionRow& row, Wording wording) {
    QString time = "-";
    if (row.place == Place::Future)
        time = clockText(row.moveTime);
    else if (row.place == Place::Current)
        time = wording == Wording::Fixed ? "ASAP" : asapText();
    const QString current = row.currentBlock == 0 ? "-" : QString::number(row.currentBlock);
    return QString("[%1,%2,%3,%4,%5]")
        .arg(QString::number(row.number), time, current, QString::number(row.priority),
             QString::number(row.nextBlock));
}

QStringList vectorListOf(const ChainHead& chain, Wording wording) {
    QStringList vectors;
    for (const TransactionRow& row : chain.rows) {
        vectors << vectorOf(row, wording);
        if (row.timeLeft > 0) {
            const QString left = wording == Wording::Fixed ? "%1 left" : TableWords::tr("%1 left");
            vectors.back() += " (" + left.arg(clockText(row.timeLeft)) + ')';
        }
    }
    if (chain.size > chain.rows.size())
        vectors << moreText(chain.size - chain.rows.size(), wording);
    return vectors;
}

QString vectorsOf(const ChainHead& chain, Wording wording) {
    return vectorListOf(chain, wording).join(' ');
}

QString titleOf(const WaitingHead& waiting, Wording wording) {
    const ChainRef& chain = waiting.chain;
    QString owner = QString::fromStdString(waiting.owner);
    // A bare number would not say whose chain it is.
    if (owner == QString::number(chain.owner.number) && chain.place != Place::User) {
        const Kind kind = chain.owner.kind;
        owner.prepend((wording == Wording::Fixed ? QString::fromUtf8(nameOf(kind)) : causeOf(nounOf(kind))) +
                      ' ');
    }
    return owner + ", " +
           (wording == Wording::Fixed ? keyOf(chain.place) + " chain" : chainTitle(chain.place)) + ':';
}

QStringList waitingTextsOf(const PhaseRow& row, Wording wording) {
    QStringList texts;
    for (const WaitingHead& waiting : row.waiting)
        texts << titleOf(waiting, wording) + ' ' + vectorsOf(waiting.head, wording);
    if (row.unlistedWaiters != 0)
        texts << moreText(row.unlistedWaiters, wording);
    return texts;
}

QStringList cellsOf(const PhaseRow& row, Wording wording, WaitingColumn column) {
    QStringList cells{QString::number(row.number),
                      wording == Wording::Fixed ? keyOf(row.phase) : titleOf(row.phase), clockText(row.clock),
                      vectorsOf(row.current, wording), vectorsOf(row.future, wording)};
    if (column == WaitingColumn::Shown)
        cells << waitingTextsOf(row, wording).join("; ");
    return cells;
}

QString PhaseTableWriter::head() const {
    const QStringList headings = headingsOf(wording_, column_);
    switch (format_) {
    case TableFormat::Text: return textRow(headings.first(3), wording_);
    case TableFormat::Csv: return csvLine(headings);
    case TableFormat::Json: return "[";
    case TableFormat::Markdown:
        return markdownRow(headings) + "|--:|---|--:|" + QString("---|").repeated(headings.size() - 3) + '\n';
    case TableFormat::Html: break;
    }
    return htmlPageHead(TableWords::tr("Phase table")) + htmlTableHead(htmlCells(headings));
}

QString PhaseTableWriter::row(const PhaseRow& row) {
    const bool isFirst = !std::exchange(hasRows_, true);
    // A block typed in the console may fill a chain that the model never would. A wider table then begins.
    if (format_ == TableFormat::Markdown && column_ == WaitingColumn::Omitted && !row.waiting.empty()) {
        column_ = WaitingColumn::Shown;
        return '\n' + head() + markdownRow(cellsOf(row, wording_, column_));
    }
    switch (format_) {
    case TableFormat::Text: return textRow(cellsOf(row, wording_), wording_, waitingTextsOf(row, wording_));
    case TableFormat::Csv: return csvLine(cellsOf(row, wording_, column_));
    case TableFormat::Markdown: return markdownRow(cellsOf(row, wording_, column_));
    case TableFormat::Html: return htmlTableRow(htmlCells(cellsOf(row, wording_, column_)));
    case TableFormat::Json: break;
    }
    const QJsonObject object{
        {"row", static_cast<qint64>(row.number)},
        {"phase", keyOf(row.phase)},
        {"clock", row.clock},
        {"cec", jsonOf(row.current)},
        {"cec_size", static_cast<qint64>(row.current.size)},
        {"fec", jsonOf(row.future)},
        {"fec_size", static_cast<qint64>(row.future.size)},
        {"waiting", jsonOf(row.waiting)},
    };
    return (isFirst ? "\n" : ",\n") + QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QString PhaseTableWriter::foot() const {
    if (format_ == TableFormat::Json)
        return "\n]\n";
    return format_ == TableFormat::Html ? htmlTableFoot() + htmlPageFoot() : QString();
}

QString writePhaseTable(std::span<const PhaseRow> rows, TableFormat format, Wording wording) {
    PhaseTableWriter writer(format, wording,
                            hasWaitingChains(rows) ? WaitingColumn::Shown : WaitingColumn::Omitted);
    QString text = writer.head();
    for (const PhaseRow& row : rows)
        text += writer.row(row);
    return text + writer.foot();
}

} // namespace gpss
