#include "ui/results/lab_choices.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace gpss::ui {
namespace {

struct SectionTitles {
    Q_DECLARE_TR_FUNCTIONS(LabSection)
};

/// In the order of LabSection.
const QStringList kSectionNames{"listing", "network", "diagram",        "phase-table", "findings",   "tables",
                                "charts",  "printed", "classic-report", "experiment",  "conclusions"};

constexpr std::array kStoredFields{std::pair{"institution", &LabChoices::institution},
                                   std::pair{"course", &LabChoices::course},
                                   std::pair{"student", &LabChoices::student},
                                   std::pair{"group", &LabChoices::group},
                                   std::pair{"variant", &LabChoices::variant},
                                   std::pair{"teacher", &LabChoices::teacher},
                                   std::pair{"city", &LabChoices::city}};

} // namespace

QString titleOf(LabSection section) {
    switch (section) {
    case LabSection::Listing: return SectionTitles::tr("Text of the model");
    case LabSection::Network: return SectionTitles::tr("Queueing network");
    case LabSection::Diagram: return SectionTitles::tr("Block diagram");
    case LabSection::PhaseTable: return SectionTitles::tr("Phase table");
    case LabSection::Findings: return SectionTitles::tr("What the results show");
    case LabSection::Tables: return SectionTitles::tr("Tables of results");
    case LabSection::Charts: return SectionTitles::tr("Charts");
    case LabSection::Printed: return SectionTitles::tr("What the model printed");
    case LabSection::ClassicReport: return SectionTitles::tr("Standard report");
    case LabSection::Experiment: return SectionTitles::tr("Experiment");
    case LabSection::Conclusions: break;
    }
    return SectionTitles::tr("Conclusions");
}

std::vector<LabChoices::Section> LabChoices::allSections() {
    std::vector<Section> all;
    all.reserve(static_cast<std::size_t>(kSectionNames.size()));
    for (qsizetype index = 0; index < kSectionNames.size(); ++index)
        all.push_back({static_cast<LabSection>(index)});
    return all;
}

bool LabChoices::includes(LabSection section) const {
    return std::ranges::count(sections, Section{section, true}) > 0;
}

bool LabChoices::needsRun() const {
    using enum LabSection;
    return std::ranges::any_of(std::array{PhaseTable, Findings, Tables, Charts, Printed, ClassicReport},
                               [this](LabSection section) { return includes(section); });
}

QVariantMap LabChoices::toMap() const {
    QStringList order;
    QStringList omitted;
    for (const auto& [section, isIncluded] : sections) {
        order << kSectionNames[static_cast<int>(section)];
        if (!isIncluded)
            omitted << order.last();
    }
    QVariantMap map{{"sections", order},
                    {"omitted", omitted},
                    {"everyReport", hasEveryReport},
                    {"phaseRows", phaseRows},
                    {"titlePage", hasTitlePage}};
    for (const auto& [key, field] : kStoredFields)
        map[key] = this->*field;
    return map;
}

LabChoices LabChoices::fromMap(const QVariantMap& map) {
    LabChoices choices;
    QStringList order = map["sections"].toStringList() + kSectionNames;
    order.removeDuplicates();
    choices.sections.clear();
    for (const QString& name : std::as_const(order)) {
        if (const qsizetype index = kSectionNames.indexOf(name); index >= 0)
            choices.sections.push_back(
                {static_cast<LabSection>(index), !map["omitted"].toStringList().contains(name)});
    }
    choices.hasEveryReport = map.value("everyReport", choices.hasEveryReport).toBool();
    choices.phaseRows = std::clamp(map.value("phaseRows", choices.phaseRows).toInt(), 2, kMostPhaseRows);
    choices.hasTitlePage = map.value("titlePage", choices.hasTitlePage).toBool();
    for (const auto& [key, field] : kStoredFields)
        choices.*field = map[key].toString();
    return choices;
}

} // namespace gpss::ui
