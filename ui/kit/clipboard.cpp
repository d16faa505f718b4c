#include "ui/kit/clipboard.h"

#include "engine/report/csv.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>

namespace gpss::ui {

void copyTable(const QStringList& headings, const QList<QStringList>& rows) {
    static const QRegularExpression kHiddenFormula("[,;] ?([=+@]|-[^,;0-9])");
    QString text;
    QString html = R"(<meta charset="utf-8"><table border="1" cellspacing="0" cellpadding="4">)";
    const auto addRow = [&](const QString& tag, QStringList cells) {
        html += "<tr>";
        for (QString& cell : cells) {
            cell = cell.simplified();
            const QString quoted = csvCell(cell);
            if (quoted.count(u'\'') > cell.count(u'\''))
                cell.prepend(u'\'');
            html += QStringLiteral("<%1>%2</%1>").arg(tag, cell.toHtmlEscaped());
            // A spreadsheet that takes quotes off, or splits at commas, must not uncover a formula.
            if (cell.contains(u'"') || cell.contains(kHiddenFormula))
                cell = quoted;
        }
        html += "</tr>";
        text += cells.join(u'\t') + u'\n';
    };
    addRow("th", headings);
    for (const QStringList& row : rows)
        addRow("td", row);
    auto* copied = new QMimeData;
    copied->setText(text);
    copied->setHtml(html + "</table>");
    QGuiApplication::clipboard()->setMimeData(copied);
}

} // namespace gpss::ui
