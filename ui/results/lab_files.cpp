#include "ui/results/lab_files.h"

#include "engine/report/docx.h"
#include "engine/report/lab_html.h"
#include "ui/diagram/picture_files.h"
#include "ui/kit/saving.h"
#include "ui/kit/table_export.h"
#include "ui/results/lab_pages.h"

#include <QCoreApplication>
#include <QImage>
#include <QPainter>

namespace gpss::ui {
namespace {

struct LabFiles {
    Q_DECLARE_TR_FUNCTIONS(LabFiles)
};

Printable enlarged(const LabPicture& picture, double scale) {
    const auto paint = [&picture, scale](QPainter& painter) {
        painter.scale(scale, scale);
        picture.paint(painter);
    };
    return {picture.size * scale, paint, picture.isGrey};
}

/// An image has two dots to the unit, so this gives 288 dots an inch, which is enough for a printer.
QByteArray pngOfLabPicture(const LabPicture& picture) {
    return pngOf(imageOf(enlarged(picture, 1.5)));
}

/// A web page is wider than a sheet of paper.
QByteArray svgOfLabPicture(const LabPicture& picture) {
    return svgOf(enlarged(picture, 1.35), picture.caption);
}

/// Taken out of the document, a table needs the warnings at its head, and the name of the report that it is
/// of.
std::vector<DataTable> tablesIn(LabDocument document) {
    std::vector<DataTable> tables;
    QStringList warnings;
    QString report;
    bool isAtHead = true;
    for (LabPart& part : document.parts) {
        if (const auto* heading = std::get_if<LabHeading>(&part)) {
            isAtHead = isAtHead && heading->level == 0;
            report = heading->level == 2 ? heading->text : QString();
        } else if (const auto* paragraph = std::get_if<LabParagraph>(&part)) {
            if (isAtHead && paragraph->isWarning)
                warnings << paragraph->text;
        } else if (auto* table = std::get_if<DataTable>(&part)) {
            table->remarks += report.isEmpty() ? warnings : warnings + QStringList{report};
            tables.push_back(std::move(*table));
        }
    }
    return tables;
}

} // namespace

QString problemOfLabFileName(const QString& path) {
    return QStringList{"docx", "pdf", "html", "htm", "xlsx"}.contains(formatOf(path))
               ? QString()
               : LabFiles::tr("The name of a lab report's file must end in .docx, .pdf, .html or .xlsx.");
}

LabDocument withShortTables(LabDocument document) {
    constexpr std::size_t kMostRows = 1000;
    for (LabPart& part : document.parts) {
        auto* table = std::get_if<DataTable>(&part);
        if (table == nullptr || table->rows.size() <= kMostRows)
            continue;
        table->remarks << LabFiles::tr("These are the first %1 rows of %2. An export to XLSX has them all.")
                              .arg(kMostRows)
                              .arg(table->rows.size());
        table->rows.resize(kMostRows);
    }
    return document;
}

QString saveLabReport(LabDocument document, const QString& path) {
    if (QString problem = problemOfLabFileName(path); !problem.isEmpty())
        return problem;
    const QString format = formatOf(path);
    if (format == "xlsx") {
        const std::vector<DataTable> tables = tablesIn(std::move(document));
        return tables.empty() ? LabFiles::tr("The lab report has no tables to put in a workbook.")
                              : saveTables(tables, path);
    }
    document = withShortTables(std::move(document));
    return writeFile(path, format == "docx"  ? docxOf(document, pngOfLabPicture)
                           : format == "pdf" ? pdfOf(document)
                                             : htmlOf(document, svgOfLabPicture));
}

} // namespace gpss::ui
