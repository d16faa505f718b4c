#include "ui/kit/clipboard.h"

#include "engine/report/csv.h"
#include "engine/report/html.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>

namespace gpss::ui {

void copyTable(const QStringList& headings, const QList<QStringList>& rows) {
    static const QRegularExpression kHiddenFormula("[,;] ?([=+@]|-[^,;0-9])");
    QString text;
    // Adds a row to `text`, and returns its cells for HTML.
    const auto addRow = [&text](QStringList cells) {
        QList<HtmlCell> guarded;
        for (QString& cell : cells) {
            cell = cell.simplified();
            const QString quoted = csvCell(cell);
            if (quoted.count(u'\'') > cell.count(u'\''))
                cell.prepend(u'\'');
            guarded.append({cell});
            // A spreadsheet that takes quotes off, or splits at commas, must not uncover a formula.
            if (cell.contains(u'"') || cell.contains(kHiddenFormula))
                cell = quoted;
        }
        text += cells.join(u'\t') + u'\n';
        return guarded;
    };
    QString html = htmlPageHead({}) + htmlTableHead(addRow(headings));
    for (const QStringList& row : rows)
        html += htmlTableRow(addRow(row));
    auto* copied = new QMimeData;
    copied->setText(text);
    copied->setHtml(html + htmlTableFoot() + htmlPageFoot());
    QGuiApplication::clipboard()->setMimeData(copied);
}

} // namespace gpss::ui
