#include "ui/results/lab_pages.h"

#include "engine/report/office_package.h"
#include "ui/kit/fonts.h"
#include "ui/kit/pdf_pages.h"
#include "ui/kit/platform.h"

#include <QCoreApplication>
#include <QFontMetricsF>

#include <algorithm>
#include <span>

namespace gpss::ui {
namespace {

constexpr int kBodySize = 17;
constexpr int kCaptionSize = 15;
constexpr double kListingPitch = 13.5;
constexpr double kPartGap = 8;

QFont serifFont(int size, bool isBold = false) {
    QFont font;
    font.setFamilies(
        {"Times New Roman", "Liberation Serif", "Nimbus Roman"}); // All three have the same widths.
    font.setStyleHint(QFont::Serif);
    font.setPixelSize(size);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QFont listingFont() {
    QFont font = fixedFont();
    font.setPixelSize(11);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// A text that has been broken into lines.
struct WrappedText {
    WrappedText(const QString& text, const QFont& letters, double width)
        : font(letters),
          lines(wrappedLines(printableText(text).replace(u'\n', QChar::LineSeparator).replace(u'\t', u' '),
                             font, width)) {}

    [[nodiscard]] double pitch() const { return font.pixelSize() * 1.25; }
    [[nodiscard]] double height() const { return pitch() * static_cast<double>(lines.size()); }

    QFont font;
    QStringList lines;
};

/// The rows that a line takes, broken at blanks where it can be.
QStringList rowsOf(const ListingLine& line, qsizetype columns) {
    const QString indent(std::min<qsizetype>(line.hangingIndent, columns * 4 / 5), u' ');
    QStringList rows;
    for (qsizetype start = 0; start == 0 || start < line.text.size();) {
        const QString lead = rows.isEmpty() ? QString() : indent;
        qsizetype length = columns - lead.size();
        if (const qsizetype blank = line.text.lastIndexOf(u' ', start + length);
            start + length < line.text.size() && blank > start + length / 3)
            length = blank + 1 - start;
        rows << lead + line.text.mid(start, length);
        start += length;
    }
    return rows;
}

class LabPages {
    Q_DECLARE_TR_FUNCTIONS(LabPages)

public:
    explicit LabPages(PdfPages& pages)
        : pages_(pages), painter_(pages.painter()), width_(pages.area().width()) {}

    void print(const LabDocument& document) {
        if (document.titlePage)
            addTitlePage(*document.titlePage);
        if (!document.titlePage || !document.parts.empty())
            newPage();
        for (std::span rest = document.parts; !rest.empty(); rest = rest.subspan(1)) {
            need(leadOf(rest));
            std::visit([this](const auto& part) { add(part); }, rest.front());
        }
    }

private:
    void newPage() {
        pages_.startPage();
        y_ = 0;
    }

    /// Turns the page unless this height is left on it. Returns whether it did.
    bool need(double height) {
        const bool turns = y_ > 0 && y_ + height > pages_.area().height();
        if (turns)
            newPage();
        return turns;
    }

    /// The height of what must stand on the page on which the first of these parts begins.
    [[nodiscard]] double leadOf(std::span<const LabPart> parts) const {
        if (parts.empty())
            return 0;
        if (const auto* heading = std::get_if<LabHeading>(&parts.front()))
            return textOf(*heading).height() + 3 * kPartGap + leadOf(parts.subspan(1));
        if (const auto* picture = std::get_if<LabPicture>(&parts.front()))
            return picture->size.height() * scaleOf(*picture) + captionOf(*picture).height() + kPartGap;
        if (const auto* table = std::get_if<DataTable>(&parts.front())) {
            const TableFit fit = fitOf(*table);
            double height = captionOf(*table, tableCount_ + 1).height() + 2 * kPartGap +
                            heightOf(headingsOf(*table, fit));
            const std::size_t kept = table->rows.size() <= kMostUndividedRows ? table->rows.size() : 2;
            for (std::size_t row = 0; row < kept; ++row)
                height += heightOf(cellsOf(table->rows[row], fit));
            return height;
        }
        return std::holds_alternative<WritingSpace>(parts.front()) ? WritingSpace::kLines * kRulePitch
                                                                   : 4 * kListingPitch;
    }

    void draw(const WrappedText& text, qsizetype line, double left, double width, Qt::Alignment side,
              double top) {
        const double spare = width - QFontMetricsF(text.font).horizontalAdvance(text.lines[line]);
        const double shift = side == Qt::AlignRight ? spare : side == Qt::AlignHCenter ? spare / 2 : 0;
        painter_.setFont(text.font);
        painter_.setPen(Qt::black);
        painter_.drawText(QPointF(left + shift, top + 0.95 * text.font.pixelSize()), text.lines[line]);
    }

    void addText(const WrappedText& text, Qt::Alignment side = Qt::AlignLeft, double left = 0) {
        for (qsizetype line = 0; line < text.lines.size(); ++line) {
            need(text.pitch());
            draw(text, line, left, width_ - left, side, y_);
            y_ += text.pitch();
        }
    }

    void addTitlePage(const TitlePage& page) {
        pages_.startPage(PdfPages::Foot::Blank);
        const double height = pages_.area().height();
        const auto addLines = [this](const QStringList& lines, Qt::Alignment side, double left) {
            for (const QString& line : lines) {
                addText({line, serifFont(18), width_ - left}, side, left);
                y_ += kPartGap / 2;
            }
        };
        addLines(page.head, Qt::AlignHCenter, 0);
        y_ = std::max(y_ + 40, 0.3 * height);
        addText({page.title, serifFont(26, true), width_}, Qt::AlignHCenter);
        y_ += 2 * kPartGap;
        addLines(page.subject, Qt::AlignHCenter, 0);
        y_ = std::max(y_ + 40, 0.62 * height);
        addLines(page.signatures, Qt::AlignLeft, 0.54 * width_);
        y_ = std::max(y_, height - 30);
        addLines({page.foot}, Qt::AlignHCenter, 0);
    }

    [[nodiscard]] WrappedText textOf(const LabHeading& heading) const {
        return {heading.text,
                serifFont(heading.level == 0   ? 26
                          : heading.level == 1 ? 21
                                               : 18,
                          true),
                width_};
    }

    void add(const LabHeading& heading) {
        y_ += y_ > 0 ? 2 * kPartGap : 0;
        addText(textOf(heading), heading.level == 0 ? Qt::AlignHCenter : Qt::AlignLeft);
        y_ += kPartGap;
    }

    void add(const LabParagraph& paragraph) {
        addText({paragraph.text, serifFont(kBodySize, paragraph.isWarning), width_});
        y_ += kPartGap;
    }

    void add(const WritingSpace& /*space*/) {
        painter_.setPen(QPen(Qt::gray, 0.5));
        for (int line = 0; line < WritingSpace::kLines; ++line) {
            y_ += kRulePitch;
            painter_.drawLine(QPointF(0, y_), QPointF(width_, y_));
        }
    }

    /// Makes room for a row of a listing, and gives its baseline.
    double takeRow(const QColor& colour) {
        need(kListingPitch);
        painter_.setFont(listingFont());
        painter_.setPen(colour);
        y_ += kListingPitch;
        return y_ - kListingPitch + 10;
    }

    /// A PDF viewer would copy a model's line numbers, break its long lines and take its columns one by one.
    /// So the visible listing is drawn as shapes, and an invisible text for copying lies over it, with each
    /// line whole on one row.
    void add(const LabListing& listing) {
        // A letter drawn as a shape takes a hundred bytes, so a huge model is shown as the text that is
        // copied.
        constexpr qsizetype kMostOutlinedLetters = 100000;
        qsizetype letters = 0;
        for (const ListingLine& line : listing.lines)
            letters += line.text.size();
        const double letter = QFontMetricsF(listingFont()).horizontalAdvance(u'0');
        const qsizetype digits = QString::number(listing.lines.size()).size();
        const double indent = listing.isModel ? static_cast<double>(digits + 2) * letter : 0;
        if (!listing.directives.isEmpty())
            painter_.drawText(QPointF(indent, takeRow(Qt::darkGray)), listing.directives);
        int number = 0;
        for (const ListingLine& line : listing.lines) {
            if (listing.isModel && letters > kMostOutlinedLetters) {
                drawInOneRow({0, takeRow(Qt::black)}, line.copied, Qt::black);
                continue;
            }
            const QStringList rows = rowsOf(line, static_cast<qsizetype>((width_ - indent) / letter));
            need(kListingPitch *
                 static_cast<double>(std::min<qsizetype>(rows.size(), 4) + (line.keepsWithNext ? 2 : 0)));
            for (qsizetype row = 0; row < rows.size(); ++row) {
                const QPointF start(indent, takeRow(Qt::black));
                if (!listing.isModel) {
                    painter_.drawText(start, rows[row]);
                    continue;
                }
                pages_.drawOutlines(start, rows[row]);
                if (row > 0)
                    continue;
                painter_.setPen(Qt::darkGray);
                pages_.drawOutlines({0, start.y()}, QString::number(++number).rightJustified(digits));
                if (pages_.canBeCopied())
                    drawInOneRow(start, line.copied, Qt::transparent);
            }
        }
        y_ += kPartGap;
    }

    void drawInOneRow(const QPointF& start, const QString& text, const QColor& colour) {
        const double length = std::max(1.0, QFontMetricsF(listingFont()).horizontalAdvance(text));
        const double scale = std::min(1.0, (width_ - start.x()) / length);
        painter_.save();
        painter_.setPen(colour);
        painter_.translate(start);
        painter_.scale(scale, scale);
        painter_.drawText(QPointF(), text);
        painter_.restore();
    }

    using Cells = std::vector<std::pair<WrappedText, Qt::Alignment>>;

    [[nodiscard]] TableFit fitOf(const DataTable& table) const {
        constexpr int kSampleSize = 100;
        const QFontMetricsF plain(serifFont(kSampleSize));
        const QFontMetricsF bold(serifFont(kSampleSize, true));
        return fitTable(table, width_, [&](const QString& text, bool isBold) {
            return (isBold ? bold : plain).horizontalAdvance(text) / kSampleSize;
        });
    }

    [[nodiscard]] WrappedText captionOf(const DataTable& table, int number) const {
        return {tableLabel() + ' ' + QString::number(number) + captionEnding(table.title),
                serifFont(kCaptionSize), width_};
    }

    static Cells headingsOf(const DataTable& table, const TableFit& fit) {
        Cells cells;
        for (const QString& heading : table.headings) {
            const double room = fit.widths[cells.size()] - 2 * TableFit::kPadding;
            cells.emplace_back(WrappedText(heading, serifFont(fit.letterSize, true), room), Qt::AlignHCenter);
        }
        return cells;
    }

    static Cells cellsOf(const DataRow& row, const TableFit& fit) {
        Cells cells;
        for (const double width : fit.widths) {
            const DataCell cell = cells.size() < row.size() ? row[cells.size()] : DataCell();
            cells.emplace_back(
                WrappedText(cell.text, serifFont(fit.letterSize), width - 2 * TableFit::kPadding),
                cell.number ? Qt::AlignRight : Qt::AlignLeft);
        }
        return cells;
    }

    static double heightOf(const Cells& cells) {
        double height = 0;
        for (const auto& [text, side] : cells)
            height = std::max(height, text.height());
        return height + TableFit::kPadding;
    }

    void addRow(const Cells& cells, const TableFit& fit) {
        const double height = heightOf(cells);
        double left = 0;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const auto& [text, side] = cells[column];
            const double top =
                y_ + (side == Qt::AlignHCenter ? height - text.height() : TableFit::kPadding) / 2;
            for (qsizetype line = 0; line < text.lines.size(); ++line) {
                draw(text, line, left + TableFit::kPadding, fit.widths[column] - 2 * TableFit::kPadding, side,
                     top + text.pitch() * static_cast<double>(line));
            }
            painter_.setPen(QPen(Qt::black, 0.6));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawRect(QRectF(left, y_, fit.widths[column], height));
            left += fit.widths[column];
        }
        y_ += height;
    }

    void add(const DataTable& table) {
        const TableFit fit = fitOf(table);
        const auto addHead = [&](const WrappedText& caption) {
            addText(caption);
            y_ += kPartGap / 2;
            addRow(headingsOf(table, fit), fit);
        };
        y_ += y_ > 0 ? kPartGap / 2 : 0;
        addHead(captionOf(table, ++tableCount_));
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const Cells cells = cellsOf(table.rows[row], fit);
            // The last row is not left alone on a page.
            const bool takesLast = row > 1 && row + 2 == table.rows.size();
            if (row > 0 &&
                need(heightOf(cells) + (takesLast ? heightOf(cellsOf(table.rows.back(), fit)) : 0)))
                addHead({tr("Table %1, continued").arg(tableCount_), serifFont(kCaptionSize), width_});
            addRow(cells, fit);
        }
        y_ += kPartGap / 2;
        for (const QString& remark : table.remarks)
            addText({remark, serifFont(kCaptionSize), width_});
        y_ += kPartGap;
    }

    /// A printer's paper may be smaller than A4.
    [[nodiscard]] double scaleOf(const LabPicture& picture) const {
        constexpr double kHeadingAndCaption = 100;
        return std::min({1.0, width_ / picture.size.width(),
                         (pages_.area().height() - kHeadingAndCaption) / picture.size.height()});
    }

    [[nodiscard]] WrappedText captionOf(const LabPicture& picture) const {
        return {figureLabel() + ' ' + QString::number(figureCount_ + 1) + captionEnding(picture.caption),
                serifFont(kCaptionSize), width_};
    }

    void add(const LabPicture& picture) {
        const double scale = scaleOf(picture);
        painter_.save();
        painter_.translate((width_ - picture.size.width() * scale) / 2, y_);
        painter_.scale(scale, scale);
        picture.paint(painter_);
        painter_.restore();
        y_ += picture.size.height() * scale + kPartGap / 2;
        addText(captionOf(picture), Qt::AlignHCenter);
        y_ += 2 * kPartGap;
        ++figureCount_;
    }

    static constexpr double kRulePitch = 30;

    PdfPages& pages_;
    QPainter& painter_;
    double width_;
    double y_ = 0;
    int tableCount_ = 0;
    int figureCount_ = 0;
};

/// The foot of a page lies within the document's lower margin.
QMarginsF marginsAroundFoot() {
    return kLabMargins - QMarginsF(0, 0, 0, 8);
}

} // namespace

QByteArray pdfOf(const LabDocument& document) {
    PdfPages pages(document.title, QPageLayout::Portrait, marginsAroundFoot());
    LabPages(pages).print(document);
    return pages.finish();
}

bool printDocument(const LabDocument& document, QPagedPaintDevice& printer) {
    PdfPages pages(printer, document.title, marginsAroundFoot());
    if (!pages.painter().isActive())
        return false;
    LabPages(pages).print(document);
    return pages.painter().end();
}

} // namespace gpss::ui
