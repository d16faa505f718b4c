#include "engine/report/report_reader.h"

#include "engine/source/container.h"
#include "engine/source/limits.h"
#include "engine/source/number_text.h"
#include "engine/source/source_file.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string_view>

namespace gpss {
namespace {

using Cells = std::vector<ReportCell>;

/// A section as it is printed. In a pattern each letter stands for a word: `n` a name or an entity's number,
/// `i` an integer, `r` a real, `f` either, `l` the limit of a class, `x` a matrix's indices, `-` a dash, and
/// `v` any value, which takes the rest of the line.
struct PrintedSection {
    std::string_view key;
    std::string_view header; ///< its first words
    std::string_view pattern;
    /// The rows that belong to the row above them: classes, elements or parameters.
    std::string_view detailKey = {};
    std::string_view detailPattern = {};
};

constexpr auto kPrintedSections = std::to_array<PrintedSection>({
    {"times", "START TIME END TIME", "rriii"},
    {"names", "NAME VALUE", "nv"},
    {"blocks", "LABEL LOC BLOCK", "iniii"},
    {"facilities", "FACILITY ENTRIES UTIL", "nirriiiiii"},
    {"queues", "QUEUE MAX CONT", "niiiirrri"},
    {"storages", "STORAGE CAP. REM", "niiiiiirrii"},
    {"tables", "TABLE MEAN STD", "nrri", "table_classes", "l-lfr"},
    {"user_chains", "USER CHAIN SIZE", "niiriir"},
    {"transaction_groups", "XACT GROUP GROUP", "nii"},
    {"numeric_groups", "NUMERIC GROUP GROUP", "nii"},
    {"logic_switches", "LOGICSWITCH VALUE", "nii"},
    {"savevalues", "SAVEVALUE RETRY VALUE", "niv"},
    {"matrices", "MATRIX RETRY INDICES", "ni", "matrix_elements", "xv"},
    {"cec", "CEC XN PRI", "iiriii", "parameters", "nv"},
    {"fec", "FEC XN PRI", "iiriii", "parameters", "nv"},
});

const PrintedSection* sectionHeadedBy(const QString& line) {
    const auto found = std::ranges::find_if(kPrintedSections, [&](const PrintedSection& each) {
        return line.startsWith(QString::fromLatin1(QByteArrayView(each.header)));
    });
    return found == kPrintedSections.end() ? nullptr : &*found;
}

/// A report that went through a spreadsheet may have decimal commas.
std::optional<double> realIn(const QString& word) {
    return finiteNumberIn(QString(word).replace(u',', u'.'));
}

/// Reports print names in upper case, which tells them from the words around a pasted report.
bool isPrintedName(const QString& word) {
    return std::ranges::all_of(
               word, [](QChar each) { return each.isLetterOrNumber() || each == u'_' || each == u'&'; }) &&
           word == word.toUpper();
}

std::optional<ReportCell> valueIn(const QStringList& words) {
    const QString text = words.join(u' ');
    if (const std::optional<double> number = realIn(text))
        return *number;
    if (text == u"UNSPECIFIED")
        return ReportCell();
    if (text.size() > 1 && text.startsWith(u'"') && text.endsWith(u'"'))
        return text.mid(1).chopped(1);
    // A string with no quotes cannot be told from a damaged number, unless it starts as no number does.
    return text.front().isLetter() ? std::optional<ReportCell>(text) : std::nullopt;
}

std::optional<ReportCell> cellIn(const QString& word, char form) {
    bool isInteger = false;
    const std::int64_t integer = word.toLongLong(&isInteger);
    if (isInteger && (form == 'i' || form == 'f'))
        return integer;
    if (form == 'l' && word == u"_")
        return ReportCell();
    if (form == 'r' || form == 'f' || form == 'l') {
        const std::optional<double> real = realIn(word);
        return real ? std::optional<ReportCell>(*real) : std::nullopt;
    }
    const bool isText =
        (form == 'n' && isPrintedName(word)) || (form == 'x' && word.startsWith(u'(') && word.endsWith(u')'));
    return isText ? std::optional<ReportCell>(word) : std::nullopt;
}

std::optional<Cells> cellsIn(const QStringList& words, std::string_view pattern) {
    if (words.size() < std::ssize(pattern) || (words.size() > std::ssize(pattern) && pattern.back() != 'v'))
        return std::nullopt;
    Cells cells;
    for (qsizetype index = 0; index < std::ssize(pattern); ++index) {
        const char form = pattern[index];
        if (form == '-' && words[index].size() == 1 &&
            words[index].front().category() == QChar::Punctuation_Dash)
            continue;
        std::optional<ReportCell> cell = form == 'v' ? valueIn(words.mid(index)) : cellIn(words[index], form);
        if (!cell)
            return std::nullopt;
        cells.push_back(std::move(*cell));
    }
    return cells;
}

class PrintedReportReader {
public:
    explicit PrintedReportReader(const QString& path) : path_(path) {
        const Report nothing;
        for (SectionSource& source : sectionSourcesOf(nothing))
            blanks_.push_back(std::move(source.section));
    }

