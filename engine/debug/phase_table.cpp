#include "engine/debug/phase_table.h"

#include "engine/report/csv.h"
#include "engine/report/html.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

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

QStringList headingsOf(Wording wording) {
    if (wording == Wording::Fixed)
        return {"row", "phase", "clock", "cec", "fec"};
    return phaseTableHeadings();
}

QJsonArray jsonOf(const ChainHead& chain) {
    QJsonArray members;
    for (const TransactionRow& row : chain.rows) {
        members.append(QJsonObject{
            {"number", static_cast<qint64>(row.number)},
            {"time", row.place == Place::Future ? QJsonValue(row.moveTime) : QJsonValue()},
            {"current", row.currentBlock != 0 ? QJsonValue(row.currentBlock) : QJsonValue()},
            {"priority", row.priority},
            {"next", row.nextBlock},
        });
    }
    return members;
}

/// The chains stand one below the other, because side by side they would be too wide for a terminal.
QString textRow(const QStringList& cells, Wording wording) {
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
    return lead + chain(3) + QString(lead.size(), ' ') + chain(4);
}

QString markdownRow(const QStringList& cells) {
    return "| " + cells.join(" | ") + " |\n";
}

} // namespace

PhaseRow phaseRowOf(const Simulation& simulation, std::size_t chainLimit) {
    const auto headOf = [&](Place place) {
        const ChainRef chain{place, {}};
        return ChainHead{chainRows(simulation, chain, 0, chainLimit), chainSize(simulation, chain)};
    };
    return {.number = simulation.phasesBegun() + 1,
            .phase = simulation.phase(),
            .clock = simulation.clock(),
            .current = headOf(Place::Current),
            .future = headOf(Place::Future)};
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

QStringList phaseTableHeadings() {
    return {TableWords::tr("Row"), TableWords::tr("Phase"), TableWords::tr("Clock"), TableWords::tr("CEC"),
            TableWords::tr("FEC")};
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
    for (const TransactionRow& row : chain.rows)
        vectors << vectorOf(row, wording);
    if (chain.size > chain.rows.size()) {
        const QString more = wording == Wording::Fixed ? "and %1 more" : TableWords::tr("and %1 more");
        vectors << more.arg(chain.size - chain.rows.size());
    }
    return vectors;
}

QString vectorsOf(const ChainHead& chain, Wording wording) {
    return vectorListOf(chain, wording).join(' ');
}

QStringList cellsOf(const PhaseRow& row, Wording wording) {
    return {QString::number(row.number), wording == Wording::Fixed ? keyOf(row.phase) : titleOf(row.phase),
            clockText(row.clock), vectorsOf(row.current, wording), vectorsOf(row.future, wording)};
}

QString PhaseTableWriter::head() const {
    const QStringList headings = headingsOf(wording_);
    switch (format_) {
    case TableFormat::Text: return textRow(headings.first(3), wording_);
    case TableFormat::Csv: return csvLine(headings);
    case TableFormat::Json: return "[";
    case TableFormat::Markdown: return markdownRow(headings) + "|--:|---|--:|---|---|\n";
    case TableFormat::Html: break;
    }
    return htmlPageHead(TableWords::tr("Phase table")) + htmlTableHead(htmlCells(headings));
}

QString PhaseTableWriter::row(const PhaseRow& row) {
    const bool isFirst = !std::exchange(hasRows_, true);
    switch (format_) {
    case TableFormat::Text: return textRow(cellsOf(row, wording_), wording_);
    case TableFormat::Csv: return csvLine(cellsOf(row, wording_));
    case TableFormat::Markdown: return markdownRow(cellsOf(row, wording_));
    case TableFormat::Html: return htmlTableRow(htmlCells(cellsOf(row, wording_)));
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
    };
    return (isFirst ? "\n" : ",\n") + QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QString PhaseTableWriter::foot() const {
    if (format_ == TableFormat::Json)
        return "\n]\n";
    return format_ == TableFormat::Html ? htmlTableFoot() + htmlPageFoot() : QString();
}

QString writePhaseTable(std::span<const PhaseRow> rows, TableFormat format, Wording wording) {
    PhaseTableWriter writer(format, wording);
    QString text = writer.head();
    for (const PhaseRow& row : rows)
        text += writer.row(row);
    return text + writer.foot();
}

} // namespace gpss
