#pragma once

// A lab report as a list of headings, paragraphs, listings, tables and pictures. The writers of DOCX, PDF and
// HTML only render it. A unit of length is 1/96 inch.

#include "engine/report/data_table.h"

#include <QMarginsF>
#include <QSizeF>

#include <functional>
#include <variant>

class QPainter;

namespace gpss {

/// In millimetres. The wide left margin is for binding, as universities ask.
inline constexpr QMarginsF kLabMargins(30, 20, 15, 20);
/// The width of an A4 page between those margins.
inline constexpr double kLabTextWidth = 623;
/// It leaves room on the page for a heading and a caption.
inline constexpr QSizeF kLargestLabPicture(kLabTextWidth, 840);

struct TitlePage {
    QStringList head; ///< the institution
    QString title;
    QStringList subject;    ///< under the title: the course, the topic, the variant
    QStringList signatures; ///< on the right: who did the work, and who checks it
    QString foot;           ///< the city and the year
};

struct LabHeading {
    int level = 1; ///< 0 is the title of a report with no title page
    QString text;
};

struct LabParagraph {
    QString text;
    bool isWarning = false;
};

/// Empty lines, for the student to fill in.
struct WritingSpace {
    static constexpr int kLines = 8;
};

struct ListingLine {
    QString text;
    int hangingIndent = 0; ///< the column, from 0, at which a line that is too long for the page goes on
    bool keepsWithNext = false;
    QString copied = {}; ///< of a model's line: see copyableLines
};

struct LabListing {
    std::vector<ListingLine> lines;
    bool isModel = false;
    QString directives = {}; ///< see missingDirectives
};

struct LabPicture {
    QString caption;
    QSizeF size; ///< at most kLargestLabPicture
    std::function<void(QPainter&)> paint;
    bool isGrey = false;
};

/// A table's title is its caption.
using LabPart = std::variant<LabHeading, LabParagraph, WritingSpace, LabListing, DataTable, LabPicture>;

struct LabDocument {
    QString title;
    QString author;
    std::optional<TitlePage> titlePage;
    std::vector<LabPart> parts;
};

/// Turns a picture into the bytes of an image, for a writer that cannot paint.
using PictureEncoder = std::function<QByteArray(const LabPicture&)>;

/// The language in force, such as "ru-RU".
QString documentLanguage();
/// The words before the number of a caption.
QString tableLabel();
QString figureLabel();
/// What follows the number of a caption.
QString captionEnding(const QString& title);

/// The lines of a text, with blanks for its tabs and no empty lines at its end. A line that follows an empty
/// one is taken for a heading, and is kept with the next. A line that is too long goes on a little to the
/// right.
LabListing listingOf(const QString& text);
/// Has a line that is too long go on at this column, or as near to it as leaves room for a few words.
void hangAt(ListingLine& line, qsizetype column);

/// The size of a table's letters and the widths of its columns.
struct TableFit {
    static constexpr double kPadding = 4; ///< on either side of a cell's text

    int letterSize = 0;
    std::vector<double> widths;
};

/// Fills the `width` with the largest letters at which no figure and no word has to be broken. `measure`
/// gives the width of a text whose letters have the size 1.
TableFit fitTable(const DataTable& table, double width,
                  const std::function<double(const QString& text, bool isBold)>& measure);

/// A table with no more rows than this is never divided between pages.
inline constexpr std::size_t kMostUndividedRows = 8;

} // namespace gpss