    std::vector<PrintedReport> read(const QString& text) && {
        for (const QStringView line : QStringView(text).tokenize(u'\n')) {
            ++lineNumber_;
            const QString plain = line.left(kMaxLineLength).toString().simplified();
            if (!plain.isEmpty())
                readLine(plain);
            followsBlank_ = plain.isEmpty();
        }
        std::erase_if(reports_, [](const PrintedReport& each) { return each.sections.empty(); });
        return std::move(reports_);
    }

private:
    void readLine(const QString& line) {
        static const QRegularExpression kTitle(R"(GPSS (World|Workbench) Simulation Report(?: \S (.*))?$)");
        if (const QRegularExpressionMatch title = kTitle.match(line); title.hasMatch()) {
            beginReport();
            reports_.back().title = title.captured(2).left(kLongestQuotation);
            reports_.back().isByWorkbench = title.captured(1) == u"Workbench";
        } else if (const PrintedSection* section = sectionHeadedBy(line)) {
            // A section that comes again belongs to the next report, whose title was cut off.
            if (reports_.empty() || find(section->key) != nullptr ||
                (section->key == "times" && !reports_.back().sections.empty()))
                beginReport();
            section_ = section;
            owner_.reset();
        } else if (!reports_.empty()) {
            const QStringList words = line.split(u' ');
            if (section_ == nullptr || !readRow(words))
                skip(line, words);
        }
    }

    void beginReport() {
        if (reports_.size() == kMaxReadReports) {
            throw SourceError{say("too-many-reports", "%1 holds more than the limit of %2 reports.\n"
                                                      "Put the ones that you need in a file of their own.")
                                  .arg(path_)
                                  .arg(kMaxReadReports)};
        }
        reports_.emplace_back();
        section_ = nullptr;
    }

    bool readRow(const QStringList& words) {
        const std::string_view key = section_->key;
        if (key == "blocks")
            return readBlock(words);
        if (key == "matrices" && words.join(u' ').startsWith(u"Intermediate Values"))
            return true;
        // A transaction's first parameter may stand on its own line.
        const bool isChain = section_->detailKey == "parameters";
        const qsizetype own = isChain ? std::ssize(section_->pattern) : words.size();
        std::optional<Cells> cells = cellsIn(words.mid(0, own), section_->pattern);
        if (!cells)
            return readDetail(words);
        owner_ = cells->front();
        if (key == "matrices")
            cells->insert(cells->begin() + 1, ReportCell()); // The size is not printed.
        add(key, std::move(*cells));
        if (key == "times") {
            const qsizetype point = std::max(words[1].indexOf(u'.'), words[1].indexOf(u','));
            if (point >= 0 && words[1].size() - point - 1 == 6)
                reports_.back().decimals = 6;
            section_ = nullptr;
        }
        return words.size() <= own || readDetail(words.mid(own));
    }

    bool readBlock(const QStringList& words) {
        const bool hasLabel = words.size() > std::ssize(section_->pattern);
        std::optional<Cells> cells = cellsIn(words.mid(hasLabel ? 1 : 0), section_->pattern);
        if (!cells || (hasLabel && !isPrintedName(words.front())))
            return false;
        cells->insert(cells->begin() + 1, hasLabel ? words.front() : QString());
        add(section_->key, std::move(*cells));
        return true;
    }

