#pragma once

#include "engine/language/syntax.h"
#include "engine/report/lab_document.h"
#include "ui/charts/chart_data.h"
#include "ui/results/lab_choices.h"
#include "ui/session/frame.h"

#include <vector>

namespace gpss {
struct NetworkState;
struct Report;
} // namespace gpss

namespace gpss::ui {

/// All that a lab report can show. What is empty has no section.
struct LabMaterial {
    struct Results {
        const Report* report = nullptr;
        std::vector<ChartData> charts;
    };

    ParsedModel model;
    QString remark = {}; ///< see Session::remark
    std::vector<SentCommand> commands = {};
    std::vector<Results> results = {}; ///< for each report of the run, in their order
    std::vector<ChartData> plots = {}; ///< the charts of the run as a whole
    std::vector<PhaseRow> phaseRows = {};
    QStringList printed = {};
    std::shared_ptr<const NetworkState> network = {};
    std::vector<LabPart> experiment = {};
};

/// The chosen sections, in the user's language.
LabDocument labDocumentOf(const LabMaterial& material, const LabChoices& choices);

} // namespace gpss::ui
