#pragma once

#include <QVariantMap>

#include <cstdint>
#include <vector>

namespace gpss::ui {

enum class LabSection : std::uint8_t {
    Listing,
    Network,
    Diagram,
    PhaseTable,
    Findings,
    Tables,
    Charts,
    Printed,
    ClassicReport,
    Experiment,
    Conclusions,
};

/// The section's heading, in the user's language.
QString titleOf(LabSection section);

/// What the user has chosen for a lab report.
struct LabChoices {
    static constexpr int kMostPhaseRows = 200;

    struct Section {
        LabSection section;
        bool isIncluded = true;

        friend bool operator==(const Section&, const Section&) = default;
    };

    /// Each section once, in the order of the report.
    std::vector<Section> sections = allSections();
    bool hasEveryReport = true; ///< of a run that has several; otherwise the one on view
    int phaseRows = 12;

    bool hasTitlePage = true;
    QString institution = {}; ///< it may have several lines
    QString course = {};
    QString student = {};
    QString group = {};
    QString variant = {};
    QString teacher = {};
    QString city = {};

    // These three belong to one piece of work, and are not stored with the rest.
    QString workNumber = {};
    QString topic = {};
    QString conclusions = {};

    static std::vector<Section> allSections();
    [[nodiscard]] bool includes(LabSection section) const;
    /// Whether an included section shows the figures of a run.
    [[nodiscard]] bool needsRun() const;

    /// Sections are stored by name. One that the map lacks is added, and an unknown one is passed over.
    [[nodiscard]] QVariantMap toMap() const;
    static LabChoices fromMap(const QVariantMap& map);
};

} // namespace gpss::ui
