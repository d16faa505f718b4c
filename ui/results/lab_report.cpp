#include "ui/results/lab_report.h"

#include "engine/analysis/listing.h"
#include "engine/language/fields.h"
#include "engine/language/words.h"
#include "engine/report/findings.h"
#include "engine/report/section_tables.h"
#include "engine/report/writers.h"
#include "engine/source/message_text.h"
#include "ui/charts/chart_export.h"
#include "ui/diagram/diagram_export.h"
#include "ui/diagram/layout.h"
#include "ui/diagram/sheet_painter.h"
#include "ui/network/network_export.h"

#include <QCoreApplication>
#include <QDate>
#include <QFileInfo>
#include <QPainter>
#include <QRegularExpression>

#include <algorithm>

namespace gpss::ui {
namespace {

/// Each report takes several pages, and a model may make thousands.
constexpr std::size_t kMostLabReports = 100;

/// The column at which the words of a line's comment begin, if it has one.
std::optional<qsizetype> commentColumnOf(const QString& line, Dialect dialect) {
    static const QRegularExpression kMarker(R"([;*]*\s*)");
    const Field comment = splitFields(withPlainPunctuation(line), dialect).comment;
    return comment.isEmpty() ? std::nullopt : std::optional(kMarker.match(line, comment.start).capturedEnd());
}

LabListing sourceListing(const ParsedModel& model, std::size_t file) {
    LabListing listing = listingOf(model.files[file].text);
    listing.isModel = true;
    listing.directives = file == 0 ? missingDirectives(model) : QString();
    const QStringList copied = copyableLines(model, file);
    for (std::size_t index = 0; index < listing.lines.size(); ++index) {
        ListingLine& line = listing.lines[index];
        line.copied = copied.value(static_cast<qsizetype>(index));
        if (const auto column = commentColumnOf(line.text, model.dialect))
            hangAt(line, *column);
    }
    return listing;
}

/// The picture at `scale`, or as much smaller as it takes to fit on a page.
LabPicture fittedToPage(LabPicture picture, double scale) {
    scale = std::min({scale, kLargestLabPicture.width() / picture.size.width(),
                      kLargestLabPicture.height() / picture.size.height()});
    picture.size *= scale;
    picture.paint = [scale, paint = std::move(picture.paint)](QPainter& painter) {
        painter.scale(scale, scale);
        paint(painter);
    };
    return picture;
}

class LabBuilder {
    Q_DECLARE_TR_FUNCTIONS(LabBuilder)

public:
    LabBuilder(const LabMaterial& material, const LabChoices& choices)
        : material_(material), model_(material.model), choices_(choices) {}

    LabDocument build() && {
        QString title = choices_.topic.isEmpty() ? titleOf(model_) : choices_.topic;
        title = title.isEmpty() ? tr("GPSS model") : title;
        if (!choices_.hasTitlePage)
            parts_.emplace_back(LabHeading{0, title});
        addParagraph(
            tr("Dialect: %1. Made with GPSS Workbench on %2.")
                .arg(toText(rulesOf(model_.dialect).title), QDate::currentDate().toString(Qt::ISODate)));
        if (!material_.remark.isEmpty())
            addParagraph(material_.remark, true);
        if (material_.results.size() > kMostLabReports) {
            addParagraph(tr("The run made %1 reports. Only the first %2 and the last are shown.")
                             .arg(material_.results.size())
                             .arg(kMostLabReports - 1),
                         true);
        }
        for (const auto& [section, isIncluded] : choices_.sections) {
            if (isIncluded)
                addUnder({1, titleOf(section)}, [this, chosen = section] { addSection(chosen); });
        }
        return {title, choices_.student,
                choices_.hasTitlePage ? std::optional(titlePage(title)) : std::nullopt, std::move(parts_)};
    }

private:
    /// A name that is not given leaves a line to be filled in by hand.
    [[nodiscard]] TitlePage titlePage(const QString& topic) const {
        const auto orBlank = [](const QString& text, qsizetype length) {
            return text.isEmpty() ? QString(length, u'_') : text;
        };
        TitlePage page{choices_.institution.split(u'\n', Qt::SkipEmptyParts), tr("REPORT"), {}, {}, {}};
        page.subject << (choices_.workNumber.isEmpty()
                             ? tr("on laboratory work")
                             : tr("on laboratory work No. %1").arg(choices_.workNumber));
        if (!choices_.course.isEmpty())
            page.subject << tr("in the course “%1”").arg(choices_.course);
        page.subject << tr("Topic: %1").arg(topic);
        if (!choices_.variant.isEmpty())
            page.subject << tr("Variant %1").arg(choices_.variant);
        page.signatures << tr("Prepared by:") << tr("student of group %1").arg(orBlank(choices_.group, 8))
                        << orBlank(choices_.student, 24) << QString() << tr("Checked by:")
                        << orBlank(choices_.teacher, 24);
        page.foot = (choices_.city + ' ' + QString::number(QDate::currentDate().year())).trimmed();
        return page;
    }

    void addParagraph(const QString& text, bool isWarning = false) {
        parts_.emplace_back(LabParagraph{text, isWarning});
    }

    void addText(const QString& text) {
        if (LabListing listing = listingOf(text); !listing.lines.empty())
            parts_.emplace_back(std::move(listing));
    }

    /// The heading is taken back if `fill` adds nothing under it.
    void addUnder(const LabHeading& heading, const std::function<void()>& fill) {
        parts_.emplace_back(heading);
        const std::size_t before = parts_.size();
        fill();
        if (parts_.size() == before)
            parts_.pop_back();
    }

