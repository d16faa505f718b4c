#include "engine/report/data_table.h"

#include "engine/report/csv.h"

#include <QRegularExpression>

#include <cmath>

namespace gpss {

DataCell figureCell(double value, const QString& text) {
    return std::isfinite(value) ? DataCell{text, value} : DataCell{};
}

DataCell cellOfText(const QString& text) {
    // A spreadsheet keeps 15 digits and no leading zero, so other rows of digits are safer as text.
    static const QRegularExpression kNumber(R"(\A-?(0|[1-9][0-9]{0,14})(\.[0-9]+)?(e[-+]?[0-9]{1,2})?\z)");
    return kNumber.match(text).hasMatch() ? DataCell{text, text.toDouble()} : DataCell{text};
}

DataRow rowOfTexts(const QStringList& texts) {
    DataRow row;
    for (const QString& text : texts)
        row.push_back(cellOfText(text));
    return row;
}

QString csvOf(const DataTable& table) {
    QString text = csvLine(table.headings);
    for (const DataRow& row : table.rows) {
        QStringList cells;
        for (const DataCell& cell : row)
            cells << cell.text;
        text += csvLine(cells);
    }
    for (const QString& remark : table.remarks)
        text += csvLine({remark});
    return text;
}

} // namespace gpss