    bool readDetail(QStringList words) {
        if (section_->detailKey.empty() || !owner_)
            return false;
        // A parameter's name and value have ten columns each, with no blank between them.
        constexpr qsizetype kValueWidth = 10;
        if (section_->detailKey == "parameters" && words.size() == 1 &&
            words.front().size() >= 2 * kValueWidth)
            words = {words.front().chopped(kValueWidth), words.front().last(kValueWidth)};
        std::optional<Cells> cells = cellsIn(words, section_->detailPattern);
        if (!cells)
            return false;
        const auto* number = std::get_if<double>(&cells->back());
        if (section_->detailKey == "matrix_elements" && number != nullptr && *number == 0)
            return true;
        cells->insert(cells->begin(), *owner_);
        add(section_->detailKey, std::move(*cells));
        return true;
    }

    /// A line that is no row is either damage or the user's own words.
    void skip(const QString& line, const QStringList& words) {
        const auto figures =
            std::ranges::count_if(words, [](const QString& word) { return realIn(word).has_value(); });
        const bool isFigures = figures > 0 && words.size() > 1 && 2 * figures >= words.size();
        const bool isInsideSection = section_ != nullptr && !followsBlank_ &&
                                     std::ranges::any_of(line, [](QChar each) { return each.isDigit(); });
        if (isFigures || isInsideSection) {
            countRow();
            reports_.back().unread.push_back({lineNumber_, line.left(kLongestQuotation)});
        } else if (followsBlank_) {
            section_ = nullptr;
        }
    }

    ReportSection* find(std::string_view key) {
        std::vector<ReportSection>& sections = reports_.back().sections;
        const auto found =
            std::ranges::find(sections, QString::fromLatin1(QByteArrayView(key)), &ReportSection::key);
        return found == sections.end() ? nullptr : &*found;
    }

    void add(std::string_view key, Cells cells) {
        countRow();
        ReportSection* section = find(key);
        if (section == nullptr) {
            section = &reports_.back().sections.emplace_back(
                *std::ranges::find(blanks_, QString::fromLatin1(QByteArrayView(key)), &ReportSection::key));
        }
        section->lines.push_back({.cells = std::move(cells)});
    }

    void countRow() {
        if (++rowCount_ > kMaxReadReportRows) {
            throw SourceError{say("report-too-long", "%1 has more than the limit of %2 rows of figures.\n"
                                                     "Cut out the lists of the CEC and the FEC.")
                                  .arg(path_)
                                  .arg(kMaxReadReportRows)};
        }
    }

    static constexpr qsizetype kLongestQuotation = 120;

    const QString& path_;
    std::vector<ReportSection> blanks_; ///< every section, with no lines
    std::vector<PrintedReport> reports_;
    const PrintedSection* section_ = nullptr;
    std::optional<ReportCell> owner_; ///< the table, matrix or transaction of the last row
    int lineNumber_ = 0;
    std::size_t rowCount_ = 0;
    bool followsBlank_ = false;
};

Message noReportIn(const QString& path) {
    return say("not-a-report",
               "%1 holds no standard report of GPSS World.\n"
               "Choose its .gpr file, or a text with the report's headings, such as START TIME.")
        .arg(path);
}

} // namespace

std::vector<PrintedReport> parseReports(const QString& text, const QString& path) {
    if (text.size() > kMaxFileBytes)
        throw SourceError{fileTooLarge(path)};
    std::vector<PrintedReport> reports = PrintedReportReader(path).read(withPlainLineEnds(text));
    if (reports.empty())
        throw SourceError{noReportIn(path)};
    return reports;
}

std::vector<PrintedReport> decodeReports(const QByteArray& bytes, const QString& path,
                                         const QString& encoding) {
    SourceFile file;
    try {
        file = decodeDocument(bytes, path, encoding);
    } catch (const SourceError& error) {
        // That message is about a model.
        if (std::string_view(error.message.code) == "not-text")
            throw SourceError{noReportIn(path)};
        throw;
    }
    if (areSettingsWhole(file.containerSettings)) {
        throw SourceError{say("not-a-report", "%1 is a model of GPSS World, not a report.\n"
                                              "Choose the report's file, whose name ends in .gpr.")
                              .arg(path)};
    }
    return parseReports(file.text, path);
}

bool isReportFile(const QString& path) {
    QFile file(path);
    return path.endsWith(u".gpr", Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && isReportOfWorld(file.read(4)));
}

Message warningOf(const UnreadLine& line) {
    return say("damaged-report", "Line %1 of the report cannot be read: %2").arg(line.number).arg(line.text);
}

} // namespace gpss
