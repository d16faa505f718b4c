#include "ui/kit/clipboard.h"

#include "engine/report/csv.h"
#include "engine/report/html.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>
#include <QMimeData>
#include <QRegularExpression>

namespace gpss::ui {
namespace {

class CopiedTables {
public:
    void add(const DataTable& table, bool isTitled) {
        if (isTitled) {
            text_ += text_.isEmpty() ? "" : "\n";
            html_ += htmlElement("p", addRow({{table.title}}).first().text);
        }
        DataRow headings;
        for (const QString& heading : table.headings)
            headings.push_back({heading});
        html_ += htmlTableHead(addRow(headings));
        for (const DataRow& row : table.rows)
            html_ += htmlTableRow(addRow(row));
        for (const QString& remark : table.remarks)
            html_ += htmlTableRow(addRow({{remark}}));
        html_ += htmlTableFoot();
    }

    void putOnClipboard() const {
        auto* copied = new QMimeData;
        copied->setText(text_);
        copied->setHtml(htmlPageHead({}) + html_ + htmlPageFoot());
        QGuiApplication::clipboard()->setMimeData(copied);
    }

private:
    /// Adds a row to the plain text, and returns its cells for HTML.
    QList<HtmlCell> addRow(const DataRow& row) {
        static const QRegularExpression kHiddenFormula("[,;] ?([=+@]|-[^,;0-9])");
        static const QRegularExpression kLikeFigure(R"(\A[-+(.,]?\d)");
        // These tell Excel and LibreOffice not to make a number of 007, or a date of 1.5.
        static const HtmlAttributes kOfText{{"style", R"(mso-number-format:'\@')"}, {"sdnum", "1033;0;@"}};
        QStringList plain;
        QList<HtmlCell> cells;
        for (const DataCell& cell : row) {
            QString shown = cell.text.simplified();
            if (cell.number) {
                plain << shown.replace(u'.', decimalSign_);
                cells.append({shown});
                continue;
            }
            const QString quoted = csvCell(shown);
            if (quoted.count(u'\'') > shown.count(u'\''))
                shown.prepend(u'\'');
            cells.append({shown, shown.contains(kLikeFigure) ? kOfText : HtmlAttributes()});
            // A spreadsheet that takes quotes off, or splits at commas, must not uncover a formula.
            plain << (shown.contains(u'"') || shown.contains(kHiddenFormula) ? quoted : shown);
        }
        text_ += plain.join(u'\t') + u'\n';
        return cells;
    }

    QString decimalSign_ = QLocale().decimalPoint();
    QString text_;
    QString html_;
};

} // namespace

void copyTables(std::span<const DataTable> tables) {
    CopiedTables copied;
    for (const DataTable& table : tables)
        copied.add(table, tables.size() > 1);
    copied.putOnClipboard();
}

} // namespace gpss::ui