    /// Of several reports, each has a heading of its own.
    void forEachReport(const std::function<void(const LabMaterial::Results&)>& fill) {
        const std::size_t count = material_.results.size();
        for (std::size_t index = 0; index < count; ++index) {
            const LabMaterial::Results& results = material_.results[index];
            const Report& report = *results.report;
            const QString heading = report.hasHeading
                                        ? tr("Report %1: model time from %2 to %3")
                                              .arg(QString::number(index + 1), clockText(report.startTime),
                                                   clockText(report.endTime))
                                        : tr("Report %1").arg(index + 1);
            if (count == 1)
                fill(results);
            else if (index + 1 < kMostLabReports || index + 1 == count)
                addUnder({2, heading}, [&] { fill(results); });
        }
    }

    void addSection(LabSection section) {
        switch (section) {
        case LabSection::Listing: return addListing();
        case LabSection::Network: return addNetwork();
        case LabSection::Diagram: return addDiagram();
        case LabSection::PhaseTable: return addPhaseTable();
        case LabSection::Findings:
            return forEachReport([this](const auto& results) { addFindings(*results.report); });
        case LabSection::Tables:
            return forEachReport([this](const auto& results) {
                std::ranges::move(tablesOf(*results.report), std::back_inserter(parts_));
            });
        case LabSection::Charts: return addCharts();
        case LabSection::Printed: return addText(material_.printed.join(u'\n'));
        case LabSection::ClassicReport:
            return forEachReport([this](const auto& results) { addText(writeReport(*results.report)); });
        case LabSection::Experiment:
            std::ranges::copy(material_.experiment, std::back_inserter(parts_));
            return;
        case LabSection::Conclusions: return addConclusions();
        }
    }

    void addListing() {
        for (std::size_t file = 0; file < model_.files.size(); ++file) {
            if (file > 0)
                parts_.emplace_back(
                    LabHeading{2, tr("Included file %1").arg(QFileInfo(model_.files[file].path).fileName())});
            parts_.emplace_back(sourceListing(model_, file));
        }
        QStringList commands;
        for (const SentCommand& command : material_.commands)
            commands << tr("At time %1: %2").arg(clockText(command.clock), command.text);
        addUnder({2, tr("Commands typed in the console")}, [&] { addText(commands.join(u'\n')); });
    }

    void addNetwork() {
        Printable network = printableNetworkOf(model_, material_.network.get());
        if (!network.size.isEmpty())
            parts_.emplace_back(fittedToPage(
                {tr("The model as a queueing network"), network.size, std::move(network.paint)}, 1));
    }

    /// The connectors name sheets and not pages, because the pages of a Word document move as it is edited.
    void addDiagram() {
        const Flowchart flow = flowchartOf(model_);
        if (flow.empty())
            return;
        std::vector<Sheet> sheets =
            layOutPages(flow, kLargestLabPicture / kSmallestPrintScale, {.namesSheets = true});
        for (std::size_t index = 0; index < sheets.size(); ++index) {
            const auto sheet = std::make_shared<const Sheet>(std::move(sheets[index]));
            const QString caption =
                sheets.size() == 1
                    ? tr("Block diagram of the model")
                    : tr("Block diagram of the model, sheet %1 of %2").arg(index + 1).arg(sheets.size());
            const auto paint = [sheet](QPainter& painter) {
                paintSheet(painter, *sheet, {QPointF(), sheet->size}, {});
            };
            parts_.emplace_back(fittedToPage({caption, sheet->size, paint, true},
                                             sheets.size() == 1 ? 0.9 : kSmallestPrintScale));
        }
    }

    void addPhaseTable() {
        if (material_.phaseRows.size() < 2)
            return;
        const WaitingColumn waiting =
            hasWaitingChains(material_.phaseRows) ? WaitingColumn::Shown : WaitingColumn::Omitted;
        DataTable table{tr("The chains in the first phases of the run"), phaseTableHeadings(waiting)};
        for (const PhaseRow& row : material_.phaseRows)
            table.rows.push_back(rowOfTexts(cellsOf(row, Wording::Translated, waiting)));
        table.remarks << tr(
            "A transaction is written as [number, move time, current block, priority, next block].");
        parts_.emplace_back(std::move(table));
    }

    void addFindings(const Report& report) {
        for (const Finding& finding : report.hasHeading ? findingsOf(model_, report) : std::vector<Finding>())
            addParagraph((causeOf(finding.message) + ' ' + adviceOf(finding.message)).simplified(),
                         finding.isWarning());
    }

    void addCharts() {
        const auto addPictures = [this](const std::vector<ChartData>& charts) {
            std::ranges::transform(charts, std::back_inserter(parts_), labPictureOf);
        };
        forEachReport([&](const auto& results) { addPictures(results.charts); });
        if (material_.results.size() > 1)
            addUnder({2, tr("Plots")}, [&] { addPictures(material_.plots); });
        else
            addPictures(material_.plots);
    }

    void addConclusions() {
        for (const QString& paragraph : choices_.conclusions.trimmed().split(u'\n', Qt::SkipEmptyParts))
            addParagraph(paragraph);
        if (choices_.conclusions.trimmed().isEmpty())
            parts_.emplace_back(WritingSpace());
    }

    const LabMaterial& material_;
    const ParsedModel& model_;
    const LabChoices& choices_;
    std::vector<LabPart> parts_;
};

} // namespace

LabDocument labDocumentOf(const LabMaterial& material, const LabChoices& choices) {
    return LabBuilder(material, choices).build();
}

} // namespace gpss::ui
